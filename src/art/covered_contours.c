/* Contours, drawn again over whatever hides them, since each is a line to cut along. */
#include "art/painters.h"

typedef struct {
    GPtrArray *patches;
    double margin; /* that each hides beyond its own edge */
} Covers;

static bool is_covered(Point at, const void *context)
{
    const Covers *covers = context;
    FOR_EACH (const Patch, patch, covers->patches) {
        const double reach = patch->width / 2 + covers->margin;
        if (patch->width > 0 ? index_distance(patch->reach, at, reach) < reach
                             : index_is_deeper(patch->reach, at, -reach))
            return true;
    }
    return false;
}

/* The stretches of the scene's contours that lie under those of its patches that `hides` picks. */
static GPtrArray *covered_runs(const Scene *scene, bool (*hides)(const Patch *patch), double margin)
{
    GPtrArray *runs = paths_new();
    FOR_EACH (const PathIndex, contour, scene->contours) {
        g_autoptr(GPtrArray) near = g_ptr_array_new();
        FOR_EACH_IN (Patch, patch, scene->patches)
            if (hides(patch) && box_meets(box_grow(patch->reach->bounds, patch->width / 2), contour->bounds))
                g_ptr_array_add(near, patch);
        if (near->len)
            g_ptr_array_extend_and_steal(runs,
                                         curve_runs(contour->path, scene->unit, is_covered, &(Covers){near, margin}));
    }
    return runs;
}

static bool is_flat_area(const Patch *patch)
{
    return terrain_has(patch->terrain, TRAIT_AREA) && !patch->terrain->water &&
           painter_rank(patch->terrain->painter) == 0 && patch->stack.count == 0;
}

/* With a pale casing, to show on trees and furrows. */
void paint_contours_on_areas(Brush *brush)
{
    Plate *casing = brush_plate(brush, (Style){.line = colour_mix(brush->ink.fill, WHITE, 0.5),
                                               .width = 3 * brush->pen,
                                               .sheer = brush->tints ? 0.45 : 0}),
          *lines = brush_lines(brush, 0, 1.25);
    g_autoptr(GPtrArray) runs = covered_runs(brush->scene, is_flat_area, 0.4 * brush->unit);
    FOR_EACH (const Path, run, runs) {
        plate_path(casing, run, false);
        plate_path(lines, run, false);
    }
    sketch_end_group(brush->sketch);
}

static bool is_way(const Patch *patch)
{
    return patch->width > 0 && terrain_has(patch->terrain, TRAIT_TRAFFIC);
}

/* They are fine, or they would seem to bar the way. */
void paint_contours_on_ways(Brush *brush)
{
    Plate *lines = brush_lines(brush, 0.3, 0.6);
    g_autoptr(GPtrArray) runs = covered_runs(brush->scene, is_way, 0);
    FOR_EACH (const Path, run, runs)
        plate_path(lines, run, false);
    sketch_end_group(brush->sketch);
}
