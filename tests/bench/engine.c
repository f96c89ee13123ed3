/* How long the engine takes to make a default 8 × 4 ft table. */
#include "../support.h"

int main(void)
{
    enum { TABLES = 500 };
    g_autoptr(Fight) fight = fight_new("{}");
    double times_ms[TABLES];
    for (int seed = 0; seed < TABLES; seed++) {
        const gint64 start = g_get_monotonic_time();
        table_free(fight_roll(fight, seed));
        times_ms[seed] = (double)(g_get_monotonic_time() - start) / 1000;
    }
    const double middle = median(times_ms, TABLES);
    g_print("engine, %d tables of 8 x 4 ft: median %.1f ms, 95th percentile %.1f ms\n", TABLES, middle,
            times_ms[TABLES * 95 / 100]);
    return 0;
}
