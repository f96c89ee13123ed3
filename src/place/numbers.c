#include "place/numbers.h"

/* Lines first, then stacked pieces, then the rest, with sangars last: the order in which players lay them. */
static int laying_rank(const Feature *feature)
{
    const Shape shape = feature->terrain->shape;
    return shape == SHAPE_SEA        ? 0
           : shape_is_course(shape)  ? 1
           : shape == SHAPE_ROAD     ? 2
           : shape_is_stacked(shape) ? 3
           : shape == SHAPE_WALL     ? 5
                                     : 4;
}

static int by_laying_order(const void *a, const void *b)
{
    return laying_rank(*(Feature *const *)a) - laying_rank(*(Feature *const *)b);
}

static bool letter_is_taken(const Table *table, const char *letter)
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
    g_ptr_array_sort(table->features, by_laying_order);
    FOR_EACH (Feature, feature, table->features) {
        feature->id = ++id;
        while (feature->stack.count && !*feature->piece) {
            char letters[sizeof feature->piece] = {0};
            for (int rest = next++, i = 0; rest >= 0; rest = rest / base - 1)
                letters[i++] = LETTERS[rest % base];
            if (!letter_is_taken(table, g_strreverse(letters)))
                g_strlcpy(feature->piece, letters, sizeof feature->piece);
        }
    }
}
