/* Which format a run writes. */
#pragma once

#include "cli/arguments.h"

#define TABLE_SUFFIX ".table.json"

/* By `--json`, or by the extension of `-o`. Reports an extension that the command cannot write, and any flag that would
 * do nothing in that format. */
Format choose_format(const Arguments *arguments, Report *report);
