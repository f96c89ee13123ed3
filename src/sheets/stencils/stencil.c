#include "sheets/stencils/stencil.h"

#include "geom/curve.h"

#define SEAM_CLEAR_MM 6.0 /* from a trim line, which keeps words out of the overlap */

typedef struct {
    Document *document;
    const Stencil *stencil;
    Pose pose;
    Box window;
    GArray *taken;    /* boxes that hold words or marks */
    GPtrArray *lines; /* every ring that is drawn, which words keep off */
} StencilPage;

ShortText stencil_name(const Stencil *stencil)
{
    const bool alone = stencil->last - stencil->first + 1 < stencil->piece->stack.count;
    return short_text("%s%s%s", stencil->piece->name, alone ? " " : "",
                      alone ? piece_layer_name(stencil->piece, stencil->first) : "");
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
    FOR_EACH (const Path, line, page->lines)
        for (int i = -2; i <= 2; i++)
            if (path_distance(line, pose_apply(pose, (Point){i * width / 4, 0}), true) < 1.6)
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

static bool lies_in(const Path *ring, Box box)
{
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        if (!ring_contains(ring,
                           (Point){mix(box.x0 - 1, box.x1 + 1, i % 3 / 2.0), mix(box.y0 - 1, box.y1 + 1, row / 2.0)}))
            return false;
    }
    return true;
}

/* The free place inside the ring that is nearest the marked point. */
static bool find_place(const StencilPage *page, const Path *ring, Point size, Box *place)
{
    for (int out = 2; out < 70; out++) {
        for (int i = 0; i < 24; i++) {
            *place = box_around(point_step(page->pose.at, point_heading(G_PI / 2 + i * G_PI / 12), 2.0 * out), size.x,
                                size.y);
            if (is_free(page, *place) && lies_in(ring, *place))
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
    for (int i = stencil->first; i <= stencil->last; i++)
        prose_list(layers, ", ", "%s", piece_layer_name(piece, i));
    g_autofree char *words = prose("%s%s%s", piece->title, layers->len ? "\n" : "", layers->str);
    g_autoptr(Text) name =
        text_new(page->document, (Type){22, FACE_BOLD, theme->accent, ALIGN_LEFT}, 0, NULL, piece->name);
    g_autoptr(Text) about = text_fit(page->document, (Type){9, FACE_REGULAR, theme->text, ALIGN_LEFT}, LEAST_LABEL_PT,
                                     (Point){40, HUGE_VAL}, words, "a stencil's title");
    /* Inside the smallest layer if it can be; on a very small one, the letter alone. */
    for (int layer = MIN(stencil->last + 1, piece->stack.count - 1); layer >= stencil->first; layer--) {
        const GPtrArray *bevels = piece->bevels[layer];
        g_autoptr(Path) ring = path_moved(bevels->len ? bevels->pdata[0] : piece->stack.layers[layer], page->pose);
        for (int alone = 0; alone <= 1; alone++) {
            Box box;
            if (!find_place(page, ring,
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
    g_autoptr(Path) ring = path_moved(piece->stack.layers[page->stencil->first], page->pose);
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

void stencil_draw_marks(Document *document, Pose pose, const Point arrow[2], const Point pins[2])
{
    cairo_t *cr = document->cr;
    const Colour ink = document->theme->accent;
    draw_target(cr, pose.at, 2, style_line(ink, 0.3));
    draw_arrow(cr, pose_apply(pose, arrow[0]), pose_apply(pose, arrow[1]), 4, style_line(ink, 0.45));
    for (int i = 0; i < 2; i++) {
        if (!pin_is_dot(pins[i]))
            continue;
        draw_circle(cr, pose_apply(pose, pins[i]), 1.3, style_line(ink, 0.3));
        draw_circle(cr, pose_apply(pose, pins[i]), 0.35, style_fill(ink));
    }
}

static void draw_registration(const StencilPage *page)
{
    const Piece *piece = page->stencil->piece;
    stencil_draw_marks(page->document, page->pose, piece->arrow, piece->pins);
    for (int i = -2; i <= 8; i++) {
        const Point at = i < 0 ? piece->pins[i + 2]
                         : i   ? point_mix(piece->arrow[0], piece->arrow[1], (i - 1) / 7.0)
                               : (Point){0, 0};
        const Box box = box_around(pose_apply(page->pose, at), i > 0 ? 4 : 7, i > 0 ? 4 : 7);
        g_array_append_val(page->taken, box);
    }
}

static void draw_layer(const StencilPage *page, int layer)
{
    const Stencil *stencil = page->stencil;
    const Piece *piece = stencil->piece;
    const Theme *theme = page->document->theme;
    const bool guide = layer > stencil->last;
    g_autoptr(Path) ring = path_moved(piece->stack.layers[layer], page->pose);
    g_autofree char *word = guide ? prose("glue the %s here", piece_layer_name(piece, layer))
                            : piece->plies[layer] > 1
                                ? prose("%s: cut %d", piece_layer_name(piece, layer), piece->plies[layer])
                                : g_strdup(piece_layer_name(piece, layer));
    if (*word)
        name_line(page, ring, true, word);
    for (int i = 0; i < LENGTH(piece->bevels[layer]) && !guide; i++) {
        g_autoptr(Path) bevel = path_moved(piece->bevels[layer]->pdata[i], page->pose);
        draw_path(page->document->cr, bevel, true, stencil_line_style(theme, LINE_BEVEL));
        name_line(page, bevel, true, "bevel");
    }
    draw_path(page->document->cr, ring, true, stencil_line_style(theme, guide ? LINE_GLUE : layer - stencil->first));
}

void stencil_draw(Document *document, Pose pose, Box window, const void *subject)
{
    const Stencil *stencil = subject;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Box));
    g_autoptr(GPtrArray) lines = paths_new();
    const StencilPage page = {document, stencil, pose, window, taken, lines};
    const int top = MIN(stencil->last + 1, stencil->piece->stack.count - 1);
    for (int i = stencil->first; i <= top; i++) {
        g_ptr_array_add(lines, path_moved(stencil->piece->stack.layers[i], pose));
        FOR_EACH (const Path, bevel, stencil->piece->bevels[i])
            g_ptr_array_add(lines, path_moved(bevel, pose));
    }
    draw_registration(&page);
    if (!draw_title(&page))
        draw_small_title(&page);
    FOR_EACH (const Path, edge, stencil->piece->edges) {
        g_autoptr(Path) side = path_moved(edge, pose);
        name_line(&page, side, false, "table edge");
    }
    for (int i = stencil->first; i <= top; i++)
        draw_layer(&page, i);
}
