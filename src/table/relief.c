/* Whatever is high or hollow and overlaps is gathered into a heap, and a heap with a contour or cutting in it is a
 * landform. Its levels are built from the largest outline inward, so that each usually lies within one level and
 * needs no overlay. A stacked piece that sits whole on it keeps its own stencil, and goes on last. In a heap of hills
 * alone, one is raised only by what it stands on, and not by what it merely overlaps. */
#include "table/relief.h"

#include "geom/region.h"

/* A feature that bears on the height. */
typedef struct {
    Feature *feature;
    PathIndex *rim;
    double area;
    int hollows_round; /* how many hollows hold all of it */
    bool gathered;
} Mound;

typedef struct {
    Relief *relief;
    Box bounds;
    GArray *mounds;      /* largest first */
    GPtrArray *cuttings; /* of Feature */
    int crossings;       /* of contours, so far */
} Levelling;

static void mound_clear(void *mound)
{
    index_free(((Mound *)mound)->rim);
}

static void landform_clear(void *data)
{
    Landform *landform = data;
    g_ptr_array_unref(landform->levels);
    g_ptr_array_unref(landform->surface);
}

static int by_falling_area(const void *a, const void *b)
{
    const double first = ((const Mound *)a)->area, second = ((const Mound *)b)->area;
    return (first < second) - (first > second);
}

static Lie lie_to(const Mound *mound, const Mound *other)
{
    return box_meets(box_grow(mound->rim->bounds, 1), other->rim->bounds)
               ? rim_lie(mound->rim, POLYGON_OF(other->feature->outline))
               : LIES_APART;
}

/* A cutting needs no `upon` to cut a contour. One that only ends in the side of a hill leaves that whole. */
static bool is_cut_by(const Mound *mound, const Feature *cutting)
{
    const bool meant =
        feature_is_contour(mound->feature) || (!cutting->along && feature_rests_on(cutting, mound->feature));
    return meant && rim_lie(mound->rim, POLYGON_OF(cutting->outline)) == LIES_ACROSS;
}

/* Whether a stacked piece could not be made apart from something that is built in, and then set down on it. People own
 * the standard hills, so one of those is rather packed up level than cut afresh. */
static bool must_join(const Mound *piece, const Mound *built)
{
    return lie_to(piece, built) == LIES_ACROSS &&
           (feature_has(built->feature, TRAIT_LOWERS) || !feature_is_standard(piece->feature) ||
            lie_to(built, piece) == LIES_WITHIN);
}

static void choose_built_in(const Levelling *levelling)
{
    g_autoptr(GPtrArray) built = g_ptr_array_new();
    FOR_EACH_IN (Mound, mound, levelling->mounds) {
        Feature *feature = mound->feature;
        feature->built_in = feature_is_contour(feature);
        FOR_EACH (const Feature, cutting, levelling->cuttings)
            feature->built_in = feature->built_in || (!feature->owned && is_cut_by(mound, cutting));
        if (feature->built_in)
            g_ptr_array_add(built, mound);
    }
    FOR_EACH (const Mound, other, built) { /* which grows as it goes */
        FOR_EACH_IN (Mound, mound, levelling->mounds) {
            if (mound->feature->built_in || mound->feature->owned || !must_join(mound, other))
                continue;
            mound->feature->built_in = true;
            g_ptr_array_add(built, mound);
        }
    }
}

/* All that overlaps this mound, however indirectly, with it first. */
static GPtrArray *gather_heap(const Levelling *levelling, Mound *first)
{
    GPtrArray *heap = g_ptr_array_new();
    first->gathered = true;
    g_ptr_array_add(heap, first);
    FOR_EACH (const Mound, member, heap) { /* which grows as it goes */
        FOR_EACH_IN (Mound, mound, levelling->mounds) {
            if (mound->gathered || lie_to(mound, member) == LIES_APART)
                continue;
            mound->gathered = true;
            g_ptr_array_add(heap, mound);
        }
    }
    return heap;
}

/* False once there are too many. */
static bool count_crossings(Levelling *levelling, const GPtrArray *heap, Mound *mound)
{
    FOR_EACH (const Mound, other, heap) {
        if (other >= mound || !feature_is_contour(other->feature))
            continue;
        const Lie lie = lie_to(mound, other);
        mound->hollows_round += lie == LIES_WITHIN && feature_has(other->feature, TRAIT_LOWERS);
        if (lie == LIES_ACROSS && feature_is_contour(mound->feature))
            levelling->crossings += index_count_crossings(mound->rim, other->feature->outline);
    }
    if (levelling->crossings > LIMIT_CONTOUR_CROSSINGS)
        levelling->relief->too_tangled = mound->feature;
    return !levelling->relief->too_tangled;
}

/* A hollow is dug after all that it crosses has been raised, but before what stands within it. */
static int by_turn(const void *a, const void *b)
{
    const Mound *first = *(const Mound *const *)a, *second = *(const Mound *const *)b;
    const int turn = 2 * (first->hollows_round - second->hollows_round) + feature_has(first->feature, TRAIT_LOWERS) -
                     feature_has(second->feature, TRAIT_LOWERS);
    return turn ? turn : (first > second) - (first < second);
}

