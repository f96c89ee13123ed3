/* Pictures for the page, by the same painters as the paper. Their measures are millimetres of a sheet, with y down. */
#pragma once

#include "art/scene.h"
#include "editor/board.h"
#include "editor/wire.h"

typedef struct MapPainting MapPainting;

/* The map as large as fits in `room`. Its art is painted on another thread, while the caller does other work; the board
 * must not change until it is finished. Nor must `known`, which may be NULL: paths whose ids are its keys are left out.
 */
MapPainting *picture_begin_map(const Board *board, Point room, const json_t *known);
/* Takes the painting. Gives the art, and all that is drawn over that and round it, as plates. */
json_t *picture_finish_map(MapPainting *painting);

/* The art alone, this wide. */
json_t *picture_glance(const Board *board, double width);

/* Takes the scene. */
json_t *picture_scene(Scene *scene, const Theme *theme);

/* As SVG to lie over the map, with the share of the table that the force sees. */
json_t *picture_sight(const Board *board, Point room, int force, const Creature *creature);
