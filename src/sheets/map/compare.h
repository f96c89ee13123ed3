/* The contact sheet: small maps of candidate tables, each with its seed and balance. */
#pragma once

#include "render/document.h"
#include "table/table.h"

void print_contact_sheet(Document *document, const GPtrArray *tables);
