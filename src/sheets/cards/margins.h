/* What goes round a block of cards: crop marks, check bars and the footer. */
#pragma once

#include "page/cardgrid.h"
#include "sheets/sheet.h"

/* There are marks for the first `count` cards, which is 0 on the back of a sheet. `advice` is sentences that end with
 * NULL, the most needed first; or NULL. */
void card_margins_draw(const Sheet *sheet, const CardGrid *grid, int count, const char *const *advice);
