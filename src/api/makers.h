/* The functions that make the products. */
#pragma once

#include "api/making.h"

/* pages.c */
void make_pack(const Making *making);
void make_setup(const Making *making);
void make_layout(const Making *making);
void make_charts(const Making *making);
void make_markers(const Making *making);
void make_sight(const Making *making);
void make_contact_sheet(const Making *making);

/* cards.c */
void make_cards(const Making *making);

/* stencils.c */
void make_stencils(const Making *making);
void make_cut_files(const Making *making);

/* text_products.c */
void make_deck_account(const Making *making);
void make_table_account(const Making *making);
void make_check(const Making *making);
