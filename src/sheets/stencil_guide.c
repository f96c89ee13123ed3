#include "sheets/stencil.h"

#include "base/words.h"
#include "sheets/diagrams.h"

#define ROW_MM 12.0
#define WASTE 1.6 /* cardboard bought for each unit that ends up in a hill */

static void draw_thumbnail(Document *document, Box box, const Picture *picture)
{
    const Piece *piece = picture->subject;
    const Palette palette = document->theme->painters[PAINTER_CONTOURS];
    const Box bounds = path_bounds(piece->stack.layers[0]);
    const double scale = MIN(1.0 / 28, MIN(box_width(box) / box_width(bounds), box_height(box) / box_height(bounds)));
    for (int i = 0; i < piece->stack.count; i++) {
        g_autoptr(Path) ring = path_copy(piece->stack.layers[i]);
        path_scale(ring, scale, scale);
        path_move(ring, (Pose){point_step(box_centre(box), box_centre(bounds), -scale), 0});
        draw_path(document->cr, ring, true,
                  style_both(colour_mix(palette.fill, palette.shade, i / 2.0), palette.line, 0.15));
    }
}

/* One row for a piece, whose stencils run from `first` up to `end`. */
static void add_row(const Grid *grid, const Stencil *first, const Stencil *end, Units units, int first_page)
{
    const Piece *piece = first->piece;
    g_autoptr(GString) layers = g_string_new(""), pages = g_string_new("");
    for (int i = 0; i < piece->stack.count; i++) {
        const Box bounds = path_bounds(piece->stack.layers[i]);
        words_append(layers, "; ", "%s%s%s", piece_layer_name(piece, i), piece->flat ? "" : "\u00a0",
                     length_size(box_width(bounds), box_height(bounds), units).text);
    }
    for (const Stencil *stencil = first; stencil < end; stencil++) {
        words_append(pages, ", ", "%d", first_page + stencil->page);
        if (stencil->tiling.count > 1)
            g_string_append_printf(pages, "–%d", first_page + stencil->page + stencil->tiling.count - 1);
    }
    g_autofree char *title = piece->number ? g_strdup_printf("%s, no.\u00a0%d on the map", piece->title, piece->number)
                                           : g_strdup(piece->title);
    strip_add_picture(grid_row(grid, (const char *[]){"", piece->name, title, layers->str, pages->str}, ROW_MM),
                      grid_cell(grid, 0, ROW_MM), (Picture){draw_thumbnail, piece, NULL, 0});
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
                "%d shape%s, %.*f\u00a0%s in all. Allow %.*f\u00a0%s for waste, with one sheet of at least %s.", layers,
                plural(layers), 1 + metric, area / unit, metric ? "m²" : "sq\u00a0ft", metric,
                metric ? ceil(10 * WASTE * area / unit) / 10 : ceil(WASTE * area / unit), metric ? "m²" : "sq\u00a0ft",
                length_size(box_width(largest) + 12, box_height(largest) + 12, units).text);
}

static void add_steps(Column *column, const Rules *rules, bool separate)
{
    const Type type = type_body(column->document->theme);
    column_heading(column, "How to make a hill");
    column_text(column, type, "1. Print at 100%.",
                "Measure a check bar at the foot of a sheet before you cut anything.");
    column_text(column, type, "2. Join the sheets.",
                "Where one says “joins”, trim it along the fine dashed line, lay it on its neighbour so that the "
                "halved marks are whole again, and tape it.");
    column_text(column, type, "3. Cut.",
                separate ? "Cut each layer round its solid line and trace it on the cardboard. The dashed line shows "
                           "where the next layer goes."
                         : "Cut round the solid outer line and trace it on the cardboard. Trim the paper to the next "
                           "line in, and trace again; then the next.");
    column_text(column, type, "4. Mark.",
                "Prick the ringed cross and the ringed dot through on to every layer, and copy the letter and the "
                "arrow. The setup sheet measures to that cross, and turns that arrow.");
    column_text(column, type, "5. Stack.",
                "Push a pin through each of the two holes to line the layers up. Leave them unglued, and one piece "
                "makes a hill of any height.");
    Strip *strip = column_strip(column, 3, 0);
    for (int layers = 1; layers <= MOST_LAYERS; layers++)
        strip_add_picture(
            strip, box_at((layers - 1) * column->width / MOST_LAYERS + 3, 0, column->width / MOST_LAYERS - 6, 20),
            (Picture){diagram_stack, rules, NULL, layers});
}

static Column *make_guide(const Sheet *sheet, const Rules *rules, Units units, const GArray *stencils, bool separate,
                          int first_page)
{
    Column *column = column_new(sheet->document, box_width(sheet->body));
    column_heading(column, "What to cut");
    const Grid grid = grid_new(column, type_body(sheet->theme),
                               (Heading[]){{"", 20, ALIGN_LEFT, false},
                                           {"Piece", 13, ALIGN_LEFT, true},
                                           {"", 48, ALIGN_LEFT, false},
                                           {"Layers, bottom first", 84, ALIGN_LEFT, false},
                                           {"Pages", 22, ALIGN_LEFT, false},
                                           {0}});
    const Stencil *end = &g_array_index(stencils, Stencil, stencils->len);
    for (const Stencil *first = &g_array_index(stencils, Stencil, 0), *next = first; first < end; first = next) {
        while (next < end && next->piece == first->piece)
            next++;
        add_row(&grid, first, next, units, first_page);
    }
    add_material(column, stencils, units);
    add_steps(column, rules, separate);
    return column;
}

void stencil_guide(Sheet *sheet, const Rules *rules, Units units, const GArray *stencils, int pages, bool separate)
{
    g_autofree char *subtitle =
        g_strdup_printf("Full size, on the %d sheet%s that follow%s", pages, plural(pages), pages == 1 ? "s" : "");
    sheet_begin(sheet, sheet_size(sheet, false), subtitle);
    /* The list gives page numbers, which depend on how long the list itself is. */
    g_autoptr(Column) trial = make_guide(sheet, rules, units, stencils, separate, sheet->document->page_count + 1);
    g_autoptr(Column) guide = make_guide(sheet, rules, units, stencils, separate,
                                         sheet->document->page_count + 1 + sheet_further_pages(sheet, trial));
    sheet_flow(sheet, guide, 1);
}
