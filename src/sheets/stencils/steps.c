/* The guide's instructions, which tell only what these stencils and this material need. */
#include "sheets/stencils/stencil.h"
#include "sheets/tiles.h"

#define KEY_ROW_MM 9.0
#define PIN_GRIP_MM 8.0

/* The key shows these after the stencils' lines. */
enum { KEY_SEAM = LINE_COUNT, KEY_MARKS, KEY_TRIANGLE, KEY_COUNT };

static void draw_key(Document *document, Box box, const Picture *picture)
{
    const Point centre = box_centre(box), from = {box.x0, centre.y}, to = {box.x1, centre.y};
    if (picture->index == KEY_MARKS) {
        const double reach = box_width(box) / 2 - 0.7;
        const Pose pose = {point_add(centre, (Point){0.7, 0}), 0};
        stencil_draw_cross(document, pose, (Point[]){{3, 0}, {reach, 0}});
        stencil_draw_pins(document, pose, &(Path){&(Point){-reach, 0}, 1, 0});
    } else if (picture->index == KEY_TRIANGLE) {
        stencil_draw_triangle(document, centre);
    } else if (picture->index == KEY_SEAM) {
        tile_draw_seam(document, from, to, 1);
    } else {
        draw_line(document->cr, from, to, stencil_line_style(document->theme, picture->index));
    }
}

