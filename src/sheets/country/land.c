/* After an atlas: a tint for each band of height, each band's edge lit from the top left in Tanaka's way, and a soft
 * shading over all. Without tints the shadowed edges alone, which swell as an engraver's do, model the hills. */
#include "sheets/country/land.h"

#include "art/painters.h"
#include "base/random.h"
#include "geom/curve.h"
#include "sheets/country/fields.h"

#define GRAIN_PT 0.125
#define SPECK_MM2 0.5 /* a smaller ring would look like dirt */
#define LINE_TOLERANCE_MM 0.025
#define WASH_TOLERANCE_MM 0.1
#define TREE_PITCH_MM 1.05
#define HOUSE_PITCH_MM 0.8
#define RULING_PITCH_MM 0.55
#define LEAST_RISE_M 20.0 /* country that rises less than this is shaded less, so that a plain looks like one */
enum { MOST_CONTOURS = 14, LEAST_STEPS_APART = 2, MOST_EASING = 12 };

typedef struct {
    Sketch *sketch;
    const Theme *theme;
    Box frame;
    double pen; /* the width of a fine line */
} Easel;

Contouring land_choose_contours(const Country *country, Units height_units)
{
    static const double FIGURES[] = {1,  2,   5,   10,  15,  20,  25,   30,   40,   50,
                                     75, 100, 150, 200, 250, 500, 1000, 2000, 5000, 10000};
    const Range range = fields_height_range(country);
    const double unit_m = height_units == UNITS_CM ? 1 : FOOT_M,
                 least_m = fmax((range.most - range.least) / MOST_CONTOURS, LEAST_STEPS_APART * country->step_m);
    int i = 0;
    while (i + 1 < COUNT_OF(FIGURES) && FIGURES[i] * unit_m < least_m)
        i++;
    const double interval_m = FIGURES[i] * unit_m;
    if (isnan(range.least))
        return (Contouring){interval_m, 0, 0};
    const int first = (int)floor(range.least / interval_m) + 1;
    return (Contouring){interval_m, first, MAX(0, (int)ceil(range.most / interval_m) - first)};
}

/* The rings round all that is above a level, without specks. */
static GPtrArray *rings_above(const Raster *field, double level, double tolerance)
{
    g_autoptr(GPtrArray) traced = raster_contours(field, level);
    GPtrArray *rings = paths_new();
    FOR_EACH (const Path, ring, traced)
        if (fabs(ring_area(ring)) > SPECK_MM2)
            g_ptr_array_add(rings, curve_simplify(ring, tolerance));
    return rings;
}

/* The same for a kind of cover. Each sample has it or not, so a long edge wavers with the grid unless it is eased. */
static GPtrArray *edges_of(const Raster *share, double level)
{
    g_autoptr(GPtrArray) traced = raster_contours(share, level);
    GPtrArray *rings = paths_new();
    FOR_EACH (Path, ring, traced) {
        curve_relax(ring, MIN(MOST_EASING, ring->count / 12), true);
        if (fabs(ring_area(ring)) > SPECK_MM2)
            g_ptr_array_add(rings, curve_simplify(ring, LINE_TOLERANCE_MM));
    }
    return rings;
}

/* Moved `shift` millimetres away from the light. */
static void add_rings(const Easel *easel, const GPtrArray *rings, double shift, Style style)
{
    Plate *plate = sketch_plate(easel->sketch, style);
    FOR_EACH (const Path, ring, rings) {
        g_autoptr(Path) moved = path_moved(ring, (Pose){point_scale(SHADOW, shift), 0});
        plate_polygon(plate, moved->at, moved->count);
    }
}

/* From the ground's own colour in the valleys, through the hills' buff, to nearly white on the tops. */
static Colour band_tint(const Theme *theme, Painter ground, double share)
{
    const Palette hill = theme->painters[PAINTER_CONTOURS], low = theme->painters[ground];
    const Colour stops[] = {colour_mix(low.shade, low.line, 0.25), colour_mix(low.shade, low.fill, 0.3),
                            colour_mix(hill.fill, low.fill, 0.3),  colour_mix(hill.fill, hill.shade, 0.12),
                            colour_mix(hill.fill, WHITE, 0.3),     colour_mix(hill.fill, WHITE, 0.8)};
    const double place = share * (COUNT_OF(stops) - 1);
    const int stop = MIN((int)place, COUNT_OF(stops) - 2);
    return theme->tints ? colour_mix(stops[stop], stops[stop + 1], place - stop) : hill.fill;
}

