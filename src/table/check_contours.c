/* The part of table_check that is of contours. */
#include "table/check.h"

typedef struct {
    const Feature *feature;
    PathIndex *rim;
    GPtrArray *lines; /* of PathIndex: what the table's edge has not cut */
} Contour;

static void contour_clear(void *data)
{
    Contour *contour = data;
    index_free(contour->rim);
    g_ptr_array_unref(contour->lines);
}

static Contour contour_of(const Feature *feature, Box bounds)
{
    const Contour contour = {feature, rim_within(feature->outline, bounds), indexes_new()};
    g_autoptr(GPtrArray) runs = ring_uncut_runs(feature->outline, bounds);
    FOR_EACH (const Path, run, runs)
        g_ptr_array_add(contour.lines, index_new(run, false));
    return contour;
}

/* From the corners of one to the lines of the other, but no more than `reach`. */
static double least_gap(const Contour *from, const Contour *to, double reach)
{
    FOR_EACH (const PathIndex, own, from->lines)
        FOR_EACH (const PathIndex, other, to->lines)
            for (int i = 0; i < own->path->count; i++)
                if (box_depth(other->bounds, own->path->at[i]) > -reach)
                    reach = index_distance(other, own->path->at[i], reach);
    return reach;
}

static bool lines_cross(const Contour *a, const Contour *b)
{
    return index_count_crossings(a->rim, b->feature->outline) > 0 &&
           index_count_crossings(b->rim, a->feature->outline) > 0;
}

static void check_pair(const Battle *battle, const Contour *earlier, const Contour *later, GArray *breaches)
{
    const double wanted = battle->ledge_mm - LEDGE_SLACK_MM;
    if (!box_meets(box_grow(earlier->rim->bounds, wanted), later->rim->bounds))
        return;
    const double gap = least_gap(earlier, later, least_gap(later, earlier, wanted));
    const bool cross = lines_cross(earlier, later);
    if (gap >= wanted && !cross)
        return;
    g_autofree char *name = feature_mention(later->feature, battle), *other = feature_mention(earlier->feature, battle);
    const char *that =
        later->feature->name || earlier->feature->name || later->feature->terrain != earlier->feature->terrain
            ? other
            : "another";
    const ShortText near = length_fine(gap, battle->units), ledge = length_fine(battle->ledge_mm, battle->units);
    char *message =
        cross                                        ? prose("%s crosses %s", name, that)
        : gap < length_close_step(battle->units) / 2 ? prose("%s all but touches %s", name, that)
        : g_str_equal(near.text, ledge.text)
            ? prose("%s comes a little nearer to %s than the ledge of %s", name, that, ledge.text)
            : prose("%s comes within %s of %s, which is less than the ledge of %s", name, near.text, that, ledge.text);
    g_ptr_array_add(breaches_add(breaches, GUARANTEE_CONTOURS, NOWHERE, later->feature, message)->features,
                    (void *)earlier->feature);
}

void check_contours(const Table *table, GArray *breaches)
{
    const Battle *battle = &table->battle;
    g_autoptr(GArray) contours = g_array_new(FALSE, FALSE, sizeof(Contour));
    g_array_set_clear_func(contours, contour_clear);
    FOR_EACH (const Feature, feature, table->features) {
        if (!feature_is_contour(feature))
            continue;
        const Contour contour = contour_of(feature, battle_bounds(battle));
        FOR_EACH_IN (const Contour, earlier, contours)
            check_pair(battle, earlier, &contour, breaches);
        g_array_append_val(contours, contour);
        g_autofree char *name = feature_mention(feature, battle);
        if (!feature->foot)
            breaches_add(breaches, GUARANTEE_CONTOURS, NOWHERE, feature,
                         prose(feature_has(feature, TRAIT_LOWERS)
                                   ? "%s leaves no high ground round it, and nothing goes below the table"
                                   : "%s leaves nothing that is large enough to cut",
                               name));
    }
}
