/* Sharing stencils out over sheets: large ones are tiled, and small ones packed together. */
#include "page/nest.h"
#include "sheets/stencils/stencil.h"
#include "sheets/tiles.h"

#define GAP_MM 4.0
#define INSET_MM 0.5 /* half a cutting line */

static void stencil_clear(void *stencil)
{
    tiling_clear(&((Stencil *)stencil)->tiling);
}

static const Path *outline_of(const Stencil *stencil)
{
    return stencil->piece->stack.layers[stencil->first];
}

static GArray *list_stencils(const GPtrArray *pieces, bool separate)
{
    GArray *stencils = g_array_new(FALSE, FALSE, sizeof(Stencil));
    g_array_set_clear_func(stencils, stencil_clear);
    FOR_EACH (const Piece, piece, pieces) {
        for (int i = 0; i < (separate ? piece->stack.count : 1); i++) {
            const Stencil stencil = {.piece = piece, .first = i, .last = separate ? i : piece->stack.count - 1};
            g_array_append_val(stencils, stencil);
        }
    }
    return stencils;
}

/* Gives each stencil its pages and its place on them. Returns the number of pages; the first `shared` are no tiles. */
static int plan_pages(GArray *stencils, Point window, int *shared)
{
    const Point inner = {window.x - 2 * INSET_MM, window.y - 2 * INSET_MM};
    g_autoptr(GPtrArray) small = g_ptr_array_new(), rings = g_ptr_array_new();
    FOR_EACH_IN (Stencil, stencil, stencils) {
        if (nest_fits(outline_of(stencil), inner, GAP_MM)) {
            g_ptr_array_add(small, stencil);
            g_ptr_array_add(rings, (void *)outline_of(stencil));
        } else {
            stencil->tiling = tiling_plan(outline_of(stencil), window, true);
        }
    }
    g_autoptr(GArray) places = nest(rings, inner, GAP_MM);
    for (int i = 0; i < LENGTH(small); i++) {
        Stencil *stencil = small->pdata[i];
        const SheetPlace *place = &g_array_index(places, SheetPlace, i);
        stencil->page = place->sheet;
        stencil->tiling.pose = (Pose){point_add(place->pose.at, (Point){INSET_MM, INSET_MM}), place->pose.angle};
    }
    int pages = *shared = nest_sheet_count(places);
    FOR_EACH_IN (Stencil, stencil, stencils) {
        stencil->page = stencil->tiling.count ? pages : stencil->page;
        pages += stencil->tiling.count;
    }
    return pages;
}

static void print_shared(Sheet *sheet, const GArray *stencils, int page)
{
    const Box room = true_begin(sheet), window = true_window(room);
    draw_within(sheet->document->cr, room); /* a cross may stand on the very rim of its piece */
    FOR_EACH_IN (const Stencil, stencil, stencils) {
        if (stencil->page != page)
            continue;
        const Pose pose = stencil->tiling.pose;
        document_bookmark(sheet->document, stencil_name(stencil).text, false);
        stencil_draw(sheet->document, (Pose){point_add(pose.at, (Point){window.x0, window.y0}), pose.angle}, room,
                     stencil);
    }
    cairo_restore(sheet->document->cr);
    true_draw_whole_margins(sheet, room);
}

void print_stencils(Document *document, const Rules *rules, const Table *table, const StencilOrder *order)
{
    const ShortText kind =
        order->table_number ? short_text("Table %d · Stencils", order->table_number) : short_text("Stencils");
    Sheet sheet = true_sheet_new(document, kind.text, table, "The standard hills"), guide = sheet;
    const Box window = true_window(true_room(&sheet));
    g_autoptr(GArray) stencils = list_stencils(order->pieces, order->separate);
    int shared;
    const int pages = plan_pages(stencils, (Point){box_width(window), box_height(window)}, &shared);
    if (!document_has_room(document, pages + 1))
        return;
    guide.zoom = NO_ZOOM;
    stencil_guide(&guide, rules, order, stencils, pages);
    sheet.bookmarked = true;
    for (int page = 0; page < shared; page++)
        print_shared(&sheet, stencils, page);
    FOR_EACH_IN (const Stencil, stencil, stencils) {
        const ShortText name = stencil_name(stencil);
        if (stencil->tiling.count)
            print_tiles(&sheet, &(TiledSubject){&stencil->tiling, name.text, name.text, outline_of(stencil), NULL,
                                                true_room(&sheet), stencil_draw, stencil});
    }
}
