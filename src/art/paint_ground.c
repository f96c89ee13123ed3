/* The ground between the features. It has no rules, so it has no outlines: only washes and faint signs. But it answers
 * to what lies on it. It swells up to the hills and joins them into ranges, sinks along roads and rivers, and is
 * greener by water and darker by woods. */
#include "art/painters.h"
#include "geom/scatter.h"

enum { BLEND_STEPS = 7, MOST_CELLS = 120000, MOST_SIGNS = 60000, MOST_IN_RANGE = 12 };

#define BLEND_SHARE 0.62 /* of the table's depth, over which one ground gives way to another */
#define LEAST_LAND 30.0  /* units across: a smaller picture has no room for washes or drifts */

typedef struct {
    Brush *brush;
    const Scene *scene;
    Box box;
    double cell;
    Painter grounds[MOST_FRONTS]; /* each once */
    int count;
    Raster *claims[MOST_FRONTS]; /* for all but the first: where each covers those before it, from 0 to 1 */
    Raster *sea;                 /* from sea_measure */
} Land;

static bool is_swatch(const Scene *scene)
{
    return box_width(scene->frame) < LEAST_LAND * scene->unit;
}

static Raster *measure_claim(const Land *land, int index)
{
    const Scene *scene = land->scene;
    Raster *claim = raster_new(land->box, land->cell, 0);
    for (int i = 0; i < raster_size(claim); i++) {
        const Point at = raster_point(claim, i);
        double nearest[2] = {HUGE_VAL, HUGE_VAL}; /* of the grounds before this one, and of this one */
        for (const GroundBand *band = scene->bands; band < scene->bands + scene->band_count; band++)
            for (int j = 0; j <= index; j++)
                if (band->ground == land->grounds[j])
                    nearest[j == index] = MIN(nearest[j == index], band_distance(band, at));
        claim->values[i] = 0.5 + (nearest[0] - nearest[1]) / (2 * BLEND_SHARE * box_height(scene->frame)) +
                           0.2 * rough_noise(scene, 10, at, 1.1);
    }
    return claim;
}

static Land survey(Brush *brush)
{
    const Scene *scene = brush->scene;
    const double cell =
        MAX(1.7 * pow(scene->unit, 0.8), sqrt(box_width(scene->frame) * box_height(scene->frame) / MOST_CELLS));
    Land land = {brush, scene, box_grow(scene->frame, 3 * cell), cell, {scene_land(scene)}, 1, {0}, NULL};
    land.sea = sea_measure(scene, land.box, cell);
    for (int i = 0; i < scene->band_count; i++) {
        int known = 0;
        while (known < land.count && land.grounds[known] != scene->bands[i].ground)
            known++;
        if (known < land.count || painter_row(scene->bands[i].ground)->afloat)
            continue;
        land.grounds[land.count++] = scene->bands[i].ground;
        land.claims[known] = measure_claim(&land, known);
    }
    return land;
}

/* How much of the ground in one cell is of each kind. */
static void find_shares(const Land *land, int cell, double shares[MOST_FRONTS])
{
    double left = 1;
    for (int i = land->count - 1; i >= 0; i--) {
        shares[i] = left * (i ? clamp(land->claims[i]->values[cell], 0, 1) : 1);
        left -= shares[i];
    }
}

typedef enum { RAISED, WET, WOODED, LOW, ANY_TERRAIN } PatchSort;

static bool is_of_sort(const Patch *patch, PatchSort sort)
{
    const Terrain *terrain = patch->terrain;
    const bool sorts[] = {
        [RAISED] = patch->stack.count > 0 && !patch->on_landform && !terrain_has(terrain, TRAIT_WINDWARD),
        [WET] = (terrain->water && !terrain_has(terrain, TRAIT_COASTAL)) || patch->art->wet,
        [WOODED] = patch->art->wooded,
        [LOW] = terrain->water || patch->art->wet || (patch->path && !terrain_has(terrain, TRAIT_ENCLOSES)),
        [ANY_TERRAIN] = !terrain_is_blank(terrain),
    };
    return sorts[sort];
}

/* The distance from the nearest patch of a sort, up to `reach`. */
static Raster *measure_from(const Land *land, PatchSort sort, double reach)
{
    Raster *distances = raster_new(land->box, land->cell, reach);
    FOR_EACH_IN (const Patch, patch, land->scene->patches) {
        g_autoptr(Path) coarse = is_of_sort(patch, sort) ? curve_simplify(patch->outline, 0.25 * land->cell) : NULL;
        if (coarse)
            raster_keep_off(distances, coarse, 0, reach);
    }
    return distances;
}

