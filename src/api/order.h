/* A job's options, read and checked. They are read before the input, so that a slip in one costs no time. */
#pragma once

#include "sandtable.h"
#include "sheets/cards/cards.h"
#include "sheets/map/layout.h"
#include "sheets/stencils/cut.h"

typedef enum { PART_SETUP, PART_LAYOUT, PART_CHART, PART_CARDS, PART_STENCILS, PART_MARKERS, PART_COUNT } PackPart;

typedef enum { SET_KIT, SET_BASE, SET_REPLACEMENTS, SET_DESERT, SET_NEEDED, SET_DECK, SET_UNSAID } CardSet;

typedef struct {
    Node *given[OPTION_TOTAL]; /* NULL if not given. Switches, and options that need the input or the product, are read
                                  from here */
    gint64 now_s;
    bool from_form;
    Resolution resolution;
    Point zoom;         /* from `--calibrate` */
    unsigned parts;     /* a bit for each PackPart */
    int count;          /* of tables; 0 if not given */
    LayoutOrder layout; /* with no grid or bleed yet */
    CardSet set;
    CardOrder cards; /* with no cards or bleed yet */
    CutOrder cut;
} Order;

/* After a fault, it holds the default in that place. */
Order order_read(Report *report, const Options *options);
void order_clear(Order *order);
