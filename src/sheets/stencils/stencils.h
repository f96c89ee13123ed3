/* Sharing stencils out over sheets: large ones are tiled, and small ones packed together. */
#pragma once

#include "sheets/stencils/stencil.h"

/* `table` may be NULL. */
void print_stencils(Document *document, const Rules *rules, const Table *table, const StencilOrder *order);
