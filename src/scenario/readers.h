/* The readers of the irregular keys, which read.c calls. A key that is left out is NULL. */
#pragma once

#include "scenario/scenario.h"

/* size.c. If the scenario gives no `units`, the table's size settles them. */
void read_table(Scenario *scenario, Report *report, const Node *size);
void read_scale(Scenario *scenario, Report *report, const Node *scale);
void read_relief(Scenario *scenario, Report *report, const Node *relief);
void read_facing(Scenario *scenario, Report *report, const Node *facing);
/* If the ledge and the ground scale make a slope that is no hill by the rules. */
void warn_if_too_gentle(const Scenario *scenario, Report *report);

/* zones.c. The map comes before the forces, since it may decide their edges, and its zones come after them. */
void read_map_choice(Scenario *scenario, Report *report, const Node *node);
void read_zones(Scenario *scenario, Report *report, const Node *node);

/* forces.c. With `terrain`. */
void read_forces(Scenario *scenario, Report *report, const Node *list);

/* cards.c. `prefer` and `substitute`; and `draws` and `cards`. */
void read_deck_changes(Scenario *scenario, Report *report, const Node *root);
void read_cards(Scenario *scenario, Report *report, const Node *root);

/* lines.c. An entry of `features` may have the keys of a route too. The caller frees its `via`. */
#define ROUTE_KEYS "from", "to", "via", "edge", "banks"
void read_lines(Scenario *scenario, Report *report, const Node *list);
Line read_route(const Scenario *scenario, Report *report, const Node *entry, const Terrain *terrain, Span span);

/* collection.c and features.c. A feature may name a force, a line or an owned piece. */
void read_collection(Scenario *scenario, Report *report, const Node *node);
void read_features(Scenario *scenario, Report *report, const Node *list);

/* refused_keys.c. The first needs only an entry's kind, and the second its whole description. */
void refuse_keys_for_kind(Report *report, const Node *entry, const Description *description);
void refuse_keys_for_place(Report *report, const Node *entry, const Description *description);

/* hosts.c. Reports each `upon` or `along` that is unknown, unsuitable or in a circle, and gives each description its
 * depth. Several features may share a name, and then it means each of them. */
void check_hosts(Scenario *scenario, Report *report, const Node *list);

/* objectives.c. The second is for a force's `enters`. */
void read_objectives(Scenario *scenario, Report *report, const Node *node);
void read_arrivals(Scenario *scenario, Report *report, const Node *list, int force);

/* idle_keys.c. Keys that can do nothing where they stand. Stored scenarios have them and must still open, so each draws
 * a warning and not an error. The last two are for what has been read without a fault. */
void warn_of_card_keys(const Scenario *scenario, Report *report);
void warn_if_zoneless(const Scenario *scenario, Report *report);
void warn_of_idle_keys(const Scenario *scenario, Report *report, const Node *entry, const Description *description);
void warn_of_idle_settings(const Scenario *scenario, Report *report);
