/* Whether the fonts will do for a scenario, so that the player hears of it before anything is printed. */
#pragma once

#include "editor/board.h"

/* Gives the warnings that the pages of a sound board would: of its theme's font, and of letters that no font has. */
void lettering_check(const Board *board, Report *report);
