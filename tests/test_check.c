/* Each guarantee is broken in turn, on a sound table. The program's check must name the features at fault, and the
 * tests' own must agree that something is wrong. */
#include "support.h"

#include "table/check.h"

/* In laying order. */
enum { RIVER = 1, GULLY, ROAD, HILL, LOW_HILL, DUNE, WOODS, POND, SANGAR };

static const char SCENARIO[] =
    "{table: 12x6, draws: 0, forces: [{name: Red, sangars: 1}, Blue], conditions: none,\n"
    " lines: [{kind: river, banks: opposite}, {kind: road, from: south, to: north, via: [72, 36]}],\n"
    " substitute: [{out: blank, in: low-hill}, {out: blank, in: dune}],\n"
    " cards: [{card: hill, at: [15, 12], angle: 0}, {card: low-hill, at: [15, 62], angle: 0},\n"
    "         {card: dune, at: [125, 14], angle: 0}, {card: woods, at: [45, 62], angle: 0},\n"
    "         {card: pond, at: [100, 62], angle: 0}, {card: gully, at: [126, 60], angle: 0},\n"
    "         {card: blank, at: [45, 8], angle: 0}]}";

static Feature *feature_at(const Table *table, int id)
{
    return table->features->pdata[id - 1];
}

/* With its card, so that only the move itself is at fault. */
static void move(Table *table, int id, Point to)
{
    Feature *feature = feature_at(table, id);
    const Pose shift = {point_sub(to, feature->mark), 0};
    feature->mark = to;
    path_move(feature->outline, shift);
    if (feature->path)
        path_move(feature->path, shift);
    for (int i = 0; i < feature->stack.count; i++)
        path_move(feature->stack.layers[i], shift);
    if (feature->card >= 0)
        table_card(table, feature->card)->at = pose_apply(shift, table_card(table, feature->card)->at);
}

static Point along(const Table *table, int id, double share)
{
    const Path *path = feature_at(table, id)->path;
    return path_pose_at(path, share * path_length(path)).at;
}

/* Breaks something, and says what the check should find. NULL when there are no more ways. */
static const char *spoil(Table *table, int way)
{
    Feature *hill = feature_at(table, HILL), *river = feature_at(table, RIVER), *sangar = feature_at(table, SANGAR);
    switch (way) {
    case 0:
        hill->card = -1;
        return "card 1 (hill) made no feature, and no reason is given";
    case 1:
        table_card(table, hill->card)->at.x += 600;
        return "hill 4 does not cover the middle of card 1";
    case 2:
        table_card(table, hill->card)->angle_deg += 90;
        return "hill 4 does not lie along card 1";
    case 3:
        hill->outline->at[0] = point_mix(hill->outline->at[0], hill->outline->at[hill->outline->count / 2], 1.2);
        return "hill 4 has an outline that crosses itself";
    case 4:
        move(table, HILL, (Point){0, 300});
        return "hill 4 runs off the table";
    case 5:
        move(table, WOODS, feature_at(table, POND)->mark);
        return "woods 7 touches pond 8";
    case 6:
        move(table, SANGAR, (Point){hill->mark.x, path_bounds(hill->outline).y0 - 20});
        return "hill 4 is within 2″ of sangar 9";
    case 7:
        move(table, POND, table_card(table, 6)->at);
        return "pond 8 covers the middle of card 7, a blank";
    case 8:
        move(table, HILL, along(table, RIVER, 0.25));
        return "river 1 runs over hill 4";
    case 9:
        move(table, POND, along(table, ROAD, 0.2));
        return "road 3 runs over pond 8";
    case 10:
        move(table, SANGAR, along(table, ROAD, 0.2));
        return "road 3 runs over sangar 9";
    case 11:
        river->path->count -= 20;
        return "river 1 ends in open ground";
    case 12:
        river->path->at[1] = path_last(river->path);
        river->path->count = 2;
        return "river 1 is as straight as a canal";
    case 13:
        g_array_set_size(table->crossings, 0);
        return "some ground is cut off by river 1";
    case 14:
        path_move(hill->stack.layers[1], (Pose){{5, 0}, 0});
        return "hill 4 has a ledge of under 1″";
    case 15:
        path_move(hill->stack.layers[1], (Pose){{80, 0}, 0});
        return "hill 4 has a layer that overhangs the one below";
    case 16:
        g_strlcpy(hill->piece, feature_at(table, LOW_HILL)->piece, sizeof hill->piece);
        return "hill 4 is the same standard hill as low hill 5";
    case 17:
        sangar->angle_deg += 180;
        return "sangar 9 does not face the enemy";
    case 18:
        move(table, SANGAR, (Point){3600, 1800});
        return "sangar 9 is not in its owner’s half";
    case 19: {
        const Path *dune = feature_at(table, DUNE)->outline;
        const Point south = path_nearest(dune, (Point){feature_at(table, DUNE)->mark.x, -1e5}, true).at;
        move(table, SANGAR, (Point){south.x, south.y - 80});
        return "sangar 9 stands behind dunes 6";
    }
    default:
        return NULL;
    }
}

static void expect_breach(const GArray *breaches, const char *expected)
{
    FOR_EACH_IN (const Breach, breach, breaches) {
        if (!g_str_equal(breach->message, expected))
            continue;
        g_assert_true(breach->features->len > 0 || g_str_has_prefix(expected, "card"));
        FOR_EACH (const Feature, feature, breach->features)
            g_assert_nonnull(strstr(expected, short_text(" %d", feature->id).text));
        return;
    }
    g_error("not found: %s. First found: %s", expected,
            breaches->len ? g_array_index(breaches, Breach, 0).message : "");
}

static void test_each_breach_is_named(void)
{
    g_autoptr(Fight) fight = fight_new("%s", SCENARIO);
    const double spacing = fight->scenario->preferences.spacing_mm;
    for (int way = 0;; way++) {
        g_autoptr(Table) table = fight_roll(fight, 1);
        g_assert_cmpint(LENGTH(table->features), ==, SANGAR);
        const char *expected = spoil(table, way);
        g_autoptr(GArray) breaches = table_check(table, spacing);
        g_autofree char *second_opinion = broken_guarantee(fight->scenario, table);
        if (!expected) {
            g_assert_cmpuint(breaches->len, ==, 0);
            g_assert_cmpstr(second_opinion, ==, NULL);
            return;
        }
        expect_breach(breaches, expected);
        g_assert_nonnull(second_opinion);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/check/breaches", test_each_breach_is_named);
    return g_test_run();
}
