/* Sangars, objectives and dust clouds at true size. */
#pragma once

#include "render/document.h"
#include "table/table.h"

bool needs_markers(const Table *table);
void print_markers(Document *document, const Table *table);
