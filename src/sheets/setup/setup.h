/* The setup sheet: the map, a row for each feature, and the story of the draw. */
#pragma once

#include "sheets/map/artwork.h"

typedef struct {
    bool recon;      /* it shows the laid cards, and not the ground that they become */
    int number;      /* of the table in an event's hall; 0 if it is the only one */
    bool no_effects; /* the players have rules of their own */
} SetupOrder;

void print_setup(Document *document, const Table *table, Artwork *artwork, SetupOrder order);