/* Only the lines and marks that these stencils use. */
static void add_key(Column *column, const bool used[KEY_COUNT])
{
    static const char *const MEANINGS[KEY_COUNT] = {"first cut",
                                                    "second cut",
                                                    "third cut",
                                                    "glue guide: do not cut",
                                                    "top of the bevel",
                                                    "trim and match",
                                                    "dot, cross and arrow",
                                                    "a landform’s triangle"};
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

/* What the stencils call for. */
typedef struct {
    bool used[KEY_COUNT];
    bool plied;
    bool pared;  /* some part of a plan is to be bevelled, and has no line for that */
    bool copied; /* some are on a plan */
    bool traced; /* some are at full size; the next three are of those */
    bool holes;
    bool nested;       /* a stencil has more than one line to cut */
    int pinned_layers; /* of the tallest */
    int layers;        /* of the tallest of all */
} Needs;

static Needs find_needs(const GArray *stencils)
{
    Needs needs = {0};
    FOR_EACH_IN (const Stencil, stencil, stencils) {
        const Piece *piece = stencil->piece;
        const int lowest = stencil->lowest->level;
        FOR_EACH (const Part, part, piece->parts) {
            const PartRole role = stencil_role(stencil, part);
            needs.plied = needs.plied || part->plies > 1;
            needs.pared = needs.pared || (stencil->planned && part->bevels->len);
            if (stencil->planned || role == PART_UNSHOWN)
                continue;
            needs.used[role == PART_GUIDE ? LINE_GLUE : (part->level - lowest) % MOST_LAYERS] = true;
            needs.used[LINE_BEVEL] = needs.used[LINE_BEVEL] || part->bevels->len;
            needs.nested = needs.nested || (role == PART_CUT && part->level > lowest);
            needs.holes = needs.holes || part->shape->len > 1;
        }
        needs.copied = needs.copied || stencil->planned;
        needs.layers = MAX(needs.layers, piece_levels(piece));
        if (stencil->planned)
            continue;
        needs.used[KEY_MARKS] = needs.traced = true;
        needs.used[KEY_TRIANGLE] = needs.used[KEY_TRIANGLE] || piece->is_landform;
        needs.used[KEY_SEAM] = needs.used[KEY_SEAM] || stencil->tiling.count > 1;
        needs.pinned_layers = MAX(needs.pinned_layers, piece_levels(piece));
    }
    return needs;
}

static void add_tracing(Column *column, int *number, const Needs *needs, const char *stuff)
{
    add_step(
        column, number, "Print at 100%",
        "Before you cut anything, measure a check bar at the foot of a sheet, and one up its side. If either is off "
        "with the printer’s scaling turned off, make the stencils again, calibrated for that printer.");
    if (needs->used[KEY_SEAM])
        add_step(column, number, "Join the sheets",
                 "Where two say “joins”, trim one along the fine dashed line. Lay it on the other so that the "
                 "halved diamonds are whole again, and tape it.");
    g_autofree char *trace = prose(
        "Cut the paper round the heavy solid line and trace it on the %s%s. Prick the ringed cross and each ringed dot "
        "through, and copy the piece’s name and arrow. For a hill, the setup sheet measures to that cross, and turns "
        "that arrow.%s%s%s",
        stuff, needs->plied ? ", once for each ply" : "",
        needs->used[KEY_TRIANGLE]
            ? " On a landform prick the triangle too, and copy the name that is written inside each line."
            : "",
        needs->holes ? " Cut out and trace any hole that has the same name." : "",
        needs->used[LINE_BEVEL] ? " On the top ply of each layer, prick along the fine bevel line too." : "");
    add_step(column, number, "Trace and mark", trace);
}

static void add_copying(Column *column, int *number, const StencilOrder *order, const Needs *needs, const char *stuff)
{
    g_autofree char *words = prose(
        "%sRule the %s in squares of the size that the plan gives. Mark where the heavy line crosses each ruled line, "
        "and join the marks by eye. Copy the part’s name, the dashed line where the next layer sits, and any cross or "
        "triangle, which the setup sheet measures to.%s",
        order->plan ? ""
                    : "A landform that would take many sheets at full size has a plan instead; the stencils, printed "
                      "on their own, give it at full size. ",
        stuff, needs->plied ? " Use the first ply as a pattern for the others." : "");
    add_step(column, number, "Copy the plans", words);
}

static void add_cutting(Column *column, int *number, const Needs *needs, const char *stuff)
{
    g_autofree char *cut =
        prose(needs->nested   ? "Trim the paper to the next heavy line in, and trace and mark again, until every "
                                "layer is drawn. Then cut the %s.%s"
              : needs->copied ? "Cut the %s on the line that you have drawn.%s"
                              : "Cut the %s on the traced line.%s",
              stuff,
              needs->layers > 1 || needs->plied
                  ? " With corrugated card, cross the flutes from one ply to the next, or the hill will warp. "
                    "If you must join offcuts, keep each joint away from the one below."
                  : "");
    add_step(column, number, "Cut", cut);
    if (needs->plied)
        add_step(column, number, "Glue the plies",
                 !needs->traced ? "Glue the plies of one part together, and let them dry flat."
                 : needs->copied
                     ? "Glue the plies of one layer together, and let them dry flat. Where they have holes, pin them "
                       "through those."
                     : "Pin the plies of one layer through their holes, glue them together, and let them dry flat.");
}

static void add_bevelling(Column *column, int *number, const Needs *needs)
{
    g_autoptr(GString) words = g_string_new("");
    if (needs->used[LINE_BEVEL])
        prose_add_sentence(
            words,
            "Pare each layer from its bevel line down to its bottom edge; round off one that is too small for a line.");
    if (needs->pared)
        prose_add_sentence(
            words,
            needs->used[LINE_BEVEL]
                ? "A plan has no such line, so there leave over half of each ledge flat for figures."
                : "Pare each layer down to its bottom edge, and leave over half of each ledge flat for figures.");
    prose_add_sentence(words, "On foam use a long, sharp blade, and white glue, since solvents may melt it.");
    add_step(column, number, "Bevel", words->str);
}

static void add_stacking(Column *column, int *number, const Material *material, const Needs *needs)
{
    g_autoptr(GString) words = g_string_new("");
    if (needs->copied)
        prose_append(words, "Glue each part from a plan within its dashed line, from the bottom up.");
    if (needs->pinned_layers > 1 || (needs->traced && needs->plied)) {
        prose_list(words, " ",
                   needs->used[KEY_TRIANGLE] ? "Push a pin through the two holes in each summit to line the layers up"
                                             : "Push a pin through each of the two holes to line the layers up");
        if (material->thickness_mm > 0)
            prose_append(words, ": the tallest piece needs pins, sticks or skewers %s long",
                         pin_length(material, needs->pinned_layers).text);
        g_string_append(words, ". Glue them, or leave them loose to make lower hills from the same piece.");
    }
    add_step(column, number, "Stack", words->str);
}

void steps_add(Column *column, const StencilOrder *order, const GArray *stencils)
{
    const Needs needs = find_needs(stencils);
    const char *stuff = material_is_foam(&order->material) ? "material" : "cardboard";
    int number = 0;
    column_heading(column, "How to make them");
    if (needs.copied)
        add_copying(column, &number, order, &needs, stuff);
    if (needs.traced)
        add_tracing(column, &number, &needs, stuff);
    add_cutting(column, &number, &needs, stuff);
    if (needs.pared || needs.used[LINE_BEVEL])
        add_bevelling(column, &number, &needs);
    if (needs.layers > 1 || needs.plied)
        add_stacking(column, &number, &order->material, &needs);
    add_key(column, needs.used);
}
