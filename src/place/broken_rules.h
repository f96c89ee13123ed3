/* Where a table falls short of its method's rules. */
#pragma once

#include "place/task.h"

/* A warning names each rule, and so does a note on the table. */
void report_broken_rules(Report *report, const Task *task, const Placement *placement);
