#include "sheets/country/inset.h"

#include "sheets/country/land.h"
#include "sheets/phrases.h"

#define BORDER_MM 0.7  /* from the frame to the rule round it */
#define COMPASS_MM 3.3 /* the radius of the needle's disc */
#define DOT_MM 0.42
#define ROOM_FOR_A_NAME_MM2 330.0
#define LEAST_WIDTH_MM 48.0
#define MOST_WIDTH_MM 96.0
#define WIDTH_STEP_MM 4.0
#define YARDS_PER_MILE 1760

/* What is lettered on the map, and the room that it has taken. */
typedef struct {
    Document *document;
    Box frame;
    GArray *taken; /* of Box */
} Inset;

static void take(const Inset *inset, Box box)
{
    g_array_append_val(inset->taken, box);
}

static bool is_free(const Inset *inset, Box box)
{
    FOR_EACH_IN (const Box, other, inset->taken)
        if (box_meets(*other, box))
            return false;
    return box_holds(box_grow(inset->frame, -0.4), box);
}

/* A name may lie within it, but not across its sides. */
static void draw_table(const Inset *inset, double span)
{
    const Box table =
        box_around(box_centre(inset->frame), box_width(inset->frame) / span, box_height(inset->frame) / span);
    draw_box(inset->document->cr, table, style_rule(WHITE, 0.95));
    draw_box(inset->document->cr, table, style_rule(inset->document->theme->accent, 0.45));
    g_autoptr(Path) ring = ring_of_box(table);
    for (int i = 0; i < ring->count; i++)
        take(inset, box_grow(box_between(ring->at[i], ring->at[(i + 1) % ring->count]), 0.7));
}

/* In the top right corner, if there is room. */
static void draw_compass(const Inset *inset, double facing_deg)
{
    Document *document = inset->document;
    const Colour ink = document->theme->text;
    const Pose needle = {{inset->frame.x1 - COMPASS_MM - 1.1, inset->frame.y0 + COMPASS_MM + 1.1},
                         -radians(facing_deg)};
    const Box box = box_around(needle.at, 2 * COMPASS_MM, 2 * COMPASS_MM);
    if (!is_free(inset, box))
        return;
    take(inset, box);
    draw_circle(document->cr, needle.at, COMPASS_MM, style_both(WHITE, document->theme->faint, 0.1));
    draw_posed(document->cr, needle);
    for (int side = -1; side <= 1; side += 2) {
        Point half[] = {{0, -0.8}, {side * 0.85, 2.7}, {0, 1.95}};
        draw_path(document->cr, PATH_OF(half), true, style_both(side > 0 ? ink : WHITE, ink, 0.1));
    }
    cairo_restore(document->cr);
    text_put(document, (Type){LEAST_LABEL_PT, FACE_BOLD, ink, ALIGN_CENTRE}, pose_apply(needle, (Point){0, -1.95}),
             "N");
}

/* Fades the art behind a name. A halo round each letter would weigh as much as all the contours. */
static void draw_veil(Document *document, Box box, Colour pale)
{
    const Point from = {box.x0 + 0.6, box_centre(box).y + 0.1}, to = {MAX(from.x, box.x1 - 0.6), from.y};
    const int coats = document->theme->tints ? 4 : 1;
    for (int i = 0; i < coats; i++)
        draw_line(
            document->cr, from, to,
            (Style){.width = box_height(box) * (0.7 + 0.12 * (coats - i)), .line = pale, .sheer = coats > 1 ? 0.7 : 0});
}

/* Beside its dot, on the first side that is free. Returns whether any was. */
static bool draw_place(const Inset *inset, const CountryPlace *place)
{
    static const Point SIDES[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -0.7}, {1, 0.7}, {-1, -0.7}, {-1, 0.7}};
    Document *document = inset->document;
    const Theme *theme = document->theme;
    const Colour pale = colour_mix(theme->painters[PAINTER_GRASS].fill, WHITE, 0.6);
    const Box frame = inset->frame;
    const Point at = {mix(frame.x0, frame.x1, place->at.x), mix(frame.y1, frame.y0, place->at.y)};
    const Box dot = box_around(at, 2 * DOT_MM, 2 * DOT_MM);
    g_autoptr(Text) name =
        text_new(document, (Type){theme->label_pt, FACE_ITALIC, theme->text, ALIGN_LEFT}, 0, NULL, place->name);
    const Point size = {text_width(name), text_height(name)};
    for (int i = 0; i < COUNT_OF(SIDES) && is_free(inset, dot); i++) {
        const Point centre = {at.x + SIDES[i].x * (size.x / 2 + DOT_MM + 0.55),
                              at.y + SIDES[i].y * (size.y / 2 + DOT_MM + 0.15)};
        const Box box = box_around(centre, size.x, size.y);
        if (!is_free(inset, box))
            continue;
        draw_veil(document, box, pale);
        text_draw(document, name, (Point){box.x0, box.y0});
        draw_circle(document->cr, at, DOT_MM + 0.3, style_fill(pale));
        draw_circle(document->cr, at, DOT_MM, style_both(WHITE, theme->text, 0.18));
        take(inset, box_grow(box_union(box, dot), 0.8));
        return true;
    }
    return false;
}

