/* Changing a battle's game. What the new one has no use for is set aside in a comment, as a person would do it, and
 * comes back with a game that has. */
#pragma once

#include "editor/change.h"

#define OWN_GAME "own-game" /* among the choices: the club's own method, which has been set aside */

/* The terrain that this one would be under another game: mostly itself. NULL if there is none. */
const Terrain *game_plain_terrain(const Scenario *scenario, const Terrain *terrain);

/* `name` is one of the choices under Game. */
void game_choose(Change *change, const Node *name);

bool game_has_own_aside(const Board *board);
