/* Hills. Every layer is a contour with strokes that hang from it down the slope, heavy at the top and tapering outward:
 * the map sign for raised ground. Strokes that point inward are the sign for a pit, and are kept for gullies. */
#include "art/painters.h"

/* Strokes hang from the ring, longer and heavier on the shaded side, over a wash that is darkest there. */
static void add_slope(Brush *brush, const Path *ring, double reach, bool lowest)
{
    const bool tints = brush->tints;
    Plate *slope = brush_plate(brush, style_wash(brush->ink.shade, lowest ? 0.2 : 0.3)),
          *shadow = brush_plate(brush, style_wash(brush->ink.line, lowest ? 0.2 : 0.24)),
          *strokes = brush_solids(brush, 0.3);
    g_autoptr(Path) rim = curve_resample(ring, (tints ? 0.56 : 0.48) * brush->fine, true), eased = path_copy(rim),
                    foot = path_new(), shade = path_new();
    curve_relax(eased, lowest ? 24 : 6, true);
    for (int i = 0; i < rim->count; i++) {
        const Point at = rim->at[i], out = point_scale(ring_inward(eased, i), -1);
        /* The lowest slope runs out on to the ground in spurs, and is shortest in a hollow. */
        const double shaded = (1 + point_dot(out, SHADOW)) / 2,
                     spur = noise(brush->patch->seed, at.x / reach / 1.7, at.y / reach / 1.7),
                     length =
                         reach *
                         (lowest ? clamp(1.05 + 0.6 * spur + 2.2 * point_dot(point_sub(at, eased->at[i]), out) / reach,
                                         0.55, 1.35)
                                 : 1 + 0.12 * spur);
        path_add(foot, point_step(at, out, 0.6 * length));
        path_add(shade, point_step(at, out, length * (0.95 * ease(0.3, 0.85, shaded) - 0.1)));
        const double share = mix(lowest ? 0.34 : 0.5, 1, ease(0.1, 0.8, shaded)) *
                             (i % 2 ? brush_between(brush, 0.5, 0.75) : brush_between(brush, 0.85, 1));
        if (box_depth(brush->scene->frame, at) > 0.05)
            plate_taper(strokes, at, point_step(at, out, length * share),
                        brush->pen * (tints ? mix(1.15, 2.5, shaded) : mix(0.9, 1.75, shaded)));
    }
    g_autoptr(Path) soft_foot = curve_simplify(foot, 0.12 * brush->fine),
                    soft_shade = curve_simplify(shade, 0.12 * brush->fine);
    plate_path(slope, tints ? soft_foot : NULL, true);
    plate_path(shadow, tints ? soft_shade : NULL, true);
}

/* Without tints, a few light strokes down the shaded side round off the top. */
static void hatch_summit(Brush *brush, const Path *top)
{
    const double depth = ring_depth(top, ring_pole(top)), reach = MIN(0.45 * depth, 3 * brush->unit);
    g_autoptr(Path) brow = depth > brush->unit ? ring_offset(top, -1.35 * reach, CORNERS_ROUND) : NULL;
    if (!brow)
        return;
    g_autoptr(Path) rim = curve_resample(brow, 0.55 * brush->fine, true), eased = path_copy(rim);
    curve_relax(eased, 12, true);
    Plate *strokes = brush_solids(brush, 0);
    for (int i = 0; i < rim->count; i++) {
        const Point out = point_scale(ring_inward(eased, i), -1);
        const double shaded = ease(-0.35, 0.7, point_dot(out, SHADOW));
        if (shaded > 0.1)
            plate_taper(strokes, rim->at[i], point_step(rim->at[i], out, reach * shaded * brush_between(brush, 0.6, 1)),
                        0.8 * brush->pen);
    }
}

/* Where there is room to show it, rough grass grows on the top. */
static void add_turf(Brush *brush, const Path *top)
{
    Plate *blades = brush_solids(brush, 0.45);
    const double size = 0.48 * pow(brush->unit, 0.95);
    g_autoptr(Path) places = brush_scatter(brush, top, 2.9 * size / brush->unit, 1.6 * size / brush->unit);
    for (int i = 0; i < places->count; i++) {
        const double lush = noise(brush->patch->seed, places->at[i].x / 14 / size, places->at[i].y / 9 / size);
        if (random_chance(&brush->random, 0.45 + lush))
            sign_tuft(brush, blades, places->at[i], size * (1.25 + MAX(0, lush)), lush > 0.3 ? 5 : 3);
    }
}

/* On a mat, the country's own blades or chips run on up the hill. */
static void add_grain(Brush *brush, const Path *layer)
{
    const double size = GRAIN_SIZE * brush->unit;
    Brush fine = *brush;
    fine.pen *= GRAIN_PEN;
    const Signs signs = signs_new(&fine, brush_ground(brush));
    g_autoptr(Path) places = brush_scatter(&fine, layer, 3 * size / brush->unit, 1.5 * size / brush->unit);
    for (int i = 0; i < places->count; i++)
        signs_add_grain(&signs, places->at[i], size);
    brush->random = fine.random;
}

Colour hill_tint(Palette palette, int layer)
{
    static const double SHADED[] = {0.4, 0.1, -0.4, -0.6, -0.75, -0.85};
    const double shaded = SHADED[CLAMP(layer, 0, COUNT_OF(SHADED) - 1)];
    return colour_mix(palette.fill, shaded > 0 ? palette.shade : WHITE, fabs(shaded));
}

void paint_contours(Brush *brush)
{
    if (brush->patch->on_landform)
        return;
    const int count = brush_layer_count(brush);
    const bool stony = brush_ground(brush) == PAINTER_SCREE;
    if (stony)
        paint_talus(brush);
    for (int i = 0; i < count; i++) {
        const Path *ring = brush_layer(brush, i);
        const int height = brush->patch->base + i;
        /* It is made of the country that it stands in, and the lower the layer, the more that shows. */
        const Colour tint =
            colour_mix(hill_tint(brush->ink, height), brush_country(brush), MAX(0, 0.6 - 0.15 * height));
        add_slope(brush, ring, brush_slope_reach(brush, i), i == 0);
        brush_ring(brush, ring, style_both(tint, brush_faint(brush, 0.15), 0.8 * brush->pen));
        if (brush->unit > GRAIN_UNIT && brush->theme->texture)
            add_grain(brush, ring);
    }
    const Path *top = brush_layer(brush, count - 1);
    const bool bare = !brush->patch->art->wooded;
    if (stony && bare)
        paint_summit(brush, top);
    else if (brush->tints)
        wash_mound(brush, top, 0.8 + 0.15 * count);
    else
        hatch_summit(brush, top);
    if (!stony && bare && brush->tints && brush->unit > DETAIL_UNIT && brush->theme->season != SEASON_WINTER)
        add_turf(brush, top);
}
