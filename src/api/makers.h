/* The functions that products.def names: `make_` for a product alone, and `add_` for the same as a part of the pack. */
#pragma once

#include "api/making.h"

typedef struct {
    const Job *job;
    const Table *table;
    Document *document;
    Sketch *artwork; /* the map, painted once for all the parts */
} Pack;

/* pages.c */
void make_setup(const Making *making);
void add_setup(Pack *pack);
void make_layout(const Making *making);
void add_layout(Pack *pack);
void make_charts(const Making *making);
void add_charts(Pack *pack);
void make_sight(const Making *making);
void make_contact_sheet(const Making *making);

/* cards.c */
void make_cards(const Making *making);
void add_cards(Pack *pack);

/* stencils.c */
void make_stencils(const Making *making);
void add_stencils(Pack *pack);
void make_cut_files(const Making *making);
/* For the table of this number in an event, leaving out the standard hills, whose stencils need no table. */
void print_own_stencils(const Job *job, Document *document, const Table *table, int number);

/* text_products.c */
void make_deck_account(const Making *making);
void make_table_account(const Making *making);
void make_check(const Making *making);
