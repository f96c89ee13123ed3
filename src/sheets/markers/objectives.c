/* A marker for each objective. */
#include "render/draw.h"
#include "sheets/map/zones.h"
#include "sheets/markers/rows.h"

#define TOKEN_RADIUS_MM 20.0
#define STRIP_WIDTH_MM 14.0
#define INTRODUCTION_MM 30.0 /* more than the heading and its words take */

static bool fits_as_disc(const MarkerRows *rows, const Objective *objective)
{
    return 2 * objective->reach_mm <= MIN(box_width(rows->room), box_height(rows->room) - INTRODUCTION_MM);
}

static double radius_of(const MarkerRows *rows, const Objective *objective)
{
    return fits_as_disc(rows, objective) ? MAX(objective->reach_mm, TOKEN_RADIUS_MM) : TOKEN_RADIUS_MM;
}

/* A chequered rim like the map's, and the points of a compass, which lead the eye to the middle. */
static void draw_disc(Document *document, Point centre, double radius)
{
    enum { CHECKS = 48, POINTS = 16 };
    const Theme *theme = document->theme;
    cairo_t *cr = document->cr;
    const double rim = MIN(2.4, radius / 14), check = 2 * G_PI * (radius - rim / 2) / CHECKS;
    draw_circle(cr, centre, radius, style_both(theme->band, theme->text, 0.25));
    draw_circle(cr, centre, radius - rim / 2, style_dashed(theme->accent, rim, check, check));
    draw_circle(cr, centre, radius - rim, style_line(theme->text, 0.15));
    for (int i = 0; i < POINTS && radius > 2 * TOKEN_RADIUS_MM; i++) {
        const Pose spoke = {centre, 2 * G_PI * i / POINTS};
        const double tip = mix(TOKEN_RADIUS_MM, radius, i % 4 == 0 ? 0.62 : i % 2 ? 0.25 : 0.42);
        for (int side = -1; side <= 1; side += 2) {
            g_autoptr(Path) half = path_moved(
                &(Path){(Point[]){{0.9 * TOKEN_RADIUS_MM, 0}, {0.9 * TOKEN_RADIUS_MM, side * 3.4}, {tip, 0}}, 3, 0},
                spoke);
            draw_path(cr, half, true, style_both(side > 0 && theme->tints ? theme->rule : WHITE, theme->faint, 0.15));
        }
    }
    if (radius > TOKEN_RADIUS_MM + 4)
        draw_circle(cr, centre, TOKEN_RADIUS_MM, style_both(WHITE, theme->text, 0.3));
}

/* Only the upper half of the circle, since the lettering fills the lower. */
static void draw_short_reach(Document *document, Point centre, double reach_mm)
{
    cairo_new_path(document->cr);
    cairo_arc(document->cr, centre.x, centre.y, reach_mm, G_PI, 2 * G_PI);
    draw_current(document->cr, style_dashed(document->theme->text, 0.38, 0, 0.9));
}

static void add_marker(MarkerRows *rows, const Table *table, int index)
{
    const Objective *objective = table_objective(table, index);
    Document *document = rows->sheet.document;
    const Theme *theme = document->theme;
    const double radius = radius_of(rows, objective);
    const Point centre = box_centre(rows_take(rows, 2 * radius, 2 * radius));
    draw_disc(document, centre, radius);
    if (objective->reach_mm > 0 && objective->reach_mm < radius)
        draw_short_reach(document, centre, objective->reach_mm);
    const ShortText numeral = objective_numeral(index);
    zones_draw_objective(document, (Point){centre.x, centre.y - 9}, strlen(numeral.text) > 3 ? 4 : 6.5, numeral.text);
    draw_target(document->cr, centre, 1.2, style_both(WHITE, theme->accent, 0.25));
    text_put_fitted(document, (Type){11, FACE_BOLD, theme->text, ALIGN_CENTRE},
                    box_around((Point){centre.x, centre.y + 6.6}, 29, 8.6), 0.5,
                    *objective->name ? objective->name : "Objective", "the name on a marker");
    if (objective->reach_mm > 0)
        text_put(document, (Type){8, FACE_ITALIC, theme->text, ALIGN_CENTRE}, (Point){centre.x, centre.y + 13},
                 "reach %s", length_fine(objective->reach_mm, table->battle.units).text);
}

/* In equal parts, to lay end to end. */
static void add_strips(MarkerRows *rows, double reach_mm, Units units)
{
    Document *document = rows->sheet.document;
    const int parts = (int)ceil(reach_mm / box_width(rows->room));
    for (int i = 0; i < parts; i++) {
        const Box strip = rows_take(rows, reach_mm / parts, STRIP_WIDTH_MM);
        draw_box(document->cr, strip, style_fill(document->theme->band));
        draw_box(document->cr, strip, style_rule(document->theme->text, 0.25));
        const ShortText part = parts > 1 ? short_text(": part %d of %d", i + 1, parts) : (ShortText){""};
        text_put(document, (Type){9, FACE_ITALIC, document->theme->text, ALIGN_CENTRE}, box_centre(strip),
                 "Reach of %s%s", length_fine(reach_mm, units).text, part.text);
    }
}

/* It names only the ways of showing a reach that these markers use. */
static void introduce(MarkerRows *rows, const GArray *objectives)
{
    bool rim = false, arc = false, strip = false;
    FOR_EACH_IN (const Objective, objective, objectives) {
        if (!fits_as_disc(rows, objective))
            strip = true;
        else if (objective->reach_mm >= TOKEN_RADIUS_MM)
            rim = true;
        else if (objective->reach_mm > 0)
            arc = true;
    }
    g_autofree char *words =
        prose("Cut round the rim, and lay the ringed cross on the objective’s place.%s%s%s",
              rim ? " A disc’s rim is its reach." : "", arc ? " A short reach is a dotted arc." : "",
              strip ? " Where a reach is too large for the paper, measure from the cross with the strip." : "");
    rows_introduce(rows, "Objectives", words, 2 * radius_of(rows, &g_array_index(objectives, Objective, 0)));
}

void add_objective_markers(MarkerRows *rows, const Table *table)
{
    const GArray *objectives = table->deployment.objectives;
    if (objectives->len)
        introduce(rows, objectives);
    for (int i = 0; i < LENGTH(objectives); i++) {
        const Objective *objective = &g_array_index(objectives, Objective, i);
        add_marker(rows, table, i);
        bool measured = fits_as_disc(rows, objective);
        for (const Objective *earlier = objective - i; earlier < objective; earlier++)
            measured = measured || earlier->reach_mm == objective->reach_mm;
        if (!measured)
            add_strips(rows, objective->reach_mm, table->battle.units);
    }
}
