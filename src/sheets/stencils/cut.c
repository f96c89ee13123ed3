#include "sheets/stencils/cut.h"

#include "geom/offset.h"
#include "geom/region.h"
#include "page/joints.h"
#include "page/nest.h"
#include "render/text.h"
#include "sheets/stencils/pieces.h"

#define GAP_MM 2.0
#define BORDER_MM 3.0
#define SCORE_CLEAR_MM 2.0    /* from a joint, whose keys a score any nearer would weaken */
#define LEAST_SCORE_MM2 150.0 /* a smaller scrap of a guide only puzzles */
#define PIN_RADIUS_MM 1.0     /* a cocktail stick's */

/* Where one part of a layer may be scored: all of it, but near its joints and its very rim. */
static Region *room_to_score(const Path *layer, const Path *part, double clear)
{
    g_autoptr(Region) whole = region_new(layer), own = region_new(part);
    g_autoptr(Region) ample = region_grow(own, 0.05), inner = region_grow(own, -0.2);
    g_autoptr(Region) others = region_subtract(whole, ample), near = region_grow(others, clear);
    return region_subtract(inner, near);
}

static void add_within(GPtrArray *scores, const Path *ring, const Region *room)
{
    g_autoptr(Region) whole = region_new(ring), inside = region_intersect(whole, room);
    g_autoptr(GPtrArray) parts = region_parts(inside);
    FOR_EACH (const Path, part, parts)
        if (ring_area(part) > MIN(LEAST_SCORE_MM2, ring_area(ring) / 2))
            g_ptr_array_add(scores, path_copy(part));
}

/* The marked point, the arrow and the dot, as on the stencils. Where there are holes, they stand for the two dots. */
static void add_marks(CutSheet *part, const Piece *piece, const Path *outline, bool holes)
{
    const Point tail = piece->arrow[0], tip = piece->arrow[1];
    g_autoptr(GPtrArray) marks = paths_new();
    g_ptr_array_add(marks, ring_of_circle((Point){0, 0}, 2, 24));
    for (int i = 0; i < piece_pin_count(piece) && !holes; i++)
        g_ptr_array_add(marks, pin_is_dot(piece->pins[i]) ? ring_of_circle(piece->pins[i], 1, 16)
                                                          : ring_of_circle(piece->pins[i], 0.4, 8));
    const double neck = MAX(tail.x + 1, tip.x - 4);
    g_ptr_array_add(marks, path_of((Point[]){{tail.x, tip.y + 0.15},
                                             {neck, tip.y + 0.15},
                                             {neck, tip.y + 1.5},
                                             tip,
                                             {neck, tip.y - 1.5},
                                             {neck, tip.y - 0.15},
                                             {tail.x, tip.y - 0.15}},
                                   7));
    FOR_EACH (const Path, mark, marks) {
        bool inside = true;
        for (int i = 0; i < mark->count; i++)
            inside = inside && ring_contains(outline, mark->at[i]);
        if (inside)
            g_ptr_array_add(part->rings[LAYER_LABEL], path_copy(mark));
    }
}

static void add_name(Document *document, CutSheet *part, const char *name, const Path *outline)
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

/* The beam runs half its width into the waste, so that the part comes out true; and its holes, unless it is wider. */
static void add_cuts(CutSheet *part, const Piece *piece, const Path *outline, CutOrder order)
{
    const Point *pins = piece->pins;
    for (int i = 0; i < piece_pin_count(piece) && order.holes; i++)
        if (ring_depth(outline, pins[i]) > 2 * PIN_RADIUS_MM)
            g_ptr_array_add(part->rings[LAYER_CUT],
                            ring_of_circle(pins[i], MAX(0.1, PIN_RADIUS_MM - order.kerf_mm / 2), 16));
    Path *cut = order.kerf_mm > 0 ? ring_offset(outline, order.kerf_mm / 2, CORNERS_SHARP) : NULL;
    g_ptr_array_add(part->rings[LAYER_CUT], cut ? cut : path_copy(outline));
}

/* Only the top ply of a layer shows its bevel, and where the next layer goes. */
static void add_scores(CutSheet *part, const Piece *piece, int layer, const Path *outline)
{
    const Path *whole = piece->stack.layers[layer];
    if (layer + 1 < piece->stack.count) {
        g_autoptr(Region) room = room_to_score(whole, outline, SCORE_CLEAR_MM);
        add_within(part->rings[LAYER_SCORE], piece->stack.layers[layer + 1], room);
    }
    FOR_EACH (const Path, bevel, piece->bevels[layer]) { /* further from a joint, so that no line is scored twice */
        g_autoptr(Region) room = room_to_score(whole, outline, 2 * SCORE_CLEAR_MM);
        add_within(part->rings[LAYER_SCORE], bevel, room);
    }
}

