/* Printing a set of cards, in whichever form it is wanted. */
#pragma once

#include "sheets/cards/order.h"

/* `table` may be NULL. */
void print_cards(Document *document, const Rules *rules, const Table *table, const CardOrder *order);
