#include "sheets/stencils/stencil.h"

#include "geom/curve.h"

#define SEAM_CLEAR_MM 6.0          /* from a trim line, which keeps words out of the overlap */
#define WIDEST_HOME_PAPER_MM 330.5 /* Super A3 */

typedef struct {
    Document *document;
    const Stencil *stencil;
    Pose pose;
    Box window;
    GArray *taken;    /* boxes that hold words or marks */
    GPtrArray *lines; /* of PathIndex: every ring that is drawn, which words keep off */
} StencilPage;

PartRole stencil_role(const Stencil *stencil, const Part *part)
{
    if (!stencil->alone)
        return part_is_over(part, stencil->lowest) ? PART_CUT : PART_UNSHOWN;
    return part == stencil->lowest ? PART_CUT : part->under == stencil->lowest ? PART_GUIDE : PART_UNSHOWN;
}

static bool cuts_all(const Stencil *stencil)
{
    FOR_EACH (const Part, part, stencil->piece->parts)
        if (stencil_role(stencil, part) != PART_CUT)
            return false;
    return true;
}

ShortText stencil_name(const Stencil *stencil)
{
    const Piece *piece = stencil->piece;
    const char *part = stencil->lowest->name;
    return cuts_all(stencil)    ? short_text("%s", piece->name)
           : piece->is_landform ? short_text("%s", part)
                                : short_text("%s %s", piece->name, part);
}

Point guide_size(const Sheet *sheet)
{
    const Point size = sheet_size(sheet, false);
    if (size.x <= WIDEST_HOME_PAPER_MM)
        return size;
    const Paper paper = paper_read(sheet->document->report, NULL, length_system(size.x) == UNITS_INCH);
    return (Point){paper.width_mm, paper.height_mm};
}

static bool is_free(const StencilPage *page, Box box)
{
    FOR_EACH_IN (const Box, other, page->taken)
        if (box_meets(*other, box))
            return false;
    const Tiling *tiling = &page->stencil->tiling;
    for (int i = 0; i < tiling->columns * tiling->rows; i++)
        if (box_holds(box_grow(tiling_core(tiling, i), -SEAM_CLEAR_MM), box))
            return true;
    return tiling->count <= 1;
}

/* Whether a word of this width, centred on a pose, is clear of every line. */
static bool is_off_lines(const StencilPage *page, Pose pose, double width)
{
    FOR_EACH (const PathIndex, line, page->lines)
        for (int i = -2; i <= 2; i++)
            if (index_distance(line, pose_apply(pose, (Point){i * width / 4, 0}), 2) < 1.6)
                return false;
    return true;
}

/* Whether a point is on a side that the table's edge has cut, where every layer's line is the same. */
static bool is_on_edge(const StencilPage *page, Point at)
{
    const Point own = pose_apply(pose_invert(page->pose), at);
    FOR_EACH (const Path, edge, page->stencil->piece->edges)
        if (path_distance(edge, own, false) < 1)
            return true;
    return false;
}

static bool lies_in(const Polygon *area, Box box)
{
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        if (!polygon_contains(
                area, (Point){mix(box.x0 - 1, box.x1 + 1, i % 3 / 2.0), mix(box.y0 - 1, box.y1 + 1, row / 2.0)}))
            return false;
    }
    return true;
}

/* The free place inside the area that is nearest to a point. */
static bool find_place(const StencilPage *page, const Polygon *area, Point near, Point size, Box *place)
{
    for (int out = 2; out < 70; out++) {
        for (int i = 0; i < 24; i++) {
            *place = box_around(point_step(near, point_heading(G_PI / 2 + i * G_PI / 12), 2.0 * out), size.x, size.y);
            if (is_free(page, *place) && lies_in(area, *place))
                return true;
        }
    }
    return false;
}

