/* Every kind of page. Each function adds its pages to the document, and reports faults to the document's report.
 * Sheets only read: they never roll dice. */
#pragma once

#include "render/document.h"
#include "table/table.h"

/* Pages other than cards need paper at least this large. */
#define LEAST_PAPER_WIDTH_MM 139.0
#define LEAST_PAPER_HEIGHT_MM 200.0

/* With `recon`, it shows the laid cards and not the ground that they become. */
void print_setup(Document *document, const Table *table, bool recon);

/* What to bring for several tables at once. */
void print_packing_list(Document *document, const GPtrArray *tables);

/* A `ratio` of 0 fits the paper, or with `single_page` means 1:1. */
void print_layout(Document *document, const Table *table, double ratio, bool single_page);

/* With no table, every chart. */
void print_charts(Document *document, const Rules *rules, const Table *table);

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

typedef struct {
    bool separate;
    double zoom; /* 1, or what makes up for a printer that is slightly off */
} StencilOrder;

/* `pieces` is from pieces.h. `table` may be NULL. */
void print_stencils(Document *document, const Rules *rules, const Table *table, const GPtrArray *pieces,
                    StencilOrder order);

bool needs_markers(const Table *table);
void print_markers(Document *document, const Table *table);

void print_sight(Document *document, const Table *table, const Creature *creature);

/* What print_sight draws, for `sight --json`. */
Node *sight_write(const Table *table, const Creature *creature);

void print_contact_sheet(Document *document, const GPtrArray *tables);
