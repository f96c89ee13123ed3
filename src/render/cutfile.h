/* Files for laser and knife cutters. They are written directly, because Cairo's SVG has transforms, stray moves and no
 * named groups, all of which trouble a cutter. */
#pragma once

#include "base/prose.h"
#include "geom/path.h"

/* In the order that they are written, for a cutter that follows it: nothing is cut free before it is marked. */
typedef enum { LAYER_LABEL, LAYER_SCORE, LAYER_CUT, LAYER_COUNT } CutLayer;

typedef struct {
    const char *name, *colour;
} CutLayerStyle;

extern const CutLayerStyle CUT_LAYERS[LAYER_COUNT]; /* data/sheet.dxf.in names them too */

#define HAIRLINE_MM "0.025" /* some lasers engrave any line of over 0.001 in, and do not follow it */

/* A length as either format writes it: to a thousandth of a millimetre. */
ShortText cut_number(double mm);

/* One sheet of material, in millimetres with y down. Every path is a closed ring. */
typedef struct {
    Point size;
    GPtrArray *rings[LAYER_COUNT];
    double area_mm2; /* if it is one part, waiting for its place on a sheet */
} CutSheet;

CutSheet *cut_sheet_new(Point size);
void cut_sheet_free(CutSheet *sheet);

GBytes *cut_sheet_to_svg(const CutSheet *sheet);
GBytes *cut_sheet_to_dxf(const CutSheet *sheet);
