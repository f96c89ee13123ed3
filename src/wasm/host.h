/* The core's host in a browser: all that worker.js calls. A string that one returns is the caller's to free. */
#pragma once

#include "sandtable.h"

/* `font_files` has a path on each line. The editor lasts as long as the worker. */
Editor *host_start(const char *font_files, const char *locale);

/* Takes the request. */
char *host_answer(Editor *editor, char *request);

/* "Noto Sans Bold"; or NULL if the file is no font to print with. */
char *host_font_name(const char *file);
