/* Woods, wooded hills and oases. */
#include "art/painters.h"

enum { TIERS = 5 };

#define NOTCH 0.8        /* how far out a crown's lobes meet, as a share of its radius */
#define LEAFY_NOTCH 0.88 /* on a mat, where there are twice as many */

typedef struct {
    Point at;
    double radius;
    int tier;
} Tree;

static void plant(GArray *trees, Point at, double radius)
{
    /* Crowns on one plate must not overlap, or their outlines would show through each other. */
    unsigned crowded = 0;
    FOR_EACH_IN (const Tree, other, trees)
        if (point_distance(other->at, at) < 0.98 * (other->radius + radius))
            crowded |= 1U << other->tier;
    const Tree tree = {at, radius, g_bit_nth_lsf(~crowded, -1)};
    if (tree.tier < TIERS)
        g_array_append_val(trees, tree);
}

static void add_crown(Brush *brush, const Tree *tree, Plate *leaves, Plate *shade)
{
    const bool leafy = brush->unit > GRAIN_UNIT;
    const int lobes = (tree->radius > 1.7 * brush->unit ? 7 : 6) * (leafy ? 2 : 1);
    const double inner = leafy ? LEAFY_NOTCH : NOTCH;
    const double start = brush_between(brush, 0, 2 * G_PI), step = 2 * G_PI / lobes;
    const Point first = point_step(tree->at, point_heading(start), inner * tree->radius);
    plate_move(leaves, first);
    for (int i = 1; i <= lobes; i++) {
        const double bulge = 2 * brush_between(brush, leafy ? 0.93 : 0.97, 1.07) - inner * cos(step / 2),
                     notch = start + step * (i + brush_between(brush, -0.14, 0.14));
        plate_bend(leaves, point_step(tree->at, point_heading(start + step * (i - 0.5)), bulge * tree->radius),
                   i == lobes ? first : point_step(tree->at, point_heading(notch), inner * tree->radius));
    }
    plate_close(leaves);

    /* A crescent on the side away from the light: broad as a tint, a mere stroke in black. */
    const Point light = point_turn(point_scale(SHADOW, tree->radius), point_heading(brush_between(brush, -0.3, 0.3)));
    const bool broad = brush->tints;
    const double half = broad ? 0.78 : 0.52, horns = broad ? 0.06 : 0.26;
    const Point from = point_add(tree->at, point_turn((Point){horns, half}, light)),
                to = point_add(tree->at, point_turn((Point){horns, -half}, light));
    plate_move(shade, from);
    plate_bend(shade, point_step(tree->at, light, broad ? 1.55 : 1.08), to);
    plate_bend(shade, point_step(tree->at, light, broad ? 0.62 : 0.8), from);
}

/* Small arcs, like the crown's own lobes, for a tree that is drawn large. They spiral out from its middle. */
static void add_boughs(Brush *brush, const Tree *tree, Plate *plate)
{
    const bool leafy = brush->unit > GRAIN_UNIT;
    const int count = leafy ? 13 : 3;
    const double start = brush_between(brush, 0, 2 * G_PI);
    double half = 0.17 * tree->radius;
    for (int i = 0; i < count; i++) {
        const double out = tree->radius * (leafy ? 0.74 * sqrt((i + 0.5) / count) : 0.16 + 0.4 * i / count);
        Pose bough = {point_step(tree->at, point_heading(start + 2.4 * i), out), start + 2.4 * i};
        if (leafy) { /* each is the shaded side of a clump */
            bough.angle = point_angle(SHADOW) + brush_between(brush, -0.9, 0.9);
            half = tree->radius * brush_between(brush, 0.05, 0.15);
        }
        plate_move(plate, pose_apply(bough, (Point){0, -half}));
        plate_bend(plate, pose_apply(bough, (Point){1.5 * half, 0}), pose_apply(bough, (Point){0, half}));
    }
}

