/* What the engine lays on a landform, and the landforms that it lays itself. */
#include "support.h"
#include "varied.h"

#include "table/symmetry.h"

#define INSET_MM 1.0 /* from the table's edge, on which a point is neither in a contour nor out of it */

static int height_at(const Table *table, Point at)
{
    return height_by_outlines(table, box_clamp(box_grow(battle_bounds(&table->battle), -INSET_MM), at));
}

static bool is_level(const Table *table, const Path *ring, const Feature *own)
{
    int least = G_MAXINT, most = 0;
    for (int i = 0; i < ring->count; i++) {
        const Point at = box_clamp(box_grow(battle_bounds(&table->battle), -INSET_MM), ring->at[i]);
        const int height = height_at(table, at) - (own->stack.count && ring_contains(ring, at));
        least = MIN(least, height);
        most = MAX(most, height);
    }
    return least == most;
}

/* Whether it goes both up and down. Its ends may touch a hill, as at a spring. */
static bool has_a_hump(const Table *table, const Path *path)
{
    bool rises = false, falls = false;
    for (int i = 3; i + 2 < path->count; i++) {
        const int step = height_at(table, path->at[i]) - height_at(table, path->at[i - 1]);
        rises = rises || step > 0;
        falls = falls || step < 0;
    }
    return rises && falls;
}

static bool is_crowded(const Table *table, const Feature *contour)
{
    const Box inner = box_grow(battle_bounds(&table->battle), -table->battle.ledge_mm);
    FOR_EACH (const Feature, other, table->features)
        for (int i = 0; other != contour && feature_is_contour(other) && i < contour->outline->count; i++)
            if (box_depth(inner, contour->outline->at[i]) > 0 &&
                path_distance(other->outline, contour->outline->at[i], true) < table->battle.ledge_mm)
                return true;
    return false;
}

static const char *fault_of(const Table *table, const Feature *feature, bool rolled)
{
    const Shape shape = feature->terrain->shape;
    if (shape == SHAPE_RIVER && has_a_hump(table, feature->path))
        return "a river climbs";
    if (feature->terrain->water && feature_has(feature, TRAIT_AREA) && !is_level(table, feature->outline, feature))
        return "a pond lies on a slope";
    if (rolled && feature->stack.count && !is_level(table, feature->outline, feature))
        return "a hill lies across a contour";
    if (rolled && feature->terrain->water && height_at(table, feature->mark) > 0)
        return "water is out of its valley";
    return rolled && feature_is_contour(feature) && is_crowded(table, feature) ? "a ledge is too narrow" : NULL;
}

static void test_varied_tables(void)
{
    const int first = setting("SANDTABLE_FIRST", 0), count = setting("SANDTABLE_TABLES", 42);
    int failures = 0, hills = 0, raised = 0;
    for (int index = first; index < first + count; index++) {
        g_autofree char *text = varied_relief(index);
        g_autoptr(Fight) fight = fight_new("%s", text);
        g_autoptr(Table) table = fight_roll(fight, index);
        const bool rolled = fight->scenario->preferences.hills == HILLS_LANDSCAPE;
        g_autofree char *broken = table->procedure ? NULL : broken_guarantee(fight->scenario, table);
        const char *fault = broken;
        FOR_EACH (const Feature, feature, table->features) {
            fault = fault ? fault : fault_of(table, feature, rolled);
            hills += rolled && feature->terrain->shape == SHAPE_HILL;
            raised += rolled && feature->terrain->shape == SHAPE_HILL && feature->base_layers > 0;
        }
        if (fault)
            g_printerr("FAULT seed %d: %s\n%s\n", index, fault, text);
        failures += fault != NULL;
    }
    g_test_message("%d tables, %d failures; %d of %d hills stand on a landform", count, failures, raised, hills);
    g_assert_cmpint(failures, ==, 0);
    g_assert_cmpfloat(raised, >, 0.9 * hills);
}

static void test_a_landscape_is_as_symmetrical_as_its_table(void)
{
    enum { PLACES = 30 };
    for (int seed = 0; seed < setting("SANDTABLE_TABLES", 6); seed++) {
        g_autoptr(Fight) fight = fight_new("{hills: landscape, features: [{kind: hill}], table: 6x4, symmetry: %s}",
                                           seed % 2 ? "turn" : "mirror");
        g_autoptr(Table) table = fight_roll(fight, seed);
        int high = 0, unlike = 0;
        for (int i = 0; i < PLACES * PLACES; i++) {
            const int row = i / PLACES;
            const Point at = {table->battle.width_mm * (i % PLACES + 0.5) / PLACES,
                              table->battle.depth_mm * (row + 0.5) / PLACES};
            high += height_at(table, at) > 0;
            unlike += height_at(table, at) != height_at(table, symmetry_image(&table->battle, at));
        }
        g_assert_cmpint(landforms_height(table->relief), >, 2);
        g_assert_true(symmetry_is_whole(table));
        g_assert_cmpfloat(unlike, <, 0.02 * high);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/relief/varied", test_varied_tables);
    g_test_add_func("/relief/symmetry", test_a_landscape_is_as_symmetrical_as_its_table);
    return g_test_run();
}
