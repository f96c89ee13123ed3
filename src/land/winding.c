#include "land/winding.h"

#include "geom/curve.h"
#include "geom/offset.h"
#include "geom/region.h"

/* In widths. A river's bends come about every eight widths, as they do in nature. */
typedef struct {
    double wavelength, swing, drift;
    double swell; /* of the width, as a share; 0 for a plain band */
    double ragged;
} Manner;

static Manner manner_of(Shape shape)
{
    static const Manner MANNERS[SHAPE_COUNT] = {
        [SHAPE_RIVER] = {7.2, 1.4, 0.9, 0.24, 0.035}, [SHAPE_WADI] = {6.5, 0.95, 1.1, 0.26, 0.09},
        [SHAPE_RAVINE] = {5, 0.5, 0.5, 0.24, 0.1},    [SHAPE_ROAD] = {19, 1.05, 1.7, 0, 0},
        [SHAPE_TRENCH] = {9, 0.4, 0.6, 0, 0},         [SHAPE_RAILWAY] = {60, 0.8, 0.4, 0, 0},
        [SHAPE_STREET] = {60, 0, 0.001, 0, 0}};
    return MANNERS[MANNERS[shape].wavelength > 0 ? shape : SHAPE_ROAD];
}

double winding_stray(Shape shape)
{
    return shape == SHAPE_STREET ? 0 : shape == SHAPE_TRENCH ? 0.3 : shape == SHAPE_RAILWAY ? 0.5 : 1;
}

double winding_step(double width)
{
    return MAX(width / 5.5, 9);
}

/* A thin trail or stream winds as widely as one of this size, or it would look like string. */
static double winding_unit(Shape shape, double width)
{
    return clamp(width, shape == SHAPE_ROAD ? 40 : 48, 110);
}

double winding_reach(Shape shape, double width)
{
    const Manner manner = manner_of(shape);
    return (1.4 * manner.swing + 0.7 * manner.drift) * winding_unit(shape, width);
}

Path *winding_path(const Path *guide, const double *freedom, Shape shape, double width, guint32 seed)
{
    const Manner manner = manner_of(shape);
    const double unit = winding_unit(shape, width), wavelength = manner.wavelength * unit;
    const double step = path_length(guide) / (guide->count - 1) / wavelength;
    g_autoptr(Path) wound = path_new();
    double phase = seed % 628 / 100.0;
    for (int i = 0; i < guide->count; i++) {
        const double waves = i * step;
        const double strength = clamp(0.85 + 1.1 * noise(seed, waves * 0.8, 0), 0.25, 1.4) * freedom[i];
        const double aside =
            manner.swing * strength * sin(phase) + 1.3 * manner.drift * freedom[i] * noise(seed + 1, waves * 0.55, 0);
        /* Hurrying through the tip of each bend makes it a round loop, where a plain sine wave is pointed. */
        const double ahead = -0.03 * wavelength * MIN(1, manner.swing) * MIN(1, strength) * sin(2 * phase);
        path_add(wound,
                 point_add(guide->at[i], point_turn((Point){ahead, aside * unit}, path_tangent(guide, i, false))));
        phase += 2 * G_PI * step * clamp(0.9 + 0.95 * noise(seed + 2, waves * 0.9, 0), 0.4, 1.3);
    }
    curve_relax(wound, 4, false);
    return curve_resample(wound, winding_step(width), false);
}

Path *winding_length(Shape shape, double length, double width, guint32 seed)
{
    enum { LEAST_STEPS = 8 };
    const Path straight = {(Point[]){{0, 0}, {length, 0}}, 2, 0};
    g_autoptr(Path) guide = curve_resample(&straight, fmin(winding_step(width), length / LEAST_STEPS), false);
    g_autofree double *freedom = g_new(double, (gsize)guide->count);
    for (int i = 0; i < guide->count; i++) /* a short one has no room for a whole bend */
        freedom[i] = fmin(0.7, 0.15 * length / winding_reach(shape, width));
    Path *centre = winding_path(guide, freedom, shape, width, seed);
    const double factor = length / path_length(centre);
    path_scale(centre, factor, factor);
    path_move(centre, pose_invert((Pose){path_pose_at(centre, length / 2).at, point_angle(path_chord(centre))}));
    return centre;
}