static bool has_ground_in(const Levels *levels, const Mound *hollow)
{
    for (guint i = 0; levels->len && i < ((const GPtrArray *)levels->pdata[0])->len; i++)
        if (rim_lie(hollow->rim, ((const GPtrArray *)levels->pdata[0])->pdata[i]) != LIES_APART)
            return true;
    return false;
}

/* A hill stays level across a step, with the ground built up under it. One that is cut with the landform starts from
 * the height at its mark, and any higher ground swallows it. One that is set down must rest on the highest. */
static void add_mound(Levels *levels, const Mound *mound, Box bounds)
{
    Feature *feature = mound->feature;
    feature->astride = !feature->built_in && levels_have_step_under(levels, mound->rim);
    feature->base_layers =
        feature->astride ? levels_height_within(levels, mound->rim) : levels_height(levels, feature->mark);
    for (int i = 0; i < feature->stack.count; i++)
        levels_build_up(levels, feature->stack.layers[i], feature->base_layers + i + 1, bounds);
    if (feature_has(feature, TRAIT_RAISES))
        levels_raise(levels, feature->outline, bounds);
    else if (feature_has(feature, TRAIT_LOWERS) && has_ground_in(levels, mound))
        levels_lower(levels, POLYGON_OF(feature->outline), bounds);
    else if (feature_has(feature, TRAIT_LOWERS))
        feature->foot = NULL;
}

/* Those of the heap that are built in, or else the rest. Only a heap with a contour in it has a limit. */
static void add_heap(const Levelling *levelling, const GPtrArray *heap, bool built_in, Levels *levels)
{
    bool limited = false;
    FOR_EACH (const Mound, mound, heap)
        limited = limited || feature_is_contour(mound->feature);
    FOR_EACH (const Mound, mound, heap) {
        if (mound->feature->built_in != built_in || levelling->relief->too_high)
            continue;
        add_mound(levels, mound, levelling->bounds);
        if (limited && LENGTH(levels) > LIMIT_LAYERS)
            levelling->relief->too_high = mound->feature;
    }
}

/* Where two cuttings meet, they are no deeper than one. */
static void dig_cuttings(const Levelling *levelling, const GPtrArray *heap, const Feature *foot, Levels *levels)
{
    g_autoptr(GPtrArray) outlines = g_ptr_array_new();
    FOR_EACH (Feature, cutting, levelling->cuttings) {
        bool cuts = false;
        FOR_EACH (const Mound, mound, heap)
            cuts = cuts || (mound->feature->built_in && is_cut_by(mound, cutting));
        if (cuts) {
            g_ptr_array_add(outlines, cutting->outline);
            cutting->cuts = cutting->cuts ? cutting->cuts : foot;
        }
    }
    g_autoptr(Region) all = region_of_rings(outlines);
    g_autoptr(GPtrArray) trenches = region_polygons(all);
    FOR_EACH (const Polygon, trench, trenches)
        levels_lower(levels, trench, levelling->bounds);
}

static void add_landform(Levelling *levelling, Mound *foot)
{
    g_autoptr(GPtrArray) heap = gather_heap(levelling, foot);
    FOR_EACH (Mound, mound, heap) {
        mound->feature->foot = foot->feature;
        if (!count_crossings(levelling, heap, mound))
            return;
    }
    g_ptr_array_sort(heap, by_turn);
    Landform landform = {foot->feature, foot->feature->name, levels_new(), NULL};
    FOR_EACH (const Mound, mound, heap)
        if (!landform.name && feature_has(mound->feature, TRAIT_RAISES))
            landform.name = mound->feature->name;
    add_heap(levelling, heap, true, landform.levels);
    dig_cuttings(levelling, heap, foot->feature, landform.levels);
    levels_tidy(landform.levels);
    landform.surface = levels_copy(landform.levels);
    add_heap(levelling, heap, false, landform.surface);
    levels_add(levelling->relief->levels, landform.surface);
    if (landform.levels->len) {
        g_array_append_val(levelling->relief->landforms, landform);
        return;
    }
    FOR_EACH (const Mound, mound, heap) /* hollows have taken all of it away */
        mound->feature->foot = NULL;
    FOR_EACH (Feature, cutting, levelling->cuttings)
        cutting->cuts = cutting->cuts == foot->feature ? NULL : cutting->cuts;
    landform_clear(&landform);
}

