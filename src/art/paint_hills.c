/* Hills and dunes. */
#include "art/painters.h"

/* Short strokes across the ledge, longer and heavier on the shaded side. */
static void add_slope_strokes(Brush *brush, const Path *ring, const Path *above)
{
    const double unit = brush->unit;
    Plate *plate = brush_plate(brush, style_fill(brush_faint(brush, 0.12)));
    g_autoptr(Path) rim = curve_resample(ring, 0.8 * pow(unit, 0.92), true);
    const double ledge = above ? path_distance(ring, above->at[0], true) : HUGE_VAL;
    const double longest = MIN(1.55 * unit, MIN(0.66 * ledge, 0.16 * sqrt(fabs(ring_area(ring)))));
    for (int i = 0; i < rim->count; i++) {
        const Point in = ring_inward(rim, i);
        const double shaded = (1 - point_dot(in, SHADOW)) / 2;
        if (i % 2 && shaded < 0.45) /* the lit side is left more open */
            continue;
        const double length = longest * mix(0.55, 1, shaded) * (i % 2 ? 0.62 : 1) * brush_between(brush, 0.88, 1.1);
        plate_taper(plate, rim->at[i], point_step(rim->at[i], in, length), brush->pen * mix(0.8, 1.9, shaded));
    }
}

static Colour layer_tint(const Brush *brush, int layer)
{
    return layer < 0 ? brush->theme->painters[brush->scene->ground].fill
                     : brush_tint(brush, layer / (MOST_LAYERS - 1.0));
}

void paint_contours(Brush *brush)
{
    const int count = brush_layer_count(brush);
    for (int i = 0; i < count; i++) {
        const Path *ring = brush_layer(brush, i);
        brush_shadow(brush, ring, layer_tint(brush, i - 1), 0.42);
        plate_path(brush_plate(brush, style_both(layer_tint(brush, i), brush->ink.line, 1.25 * brush->pen)), ring,
                   true);
        add_slope_strokes(brush, ring, i + 1 < count ? brush_layer(brush, i + 1) : NULL);
    }
}

/* Sections across a dune along the wind: where each enters, tops the crest and leaves. */
typedef struct {
    Path *windward, *crest, *lee;
} Sections;

static Sections cut_sections(const Brush *brush)
{
    const Pose to_paper = {{0, 0}, point_angle(brush->patch->front)};
    g_autoptr(Path) ring = path_moved(brush->patch->outline, pose_invert(to_paper));
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    const Box box = path_bounds(ring);
    const int count = MAX(8, (int)(box_height(box) / (0.4 * brush->unit)));
    Sections sections = {path_new(), path_new(), path_new()};
    for (int i = 0; i <= count; i++) {
        const double y = mix(box.y0, box.y1, 0.002 + 0.996 * i / count);
        ring_crossings(ring, y, xs);
        double from = 0, to = 0;
        for (guint j = 0; j + 1 < xs->len; j += 2) {
            if (g_array_index(xs, double, j + 1) - g_array_index(xs, double, j) > to - from) {
                from = g_array_index(xs, double, j);
                to = g_array_index(xs, double, j + 1);
            }
        }
        /* The slip face is widest in the middle, and runs out at the horns. */
        const double horn = pow(fabs(2.0 * i / count - 1), 4);
        path_add(sections.windward, pose_apply(to_paper, (Point){from, y}));
        path_add(sections.crest, pose_apply(to_paper, (Point){mix(from, to, mix(0.6, 0.72, horn)), y}));
        path_add(sections.lee, pose_apply(to_paper, (Point){to, y}));
    }
    curve_relax(sections.crest, 6, false);
    return sections;
}

/* Wind ripples: broken, wavering lines across the gentle slope. */
static void add_windward_slope(Brush *brush, const Sections *sections)
{
    Plate *plate = brush_plate(brush, style_line(brush_faint(brush, 0.45), 0.6 * brush->pen));
    const int count = sections->crest->count;
    const int rows =
        (int)(point_distance(sections->windward->at[count / 3], sections->crest->at[count / 3]) / (0.75 * brush->unit));
    for (int row = 1; row < rows; row++) {
        g_autoptr(Path) ripple = path_new();
        for (int i = 2; i < count - 1; i++) {
            const guint32 seed = brush->patch->seed + (guint32)row;
            const bool room =
                point_distance(sections->windward->at[i], sections->crest->at[i]) > 0.4 * rows * brush->unit;
            if (room && i < count - 2 && noise(seed, i / 9.0, 0) > -0.12) {
                path_add(ripple, point_mix(sections->windward->at[i], sections->crest->at[i],
                                           (row + 0.3 * noise(seed, i / 4.0, 5)) / rows));
                continue;
            }
            plate_path(plate, ripple->count > 2 ? ripple : NULL, false);
            ripple->count = 0;
        }
    }
}

static void add_lee_slope(Brush *brush, const Sections *sections)
{
    /* The shadow is deepest just under the crest. */
    const int count = sections->crest->count;
    for (int band = 0; band < (brush->theme->tints ? 3 : 1); band++) {
        g_autoptr(Path) slope = path_copy(sections->crest);
        for (int i = count - 1; i >= 0; i--)
            path_add(slope, point_mix(sections->crest->at[i], sections->lee->at[i], 1 - 0.36 * band));
        plate_path(brush_plate(brush, style_fill(brush_tint(brush, 0.42 + 0.27 * band))), slope, true);
    }

    Plate *stipple = brush_plate(brush, style_line(brush_faint(brush, 0.1), 1.35 * brush->pen));
    for (int i = 0; i + 1 < count; i++) {
        const double depth = point_distance(sections->crest->at[i], sections->lee->at[i]);
        const int grains = (int)(depth / brush->unit * 0.85 + brush_between(brush, 0, 1));
        for (int grain = 0; grain < grains; grain++) {
            const double across = brush_between(brush, 0, 1),
                         down = pow((grain + brush_between(brush, 0.1, 0.9)) / grains, 1.6);
            plate_dot(stipple,
                      point_mix(point_mix(sections->crest->at[i], sections->crest->at[i + 1], across),
                                point_mix(sections->lee->at[i], sections->lee->at[i + 1], across), 0.04 + 0.9 * down));
        }
    }
}

void paint_dunes(Brush *brush)
{
    const int count = brush_layer_count(brush);
    for (int i = 0; i < count; i++)
        plate_path(brush_plate(brush, style_fill(colour_mix(brush->ink.fill, WHITE, 0.2 * i))), brush_layer(brush, i),
                   true);
    const Sections sections = cut_sections(brush);
    add_windward_slope(brush, &sections);
    add_lee_slope(brush, &sections);

    Plate *contours = brush_plate(brush, style_line(brush_faint(brush, 0.3), 0.65 * brush->pen));
    for (int i = 1; i < count; i++)
        plate_path(contours, brush_layer(brush, i), true);
    plate_path(brush_plate(brush, style_line(brush_faint(brush, 0.3), 0.8 * brush->pen)), brush->patch->outline, true);

    g_autofree double *widths = g_new(double, (gsize)sections.crest->count);
    for (int i = 0; i < sections.crest->count; i++)
        widths[i] = brush->pen * (0.5 + 1.9 * sin(G_PI * i / (sections.crest->count - 1)));
    g_autoptr(Path) crest = curve_ribbon(sections.crest, widths);
    plate_path(brush_plate(brush, style_fill(brush->ink.line)), crest, true);

    path_free(sections.windward);
    path_free(sections.crest);
    path_free(sections.lee);
}
