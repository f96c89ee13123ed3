/* `sandtable edit`: the editor's folder on the disk, its server and the browser. */
#pragma once

#include "cli/arguments.h"

/* Serves until the user interrupts it, on that port or with 0 a free one. False after an error. */
bool edit_serve(const Arguments *arguments, Report *report, int port);