/* Sets its `base_layers` from the hills before it, and returns how many of those layers lie under the whole of it. */
static int stand_hill(const GPtrArray *heap, const Mound *hill)
{
    Feature *feature = hill->feature;
    int firm = 0;
    feature->base_layers = 0;
    for (const Mound *const *at = (const Mound *const *)heap->pdata; *at != hill; at++) {
        const Feature *under = (*at)->feature;
        const bool within = box_holds((*at)->rim->bounds, hill->rim->bounds) &&
                            under->base_layers + under->stack.count > feature->base_layers &&
                            lie_to(hill, *at) == LIES_WITHIN;
        if (!within && (feature->along || !feature_rests_on(feature, under)))
            continue;
        for (int i = 0; i < under->stack.count && ring_contains(under->stack.layers[i], feature->mark); i++)
            feature->base_layers = MAX(feature->base_layers, under->base_layers + i + 1);
        firm = within ? MAX(firm, under->base_layers + 1) : firm;
    }
    return firm;
}

static int by_order(const void *a, const void *b)
{
    return (*(const Mound *const *)a > *(const Mound *const *)b) -
           (*(const Mound *const *)a < *(const Mound *const *)b);
}

/* Each level is one union, so that a thousand hills in a heap cost little more than a thousand apart. */
static void add_hills(const Levelling *levelling, Mound *first)
{
    g_autoptr(GPtrArray) heap = gather_heap(levelling, first),
                         rings = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_ptr_array_sort(heap, by_order);
    FOR_EACH (const Mound, hill, heap) {
        const Feature *feature = hill->feature;
        const int firm = stand_hill(heap, hill), base = feature->base_layers;
        for (int level = firm; level < base + feature->stack.count; level++) {
            if (level == LENGTH(rings))
                g_ptr_array_add(rings, g_ptr_array_new());
            g_ptr_array_add(rings->pdata[level], feature->stack.layers[MAX(0, level - base)]);
        }
    }
    g_autoptr(Levels) levels = levels_new();
    FOR_EACH (const GPtrArray, level, rings) {
        g_autoptr(Region) all = level->len > 1 ? region_of_rings(level) : NULL;
        g_ptr_array_add(levels, all ? region_polygons(all) : polygons_new());
        if (!all)
            g_ptr_array_add(levels->pdata[level_at], polygon_new(level->pdata[0]));
    }
    levels_add(levelling->relief->levels, levels);
}

Relief *relief_new(const GPtrArray *features, Box bounds)
{
    Relief *relief = g_new(Relief, 1);
    *relief = (Relief){levels_new(), g_array_new(FALSE, FALSE, sizeof(Landform)), NULL, NULL};
    g_array_set_clear_func(relief->landforms, landform_clear);
    g_autoptr(GArray) mounds = g_array_new(FALSE, FALSE, sizeof(Mound));
    g_autoptr(GPtrArray) cuttings = g_ptr_array_new();
    g_array_set_clear_func(mounds, mound_clear);
    FOR_EACH (Feature, feature, features) {
        feature->foot = feature->cuts = NULL;
        feature->built_in = feature->astride = false;
        if (feature->stack.count || feature_is_contour(feature))
            g_array_append_vals(
                mounds, &(Mound){feature, rim_within(feature->outline, bounds), .area = ring_area(feature->outline)},
                1);
        else if (feature->terrain->depth_ft > 0)
            g_ptr_array_add(cuttings, feature);
    }
    g_array_sort(mounds, by_falling_area);
    Levelling levelling = {relief, bounds, mounds, cuttings, 0};
    choose_built_in(&levelling);
    FOR_EACH_IN (Mound, mound, mounds)
        if (!mound->gathered && mound->feature->built_in && feature_is_raised(mound->feature) && !relief->too_tangled)
            add_landform(&levelling, mound);
    FOR_EACH_IN (Mound, mound, mounds) /* what is left that is built in is hollow, and has nothing to lower */
        mound->gathered = mound->gathered || mound->feature->built_in;
    FOR_EACH_IN (Mound, mound, mounds)
        if (!mound->gathered)
            add_hills(&levelling, mound);
    return relief;
}

void relief_free(Relief *relief)
{
    if (!relief)
        return;
    g_ptr_array_unref(relief->levels);
    g_array_unref(relief->landforms);
    g_free(relief);
}

bool relief_report_limits(const Relief *relief, Report *report)
{
    if (relief->too_high)
        diagnostic_hint(report_error(report, relief->too_high->span,
                                     "this `%s` takes the ground past the limit of %d layers",
                                     relief->too_high->terrain->id, LIMIT_LAYERS),
                        "trace every second contour, and double what a layer stands for");
    else if (relief->too_tangled)
        diagnostic_hint(report_error(report, relief->too_tangled->span,
                                     "with this `%s`, contours cross one another more than the limit of 1,000 times",
                                     relief->too_tangled->terrain->id),
                        "each contour should lie wholly inside another, or wholly outside it");
    return relief->too_high || relief->too_tangled;
}

int landforms_height(const Relief *relief)
{
    int height = 0;
    FOR_EACH_IN (const Landform, landform, relief->landforms)
        height = MAX(height, LENGTH(landform->surface));
    return height;
}

const Landform *relief_landform(const Relief *relief, const Feature *foot)
{
    FOR_EACH_IN (const Landform, landform, relief->landforms)
        if (landform->foot == foot)
            return landform;
    return NULL;
}
