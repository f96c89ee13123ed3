/* Which draws the pins under `features` use up. */
#pragma once

#include "scenario/scenario.h"

/* For each card drawn, the description that stands for it, or NULL. The deal is made as if there were no pins, so under
 * their own seed each finds its card. Under another, one that does not takes a turn of its force, and its card comes
 * from the `pile` of those left. `taken` is NULL for each card that is free. */
GPtrArray *match_pins(const Scenario *scenario, GArray *cards, GPtrArray *pile, const GPtrArray *taken);
