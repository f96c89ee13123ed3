/* A table's art, painted once for all the pages that show the whole of it at much the same size. They then agree tree
 * for tree, and a PDF holds it only once. */
#pragma once

#include "sheets/map/map.h"

/* It starts as all zeros, and serves one table in one document. */
typedef struct {
    Sketch *sketch;
} Artwork;

void artwork_clear(Artwork *artwork);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Artwork, artwork_clear)

/* The art and the grid. A map of quite another size, or a reconnaissance, is painted afresh. */
void artwork_draw(Document *document, Artwork *artwork, const Map *map);
