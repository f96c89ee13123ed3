/* Sangars and dust clouds at true size, laid out in rows. */
#pragma once

#include "render/document.h"
#include "table/table.h"

bool needs_markers(const Table *table);
void print_markers(Document *document, const Table *table);
