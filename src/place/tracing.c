#include "place/tracing.h"

#include "geom/curve.h"
#include "geom/region.h"
#include "table/symmetry.h"

#define LEAST_PART_MM 75.0 /* the side of a square, than which no smaller knoll or hollow is worth cutting */
#define TWIN_SLACK_MM 3.0

static void add_contours(Ground *ground, const Path *ring)
{
    const Terrain *terrain = rules_find_trait(ground->task->rules, ring_area(ring) > 0 ? TRAIT_RAISES : TRAIT_LOWERS);
    if (!terrain || !rules_find_trait(ground->task->rules, TRAIT_RAISES)) /* a house terrain has taken its name */
        return;
    g_autoptr(Path) rough = curve_simplify(ring, 0.4), smooth = curve_through(rough, 4, true),
                    plain = curve_simplify(smooth, 0.06);
    ring_make_positive(plain);
    g_autoptr(GPtrArray) parts = ring_cut_to_keep_all(plain, ground->bounds);
    FOR_EACH (const Path, part, parts) {
        if (ring_area(part) < LEAST_PART_MM * LEAST_PART_MM)
            continue;
        Feature *contour = feature_new(terrain);
        contour->outline = path_copy(part);
        contour->mark = point_round(ring_pole(part));
        g_ptr_array_add(ground->contours, contour);
    }
}

/* Whether two come within a ledge of each other, or a neck is about to part. */
static bool is_pinched(const Ground *ground, const Raster *heights, const GPtrArray *rings, double height)
{
    g_autoptr(GPtrArray) higher = raster_contours(heights, height + 0.03);
    bool pinched = higher->len > rings->len;
    FOR_EACH (const Path, ring, rings) {
        g_autoptr(PathIndex) rim = index_new(ring, true);
        for (guint i = 0; !pinched && i < ring_at; i++)
            pinched = index_rim_is_near(rim, rings->pdata[i], 1.1 * ground->task->battle->ledge_mm);
    }
    return pinched;
}

/* A level that passes through a saddle is taken a little above or below it. */
static GPtrArray *trace_level(const Ground *ground, const Raster *heights, int level)
{
    static const double SHIFTS[] = {0, 0.04, -0.04, 0.08, -0.08, 0.12, -0.12};
    for (int i = 0; i < COUNT_OF(SHIFTS); i++) {
        g_autoptr(GPtrArray) rings = raster_contours(heights, level + SHIFTS[i]);
        if (!is_pinched(ground, heights, rings, level + SHIFTS[i]))
            return g_steal_pointer(&rings);
    }
    return raster_contours(heights, level);
}

static bool holds_any(const Path *ring, const Path *points)
{
    for (int i = 0; i < points->count; i++)
        if (ring_contains(ring, points->at[i]))
            return true;
    return false;
}

/* They were traced from a symmetrical field, so each is very nearly the image of another, or of itself. A copy
 * follows its original, as it would if that were pinned. */
static void pair_twins(Ground *ground, guint first)
{
    GPtrArray *contours = ground->contours;
    for (guint i = first; i < contours->len; i++) {
        Feature *contour = contours->pdata[i];
        g_autoptr(Feature) image = contour->twin ? NULL : symmetry_twin(ground->task->battle, contour);
        for (guint j = i; image && !contour->twin && j < contours->len; j++) {
            const Feature *other = contours->pdata[j];
            if (other->twin || other->terrain != contour->terrain ||
                !paths_match(other->outline, image->outline, true, TWIN_SLACK_MM))
                continue;
            contour->twin = j == i ? contour : image;
            image->twin = contour;
            if (j > i) {
                g_ptr_array_remove_index(contours, j);
                g_ptr_array_insert(contours, (int)i + 1, g_steal_pointer(&image));
            }
        }
    }
}

void lay_contours(Ground *ground, const Raster *heights, int levels, const Path *tops)
{
    const guint first = ground->contours->len;
    g_autoptr(GPtrArray) feet = paths_new();
    for (int level = 1; level <= levels; level++) {
        g_autoptr(GPtrArray) rings = trace_level(ground, heights, level);
        FOR_EACH (const Path, ring, rings)
            if (level == 1 && ring_area(ring) > 0 && holds_any(ring, tops))
                g_ptr_array_add(feet, path_copy(ring));
        FOR_EACH (const Path, ring, rings) {
            const bool is_foot = level == 1 && ring_area(ring) > 0;
            bool kept = is_foot && holds_any(ring, tops);
            FOR_EACH (const Path, foot, feet)
                kept = kept || (!is_foot && ring_contains(foot, ring->at[0]));
            if (kept)
                add_contours(ground, ring);
        }
    }
    if (ground->task->battle->symmetry != SYMMETRY_NONE)
        pair_twins(ground, first);
}
