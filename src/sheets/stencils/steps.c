/* The guide's instructions, which tell only what these stencils and this material need. */
#include "sheets/stencils/stencil.h"
#include "sheets/tiles.h"

#define KEY_ROW_MM 9.0
#define PIN_GRIP_MM 8.0

/* The key shows these after the stencils' lines. */
enum { KEY_SEAM = LINE_COUNT, KEY_MARKS, KEY_COUNT };

static void draw_key(Document *document, Box box, const Picture *picture)
{
    const Point centre = box_centre(box), from = {box.x0, centre.y}, to = {box.x1, centre.y};
    if (picture->index == KEY_MARKS) {
        const double reach = box_width(box) / 2 - 0.7;
        stencil_draw_marks(document, (Pose){point_add(centre, (Point){0.7, 0}), 0}, (Point[]){{3, 0}, {reach, 0}},
                           (Point[]){{0, 0}, {-reach, 0}});
    } else if (picture->index == KEY_SEAM) {
        tile_draw_seam(document, from, to, 1);
    } else {
        draw_line(document->cr, from, to, stencil_line_style(document->theme, picture->index));
    }
}

/* Only the lines and marks that these stencils use. */
static void add_key(Column *column, const bool used[KEY_COUNT])
{
    static const char *const MEANINGS[KEY_COUNT] = {
        "first cut",        "second cut",     "third cut",           "glue guide: do not cut",
        "top of the bevel", "trim and match", "dot, cross and arrow"};
    const double sample = 24;
    const int across = MAX(1, (int)(column->width / 58));
    Strip *strip = NULL;
    for (int key = 0, count = 0; key < KEY_COUNT; key++) {
        if (!used[key])
            continue;
        if (count % across == 0)
            strip = column_strip(column, count ? 0 : 1.5, KEY_ROW_MM);
        const double x = count++ % across * column->width / across;
        Text *text = text_new(column->document, column->small, 0, NULL, MEANINGS[key]);
        strip_add_picture(strip, box_at(x + 0.5, 0, sample, KEY_ROW_MM), (Picture){draw_key, NULL, NULL, key});
        strip_add_text(strip, text, (Point){x + sample + 3, (KEY_ROW_MM - text_height(text)) / 2});
    }
}

static void add_step(Column *column, int *number, const char *verb, const char *words)
{
    g_autofree char *lead = prose("%d. %s.", ++*number, verb);
    column_text(column, column->body, lead, "%s", words);
}

/* Long enough to go through a hill and be held, to the next 5 mm or ¼ in. */
static ShortText pin_length(const Material *material, int layers)
{
    const double step = length_system(material->thickness_mm) == UNITS_INCH ? MM_PER_INCH / 4 : 5;
    return material_length(material, step * ceil((material_height_mm(material, layers) + PIN_GRIP_MM) / step));
}

static void add_stacking(Column *column, int *number, const Material *material, int layers)
{
    g_autoptr(GString) words = g_string_new("Push a pin through each of the two holes to line the layers up");
    if (material->thickness_mm > 0)
        prose_append(words, ": the tallest piece needs pins, sticks or skewers %s long",
                     pin_length(material, layers).text);
    g_string_append(words, ". Glue them, or leave them loose to make lower hills from the same piece.");
    add_step(column, number, "Stack", words->str);
}

void steps_add(Column *column, const StencilOrder *order, const GArray *stencils)
{
    bool used[KEY_COUNT] = {[KEY_MARKS] = true}, plied = false;
    int layers = 1; /* of the tallest piece */
    FOR_EACH_IN (const Stencil, stencil, stencils) {
        for (int layer = stencil->first; layer <= stencil->last; layer++) {
            used[layer - stencil->first] = true;
            used[LINE_BEVEL] = used[LINE_BEVEL] || stencil->piece->bevels[layer]->len;
            plied = plied || stencil->piece->plies[layer] > 1;
        }
        used[KEY_SEAM] = used[KEY_SEAM] || stencil->tiling.count > 1;
        layers = MAX(layers, stencil->piece->stack.count);
    }
    used[LINE_GLUE] = order->separate && layers > 1;
    const char *stuff = material_is_foam(&order->material) ? "material" : "cardboard";
    int number = 0;
    column_heading(column, "How to make them");
    add_step(
        column, &number, "Print at 100%",
        "Before you cut anything, measure a check bar at the foot of a sheet, and one up its side. If either is off "
        "with the printer’s scaling turned off, make the stencils again, calibrated for that printer.");
    if (used[KEY_SEAM])
        add_step(column, &number, "Join the sheets",
                 "Where two say “joins”, trim one along the fine dashed line. Lay it on the other so that the "
                 "halved diamonds are whole again, and tape it.");
    g_autofree char *trace = prose(
        "Cut the paper round the heavy solid line and trace it on the %s%s. Prick the ringed cross and each ringed dot "
        "through, and copy the piece’s name and arrow. For a hill, the setup sheet measures to that cross, and turns "
        "that arrow.%s",
        stuff, plied ? ", once for each ply" : "",
        used[LINE_BEVEL] ? " On the top ply of each layer, prick along the fine bevel line too." : "");
    add_step(column, &number, "Trace and mark", trace);
    g_autofree char *cut =
        prose(layers > 1 && !order->separate
                  ? "Trim the paper to the next heavy line in, and trace and mark again, until every "
                    "layer is drawn. Then cut the %s.%s"
                  : "Cut the %s on the traced line.%s",
              stuff,
              layers > 1 || plied
                  ? " With corrugated card, cross the flutes from one ply to the next, or the hill will warp. "
                    "If you must join offcuts, keep each joint away from the one below."
                  : "");
    add_step(column, &number, "Cut", cut);
    if (plied)
        add_step(column, &number, "Glue the plies",
                 "Pin the plies of one layer through their holes, glue them together, and let them dry flat.");
    if (used[LINE_BEVEL])
        add_step(column, &number, "Bevel",
                 "Pare each layer from its bevel line down to its bottom edge; round off one that is too small for a "
                 "line. On foam use a long, sharp blade, and white glue, since solvents may melt it.");
    if (layers > 1 || plied)
        add_stacking(column, &number, &order->material, layers);
    add_key(column, used);
}
