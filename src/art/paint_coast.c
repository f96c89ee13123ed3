/* The sea's edge: sand in the bays, rocks off the headlands, and waves. */
#include "art/painters.h"

/* The shore, running with the water on its left. */
static Path *shore_of(const Brush *brush)
{
    const Patch *sea = brush->patch;
    Path *shore = curve_resample(sea->path, brush->unit, false);
    int wet = 0;
    for (int i = 0; i < shore->count; i += 1 + shore->count / 12)
        wet += ring_contains(sea->outline, path_aside(shore, i, 0.3 * brush->unit)) ? 1 : -1;
    if (wet < 0)
        path_reverse(shore);
    return shore;
}

/* From −1 on a headland to 1 in a bay, for each point. `eased` is the shore with its bends taken out. */
static double bayness(const Brush *brush, const Path *shore, const Path *eased, int index)
{
    const Point seaward = point_left(path_tangent(eased, index, false));
    return clamp(point_dot(point_sub(eased->at[index], shore->at[index]), seaward) / (0.9 * brush->unit), -1, 1);
}

static Path *ease_shore(const Path *shore)
{
    Path *eased = path_copy(shore);
    curve_relax(eased, 90, false);
    return eased;
}

/* It narrows to nothing against high ground. */
static void paint_strand(Brush *brush, const Path *shore)
{
    const double unit = brush->unit;
    g_autoptr(Path) eased = ease_shore(shore), back = path_new();
    const Brush sandy = brush_with(brush, PAINTER_DUNES);
    for (int i = 0; i < shore->count; i++) {
        const double width =
            fmin(unit * (2.3 + 1.6 * bayness(brush, shore, eased, i) + 0.7 * noise(brush->patch->seed, i / 5.0, 0)),
                 0.7 * patch_island_distance(brush->patch, shore->at[i]));
        path_add(back, point_step(shore->at[i], point_left(path_tangent(eased, i, false)), -width));
    }
    curve_relax(back, 3, false);
    g_autoptr(Path) sand = path_copy(back);
    path_reverse(sand);
    for (int i = 0; i < shore->count; i++)
        path_add(sand, point_step(shore->at[i], point_left(path_tangent(eased, i, false)), 0.3 * unit));
    brush_ring(brush, sand, style_fill(colour_mix(sandy.ink.fill, WHITE, 0.35)));
    /* Rows of dots, closer towards the water, make the engraver's sand. */
    for (int row = 0; row < 4; row++) {
        g_autoptr(Path) line = path_copy(shore);
        for (int i = 0; i < line->count; i++)
            line->at[i] = point_mix(shore->at[i], back->at[i],
                                    0.16 + 0.28 * row + 0.1 * noise(brush->patch->seed + (guint32)row, i / 1.5, 3));
        plate_path(brush_plate(brush, style_dashed(brush_faint(&sandy, 0.35), 1.15 * brush->pen, 0,
                                                   (row == 3 ? 3 : 3 + 2.3 * row) * brush->pen)),
                   line, false);
    }
}

void paint_beach(Brush *brush)
{
    g_autoptr(Path) shore = shore_of(brush);
    for (int first = 0, end = 0; end <= shore->count; end++) {
        if (end < shore->count && patch_island_distance(brush->patch, shore->at[end]) > 0)
            continue;
        if (end - first >= 2)
            paint_strand(brush, &(Path){shore->at + first, end - first, 0});
        first = end + 1;
    }
}

void paint_surf(Brush *brush)
{
    const double unit = brush->unit;
    Plate *waves = brush_lines(brush, 0.3, 0.75);
    g_autoptr(Path) shore = shore_of(brush), eased = ease_shore(shore), rocks = path_new(),
                    places = brush_scatter(brush, brush->patch->outline, 4.5, 1.5);
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        if (path_distance(shore, at, false) < 5.5 * unit)
            continue;
        const double size = unit * brush_between(brush, 0.7, 1);
        plate_move(waves, (Point){at.x - 1.5 * size, at.y});
        for (int crest = 0; crest < 3; crest++)
            plate_bend(waves, (Point){at.x + (crest - 1) * size, at.y + 0.6 * size},
                       (Point){at.x + (crest - 0.5) * size, at.y - (crest < 2) * 0.2 * size});
    }
    for (int i = 2; i + 2 < shore->count; i++) {
        if (bayness(brush, shore, eased, i) > -0.55 || random_chance(&brush->random, 0.25))
            continue;
        const Point at =
            path_aside(shore, i, unit * (i % 3 ? brush_between(brush, -0.3, 0.5) : brush_between(brush, 1.4, 2.6)));
        if (brush_is_dry(brush, at, unit))
            path_add(rocks, at);
    }
    Brush stony = brush_with(brush, PAINTER_CRAGS);
    paint_boulders(&stony, rocks, 0.62 * unit);
}