/* The first ground is laid flat, and each of the others over it in ever thicker washes. */
static void wash_grounds(const Land *land)
{
    const Palette *inks = land->brush->theme->painters;
    for (int i = 1; i < land->count; i++)
        for (int step = 0; step < BLEND_STEPS; step++)
            wash_above(land->brush, land->claims[i], (step + 0.5) / BLEND_STEPS, inks[land->grounds[i]].fill,
                       1.0 / (BLEND_STEPS - step));
    for (int i = 0; i < land->count; i++) {
        g_autoptr(Raster) mottle = raster_new(land->box, land->cell, 0);
        double shares[MOST_FRONTS];
        for (int cell = 0; cell < raster_size(mottle); cell++) {
            const Point at = raster_point(mottle, cell);
            find_shares(land, cell, shares);
            mottle->values[cell] =
                rough_noise(land->scene, 20 + 2 * (guint32)i, (Point){0.7 * at.x, at.y}, 0.8) + shares[i] - 1;
            if (land->scene->unit > GRAIN_UNIT)
                mottle->values[cell] += 0.2 * land_noise(land->scene, 19, at, 0.09);
        }
        wash_above(land->brush, mottle, -0.05, inks[land->grounds[i]].shade, 0.3);
        wash_above(land->brush, mottle, 0.35, inks[land->grounds[i]].shade, 0.35);
    }
}

/* A ragged margin of colour round every patch of a sort, about `feet` wide on the table. */
static void wash_margins(const Land *land, PatchSort sort, double feet, Colour colour, double strength)
{
    const double reach = feet * land->scene->foot;
    g_autoptr(Raster) margin = measure_from(land, sort, 1.6 * reach);
    for (int i = 0; i < raster_size(margin); i++)
        margin->values[i] =
            margin->values[i] >= 1.6 * reach
                ? -1
                : 1 - margin->values[i] / reach + 0.42 * rough_noise(land->scene, 40, raster_point(margin, i), 0.42);
    wash_above(land->brush, margin, 0, colour, strength);
    wash_above(land->brush, margin, 0.5, colour, strength);
}

static int by_easting(const void *a, const void *b, G_GNUC_UNUSED void *unused)
{
    return (((const Point *)a)->x > ((const Point *)b)->x) - (((const Point *)a)->x < ((const Point *)b)->x);
}

/* The distance from a line that runs through the raised pieces and on to both ends of the table, up to `reach`. */
static Raster *measure_from_range(const Land *land, double reach)
{
    Raster *distances = raster_new(land->box, land->cell, reach);
    g_autoptr(Path) summits = path_new();
    FOR_EACH_IN (const Patch, patch, land->scene->patches)
        if (is_of_sort(patch, RAISED) && land->scene->band_count)
            path_add(summits, patch->pose.at);
    if (summits->count == 0 || summits->count > MOST_IN_RANGE)
        return distances;
    const Box range = path_bounds(summits);
    path_add(summits, (Point){land->box.x0, box_centre(range).y + land->scene->foot * noise(land->scene->seed, 0, 0)});
    path_add(summits, (Point){land->box.x1, box_centre(range).y + land->scene->foot * noise(land->scene->seed, 5, 0)});
    g_qsort_with_data(summits->at, summits->count, sizeof(Point), by_easting, NULL);
    for (int i = 1; i < summits->count; i++)
        raster_keep_off_side(distances, summits->at[i - 1], summits->at[i], 0,
                             box_grow(box_between(summits->at[i - 1], summits->at[i]), reach));
    return distances;
}

static void wash_relief(const Land *land)
{
    const Scene *scene = land->scene;
    const double reach = 0.9 * scene->foot;
    g_autoptr(Raster) heights = measure_from(land, RAISED, reach), valleys = measure_from(land, LOW, 0.5 * reach),
                      range = measure_from_range(land, 1.5 * reach);
    for (int i = 0; i < raster_size(heights); i++) {
        const Point at = raster_point(heights, i);
        double shares[MOST_FRONTS], folds = 0, crests = 0;
        find_shares(land, i, shares);
        for (int j = 0; j < land->count; j++) {
            folds += shares[j] * GROUNDS[land->grounds[j]].folds;
            crests += shares[j] * GROUNDS[land->grounds[j]].crests;
        }
        const double swell = pow(1 - MAX(0, heights->values[i]) / reach, 2), roll = land_noise(scene, 50, at, 1.15);
        const double fold =
            mix(roll + 0.6, 1.1 - 1.5 * fabs(roll) - 0.5 * fabs(land_noise(scene, 51, at, 0.45)), crests);
        /* Sharp folds are the spurs of one range, and die away from it. */
        const double ridge = 1 - raster_sample(range, point_step(at, (Point){0, 1}, 0.3 * scene->foot * roll)) /
                                     (1.5 * reach),
                     lift = mix(1, 0.5 + 1.1 * ridge, crests) * fold + crests * 2 * ridge * ridge;
        heights->values[i] = scene->foot * (swell * (0.1 + 0.4 * folds) + folds * lift) *
                             mix(0.3, 1, ease(0, 0.5 * reach, valleys->values[i]));
    }
    g_autoptr(Raster) shade = wash_shade(heights);
    const Colour dark = colour_mix(land->brush->ink.line, land->brush->theme->dead_ground, 0.35);
    for (int level = 0; level < 4; level++)
        wash_above(land->brush, shade, 0.07 + 0.13 * level * (1 + 0.25 * level), dark, 0.04 + 0.007 * level);
    for (int i = 0; i < raster_size(shade); i++)
        shade->values[i] *= -1;
    wash_above(land->brush, shade, 0.22, WHITE, 0.2);
}

