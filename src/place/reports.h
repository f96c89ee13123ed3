/* What place.c tells the players once the tries are over. */
#pragma once

#include "place/attempt.h"

/* failure.c. One error for each thing that ruins the attempt. Finding what is in a line's way takes further effort. */
void report_failure(Report *report, const Attempt *attempt, Effort effort);

/* broken_rules.c. A warning names each of the method's rules that the table falls short of, and so does a note on the
 * table. */
void report_broken_rules(Report *report, const Ground *ground);

/* unused.c. Adds a note to the table for each entry of the collection that is spare while its like is to be made. */
void note_unused_pieces(const Ground *ground);
