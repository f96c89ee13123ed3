/* Line-of-sight maps: one for each force, with the ground that it cannot see shaded. */
#pragma once

#include "render/document.h"
#include "table/table.h"

void print_sight(Document *document, const Table *table, const Creature *creature);

/* What print_sight draws, for `sight --json`. */
Node *sight_write(const Table *table, const Creature *creature);
