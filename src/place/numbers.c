/* What the features are called on the map. */
#include "place/passes.h"

static bool climbs(const Table *table, const Feature *line)
{
    FOR_EACH (const Feature, hill, table->features) {
        g_autoptr(PathIndex) rim = hill->stack.count && !hill->built_in ? index_new(hill->outline, true) : NULL;
        for (int i = 0; rim && i < line->path->count; i++)
            if (index_contains(rim, line->path->at[i]))
                return true;
    }
    return false;
}

typedef enum {
    SEA,
    LANDFORMS,
    BUILT_IN,
    COURSES,
    ROADS,
    STACKS,
    HILL_ROADS,
    FLATS,
    HEDGES = 50,
    SANGARS = 100,
    UNLISTED = 1000
} LayingRank;

/* A pond goes down before its islands. */
static LayingRank rank_of_flat(const Table *table, const Feature *flat)
{
    g_autoptr(GPtrArray) islands = table_islands_in(table, flat);
    LayingRank rank = FLATS;
    FOR_EACH (const Feature, island, islands)
        if (!feature_rests_on(island, flat))
            rank = MIN(rank, island->foot == island ? SEA : COURSES);
    return rank;
}

/* The order in which players lay them: the sea, landforms, lines, stacked pieces and the roads that climb them, flat
 * pieces, whatever stands upon those, hedges, and sangars. */
static int laying_rank(const Table *table, const Feature *feature)
{
    if (feature_is_contour(feature))
        return feature_is_listed(feature) ? LANDFORMS : UNLISTED;
    const LayingRank own = feature_has(feature, TRAIT_COASTAL)    ? SEA
                           : feature->built_in                    ? (feature_is_carried(feature) ? BUILT_IN : LANDFORMS)
                           : feature_has(feature, TRAIT_CHANNEL)  ? COURSES
                           : feature_has(feature, TRAIT_TRAFFIC)  ? (climbs(table, feature) ? HILL_ROADS : ROADS)
                           : feature_has(feature, TRAIT_STACKED)  ? STACKS
                           : feature_has(feature, TRAIT_ENCLOSES) ? HEDGES
                           : feature_has(feature, TRAIT_BOUGHT)   ? SANGARS
                                                                  : rank_of_flat(table, feature);
    const int after_host =
        feature->host && !feature_is_contour(feature->host) ? laying_rank(table, feature->host) + 1 : 0;
    return MAX((int)own, after_host);
}

static int by_id(const void *a, const void *b)
{
    return (*(Feature *const *)a)->id - (*(Feature *const *)b)->id;
}

bool letter_is_taken(const Table *table, const char *letter)
{
    FOR_EACH (const Feature, feature, table->features)
        if (g_str_equal(feature->piece, letter))
            return true;
    return false;
}

/* Pieces outside the standard set run on from J, without the letters that look like digits: J to Z, then JJ, JK... */
void number_features(Table *table)
{
    static const char LETTERS[] = "JKLMNPQRSTUVWXYZ";
    const int base = COUNT_OF(LETTERS) - 1;
    int next = 0, id = 0;
    FOR_EACH (Feature, feature, table->features)
        feature->id = laying_rank(table, feature);
    g_ptr_array_sort(table->features, by_id);
    FOR_EACH (Feature, feature, table->features) {
        feature->id = ++id;
        while ((feature->stack.count || feature->foot == feature) && !*feature->piece) {
            char letters[sizeof feature->piece] = {0};
            for (int rest = next++, i = 0; rest >= 0; rest = rest / base - 1)
                letters[i++] = LETTERS[rest % base];
            if (!letter_is_taken(table, g_strreverse(letters)))
                g_strlcpy(feature->piece, letters, sizeof feature->piece);
        }
    }
}