/* Signs lie in drifts, with bare ground between. `grains` are the finer ones of a large print. */
static void add_signs(const Land *land, const Raster *room, bool grains)
{
    Brush brush = *land->brush;
    const Scene *scene = land->scene;
    const double size = scene->unit * (grains ? GRAIN_SIZE : 1), open = brush.tints ? 1 : 1.4;
    const double spacing =
        MAX((grains ? 3.4 : 3.9) * size * open, sqrt(box_width(land->box) * box_height(land->box) / MOST_SIGNS));
    /* On a mat, a sapling or tor as tall as a figure would be taken for cover. */
    const double shrink = !grains && scene->unit > GRAIN_UNIT ? 0.62 : 1;
    brush.pen *= grains ? GRAIN_PEN : 1;
    Signs signs[MOST_FRONTS];
    for (int i = 0; i < land->count; i++)
        signs[i] = signs_new(&brush, land->grounds[i]);
    const Signs waves = land->sea ? signs_new(&brush, PAINTER_WAVES) : (Signs){0};
    g_autoptr(Path) places = scatter(box_grow(scene->frame, -1.2 * size), spacing, &brush.random);
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        const double offshore = land->sea ? raster_sample(land->sea, at) : -HUGE_VAL;
        if (raster_sample(room, at) < 2.2 * size || fabs(offshore) < 3 * size ||
            brush_between(&brush, 0, 1) >
                (grains || is_swatch(scene) ? 0.85 : 0.62) + 0.7 * land_noise(scene, 60, at, 0.7) * !is_swatch(scene))
            continue;
        double shares[MOST_FRONTS], luck = brush_between(&brush, 0, 1);
        find_shares(land, raster_index(room, at), shares);
        int ground = 0;
        while (ground + 1 < land->count && (luck -= shares[ground]) > 0)
            ground++;
        (grains ? signs_add_grain : signs_add)(offshore > 0 ? &waves : &signs[ground], at, size * shrink);
    }
}

/* They would tangle with the hachures. */
static void keep_off_slopes(const Scene *scene, Raster *room)
{
    const double gap = 0.2 * scene->foot;
    FOR_EACH (const GPtrArray, level, scene->levels) {
        g_autoptr(GPtrArray) contours = level_contours(level, scene->frame);
        FOR_EACH (const Path, contour, contours) {
            g_autoptr(Path) coarse = curve_simplify(contour, room->cell);
            for (int i = 1; i < coarse->count; i++)
                raster_keep_off_side(room, coarse->at[i - 1], coarse->at[i], gap,
                                     box_grow(box_between(coarse->at[i - 1], coarse->at[i]), gap + 3 * scene->unit));
        }
    }
}

int paint_ground(Brush *brush)
{
    const Scene *scene = brush->scene;
    const Theme *theme = brush->theme;
    Land land = survey(brush);
    g_autoptr(Path) frame = ring_of_box(scene->frame);
    if (theme->tints)
        brush_ring(brush, frame, style_fill(brush->ink.fill));
    const bool washed = theme->tints && !is_swatch(scene);
    if (washed)
        wash_grounds(&land);

    sketch_end_ground(brush->sketch);
    const int lowest = sketch_plate_count(brush->sketch);
    if (washed) {
        wash_margins(&land, RAISED, 0.42, theme->painters[PAINTER_CONTOURS].shade, 0.075);
        wash_margins(&land, WET, 0.3, theme->painters[PAINTER_GRASS].line, 0.15);
        wash_margins(&land, WOODED, 0.2, theme->painters[PAINTER_LITTER].line, 0.12);
        if (scene->levels->len == 0) /* or its folds would pass for real ones */
            wash_relief(&land);
    }
    if (land.sea)
        paint_sea(brush, land.sea);
    if (theme->texture) {
        g_autoptr(Raster) room = measure_from(&land, ANY_TERRAIN, 3 * scene->unit + land.cell);
        if (scene->unit > GRAIN_UNIT)
            add_signs(&land, room, true);
        keep_off_slopes(scene, room);
        add_signs(&land, room, false);
    }
    for (int i = 1; i < land.count; i++)
        raster_free(land.claims[i]);
    raster_free(land.sea);
    return lowest;
}
