/* Line-of-sight maps: one for each force, with the ground that it cannot see shaded. */
#pragma once

#include "render/document.h"
#include "sheets/map/map.h"
#include "table/sight.h"

void print_sight(Document *document, const Table *table, const Creature *creature);

/* One force's shading alone, to lie over a map. */
SightShares sight_draw(Document *document, const Map *map, int force, const Creature *creature);

/* What print_sight draws, for `sight --json`. */
Node *sight_write(const Table *table, const Creature *creature);
