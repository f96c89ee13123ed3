/* The first page of the stencils: what to cut, the material needed and how to stack. */
#include "base/words.h"
#include "sheets/phrases.h"
#include "sheets/stencils/stencil.h"

#define ROW_MM 11.0
#define WIDEST_HOME_PAPER_MM 330.5 /* Super A3 */
#define WASTE 1.6                  /* cardboard bought for each unit that ends up in a hill */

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
    return a == b || (a->flat && b->flat && a->number && a->number == b->number);
}

static char *list_pages(const Stencil *first, const Stencil *end, int first_page)
{
    bool used[LIMIT_PAGES] = {0};
    for (const Stencil *stencil = first; stencil < end; stencil++)
        for (int i = 0; i < MAX(1, stencil->tiling.count); i++)
            used[stencil->page + i] = true;
    return phrase_runs(used, LIMIT_PAGES, first_page);
}

/* One row for a piece or for all the lengths of a line, whose stencils run from `first` up to `end`. */
static void add_row(Grid *grid, const Stencil *first, const Stencil *end, const Heights *heights, int first_page)
{
    const Piece *piece = first->piece, *last = end[-1].piece;
    const Material *material = heights->material;
    g_autoptr(GString) layers = g_string_new("");
    for (int i = 0; i < piece->stack.count; i++) {
        const Box bounds = path_bounds(piece->stack.layers[i]);
        prose_list(layers, "; ", "%s%s%s", piece_layer_name(piece, i), piece->flat ? "" : "\u00a0",
                   piece->size.x > 0 ? length_size_fine(piece->size.x, piece->size.y, heights->units).text
                                     : length_size(box_width(bounds), box_height(bounds), heights->units).text);
    }
    for (int i = 0; i < piece->stack.count && !piece->flat && material_counts_plies(material); i++)
        prose_append(layers, "%s%s %s", i ? "; " : "\n", piece_layer_name(piece, i), plies_text(piece->plies[i]).text);
    if (last != piece)
        g_string_printf(layers, "%d lengths; each arrow points to the next", (int)(end - first));
    g_autofree char *pages = list_pages(first, end, first_page);
    g_autofree char *name = last != piece ? prose("%s–%s", piece->name, last->name) : g_strdup(piece->name);
    g_autofree char *title =
        piece->number ? prose("%s, no.\u00a0%d on the map", piece->title, piece->number) : g_strdup(piece->title);
    const ShortText height =
        piece->flat ? (ShortText){"flat"} : material_length(material, material_height_mm(material, piece->stack.count));
    grid_row(grid, (const char *[]){"", name, title, layers->str, material->thickness_mm > 0 ? height.text : "", pages},
             ROW_MM);
    grid_picture(grid, 0, ROW_MM, 0, (Picture){draw_thumbnail, piece, NULL, 0});
}

static void add_material(Column *column, const GArray *stencils, const Material *material, Units units)
{
    double area = 0;
    int shapes = 0;
    Box largest = {0};
    FOR_EACH_IN (const Stencil, stencil, stencils) {
        for (int i = stencil->first; i <= stencil->last; i++) {
            const Box bounds = path_bounds(stencil->piece->stack.layers[i]);
            area += stencil->piece->plies[i] * ring_area(stencil->piece->stack.layers[i]);
            shapes += stencil->piece->plies[i];
            largest =
                box_width(bounds) * box_height(bounds) > box_width(largest) * box_height(largest) ? bounds : largest;
        }
    }
    const bool metric = units == UNITS_CM;
    const double unit = metric ? 1e6 : MM_PER_FOOT * MM_PER_FOOT;
    const ShortText lead =
        material->thickness_mm > 0
            ? short_text("Material, %s thick.", material_length(material, material->thickness_mm).text)
            : (ShortText){"Cardboard."};
    column_text(column, column->body, lead.text,
                "%d shape%s, %.*f\u00a0%s in all. With waste, allow %.*f\u00a0%s. The largest needs a sheet of %s.",
                shapes, plural(shapes), 1 + metric, area / unit, metric ? "m²" : "sq\u00a0ft", metric,
                metric ? ceil(10 * WASTE * area / unit) / 10 : ceil(WASTE * area / unit), metric ? "m²" : "sq\u00a0ft",
                length_size(box_width(largest) + 12, box_height(largest) + 12, units).text);
}

static Column *make_guide(const Sheet *sheet, const Heights *heights, const StencilOrder *order, const GArray *stencils,
                          int first_page)
{
    const bool measured = order->material.thickness_mm > 0;
    Column *column = sheet_column(sheet, 1, "What to cut");
    Grid *grid = grid_new(column, column->body,
                          (Heading[]){{"", 20, ALIGN_LEFT, false},
                                      {"Piece", 15, ALIGN_LEFT, true},
                                      {"", measured ? 36 : 50, ALIGN_LEFT, false},
                                      {"Layers, bottom first", 88, ALIGN_LEFT, false},
                                      {"Height", 20, ALIGN_LEFT, false},
                                      {"Pages", 18, ALIGN_LEFT, false},
                                      {0}});
    const Stencil *end = &g_array_index(stencils, Stencil, stencils->len);
    bool stacked = false;
    for (const Stencil *first = &g_array_index(stencils, Stencil, 0), *next = first; first < end; first = next) {
        while (next < end && share_a_row(next->piece, first->piece))
            next++;
        add_row(grid, first, next, heights, first_page);
        stacked = stacked || !first->piece->flat;
    }
    grid_drop_empty_cells(grid);
    grid_finish(grid);
    add_material(column, stencils, &order->material, sheet->units);
    steps_add(column, order, stencils);
    if (stacked)
        heights_add(column, heights);
    return column;
}

/* The guide is only read, so it takes none of a plotter's costly paper. */
static Point guide_size(const Sheet *sheet)
{
    const Point size = sheet_size(sheet, false);
    if (size.x <= WIDEST_HOME_PAPER_MM)
        return size;
    const Paper paper = paper_read(sheet->document->report, NULL, length_system(size.x) == UNITS_INCH);
    return (Point){paper.width_mm, paper.height_mm};
}

void stencil_guide(Sheet *sheet, const Rules *rules, const StencilOrder *order, const GArray *stencils, int pages)
{
    const Heights heights = {rules, &order->material, sheet->units};
    g_autofree char *subtitle =
        prose("Full size, on the %d sheet%s that follow%s", pages, plural(pages), pages == 1 ? "s" : "");
    sheet_begin(sheet, guide_size(sheet), subtitle);
    /* The list gives page numbers, which depend on how long the list itself is. */
    const int next_page = sheet->document->page_count + 1;
    g_autoptr(Column) guide = make_guide(sheet, &heights, order, stencils, next_page);
    const int further = sheet_further_pages(sheet, guide);
    g_autoptr(Column) renumbered = further ? make_guide(sheet, &heights, order, stencils, next_page + further) : NULL;
    sheet_flow(sheet, further ? renumbered : guide);
}
