/* Villages and towns. Within one, the brush's unit is that of its houses, which are about two of those long. */
#include "art/roofs.h"

#define UNIT_FOR_FIGURES 1.65 /* against their height */
#define TOWN_FIGURE_MM 9.0    /* that a town suits if the scenario has none */
#define MOST_SQUARE_UNITS 6e3 /* in one town or village */
#define CHURCH_PENS 45.0      /* across a church: a smaller one needs a finer pen, or it is a blot */
#define CHURCH_UNITS 8.5 /* across a village that suits the figures: in a smaller one, a church would be all of it */

typedef struct {
    Brush *brush;
    Path *street;
    double street_width;
    Plate *gardens, *beds;
    Roofs roofs, slates; /* only a town has the second */
    GPtrArray *taken;    /* of PathIndex */
    bool terraced;       /* its houses stand wall to wall */
} Village;

/* The road that runs furthest through the patch, or NULL. */
static const Patch *find_street(const Brush *brush)
{
    const Patch *street = NULL;
    int most = 3;
    FOR_EACH_IN (const Patch, road, brush->scene->patches) {
        g_autoptr(Path) line =
            terrain_has(road->terrain, TRAIT_TRAFFIC) ? curve_resample(road->path, brush->unit, false) : path_new();
        int inside = 0;
        for (int i = 0; i < line->count; i++)
            inside += ring_depth(brush->patch->outline, line->at[i]) > brush->unit;
        street = inside > most ? road : street;
        most = MAX(most, inside);
    }
    return street;
}

/* A village off the road has a lane of its own, along its length. */
static void add_lane(Village *village)
{
    Brush *brush = village->brush;
    const Patch *patch = brush->patch;
    const Pose middle = {ring_pole(patch->outline), ring_axis(patch->outline)};
    const double reach = box_width(path_bounds(patch->outline)) + box_height(path_bounds(patch->outline));
    village->street = path_new();
    village->street_width = (brush->scene->figure_mm > 0 ? 0.7 : 1.1) * brush->unit;
    for (int i = -200; i <= 200; i++) {
        const double along = reach * i / 200, aside = (village->terraced || brush->scene->figure_mm > 0 ? 0.3 : 0.9) *
                                                      brush->unit * noise(patch->seed, along / 9 / brush->unit, 0);
        const Point at = pose_apply(middle, (Point){along, aside});
        if (ring_depth(patch->outline, at) > 0.15 * brush->unit)
            path_add(village->street, at);
        else if (i > 0)
            break;
        else
            village->street->count = 0;
    }
}

/* Each house has a strip of land that runs back from the street, and its yard on the trodden earth in front. */
static void add_crofts(const Village *village)
{
    Brush *brush = village->brush;
    const Palette *inks = brush->theme->painters;
    const Path *street = village->street;
    const Box bounds = path_bounds(brush->patch->outline);
    const double reach = box_width(bounds) + box_height(bounds), unit = brush->unit;
    const Pose middle = path_nearest(street, box_centre(bounds), false);
    const Colour green = inks[PAINTER_ORCHARD].fill,
                 tints[] = {green, colour_mix(green, inks[PAINTER_ORCHARD].shade, 0.35),
                            colour_mix(green, inks[PAINTER_FURROWS].fill, 0.7)};
    const Colour fence = brush->tints ? colour_mix(inks[PAINTER_ORCHARD].line, green, 0.35) : brush->ink.line;
    Plate *crofts[COUNT_OF(tints)];
    for (int i = 0; i < COUNT_OF(tints); i++)
        crofts[i] = brush_plate(brush, style_both(tints[i], fence, 0.55 * brush->pen));
    g_autoptr(Path) local = path_moved(brush->patch->outline, pose_invert(middle));
    const Box extent = path_bounds(local);
    for (int side = 0; side < 2; side++) {
        for (Box strip = {0, side ? 0 : -reach, extent.x0, side ? reach : 0}; strip.x1 < extent.x1;) {
            strip.x0 = strip.x1;
            strip.x1 += MAX(unit * brush_between(brush, 2.6, 4.6), reach / 100);
            g_autoptr(Path) croft = ring_clip(local, strip);
            if (croft)
                path_move(croft, middle);
            plate_path(crofts[random_below(&brush->random, COUNT_OF(tints))], croft, true);
        }
    }
    g_autoptr(Path) band = path_band(street, village->street_width + 3.6 * unit);
    g_autoptr(Region) whole = region_new(brush->patch->outline), trodden = region_new(band),
                      yards = region_intersect(whole, trodden);
    brush_region(brush, yards, style_fill(brush->ink.fill));
    brush_ring(brush, brush->patch->outline, style_line(fence, 1.2 * brush->pen));
}

