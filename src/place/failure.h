/* Saying why no table could be laid. */
#pragma once

#include "place/attempt.h"

/* One error for each thing that ruins the attempt. Finding what is in a line's way takes further effort. */
void report_failure(Report *report, const Task *task, const Attempt *attempt, Effort effort);