/* False if there is no room. */
static bool draw_title(const StencilPage *page)
{
    const Stencil *stencil = page->stencil;
    const Piece *piece = stencil->piece;
    const Theme *theme = page->document->theme;
    g_autoptr(GString) layers = g_string_new("");
    FOR_EACH (const Part, part, piece->parts)
        if (!piece->is_landform && stencil_role(stencil, part) == PART_CUT)
            prose_list(layers, ", ", "%s", part->name);
    g_autofree char *words = prose("%s%s%s", piece->title, layers->len ? "\n" : "", layers->str);
    g_autoptr(Text) name = text_new(page->document, (Type){22, FACE_BOLD, theme->accent, ALIGN_LEFT}, 0, NULL,
                                    piece->is_landform ? stencil_name(stencil).text : piece->name);
    g_autoptr(Text) about = text_fit(page->document, (Type){9, FACE_REGULAR, theme->text, ALIGN_LEFT}, LEAST_LABEL_PT,
                                     (Point){40, HUGE_VAL}, words, "a stencil's title");
    /* Inside the smallest layer if it can be; on a very small one, the letter alone. */
    for (int i = LENGTH(piece->parts) - 1; i >= 0; i--) {
        const Part *part = piece->parts->pdata[i];
        if (stencil_role(stencil, part) == PART_UNSHOWN)
            continue;
        g_autoptr(Polygon) area = polygon_moved(part->bevels->len ? part->bevels->pdata[0] : part->shape, page->pose);
        const Point near = piece->is_landform ? polygon_pole(area) : page->pose.at;
        for (int alone = 0; alone <= 1; alone++) {
            Box box;
            if (!find_place(page, area, near,
                            (Point){text_width(name) + (alone ? 0 : 1.5 + text_width(about)),
                                    MAX(7, alone ? 0 : text_height(about))},
                            &box))
                continue;
            g_array_append_val(page->taken, box);
            if (box_holds(page->window, box))
                text_draw(page->document, name, (Point){box.x0, box_centre(box).y - text_height(name) / 2});
            if (box_holds(page->window, box) && !alone)
                text_draw(page->document, about,
                          (Point){box.x0 + text_width(name) + 1.5, box_centre(box).y - text_height(about) / 2});
            return true;
        }
    }
    return false;
}

/* Writes a word just inside a line, once on each tile that the line crosses. False if there is no room. */
static bool name_line(const StencilPage *page, const Path *line, bool closed, const char *word)
{
    const Type type = {9, FACE_ITALIC, page->document->theme->text, ALIGN_CENTRE};
    const double width = text_measure(page->document, type, word), step = 4;
    if (!box_meets(path_bounds(line), page->window))
        return false;
    g_autoptr(Path) rim = curve_resample(line, step, closed);
    Pose best = {{0, 0}, 0};
    Box best_box = BOX_EMPTY;
    double least = HUGE_VAL;
    const int end = closed ? 0 : (int)(width / step);
    for (int i = end; i < rim->count - end; i++) {
        const Point along = path_tangent(rim, i, closed), at = point_step(rim->at[i], point_left(along), 3.2);
        const Box box =
            box_around(at, width * fabs(along.x) + 3 * fabs(along.y), width * fabs(along.y) + 3 * fabs(along.x));
        const double bend = 1 - point_dot(path_tangent(rim, (i + 2) % rim->count, closed),
                                          path_tangent(rim, (i + rim->count - 2) % rim->count, closed));
        /* Level and straight is best; on a straight side, its middle. */
        const double fault = closed ? fabs(along.y) + 12 * bend : abs(2 * i - rim->count);
        if (fault < least && box_holds(page->window, box) && is_free(page, box) &&
            !(closed && is_on_edge(page, rim->at[i])) && is_off_lines(page, (Pose){at, point_angle(along)}, width)) {
            least = fault;
            best = (Pose){at, remainder(point_angle(along), G_PI)};
            best_box = box;
        }
    }
    if (least == HUGE_VAL)
        return false;
    g_array_append_val(page->taken, best_box);
    draw_posed(page->document->cr, best);
    text_put(page->document, type, (Point){0, 0}, "%s", word);
    cairo_restore(page->document->cr);
    return true;
}

/* For a piece as narrow as a hedge, in small type along it. */
static void draw_small_title(const StencilPage *page)
{
    const Piece *piece = page->stencil->piece;
    g_autoptr(Path) ring = path_moved(stencil_outline(page->stencil), page->pose);
    g_autofree char *words = prose("%s · %s", piece->name, piece->title);
    if (!name_line(page, ring, true, words))
        name_line(page, ring, true, piece->name);
}

Style stencil_line_style(const Theme *theme, int line)
{
    const Style styles[LINE_COUNT] = {
        style_line(theme->text, 0.6), style_dashed(theme->text, 0.5, 7, 1.6), style_dashed(theme->text, 0.7, 0, 1.5),
        [LINE_GLUE] = style_dashed(theme->faint, 0.25, 2, 2), [LINE_BEVEL] = style_line(theme->accent, 0.15)};
    return styles[line];
}

void stencil_draw_cross(Document *document, Pose pose, const Point arrow[2])
{
    const Colour ink = document->theme->accent;
    draw_target(document->cr, pose.at, 2, style_line(ink, 0.3));
    draw_arrow(document->cr, pose_apply(pose, arrow[0]), pose_apply(pose, arrow[1]), 4, style_line(ink, 0.45));
}

void stencil_draw_pins(Document *document, Pose pose, const Path *pins)
{
    const Colour ink = document->theme->accent;
    for (int i = 0; i < pins->count; i++) {
        if (!pin_is_dot(pins->at[i]))
            continue;
        draw_circle(document->cr, pose_apply(pose, pins->at[i]), 1.3, style_line(ink, 0.3));
        draw_circle(document->cr, pose_apply(pose, pins->at[i]), 0.35, style_fill(ink));
    }
}

