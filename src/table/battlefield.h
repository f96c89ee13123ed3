/* The result: everything that happened and everything on the table. Text, JSON and sheets all read this one record. */
#pragma once

#include "table/feature.h"

#define CARD_LENGTH_MM (5 * MM_PER_INCH)
#define CARD_WIDTH_MM (3 * MM_PER_INCH)

typedef struct {
    const Terrain *out; /* NULL for a ★ card that was not there to take */
    const Terrain *in;
    const char *cause;
} Exchange;

typedef struct {
    int force;
    const Terrain *card;
    Point at;
    double angle_deg;
} Draw;

typedef struct {
    CrossingKind kind;
    Point at;
    double angle_deg; /* of travel across the water */
    Path *outline;
} Crossing;

typedef struct {
    int draw;
    const char *reason;
} Unplaced;

/* It borrows the rules and the tree that it was made from, which must outlive it. */
typedef struct {
    const Rules *rules;
    Brief brief;
    Deck deck;
    GArray *exchanges, *skipped; /* of Exchange */
    GArray *draws;
    GPtrArray *features; /* in laying order; feature i has id i + 1 */
    GArray *crossings;
    GArray *unplaced;
    GString *notes;  /* one to a line: the scenario's own, then the engine's */
    double wind_deg; /* where it blows to; it shows only if there are dunes */
    GStringChunk *texts;
} Battlefield;

Battlefield *battlefield_new(const Rules *rules, const Brief *brief);
void battlefield_free(Battlefield *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Battlefield, battlefield_free)

/* Prose that lives as long as the battlefield. */
const char *battlefield_text(Battlefield *field, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a note, unless it is there already. */
void battlefield_note(Battlefield *field, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline Draw *battlefield_draw(const Battlefield *field, int index)
{
    return &g_array_index(field->draws, Draw, index);
}

int battlefield_count_shape(const Battlefield *field, Shape shape);

/* "4 woods, 2 hills" in card names, or "" for no cards. */
char *deck_describe(const Deck *deck, const Rules *rules);