/* Halfway between two digits: level ground at the very height of a contour would give it the shape of the grid. */
static double between_digits(const Country *country, double height_m)
{
    return country->lowest_m + (floor((height_m - country->lowest_m) / country->step_m - 1e-6) + 0.5) * country->step_m;
}

static void add_bands(const Easel *easel, const Country *country, const Raster *heights, Contouring contouring,
                      Painter ground)
{
    const Theme *theme = easel->theme;
    const Colour ink = theme->painters[PAINTER_CONTOURS].line;
    g_autoptr(Path) whole = ring_of_box(raster_box(heights));
    plate_polygon(sketch_plate(easel->sketch, style_fill(band_tint(theme, ground, 0))), whole->at, whole->count);
    for (int i = 0; i < contouring.count; i++) {
        g_autoptr(GPtrArray) rings = rings_above(
            heights, between_digits(country, (contouring.first + i) * contouring.interval_m), LINE_TOLERANCE_MM);
        const Colour tint = band_tint(theme, ground, (i + 1.0) / MAX(contouring.count, MOST_CONTOURS / 2));
        add_rings(easel, rings, 1.4 * easel->pen, style_wash(ink, theme->tints ? 0.6 : 1));
        if (theme->tints)
            add_rings(easel, rings, -1.6 * easel->pen, style_wash(WHITE, 0.7));
        add_rings(easel, rings, 0,
                  style_both(tint, theme->tints ? colour_mix(tint, ink, 0.42) : ink, 0.55 * easel->pen));
    }
}

/* A slope is judged against the country's whole rise, so that downs read as well as mountains do. */
static void add_shading(const Easel *easel, const Raster *heights, Range range)
{
    const Theme *theme = easel->theme;
    const Colour dark = colour_mix(theme->painters[PAINTER_CONTOURS].line, theme->dead_ground, 0.5);
    const double steep = MAX(LEAST_RISE_M, range.most - range.least) / (0.12 * box_width(easel->frame));
    g_autoptr(Raster) shade = wash_shade(heights);
    raster_blur(shade);
    for (int step = 0; step < 6; step++) {
        g_autoptr(GPtrArray) rings = rings_above(shade, steep * 0.1 * pow(1.55, step), WASH_TOLERANCE_MM);
        add_rings(easel, rings, 0, style_wash(dark, 0.062));
    }
    for (int i = 0; i < raster_size(shade); i++)
        shade->values[i] *= -1;
    for (int step = 0; step < 2; step++) {
        g_autoptr(GPtrArray) rings = rings_above(shade, steep * 0.2 * pow(2.2, step), WASH_TOLERANCE_MM);
        add_rings(easel, rings, 0, style_wash(WHITE, 0.15));
    }
}

/* Places about `pitch` apart, in no rows that the eye would catch, where the field is above a level. */
static Path *strew(const Raster *field, Box frame, double pitch, double level)
{
    Random random = random_from(1);
    Path *places = path_new();
    for (int row = 0; row * 0.866 * pitch < box_height(frame); row++) {
        for (int i = 0; i * pitch < box_width(frame); i++) {
            const Point even = {frame.x0 + (i + 0.25 + row % 2 * 0.5) * pitch, frame.y0 + (row + 0.5) * 0.866 * pitch},
                        at = point_step(even, point_heading(random_between(&random, 0, 2 * G_PI)), 0.17 * pitch);
            if (raster_sample(field, at) > level)
                path_add(places, at);
        }
    }
    return places;
}

static void add_dots(const Easel *easel, const Path *places, Style style)
{
    Plate *plate = sketch_plate(easel->sketch, style);
    for (int i = 0; i < places->count; i++)
        plate_dot(plate, places->at[i]);
}

