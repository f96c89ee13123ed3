/* The small values of a symbol: lengths, colours, points, and when a part is drawn. */
#include "symbol/reader.h"

#include "base/words.h"

#define MOST_LENGTH_MM 3000.0
#define MOST_SHARE 50.0
#define LEAST_SHARE 0.01
#define MOST_NEGATIVE_SHARE 2.0
#define MOST_SQUARES 40.0 /* from a drawing's middle */

/* False unless the text ends in a per cent sign. */
static bool parse_share(const char *text, double *share)
{
    if (!g_str_has_suffix(text, "%"))
        return false;
    g_autofree char *figures = g_strchomp(g_strndup(text, strlen(text) - 1));
    Measure measure;
    const bool parsed = measure_parse(figures, &measure) && measure.unit_mm == 0;
    *share = parsed ? measure.value / 100 : 0;
    return parsed;
}

SymbolLength symbol_length_read(Report *report, const Node *node, double least_mm, SymbolLength fallback)
{
    const char *text = read_text(report, node, NULL);
    double share = 0;
    if (!text)
        return fallback;
    if (!parse_share(text, &share)) {
        const double mm = read_length(report, node, 0, (Range){least_mm, MOST_LENGTH_MM}, NAN);
        return isnan(mm) ? fallback : (SymbolLength){.mm = mm};
    }
    const double least = least_mm > 0 ? LEAST_SHARE : least_mm < 0 ? -MOST_NEGATIVE_SHARE : 0;
    if (share >= least && share <= MOST_SHARE)
        return (SymbolLength){.share = share};
    read_fault(report, node, "`%s` is outside the limits of %g%% to %g%%", text, 100 * least, 100 * MOST_SHARE);
    return fallback;
}

double symbol_share_read(Report *report, const Node *node, double fallback)
{
    const char *text = read_text(report, node, NULL);
    double share = 0;
    if (text && parse_share(text, &share) && share >= 0 && share <= 1)
        return share;
    if (text)
        read_fault(report, node, "`%s` is not a share from 0%% to 100%%", text);
    return fallback;
}

/* `shade`, or `water shade`. */
static bool parse_pigment(const char *text, SymbolInk *ink)
{
    static const char *const TONES[] = {"fill", "shade", "line|black", "white", NULL};
    const char *space = strrchr(text, ' ');
    g_autofree char *owner = g_strndup(text, space ? (gsize)(space - text) : 0);
    const int tone = choice_find(space ? space + 1 : text, TONES), painter = choice_find(owner, PAINTER_NAMES);
    const bool ground = words_match(owner, "ground");
    if (tone < 0 || ink->count == MOST_PIGMENTS || (space && painter < 0 && !ground))
        return false;
    ink->pigments[ink->count].palette = !space ? PALETTE_OWN : ground ? PALETTE_GROUND : painter;
    ink->pigments[ink->count++].tone = (Tone)tone;
    return true;
}

/* `fill + water shade 40%` */
static bool parse_ink(const char *text, SymbolInk *ink)
{
    const char *space = g_str_has_suffix(text, "%") ? strrchr(text, ' ') : NULL;
    g_autofree char *mixture = g_strndup(text, space ? (gsize)(space - text) : strlen(text));
    g_auto(GStrv) pigments = g_strsplit(mixture, "+", -1);
    *ink = (SymbolInk){.strength = 1};
    if (space && !(parse_share(space + 1, &ink->strength) && ink->strength >= 0 && ink->strength <= 1))
        return false;
    for (char **pigment = pigments; *pigment; pigment++)
        if (!parse_pigment(g_strstrip(*pigment), ink))
            return false;
    return ink->count > 0;
}

SymbolInks symbol_inks_read(Report *report, const Node *node)
{
    SymbolInks inks = {0};
    for (int i = 0, count = read_says(node, "none|no") ? 0 : read_count(report, node, MOST_INKS); i < count; i++) {
        const char *text = read_text(report, node_at(node, i), NULL);
        if (text && parse_ink(text, &inks.of[inks.count]))
            inks.count++;
        else if (text)
            diagnostic_hint(read_fault(report, node_at(node, i), "`%s` is not one of the theme’s colours", text),
                            "write `fill`, `shade`, `line` or `white`, like `fill + shade` or `line 40%%`; to borrow "
                            "one, put `ground` or a painter such as `water`, `trees`, `road`, `roof` or `wall` before "
                            "it; for a colour of your own, give the terrain a `colour`");
    }
    return inks;
}

Occasions symbol_occasions_read(Report *report, const Node *node, bool has_stretches)
{
    /* In the order of their bits. */
    static const char *const WORDS[] = {"colour|color", "ink|ink-saver", "map",    "close-up",
                                        "summer",       "autumn|fall",   "winter", "open",
                                        "crossing",     "junction",      "bridge", NULL};
    static const Occasions FAMILIES[] = {WHEN_TINTED | WHEN_UNTINTED, WHEN_SMALL | WHEN_LARGE,
                                         WHEN_SUMMER | WHEN_AUTUMN | WHEN_WINTER, EVERY_STRETCH};
    Occasions occasions = 0;
    for (int i = 0; i < read_count(report, node, COUNT_OF(WORDS)); i++) {
        const int word = read_choice(report, node_at(node, i), "word for `only`", WORDS, -1);
        if (word >= 0 && 1U << word & EVERY_STRETCH && !has_stretches)
            read_fault(report, node_at(node, i), "`%s` goes only with `stroke`, `repeat`, `chain`, `scatter` or `rows`",
                       WORDS[word]);
        else if (word >= 0)
            occasions |= 1U << word;
    }
    for (int i = 0; i < COUNT_OF(FAMILIES); i++)
        occasions |= occasions & FAMILIES[i] ? 0 : FAMILIES[i];
    return occasions;
}

Point symbol_point_read(Report *report, const Node *node)
{
    if (node && (node->kind != NODE_LIST || node_count(node) != 2))
        read_fault(report, node, "a point is `[x, y]`, in squares from the middle of the sign");
    if (node_count(node) != 2)
        return (Point){0, 0};
    const Range squares = {-MOST_SQUARES, MOST_SQUARES};
    const double x = read_number(report, node_at(node, 0), squares, 0);
    return (Point){x, read_number(report, node_at(node, 1), squares, 0)};
}

int symbol_kind_read(Report *report, const Node *map, const char *what, const char *const *keys)
{
    if (map->kind == NODE_MAP)
        FOR_EACH (const Node, child, map->items)
            for (int kind = 0; keys[kind]; kind++)
                if (g_str_equal(child->key, keys[kind]))
                    return kind;
    const Node *first = map->kind == NODE_MAP && map->items->len ? map->items->pdata[0] : NULL;
    if (first) {
        const Node name = {.kind = NODE_TEXT, .text = first->key, .parent = (Node *)map, .span = first->key_span};
        read_unknown(report, &name, what, keys);
    } else {
        g_autofree char *list = prose_join(keys, "or");
        diagnostic_hint(read_fault(report, map, "a %s takes `key: value` pairs", what), "start it with one of %s",
                        list);
    }
    return -1;
}
