/* What the sections of the reference charts share. Each flows itself on to the sheet, or adds nothing if the fight
 * does not need it. */
#pragma once

#include "sheets/sheet.h"

typedef struct {
    Sheet sheet;
    const Rules *rules;
    const Table *table; /* NULL for every chart */
    bool desert;        /* every force is in a desert landscape */
} Chart;

/* A full-width column that starts with a heading. */
Column *chart_section(const Chart *chart, const char *heading);

/* Adds the rules' paragraphs on a topic. */
void chart_add_texts(const Chart *chart, Column *column, const char *topic);

/* A row of rule text, in the fight's units. `cells` ends with NULL. */
void chart_add_row(const Chart *chart, Grid *grid, const char *const *cells, double least_height);

/* Adds pictures side by side, each over its caption. */
void chart_add_figures(Column *column, const Picture *pictures, const char *const *captions, int count, double height);

/* Whether the fight has this terrain in its deck or on its table. */
bool chart_has(const Chart *chart, const Terrain *terrain);
