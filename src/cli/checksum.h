/* How the program knows its own pages. Each has a comment that holds a checksum of the file and of the name that it was
 * written under, so it fits neither a renamed copy nor a page that someone has drawn on. */
#pragma once

#include "base/base.h"

/* A copy of a PDF, PNG, SVG or DXF file, with that comment. */
GBytes *checksum_add(GBytes *file, const char *name);

/* False for a NULL file. */
bool checksum_matches(GBytes *file, const char *name);
