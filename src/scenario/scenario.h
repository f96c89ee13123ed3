/* A scenario, checked and with its defaults filled in (docs/scenario.md). */
#pragma once

#include "table/request.h"
#include "table/table.h"

enum { MOST_LINES = 20, MOST_WALLS = 100 };

extern const char *const BANKS_NAMES[]; /* of the first two Banks */

typedef struct {
    const Terrain *out, *in;
    Span span;
} Substitute;

/* A feature kept from an earlier roll. */
typedef struct {
    Feature *feature; /* its `id` is its place among the pins */
    DrawnCard card;   /* the one that made it; its terrain is NULL if none did */
    int recorded;     /* the index of that card among the scenario's, or −1 */
} Pin;

/* It borrows the rules and the tree that it was read from, which must outlive it. */
typedef struct {
    const Rules *rules;
    Battle battle;
    const char *notes;
    int throws[LIMIT_FORCES]; /* for contact; 0 where the seed decides */
    int walls[LIMIT_FORCES];  /* lengths bought */
    Span wall_spans[LIMIT_FORCES];
    GArray *lines, *substitutes, *pins;
    GArray *cards;     /* of DrawnCard: those that the players really drew */
    GPtrArray *prefer; /* of Terrain */
    int cards_each;    /* or ALL_CARDS */
    Preferences preferences;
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
