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

/* How far the line between two heads passes above the ground, at its lowest, in feet. */
static double clearance(const Table *table, Point eye, Point target, double height_ft)
{
    const double layer = battle_layer_ft(&table->battle), first = layer * height_by_outlines(table, eye) + height_ft,
                 last = layer * height_by_outlines(table, target) + height_ft;
    const int steps = 1 + (int)(point_distance(eye, target) / 4);
    double least = HUGE_VAL;
    for (int step = 0; step <= steps; step++) {
        const double share = (double)step / steps;
        least = MIN(least, mix(first, last, share) - layer * height_by_outlines(table, point_mix(eye, target, share)));
    }
    return least;
}

/* 1 if it is clear, or −1 if it is blocked, even with the line moved by `slack` any way; else 0. */
static int sure_sight(const Table *table, Point eye, Point target, double height_ft, double slack)
{
    const int answer = clearance(table, eye, target, height_ft) > 0 ? 1 : -1;
    for (int way = 0; way < 8; way++) {
        const Point shift = point_scale(point_heading(way * G_PI / 4), slack);
        if (answer * clearance(table, point_add(eye, shift), point_add(target, shift), height_ft) < 0.1)
            return 0;
    }
    return answer;
}

static Point any_place(Random *random, Box box)
{
    const double x = random_between(random, box.x0, box.x1);
    return (Point){x, random_between(random, box.y0, box.y1)};
}

static void test_over_random_landforms(void)
{
    enum { CELLS = 360, EYES = 3, TARGETS = 12 };
    int counts[3] = {0}; /* blocked, unsure and clear */
    for (int seed = 1; seed <= setting("SANDTABLE_LANDFORMS", 6); seed++) {
        g_autoptr(Fight) fight =
            fight_new("method: none\ntable: 4x3ft\nhills: landscape\nrelief: %dft\nfeatures: [{kind: hill, size: 9x7, "
                      "count: 3}]",
                      3 + 2 * (seed % 4));
        g_autoptr(Table) table = fight_roll(fight, seed);
        g_assert_cmpint(landforms_height(table->relief), >=, 3);
        g_auto(Skyline) skyline = skyline_new(table, CELLS);
        const double slack = 1.5 * skyline.ground->cell, height_ft = 5.5;
        const Box inner = box_grow(battle_bounds(&table->battle), -2 * slack);
        Random random = random_from((guint32)seed);
        for (int i = 0; i < EYES; i++) {
            const Point eye = any_place(&random, inner);
            g_autoptr(Raster) seen = sight_from(&skyline, eye, height_ft);
            for (int j = 0; j < TARGETS; j++) {
                const Point target = any_place(&random, inner);
                const int answer = sure_sight(table, eye, target, height_ft, slack);
                counts[answer + 1]++;
                g_assert_true(answer == 0 || (seen->values[raster_index(seen, target)] > 0) == (answer > 0));
            }
        }
    }
    g_test_message("%d blocked, %d too near to call, %d clear", counts[0], counts[1], counts[2]);
    g_assert_cmpint(MIN(counts[0], counts[2]), >, counts[1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sight/hills", test_across_a_hill);
    g_test_add_func("/sight/other-ground", test_other_ground);
    g_test_add_func("/sight/oasis", test_the_edge_of_an_oasis);
    g_test_add_func("/sight/landforms", test_over_random_landforms);
    return g_test_run();
}
