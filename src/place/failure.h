/* Saying why no table could be laid. */
#pragma once

#include "place/attempt.h"

/* One error for each thing that ruins the attempt. */
void report_failure(Report *report, const Task *task, const Attempt *attempt);