/* Limbs that fork, from above. */
static void add_branches(Brush *brush, Plate *plate, Point trunk, double radius)
{
    const int limbs = radius > 9 * brush->pen ? 7 : 5, forks = radius > 18 * brush->pen  ? 4
                                                               : radius > 4 * brush->pen ? 2
                                                                                         : 0;
    const double start = brush_between(brush, 0, 2 * G_PI), girth = fmax(1.5 * brush->pen, 0.13 * radius);
    for (int i = 0; i < limbs; i++) {
        const double angle = start + 2 * G_PI * (i + brush_between(brush, -0.2, 0.2)) / limbs;
        const Point tip = point_step(trunk, point_heading(angle), radius * brush_between(brush, 0.8, 1.05));
        plate_taper(plate, trunk, tip, girth);
        for (int fork = 0; fork < forks; fork++) {
            const double share = 0.34 + 0.44 * fork / forks;
            const Point from = point_mix(trunk, tip, share);
            plate_taper(plate, from,
                        point_step(from, point_heading(angle + (fork % 2 ? 0.62 : -0.62)), 0.85 * radius * (1 - share)),
                        0.55 * girth);
        }
    }
}

/* Their twigs make a haze, through which the snow shows. */
static void add_bare_trees(Brush *brush, const GArray *trees)
{
    Plate *haze = brush_plate(brush, style_wash(brush->ink.shade, 0.42)), *limbs = brush_solids(brush, 0.12);
    FOR_EACH_IN (const Tree, tree, trees) {
        g_autoptr(Path) crown = brush->tints ? ring_of_circle(tree->at, tree->radius, 6) : NULL;
        if (crown)
            plate_rounded(haze, crown, tree->radius);
        add_branches(brush, limbs, tree->at, tree->radius);
    }
}

/* The higher a crown stands, the more sun it has. In autumn, no two tiers have turned alike. */
static Colour leaf_colour(const Brush *brush, int tier)
{
    const Palette *inks = brush->theme->painters;
    const Colour turned[TIERS] = {inks[PAINTER_PINES].fill, inks[PAINTER_ROOF].shade, inks[PAINTER_DUNES].shade,
                                  brush->ink.fill, inks[PAINTER_DUNES].fill},
                 leaf = colour_mix(brush_tint(brush, MAX(0, 0.4 - 0.2 * tier)), inks[PAINTER_DUNES].fill, 0.09 * tier);
    return brush->theme->season == SEASON_AUTUMN ? colour_mix(leaf, turned[tier], 0.5) : leaf;
}

static void add_trees(Brush *brush, const GArray *trees)
{
    /* With no tints, it is the branches that tell of autumn. */
    const bool thinning = brush->theme->season == SEASON_AUTUMN && !brush->tints;
    if (brush->theme->season == SEASON_WINTER) {
        add_bare_trees(brush, trees);
        return;
    }
    for (int tier = 0; tier < TIERS; tier++) {
        const Colour leaf = leaf_colour(brush, tier);
        Plate *leaves = brush_plate(brush, style_both(leaf, brush_faint(brush, 0.18), 0.75 * brush->pen));
        Plate *shade =
            brush_plate(brush, style_fill(brush->tints ? colour_mix(leaf, brush->ink.shade, 0.8) : brush->ink.line));
        Plate *boughs = brush_lines(brush, 0.42, 0.55);
        FOR_EACH_IN (const Tree, tree, trees) {
            if (tree->tier != tier)
                continue;
            add_crown(brush, tree, leaves, shade);
            if (thinning)
                add_branches(brush, shade, tree->at, 0.55 * tree->radius);
            else if (tree->radius > 1.8 * DETAIL_UNIT)
                add_boughs(brush, tree, boughs);
        }
    }
}

void paint_lone_trees(Brush *brush, const Path *places, double radius)
{
    g_autoptr(GArray) trees = g_array_new(FALSE, FALSE, sizeof(Tree));
    for (int i = 0; i < places->count; i++)
        plant(trees, places->at[i], radius * brush_between(brush, 0.82, 1.18));
    add_trees(brush, trees);
}

/* Smaller trees fill the verges of a road through the wood. */
static void line_roads(Brush *brush, const PathIndex *wood, GArray *trees)
{
    FOR_EACH_IN (const Patch, road, brush->scene->patches) {
        g_autoptr(Path) line =
            terrain_has(road->terrain, TRAIT_TRAFFIC) ? curve_resample(road->path, 2 * brush->unit, false) : path_new();
        for (int i = 0; i < 2 * line->count; i++) {
            const double radius = brush->unit * brush_between(brush, 1, 1.35),
                         aside = (i % 2 ? 1 : -1) * (0.5 * road->width + radius);
            const Point at = path_aside(line, i / 2, aside);
            if (index_depth(wood, at, radius) > 0.4 * radius && brush_is_dry(brush, at, 0.6 * radius))
                plant(trees, at, radius);
        }
    }
}

