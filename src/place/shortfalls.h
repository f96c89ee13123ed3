/* Where a table is not quite what its scenario asked for. The passes use these tests to try for better, and whatever
 * remains is a warning, so that nothing is changed without a word. */
#pragma once

#include "place/ground.h"

/* From the least grave to the most. */
typedef enum {
    SHORTFALL_NONE,
    SHORTFALL_BANKS, /* it parts the forces, or fails to, against its `banks` */
    SHORTFALL_TO,    /* it stops short of that edge */
    SHORTFALL_FROM,
    SHORTFALL_EDGE, /* it strays from the edge that it should follow */
    SHORTFALL_STUB, /* it is hardly a line at all */
} Shortfall;

/* The gravest way in which a course or road fails its line. The feature need not be on the table yet. */
Shortfall line_shortfall(const Table *table, const Line *line, const Feature *feature);

void report_shortfalls(Report *report, const Ground *ground);
