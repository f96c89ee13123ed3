/* Markers are laid out in rows, page after page. */
#pragma once

#include "sheets/sheet.h"

#define ROW_GAP_MM 3.0

typedef struct {
    Sheet sheet;
    Box room;
    Point at;      /* where the next marker goes */
    double bottom; /* of the row in hand */
} MarkerRows;

void rows_start_page(MarkerRows *rows);

/* Room for one marker, on this page or the next. */
Box rows_take(MarkerRows *rows, double width, double height);

/* A heading and its instructions, kept on one page with a marker `next_height` tall. */
void rows_introduce(MarkerRows *rows, const char *heading, const char *words, double next_height);

/* objectives.c: a marker for each objective: a disc as wide as its reach, or where that is too large, a token and a
 * measuring strip. */
void add_objective_markers(MarkerRows *rows, const Table *table);
