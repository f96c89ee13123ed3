/* What is written on a map: feature numbers and names, measures and contour names, placed so that none collide. */
#pragma once

#include "sheets/map/map.h"

typedef enum { LABEL_MEASURES = 1, LABEL_CONTOURS = 2, LABEL_ZONES = 4, LABEL_SUMMITS = 8 } LabelExtras;

GArray *labels_place(Document *document, const Map *map, unsigned extras);

/* Draws those that lie wholly within `window`, so that none is cut by the edge of a tile. */
void labels_draw(Document *document, const GArray *labels, Box window);

/* What a feature is called on this map: its number, or on a reconnaissance, where the cards are numbered, "L1" for a
 * line and "F2" for one under `features`. */
ShortText label_of(const Map *map, const Feature *feature);

/* "4–7", for the stretches of one border or the lengths of one wall; or as label_of, if there is only one. */
ShortText label_of_run(const Map *map, const Feature *first, const Feature *last);
