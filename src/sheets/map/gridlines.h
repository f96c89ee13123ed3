/* The squares or hexes over a map's art. */
#pragma once

#include "render/document.h"
#include "sheets/map/frame.h"

/* The side of the squares that the border numbers. */
double gridlines_usual_mm(const Battle *battle);

/* Fills `window`, which may run past the table's edges. */
void gridlines_draw(Document *document, const Map *map, Box window);