void stencil_draw_triangle(Document *document, Point at)
{
    g_autoptr(Path) triangle = triangle_mark(at);
    draw_path(document->cr, triangle, true, style_line(document->theme->accent, 0.3));
    draw_circle(document->cr, at, 0.35, style_fill(document->theme->accent));
}

static void keep_clear(const StencilPage *page, Point own, double size)
{
    const Box box = box_around(pose_apply(page->pose, own), size, size);
    g_array_append_val(page->taken, box);
}

/* Only those marks of a landform that lie on this stencil. */
static void draw_registration(const StencilPage *page)
{
    Document *document = page->document;
    const Piece *piece = page->stencil->piece;
    const Polygon *shape = page->stencil->lowest->shape;
    g_autoptr(Path) pins = path_new();
    for (int i = 0; i < piece->pins->count; i++)
        if (!piece->is_landform || polygon_contains(shape, piece->pins->at[i]))
            path_add(pins, piece->pins->at[i]);
    stencil_draw_pins(document, page->pose, pins);
    for (int i = 0; i < pins->count; i++)
        keep_clear(page, pins->at[i], 7);
    if (!piece->is_landform || polygon_contains(shape, (Point){0, 0})) {
        stencil_draw_cross(document, page->pose, piece->arrow);
        keep_clear(page, (Point){0, 0}, 7);
        for (int i = 0; i <= 7; i++)
            keep_clear(page, point_mix(piece->arrow[0], piece->arrow[1], i / 7.0), 4);
    }
    if (piece->is_landform && polygon_contains(shape, piece->triangle)) {
        stencil_draw_triangle(document, pose_apply(page->pose, piece->triangle));
        keep_clear(page, piece->triangle, 8);
    }
}

static void draw_rings(const StencilPage *page, const Polygon *polygon, int line, const char *word, const char *of_hole)
{
    FOR_EACH (const Path, own, polygon) {
        g_autoptr(Path) ring = path_moved(own, page->pose);
        if (*word)
            name_line(page, ring, true, own_at ? of_hole : word);
        if (box_meets(box_grow(path_bounds(ring), 1), page->window))
            draw_path(page->document->cr, ring, true, stencil_line_style(page->document->theme, line));
    }
}

static void draw_part(const StencilPage *page, const Part *part, PartRole role)
{
    const Piece *piece = page->stencil->piece;
    const int cut = (part->level - page->stencil->lowest->level) % MOST_LAYERS;
    const ShortText word = role == PART_GUIDE
                               ? short_text(piece->is_landform ? "glue %s here" : "glue the %s here", part->name)
                           : part->plies > 1 ? short_text("%s: cut %d", part->name, part->plies)
                                             : short_text("%s", part->name);
    draw_rings(page, part->shape, role == PART_GUIDE ? LINE_GLUE : cut, word.text,
               short_text("%s, round its hole", part->name).text);
    for (int i = 0; i < LENGTH(part->bevels) && role == PART_CUT; i++)
        draw_rings(page, part->bevels->pdata[i], LINE_BEVEL, "bevel", "bevel");
}

static void note_lines(const StencilPage *page, const Polygon *polygon)
{
    FOR_EACH (const Path, own, polygon) {
        g_autoptr(Path) ring = path_moved(own, page->pose);
        g_ptr_array_add(page->lines, index_new(ring, true));
    }
}

void stencil_draw(Document *document, Pose pose, Box window, const void *subject)
{
    const Stencil *stencil = subject;
    const Piece *piece = stencil->piece;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Box));
    g_autoptr(GPtrArray) lines = indexes_new();
    const StencilPage page = {document, stencil, pose, window, taken, lines};
    FOR_EACH (const Part, part, piece->parts) {
        if (stencil_role(stencil, part) == PART_UNSHOWN)
            continue;
        note_lines(&page, part->shape);
        FOR_EACH (const Polygon, bevel, part->bevels)
            note_lines(&page, bevel);
    }
    draw_registration(&page);
    if (!draw_title(&page))
        draw_small_title(&page);
    FOR_EACH (const Path, edge, piece->edges) {
        g_autoptr(Path) side = path_moved(edge, pose);
        if (!piece->is_landform || path_distance(stencil_outline(stencil), path_middle(edge).at, true) < 0.1)
            name_line(&page, side, false, "table edge");
    }
    FOR_EACH (const Part, part, piece->parts)
        if (stencil_role(stencil, part) != PART_UNSHOWN)
            draw_part(&page, part, stencil_role(stencil, part));
}
