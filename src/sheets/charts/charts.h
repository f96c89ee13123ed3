/* The reference charts. */
#pragma once

#include "render/document.h"
#include "table/table.h"

/* With no table, every chart. */
void print_charts(Document *document, const Rules *rules, const Table *table);
