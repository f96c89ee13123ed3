/* How a table falls short, and what place.c tells the players of that once the tries are over. */
#pragma once

#include "place/passes.h"

/* failure.c. One error for each thing that ruins the attempt. Finding what is in a line's way takes further effort. */
void report_failure(Report *report, const Attempt *attempt, Effort effort);

/* broken_rules.c. A warning names each of the method's rules that the table falls short of, and so does a note on the
 * table. */
void report_broken_rules(Report *report, const Ground *ground);

/* unused.c. Adds a note to the table for each entry of the collection that is spare while its like is to be made. */
void note_unused_pieces(const Ground *ground);

/* shortfalls.c. How a line may fail, from the least grave to the most. */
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
