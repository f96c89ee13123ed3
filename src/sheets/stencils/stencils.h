/* Sharing stencils out over sheets: large ones are tiled, and small ones packed together. */
#pragma once

#include "render/document.h"
#include "table/table.h"

typedef struct {
    bool separate;
    double zoom; /* 1, or what makes up for a printer that is slightly off */
} StencilOrder;

/* `pieces` is from pieces.h. `table` may be NULL. */
void print_stencils(Document *document, const Rules *rules, const Table *table, const GPtrArray *pieces,
                    StencilOrder order);
