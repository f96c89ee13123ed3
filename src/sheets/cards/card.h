/* The two sides of one card. Both are drawn lying on their long side, centred on the origin. */
#pragma once

#include "sheets/sheet.h"

typedef struct {
    const Rules *rules;
    const Terrain *terrain;
    bool replacement;
    bool desert;
    Units units;
} Card;

/* The pictures that have been painted for a run of cards, which later copies share. */
GArray *card_gallery_new(void);

/* `bleed` is how far the ground runs on past the card. It is negative to keep ink from the edge of a real card. Type
 * keeps at least `safe` from the edge. */
void card_draw_face(Document *document, GArray *gallery, const Card *card, Point size, double bleed, double safe);

/* Identical on every card, with no border, so that a drifting printer cannot mark one. */
void card_draw_back(Document *document, Point size);
