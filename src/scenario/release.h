/* Letting a held table go, so that it can be rolled again: its record goes, with whatever is not locked. */
#pragma once

#include "scenario/scenario.h"

/* Whether there is anything to let go. */
bool scenario_can_release(const Scenario *scenario);

/* For each entry of `features`, whether it goes. The result belongs to the caller. */
bool *release_features(const Scenario *scenario);

/* A released copy of a sound scenario's tree. It keeps the method that the table was rolled by. */
Node *release_tree(const Scenario *scenario);
