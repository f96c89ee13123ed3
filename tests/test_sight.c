/* Who sees whom across each kind of ground. */
#include "support.h"

#include "table/sight.h"

/* Which of the five creatures, smallest first, at `eye` can see their like at `target`: "nyyyy". */
static char *who_sees(const Table *table, Point eye, Point target)
{
    g_auto(Skyline) skyline = skyline_new(table, 240);
    char *answers = g_strnfill((gsize)table->rules->creature_count, 'n');
    for (int i = 0; i < table->rules->creature_count; i++) {
        g_autoptr(Raster) seen = sight_from(&skyline, eye, table->rules->creatures[i].height_ft);
        answers[i] = seen->values[raster_index(seen, target)] > 0 ? 'y' : 'n';
    }
    return answers;
}

/* One card in the middle of the table. The eye is due south; the target is `north_mm` beyond the marked point. */
static void expect(const char *card, double north_mm, const char *expected)
{
    g_autoptr(Fight) fight = fight_new(
        "draws: 0\nsubstitute: {out: blank, in: %s}\ncards: [{card: %s, at: [48, 24], angle: 0}]", card, card);
    g_autoptr(Table) table = fight_roll(fight, 1);
    const Point mark = ((const Feature *)table->features->pdata[0])->mark;
    g_autofree char *answers = who_sees(table, (Point){mark.x, 30}, (Point){mark.x, mark.y + north_mm});
    g_assert_cmpstr(answers, ==, expected);
}

static void test_across_a_hill(void)
{
    expect("low-hill", 550, "nyyyy");
    expect("hill", 550, "nnnyy");
    expect("high-hill", 550, "nnnny");
}

static void test_other_ground(void)
{
    expect("marsh", 550, "yyyyy");
    expect("woods", 550, "nnnnn");
    expect("gully", 0, "nnyyy");
    expect("wadi", 0, "nnyyy");
}

static void test_the_edge_of_an_oasis(void)
{
    g_autoptr(Fight) fight = fight_new("terrain: arid\ndraws: 0\ncards: [{card: oasis, at: [48, 24], angle: 0}]");
    g_autoptr(Table) table = fight_roll(fight, 1);
    const Feature *oasis = table->features->pdata[0];
    const Point eye = {oasis->mark.x, 30}, rim = path_nearest(oasis->outline, eye, true).at,
                inward = point_unit(point_sub(rim, eye));
    g_autofree char *edge = who_sees(table, eye, point_step(rim, inward, 12)),
                    *deeper = who_sees(table, eye, oasis->mark);
    g_assert_cmpstr(edge, ==, "yyyyy");
    g_assert_cmpstr(deeper, ==, "nnnnn");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sight/hills", test_across_a_hill);
    g_test_add_func("/sight/other-ground", test_other_ground);
    g_test_add_func("/sight/oasis", test_the_edge_of_an_oasis);
    return g_test_run();
}
