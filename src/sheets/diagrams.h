/* The pictures on the charts. Each is a Picture's draw function; `subject` is the Rules. */
#pragma once

#include "sheets/sheet.h"

/* Not a Picture, but part of some: a standing figure, `height` to the top of its head. */
void diagram_creature(Document *document, Point foot, double height);

/* The three hills from the side, against the creatures. `context` is the Units, as it is for the dust. */
void diagram_heights(Document *document, Box box, const Picture *picture);

/* `index` is the case: a river along an edge, a river through, a coast, a road. */
void diagram_line(Document *document, Box box, const Picture *picture);

/* A desert terrain in use; `context` is the Terrain. */
void diagram_desert(Document *document, Box box, const Picture *picture);

void diagram_dust(Document *document, Box box, const Picture *picture);
