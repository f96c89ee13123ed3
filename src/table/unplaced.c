#include "table/unplaced.h"

static bool are_alike(const Unplaced *a, const Unplaced *b)
{
    return a->card < 0 && b->card < 0 && g_str_equal(a->kind, b->kind) && a->taken_off == b->taken_off;
}

/* NULL unless it is the first of its like. */
static char *tell_pieces(const Table *table, const Unplaced *first)
{
    g_autoptr(GPtrArray) reasons = g_ptr_array_new();
    int count = 0;
    FOR_EACH_IN (const Unplaced, other, table->unplaced) {
        if (!are_alike(first, other))
            continue;
        if (other < first)
            return NULL;
        count++;
        if (!g_ptr_array_find_with_equal_func(reasons, other->reason, g_str_equal, NULL))
            g_ptr_array_add(reasons, (void *)other->reason);
    }
    g_ptr_array_add(reasons, NULL);
    const Terrain *terrain = rules_find_terrain(table->rules, first->kind, WANT_ANY);
    g_autofree char *why = prose_join((const char *const *)reasons->pdata, "or");
    return prose("%s %s, as %s", count > 1 ? short_text("%d\u00a0×", count).text : "one",
                 terrain ? terrain_word(terrain) : first->kind, why);
}

GStrv unplaced_tell(const Table *table)
{
    GPtrArray *lines = g_ptr_array_new();
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced) {
        const DrawnCard *card = unplaced->card >= 0 ? table_card(table, unplaced->card) : NULL;
        char *line = card ? prose("the %s that %s drew, as %s", terrain_word(card->terrain),
                                  table->battle.forces[card->force].name, unplaced->reason)
                          : tell_pieces(table, unplaced);
        if (line)
            g_ptr_array_add(lines, line);
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}