/* Takes the ground for a ring, if it is within the village and free. */
static bool take(Village *village, const Path *ring)
{
    const Brush *brush = village->brush;
    for (int i = 0; i < ring->count; i++)
        if (ring_depth(brush->patch->outline, ring->at[i]) <
                (brush->scene->figure_mm > 0 ? 0.06 : 0.25) * brush->unit ||
            !brush_is_dry(brush, ring->at[i], 0) ||
            path_distance(village->street, ring->at[i], false) < 0.5 * village->street_width)
            return false;
    FOR_EACH_IN (const Patch, way, brush->scene->patches) /* which could pass between the corners */
        if (terrain_has(way->terrain, TRAIT_TRAFFIC) && index_rim_is_near(way->reach, ring, 0.45 * way->width))
            return false;
    FOR_EACH (const PathIndex, other, village->taken)
        if (index_is_near(other, ring, village->terraced ? 0 : 0.12 * brush->unit))
            return false;
    g_ptr_array_add(village->taken, index_new(ring, true));
    return true;
}

/* `front` is at the middle of its front wall, with the street towards −y. */
static bool add_house(Village *village, Pose front, double length, double depth)
{
    g_autoptr(Path) walls = ring_of_posed_box((Box){-length / 2, 0, length / 2, depth}, front);
    if (!take(village, walls))
        return false;
    if (village->terraced)
        roofs_add_gabled(village->brush,
                         random_chance(&village->brush->random, 0.25) ? &village->slates : &village->roofs, walls);
    else
        roofs_add(village->brush, &village->roofs, walls, MIN(length, depth) / 2);
    return true;
}

static void add_garden(Village *village, Pose front, Box plot)
{
    g_autoptr(Path) ring = ring_of_posed_box(plot, front);
    if (!take(village, ring))
        return;
    plate_path(village->gardens, ring, true);
    for (int i = 1, beds = (int)(box_width(plot) / 0.42 / village->brush->unit); i < beds; i++) {
        const double x = mix(plot.x0, plot.x1, (double)i / beds);
        plate_stroke(village->beds, pose_apply(front, (Point){x, mix(plot.y0, plot.y1, 0.14)}),
                     pose_apply(front, (Point){x, mix(plot.y1, plot.y0, 0.14)}));
    }
}

/* Its ground, as near the middle of the street as it fits. Its outline is NULL if it does not. */
static Patch site_church(Village *village)
{
    const Brush *brush = village->brush;
    const Point size = point_scale((Point){5, 3}, brush->unit * (brush->scene->figure_mm > 0 ? 0.68 : 0.9));
    const Pose middle = path_nearest(village->street, ring_pole(brush->patch->outline), false);
    for (int try = 0; try < 22; try++) {
        const int steps = (try + 2) / 4;
        const Point aside = {steps * (try % 4 < 2 ? -1.5 : 1.5) * brush->unit,
                             (try % 2 ? -1 : 1) * (0.55 * village->street_width + 0.3 * brush->unit + size.y / 2)};
        const Pose pose = {pose_apply(middle, aside), middle.angle};
        g_autoptr(Path) yard = ring_of_posed_box(box_around((Point){0, 0}, size.x, size.y), pose);
        if (take(village, yard))
            return (Patch){brush->patch->terrain, g_steal_pointer(&yard), .pose = pose, .seed = brush->patch->seed};
    }
    return (Patch){0};
}

/* Takes its outline. */
static void paint_church(const Brush *brush, Patch *church)
{
    g_autoptr(Path) outline = church->outline;
    if (!outline)
        return;
    Brush own = brush_with(brush, PAINTER_CHURCH);
    own.unit = brush->scene->unit;
    own.pen *= CLAMP(sqrt(fabs(ring_area(outline))) / CHURCH_PENS / own.pen, 0.45, 1);
    own.merged = &(GPtrArray){(void *[]){church}, 1};
    paint_symbol(&own, symbol_of_painter(PAINTER_CHURCH), NULL);
}

