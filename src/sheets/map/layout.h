/* The layout diagram: the map on a page of its own, or at a larger ratio on tiles or on one great page. */
#pragma once

#include "sheets/map/artwork.h"

typedef struct {
    double ratio; /* 0 fits the paper; or on a page of the map's own size, means 1:1 */
    bool single_page;
    MapGrid grid;
    double bleed_mm; /* round a bare map */
    bool on_paper;   /* a bare map is tiled, instead of having a page of its own size */
} LayoutOrder;

/* `order` is NULL for the diagram of a pack, which fits the paper and is not calibrated. */
void print_layout(Document *document, const Table *table, Artwork *artwork, const LayoutOrder *order);

/* All that lies over the art and the grid. */
void layout_draw_overlay(Document *document, const Map *map, const GArray *labels, Box window);
