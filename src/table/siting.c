#include "table/siting.h"

static void bound_clear(void *bound)
{
    g_ptr_array_unref(((Bound *)bound)->rims);
}

GArray *bounds_new(void)
{
    GArray *bounds = g_array_new(FALSE, FALSE, sizeof(Bound));
    g_array_set_clear_func(bounds, bound_clear);
    return bounds;
}

void bounds_add(GArray *bounds, Stance stance, const GPtrArray *rings, const Clause *clause)
{
    const Bound bound = {stance, g_ptr_array_new_with_free_func((GDestroyNotify)index_free), clause};
    FOR_EACH (const Path, ring, rings)
        g_ptr_array_add(bound.rims, index_new(ring, true));
    g_array_append_val(bounds, bound);
}

bool bounds_have(const GArray *bounds, Stance stance)
{
    FOR_EACH_IN (const Bound, bound, bounds)
        if (bound->stance == stance)
            return true;
    return false;
}

static bool holds_all(const PathIndex *rim, const Path *outline)
{
    /* Nearly every region is a box. */
    if (fabs(ring_area(rim->path)) > box_width(rim->bounds) * box_height(rim->bounds) - 1)
        return box_holds(rim->bounds, path_bounds(outline));
    for (int i = 0; i < outline->count; i++)
        if (!index_contains(rim, outline->at[i]))
            return false;
    return true;
}

static bool is_kept(const Bound *bound, const Path *outline, Point middle)
{
    const Stance stance = bound->stance;
    bool met = false;
    FOR_EACH (const PathIndex, rim, bound->rims)
        met = met || (stance == STANCE_WITHIN                            ? holds_all(rim, outline)
                      : stance == STANCE_CLEAR || stance == STANCE_MEETS ? index_is_near(rim, outline, 0)
                                                                         : index_contains(rim, middle));
    return met != (stance == STANCE_CLEAR || stance == STANCE_MIDDLE_OUT);
}

const Bound *bounds_broken(const GArray *bounds, const Path *outline, Point middle)
{
    FOR_EACH_IN (const Bound, bound, bounds)
        if (!is_kept(bound, outline, middle))
            return bound;
    return NULL;
}

bool bounds_last(const GArray *bounds, const Path *outline, Point middle)
{
    FOR_EACH_IN (const Bound, bound, bounds)
        if (bound->clause->lasting && !is_kept(bound, outline, middle))
            return false;
    return true;
}

Box bounds_room(const GArray *bounds, Box box, bool whole)
{
    FOR_EACH_IN (const Bound, bound, bounds) {
        if (bound->stance != STANCE_WITHIN && (whole || bound->stance != STANCE_MIDDLE_IN))
            continue;
        Box around = BOX_EMPTY;
        FOR_EACH (const PathIndex, rim, bound->rims)
            around = box_include(box_include(around, (Point){rim->bounds.x0, rim->bounds.y0}),
                                 (Point){rim->bounds.x1, rim->bounds.y1});
        box = box_overlap(box, around);
    }
    return box;
}

Siting *siting_new(const Terrain *terrain)
{
    Siting *siting = g_new(Siting, 1);
    *siting = (Siting){description_new(terrain), .least_share = 1,       .smaller = path_new(),
                       .companion = -1,          .bounds = bounds_new(), .slides = path_new()};
    return siting;
}

void siting_free(Siting *siting)
{
    description_free(siting->piece);
    g_array_unref(siting->bounds);
    path_free(siting->smaller);
    path_free(siting->slides);
    g_free(siting);
}
