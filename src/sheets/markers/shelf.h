/* Markers are laid out in rows, page after page. */
#pragma once

#include "sheets/sheet.h"

#define SHELF_GAP_MM 3.0

typedef struct {
    Sheet sheet;
    Box room;
    Point at;      /* where the next marker goes */
    double bottom; /* of the row in hand */
} Shelf;

void shelf_start_page(Shelf *shelf);

/* Room for one marker, on this page or the next. */
Box shelf_take(Shelf *shelf, double width, double height);

/* A heading and its instructions, kept on one page with a marker `next_height` tall. */
void shelf_introduce(Shelf *shelf, const char *heading, const char *words, double next_height);
