/* What the editor can print, and with which options. Each is a product of sandtable.h, made just as a command makes it.
 */
#pragma once

#include "editor/board.h"
#include "editor/wire.h"

json_t *printing_menu(void);

/* The file to download, which is a zip if there are several; or with `preview`, a picture of each page. NULL after an
 * error. */
json_t *printing_make(Editor *editor, Report *report, const json_t *request);
