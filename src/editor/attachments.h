/* The rules, themes, collections and methods that a request brings with its text, for a page that has no folder. They
 * come under `files`, in base 64, by the path that the scenario gives. */
#pragma once

#include "base/source.h"

#include <jansson.h>

typedef struct {
    const json_t *files; /* borrowed from the request that is being answered; may be NULL */
    Files host;          /* for any others */
} Attachments;

/* The way to both. The attachments must outlive it. */
Files attachments_files(Attachments *attachments);
