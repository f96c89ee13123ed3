/* What an entry of `features` stands for, so that a roll does not lay it twice (docs/features.md). */
#pragma once

#include "base/base.h"

typedef enum {
    ORIGIN_AUTHOR,  /* nothing: it is laid as well as all that is rolled */
    ORIGIN_CARD,    /* a card of the draw */
    ORIGIN_LINE,    /* an entry of `lines` */
    ORIGIN_COUNTED, /* one of those that another entry or the method asks for, or that its force bought */
} Origin;

typedef struct {
    Origin origin;
    int number;           /* from 1: the card's turn, the line, or what the record's story calls it; else 0 */
    bool reserved;        /* its card is taken out of the deck before the shuffle */
    bool rolled;          /* it is written down only to hold it still, and goes at the next roll */
    const char *left_out; /* why that card or piece is not on the table, or NULL; borrowed */
    bool taken_off;       /* that was the players' own choice */
} Pin;
