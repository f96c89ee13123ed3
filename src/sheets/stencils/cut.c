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

/* Where one section of a layer may be scored: all of it, but near its joints and its very rim. */
static Region *room_to_score(const Polygon *layer, const Polygon *section, double clear)
{
    g_autoptr(Region) whole = region_of_polygon(layer), own = region_of_polygon(section);
    g_autoptr(Region) ample = region_grow(own, 0.05), inner = region_grow(own, -0.2);
    g_autoptr(Region) others = region_subtract(whole, ample), near = region_grow(others, clear);
    return region_subtract(inner, near);
}

static void add_within(GPtrArray *scores, const Polygon *shape, const Region *room)
{
    g_autoptr(Region) whole = region_of_polygon(shape), inside = region_intersect(whole, room);
    g_autoptr(GPtrArray) scraps = region_polygons(inside);
    FOR_EACH (const Polygon, scrap, scraps)
        for (int i = 0; i < LENGTH(scrap) && polygon_area(scrap) > MIN(LEAST_SCORE_MM2, polygon_area(shape) / 2); i++)
            g_ptr_array_add(scores, path_copy(scrap->pdata[i]));
}

/* The marked point, the arrow and the dots, as on the stencils. Where there are holes, they stand for the dots. */
static void add_marks(CutSheet *cutting, const Piece *piece, const Polygon *section, bool holes)
{
    const Point tail = piece->arrow[0], tip = piece->arrow[1];
    g_autoptr(GPtrArray) marks = paths_new();
    g_ptr_array_add(marks, ring_of_circle((Point){0, 0}, 2, 24));
    for (int i = 0; i < piece->pins->count && !holes; i++) {
        const Point pin = piece->pins->at[i];
        g_ptr_array_add(marks, pin_is_dot(pin) ? ring_of_circle(pin, 1, 16) : ring_of_circle(pin, 0.4, 8));
    }
    if (piece->is_landform)
        g_ptr_array_add(marks, triangle_mark(piece->triangle));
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
            inside = inside && polygon_contains(section, mark->at[i]);
        if (inside)
            g_ptr_array_add(cutting->rings[LAYER_LABEL], path_copy(mark));
    }
}

static void add_name(Document *document, CutSheet *cutting, const char *name, const Polygon *section)
{
    const Type type = {15, FACE_BOLD, {0, 0, 0}, ALIGN_CENTRE};
    const double half = text_measure(document, type, name) / 2;
    /* Just below the arrow if there is room, where the layer above will hide it. */
    const bool below = polygon_depth(section, (Point){-half, 7}) > 4 && polygon_depth(section, (Point){half, 7}) > 4 &&
                       polygon_depth(section, (Point){0, 7}) > 4;
    const Point at = below ? (Point){0, 7} : polygon_pole(section);
    const double scale = below ? 1 : MIN(1, polygon_depth(section, at) / (half + 3));
    g_autoptr(GPtrArray) letters = text_outlines(document, type, name);
    FOR_EACH (Path, letter, letters) {
        path_scale(letter, scale, scale);
        g_ptr_array_add(cutting->rings[LAYER_LABEL], path_moved(letter, (Pose){at, 0}));
    }
}

/* The beam runs half its width into the waste, so that the part comes out true; and its holes, unless it is wider. */
static void add_cuts(CutSheet *cutting, const Piece *piece, const Polygon *section, CutOrder order)
{
    const Point *pins = piece->pins->at;
    for (int i = 0; i < piece->pins->count && order.holes; i++)
        if (polygon_depth(section, pins[i]) > 2 * PIN_RADIUS_MM)
            g_ptr_array_add(cutting->rings[LAYER_CUT],
                            ring_of_circle(pins[i], MAX(0.1, PIN_RADIUS_MM - order.kerf_mm / 2), 16));
    for (int i = LENGTH(section) - 1; i >= 0; i--) {
        g_autoptr(Path) ring = path_copy(section->pdata[i]);
        ring_make_positive(ring);
        Path *cut = order.kerf_mm > 0 ? ring_offset(ring, (i ? -1 : 1) * order.kerf_mm / 2, CORNERS_SHARP) : NULL;
        g_ptr_array_add(cutting->rings[LAYER_CUT], cut ? cut : g_steal_pointer(&ring));
    }
}

