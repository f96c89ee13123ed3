/* Turns a scene into a picture. */
#include "art/painters.h"

/* Water lies over the marsh it rises in and the trail that fords it, and a road over all but buildings. */
static const PainterRow PAINTERS[PAINTER_COUNT] = {
    [PAINTER_REEDS] = {paint_reeds, .wet = true},
    [PAINTER_STONES] = {paint_stones, .rank = 0},
    [PAINTER_FURROWS] = {paint_furrows, .rank = 0},
    [PAINTER_HOUSES] = {paint_houses, .intricate = true},
    [PAINTER_ORCHARD] = {paint_orchard, .rank = 0},
    [PAINTER_TREES] = {paint_trees, .wooded = true},
    [PAINTER_PALMS] = {paint_palms, .wooded = true, .intricate = true},
    [PAINTER_CONTOURS] = {paint_contours, .rank = 0},
    [PAINTER_WOODED_CONTOURS] = {paint_wooded_contours, .wooded = true},
    [PAINTER_CRAGS] = {paint_crags, .intricate = true},
    [PAINTER_ROCKS] = {paint_rocks, .rank = 0},
    [PAINTER_DUNES] = {paint_dunes, .rank = 0},
    [PAINTER_BANKS] = {paint_banks, .rank = 1, .merges = true},
    [PAINTER_DRY_BED] = {paint_banks, .rank = 1, .merges = true},
    [PAINTER_TRAIL] = {paint_trail, .rank = 2},
    [PAINTER_WATER] = {paint_water, .rank = 3, .merges = true},
    [PAINTER_HEDGE] = {paint_hedge, .rank = 4},
    [PAINTER_MASONRY] = {paint_masonry, .rank = 4},
    [PAINTER_FENCE] = {paint_fence, .rank = 4},
    [PAINTER_ROAD] = {paint_road, .rank = 5, .merges = true},
    [PAINTER_WALL] = {paint_wall, .rank = 5},
    [PAINTER_RUIN] = {paint_ruin, .rank = 6},
    [PAINTER_ROOF] = {paint_roof, .rank = 6},
};

enum { RANKS = 7 };

/* A ground has its row in signs.c instead. */
const PainterRow *painter_row(Painter painter)
{
    static const PainterRow GROUND = {paint_open, .rank = 0};
    return PAINTERS[painter].paint ? &PAINTERS[painter] : &GROUND;
}

/* Merged patches are all painted with the first of them. A terrain with a colour of its own keeps apart. */
static void paint_patch(Brush brush, const Patch *patch)
{
    g_autoptr(GPtrArray) merged = g_ptr_array_new();
    FOR_EACH_IN (Patch, other, brush.scene->patches) {
        const Terrain *a = patch->terrain, *b = other->terrain;
        if (other == patch ||
            (patch->art->merges && patch->art == other->art && (a == b || (!a->coloured && !b->coloured))))
            g_ptr_array_add(merged, other);
    }
    brush.patch = patch;
    brush.merged = merged;
    brush.ink = theme_palette(brush.theme, patch->terrain);
    brush.random = random_from(patch->seed);
    if (merged->pdata[0] == patch)
        patch->art->paint(&brush);
    sketch_end_group(brush.sketch);
}

Sketch *scene_paint(const Scene *scene, const Theme *theme)
{
    /* Lines thicken more slowly than symbols grow, as an engraver's would. */
    const double fine = pow(scene->unit, 0.6);
    const Brush plain = {.sketch = sketch_new(scene->unit > 2 ? 0.25 : 0.125),
                         .scene = scene,
                         .theme = theme,
                         .tints = theme->tints,
                         .ink = theme->painters[scene->ground],
                         .unit = scene->unit,
                         .fine = fine,
                         .pen = 0.17 * fine * theme->line_weight,
                         .random = random_from(scene->seed)};
    Brush ground = plain, roads = brush_with(&plain, PAINTER_ROAD);
    paint_ground(&ground);
    sketch_end_group(plain.sketch);
    for (int rank = 0; rank < RANKS; rank++)
        FOR_EACH_IN (const Patch, patch, scene->patches)
            if (patch->art->rank == rank)
                paint_patch(plain, patch);
    paint_crossings(&roads);
    return plain.sketch;
}
