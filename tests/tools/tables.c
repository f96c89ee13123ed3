/* Prints a line for each of the first N varied scenarios: its number, and a digest of its table. Two builds that agree
 * on every line give the same tables. With `--scenarios` after N, it prints their texts instead, with `---` after each.
 */
#include "../support.h"
#include "../varied.h"

static void print_digest(int index, const char *text)
{
    g_autoptr(Fight) fight = fight_new("%s", text);
    g_autoptr(Table) table = fight_roll(fight, index);
    g_autofree char *saved = saved_text(table);
    g_print("%d %s\n", index, digest_of(saved).text);
}

int main(int argc, char **argv)
{
    const int count = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 500;
    for (int index = 0; index < count; index++) {
        g_autofree char *text = index % 5 == 4    ? varied_features(index)
                                : index % 5 == 3  ? varied_method(index)
                                : index % 10 == 7 ? varied_relief(index)
                                : index % 10 == 1 ? varied_periods(index)
                                                  : varied_scenario(index);
        if (argc > 2 && g_str_equal(argv[2], "--scenarios"))
            g_print("%s---\n", text);
        else
            print_digest(index, text);
    }
    return 0;
}
