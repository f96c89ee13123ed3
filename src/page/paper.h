/* Paper and card sizes. Page coordinates are millimetres right and down from the top left corner. */
#pragma once

#include "geom/point.h"
#include "yaml/read.h"

/* Home printers cannot reach the outer 5 mm. This leaves a little for the width of a line. */
#define UNPRINTABLE_MM 5.5

typedef struct {
    ShortText name; /* "Letter", or "5 × 7 in": for messages */
    ShortText key;  /* as a scenario would give it */
    double width_mm, height_mm;
} Paper;

/* For NULL, Letter or else A4. A standard paper that is given by its size gets its name. */
Paper paper_read(Report *report, const Node *node, bool letter);

/* A card size, upright. For NULL, 3 × 5 in. */
Paper card_size_read(Report *report, const Node *node);

/* With the longer side vertical. */
Paper paper_upright(Paper paper);

bool paper_same_size(Paper a, Paper b);