/* Only the top ply of a part shows its bevel, and where the next parts go. */
static void add_scores(CutSheet *cutting, const Piece *piece, const Part *part, const Polygon *section)
{
    g_autoptr(Region) room = NULL, bevel_room = NULL;
    FOR_EACH (const Part, next, piece->parts) {
        if (next->under != part)
            continue;
        room = room ? room : room_to_score(part->shape, section, SCORE_CLEAR_MM);
        add_within(cutting->rings[LAYER_SCORE], next->shape, room);
    }
    FOR_EACH (const Polygon, bevel, part->bevels) { /* further from a joint, so that no line is scored twice */
        bevel_room = bevel_room ? bevel_room : room_to_score(part->shape, section, 2 * SCORE_CLEAR_MM);
        add_within(cutting->rings[LAYER_SCORE], bevel, bevel_room);
    }
}

/* "H body" or "J2a", with its ply and section where there are several: "H body ply 2 part 1/3". */
static char *name_section(const Piece *piece, const Part *part, int ply, int section, int sections)
{
    GString *name = g_string_new(piece->is_landform ? "" : piece->name);
    if (!piece->flat)
        prose_list(name, " ", "%s", part->name);
    if (part->plies > 1)
        prose_list(name, " ", "ply %d", ply + 1);
    if (sections > 1)
        prose_list(name, " ", "part %d/%d", section + 1, sections);
    return g_string_free(name, FALSE);
}

static int plies_under(const Part *part)
{
    return part->under ? part->under->plies + plies_under(part->under) : 0;
}

/* Each cutting is a sheet of its own for now, in its piece's coordinates. Its outline is the last cut. */
static void add_piece(Document *document, CutPlan *plan, GPtrArray *cuttings, const Piece *piece, Point room,
                      CutOrder order)
{
    g_auto(Joiner) joiner = joiner_new(room, GAP_MM + order.kerf_mm, order.kerf_mm / 2, piece->pins);
    order.holes = order.holes && !piece->flat;
    plan->layer_count += LENGTH(piece->parts);
    FOR_EACH (const Part, part, piece->parts) {
        for (int ply = 0; ply < part->plies; ply++, plan->ply_count++) {
            g_autoptr(GPtrArray) sections = joiner_split(&joiner, part->shape, plies_under(part) + ply);
            plan->split_count += sections->len > 1;
            FOR_EACH (const Polygon, section, sections) {
                CutSheet *cutting = cut_sheet_new(room);
                cutting->area_mm2 = polygon_area(section);
                g_autofree char *name = name_section(piece, part, ply, (int)section_at, LENGTH(sections));
                add_marks(cutting, piece, section, order.holes);
                add_name(document, cutting, name, section);
                if (ply == part->plies - 1)
                    add_scores(cutting, piece, part, section);
                add_cuts(cutting, piece, section, order);
                g_ptr_array_add(cuttings, cutting);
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
        FOR_EACH (const Part, part, piece->parts)
            least_sheets += part->plies * polygon_area(part->shape) / (room.x * room.y);
    if (!document_has_room(document, (int)least_sheets))
        return plan;

    g_autoptr(GPtrArray) cuttings = g_ptr_array_new_with_free_func((GDestroyNotify)cut_sheet_free);
    FOR_EACH (const Piece, piece, pieces)
        add_piece(document, &plan, cuttings, piece, room, order);
    g_autoptr(GPtrArray) cuts = g_ptr_array_new();
    FOR_EACH (const CutSheet, cutting, cuttings)
        g_ptr_array_add(cuts, cutting->rings[LAYER_CUT]->pdata[cutting->rings[LAYER_CUT]->len - 1]);
    g_autoptr(GArray) places = nest(cuts, room, GAP_MM + order.kerf_mm);
    const int count = nest_sheet_count(places);
    if (!document_has_room(document, count))
        return plan;

    for (int i = 0; i < count; i++)
        g_ptr_array_add(plan.sheets, start_sheet(document, order.sheet_mm));
    FOR_EACH (const CutSheet, cutting, cuttings) {
        const SheetPlace *place = &g_array_index(places, SheetPlace, cutting_at);
        if (place->sheet < 0) {
            report_error(document->report, NOWHERE, "a piece cannot be made to fit this `--sheet` with this `--kerf`");
            break;
        }
        CutSheet *sheet = plan.sheets->pdata[place->sheet];
        const Pose pose = {point_add(place->pose.at, (Point){BORDER_MM, BORDER_MM}), place->pose.angle};
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            FOR_EACH (const Path, ring, cutting->rings[layer])
                g_ptr_array_add(sheet->rings[layer], path_moved(ring, pose));
        plan.area_mm2 += cutting->area_mm2;
        plan.last_sheet_area_mm2 += place->sheet == count - 1 ? cutting->area_mm2 : 0;
    }
    return plan;
}

void cut_plan_clear(CutPlan *plan)
{
    g_clear_pointer(&plan->sheets, g_ptr_array_unref);
}
