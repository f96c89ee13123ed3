#include "art/paint.h"

#include "art/painters.h"

/* Painters run by rising rank, so that water lies over the marsh it rises in and the trail that fords it, and a road
 * over all but buildings. */
static const struct {
    void (*paint)(Brush *brush);
    int rank;
} PAINTERS[PAINTER_COUNT] = {
    [PAINTER_GRASS] = {paint_open, 0},        [PAINTER_SAND] = {paint_open, 0},
    [PAINTER_RIPPLES] = {paint_open, 0},      [PAINTER_REEDS] = {paint_reeds, 0},
    [PAINTER_STONES] = {paint_stones, 0},     [PAINTER_FURROWS] = {paint_furrows, 0},
    [PAINTER_HOUSES] = {paint_houses, 0},     [PAINTER_ORCHARD] = {paint_orchard, 0},
    [PAINTER_TREES] = {paint_trees, 0},       [PAINTER_PALMS] = {paint_palms, 0},
    [PAINTER_CONTOURS] = {paint_contours, 0}, [PAINTER_WOODED_CONTOURS] = {paint_wooded_contours, 0},
    [PAINTER_CRAGS] = {paint_crags, 0},       [PAINTER_ROCKS] = {paint_rocks, 0},
    [PAINTER_DUNES] = {paint_dunes, 0},       [PAINTER_BANKS] = {paint_banks, 1},
    [PAINTER_DRY_BED] = {paint_banks, 1},     [PAINTER_WATER] = {paint_water, 3},
    [PAINTER_TRAIL] = {paint_trail, 2},       [PAINTER_ROAD] = {paint_road, 5},
    [PAINTER_WALL] = {paint_wall, 5},         [PAINTER_HEDGE] = {paint_hedge, 4},
    [PAINTER_MASONRY] = {paint_masonry, 4},   [PAINTER_FENCE] = {paint_fence, 4},
    [PAINTER_RUIN] = {paint_ruin, 6},         [PAINTER_ROOF] = {paint_roof, 6},
    [PAINTER_LITTER] = {paint_open, 0},       [PAINTER_HEATH] = {paint_open, 0},
    [PAINTER_BRACKEN] = {paint_open, 0},      [PAINTER_SEDGE] = {paint_open, 0},
    [PAINTER_SCREE] = {paint_open, 0},
};

enum { RANKS = 7 };

static bool is_first_of_its_shape(const Brush *brush)
{
    const Patch *patch = &g_array_index(brush->scene->patches, Patch, 0);
    while (!brush_merges(brush, patch))
        patch++;
    return patch == brush->patch;
}

Sketch *scene_paint(const Scene *scene, const Theme *theme)
{
    /* Lines thicken more slowly than symbols grow, as an engraver's would. */
    const double fine = pow(scene->unit, 0.6);
    const Brush plain = {sketch_new(scene->unit > 2 ? 0.25 : 0.125),
                         scene,
                         theme,
                         NULL,
                         theme->painters[scene->ground],
                         scene->unit,
                         fine,
                         0.17 * fine * theme->line_weight,
                         random_from(scene->seed)};
    Brush brush = plain;
    paint_ground(&brush);
    for (int rank = 0; rank < RANKS; rank++) {
        FOR_EACH_IN (const Patch, patch, scene->patches) {
            brush = plain;
            brush.patch = patch;
            brush.ink = theme_palette(theme, patch->terrain);
            brush.random = random_from(patch->seed);
            if (PAINTERS[patch->terrain->painter].rank == rank && is_first_of_its_shape(&brush))
                PAINTERS[patch->terrain->painter].paint(&brush);
        }
    }
    brush = brush_with(&plain, PAINTER_ROAD);
    FOR_EACH_IN (const Passage, passage, scene->passages)
        paint_passage(&brush, passage);
    FOR_EACH_IN (const Patch, patch, scene->patches)
        if (patch->terrain->shape == SHAPE_ROAD)
            paint_landings(&brush, patch);
    return plain.sketch;
}
