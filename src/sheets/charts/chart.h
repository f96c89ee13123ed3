/* The sections of the reference charts, and what they share. Each fills a column, or adds nothing if the fight does not
 * need it. */
#pragma once

#include "sheets/sheet.h"

typedef struct {
    Sheet sheet;
    const Rules *rules;
    const Table *table; /* NULL for every chart */
    bool cards;         /* the terrain is chosen by them */
    bool desert;        /* every force is in a desert landscape */
} Chart;

/* method.c: a method's steps, tables and rules, for players who would throw the dice themselves. It flows columns of
 * its own. */
void chart_method(Chart *chart);

/* deck.c: the cards. */
void chart_exchange(const Chart *chart, Column *column);
void chart_turns(const Chart *chart, Column *column);
void chart_odds(const Chart *chart, Column *column);

/* terrain.c: rivers and roads, terrain effects and hills. */
void chart_lines(const Chart *chart, Column *column);
void chart_effects(const Chart *chart, Column *column);
void chart_hills(const Chart *chart, Column *column);

/* desert.c */
void chart_desert(const Chart *chart, Column *column);
void chart_desert_rules(const Chart *chart, Column *column);
void chart_weather(const Chart *chart, Column *column);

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

/* charts.c: the whole sheet. With no table, it has every chart. */
void print_charts(Document *document, const Rules *rules, const Table *table);
