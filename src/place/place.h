/* Laying requests on a table. It knows nothing of how they were chosen. */
#pragma once

#include "place/task.h"

/* A piece that finds no room is left out, and its outcome says why. A line or wall that finds none is an error, and so
 * is ground that cannot be reached; then the table is NULL. Otherwise the caller frees `outcomes`, which has one for
 * each request. */
Table *place_requests(Report *report, const Task *task, Outcome **outcomes);
