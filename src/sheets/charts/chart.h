/* The sections of the reference charts, and what they share. Each flows itself on to the sheet, or adds nothing if the
 * fight does not need it. */
#pragma once

#include "sheets/sheet.h"

typedef struct {
    Sheet sheet;
    const Rules *rules;
    const Table *table; /* NULL for every chart */
    bool cards;         /* the terrain is chosen by them */
    bool desert;        /* every force is in a desert landscape */
} Chart;

/* method.c: a method's steps, tables and rules, for players who would throw the dice themselves. */
void chart_method(Chart *chart);

/* deck.c: the cards. */
void chart_exchange(Chart *chart);
void chart_turns(Chart *chart);
void chart_odds(Chart *chart);

/* terrain.c: rivers and roads, terrain effects and hills. */
void chart_lines(Chart *chart);
void chart_effects(Chart *chart);
void chart_hills(Chart *chart);

/* desert.c */
void chart_desert(Chart *chart);
void chart_weather(Chart *chart);

/* A paragraph of rule text, in the fight's units. */
void chart_add_rule(const Chart *chart, Column *column, const char *lead, const char *text);

/* Adds the rules' paragraphs on a topic. */
void chart_add_texts(const Chart *chart, Column *column, const char *topic);

/* A row of rule text, in the fight's units. `cells` ends with NULL. */
void chart_add_row(const Chart *chart, Grid *grid, const char *const *cells, double least_height);

/* Adds pictures side by side, each over its caption. */
void chart_add_figures(Column *column, const Picture *pictures, const char *const *captions, int count, double height);

/* Whether the fight has this terrain in its deck or on its table. */
bool chart_has(const Chart *chart, const Terrain *terrain);
