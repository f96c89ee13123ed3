/* Rivers, ponds and seas, and the dry beds of gullies and wadis. */
#include "art/painters.h"

static void add_region(Plate *plate, const Region *region)
{
    g_autoptr(GPtrArray) rings = region_rings(region);
    FOR_EACH (const Path, ring, rings)
        plate_path(plate, ring, true);
}

/* The engraver's water-lining: lines that follow the shore, further apart and fainter as the water deepens. They are
 * measured from the land, so that none follows the frame where water runs off it. */
void paint_water(Brush *brush)
{
    static const struct {
        double offset, dash, gap;
    } RIPPLES[] = {{0.55, 0, 0}, {1.35, 7, 0.9}, {2.5, 4, 1.6}, {4.2, 2.2, 2.6}};
    g_autoptr(Region) water = brush_merged(brush);
    g_autoptr(Region) frame = region_of_box(box_grow(brush->scene->frame, -0.05));
    g_autoptr(Region) shore = region_subtract(frame, water);
    g_autoptr(Region) land = region_simplify(shore, 0.04 * brush->unit);
    add_region(brush_plate(brush, style_fill(brush->ink.shade)), water);
    for (int i = 0; i < COUNT_OF(RIPPLES); i++) {
        g_autoptr(Region) shallows = region_grow(land, RIPPLES[i].offset * brush->unit);
        g_autoptr(Region) deep = region_subtract(water, shallows);
        if (region_area(deep) == 0)
            break;
        const double fade = (i + 1.0) / COUNT_OF(RIPPLES);
        add_region(
            brush_plate(brush, (Style){true, brush_tint(brush, 1 - sqrt(fade)), brush->pen * mix(0.7, 0.45, fade),
                                       brush_faint(brush, mix(0.3, 0.55, fade)), RIPPLES[i].dash * brush->unit,
                                       RIPPLES[i].gap * brush->unit, true}),
            deep);
    }
    add_region(brush_plate(brush, style_line(brush->ink.line, 1.35 * brush->pen)), water);
}

/* Whether a bank of one patch lies within another that it joins, or along the frame. */
static bool is_open_mouth(const Brush *brush, const Patch *patch, Point at)
{
    FOR_EACH_IN (const Patch, other, brush->scene->patches)
        if (other != patch && brush_merges(brush, other) && ring_depth(other->outline, at) > -0.1)
            return true;
    return box_depth(brush->scene->frame, at) < 0.1;
}

/* Ticks point down each bank, towards the bed. */
static void add_ticks(Brush *brush, const Patch *patch, Plate *ticks, double reach)
{
    g_autoptr(Path) rim = curve_resample(patch->outline, 0.72 * pow(brush->unit, 0.8), true);
    for (int i = 0; i < rim->count; i++) {
        if (is_open_mouth(brush, patch, rim->at[i]))
            continue;
        const Point in = ring_inward(rim, i);
        const double half = patch->path ? path_distance(patch->path, rim->at[i], false) : 2 * brush->unit;
        const double shaded = (1 + point_dot(in, SHADOW)) / 2,
                     length = half * reach * (i % 2 ? 0.55 : 1) * brush_between(brush, 0.85, 1.15);
        plate_taper(ticks, rim->at[i], point_step(rim->at[i], in, length), brush->pen * mix(1.3, 2.3, shaded));
    }
}

static void add_stipple(Brush *brush, const Patch *patch, Plate *grains)
{
    g_autoptr(Path) line =
        curve_resample(patch->path, 0.3 * brush->unit * MIN(1, 6 * brush->unit / patch->width), false);
    for (int i = 0; i < line->count; i++) {
        const Point at = point_step(line->at[i], point_left(path_tangent(line, i, false)),
                                    patch->width * (fmod(i * 0.618, 1) - 0.5 + brush_between(brush, -0.1, 0.1)) * 0.5);
        if (ring_depth(patch->outline, at) > 0.22 * patch->width)
            plate_dot(grains, at);
    }
}

void paint_banks(Brush *brush)
{
    const bool sandy = brush->patch->terrain->painter == PAINTER_DRY_BED;
    g_autoptr(Region) whole = brush_merged(brush);
    g_autoptr(Region) bed =
        region_grow(whole, -(brush->patch->width > 0 ? brush->patch->width : 5 * brush->unit) * (sandy ? 0.23 : 0.3));
    add_region(brush_plate(brush, style_fill(brush->ink.fill)), whole);
    if (brush->theme->tints)
        add_region(brush_plate(brush, style_fill(brush->ink.shade)), bed);
    Plate *ticks = brush_plate(brush, style_fill(brush->ink.line));
    Plate *floor = brush_plate(brush, style_line(brush_faint(brush, 0.1), (sandy ? 1.7 : 0.8) * brush->pen));
    FOR_EACH_IN (const Patch, patch, brush->scene->patches) {
        if (!brush_merges(brush, patch))
            continue;
        add_ticks(brush, patch, ticks, sandy ? 0.46 : 0.72);
        if (patch->path && patch->width > 0 && sandy)
            add_stipple(brush, patch, floor);
        else
            plate_path(floor, patch->path, false);
    }
    add_region(brush_plate(brush, style_line(brush->ink.line, 1.3 * brush->pen)), whole);
}
