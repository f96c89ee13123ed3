#include "sheets/stencils/cut.h"

#include "geom/offset.h"
#include "geom/region.h"
#include "page/joints.h"
#include "page/nest.h"
#include "render/text.h"
#include "sheets/stencils/pieces.h"

#define GAP_MM 2.0
#define BORDER_MM 3.0
#define SCORE_CLEAR_MM 2.0 /* from a joint, whose keys a score any nearer would weaken */

/* One closed cut, with what is scored and engraved on it, in its piece's coordinates. */
typedef struct {
    GPtrArray *rings[LAYER_COUNT];
    double area;
} CutPart;

static void part_clear(void *part)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        g_ptr_array_unref(((CutPart *)part)->rings[layer]);
}

static void add_within(GPtrArray *rings, const Path *ring, const Path *part)
{
    g_autoptr(Region) whole = region_new(ring), window = region_new(part);
    g_autoptr(Region) inner = region_grow(window, -SCORE_CLEAR_MM);
    g_autoptr(Region) inside = region_intersect(whole, inner);
    g_ptr_array_extend_and_steal(rings, region_parts(inside));
}

/* The marked point, the arrow and the second registration point, as on the stencils. */
static void add_marks(CutPart *part, const Piece *piece, const Path *outline)
{
    const double reach = piece_reach(piece);
    g_autoptr(GPtrArray) marks = paths_new();
    g_ptr_array_add(marks, ring_of_circle((Point){0, 0}, 2, 24));
    g_ptr_array_add(marks, ring_of_circle((Point){0, 0}, 0.4, 8));
    g_ptr_array_add(marks, ring_of_circle((Point){-reach, 0}, 1, 16));
    g_ptr_array_add(marks, path_of((Point[]){{3, 0.15},
                                             {reach - 4, 0.15},
                                             {reach - 4, 1.5},
                                             {reach, 0},
                                             {reach - 4, -1.5},
                                             {reach - 4, -0.15},
                                             {3, -0.15}},
                                   7));
    FOR_EACH (const Path, mark, marks) {
        bool inside = true;
        for (int i = 0; i < mark->count; i++)
            inside = inside && ring_contains(outline, mark->at[i]);
        if (inside)
            g_ptr_array_add(part->rings[LAYER_LABEL], path_copy(mark));
    }
}

static void add_name(Document *document, CutPart *part, const char *name, const Path *outline)
{
    const Type type = {15, FACE_BOLD, {0, 0, 0}, ALIGN_CENTRE};
    const double half = text_measure(document, type, name) / 2;
    /* Just below the arrow if there is room, where the layer above will hide it. */
    const bool below = ring_depth(outline, (Point){-half, 7}) > 4 && ring_depth(outline, (Point){half, 7}) > 4 &&
                       ring_depth(outline, (Point){0, 7}) > 4;
    const Point at = below ? (Point){0, 7} : ring_pole(outline);
    const double scale = below ? 1 : MIN(1, ring_depth(outline, at) / (half + 3));
    g_autoptr(GPtrArray) letters = text_outlines(document, type, name);
    FOR_EACH (Path, letter, letters) {
        path_scale(letter, scale, scale);
        g_ptr_array_add(part->rings[LAYER_LABEL], path_moved(letter, (Pose){at, 0}));
    }
}

/* Returns how many parts the layer became. */
static int add_layer(Document *document, GArray *parts, const Piece *piece, int layer, Point room, double kerf_mm)
{
    g_autoptr(GPtrArray) outlines = joints_split(piece->stack.layers[layer], room, GAP_MM + kerf_mm, kerf_mm / 2);
    for (int i = 0; i < LENGTH(outlines); i++) {
        const Path *outline = outlines->pdata[i];
        CutPart part = {{paths_new(), paths_new(), paths_new()}, ring_area(outline)};
        /* The beam runs half its width outside the line, so that the piece comes out true. */
        Path *cut = kerf_mm > 0 ? ring_offset(outline, kerf_mm / 2, CORNERS_SHARP) : NULL;
        g_ptr_array_add(part.rings[LAYER_CUT], cut ? cut : path_copy(outline));
        if (layer + 1 < piece->stack.count)
            add_within(part.rings[LAYER_SCORE], piece->stack.layers[layer + 1], outline);
        g_autoptr(GString) name = g_string_new(piece->name);
        if (!piece->flat)
            prose_list(name, " ", "%s", piece_layer_name(piece, layer));
        if (outlines->len > 1)
            prose_list(name, " ", "%d/%d", i + 1, LENGTH(outlines));
        add_marks(&part, piece, outline);
        add_name(document, &part, name->str, outline);
        g_array_append_val(parts, part);
    }
    return LENGTH(outlines);
}

CutPlan cut_plan(Document *document, const GPtrArray *pieces, Point sheet_mm, double kerf_mm)
{
    CutPlan plan = {.sheets = g_ptr_array_new_with_free_func((GDestroyNotify)cut_sheet_free)};
    const Point room = {sheet_mm.x - 2 * BORDER_MM, sheet_mm.y - 2 * BORDER_MM};
    double least_sheets = 0;
    FOR_EACH (const Piece, piece, pieces)
        for (int layer = 0; layer < piece->stack.count; layer++)
            least_sheets += ring_area(piece->stack.layers[layer]) / (room.x * room.y);
    if (!document_has_room(document, (int)least_sheets))
        return plan;

    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(CutPart));
    g_array_set_clear_func(parts, part_clear);
    FOR_EACH (const Piece, piece, pieces)
        for (int layer = 0; layer < piece->stack.count; layer++, plan.layer_count++)
            plan.split_count += add_layer(document, parts, piece, layer, room, kerf_mm) > 1;
    g_autoptr(GPtrArray) cuts = g_ptr_array_new();
    FOR_EACH_IN (const CutPart, part, parts)
        g_ptr_array_add(cuts, part->rings[LAYER_CUT]->pdata[0]);
    g_autoptr(GArray) places = nest(cuts, room, GAP_MM + kerf_mm);
    const int count = nest_sheet_count(places);
    if (!document_has_room(document, count))
        return plan;

    for (int i = 0; i < count; i++)
        g_ptr_array_add(plan.sheets, cut_sheet_new(sheet_mm));
    for (int i = 0; i < LENGTH(parts); i++) {
        const CutPart *part = &g_array_index(parts, CutPart, i);
        const SheetPlace *place = &g_array_index(places, SheetPlace, i);
        if (place->sheet < 0) {
            report_error(document->report, NOWHERE, "a piece cannot be made to fit this `--sheet` with this `--kerf`");
            break;
        }
        CutSheet *sheet = plan.sheets->pdata[place->sheet];
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            FOR_EACH (const Path, ring, part->rings[layer])
                g_ptr_array_add(sheet->rings[layer],
                                path_moved(ring, (Pose){point_add(place->pose.at, (Point){BORDER_MM, BORDER_MM}),
                                                        place->pose.angle}));
        plan.area_mm2 += part->area;
        plan.last_sheet_area_mm2 += place->sheet == count - 1 ? part->area : 0;
    }
    return plan;
}

void cut_plan_clear(CutPlan *plan)
{
    g_clear_pointer(&plan->sheets, g_ptr_array_unref);
}
