#include "art/scene.h"

#include "geom/curve.h"

static void patch_clear(void *data)
{
    Patch *patch = data;
    path_free(patch->outline);
    path_free(patch->path);
    index_free(patch->reach);
    stack_clear(&patch->stack);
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
                     .crossings = g_array_new(FALSE, FALSE, sizeof(CrossingPatch))};
    g_array_set_clear_func(scene->patches, patch_clear);
    return scene;
}

void scene_free(Scene *scene)
{
    g_array_unref(scene->patches);
    g_array_unref(scene->crossings);
    g_free(scene);
}

/* On a mat, the short sides that stand for a curve would show as such. */
static void prepare_ring(const Scene *scene, Path **ring)
{
    ring_make_positive(*ring);
    for (int round = 0; round < 2 && scene->unit > GRAIN_UNIT; round++) {
        g_autoptr(Path) old = *ring, coarse = round ? path_copy(old) : curve_simplify(old, 0.2);
        *ring = curve_soften(coarse, 2 * scene->unit);
    }
}

void scene_add(Scene *scene, Patch patch)
{
    patch.art = painter_row(patch.terrain->painter);
    prepare_ring(scene, &patch.outline);
    for (int i = 0; i < patch.stack.count; i++)
        prepare_ring(scene, &patch.stack.layers[i]);
    const bool linear = patch.path && patch.width > 0;
    patch.reach = index_new(linear ? patch.path : patch.outline, !linear);
    g_array_append_val(scene->patches, patch);
}
