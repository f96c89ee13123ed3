/* The key to a layout diagram, with the deployment and the objectives in words. */
#pragma once

#include "sheets/column.h"
#include "table/table.h"

/* As much as fits in `height`: large pictures, or else small ones, or else those without the words, which the setup
 * sheet has too. That last may be taller. NULL if it is to stand beside the map, and is too narrow for a name. */
Column *legend_new(Document *document, const Table *table, double width, double height);
