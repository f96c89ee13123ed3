/* The setup sheet: the map, a row for each feature, and the story of the draw. */
#pragma once

#include "sheets/map/map.h"

typedef struct {
    bool recon;      /* it shows the laid cards, and not the ground that they become */
    int number;      /* of the table in an event's hall; 0 if it is the only one */
    bool no_effects; /* the players have rules of their own */
} SetupOrder;

void print_setup(Document *document, const Table *table, Sketch **artwork, SetupOrder order);

/* laying.c: the part of the setup sheet that says where everything goes. The column must be empty. */
void laying_add(Column *column, const Map *map);

/* packing.c: what to bring for several tables at once. They may have `shared` the club's pieces; and if
 * `stencils_follow`, those of all but the standard hills come after the last table. */
void print_packing_list(Document *document, const GPtrArray *tables, bool shared, bool stencils_follow);
