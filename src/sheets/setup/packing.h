/* The packing list for an event. */
#pragma once

#include "render/document.h"
#include "table/table.h"

/* What to bring for several tables at once. If they have `shared` the club's pieces, their stencils come with it. */
void print_packing_list(Document *document, const GPtrArray *tables, bool shared);
