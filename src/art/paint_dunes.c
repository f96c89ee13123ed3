/* Dunes: a long rippled back to the wind, a sharp crest from horn to horn, and a steep face in shadow. */
#include "art/painters.h"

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
    const int count = MAX(8, (int)(box_height(box) / (0.48 * brush->fine)));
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
        const double waver = 0.1 * noise(brush->patch->seed, 3.6 * i / count, 0);
        path_add(sections.windward, pose_apply(to_paper, (Point){from, y}));
        path_add(sections.crest, pose_apply(to_paper, (Point){mix(from, to, 0.62 + waver), y}));
        path_add(sections.lee, pose_apply(to_paper, (Point){to, y}));
    }
    curve_relax(sections.crest, 2, false);
    return sections;
}

/* Wind ripples: broken, wavering lines across the gentle slope. */
static void add_windward_slope(Brush *brush, const Sections *sections)
{
    Plate *plate = brush_plate(brush, style_dashed(brush_faint(brush, 0.25), 1.2 * brush->pen, 0, 2.8 * brush->pen));
    const int count = sections->crest->count;
    const double pitch = 0.8 * brush->fine;
    const int rows = (int)(point_distance(sections->windward->at[count / 3], sections->crest->at[count / 3]) / pitch);
    for (int row = 1; row < rows; row++) {
        g_autoptr(Path) ripple = path_new();
        for (int i = 2; i < count - 1; i++) {
            const guint32 seed = brush->patch->seed + (guint32)row;
            const bool room = point_distance(sections->windward->at[i], sections->crest->at[i]) > 0.5 * rows * pitch;
            /* They thin out towards the crest, which the light catches. */
            if (room && i < count - 2 && noise(seed, i / 11.0, 0) > 0.9 * row / rows - 0.6) {
                path_add(ripple, point_mix(sections->windward->at[i], sections->crest->at[i],
                                           (row + 0.3 * noise(seed, i / 7.0, 5)) / rows));
                continue;
            }
            plate_path(plate, ripple->count > 2 ? ripple : NULL, false);
            ripple->count = 0;
        }
    }
}

/* The shadow is deepest just under the crest, and strokes run down from there as the sand slips. */
static void add_slip_face(Brush *brush, const Sections *sections)
{
    const int count = sections->crest->count;
    for (int band = 0; band < 2 && brush->theme->tints; band++) {
        g_autoptr(Path) slope = path_copy(sections->crest);
        for (int i = count - 1; i >= 0; i--)
            path_add(slope, point_mix(sections->crest->at[i], sections->lee->at[i], 1 - 0.55 * band));
        plate_path(brush_plate(brush, style_wash(colour_mix(brush->ink.shade, brush->ink.line, 0.2 + 0.3 * band),
                                                 0.5 - 0.22 * band)),
                   slope, true);
    }
    Plate *strokes = brush_plate(brush, style_fill(brush_faint(brush, 0.35)));
    g_autoptr(Path) crest = curve_resample(sections->crest, 0.65 * brush->fine, false),
                    foot = curve_simplify(sections->lee, 0.1 * brush->unit);
    for (int i = 1; i + 1 < crest->count; i++) {
        const Point down = point_sub(path_nearest(foot, crest->at[i], false).at, crest->at[i]);
        const double share = i % 2 ? brush_between(brush, 0.35, 0.55) : brush_between(brush, 0.75, 1);
        plate_taper(strokes, crest->at[i], point_step(crest->at[i], down, share), 1.15 * brush->pen);
    }
}

void paint_dunes(Brush *brush)
{
    const int count = brush_layer_count(brush);
    const Sections sections = cut_sections(brush);
    for (int i = 0; i < count; i++) {
        const Colour sand = colour_mix(brush->ink.fill, WHITE, 0.22 + 0.14 * i);
        plate_path(brush_plate(brush, style_wash(sand, i || !brush->theme->tints ? 1 : 0.75)), brush_layer(brush, i),
                   true);
    }
    add_windward_slope(brush, &sections);
    add_slip_face(brush, &sections);
    /* Its foot is dotted, as it rises out of the same sand. */
    plate_path(brush_plate(brush, style_dashed(brush_faint(brush, 0.1), 1.35 * brush->pen, 0, 2.5 * brush->pen)),
               brush_layer(brush, 0), true);
    Plate *contours = brush_plate(brush, style_line(brush_faint(brush, 0.2), 0.8 * brush->pen));
    for (int i = 1; i < count; i++)
        plate_path(contours, brush_layer(brush, i), true);

    g_autofree double *widths = g_new(double, (gsize)sections.crest->count);
    for (int i = 0; i < sections.crest->count; i++)
        widths[i] = brush->pen * (0.5 + 2.3 * sin(G_PI * i / (sections.crest->count - 1)));
    g_autoptr(Path) crest = curve_ribbon(sections.crest, widths);
    plate_path(brush_plate(brush, style_fill(brush->ink.line)), crest, true);

    path_free(sections.windward);
    path_free(sections.crest);
    path_free(sections.lee);
}