/* Trees, each a small ring, over a wash that lets the relief show. */
static void add_woods(const Easel *easel, const Raster *wood)
{
    const bool tints = easel->theme->tints;
    const Palette ink = easel->theme->painters[PAINTER_TREES];
    g_autoptr(Path) trees = strew(wood, easel->frame, TREE_PITCH_MM * (tints ? 1 : 1.2), 0.55);
    if (tints) {
        g_autoptr(GPtrArray) edges = edges_of(wood, 0.5);
        add_rings(easel, edges, 0, style_wash(ink.shade, 0.36));
    }
    add_dots(easel, trees, style_line(tints ? colour_mix(ink.line, ink.shade, 0.7) : ink.line, 0.48));
    add_dots(easel, trees, style_line(ink.fill, tints ? 0.27 : 0.33));
}

/* Blocks of houses, which lie along the village's edge as its streets would. */
static void add_villages(const Easel *easel, const Raster *village)
{
    const Palette ink = easel->theme->painters[PAINTER_HOUSES];
    const bool tints = easel->theme->tints;
    g_autoptr(GPtrArray) edges = edges_of(village, 0.4);
    add_rings(easel, edges, 0, style_fill(tints ? colour_mix(ink.fill, ink.shade, 0.2) : ink.fill));
    g_autoptr(Path) houses = strew(village, easel->frame, HOUSE_PITCH_MM * (tints ? 1 : 1.1), 0.42);
    Plate *plate =
        sketch_plate(easel->sketch, style_rule(tints ? colour_mix(ink.shade, ink.line, 0.25) : ink.line, 0.33));
    for (int i = 0; i < houses->count; i++) {
        const Point at = houses->at[i];
        const double here = raster_sample(village, at),
                     angle = atan2(raster_sample(village, (Point){at.x + 0.5, at.y}) - here,
                                   here - raster_sample(village, (Point){at.x, at.y + 0.5}));
        const Point half = point_scale(point_heading(angle), 0.25);
        plate_stroke(plate, point_sub(at, half), point_add(at, half));
    }
}

static void add_ruling(const Easel *easel, const GPtrArray *shores, Style style)
{
    Plate *plate = sketch_plate(easel->sketch, style);
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    for (int row = 1; row * RULING_PITCH_MM < box_height(easel->frame); row++) {
        const double y = easel->frame.y0 + row * RULING_PITCH_MM;
        polygon_crossings(shores, y, xs);
        for (guint i = 0; i + 1 < xs->len; i += 2)
            plate_stroke(plate, (Point){g_array_index(xs, double, i), y}, (Point){g_array_index(xs, double, i + 1), y});
    }
}

static void add_water(const Easel *easel, const Raster *water)
{
    const Palette ink = easel->theme->painters[PAINTER_WATER];
    g_autoptr(GPtrArray) shores = edges_of(water, 0.45);
    if (shores->len == 0)
        return;
    add_rings(easel, shores, 0, style_fill(colour_mix(ink.fill, ink.shade, 0.3)));
    add_ruling(easel, shores, style_rule(easel->theme->tints ? ink.shade : ink.line, 0.7 * easel->pen));
    add_rings(easel, shores, 0, style_line(ink.line, 1.3 * easel->pen));
}

static void add_blanks(const Easel *easel, const Raster *unknown)
{
    g_autoptr(GPtrArray) rings = edges_of(unknown, 0.4);
    add_rings(easel, rings, 0, style_both(WHITE, easel->theme->rule, easel->pen));
}

Sketch *land_paint(const Country *country, Contouring contouring, Box frame, const Theme *theme, Painter ground)
{
    const Easel easel = {sketch_new(GRAIN_PT), theme, frame, 0.1 * theme->line_weight};
    g_auto(Fields) fields = fields_new(country, frame);
    const Range range = fields_height_range(country);
    if (!isnan(range.least))
        add_bands(&easel, country, fields.heights_m, contouring, ground);
    if (fields.wood)
        add_woods(&easel, fields.wood);
    if (fields.village)
        add_villages(&easel, fields.village);
    if (!isnan(range.least) && theme->tints)
        add_shading(&easel, fields.heights_m, range);
    if (fields.water)
        add_water(&easel, fields.water);
    if (fields.unknown)
        add_blanks(&easel, fields.unknown);
    return easel.sketch;
}
