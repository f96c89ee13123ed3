#include "table/siting.h"

const Terrain *crossing_terrain(CrossingKind kind)
{
    static const Terrain FORD = {"ford", .text = {"Ford", "ford", "", "", "", false}, .passable = true,
                                 .crossing = CROSSING_FORD};
    static const Terrain BRIDGE = {"bridge", .text = {"Bridge", "bridge", "", "", "", false}, .passable = true,
                                   .crossing = CROSSING_BRIDGE};
    return kind == CROSSING_FORD ? &FORD : &BRIDGE;
}

int kinds_index(const Rules *rules, const Terrain *terrain)
{
    return terrain_is_crossing(terrain) ? rules->terrain_count + (int)terrain->crossing : rules_index(rules, terrain);
}

const Terrain *kinds_at(const Rules *rules, int index)
{
    return index < rules->terrain_count ? &rules->terrains[index]
                                        : crossing_terrain((CrossingKind)(index - rules->terrain_count));
}

const Terrain *kinds_find(const Rules *rules, const char *name)
{
    const Terrain *terrain = rules_find_terrain(rules, name, WANT_ANY);
    if (terrain_is_contour(terrain)) /* a method lays pieces, and that is none */
        return NULL;
    const int crossing = choice_find(name, CROSSING_NAMES);
    return terrain || crossing < 0 ? terrain : crossing_terrain((CrossingKind)crossing);
}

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
    const Bound bound = {stance, indexes_new(), clause};
    FOR_EACH (const Path, ring, rings)
        g_ptr_array_add(bound.rims, index_new(ring, true));
    g_array_append_val(bounds, bound);
}

void bounds_extend(GArray *bounds, const GArray *others, int first)
{
    for (int i = first; i < LENGTH(others); i++) {
        const Bound *bound = &g_array_index(others, Bound, i);
        g_ptr_array_ref(bound->rims);
        g_array_append_vals(bounds, bound, 1);
    }
}

static bool bound_matches(const Bound *a, const Bound *b)
{
    if (a->clause != b->clause || a->stance != b->stance || a->rims->len != b->rims->len)
        return false;
    FOR_EACH (const PathIndex, rim, a->rims) {
        const PathIndex *other = b->rims->pdata[rim_at];
        if (!box_holds(rim->bounds, other->bounds) || !box_holds(other->bounds, rim->bounds))
            return false;
    }
    return true;
}

bool bounds_match(const GArray *a, const GArray *b)
{
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = bound_matches(&g_array_index(a, Bound, i), &g_array_index(b, Bound, i));
    return same;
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
            around = box_union(around, rim->bounds);
        box = box_overlap(box, around);
    }
    return box;
}

Siting *siting_new(const Terrain *terrain)
{
    Siting *siting = g_new(Siting, 1);
    *siting = (Siting){description_new(terrain),
                       .least_share = 1,
                       .smaller = path_new(),
                       .least_sizes = path_new(),
                       .company = g_array_new(FALSE, FALSE, sizeof(Company)),
                       .bounds = bounds_new(),
                       .fallbacks = g_array_new(FALSE, FALSE, sizeof(Fallback)),
                       .slides = path_new(),
                       .unused_keys = g_array_new(FALSE, FALSE, sizeof(UnusedKey))};
    siting->piece->crossing = terrain->crossing;
    siting->piece->index = -1;
    return siting;
}

void siting_free(Siting *siting)
{
    FOR_EACH_IN (const Company, company, siting->company)
        g_array_unref(company->mates);
    FOR_EACH_IN (const Fallback, fallback, siting->fallbacks)
        g_array_unref(fallback->bounds);
    description_free(siting->piece);
    path_free(siting->smaller);
    path_free(siting->least_sizes);
    g_array_unref(siting->company);
    g_array_unref(siting->bounds);
    g_array_unref(siting->fallbacks);
    path_free(siting->slides);
    g_array_unref(siting->unused_keys);
    g_free(siting);
}

double siting_swerve(const Siting *siting, double angle)
{
    const double step = radians(siting->angle_step_deg), ahead = radians(angle_to_keep(angle));
    if (siting->piece->turned)
        return fabs(remainder(angle - radians(siting->piece->angle_deg), G_PI));
    return step > 0 ? fmin(fabs(remainder(ahead, step)), fabs(remainder(fmod(ahead + G_PI, 2 * G_PI), step))) : 0;
}
