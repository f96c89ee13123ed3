/* What can be added to the table, with a picture of each. It follows the house rules, the method and the theme. */
#pragma once

#include "editor/board.h"
#include "editor/wire.h"

json_t *palette_write(const Board *board);

/* It differs whenever the palette would. */
char *palette_stamp(const Board *board);
