/* The first page of the stencils: what to cut, the material needed and how to stack. */
#include "base/words.h"
#include "geom/curve.h"
#include "sheets/phrases.h"
#include "sheets/stencils/stencil.h"

#define ROW_MM 11.0
#define WASTE 1.6 /* cardboard bought for each unit that ends up in a hill */

static void draw_thumbnail(Document *document, Box box, const Picture *picture)
{
    const Piece *piece = picture->subject;
    const Palette palette = document->theme->painters[PAINTER_CONTOURS];
    /* A landform is shown as it lies on the map. */
    const Pose turn = {{0, 0}, piece->is_landform ? -piece->pose.angle : 0};
    Box bounds = BOX_EMPTY;
    FOR_EACH (const Part, part, piece->parts) {
        g_autoptr(Path) outline = path_moved(polygon_outline(part->shape), turn);
        bounds = box_union(bounds, path_bounds(outline));
    }
    const double scale =
        MIN(1.0 / 28, MIN(box_width(box) / box_width(bounds), (box_height(box) - 1) / box_height(bounds)));
    FOR_EACH (const Part, part, piece->parts) {
        FOR_EACH (const Path, own, part->shape) {
            g_autoptr(Path) ring = curve_simplify(own, UNSEEN_MM / scale);
            path_scale(ring, scale, scale);
            path_move(ring, (Pose){point_step(box_centre(box), box_centre(bounds), -scale), turn.angle});
            draw_trace(document->cr, ring, true);
        }
        const Colour tint = colour_mix(palette.fill, palette.shade, part->level / MAX(2.0, piece_levels(piece) - 1));
        draw_current(document->cr, style_both(piece->flat ? WHITE : tint, palette.line, 0.15));
    }
}

static bool share_a_row(const Piece *a, const Piece *b)
{
    return a == b || (a->flat && b->flat && a->number && a->number == b->number);
}

/* Pages count from the plan's first, which is `first_page`. */
static char *list_pages(const Guide *guide, const Stencil *first, const Stencil *end, int first_page)
{
    g_autoptr(GArray) levels = plan_levels(guide->planned);
    g_autofree bool *used = g_new0(bool, levels->len + (guint)guide->pages);
    const Piece *piece = first->piece;
    for (int i = 0; i < LENGTH(levels) && first->planned; i++)
        used[i] = g_array_index(levels, int, i) >= piece->base &&
                  g_array_index(levels, int, i) < piece->base + piece_levels(piece);
    for (const Stencil *stencil = first; stencil < end && !stencil->planned; stencil++)
        for (int i = 0; i < MAX(1, stencil->tiling.count); i++)
            used[LENGTH(levels) + stencil->page + i] = true;
    return phrase_runs(used, LENGTH(levels) + guide->pages, first_page, 2);
}

static void describe_landform(GString *words, const Piece *piece, const Material *material)
{
    const int levels = piece_levels(piece), parts = LENGTH(piece->parts);
    prose_append(words, "%d layer%s in %d part%s, shown below", levels, plural(levels), parts, plural(parts));
    for (int i = 0; i < levels && material_counts_plies(material); i++)
        prose_append(words, "%s%d", i ? ", " : "\nplies, bottom first: ", material_level_plies(material, i));
}

static void describe_layers(GString *words, const Piece *piece, const Material *material, Units units)
{
    FOR_EACH (const Part, part, piece->parts) {
        const Box bounds = part_extent(piece, part);
        prose_list(words, "; ", "%s%s%s", part->name, piece->flat ? "" : "\u00a0",
                   piece->size.x > 0 ? length_size_fine(piece->size.x, piece->size.y, units).text
                                     : length_size(box_width(bounds), box_height(bounds), units).text);
    }
    FOR_EACH (const Part, part, piece->parts)
        if (!piece->flat && material_counts_plies(material))
            prose_append(words, "%s%s %s", part_at ? "; " : "\n", part->name, plies_text(part->plies).text);
}

