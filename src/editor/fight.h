/* The forms that set up a fight and its paper. settings.c carries out what they send. */
#pragma once

#include "editor/board.h"

json_t *fight_form(const Editor *editor, const Board *board);

/* The fields that every page depends on, and those for hills alone. They are kept in the scenario. */
json_t *paper_fields(const Board *board);
json_t *material_fields(const Board *board);
