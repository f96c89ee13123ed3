/* The pages that are given over to maps. The layout diagram has one to itself, or at a larger ratio lies on tiles or on
 * one great page. */
#pragma once

#include "page/tiling.h"
#include "sheets/map/map.h"

typedef struct {
    double ratio; /* 0 fits the paper; or on a page of the map's own size, means 1:1 */
    bool single_page;
    MapGrid grid;
    double bleed_mm; /* round a bare map */
    bool on_paper;   /* a bare map is tiled, instead of having a page of its own size */
    bool in_pack;    /* it is only to be read there, so it is not calibrated */
} LayoutOrder;

void print_layout(Document *document, const Table *table, Sketch **artwork, const LayoutOrder *order);

/* All that lies over the art and the grid. */
void layout_draw_overlay(Document *document, const Map *map, const GArray *labels, Box window);

/* bare.c: the ground and the terrain alone, for a printed mat or a virtual tabletop. */

/* Enough for a mat to wrap round a board, if the map has that much to mirror. */
double bare_map_most_bleed(const Table *table, double ratio);

/* One page of exactly the table's size at the ratio, with any bleed round it; or the same on tiles. */
void print_bare_map(Document *document, const Table *table, const LayoutOrder *order);

/* compare.c: small maps of candidate tables, each with its seed and balance. */
void print_contact_sheet(Document *document, const GPtrArray *tables);

/* tiled.c: a map that is larger than the paper, on sheets to tape together. */
typedef struct TiledMap TiledMap;
struct TiledMap {
    Map map;
    Box bounds; /* of all that is drawn, with any bleed */
    void (*draw)(Document *document, Box window, const TiledMap *tiled);
    const Sketch *art;
    const GArray *labels; /* or NULL */
};

/* The sheets that a map with these bounds would take. */
Tiling map_tiles_plan(const Sheet *sheet, Box bounds);

void print_map_tiles(const Sheet *sheet, const TiledMap *tiled, const Tiling *tiling);
