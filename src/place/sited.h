/* Laying a method's pieces, each within its own orders and all within the method's rules. */
#pragma once

#include "place/ground.h"

void lay_sited(Ground *ground);

/* Records that a request found no place, and the rule that is to blame, which may be NULL. */
void sited_drop(Ground *ground, const Request *request, const Clause *blame);
