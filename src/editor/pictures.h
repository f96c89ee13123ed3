/* Pictures for the page, by the same painters as the paper. Their measures are millimetres of a sheet, with y down. */
#pragma once

#include "art/scene.h"
#include "editor/board.h"
#include "editor/wire.h"

/* The map as large as fits in `room`: its art as plates, and as SVG all that is drawn over that and round it. */
json_t *picture_map(const Board *board, Point room);

/* The art alone, this wide. */
json_t *picture_glance(const Board *board, double width);

/* Takes the scene. */
json_t *picture_scene(Scene *scene, const Theme *theme);

/* As SVG to lie over picture_map, with the share of the table that the force sees. */
json_t *picture_sight(const Board *board, Point room, int force, const Creature *creature);