/* An open wood of small trees, which stand back from the contours, so that the ground's shape shows through it. */
static void add_hanging_wood(Brush *brush, const Path *outline)
{
    const double unit = brush->unit;
    plate_scallops(brush_plate(brush, style_wash(brush->ink.shade, brush->theme->season == SEASON_WINTER ? 0.25
                                                                   : brush->tints                        ? 0.55
                                                                                                         : 0.62)),
                   outline, 1.5 * unit);
    plate_scallops(brush_lines(brush, 0, 1.1), outline, 1.5 * unit);
    g_autoptr(GArray) trees = g_array_new(FALSE, FALSE, sizeof(Tree));
    g_autoptr(Path) rim = curve_resample(outline, 1.8 * unit, true), inner = brush_scatter(brush, outline, 1.75, 1.9);
    g_autoptr(PathIndex) wood = index_new(outline, true);
    for (int i = 0; i < rim->count + inner->count; i++) {
        const Point at =
            i < rim->count ? point_step(rim->at[i], ring_inward(rim, i), 0.65 * unit) : inner->at[i - rim->count];
        const double wanted = unit * brush_between(brush, 0.85, 1.15),
                     radius = MIN(wanted, brush_contour_distance(brush, at, 2 * unit) - 0.25 * unit);
        if (radius > 0.55 * unit && index_contains(wood, at) && brush_is_dry(brush, at, radius))
            plant(trees, at, radius);
    }
    add_trees(brush, trees);
}

/* `growth` is the size of its trees, against the usual. */
static void add_wood(const Brush *usual, const Path *outline, double growth)
{
    Brush own = *usual, *brush = &own;
    const double unit = own.unit *= growth;
    brush_shadow(brush, outline, 1.3 * unit);
    const Colour floor = brush->theme->season == SEASON_WINTER
                             ? brush->ink.fill
                             : colour_mix(brush->ink.shade, brush->ink.line, brush->tints ? 0.12 : 0);
    plate_scallops(brush_plate(brush, style_both(floor, brush->ink.line, 1.1 * brush->pen)), outline, 2.1 * unit);

    /* A row along the rim first, so that the wood has a full edge. */
    g_autoptr(GArray) trees = g_array_new(FALSE, FALSE, sizeof(Tree));
    g_autoptr(Path) rim = curve_resample(outline, 2.9 * unit, true), inner = brush_scatter(brush, outline, 1.6, 1.5);
    g_autoptr(PathIndex) wood = index_new(outline, true);
    for (int i = 0; i < rim->count; i++) {
        const double radius = unit * brush_between(brush, 1.25, 1.85);
        const Point at = point_step(rim->at[i], ring_inward(rim, i), 0.8 * radius);
        if (index_depth(wood, at, radius) > 0.55 * radius && brush_is_dry(brush, at, radius))
            plant(trees, at, radius);
    }
    /* There are more places than trees, so that no bare patch is left between the rim and the rest. */
    const int edge_trees = LENGTH(trees);
    for (int i = 0; i < inner->count; i++) {
        bool free = true;
        for (int j = 0; j < LENGTH(trees) && free; j++)
            free = point_distance(g_array_index(trees, Tree, j).at, inner->at[i]) > (j < edge_trees ? 2 : 2.4) * unit;
        if (free)
            plant(trees, inner->at[i], unit * brush_between(brush, 1.45, 2.2));
    }
    line_roads(brush, wood, trees);
    add_trees(brush, trees);
}

/* On a map with landforms every wood is open, or a reader would take them for two kinds. */
void paint_trees(Brush *brush)
{
    if (brush->scene->levels->len || brush_meets_contours(brush))
        add_hanging_wood(brush, brush->patch->outline);
    else
        add_wood(brush, brush->patch->outline, 1);
}

