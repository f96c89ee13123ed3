/* Open ground, rough ground and marsh: flat tints with small signs scattered on them. */
#include "art/painters.h"

#include "geom/scatter.h"

static void add_tuft(Brush *brush, Plate *plate, Point foot, double height, int blades)
{
    for (int i = 0; i < blades; i++) {
        const double lean = (i - (blades - 1) / 2.0) / blades * 2,
                     tall = height * (1 - 0.45 * lean * lean) * brush_between(brush, 0.8, 1.1);
        const Point base = {foot.x + 0.3 * height * lean, foot.y};
        plate_taper(plate, base, (Point){base.x + 0.55 * tall * lean, base.y - tall}, 1.35 * brush->pen);
    }
}

static void add_ripple(Brush *brush, Plate *plate, Point at, double length)
{
    const Point wind =
        point_turn(brush->scene->wind,
                   point_heading(0.3 * noise(brush->scene->seed, at.x / 25 / brush->unit, at.y / 25 / brush->unit)));
    const Point across = point_scale(point_left(wind), length / 2), bow = point_scale(wind, -0.16 * length);
    plate_move(plate, point_sub(at, across));
    plate_bend(plate, point_add(point_step(at, across, -0.5), bow), at);
    plate_bend(plate, point_add(point_step(at, across, 0.5), point_scale(bow, brush_between(brush, -0.8, 0.9))),
               point_add(at, across));
}

/* The signs of grass or sand at some of these places, in drifts. `density` runs from 0 to 1. */
static void add_texture(Brush *brush, Painter kind, const Path *places, double density)
{
    const double unit = brush->unit;
    Plate *blades = brush_plate(brush, style_fill(brush->ink.line));
    Plate *lines = brush_plate(brush, style_line(brush->ink.line, 0.75 * brush->pen));
    Plate *dots = brush_plate(brush, style_line(brush->ink.line, 1.7 * brush->pen));
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        if (brush_between(brush, 0, 1) >
            density + 0.55 * noise(brush->scene->seed + 1, at.x / 20 / unit, at.y / 14 / unit))
            continue;
        if (kind == PAINTER_GRASS) {
            const double height = unit * brush_between(brush, 0.8, 1.3) * (0.75 + 0.8 * density);
            add_tuft(brush, blades, at, height, height > 1.35 * unit ? 5 : 3);
        } else if (kind == PAINTER_RIPPLES || random_chance(&brush->random, 0.22)) {
            add_ripple(brush, lines, at, unit * brush_between(brush, 3, 6));
        } else {
            for (int grain = 0; grain < 3; grain++) {
                const double reach = unit * brush_between(brush, 0.3, 1.8);
                plate_dot(dots, point_step(at, point_heading(brush_between(brush, 0, 2 * G_PI)), reach));
            }
        }
    }
}

static bool is_open(const Scene *scene, const Box *bounds, Point at, double margin)
{
    for (int i = 0; i < LENGTH(scene->patches); i++)
        if (box_depth(bounds[i], at) > -margin &&
            ring_depth(g_array_index(scene->patches, Patch, i).outline, at) > -margin)
            return false;
    return true;
}

void paint_ground(Brush *brush)
{
    const Scene *scene = brush->scene;
    if (!brush->theme->tints)
        return;
    g_autoptr(Path) frame = ring_of_box(scene->frame);
    plate_path(brush_plate(brush, style_fill(brush->ink.fill)), frame, true);

    g_autofree Box *bounds = g_new(Box, scene->patches->len);
    for (int i = 0; i < LENGTH(scene->patches); i++)
        bounds[i] = path_bounds(g_array_index(scene->patches, Patch, i).outline);
    const bool ripples = scene->ground == PAINTER_RIPPLES;
    g_autoptr(Path) all = scatter(scene->frame, (ripples ? 4 : 5.5) * brush->unit, &brush->random), places = path_new();
    for (int i = 0; i < all->count; i++)
        if (box_depth(scene->frame, all->at[i]) > 1.2 * brush->unit &&
            is_open(scene, bounds, all->at[i], 1.6 * brush->unit))
            path_add(places, all->at[i]);
    add_texture(brush, scene->ground, places, ripples ? 0.7 : scene->ground == PAINTER_SAND ? 0.5 : 0.3);
}

