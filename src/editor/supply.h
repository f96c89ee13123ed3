/* In words, how far the pieces that are owned go towards a table. Each result belongs to the caller. */
#pragma once

#include "editor/belongings.h"

/* Of one piece, of which the table takes `used`. */
char *supply_tell_use(const Board *board, const Belonging *belonging, int used);

/* What the table needs that is not owned, and what rolls leave out for that reason. NULL if there is nothing to say. */
char *supply_tell_lack(const Board *board);

/* Why a rolled table has none of the player's pieces; or has others, though it was to have only theirs. Else NULL. */
char *supply_tell_surprise(const Board *board);