/* One side of the street, `setback` from its edge. Gardens lie behind the houses. */
static void add_row(Village *village, bool far_side, double setback, double fill)
{
    Brush *brush = village->brush;
    const double unit = brush->unit, length = path_length(village->street);
    const double yard = brush->scene->figure_mm > 0 ? 0.45 : 0; /* for a figure to stand between two houses */
    double along = 0;
    while (along < length) {
        const bool gable_on = random_chance(&brush->random, 0.3);
        const double longer = unit * brush_between(brush, 1.9, 2.7), shorter = unit * brush_between(brush, 1.25, 1.5);
        const double frontage = gable_on ? shorter : longer, depth = gable_on ? 0.85 * longer : shorter;
        Pose front = path_pose_at(village->street, along + frontage / 2);
        front.angle += far_side * G_PI;
        front.at = pose_apply(
            front, (Point){0, 0.55 * village->street_width + setback + unit * brush_between(brush, 0.2, 0.5)});
        front.angle += brush_between(brush, -0.06, 0.06);
        const bool wanted = random_chance(&brush->random, fill),
                   built = wanted && add_house(village, front, frontage, depth);
        if (built && random_chance(&brush->random, 0.65))
            add_garden(village, front,
                       box_at(-frontage / 2, depth + 0.35 * unit, frontage, unit * brush_between(brush, 1.2, 2)));
        along += built || !wanted ? frontage + unit * (yard + brush_between(brush, 0.3, 0.7)) : 0.2 * unit;
    }
}

/* On the paper. One that is too small for them beside its road, which may be NULL, has smaller houses and not none. */
static double house_unit(const Brush *brush, const Patch *road, double figure_mm)
{
    const Path *outline = brush->patch->outline;
    const double depth = ring_depth(outline, ring_pole(outline)),
                 to_suit = UNIT_FOR_FIGURES * figure_mm * brush->scene->foot / MM_PER_FOOT,
                 with_room = road ? (depth - 0.55 * road->width) / 1.95 : depth / 2.45;
    const double unit = brush->scene->figure_mm > 0 ? fmin(to_suit, with_room)
                                                    : fmin(figure_mm > 0 ? to_suit : brush->unit, depth / 4.6);
    return fmax(fmax(unit, 0.4 * brush->unit), sqrt(fabs(ring_area(outline)) / MOST_SQUARE_UNITS));
}

/* Its `street` and `taken` are the caller's to free. The street may have no length. */
static Village village_new(Brush *brush, const Patch *road, bool terraced)
{
    Village village = {brush, path_copy(road ? road->path : NULL), road ? road->width : 0, .taken = indexes_new(),
                       .terraced = terraced};
    if (!road)
        add_lane(&village);
    return village;
}

/* Wherever there is room left. */
static void add_trees(Village *village)
{
    Brush *brush = village->brush;
    const double unit = brush->unit = fmin(brush->unit, 1.8 * brush->scene->unit);
    g_autoptr(Path) places = brush_scatter(brush, brush->patch->outline, 2, 0.8), trees = path_new();
    for (int i = 0; i < places->count; i++) {
        g_autoptr(Path) crown = ring_of_circle(places->at[i], 0.55 * unit, 6);
        if (random_chance(&brush->random, 0.45) && take(village, crown))
            path_add(trees, places->at[i]);
    }
    Brush leafy = brush_with(brush, PAINTER_TREES);
    leafy.unit = fmin(unit, brush->scene->unit);
    paint_lone_trees(&leafy, trees, 0.72 * unit);
}

void paint_houses(Brush *brush)
{
    const Patch *patch = brush->patch, *road = find_street(brush);
    const double depth = ring_depth(patch->outline, ring_pole(patch->outline));
    const double unit = brush->unit = house_unit(brush, road, brush->scene->figure_mm), pen = brush->pen;
    brush_ring(brush, patch->outline, brush_outlined(brush, 0.6));
    Village village = village_new(brush, road, false);
    g_autoptr(GPtrArray) taken = village.taken;
    g_autoptr(Path) street = village.street;
    if (street->count < 2)
        return;
    add_crofts(&village);
    g_autoptr(Path) lane = road ? NULL : path_band(street, village.street_width);
    const Palette earth = brush->theme->painters[PAINTER_ROAD];
    brush_ring(brush, lane, style_both(earth.fill, earth.line, 0.6 * pen));
    const Brush green = brush_with(brush, PAINTER_FURROWS);
    village.gardens = brush_plate(brush, style_both(brush_tint(&green, 0.3), brush_faint(&green, 0.3), 0.55 * pen));
    village.beds = brush_plate(brush, style_rule(brush_faint(&green, 0.45), 0.6 * pen));
    village.roofs = roofs_new(brush);
    const bool roomy = brush->scene->figure_mm == 0 || sqrt(fabs(ring_area(patch->outline))) > CHURCH_UNITS * unit;
    Patch church = roomy ? site_church(&village) : (Patch){0};
    for (int row = 0; row < 2 * (1 + (int)(depth / 3 / unit)); row++)
        add_row(&village, row % 2, (row >> 1) * 4.2 * unit, row < 2 ? 1 : 0.22);
    paint_church(brush, &church);
    add_trees(&village);
}

