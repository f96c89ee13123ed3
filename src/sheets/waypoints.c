#include "sheets/waypoints.h"

#include "geom/curve.h"
#include "sheets/phrases.h"
#include "table/bearings.h"

enum { MOST_BENDS = 10 };

/* How far the line may lie from a string stretched between its waypoints, if it has bends to spare. */
#define STRAY_MM 20.0
#define CLOSE_MM 45.0 /* a bend this near a crossing need not be listed */

static Path *find_bends(const Feature *feature)
{
    Path *bends = NULL;
    for (int step = 0; !bends || bends->count > MOST_BENDS + 2; step++) {
        path_free(bends);
        bends = curve_simplify(feature->path, STRAY_MM * pow(1.15, step));
    }
    return bends;
}

static void add_crossing(GArray *waypoints, const Feature *feature, const Crossing *crossing)
{
    const double along = path_distance_along(feature->path, crossing->at);
    guint place = 1;
    while (place + 1 < waypoints->len &&
           path_distance_along(feature->path, g_array_index(waypoints, Waypoint, place).at) < along)
        place++;
    const Waypoint waypoint = {crossing->at, "", crossing};
    g_array_insert_val(waypoints, place, waypoint);
    for (guint i = waypoints->len - 2; i > 0; i--) {
        const Waypoint *other = &g_array_index(waypoints, Waypoint, i);
        if (!other->crossing && point_distance(other->at, crossing->at) < CLOSE_MM)
            g_array_remove_index(waypoints, i);
    }
}

/* In small letters, since the hills have the capitals; without those that look like digits; and after z, aa. */
static ShortText spell(int number)
{
    static const char LETTERS[] = "abcdefghjkmnpqrstuvwxyz";
    const int base = COUNT_OF(LETTERS) - 1;
    return short_text("%s%c", number < base ? "" : spell(number / base - 1).text, LETTERS[number % base]);
}

/* One that is laid by hand may have its middle on the bank, and then belongs to the nearest watercourse. */
static bool has_crossing(const Table *table, const Feature *line, const Crossing *crossing)
{
    const double depth = ring_depth(line->outline, crossing->at);
    bool nearest = feature_has(line, TRAIT_CHANNEL) && depth > -MM_PER_INCH;
    FOR_EACH (const Feature, other, table->features)
        nearest = nearest && !(feature_has(other, TRAIT_CHANNEL) && ring_depth(other->outline, crossing->at) > depth);
    return nearest || (!feature_has(line, TRAIT_ENCLOSES) && depth > -5);
}

GPtrArray *waypoints_list(const Map *map)
{
    const Table *table = map->table;
    GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    int count = 0;
    FOR_EACH (const Feature, feature, table->features) {
        GArray *waypoints = g_array_new(FALSE, FALSE, sizeof(Waypoint));
        g_ptr_array_add(all, waypoints);
        if (feature_is_piece(feature) || feature_is_border(feature) || !map_shows(map, feature))
            continue;
        g_autoptr(Path) bends = find_bends(feature);
        for (int i = 0; i < bends->count; i++)
            g_array_append_vals(waypoints, &(Waypoint){.at = bends->at[i]}, 1);
        FOR_EACH_IN (const Crossing, crossing, table->crossings)
            if (has_crossing(table, feature, crossing) && map_shows_crossing(map, crossing))
                add_crossing(waypoints, feature, crossing);
        FOR_EACH_IN (Waypoint, waypoint, waypoints) {
            const char *known = waypoint->crossing ? waypoints_letter(all, waypoint->crossing) : "";
            const ShortText letter = *known ? short_text("%s", known) : spell(count++);
            g_strlcpy(waypoint->letter, letter.text, sizeof waypoint->letter);
        }
    }
    return all;
}

const char *waypoints_letter(const GPtrArray *all, const Crossing *crossing)
{
    FOR_EACH (const GArray, waypoints, all)
        FOR_EACH_IN (const Waypoint, waypoint, waypoints)
            if (waypoint->crossing == crossing)
                return waypoint->letter;
    return NULL;
}

/* "a, on the west edge", "h, at hill 4" or "h". Returns whether it says more than the letter. */
static bool append_end(GString *text, const Map *map, const Feature *feature, const Waypoint *end)
{
    const Battle *battle = &map->table->battle;
    g_string_append(text, end->letter);
    if (box_depth(battle_bounds(battle), end->at) < MM_PER_INCH / 2) {
        prose_append(text, ", on the %s edge", edge_word(battle, battle_nearest_edge(battle, end->at)));
        return true;
    }
    FOR_EACH (const Feature, other, map->table->features) {
        if (!map->recon && feature_runs_into(feature, other) &&
            ring_depth(other->outline, end->at) > -MAX(COURSE_TOUCH_MM, feature->width_mm)) {
            const bool landing = feature_has(feature, TRAIT_TRAFFIC) && other->terrain->water && other->width_mm == 0;
            prose_append(text, ", %s %s\u00a0%d", landing ? "a landing on" : "at", feature_word(other, battle),
                         other->id);
            return true;
        }
    }
    return false;
}

char *waypoints_describe(const Map *map, const Feature *feature, const GArray *waypoints)
{
    GString *text = g_string_new(feature_has(feature, TRAIT_COASTAL) ? "Shore from " : "From ");
    g_string_append(text, append_end(text, map, feature, &g_array_index(waypoints, Waypoint, 0)) ? ", to " : " to ");
    append_end(text, map, feature, &g_array_index(waypoints, Waypoint, waypoints->len - 1));
    g_string_append_c(text, '.');
    FOR_EACH_IN (const Waypoint, waypoint, waypoints) {
        g_autofree char *title = waypoint->crossing ? phrase_crossing(waypoint->crossing) : NULL;
        if (title)
            prose_append(text, " %s at\u00a0%s.", title, waypoint->letter);
    }
    return g_string_free(text, FALSE);
}
