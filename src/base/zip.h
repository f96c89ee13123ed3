/* Several files as one, for a browser to download. */
#pragma once

#include "base/base.h"

typedef struct {
    char *name;
    GBytes *bytes;
} NamedBytes;

/* A zip of these NamedBytes, stored as they are. They must come to less than 4 GB, with fewer than 65,536 files. */
GBytes *zip_files(const GPtrArray *files);
