/* The setup sheet: the map, a row for each feature, and the story of the draw. */
#pragma once

#include "sheets/map/artwork.h"

/* With `recon`, it shows the laid cards and not the ground that they become. */
void print_setup(Document *document, const Table *table, Artwork *artwork, bool recon);
