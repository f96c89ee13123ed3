/* Turns a scene into a picture. */
#include "art/painters.h"

static const PainterRow PAINTERS[PAINTER_COUNT] = {
    [PAINTER_REEDS] = {.paint = paint_reeds, .wet = true},
    [PAINTER_STONES] = {.paint = paint_stones},
    [PAINTER_FURROWS] = {.paint = paint_furrows},
    [PAINTER_HOUSES] = {.paint = paint_houses, .intricate = true},
    [PAINTER_ORCHARD] = {.paint = paint_orchard},
    [PAINTER_TREES] = {.paint = paint_trees, .wooded = true},
    [PAINTER_PALMS] = {.paint = paint_palms, .wooded = true, .intricate = true},
    [PAINTER_CONTOURS] = {.paint = paint_contours},
    [PAINTER_WOODED_CONTOURS] = {.paint = paint_wooded_contours, .wooded = true},
    [PAINTER_CRAGS] = {.paint = paint_crags, .intricate = true},
    [PAINTER_ROCKS] = {.paint = paint_rocks},
    [PAINTER_DUNES] = {.paint = paint_dunes},
    [PAINTER_BANKS] = {.paint = paint_banks, .merges = true},
    [PAINTER_DRY_BED] = {.paint = paint_banks, .merges = true},
    [PAINTER_TRAIL] = {.paint = paint_trail},
    [PAINTER_WATER] = {.paint = paint_water, .merges = true},
    [PAINTER_HEDGE] = {.paint = paint_hedge},
    [PAINTER_MASONRY] = {.paint = paint_masonry},
    [PAINTER_FENCE] = {.paint = paint_fence},
    [PAINTER_ROAD] = {.paint = paint_road, .merges = true},
    [PAINTER_WALL] = {.paint = paint_wall},
    [PAINTER_RUIN] = {.paint = paint_ruin},
    [PAINTER_ROOF] = {.paint = paint_roof},
};

/* A ground has its row in signs.c instead. */
const PainterRow *painter_row(Painter painter)
{
    static const PainterRow GROUND = {.paint = paint_open};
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
    (patch->art->merges ? sketch_end_ground : sketch_end_group)(brush.sketch);
}

static void paint_rank(Brush brush, int rank)
{
    FOR_EACH_IN (const Patch, patch, brush.scene->patches)
        if (painter_rank(patch->terrain->painter) == rank)
            paint_patch(brush, patch);
}

/* A part of the picture with a sketch of its own, so that it can have a thread. It must use no GEOS. */
typedef struct {
    Brush brush;
    GThread *thread; /* NULL where there are no threads, or none is worth starting */
    int under;       /* of the ground's plates, how many lie under the landforms */
} Underlay;

static void *paint_ground_apart(void *data)
{
    Underlay *ground = data;
    ground->under = paint_ground(&ground->brush);
    sketch_end_group(ground->brush.sketch);
    return NULL;
}

static void *paint_landforms_apart(void *landforms)
{
    paint_landforms(&((Underlay *)landforms)->brush);
    return NULL;
}

static void finish(Underlay *underlay, GThreadFunc paint)
{
    if (underlay->thread)
        g_thread_join(underlay->thread);
    else
        paint(underlay);
}

Sketch *scene_paint(const Scene *scene, const Theme *theme)
{
    /* Lines thicken more slowly than symbols grow, as an engraver's would. */
    const double fine = pow(scene->unit, 0.6), grain_pt = scene->unit > 2 ? 0.25 : 0.125;
    const Brush plain = {.sketch = sketch_new(grain_pt),
                         .scene = scene,
                         .theme = theme,
                         .tints = theme->tints,
                         .ink = theme->painters[scene->ground],
                         .unit = scene->unit,
                         .fine = fine,
                         .pen = 0.17 * fine * theme->line_weight,
                         .random = random_from(scene->seed)};
    Brush hills = brush_with(&plain, PAINTER_CONTOURS), roads = brush_with(&plain, PAINTER_ROAD);
    Underlay ground = {.brush = plain}, landforms = {.brush = hills};
    ground.brush.sketch = sketch_new(grain_pt);
    landforms.brush.sketch = sketch_new(grain_pt);
    if (scene->levels->len)
        landforms.thread = g_thread_try_new("landforms", paint_landforms_apart, &landforms, NULL);
    if (scene->patches->len > 2) /* a map, and not a card or a swatch */
        ground.thread = g_thread_try_new("ground", paint_ground_apart, &ground, NULL);
    paint_rank(plain, 0);
    paint_contours_on_areas(&hills);
    for (int rank = 1; rank < PAINTER_RANKS; rank++)
        paint_rank(plain, rank);
    paint_contours_on_ways(&hills);
    paint_crossings(&roads);
    finish(&ground, paint_ground_apart);
    finish(&landforms, paint_landforms_apart);
    sketch_insert(ground.brush.sketch, ground.under, landforms.brush.sketch);
    sketch_insert(plain.sketch, 0, ground.brush.sketch);
    return plain.sketch;
}
