#include "sheets/stencils/guide.h"

#include "base/words.h"
#include "sheets/diagrams.h"
#include "sheets/tiles.h"

#define ROW_MM 11.0
#define KEY_ROW_MM 9.0
#define WASTE 1.6 /* cardboard bought for each unit that ends up in a hill */

static void draw_thumbnail(Document *document, Box box, const Picture *picture)
{
    const Piece *piece = picture->subject;
    const Palette palette = document->theme->painters[PAINTER_CONTOURS];
    const Box bounds = path_bounds(piece->stack.layers[0]);
    const double scale =
        MIN(1.0 / 28, MIN(box_width(box) / box_width(bounds), (box_height(box) - 1) / box_height(bounds)));
    for (int i = 0; i < piece->stack.count; i++) {
        g_autoptr(Path) ring = path_copy(piece->stack.layers[i]);
        path_scale(ring, scale, scale);
        path_move(ring, (Pose){point_step(box_centre(box), box_centre(bounds), -scale), 0});
        draw_path(
            document->cr, ring, true,
            style_both(piece->flat ? WHITE : colour_mix(palette.fill, palette.shade, i / 2.0), palette.line, 0.15));
    }
}

static bool share_a_row(const Piece *a, const Piece *b)
{
    return a == b || (a->flat && b->flat && a->number == b->number);
}

/* "2, 5–8". */
static char *list_pages(const Stencil *first, const Stencil *end, int first_page)
{
    int count = 0;
    for (const Stencil *stencil = first; stencil < end; stencil++)
        count = MAX(count, stencil->page + MAX(1, stencil->tiling.count));
    g_autofree bool *used = g_new0(bool, (gsize)count + 1);
    for (const Stencil *stencil = first; stencil < end; stencil++)
        for (int i = 0; i < MAX(1, stencil->tiling.count); i++)
            used[stencil->page + i] = true;
    GString *pages = g_string_new("");
    for (int i = 0; i < count; i++) {
        if (used[i] && (i == 0 || !used[i - 1]))
            prose_list(pages, ", ", "%d", first_page + i);
        else if (used[i] && !used[i + 1])
            prose_append(pages, "–%d", first_page + i);
    }
    return g_string_free(pages, FALSE);
}

/* One row for a piece or for all the lengths of a watercourse, whose stencils run from `first` up to `end`. */
static void add_row(Grid *grid, const Stencil *first, const Stencil *end, Units units, int first_page)
{
    const Piece *piece = first->piece, *last = end[-1].piece;
    g_autoptr(GString) layers = g_string_new("");
    for (int i = 0; i < piece->stack.count; i++) {
        const Box bounds = path_bounds(piece->stack.layers[i]);
        prose_list(layers, "; ", "%s%s%s", piece_layer_name(piece, i), piece->flat ? "" : "\u00a0",
                   length_size(box_width(bounds), box_height(bounds), units).text);
    }
    if (last != piece)
        g_string_printf(layers, "%d lengths; each arrow points to the next", (int)(end - first));
    g_autofree char *pages = list_pages(first, end, first_page);
    g_autofree char *name = last != piece ? prose("%s–%s", piece->name, last->name) : g_strdup(piece->name);
    g_autofree char *title =
        piece->number ? prose("%s, no.\u00a0%d on the map", piece->title, piece->number) : g_strdup(piece->title);
    grid_row(grid, (const char *[]){"", name, title, layers->str, pages}, ROW_MM);
    grid_picture(grid, 0, ROW_MM, 0, (Picture){draw_thumbnail, piece, NULL, 0});
}

static void add_material(Column *column, const GArray *stencils, Units units)
{
    double area = 0;
    int layers = 0;
    Box largest = {0};
    FOR_EACH_IN (const Stencil, stencil, stencils) {
        for (int i = stencil->first; i <= stencil->last; i++, layers++) {
            const Box bounds = path_bounds(stencil->piece->stack.layers[i]);
            area += ring_area(stencil->piece->stack.layers[i]);
            largest =
                box_width(bounds) * box_height(bounds) > box_width(largest) * box_height(largest) ? bounds : largest;
        }
    }
    const bool metric = units == UNITS_CM;
    const double unit = metric ? 1e6 : MM_PER_FOOT * MM_PER_FOOT;
    column_text(column, type_body(column->document->theme), "Cardboard.",
                "%d shape%s, %.*f\u00a0%s in all. With waste, allow %.*f\u00a0%s. The largest needs a sheet of %s.",
                layers, plural(layers), 1 + metric, area / unit, metric ? "m²" : "sq\u00a0ft", metric,
                metric ? ceil(10 * WASTE * area / unit) / 10 : ceil(WASTE * area / unit), metric ? "m²" : "sq\u00a0ft",
                length_size(box_width(largest) + 12, box_height(largest) + 12, units).text);
}

/* The first of these are the three cuts. */
enum { KEY_GLUE = MOST_LAYERS, KEY_SEAM, KEY_MARKS, KEY_COUNT };

static void draw_key(Document *document, Box box, const Picture *picture)
{
    const Theme *theme = document->theme;
    const Point centre = box_centre(box), from = {box.x0, centre.y}, to = {box.x1, centre.y};
    if (picture->index == KEY_MARKS) {
        stencil_draw_marks(document, (Pose){point_add(centre, (Point){0.7, 0}), 0}, box_width(box) / 2 - 0.7);
    } else if (picture->index == KEY_SEAM) {
        draw_line(document->cr, from, to, style_dashed(theme->faint, 0.15, 1.2, 1.2));
        tile_draw_mark(document, centre);
    } else {
        draw_line(document->cr, from, to,
                  picture->index == KEY_GLUE ? stencil_guide_style(theme) : stencil_cut_style(theme, picture->index));
    }
}

