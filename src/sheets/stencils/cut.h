/* Laying pieces out for a laser or knife cutter. */
#pragma once

#include "render/cutfile.h"
#include "render/document.h"

typedef struct {
    GPtrArray *sheets;                       /* of CutSheet */
    int layer_count, ply_count, split_count; /* the last is of plies */
    double area_mm2, last_sheet_area_mm2;    /* of the pieces */
} CutPlan;

typedef struct {
    Point sheet_mm;
    double kerf_mm;
    bool holes; /* the pin holes are cut, and not only marked for pricking */
} CutOrder;

/* `pieces` is from pieces.h. The document lends its fonts and takes any fault; no page is added to it. */
CutPlan cut_plan(Document *document, const GPtrArray *pieces, CutOrder order);
void cut_plan_clear(CutPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CutPlan, cut_plan_clear)
