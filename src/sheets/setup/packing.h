/* The packing list for an event. */
#pragma once

#include "render/document.h"
#include "table/table.h"

/* What to bring for several tables at once. */
void print_packing_list(Document *document, const GPtrArray *tables);
