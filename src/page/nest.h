/* Packing pieces on to sheets by their real outlines. */
#pragma once

#include "geom/path.h"

typedef struct {
    int sheet; /* from 0; −1 if the piece is too large for any */
    Pose pose;
} SheetPlace;

/* One place for each ring, in their order. Pieces keep `gap` from each other, and stay within the sheet. */
GArray *nest(const GPtrArray *rings, Point sheet, double gap);

/* Whether nest would find the ring a place. */
bool nest_fits(const Path *ring, Point sheet, double gap);

int nest_sheet_count(const GArray *places);
