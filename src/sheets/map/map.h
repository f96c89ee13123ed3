/* The map: its art, border and scale. */
#pragma once

#include "art/scene.h"
#include "sheets/map/frame.h"
#include "sheets/sheet.h"

/* The round ratio of the largest map that fits `room` with its border and scale row; or with `halves`, perhaps one
 * like 1:8.5, where a whole step would waste much of the page. */
double map_ratio_to_fit(Document *document, const Battle *battle, Box room, bool halves);

/* Centred, and at the top. */
Map map_at_ratio(const Table *table, Box room, double ratio);

/* The size of the whole at a ratio, with border and scale row. */
Point map_extent(const Battle *battle, double ratio);

/* Its height with any key to the forces, which is as wide as the room. */
double map_height(Document *document, const Battle *battle, double ratio, double room_width);
bool map_fits(Document *document, const Battle *battle, double ratio, Box room);

bool map_shows(const Map *map, const Feature *feature);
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
