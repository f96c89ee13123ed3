/* What Cairo cannot put in a file, added afterwards. */
#pragma once

#include "base/base.h"

/* Appends the viewer preferences that turn off print scaling, and mends two slips of Cairo's. False if the file is not
 * laid out as expected. */
bool amend_pdf(GByteArray *pdf, bool duplex);

/* Adds the resolution, so that the picture prints at its true size. */
void amend_png(GByteArray *png, double pixels_per_mm);

/* A PNG's signature and first chunk, after which another chunk may go. */
enum { PNG_HEADER_BYTES = 33 };

GString *png_chunk(const char type[4], const void *data, size_t length);
