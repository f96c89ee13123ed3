#include "art/scene.h"

#include "base/random.h"
#include "geom/curve.h"

static void patch_clear(void *data)
{
    Patch *patch = data;
    path_free(patch->outline);
    path_free(patch->path);
    index_free(patch->reach);
    stack_clear(&patch->stack);
    g_ptr_array_unref(patch->islands);
}

Scene *scene_new(Box frame, double unit, Painter ground, guint32 seed)
{
    Scene *scene = g_new(Scene, 1);
    *scene = (Scene){.frame = frame,
                     .unit = unit,
                     .foot = 23 * unit,
                     .ground = ground,
                     .wind = point_heading(1.1),
                     .seed = seed,
                     .patches = g_array_new(FALSE, FALSE, sizeof(Patch)),
                     .crossings = g_array_new(FALSE, FALSE, sizeof(CrossingPatch)),
                     .levels = levels_new(),
                     .contours = indexes_new()};
    g_array_set_clear_func(scene->patches, patch_clear);
    return scene;
}

void scene_free(Scene *scene)
{
    g_array_unref(scene->patches);
    g_array_unref(scene->crossings);
    g_ptr_array_unref(scene->levels);
    g_ptr_array_unref(scene->contours);
    g_free(scene);
}

Painter scene_land(const Scene *scene)
{
    Painter land = scene->ground;
    for (int i = 0; i < scene->band_count && painter_row(land)->afloat; i++)
        land = scene->bands[i].ground;
    return painter_row(land)->afloat ? PAINTER_GRASS : land;
}

/* On a mat, the short sides that stand for a curve would show as such. */
static void soften(const Scene *scene, Path **ring)
{
    for (int round = 0; round < 2 && scene->unit > GRAIN_UNIT; round++) {
        g_autoptr(Path) old = *ring, coarse = round ? path_copy(old) : curve_simplify(old, 0.2);
        *ring = curve_soften(coarse, 2 * scene->unit);
    }
}

static void prepare_ring(const Scene *scene, Path **ring)
{
    ring_make_positive(*ring);
    soften(scene, ring);
}

static void add_contour(Scene *scene, const Path *ring)
{
    g_autoptr(GPtrArray) runs = ring_uncut_runs(ring, scene->frame);
    FOR_EACH (const Path, run, runs)
        g_ptr_array_add(scene->contours, index_new(run, false));
}

void scene_add_landform(Scene *scene, const Levels *levels)
{
    g_autoptr(Levels) own = levels_new();
    FOR_EACH (const GPtrArray, level, levels) {
        g_ptr_array_add(own, polygons_new());
        FOR_EACH (const Polygon, polygon, level) {
            Polygon *copy = paths_new();
            FOR_EACH (const Path, ring, polygon) {
                Path *soft = path_copy(ring);
                soften(scene, &soft);
                g_ptr_array_add(copy, soft);
                add_contour(scene, soft);
            }
            g_ptr_array_add(own->pdata[level_at], copy);
        }
    }
    levels_add(scene->levels, own);
}

void scene_add(Scene *scene, Patch patch)
{
    patch.art = painter_row(patch.terrain->painter);
    patch.islands = patch.islands ? patch.islands : paths_new();
    prepare_ring(scene, &patch.outline);
    for (int i = 0; i < patch.stack.count; i++) {
        prepare_ring(scene, &patch.stack.layers[i]);
        if (!patch.on_landform)
            add_contour(scene, patch.stack.layers[i]);
    }
    const bool linear = patch.path && patch.width > 0;
    patch.reach = index_new(linear ? patch.path : patch.outline, !linear);
    g_array_append_val(scene->patches, patch);
}

double land_noise(const Scene *scene, guint32 stream, Point at, double feet)
{
    const Point on_table =
        point_scale(point_sub(at, (Point){scene->frame.x0, scene->frame.y0}), 1 / (feet * scene->foot));
    return noise(scene->seed + stream, on_table.x, on_table.y);
}

double rough_noise(const Scene *scene, guint32 stream, Point at, double feet)
{
    return land_noise(scene, stream, at, feet) + 0.4 * land_noise(scene, stream + 1, at, 0.34 * feet);
}