void paint_open(Brush *brush)
{
    const Patch *patch = brush->patch;
    /* A blank card shows whatever ground the fight is on; a feature shows its own, within a dotted rim. */
    const bool blank = patch->terrain->shape == SHAPE_NONE;
    const Painter kind = blank ? brush->scene->ground : patch->terrain->painter;
    if (blank) {
        *brush = brush_with(brush, kind);
        Plate *swathes = brush_plate(brush, style_fill(brush_tint(brush, 0.7)));
        const Box box = path_bounds(patch->outline);
        for (int i = 0; i < 2 && brush->theme->tints; i++) {
            g_autoptr(Path) swathe = path_new();
            for (int step = 0; step < 72; step++) {
                const Point out = point_heading(step * G_PI / 36);
                path_add(swathe, point_scale(out, 1 + 0.3 * noise(patch->seed + (guint32)i, 1.2 * out.x, 0.8 * out.y)));
            }
            path_scale(swathe, 0.24 * box_width(box), 0.22 * box_height(box));
            path_move(
                swathe,
                (Pose){{mix(box.x0, box.x1, 0.3 + 0.4 * i), mix(box.y0, box.y1, brush_between(brush, 0.35, 0.65))}, 0});
            plate_path(swathes, swathe, true);
        }
    } else {
        plate_path(brush_plate(brush, (Style){true, brush_tint(brush, 0.6), 1.5 * brush->pen, brush->ink.line, 0,
                                              4 * brush->pen, false}),
                   patch->outline, true);
    }
    g_autoptr(Path) places = brush_scatter(brush, patch->outline, 3.6, 1.5);
    add_texture(brush, kind, places, 0.68);
    if (kind != PAINTER_GRASS)
        return;
    /* A few flowers, so that a meadow is not just an empty card. */
    Plate *petals =
        brush_plate(brush, style_line(colour_mix(brush->theme->accent, brush->ink.fill, brush->theme->tints ? 0.35 : 0),
                                      2.3 * brush->pen));
    for (int i = 0; i < places->count; i += 5)
        for (int n = 0; n < 3; n++)
            plate_dot(petals, point_step(places->at[i], point_heading(n * 0.55 + i),
                                         brush->unit * brush_between(brush, 1.2, 2)));
}

static void add_bush(Brush *brush, Plate *twigs, Point at, double radius)
{
    const double start = brush_between(brush, 0, 1);
    for (int i = 0; i < 7; i++)
        plate_taper(twigs, at,
                    point_step(at, point_heading(start + 2 * G_PI * i / 7), radius * brush_between(brush, 0.65, 1.1)),
                    2 * brush->pen);
}