/* One side of a street, wall to wall. */
static void add_terrace(Village *village, const Path *street, double width, bool far_side)
{
    Brush *brush = village->brush;
    const double unit = brush->unit, length = path_length(street);
    for (double along = 0; along < length;) {
        const double frontage = unit * brush_between(brush, 1, 2.3), depth = unit * brush_between(brush, 1.3, 1.7);
        Pose front = path_pose_at(street, along + frontage / 2);
        front.angle += far_side * G_PI;
        front.at = pose_apply(front, (Point){0, 0.55 * width + 0.1 * unit});
        along += add_house(village, front, frontage, depth) ? frontage + 0.06 * unit : 0.3 * unit;
    }
}

/* They cross the high street, and run behind it. Each is two points, and may run far past the town. */
static GPtrArray *plan_side_streets(const Village *village)
{
    Brush *brush = village->brush;
    const Path *outline = brush->patch->outline;
    const Pose middle = path_nearest(village->street, ring_pole(outline), false);
    const Box box = path_extent(outline, middle);
    GPtrArray *streets = paths_new();
    for (int side = -1; side <= 1; side += 2) {
        double x = side * 5.2 * brush->unit, y = side * (6 * brush->unit + village->street_width / 2);
        while (x > box.x0 + 2 * brush->unit && x < box.x1 - 2 * brush->unit) {
            const double lean = brush_between(brush, -0.09, 0.09);
            g_ptr_array_add(streets, path_of((Point[]){{x + lean * box.y0, box.y0}, {x + lean * box.y1, box.y1}}, 2));
            x += side * brush->unit * brush_between(brush, 6.5, 9.5);
        }
        while (y > box.y0 + 2 * brush->unit && y < box.y1 - 2 * brush->unit) {
            g_ptr_array_add(streets, path_of((Point[]){{box.x0, y}, {box.x1, y}}, 2));
            y += side * brush->unit * brush_between(brush, 6, 7.5);
        }
    }
    FOR_EACH (Path, street, streets)
        path_move(street, middle);
    return streets;
}

/* The streets, and any market place round the church. No house may stand on them. */
static void add_paving(Village *village, const GPtrArray *streets, const Path *market)
{
    const Brush *brush = village->brush;
    g_autoptr(GPtrArray) paved = paths_new();
    FOR_EACH (const Path, street, streets)
        g_ptr_array_add(paved, path_band(street, 1.05 * brush->unit));
    if (market)
        g_ptr_array_add(paved, path_copy(market));
    FOR_EACH (const Path, band, paved)
        g_ptr_array_add(village->taken, index_new(band, true));
    g_ptr_array_add(paved, path_band(village->street, 1.1 * village->street_width + 0.5 * brush->unit));
    g_autoptr(Region) all = region_of_rings(paved), town = region_new(brush->patch->outline),
                      within = region_intersect(all, town);
    brush_region(brush, within, style_both(brush->ink.fill, brush_faint(brush, 0.5), 0.5 * brush->pen));
    brush_ring(brush, brush->patch->outline, style_line(brush->ink.line, 1.5 * brush->pen));
}

void paint_town(Brush *brush)
{
    const Patch *patch = brush->patch, *road = find_street(brush);
    const double figure_mm = brush->scene->figure_mm,
                 unit = brush->unit = house_unit(brush, road, figure_mm > 0 ? figure_mm : TOWN_FIGURE_MM);
    const Palette gardens = brush->theme->painters[PAINTER_ORCHARD];
    brush_ring(brush, patch->outline,
               style_both(colour_mix(gardens.fill, brush->ink.fill, 0.45), brush->ink.line, brush->pen));
    Village town = village_new(brush, road, true);
    g_autoptr(GPtrArray) taken = town.taken;
    g_autoptr(Path) high_street = town.street;
    if (high_street->count < 2 || path_length(high_street) < unit)
        return;
    g_autoptr(GPtrArray) streets = plan_side_streets(&town);
    Patch church = site_church(&town);
    g_autoptr(Path) market = ring_offset(church.outline, (figure_mm > 0 ? 0.15 : 0.9) * unit, CORNERS_SHARP);
    add_paving(&town, streets, market);
    const Brush slated = brush_with(brush, PAINTER_CHURCH);
    town.roofs = roofs_new(brush);
    town.slates = roofs_new(&slated);
    for (int i = 0; i < 2 * (1 + LENGTH(streets)); i++)
        add_terrace(&town, i < 2 ? high_street : streets->pdata[i / 2 - 1], i < 2 ? town.street_width : unit, i % 2);
    /* More back on to its wall. */
    g_autoptr(Path) wall = path_copy(patch->outline);
    path_add(wall, wall->at[0]);
    add_terrace(&town, wall, 0.3 * unit, false);
    paint_church(brush, &church);
    add_trees(&town);
}
