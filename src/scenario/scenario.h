/* A scenario, checked and with its defaults filled in (docs/scenario.md). */
#pragma once

#include "table/table.h"

enum { MOST_LINES = 20, MOST_WALLS = 100 };

/* Where the forces stand, on a watercourse's banks. */
typedef enum { BANKS_SAME, BANKS_OPPOSITE, BANKS_ANY } Banks;

extern const char *const BANKS_NAMES[]; /* of the first two */

/* A river, coast, road or the like from the campaign map. */
typedef struct {
    const Terrain *terrain;
    Banks banks;
    Edge edge, from, to;
    Path *via;
    double width_mm; /* 0 for the terrain's own */
    Span span;
} Line;

/* A card that the players really drew. The seed supplies whatever is missing. */
typedef struct {
    const Terrain *card; /* or NULL */
    int force;           /* or −1 */
    bool laid, turned;   /* whether `at` and `angle_deg` are given */
    Point at;
    double angle_deg;
    Span span;
} Record;

typedef struct {
    const Terrain *out, *in;
    Span span;
} Substitute;

/* Pieces of one kind and size that the club owns. */
typedef struct {
    const Terrain *terrain;
    double length_mm, width_mm;
    int count;
    const char *name;
    Span span;
} Owned;

/* A feature kept from an earlier roll. If a card made it, `feature->draw` indexes the scenario's records; or it is −1,
 * and `card` is that card. */
typedef struct {
    Feature *feature;
    Record card;
    Span span;
} Pin;

/* It borrows the rules and the tree that it was read from, which must outlive it. */
typedef struct {
    const Rules *rules;
    Battle battle;
    const char *notes;
    int walls[LIMIT_FORCES]; /* lengths bought */
    Span wall_spans[LIMIT_FORCES];
    GArray *lines, *records, *substitutes, *pins;
    GPtrArray *prefer; /* of Terrain */
    int cards_each;    /* or ALL_CARDS */
    bool tactical, fair, unique_hills;
    double spacing_mm;
    GArray *collection; /* of Owned; NULL if the club has no list */
    bool redraw;        /* a card with no owned piece left is set aside */
    bool deck_is_sound; /* nothing that decides the deck had a fault */
    GStringChunk *texts;
} Scenario;

/* With nothing in it yet. */
Scenario *scenario_new(const Rules *rules);
void scenario_free(Scenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scenario, scenario_free)

/* Warns, at `node`, if the players ask for something that their desert would not have. */
void scenario_warn_if_out_of_place(const Scenario *scenario, Report *report, const Node *node, const Terrain *terrain);
