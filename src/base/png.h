/* The framing of a PNG file, for adding what Cairo cannot. */
#pragma once

#include "base/base.h"

/* A PNG's signature and first chunk, after which another chunk may go. */
enum { PNG_HEADER_BYTES = 33 };

GString *png_chunk(const char type[4], const void *data, size_t length);
