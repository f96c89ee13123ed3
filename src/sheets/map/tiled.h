/* A map that is larger than the paper, on sheets to tape together. */
#pragma once

#include "page/tiling.h"
#include "sheets/sheet.h"

typedef struct {
    Box bounds;   /* of all that is drawn */
    double ratio; /* for the footer */
    void (*draw)(Document *document, Box window, const void *subject);
    const void *subject;
} TiledMap;

/* The sheets that a map with these bounds would take. */
Tiling map_tiles_plan(const Sheet *sheet, Box bounds);

void print_map_tiles(const Sheet *sheet, const TiledMap *map, const Tiling *tiling);
