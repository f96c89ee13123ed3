/* The scenario's own file, in the host's folder. The page holds the stamp of the version that it last saw, and a file
 * that has another is never written over unasked. Each function answers one request, or is NULL after an error. */
#pragma once

#include "editor/board.h"
#include "editor/wire.h"

/* Its name, stamp and text; or a stamp of "" if there is no such file. The text is left out if `known` is its stamp. */
json_t *saving_read(Editor *editor, Report *report, const char *name, const char *known);

json_t *saving_write(Editor *editor, Report *report, const json_t *request);
