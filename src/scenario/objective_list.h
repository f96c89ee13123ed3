/* `objectives` as a list with a map for each, which is the form in which they are held still, moved and let go. */
#pragma once

#include "scenario/scenario.h"

/* For a table laid from the scenario: a copy of `typed`, if that is such a list; or else one made afresh. */
Node *objective_list(const Scenario *scenario, const Table *table, const Node *typed);

/* Gives an entry this place, in round numbers. */
void objective_put_at(Node *entry, const Objective *objective, Point at, const Battle *battle);

/* Whether the scenario leaves the place of that one of the table's to the engine. */
bool objective_is_loose(const Scenario *scenario, const Table *table, int index);

/* The list, with the place of each loose one written in and marked `rolled`. NULL if none is loose. */
Node *objective_list_hold(const Scenario *scenario, const Table *table, const Node *typed);

/* The value of `objectives` without those places, as a number if that says as much. NULL for NULL. */
Node *objective_list_unplace(const Node *typed);

/* The same for a new roll: NULL too if they are all the method's own, so that it is asked again. */
Node *objective_list_release(const Node *typed);
