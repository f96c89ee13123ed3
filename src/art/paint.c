/* Turns a scene into a picture. */
#include "art/painters.h"

#define MOST_SCENE_POINTS 4e6

/* Those that are code. A ground has its row in signs.c instead, and every other painter has a symbol. */
static void (*const CODE[PAINTER_COUNT])(Brush *brush) = {
    [PAINTER_BANKS] = paint_banks,
    [PAINTER_CONTOURS] = paint_contours,
    [PAINTER_CRAGS] = paint_crags,
    [PAINTER_DRY_BED] = paint_banks,
    [PAINTER_DUNES] = paint_dunes,
    [PAINTER_HEDGE] = paint_hedge,
    [PAINTER_HOUSES] = paint_houses,
    [PAINTER_PALMS] = paint_palms,
    [PAINTER_REEDS] = paint_reeds,
    [PAINTER_ROAD] = paint_road,
    [PAINTER_ROCKS] = paint_rocks,
    [PAINTER_ROOF] = paint_roof,
    [PAINTER_STONES] = paint_stones,
    [PAINTER_TOWN] = paint_town,
    [PAINTER_TRAIL] = paint_trail,
    [PAINTER_TREES] = paint_trees,
    [PAINTER_WALL] = paint_wall,
    [PAINTER_WATER] = paint_water,
    [PAINTER_WOODED_CONTOURS] = paint_wooded_contours,
};

/* How many times fewer signs the scene's symbols must have. */
static double symbols_thinning(const Scene *scene)
{
    double points = 0;
    FOR_EACH_IN (const Patch, patch, scene->patches) {
        const Terrain *terrain = patch->terrain;
        if (terrain->symbol || !(CODE[terrain->painter] || patch->art->ground))
            points +=
                symbol_points_on(scene, patch, terrain->symbol ? terrain->symbol : symbol_of_painter(terrain->painter));
    }
    return fmax(1, points / MOST_SCENE_POINTS);
}

static void paint_as(Brush *brush, Painter painter)
{
    if (painter_row(painter)->ground)
        paint_open(brush, painter);
    else if (CODE[painter])
        CODE[painter](brush);
    else
        paint_symbol(brush, symbol_of_painter(painter), paint_as);
}

/* Only in a desert is an outcrop red sandstone. Elsewhere it is the grey rock of the peaks, with its country's moss. */
Palette palette_on_ground(const Theme *theme, const Terrain *terrain, Painter ground)
{
    const Palette grey = theme->painters[PAINTER_CRAGS], country = theme->painters[ground];
    if (terrain->painter != PAINTER_ROCKS || terrain->coloured || ground == PAINTER_SAND || ground == PAINTER_RIPPLES)
        return theme_palette(theme, terrain);
    return (Palette){colour_mix(grey.fill, country.shade, 0.35), colour_mix(grey.shade, country.line, 0.25), grey.line};
}

/* A terrain with a colour or a symbol of its own keeps apart. */
static bool are_merged(const Patch *a, const Patch *b)
{
    const Terrain *one = a->terrain, *other = b->terrain;
    return a == b || (a->art->merges && a->art == b->art &&
                      (one == other || !(one->coloured || other->coloured || one->symbol || other->symbol)));
}

/* Merged patches are all painted with the first of them. */
static void paint_patch(Brush brush, const Patch *patch)
{
    g_autoptr(GPtrArray) merged = g_ptr_array_new();
    FOR_EACH_IN (Patch, other, brush.scene->patches)
        if (are_merged(patch, other))
            g_ptr_array_add(merged, other);
    brush.patch = patch;
    brush.merged = merged;
    brush.ink = palette_on_ground(brush.theme, patch->terrain, brush_ground(&brush));
    brush.random = random_from(patch->seed);
    if (merged->pdata[0] == patch && patch->terrain->symbol)
        paint_symbol(&brush, patch->terrain->symbol, paint_as);
    else if (merged->pdata[0] == patch)
        paint_as(&brush, patch->terrain->painter);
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
    Brush plain = {.sketch = sketch_new(grain_pt),
                   .scene = scene,
                   .theme = theme,
                   .tints = theme->tints,
                   .ink = theme->painters[scene_land(scene)],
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
    plain.thinning = symbols_thinning(scene); /* which may read them, and so waits until the threads have work */
    paint_rank(plain, 0);
    paint_contours_on_areas(&hills);
    for (int rank = 1; rank < RANK_OVER_BRIDGES; rank++)
        paint_rank(plain, rank);
    paint_contours_on_ways(&hills);
    paint_crossings(&roads);
    for (int rank = RANK_OVER_BRIDGES; rank < PAINTER_RANKS; rank++)
        paint_rank(plain, rank);
    finish(&ground, paint_ground_apart);
    finish(&landforms, paint_landforms_apart);
    sketch_insert(ground.brush.sketch, ground.under, landforms.brush.sketch);
    sketch_insert(plain.sketch, 0, ground.brush.sketch);
    return plain.sketch;
}
