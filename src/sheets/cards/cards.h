/* Sheets of cards, with their cut lines, crop marks and backs. */
#pragma once

#include "render/document.h"
#include "table/table.h"

typedef enum { BACKS_NONE, BACKS_DUPLEX, BACKS_FOLD } Backs;

typedef struct {
    const char *name; /* of the set, for the footer */
    Deck base;        /* cards to mark as the base deck's */
    Deck added;       /* and as replacements */
    bool desert;      /* print desert effects wherever a card has them */
    Paper size;
    double bleed_mm;
    Backs backs;
    Point back_offset_mm; /* right and down, as seen on the back */
} CardOrder;

/* `table` may be NULL. */
void print_cards(Document *document, const Rules *rules, const Table *table, const CardOrder *order);
