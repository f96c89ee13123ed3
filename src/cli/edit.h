/* `sandtable edit`: the editor's folder on the disk, its server and the browser. */
#pragma once

#include "cli/arguments.h"

/* The port that `--port` names, or 0. */
int edit_read_port(const Arguments *arguments, Report *report);

/* Serves until the user interrupts it. False after an error. */
bool edit_serve(const Arguments *arguments, Report *report, int port);