/* "H body", and where there are several, which ply from the bottom and which part: "H body ply 2 part 1/3". */
static char *name_part(const Piece *piece, int layer, int ply, int part, int parts)
{
    GString *name = g_string_new(piece->name);
    if (!piece->flat)
        prose_list(name, " ", "%s", piece_layer_name(piece, layer));
    if (piece->plies[layer] > 1)
        prose_list(name, " ", "ply %d", ply + 1);
    if (parts > 1)
        prose_list(name, " ", "part %d/%d", part + 1, parts);
    return g_string_free(name, FALSE);
}

/* Each part is a sheet of its own for now, in its piece's coordinates. Its outline is the last cut. */
static void add_piece(Document *document, CutPlan *plan, GPtrArray *parts, const Piece *piece, Point room,
                      CutOrder order)
{
    g_auto(Joiner) joiner = joiner_new(room, GAP_MM + order.kerf_mm, order.kerf_mm / 2, piece->pins);
    order.holes = order.holes && !piece->flat;
    for (int layer = 0; layer < piece->stack.count; layer++, plan->layer_count++) {
        for (int ply = 0; ply < piece->plies[layer]; ply++, plan->ply_count++) {
            g_autoptr(GPtrArray) outlines = joiner_split(&joiner, piece->stack.layers[layer]);
            plan->split_count += outlines->len > 1;
            FOR_EACH (const Path, outline, outlines) {
                CutSheet *part = cut_sheet_new(room);
                part->area_mm2 = ring_area(outline);
                g_autofree char *name = name_part(piece, layer, ply, (int)outline_at, LENGTH(outlines));
                add_marks(part, piece, outline, order.holes);
                add_name(document, part, name, outline);
                if (ply == piece->plies[layer] - 1)
                    add_scores(part, piece, layer, outline);
                add_cuts(part, piece, outline, order);
                g_ptr_array_add(parts, part);
            }
        }
    }
}

/* A sheet with only its check bar, which shows a wrong scale on import. It lies in the border, where no part does. */
static CutSheet *start_sheet(Document *document, Point size)
{
    CutSheet *sheet = cut_sheet_new(size);
    const Box bar = box_at(MIN(BORDER_MM, (size.x - 100) / 2), size.y - 2, 100, 1);
    g_ptr_array_add(sheet->rings[LAYER_LABEL], ring_of_box(bar));
    const Type type = {8, FACE_BOLD, {0, 0, 0}, ALIGN_CENTRE};
    const double width = text_measure(document, type, "100 mm");
    g_autoptr(GPtrArray) letters = text_outlines(document, type, "100 mm");
    for (int i = 0; i < LENGTH(letters) && bar.x1 + width + 3 < size.x; i++)
        g_ptr_array_add(sheet->rings[LAYER_LABEL],
                        path_moved(letters->pdata[i], (Pose){{bar.x1 + 2 + width / 2, box_centre(bar).y}, 0}));
    return sheet;
}

CutPlan cut_plan(Document *document, const GPtrArray *pieces, CutOrder order)
{
    CutPlan plan = {.sheets = g_ptr_array_new_with_free_func((GDestroyNotify)cut_sheet_free)};
    const Point room = {order.sheet_mm.x - 2 * BORDER_MM, order.sheet_mm.y - 2 * BORDER_MM};
    double least_sheets = 0;
    FOR_EACH (const Piece, piece, pieces)
        for (int layer = 0; layer < piece->stack.count; layer++)
            least_sheets += piece->plies[layer] * ring_area(piece->stack.layers[layer]) / (room.x * room.y);
    if (!document_has_room(document, (int)least_sheets))
        return plan;

    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)cut_sheet_free);
    FOR_EACH (const Piece, piece, pieces)
        add_piece(document, &plan, parts, piece, room, order);
    g_autoptr(GPtrArray) cuts = g_ptr_array_new();
    FOR_EACH (const CutSheet, part, parts)
        g_ptr_array_add(cuts, part->rings[LAYER_CUT]->pdata[part->rings[LAYER_CUT]->len - 1]);
    g_autoptr(GArray) places = nest(cuts, room, GAP_MM + order.kerf_mm);
    const int count = nest_sheet_count(places);
    if (!document_has_room(document, count))
        return plan;

    for (int i = 0; i < count; i++)
        g_ptr_array_add(plan.sheets, start_sheet(document, order.sheet_mm));
    FOR_EACH (const CutSheet, part, parts) {
        const SheetPlace *place = &g_array_index(places, SheetPlace, part_at);
        if (place->sheet < 0) {
            report_error(document->report, NOWHERE, "a piece cannot be made to fit this `--sheet` with this `--kerf`");
            break;
        }
        CutSheet *sheet = plan.sheets->pdata[place->sheet];
        const Pose pose = {point_add(place->pose.at, (Point){BORDER_MM, BORDER_MM}), place->pose.angle};
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            FOR_EACH (const Path, ring, part->rings[layer])
                g_ptr_array_add(sheet->rings[layer], path_moved(ring, pose));
        plan.area_mm2 += part->area_mm2;
        plan.last_sheet_area_mm2 += place->sheet == count - 1 ? part->area_mm2 : 0;
    }
    return plan;
}

void cut_plan_clear(CutPlan *plan)
{
    g_clear_pointer(&plan->sheets, g_ptr_array_unref);
}
