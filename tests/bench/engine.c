/* How long the engine takes to lay a default table, one by each method, and a table at each stated limit. Exits 1 if a
 * bar is missed. */
#include "../support.h"

#include <stdio.h>

#define MOST_DEFAULT_MS 25.0
#define MOST_METHOD_MS 100.0
#define MOST_TENFOLD_RATIO 20.0
#define MOST_LIMIT_MS 3000.0

#define FULL_DECK "draws: all, rules: {deck: {blank: 196, hill: 120, woods: 120, river: 60}}"
#define FIVE_LINES "river, road, trail, wadi, coast"
#define FOUR_BUYERS "{sangars: 100}, {sangars: 100}, {sangars: 100}, {sangars: 100}"

/* The median over the first seeds. A scenario that is refused counts like any other. With `features`, reading it counts
 * too, since that is when those with a position are derived. */
static double time_ms(const char *scenario, int seeds)
{
    const gint64 before = g_get_monotonic_time();
    g_autoptr(Fight) fight = fight_new("{%s}", scenario);
    const double reading_ms = fight->scenario->features->len ? (double)(g_get_monotonic_time() - before) / 1000 : 0;
    g_autofree double *times_ms = g_new(double, (gsize)seeds);
    for (int seed = 0; seed < seeds; seed++) {
        g_autoptr(Report) report = report_new();
        const gint64 start = g_get_monotonic_time();
        table_free(roll_seed(report, fight->scenario, short_text("%d", seed + 1).text));
        times_ms[seed] = (double)(g_get_monotonic_time() - start) / 1000;
    }
    return reading_ms + median(times_ms, seeds);
}

static bool tell(const char *what, double value, const char *unit, double most)
{
    printf("| %s | %.1f%s | %g%s %s |\n", what, value, unit, most, unit, value <= most ? "met" : "MISSED");
    return value <= most;
}

/* Lines with 50 `via` points each on a 40 × 20 ft table: side by side, or tangled so that none can be laid. */
static char *lines_by_points(int count, bool tangled)
{
    Random random = random_from(1);
    GString *text = g_string_new("table: 40x20ft, lines: [");
    for (int line = 0; line < count; line++) {
        g_string_append(text, "{kind: road, via: [");
        for (int i = 0; i < 50; i++)
            g_string_append_printf(text, "[%d, %d], ", tangled ? 5 + random_below(&random, 470) : 5 + i * 470 / 49,
                                   tangled ? 5 + i * 97 % 230 : 8 + 11 * line + i % 2 * 4);
        g_string_append(text, "]}, ");
    }
    return g_string_free(g_string_append_c(text, ']'), FALSE);
}

/* 1,000 hills with positions on a 40 × 40 ft table, so many inches apart. */
static char *hills_by_hand(int apart)
{
    GString *text = g_string_new("table: 40x40ft, features: [");
    for (int hill = 0; hill < LIMIT_FEATURES; hill++)
        g_string_append_printf(text, "{kind: hill, at: [%d, %d], size: 10x8in}, ", 8 + hill % 32 * apart,
                               8 + hill / 32 * apart);
    return g_string_free(g_string_append_c(text, ']'), FALSE);
}

/* 996 contours on a 40 × 40 ft table, in landforms of 12 layers; or all in one heap, which is refused. */
static char *contours_by_hand(bool heaped)
{
    GString *text = g_string_new("table: 40x40ft, lines: [river], features: [");
    for (int i = 0; i < LIMIT_FEATURES / LIMIT_LAYERS * LIMIT_LAYERS; i++) {
        const int landform = i / LIMIT_LAYERS, size = 38 - 3 * (i % LIMIT_LAYERS);
        g_string_append_printf(text, "{kind: contour, at: [%d, %d], size: %d, shape: %d}, ",
                               heaped ? 200 + landform % 10 : 24 + landform % 10 * 47,
                               heaped ? 200 + landform / 10 : 24 + landform / 10 * 52, size, landform);
    }
    return g_string_free(g_string_append_c(text, ']'), FALSE);
}

int main(void)
{
    enum { DEFAULT_SEEDS = 500, METHOD_SEEDS = 100, SEEDS = 5 };
    g_autofree char *side_by_side = lines_by_points(20, false), *tangled = lines_by_points(20, true),
                    *hills = hills_by_hand(15), *overlapping = hills_by_hand(3), *contours = contours_by_hand(false),
                    *heap = contours_by_hand(true);
    const char *const limits[][2] = {
        {"500 cards", FULL_DECK},
        {"500 cards, `balance: fair`", FULL_DECK ", balance: fair"},
        {"500 cards on 40 × 40 ft", FULL_DECK ", table: 40x40ft"},
        {"20 lines", "lines: [" FIVE_LINES ", " FIVE_LINES ", " FIVE_LINES ", " FIVE_LINES "]"},
        {"20 roads of 50 `via` points", side_by_side},
        {"the same, tangled and refused", tangled},
        {"800 sangars on 20 × 10 ft, `balance: fair`",
         "table: 20x10, balance: fair, forces: [" FOUR_BUYERS ", " FOUR_BUYERS "]"},
        {"800 sangars on 8 × 4 ft, refused", "forces: [" FOUR_BUYERS ", " FOUR_BUYERS "]"},
        {"1,000 hills by hand, and a draw round them", hills},
        {"the same, all overlapping", overlapping},
        {"996 contours in 83 landforms, with a river and a draw", contours},
        {"the same in one heap, refused", heap},
        {"500 cards on 40 × 40 ft, `hills: landscape`", FULL_DECK ", table: 40x40ft, hills: landscape"},
        {"1,000 woods with no position, on 20 × 10 ft", "table: 20x10, features: [{kind: woods, count: 1000}]"},
        {"999 fields, each with a hedge",
         "table: 40x40ft, features: [{kind: field, name: F, count: 999}, {kind: hedge, along: F}]"},
        {"50 objectives, `balance: fair`", "objectives: 50, deployment: quarters, balance: fair"},
        {"a method's 300 pieces, with aims and no room",
         "method: {steps: {place: {pick: [hill, woods, ruin, road]}, count: 300}, rules: {span: 2in, hide: 99%}}"},
        {"the same on 40 × 40 ft", "table: 40x40ft, method: {steps: {place: {pick: [hill, woods, ruin]}, count: 300}, "
                                   "rules: {span: 2in, hide: 99%}}"},
    };
    printf("| Table | Median | Bar |\n|---|---|---|\n");
    bool met = tell("the default", time_ms("", DEFAULT_SEEDS), " ms", MOST_DEFAULT_MS);
    met =
        tell("`hills: landscape`", time_ms("terrain: hills, hills: landscape", METHOD_SEEDS), " ms", MOST_METHOD_MS) &&
        met;
    for (const char *const *name = BUILT_IN_METHODS; *name; name++)
        met = tell(*name, time_ms(short_text("method: %s", *name).text, METHOD_SEEDS), " ms", MOST_METHOD_MS) && met;
    const double tenth = time_ms("draws: all, rules: {deck: {blank: 16, hill: 8, woods: 8, river: 4}}", SEEDS);
    const double whole = time_ms("draws: all, rules: {deck: {blank: 160, hill: 80, woods: 80, river: 40}}", SEEDS);
    met = tell(short_text("ten times the cards: %.0f ms against %.0f", whole, tenth).text, whole / tenth, "×",
               MOST_TENFOLD_RATIO) &&
          met;
    for (int i = 0; i < COUNT_OF(limits); i++)
        met = tell(limits[i][0], time_ms(limits[i][1], SEEDS), " ms", MOST_LIMIT_MS) && met;
    return !met;
}
