/* The two sides of one card. Both are drawn lying on their long side, centred on the origin. */
#pragma once

#include "sheets/sheet.h"

typedef struct {
    const Rules *rules;
    const Terrain *terrain;
    int copy; /* which copy of this terrain, so that each has its own art */
    bool replacement;
    bool desert;
} Card;

/* `bleed` is how far the ground runs on past the card. It is negative to keep ink from the edge of a real card. */
void card_draw_face(Document *document, const Card *card, Point size, double bleed);

/* Identical on every card, with no border, so that a drifting printer cannot mark one. */
void card_draw_back(Document *document, Point size);
