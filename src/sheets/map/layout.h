/* The layout diagram: the map on a page of its own, or at a larger ratio on tiles or on one great page. */
#pragma once

#include "sheets/map/artwork.h"

/* A `ratio` of 0 fits the paper, or with `single_page` means 1:1. */
void print_layout(Document *document, const Table *table, Artwork *artwork, double ratio, bool single_page);
