/* Laying pieces out for a laser or knife cutter. */
#pragma once

#include "render/cutfile.h"
#include "render/document.h"

typedef struct {
    GPtrArray *sheets; /* of CutSheet */
    int layer_count, split_count;
    double area_mm2, last_sheet_area_mm2; /* of the pieces */
} CutPlan;

/* `pieces` is from pieces.h. The document lends its fonts and takes any fault; no page is added to it. */
CutPlan cut_plan(Document *document, const GPtrArray *pieces, Point sheet_mm, double kerf_mm);
void cut_plan_clear(CutPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CutPlan, cut_plan_clear)
