/* The forces on a map: a bracket along each one's front, with its name. Where the names on an edge have too little
 * room, the brackets stand alone, and a key under the map lists the names in order. */
#pragma once

#include "sheets/map/frame.h"
#include "sheets/sheet.h"

void fronts_draw(Document *document, const Map *map);

/* The key for a map at this ratio, wrapped at `width`. NULL if every name has room on its front. */
Text *fronts_key(Document *document, const Battle *battle, double ratio, double width);
