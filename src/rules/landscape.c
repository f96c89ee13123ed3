/* The hexes that forces stand in, and the cards that they exchange for them. */
#include "rules/load.h"

enum { MOST_LAID = 20 }; /* pieces, by one force */

static Painter read_ground(Report *report, const Node *node, bool desert)
{
    const char *names[PAINTER_COUNT + 1] = {0};
    for (Painter painter = 0; painter_row(painter)->ground; painter++) /* they come first */
        names[painter] = PAINTER_NAMES[painter];
    const Painter ground = (Painter)read_choice(report, node, "ground", names, desert ? PAINTER_SAND : PAINTER_GRASS);
    /* A built-in green landscape that house rules make a desert is sandy, as their own would be. */
    return desert && node_is_built_in(node) && ground != PAINTER_RIPPLES ? PAINTER_SAND : ground;
}

static Deck read_lays(const Rules *rules, Report *report, const Node *node)
{
    const Deck lays = rules_read_deck(rules, report, node);
    if (deck_size(&lays) <= MOST_LAID)
        return lays;
    read_fault(report, node, "`lays` has %d pieces, past the limit of %d", deck_size(&lays), MOST_LAID);
    return (Deck){0};
}

static Landscape *add_landscape(Rules *rules, Report *report, const Node *node)
{
    if (node->kind != NODE_EMPTY)
        read_map(report, node, NAMES("name", "aliases", "desert", "ground", "spread", "bulk", "lays"));
    Landscape *landscape = &rules->landscapes[rules->landscape_count++];
    landscape->id = node->key;
    landscape->name = read_short_text(report, node_get(node, "name"), LIMIT_NAME_CHARS, node->key);
    landscape->aliases = aliases_read(report, node_get(node, "aliases"));
    landscape->desert = read_flag(report, node_get(node, "desert"), false);
    landscape->ground = read_ground(report, node_get(node, "ground"), landscape->desert);
    landscape->spread = read_number(report, node_get(node, "spread"), (Range){0.5, 2}, 1);
    landscape->bulk = read_number(report, node_get(node, "bulk"), (Range){0.5, 2}, 1);
    landscape->lays = read_lays(rules, report, node_get(node, "lays"));
    return landscape;
}

void landscapes_read(Rules *rules, Report *report)
{
    const Node *map = node_get(rules->tree, "hexes"), *spare = node_get(rules->periods, "hexes");
    for (int i = 0, count = read_entry_count(report, map, LIMIT_LANDSCAPES); i < count; i++)
        add_landscape(rules, report, map->items->pdata[i]);
    g_assert(LENGTH(spare->items) == SPARE_LANDSCAPES);
    g_autoptr(Report) unheard = report_new(); /* a club's own terrain may be none that they can lay */
    FOR_EACH (const Node, node, spare->items)
        if (!rules_find_landscape(rules, node->key))
            add_landscape(rules, unheard, node)->of_periods = true;
}

static void read_swap(const Rules *rules, Report *report, const Node *node, GArray *swaps)
{
    if (!read_map(report, node, NAMES("out", "in", "count", "first", "else")))
        return;
    const Node *out = read_required(report, node, "out"), *count = node_get(node, "count"),
               *other = node_get(node, "else");
    Swap swap = {0};
    swap.out = read_says(out, ANY_STAR "|★") ? NULL : rules_read_terrain(rules, report, out, WANT_CARD);
    if (read_says(out, ANY_STAR) && !node_is_built_in(out) && rules_find_card(rules, ANY_STAR))
        diagnostic_hint(report_warning(report, out->span, "`star` here means any ★ card, and not your terrain `star`"),
                        "write `★` for any ★ card; to take your terrain out, give it an alias and use that");
    swap.in = rules_read_terrain(rules, report, read_required(report, node, "in"), WANT_CARD);
    swap.count = read_says(count, "all") ? ALL_CARDS : read_whole(report, count, (Range){1, LIMIT_CARDS}, 1);
    swap.first = rules_read_terrain(rules, report, node_get(node, "first"), WANT_CARD);
    if (read_map(report, other, NAMES("out", "in"))) {
        swap.else_in = rules_read_terrain(rules, report, read_required(report, other, "in"), WANT_CARD);
        swap.else_out = rules_read_terrain(rules, report, read_required(report, other, "out"), WANT_CARD);
    }
    if (swap.in && !swap.else_in == !swap.else_out)
        g_array_append_val(swaps, swap);
}

static int by_order(const void *a, const void *b)
{
    const double first = ((const Step *)a)->order, second = ((const Step *)b)->order;
    return (first > second) - (first < second);
}

/* Returns its order, or 0 if it is switched off. */
static double add_step(Rules *rules, Report *report, const Node *node, double last_order)
{
    if (read_says(node, "none|no|off") || !read_map(report, node, NAMES("order", "hexes", "when", "ruling", "swap")))
        return 0;
    Step step = {.swaps = g_array_new(FALSE, FALSE, sizeof(Swap))};
    step.order = read_number(report, node_get(node, "order"), (Range){0, 1000}, floor(last_order) + 1);
    step.when =
        (When)read_choice(report, node_get(node, "when"), "`when`", NAMES("any", "one", "two", "each"), WHEN_EACH);
    step.ruling = read_flag(report, node_get(node, "ruling"), false);
    const Node *landscapes = read_required(report, node, "hexes"), *swaps = read_required(report, node, "swap");
    step.landscapes = rules_read_landscapes(rules, report, landscapes);
    for (int i = 0; i < read_count(report, swaps, 20); i++)
        read_swap(rules, report, node_at(swaps, i), step.swaps);
    g_array_append_val(rules->steps, step);
    return step.order;
}

void steps_read(Rules *rules, Report *report)
{
    const Node *map = node_get(rules->tree, "exchange");
    double last_order = 0;
    for (int i = 0, count = read_entry_count(report, map, MOST_STEPS); i < count; i++)
        last_order = fmax(last_order, add_step(rules, report, map->items->pdata[i], last_order));
    g_autoptr(Report) unheard = report_new();
    FOR_EACH (const Node, node, node_get(rules->periods, "exchange")->items)
        if (!node_get(map, node->key))
            add_step(rules, unheard, node, 0);
    g_array_sort(rules->steps, by_order);
}
