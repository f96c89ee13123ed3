/* The rivers, coasts, roads and trails of the campaign map, placed by where the forces stand. */
#pragma once

#include "place/ground.h"

/* Returns the first line that found no course, or NULL. */
const Request *lay_lines(Ground *ground);

/* Whether it is a method's line that is to lie by one of its pieces, and so is left out of those. */
static inline bool line_waits(const Request *request)
{
    return request->kind == REQUEST_LINE && request->siting && request->siting->company->len;
}

/* One that finds no course is dropped. */
void lay_method_line(Ground *ground, const Request *request);
