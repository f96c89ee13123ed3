/* Which throws or playing cards a table's row is for. A face is one total of the dice, from the least, or one card. */
#pragma once

#include "method/values.h"

enum { MOST_FACES = LIMIT_CARDS, CARDS_IN_PACK = 52, JOKERS = 2 };

typedef struct {
    bool has[MOST_FACES];
} Faces;

/* From a row's key: `3`, `3..5`, `1, 3`, `10+` or `odd`. With NULL `dice`, from `ace`, `2..10`, `red`, `queen of
 * hearts` or `joker`. False after a fault. */
bool faces_read(Report *report, const Node *row, const Amount *dice, Faces *faces);

/* "7", "queen of hearts". */
ShortText face_name(const Amount *dice, int face);

/* A row's key as a chart prints it: "3–5", "Jack–king". The result belongs to the caller. */
char *faces_words(const Node *row);
