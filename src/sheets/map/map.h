/* The map: its art, grid, border, scale and legend. */
#pragma once

#include "art/scene.h"
#include "sheets/sheet.h"

/* GRID_USUAL is the faint one of feet that the border numbers. Hexes in rows have pointed tops, and in columns flat
 * ones. */
typedef enum { GRID_USUAL, GRID_NONE, GRID_SQUARES, GRID_HEX_ROWS, GRID_HEX_COLUMNS } GridKind;

typedef struct {
    GridKind kind;
    double size_mm; /* on the table: a square's side, or across a hex's flats */
} MapGrid;

typedef struct {
    const Table *table;
    double ratio; /* 12 for 1:12 */
    Box frame;    /* the table's edges */
    bool recon;   /* only what is there before the cards become ground */
    MapGrid grid;
} Map;

/* frame.c: where the table lies on the paper, with its top left at `corner`. */
Map map_at(const Table *table, Point corner, double ratio);

/* The one place where table coordinates become page coordinates. */
Point map_point(const Map *map, Point on_table);
Path *map_path(const Map *map, const Path *on_table);
Polygon *map_polygon(const Map *map, const Polygon *on_table);
Pose map_pose(const Map *map, Pose on_table);

/* map.c: the round ratio of the largest map that fits `room` with its border and scale row; or with `halves`, perhaps
 * one like 1:8.5, where a whole step would waste much of the page. */
double map_ratio_to_fit(Document *document, const Battle *battle, Box room, bool halves);

/* Centred, and at the top. */
Map map_at_ratio(const Table *table, Box room, double ratio);

/* The size of the whole at a ratio, with border and scale row. */
Point map_extent(const Battle *battle, double ratio);

/* Its height with any key to the forces, which is as wide as the room. */
double map_height(Document *document, const Battle *battle, double ratio, double room_width);
bool map_fits(Document *document, const Battle *battle, double ratio, Box room);

/* With its number. Of a landform's contours, that is only the foot. */
bool map_shows(const Map *map, const Feature *feature);
bool map_shows_name(const Map *map, const Feature *feature); /* as it does of any contour in a landform that it shows */
bool map_shows_crossing(const Map *map, const Crossing *crossing);

Sketch *map_paint(const Map *map, const Theme *theme);

/* Whether a laid card is drawn. On a reconnaissance all are; else only one that found no room, for the players to
 * settle. */
bool map_shows_card(const Map *map, int index);

/* As outlines, or for a reconnaissance as solid cards. */
void map_draw_cards(Document *document, const Map *map);
Style map_card_style(const Theme *theme);

/* The frame, the grid numbers and the forces. */
void map_draw_border(Document *document, const Map *map);

/* The row that map_extent allows for under the map. */
#define SCALE_ROW_MM 9.0

/* Where that row starts. */
double map_bottom(const Map *map);

/* The scale bar, the ratio, north, the wind and any key to the forces, from the top of a box. A narrow box takes two
 * rows. Returns their bottom. */
double map_draw_scale(Document *document, const Map *map, Box room);

/* fronts.c: a bracket along each force's front, with its name. Where the names on an edge have too
 * little room, the brackets stand alone, and a key under the map lists the names in order. */
void fronts_draw(Document *document, const Map *map);

/* The key for a map at this ratio, wrapped at `width`. NULL if every name has room on its front. */
Text *fronts_key(Document *document, const Battle *battle, double ratio, double width);

/* gridlines.c: the squares or hexes over a map's art. */

/* The side of the squares that the border numbers. */
double gridlines_usual_mm(const Battle *battle);

/* Fills `window`, which may run past the table's edges. */
void gridlines_draw(Document *document, const Map *map, Box window);

/* legend.c: the key to a layout diagram, with the deployment and the objectives in words. As much as fits in `height`:
 * large pictures, or else small ones, or else those without the words, which the setup sheet has too. That last may be
 * taller. NULL if it is to stand beside the map, and is too narrow for a name. */
Column *legend_new(Document *document, const Table *table, double width, double height);

/* artwork.c: a table's art, painted once for all the pages that show the whole of it at much the same size. They then
 * agree tree for tree, and a PDF holds it only once. */

/* The art and the grid. `*artwork` starts as NULL, belongs to the caller, and serves one table in one document. A map
 * of quite another size, or a reconnaissance, is painted afresh. */
void artwork_draw(Document *document, Sketch **artwork, const Map *map);