/* One row for a piece or for all the lengths of a line, whose stencils run from `first` up to `end`. */
static void add_row(Grid *grid, const Guide *guide, const Stencil *first, const Stencil *end, Units units,
                    int first_page)
{
    const Piece *piece = first->piece, *last = end[-1].piece;
    const Material *material = &guide->order->material;
    g_autoptr(GString) layers = g_string_new("");
    if (last != piece)
        prose_append(layers, "%d lengths; each arrow points to the next", (int)(end - first));
    else if (piece->is_landform && piece->parts->len > 1)
        describe_landform(layers, piece, material);
    else
        describe_layers(layers, piece, material, units);
    g_autofree char *pages = list_pages(guide, first, end, first_page);
    g_autofree char *name = last != piece ? prose("%s–%s", piece->name, last->name) : g_strdup(piece->name);
    g_autofree char *title =
        piece->number ? prose("%s, no.\u00a0%d on the map", piece->title, piece->number) : g_strdup(piece->title);
    const ShortText height = piece->flat ? (ShortText){"flat"}
                                         : material_length(material, material_height_mm(material, piece_levels(piece)));
    grid_row(grid, (const char *[]){"", name, title, layers->str, material->thickness_mm > 0 ? height.text : "", pages},
             ROW_MM);
    grid_picture(grid, 0, ROW_MM, 0, (Picture){draw_thumbnail, piece, NULL, 0});
}

static void add_material(Column *column, const StencilOrder *order, Units units)
{
    const Material *material = &order->material;
    double area = 0;
    int shapes = 0;
    Box largest = {0};
    FOR_EACH (const Piece, piece, order->pieces) {
        FOR_EACH (const Part, part, piece->parts) {
            const Box bounds = part_extent(piece, part);
            area += part->plies * polygon_area(part->shape);
            shapes += part->plies;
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

static void add_view(Column *column, const Guide *guide)
{
    bool landforms = false;
    FOR_EACH (const Piece, piece, guide->order->pieces)
        landforms = landforms || piece->is_landform;
    if (landforms)
        strip_add_map(column_strip(column, 0, 0),
                      box_at(0, 0, column->width, oblique_height(guide->table, column->width)),
                      (Picture){oblique_draw, guide->table, NULL, 0});
}

static Column *make_guide(const Sheet *sheet, const Guide *guide, const Heights *heights, int first_page)
{
    const StencilOrder *order = guide->order;
    const GArray *stencils = guide->stencils;
    const bool measured = order->material.thickness_mm > 0;
    Column *column = sheet_column(sheet, 1, NULL);
    add_view(column, guide);
    column_heading(column, "What to cut");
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
        add_row(grid, guide, first, next, sheet->units, first_page);
        stacked = stacked || !(first->piece->flat || first->piece->is_landform);
    }
    grid_drop_empty_cells(grid);
    grid_finish(grid);
    add_material(column, order, sheet->units);
    FOR_EACH (const Piece, piece, order->pieces)
        if (piece->is_landform && piece->parts->len > 1)
            plan_add_parts(column, piece);
    steps_add(column, order, stencils);
    if (stacked)
        heights_add(column, heights);
    return column;
}

static char *describe_pages(const Guide *guide)
{
    g_autoptr(GArray) levels = plan_levels(guide->planned);
    const int plans = LENGTH(levels), pages = guide->pages;
    if (plans == 0)
        return prose("Full size, on the %d sheet%s that follow%s", pages, plural(pages), pages == 1 ? "s" : "");
    if (pages == 0)
        return prose("To copy by squares, from the %d plan%s that follow%s", plans, plural(plans),
                     plans == 1 ? "s" : "");
    return prose("%d plan%s to copy by squares, and then %d sheet%s at full size", plans, plural(plans), pages,
                 plural(pages));
}

void stencil_guide(Sheet *sheet, const Guide *guide)
{
    const Heights heights = {guide->rules, &guide->order->material, sheet->units};
    g_autofree char *subtitle = describe_pages(guide);
    sheet_begin(sheet, guide_size(sheet), subtitle);
    /* The list gives page numbers, which depend on how long the list itself is. */
    const int next_page = sheet->document->page_count + 1;
    g_autoptr(Column) column = make_guide(sheet, guide, &heights, next_page);
    const int further = sheet_further_pages(sheet, column);
    g_autoptr(Column) renumbered = further ? make_guide(sheet, guide, &heights, next_page + further) : NULL;
    sheet_flow(sheet, further ? renumbered : column);
}