/* Only the lines and marks that these stencils use. */
static void add_key(Column *column, const bool used[KEY_COUNT])
{
    static const char *const MEANINGS[KEY_COUNT] = {
        "first cut", "second cut", "third cut", "glue guide: do not cut", "trim and match", "dot, cross and arrow"};
    const double sample = 24;
    const int across = MAX(1, (int)(column->width / 58));
    Strip *strip = NULL;
    for (int key = 0, count = 0; key < KEY_COUNT; key++) {
        if (!used[key])
            continue;
        if (count % across == 0)
            strip = column_strip(column, count ? 0 : 1.5, KEY_ROW_MM);
        const double x = count++ % across * column->width / across;
        Text *text = text_new(column->document, type_small(column->document->theme), 0, NULL, MEANINGS[key]);
        strip_add_picture(strip, box_at(x + 0.5, 0, sample, KEY_ROW_MM), (Picture){draw_key, NULL, NULL, key});
        strip_add_text(strip, text, (Point){x + sample + 3, (KEY_ROW_MM - text_height(text)) / 2});
    }
}

static void add_step(Column *column, int *number, const char *verb, const char *words)
{
    g_autofree char *lead = prose("%d. %s.", ++*number, verb);
    column_text(column, type_body(column->document->theme), lead, "%s", words);
}

static void add_steps(Column *column, const Sheet *sheet, const Rules *rules, const GArray *stencils, bool separate)
{
    bool used[KEY_COUNT] = {[KEY_MARKS] = true}, stacked = false, layered = false;
    FOR_EACH_IN (const Stencil, stencil, stencils) {
        for (int cut = 0; cut <= stencil->last - stencil->first; cut++)
            used[cut] = true;
        used[KEY_SEAM] = used[KEY_SEAM] || stencil->tiling.count > 1;
        stacked = stacked || !stencil->piece->flat;
        layered = layered || stencil->piece->stack.count > 1;
    }
    used[KEY_GLUE] = separate && layered;
    int number = 0;
    column_heading(column, "How to make them");
    add_step(column, &number, "Print at 100%", "Measure a check bar at the foot of a sheet before you cut anything.");
    if (used[KEY_SEAM])
        add_step(column, &number, "Join the sheets",
                 "Where two say “joins”, trim one along the fine dashed line. Lay it on the other so that the "
                 "halved diamonds are whole again, and tape it.");
    add_step(column, &number, "Trace and mark",
             "Cut the paper round the solid line and trace it on the cardboard. Prick the ringed cross and the ringed "
             "dot through, and copy the piece’s name and arrow. The setup sheet measures to that cross, and turns "
             "that arrow.");
    add_step(column, &number, "Cut",
             layered && !separate ? "Trim the paper to the next line in, and trace and mark again, until every layer "
                                    "is drawn. Then cut the cardboard."
                                  : "Cut the cardboard on the traced line.");
    if (layered)
        add_step(column, &number, "Stack",
                 "Push a pin through each of the two holes to line the layers up. Glue them, or leave them loose to "
                 "make lower hills from the same piece.");
    add_key(column, used);
    if (!stacked)
        return;
    Strip *strip = column_strip(column, 4, 0);
    for (int layers = 1; layers <= MOST_LAYERS; layers++)
        strip_add_picture(
            strip, box_at((layers - 1) * column->width / MOST_LAYERS + 3, 0, column->width / MOST_LAYERS - 6, 20),
            (Picture){diagram_stack, rules, &sheet->units, layers});
}

static Column *make_guide(const Sheet *sheet, const Rules *rules, Units units, const GArray *stencils, bool separate,
                          int first_page)
{
    Column *column = column_new(sheet->document, box_width(sheet->body));
    column_heading(column, "What to cut");
    Grid *grid = grid_new(column, type_body(sheet->theme),
                          (Heading[]){{"", 20, ALIGN_LEFT, false},
                                      {"Piece", 15, ALIGN_LEFT, true},
                                      {"", 50, ALIGN_LEFT, false},
                                      {"Layers, bottom first", 88, ALIGN_LEFT, false},
                                      {"Pages", 18, ALIGN_LEFT, false},
                                      {0}});
    const Stencil *end = &g_array_index(stencils, Stencil, stencils->len);
    for (const Stencil *first = &g_array_index(stencils, Stencil, 0), *next = first; first < end; first = next) {
        while (next < end && share_a_row(next->piece, first->piece))
            next++;
        add_row(grid, first, next, units, first_page);
    }
    grid_finish(grid);
    add_material(column, stencils, units);
    add_steps(column, sheet, rules, stencils, separate);
    return column;
}

void stencil_guide(Sheet *sheet, const Rules *rules, Units units, const GArray *stencils, int pages, bool separate)
{
    g_autofree char *subtitle =
        prose("Full size, on the %d sheet%s that follow%s", pages, plural(pages), pages == 1 ? "s" : "");
    sheet_begin(sheet, sheet_size(sheet, false), subtitle);
    /* The list gives page numbers, which depend on how long the list itself is. */
    g_autoptr(Column) trial = make_guide(sheet, rules, units, stencils, separate, sheet->document->page_count + 1);
    g_autoptr(Column) guide = make_guide(sheet, rules, units, stencils, separate,
                                         sheet->document->page_count + 1 + sheet_further_pages(sheet, trial));
    sheet_flow(sheet, guide, 1);
}
