/* Rivers, ponds and seas. */
#include "art/painters.h"

/* A block that lies past the frame, from a side that runs along it. It is wider than that side at both ends. */
static Path *ring_beyond(Box frame, Point from, Point to, double past)
{
    const Point middle = point_mix(from, to, 0.5), out = point_unit(point_sub(middle, box_clamp(frame, middle)));
    const Box side = box_grow(box_between(box_clamp(frame, from), box_clamp(frame, to)), past);
    return ring_of_box(
        (Box){side.x0 + past * out.x, side.y0 + past * out.y, side.x1 + past * out.x, side.y1 + past * out.y});
}

/* The merged water, run on well past the frame, so that no line of its lining follows that. */
static Region *open_water(const Brush *brush, double past)
{
    const Box frame = box_grow(brush->scene->frame, -0.05);
    Region *water = region_new(NULL);
    FOR_EACH (const Patch, patch, brush->merged) {
        g_autoptr(GPtrArray) rings = paths_new();
        g_autoptr(Path) lean = curve_simplify(patch->outline, 0.04 * brush->unit);
        g_ptr_array_add(rings, path_copy(lean));
        for (int i = 0; i < lean->count; i++) {
            const Point from = lean->at[i], to = lean->at[(i + 1) % lean->count];
            if (box_side_has(frame, from, to, 0))
                g_ptr_array_add(rings, ring_beyond(frame, from, to, past));
        }
        g_autoptr(Region) own = patch_less_islands(patch, region_of_rings(rings));
        region_add(water, own);
    }
    return water;
}

/* The engraver's water-lining: lines that follow the shore, further apart and fainter as the water deepens. */
static void add_water_lining(Brush *brush)
{
    static const struct {
        double offset, dash, gap;
    } RIPPLES[] = {{0.55, 0, 0}, {1.35, 7, 0.9}, {2.5, 4, 1.6}, {4.2, 2.2, 2.6}};
    const double pace = mix(brush->fine, brush->unit, 0.5);
    g_autoptr(Region) water = open_water(brush, (RIPPLES[COUNT_OF(RIPPLES) - 1].offset + 1) * pace);
    double widest = 0;
    FOR_EACH (const Patch, patch, brush->merged)
        widest = MAX(widest, patch->width > 0 ? 1.1 * patch->width : HUGE_VAL);
    for (int i = 0; i < COUNT_OF(RIPPLES) && 2 * RIPPLES[i].offset * pace < widest; i++) {
        g_autoptr(Region) deep = region_grow(water, -RIPPLES[i].offset * pace);
        if (region_area(deep) == 0)
            break;
        const double fade = (i + 1.0) / COUNT_OF(RIPPLES);
        const Style line = style_dashed(brush_faint(brush, mix(0.3, 0.55, fade)), brush->pen * mix(0.7, 0.45, fade),
                                        RIPPLES[i].dash * brush->unit, RIPPLES[i].gap * brush->unit);
        brush_region(brush, deep, style_round(brush_tint(brush, 1 - 0.85 * sqrt(fade)), line));
    }
}

/* Without tints, a pond is ruled across, or its lining would look like a hill's contours. */
static void rule_still_water(Brush *brush)
{
    if (brush->patch->path || brush->tints)
        return;
    g_autoptr(Region) water = patch_less_islands(brush->patch, region_new(brush->patch->outline));
    g_autoptr(GPtrArray) pools = region_polygons(water);
    brush_region(brush, water, style_fill(brush->ink.fill));
    Plate *rules = brush_plate(brush, style_rule(brush->ink.line, 0.55 * brush->pen));
    FOR_EACH (const Polygon, pool, pools)
        brush_rule(rules, pool, (Pose){{0, 0}, 0}, 0.62 * brush->fine);
}

/* A leaf with a slit in it. */
static void add_lily(Brush *brush, Plate *plate, Point at, double radius)
{
    enum { SIDES = 8 };
    Point corners[SIDES + 1] = {at};
    const double start = brush_between(brush, 0, 2 * G_PI);
    for (int i = 0; i < SIDES; i++)
        corners[i + 1] = point_step(at, point_heading(start + 0.8 * i), radius);
    plate_polygon(plate, corners, COUNT_OF(corners));
}

/* Reeds stand in beds along the bank, and lilies off them in still water. */
static void add_plants(Brush *brush)
{
    const Patch *patch = brush->patch;
    const double unit = brush->unit;
    const bool still = !patch->path;
    if (unit < (still ? 0.7 : DETAIL_UNIT)) /* they would be specks */
        return;
    const Brush green = brush_with(brush, PAINTER_PALMS);
    Plate *lilies = brush_plate(brush, style_both(brush_tint(&green, 0.6), green.ink.line, 0.5 * brush->pen)),
          *blades = brush_plate(brush, style_fill(brush->theme->painters[PAINTER_REEDS].line));
    g_autoptr(Path) rim = curve_resample(patch->outline, 1.25 * unit, true);
    for (int i = 0; i < rim->count; i++) {
        const Point in = ring_inward(rim, i), foot = point_step(rim->at[i], in, -unit * brush_between(brush, 0.1, 0.9));
        if (noise(patch->seed, i / 6.0, 0) < (still ? 0.18 : 0.35) || box_depth(brush->scene->frame, foot) < 2 * unit ||
            !brush_is_dry(brush, foot, 1.5 * unit))
            continue;
        sign_tuft(brush, blades, (Point){foot.x, foot.y + 0.3 * unit}, unit * brush_between(brush, 1.1, 1.6),
                  unit > DETAIL_UNIT ? 5 : 3);
        const Point afloat = point_step(rim->at[i], in, unit * brush_between(brush, 1, 2.6));
        if (still && unit > 1 && brush->theme->season != SEASON_WINTER &&
            ring_depth(patch->outline, afloat) > 0.8 * unit)
            add_lily(brush, lilies, afloat, unit * brush_between(brush, 0.28, 0.48));
    }
}

/* Ice has spread from the banks. The water is still open in the middle, as the rules have it. */
static void add_shelf_ice(Brush *brush, const Region *water)
{
    const double reach = 0.72 * mix(brush->fine, brush->unit, 0.5);
    const Palette ice = brush->theme->painters[PAINTER_ICE];
    g_autoptr(Region) wide = open_water(brush, 2 * reach), open = region_grow(wide, -reach),
                      shelf = region_subtract(water, open);
    brush_region(brush, shelf,
                 style_round(colour_mix(ice.fill, WHITE, 0.5),
                             style_dashed(ice.line, 0.6 * brush->pen, 9 * brush->pen, 2.5 * brush->pen)));
}

/* Paints each patch of the merged water that is a sea, or each that is not. */
static void for_each_water(const Brush *brush, bool seas, void (*paint)(Brush *brush))
{
    FOR_EACH (const Patch, patch, brush->merged) {
        Brush own = *brush;
        own.patch = patch;
        own.random = random_from(patch->seed);
        if ((terrain_has(patch->terrain, TRAIT_COASTAL) && patch->path) == seas)
            paint(&own);
    }
}

void paint_water(Brush *brush)
{
    g_autoptr(Region) water = brush_merged(brush);
    for_each_water(brush, true, paint_beach);
    brush_region(brush, water, style_fill(brush->ink.shade));
    add_water_lining(brush);
    for_each_water(brush, false, rule_still_water);
    if (brush->theme->season == SEASON_WINTER)
        add_shelf_ice(brush, water);
    brush_region(brush, water, style_line(brush->ink.line, 1.25 * brush->pen));
    for_each_water(brush, true, paint_surf);
    for_each_water(brush, false, add_plants);
}