/* The share of the full width at `distance` from a tip. */
static double tip_share(Tip tip, double distance, double width, double run)
{
    if (tip == TIP_MOUTH)
        return mix(MOUTH_SHARE, 1, ease(0.4 * width, 2.4 * width, distance));
    return tip == TIP_SPRING ? mix(0.12, 1, sin(MIN(1, distance / run) * G_PI / 2)) : 1;
}

Path *winding_banks(const Path *centre, Shape shape, double width, Tip start, Tip end, guint32 seed)
{
    const Manner manner = manner_of(shape);
    const double length = path_length(centre), run = MIN(length / 2.2, width * (shape == SHAPE_RAVINE ? 3 : 6));
    g_autofree double *widths = g_new(double, (gsize)centre->count);
    g_autoptr(Path) bed = path_copy(centre);
    double along = 0;
    for (int i = 0; i < centre->count; i++) {
        along += i ? point_distance(centre->at[i - 1], centre->at[i]) : 0;
        const double narrowing = tip_share(start, along, width, run) * tip_share(end, length - along, width, run);
        const double wild = ease(
            width, 3 * width, MIN(start == TIP_EVEN ? along : HUGE_VAL, end == TIP_EVEN ? length - along : HUGE_VAL));
        const double left = wild * manner.ragged * noise(seed + 4, along / width * 1.3, 0);
        const double right = wild * manner.ragged * noise(seed + 5, along / width * 1.3, 0);
        widths[i] =
            width * narrowing * (1 + wild * manner.swell * noise(seed + 3, along / width / 4, 0) + left + right);
        bed->at[i] = path_aside(centre, i, width * narrowing * (left - right) / 2);
    }
    return curve_ribbon(bed, widths);
}

/* Straight on, far enough for both banks to leave the table. */
static void run_off(Path *centre, double width)
{
    const double length = path_length(centre);
    const Point behind = path_pose_at(centre, length - MIN(length, width / 2 + 10)).at;
    path_add(centre, point_step(path_last(centre), point_unit(point_sub(path_last(centre), behind)), 3 * width + 20));
}

/* Points exactly a step apart from the start, so that a small change in a line makes only a small one in its banks. */
static Path *step_along(const Path *line, double step)
{
    const double whole_steps = floor(path_length(line) / step - 0.5);
    if (whole_steps < 2)
        return curve_resample(line, path_length(line) / 2, false);
    g_autoptr(Path) most = path_copy(line);
    path_shorten(most, whole_steps * step);
    Path *even = curve_resample(most, step, false);
    path_add(even, path_last(line));
    return even;
}

Path *winding_outline(const Path *centre, Shape shape, double width, const Tip tips[2], guint32 seed, Box bounds)
{
    g_autoptr(Path) whole = path_copy(centre), banks = NULL;
    bool off[2];
    for (int end = 0; end < 2; end++) {
        path_reverse(whole);
        off[end] = box_depth(bounds, path_last(whole)) < 0.02;
        if (off[end])
            run_off(whole, width);
    }
    if (manner_of(shape).swell > 0) {
        g_autoptr(Path) even = step_along(whole, winding_step(width));
        banks = winding_banks(even, shape, width, off[0] ? TIP_SQUARE : tips[0], off[1] ? TIP_SQUARE : tips[1], seed);
    } else {
        banks = path_band(whole, width);
        if (banks && ring_area(banks) > 1.05 * path_length(whole) * width)
            return NULL; /* it has looped, and the band has filled the loop */
    }
    return banks && ring_is_valid(banks) ? ring_cut_to_keep(banks, bounds) : NULL;
}
