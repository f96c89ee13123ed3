/* Dunes: a long rippled back to the wind, a sharp crest from horn to horn, and a steep face in shadow. */
#include "art/painters.h"

/* Sections across a dune along the wind: where each enters, tops the crest and leaves. */
typedef struct {
    Path *windward, *crest, *lee;
} Sections;

static void cut_sections(const Brush *brush, const Sections *sections)
{
    const Pose to_paper = {{0, 0}, point_angle(brush->patch->front)};
    g_autoptr(Path) ring = path_moved(brush->patch->outline, pose_invert(to_paper));
    const Box box = path_bounds(ring);
    const int count = MAX(8, (int)(box_height(box) / (0.48 * brush->fine)));
    for (int i = 0; i <= count; i++) {
        const double y = mix(box.y0, box.y1, 0.002 + 0.996 * i / count);
        g_autoptr(Path) chords = polygon_chords(POLYGON_OF(ring), y);
        double from = 0, to = 0;
        for (int j = 0; j < chords->count; j += 2) {
            if (chords->at[j + 1].x - chords->at[j].x > to - from) {
                from = chords->at[j].x;
                to = chords->at[j + 1].x;
            }
        }
        const double waver = 0.1 * noise(brush->patch->seed, 3.6 * i / count, 0);
        path_add(sections->windward, pose_apply(to_paper, (Point){from, y}));
        path_add(sections->crest, pose_apply(to_paper, (Point){mix(from, to, 0.62 + waver), y}));
        path_add(sections->lee, pose_apply(to_paper, (Point){to, y}));
    }
    curve_relax(sections->crest, 2, false);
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
    for (int band = 0; band < 2 && brush->tints; band++) {
        g_autoptr(Path) slope = path_copy(sections->crest);
        for (int i = count - 1; i >= 0; i--)
            path_add(slope, point_mix(sections->crest->at[i], sections->lee->at[i], 1 - 0.55 * band));
        brush_ring(brush, slope,
                   style_wash(colour_mix(brush->ink.shade, brush->ink.line, 0.2 + 0.3 * band), 0.5 - 0.22 * band));
    }
    Plate *strokes = brush_solids(brush, 0.35);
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
    g_autoptr(Path) windward = path_new(), crest = path_new(), lee = path_new();
    const Sections sections = {windward, crest, lee};
    cut_sections(brush, &sections);
    for (int i = 0; i < count; i++) {
        const Colour sand = colour_mix(brush->ink.fill, WHITE, 0.22 + 0.14 * i);
        brush_ring(brush, brush_layer(brush, i), style_wash(sand, i || !brush->tints ? 1 : 0.75));
    }
    add_windward_slope(brush, &sections);
    add_slip_face(brush, &sections);
    /* Its foot is dotted, as it rises out of the same sand. */
    brush_ring(brush, brush_layer(brush, 0),
               style_dashed(brush_faint(brush, 0.1), 1.35 * brush->pen, 0, 2.5 * brush->pen));
    Plate *contours = brush_lines(brush, 0.2, 0.8);
    for (int i = 1; i < count; i++)
        plate_path(contours, brush_layer(brush, i), true);

    g_autofree double *widths = g_new(double, (gsize)crest->count);
    for (int i = 0; i < crest->count; i++)
        widths[i] = brush->pen * (0.5 + 2.3 * sin(G_PI * i / (crest->count - 1)));
    g_autoptr(Path) ridge = curve_ribbon(crest, widths);
    brush_ring(brush, ridge, style_fill(brush->ink.line));
}