void paint_wooded_contours(Brush *brush)
{
    paint_contours(brush);
    Brush leafy = brush_with(brush, PAINTER_TREES);
    /* Thick on top and sparse on the ledges, so that the layers can still be counted. */
    const Path *top = brush_layer(brush, brush_layer_count(brush) - 1);
    g_autoptr(Path) heart = ring_offset(top, -0.35 * brush->unit, CORNERS_ROUND);
    if (heart)
        add_wood(&leafy, heart, 0.78);
    g_autoptr(Path) places = brush_scatter(&leafy, brush->patch->outline, 2.4, 0.8), strays = path_new();
    for (int i = 0; i < places->count; i++)
        if (!heart || (ring_depth(top, places->at[i]) < -0.6 * brush->unit && random_chance(&leafy.random, 0.8)))
            path_add(strays, places->at[i]);
    paint_lone_trees(&leafy, strays, 0.8 * brush->unit);
}

static void add_palm(Brush *brush, Plate *fronds, Point at, double radius)
{
    enum { FRONDS = 7 };
    const double start = brush_between(brush, 0, 1), curl = 0.22 * random_sign(&brush->random);
    plate_move(fronds, point_step(at, point_heading(start - G_PI / FRONDS), 0.16 * radius));
    for (int i = 0; i < FRONDS; i++) {
        const double angle = start + 2 * G_PI * i / FRONDS, length = radius * brush_between(brush, 0.85, 1.15);
        plate_bend(fronds, point_step(at, point_heading(angle - 0.42), 0.75 * length),
                   point_step(at, point_heading(angle + curl), length));
        plate_bend(fronds, point_step(at, point_heading(angle + 0.3), 0.6 * length),
                   point_step(at, point_heading(angle + G_PI / FRONDS), 0.16 * radius));
    }
    plate_close(fronds);
}

void paint_palms(Brush *brush)
{
    const Patch *patch = brush->patch;
    const double unit = brush->unit, pen = brush->pen;
    plate_scallops(brush_plate(brush, style_both(brush->ink.fill, brush_faint(brush, 0.2), 0.9 * pen)), patch->outline,
                   1.1 * unit);
    g_autoptr(Path) heart = patch->edge > 0 ? ring_offset(patch->outline, -patch->edge, CORNERS_ROUND) : NULL;
    brush_ring(
        brush, heart,
        style_round(brush_tint(brush, 0.35), style_dashed(brush_faint(brush, 0.2), 0.8 * pen, 4 * pen, 3.5 * pen)));

    const Point middle = ring_pole(patch->outline);
    const double depth = MAX(0.5, ring_depth(patch->outline, middle));
    g_autoptr(Path) pool = shape_outline(SHAPE_POOL, 2 * depth, 1.05 * depth, patch->seed + 1);
    path_move(pool, (Pose){middle, patch->pose.angle});
    const Palette water = brush->theme->painters[PAINTER_WATER];
    g_autoptr(Path) ripple = ring_offset(pool, -0.6 * brush->fine, CORNERS_ROUND);
    brush_ring(brush, pool, style_both(water.shade, water.line, 1.2 * pen));
    brush_ring(brush, ripple, style_both(colour_mix(water.fill, water.shade, 0.35), water.line, 0.45 * pen));

    Plate *grass = brush_solids(brush, 0.25), *shadows = brush_plate(brush, style_wash(brush->ink.line, 0.28)),
          *fronds[3];
    for (int i = 0; i < COUNT_OF(fronds); i++)
        fronds[i] = brush_plate(brush, style_both(brush_tint(brush, 1 - 0.22 * i), brush->ink.line, 0.55 * pen));
    g_autoptr(Path) places = brush_scatter(brush, patch->outline, 1.6, 0.6);
    for (int i = 0; i < places->count; i++) {
        const Point at = places->at[i];
        const double from_water = -ring_depth(pool, at) / unit, radius = unit * brush_between(brush, 1.25, 1.75);
        if (from_water < 0.45)
            continue;
        /* They crowd round the water, and thin out to scrub. */
        if (ring_depth(patch->outline, at) < 0.6 * radius ||
            !random_chance(&brush->random, MAX(0.4, 1 - from_water / 9))) {
            sign_tuft(brush, grass, point_step(at, (Point){0, 1}, 0.4 * unit), 0.9 * unit, 3);
            continue;
        }
        g_autoptr(Path) shadow = brush_pebble(brush, point_step(at, SHADOW, 0.5 * radius), 0.8 * radius, 6);
        plate_path(shadows, brush->tints ? shadow : NULL, true);
        add_palm(brush, fronds[i % COUNT_OF(fronds)], at, radius);
    }
}