void paint_stones(Brush *brush)
{
    const double unit = brush->unit, pen = brush->pen;
    const bool tints = brush->theme->tints;
    /* It is the same earth as the ground round it, only stonier. */
    const Colour earth = colour_mix(brush->ink.fill, brush->theme->painters[brush->scene->ground].shade,
                                    brush->scene->ground == PAINTER_GRASS ? 0 : 0.75);
    plate_path(brush_plate(brush, (Style){true, earth, 1.3 * pen, brush_faint(brush, 0.2), 1.5 * pen, 3 * pen, true}),
               brush->patch->outline, true);
    Plate *grit = brush_plate(brush, style_line(brush_faint(brush, 0.3), 1.6 * pen));
    Plate *shadows = brush_plate(brush, style_fill(brush_faint(brush, 0.15)));
    Plate *stones = brush_plate(
        brush, style_both(tints ? colour_mix(brush->ink.shade, WHITE, 0.55) : WHITE, brush->ink.line, 0.7 * pen));
    Plate *scrub = brush_plate(
        brush, style_fill(colour_mix(brush->theme->painters[PAINTER_TREES].line, brush->ink.fill, tints ? 0.22 : 0)));
    g_autoptr(Path) places = brush_scatter(brush, brush->patch->outline, 1.7, 0.85);
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        const double stony = noise(brush->patch->seed, at.x / 9 / unit, at.y / 9 / unit),
                     luck = brush_between(brush, 0, 1);
        if (luck < 0.42 + 0.35 * stony) {
            g_autoptr(Path) stone = brush_pebble(brush, at, unit * brush_between(brush, 0.38, 0.75 + 0.3 * stony), 5);
            plate_polygon(stones, stone->at, stone->count);
            path_move(stone, (Pose){point_scale(SHADOW, 0.24 * unit), 0});
            plate_polygon(shadows, stone->at, stone->count);
        } else if (luck < 0.68) {
            add_bush(brush, scrub, at, unit * brush_between(brush, 0.8, 1.15));
        } else {
            plate_dot(grit, at);
            plate_dot(grit, point_step(at, point_heading(20 * luck), 0.6 * unit));
        }
    }
}

/* Broken level lines, kept clear of the tufts' blades. */
static void add_water_lines(Brush *brush, Plate *plate, const Path *tufts)
{
    const double unit = brush->unit;
    const Box box = path_bounds(brush->patch->outline);
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    for (int row = 1; row * 0.85 * unit < box_height(box); row++) {
        const double y = box.y0 + row * 0.85 * unit;
        ring_crossings(brush->patch->outline, y, xs);
        for (guint i = 0; i + 1 < xs->len; i += 2) {
            const double end = g_array_index(xs, double, i + 1) - 0.4 * unit;
            double x = g_array_index(xs, double, i) + unit * brush_between(brush, 0.4, 1.5);
            while (x < end - 0.5 * unit) {
                const double wet = noise(brush->patch->seed, x / 9 / unit, y / 4.5 / unit);
                double to = x + unit * brush_between(brush, 1, 3.6 + 2 * wet);
                to = MIN(to, end);
                for (int t = 0; t < tufts->count; t++)
                    if (y < tufts->at[t].y + 0.35 * unit && y > tufts->at[t].y - 1.6 * unit &&
                        x < tufts->at[t].x + unit)
                        to = MIN(to, tufts->at[t].x - unit);
                if (to > x + 0.4 * unit)
                    plate_stroke(plate, (Point){x, y}, (Point){to, y});
                x = MAX(x, to) + unit * brush_between(brush, 0.5, 2.2 - 1.6 * wet);
            }
        }
    }
}

void paint_reeds(Brush *brush)
{
    const double unit = brush->unit, pen = brush->pen;
    plate_path(brush_plate(brush, (Style){true, brush->ink.fill, 0.8 * pen, brush_faint(brush, 0.25), 6 * pen,
                                          3.5 * pen, true}),
               brush->patch->outline, true);
    g_autoptr(Path) tufts = brush_scatter(brush, brush->patch->outline, 3.5, 1.1);
    path_move(tufts, (Pose){{0, 0.6 * unit}, 0});
    add_water_lines(brush,
                    brush_plate(brush, style_rule(brush->theme->tints ? brush->ink.shade : brush->ink.line, 0.8 * pen)),
                    tufts);
    Plate *feet = brush_plate(brush, style_rule(brush->ink.line, 0.9 * pen)),
          *blades = brush_plate(brush, style_fill(brush->ink.line));
    for (int i = 0; i < tufts->count; i++) {
        const Point at = tufts->at[i];
        const double height = unit * brush_between(brush, 1.25, 1.8);
        plate_stroke(feet, (Point){at.x - 0.6 * height, at.y}, (Point){at.x + 0.6 * height, at.y});
        add_tuft(brush, blades, at, height, 5);
    }
}
