/* The rivers, coasts and roads of the campaign map: `lines`. */
#pragma once

#include "scenario/scenario.h"

void read_lines(Scenario *scenario, Report *report, const Node *list);
void write_lines(Node *root, const Scenario *scenario);

/* The keys that say where a line runs, which an entry of `features` may have too. The caller frees its `via`. */
Line read_route(const Scenario *scenario, Report *report, const Node *entry, const Terrain *terrain, Span span);
void write_route(Node *entry, const Line *line, Units units);