static void draw_places(const Inset *inset, const GArray *places)
{
    double room = box_width(inset->frame) * box_height(inset->frame) / ROOM_FOR_A_NAME_MM2;
    FOR_EACH_IN (const CountryPlace, place, places)
        if (room > 0)
            room -= draw_place(inset, place);
}

static Contouring contours_of(const Table *table)
{
    return land_choose_contours(table->battle.country, battle_height_units(&table->battle, table->rules));
}

/* `subject` is the table. */
static void draw_inset(Document *document, Box box, const Picture *picture)
{
    const Table *table = picture->subject;
    const Battle *battle = &table->battle;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Box));
    const Inset inset = {document, box_grow(box, -BORDER_MM), taken};
    g_autoptr(Sketch) art = land_paint(battle->country, contours_of(table), inset.frame, document->theme,
                                       battle->forces[0].landscape->ground);
    sketch_draw(art, document->cr, inset.frame);
    draw_box(document->cr, inset.frame, style_rule(document->theme->text, 0.12));
    draw_box(document->cr, box_grow(box, -0.15), style_rule(document->theme->text, 0.3));
    draw_table(&inset, battle->country->span);
    draw_compass(&inset, battle->facing_deg);
    draw_places(&inset, battle->country->places);
}

/* On the ground, as a traveller would say it. */
static ShortText tell_width(const Battle *battle)
{
    const bool metric = battle->units == UNITS_CM;
    const double paces = battle->country->span * battle->width_mm * battle->ground_ratio /
                         (metric ? 1000 : 3 * MM_PER_FOOT),
                 far = round(10 * paces / (metric ? 1000 : YARDS_PER_MILE)) / 10;
    if (battle->unscaled)
        return short_text("%g\u00a0table%s", battle->country->span, battle->country->span == 1 ? "" : "s");
    if (far <= 1)
        return short_text("%g\u00a0%s", paces < 100 ? round(paces) : 10 * round(paces / 10), metric ? "m" : "yards");
    return short_text("%g\u00a0%s", far < 20 ? far : round(far), metric ? "km" : "miles");
}

static char *make_caption(const Table *table)
{
    const Battle *battle = &table->battle;
    const Contouring contouring = contours_of(table);
    const Units units = battle_height_units(battle, table->rules);
    GString *text = g_string_new("");
    prose_append(text, "The map is %s wide", tell_width(battle).text);
    if (contouring.count)
        prose_append(text, ", and its own contours are %s apart",
                     length_height(contouring.interval_m / FOOT_M, units).text);
    g_string_append(text, ". The box is the table.");
    if (heights_are_measured(table))
        prose_append(text, " One layer stands for %s, and the bare table lies at %s.", phrase_rise(table, 1).text,
                     length_height(battle->base_mm / MM_PER_FOOT, units).text);
    return g_string_free(text, FALSE);
}

void inset_add(Column *column, const Table *table)
{
    const Battle *battle = &table->battle;
    if (!battle->country)
        return;
    const double height = (column->width - 2 * BORDER_MM) * battle->depth_mm / battle->width_mm + 2 * BORDER_MM;
    g_autofree char *caption = make_caption(table);
    column_heading(column, "The country round about");
    /* One strip holds the words too, so that they never part from the map. */
    Strip *strip = column_strip(column, 1, 0);
    strip_add_map(strip, box_at(0, 0, column->width, height), (Picture){draw_inset, table, NULL, 0});
    if (battle->country->where) {
        Type type = column->small;
        type.face = FACE_ITALIC;
        strip_add_text(strip, text_new(column->document, type, column->width, NULL, battle->country->where),
                       (Point){0, height + 1});
    }
    strip_add_text(strip, text_new(column->document, column->small, column->width, NULL, caption),
                   (Point){0, MAX(strip->height, height + 1)});
}

void inset_draw_in_spare(Document *document, const Table *table, Box room)
{
    const double widest = MIN(box_width(room), MOST_WIDTH_MM);
    for (int i = 0; table->battle.country && widest - i * WIDTH_STEP_MM >= LEAST_WIDTH_MM; i++) {
        g_autoptr(Column) column = column_new(document, widest - i * WIDTH_STEP_MM);
        inset_add(column, table);
        if (column_height(column) <= box_height(room)) {
            column_pour(column, &(Cursor){0}, room, false);
            return;
        }
    }
}
