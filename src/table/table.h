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
    Battle battle;
    Deck deck;
    GArray *exchanges, *skipped; /* of Exchange */
    GArray *draws;
    GPtrArray *features; /* in laying order; feature i has id i + 1 */
    GArray *crossings;
    GArray *unplaced;
    GString *notes;  /* one to a line: the scenario's own, then the engine's */
    double wind_deg; /* where it blows to; it shows only if there are dunes */
    GStringChunk *texts;
} Table;

Table *table_new(const Rules *rules, const Battle *battle);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Prose that lives as long as the table. */
const char *table_text(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a note, unless it is there already. */
void table_note(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline Draw *table_card(const Table *table, int index)
{
    return &g_array_index(table->draws, Draw, index);
}

int table_count_shape(const Table *table, Shape shape);

/* "4 woods, 2 hills" in card names, or "" for no cards. */
char *deck_describe(const Deck *deck, const Rules *rules);
