/* How the program knows its own pages. A seal is a comment that holds a digest of the file and of the name that it was
 * written under, so it fits neither a renamed copy nor a page that someone has drawn on. */
#pragma once

#include "base/base.h"

/* A sealed copy of a PDF, PNG, SVG or DXF file. */
GBytes *seal_add(GBytes *file, const char *name);

/* False for a NULL file. */
bool seal_fits(GBytes *file, const char *name);
