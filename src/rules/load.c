/* House rules are merged into the built-in tree before anything is read. Each node keeps its own source position, so
 * one reader serves both and locates faults in either. */
#include "rules/load.h"

#include "base/words.h"
#include "yaml/parse.h"

const char *const WEATHER_NAMES[] = {"haze", "dust", NULL};

/* Settled country, as rules with nothing else in them. */
static Rules *read_settled(Report *report, const Node *tree)
{
    Rules *settled = g_new0(Rules, 1);
    g_assert(LENGTH(tree->items) == SETTLED_TERRAINS);
    FOR_EACH (const Node, node, tree->items)
        settled->terrains[settled->terrain_count++] = terrain_read(report, node, NULL);
    return settled;
}

static const Terrain *read_like(const Rules *rules, const Rules *settled, Report *report, const Node *like)
{
    g_autofree char *folded = words_fold(like && like->text ? like->text : "");
    const Terrain *spare =
        rules_find_terrain(rules, folded, WANT_ANY) ? NULL : rules_find_terrain(settled, folded, WANT_ANY);
    return spare ? spare : rules_read_terrain(rules, report, like, WANT_ANY);
}

/* Settled country comes last, and only where its id is free, so that every name in house rules keeps its meaning. */
static void read_terrains(Rules *rules, Report *report)
{
    const Node *map = node_get(rules->tree, "terrain");
    g_autofree Rules *settled = read_settled(report, rules->settled);
    const int count = read_entry_count(report, map, LIMIT_TERRAINS);
    for (; rules->terrain_count < count; rules->terrain_count++) {
        const Node *node = map->items->pdata[rules->terrain_count];
        const Terrain *like = read_like(rules, settled, report, node_get(node, "like"));
        Terrain *terrain = &rules->terrains[rules->terrain_count];
        *terrain = terrain_read(report, node, like);
        const bool brought = node_get(node_get(rules->brought, "terrain"), node->key);
        terrain->stand_in = brought && like && like->shape == terrain->shape ? like->id : NULL;
    }
    for (int i = 0; i < settled->terrain_count; i++)
        if (!rules_find_terrain(rules, settled->terrains[i].id, WANT_ANY))
            rules->terrains[rules->terrain_count++] = settled->terrains[i];

    const Node *stars = node_get(rules->tree, "stars"), *shunned = node_get(rules->tree, "not-in-desert");
    const Terrain *terrain = NULL;
    for (int i = 0; i < read_count(report, stars, MOST_TERRAINS); i++)
        if ((terrain = rules_read_terrain(rules, report, node_at(stars, i), WANT_CARD)))
            rules->terrains[rules_index(rules, terrain)].star = true;
    for (int i = 0; i < read_count(report, shunned, MOST_TERRAINS); i++)
        if ((terrain = rules_read_terrain(rules, report, node_at(shunned, i), WANT_ANY)))
            rules->terrains[rules_index(rules, terrain)].shuns_desert = true;
}

static void read_decks(Rules *rules, Report *report)
{
    const Node *deck = node_get(rules->tree, "deck"), *sets = node_get(rules->tree, "sets");
    const Node *draw = node_get(rules->tree, "draw");
    const int faults = report_error_count(report);
    rules->base = rules_read_deck(rules, report, deck);
    if (deck_size(&rules->base) == 0 && report_error_count(report) == faults)
        read_fault(report, deck, "this deck has no cards");
    read_map(report, sets, NAMES("replacements", "desert"));
    rules->replacements = rules_read_deck(rules, report, node_get(sets, "replacements"));
    rules->desert_set = rules_read_deck(rules, report, node_get(sets, "desert"));
    read_map(report, draw, NAMES("die", "cards"));
    rules->die_sides = read_whole(report, node_get(draw, "die"), (Range){2, 20}, 2);
    rules->cards_each = read_whole(report, node_get(draw, "cards"), (Range){1, LIMIT_CARDS}, 1);
}

static void read_landscapes(Rules *rules, Report *report)
{
    /* The first two are what a green landscape and a desert have unless they say. */
    static const char *const GROUND_NAMES[] = {"grass",   "sand",  "ripples", "litter", "heath",
                                               "bracken", "sedge", "scree",   NULL};
    const Node *map = node_get(rules->tree, "hexes");
    rules->landscape_count = read_entry_count(report, map, MOST_LANDSCAPES);
    for (int i = 0; i < rules->landscape_count; i++) {
        const Node *node = map->items->pdata[i];
        if (node->kind != NODE_EMPTY)
            read_map(report, node, NAMES("name", "aliases", "desert", "ground", "spread", "bulk"));
        Landscape *landscape = &rules->landscapes[i];
        landscape->id = node->key;
        landscape->name = read_short_text(report, node_get(node, "name"), LIMIT_NAME_CHARS, node->key);
        landscape->aliases = aliases_read(report, node_get(node, "aliases"));
        landscape->desert = read_flag(report, node_get(node, "desert"), false);
        const Node *ground = node_get(node, "ground");
        landscape->ground = (Painter)choice_find(
            GROUND_NAMES[read_choice(report, ground, "ground", GROUND_NAMES, landscape->desert)], PAINTER_NAMES);
        /* A built-in green landscape that house rules make a desert is sandy, as their own would be. */
        if (landscape->desert && node_is_built_in(ground) && landscape->ground != PAINTER_RIPPLES)
            landscape->ground = PAINTER_SAND;
        landscape->spread = read_number(report, node_get(node, "spread"), (Range){0.5, 2}, 1);
        landscape->bulk = read_number(report, node_get(node, "bulk"), (Range){0.5, 2}, 1);
    }
    if (rules->landscape_count == 0) /* only after a fault; readers still need a landscape to fall back on */
        rules->landscapes[rules->landscape_count++] =
            (Landscape){.id = "clear", .name = "clear", .spread = 1, .bulk = 1};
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

static void read_steps(Rules *rules, Report *report)
{
    const Node *map = node_get(rules->tree, "exchange");
    const int count = read_entry_count(report, map, MOST_STEPS);
    double last_order = 0;
    for (int i = 0; i < count; i++) {
        const Node *node = map->items->pdata[i];
        if (read_says(node, "none|no|off") ||
            !read_map(report, node, NAMES("order", "hexes", "when", "ruling", "swap")))
            continue;
        Step step = {.swaps = g_array_new(FALSE, FALSE, sizeof(Swap))};
        step.order = read_number(report, node_get(node, "order"), (Range){0, 1000}, floor(last_order) + 1);
        step.when =
            (When)read_choice(report, node_get(node, "when"), "`when`", NAMES("any", "one", "two", "each"), WHEN_EACH);
        step.ruling = read_flag(report, node_get(node, "ruling"), false);
        last_order = MAX(last_order, step.order);
        const Node *landscapes = read_required(report, node, "hexes"), *swaps = read_required(report, node, "swap");
        step.landscapes = rules_read_landscapes(rules, report, landscapes);
        for (int j = 0; j < read_count(report, swaps, 20); j++)
            read_swap(rules, report, node_at(swaps, j), step.swaps);
        g_array_append_val(rules->steps, step);
    }
    g_array_sort(rules->steps, by_order);
}

static void read_heights(Rules *rules, Report *report)
{
    const Node *map = node_get(rules->tree, "heights");
    const Node *classes = node_get(map, "classes"), *creatures = node_get(map, "creatures");
    read_map(report, map, NAMES("layer", "grade", "classes", "creatures", "usual"));
    rules->layer_ft = read_number(report, node_get(map, "layer"), (Range){1, 100}, 1);
    rules->least_grade = read_number(report, node_get(map, "grade"), (Range){0, 100}, 0);
    if (classes && node_count(classes) != MOST_LAYERS)
        read_fault(report, classes, "`classes` takes three entries: for one, two and three layers");
    for (int i = 0; i < MOST_LAYERS; i++) {
        const Node *node = i < node_count(classes) ? node_at(classes, i) : NULL;
        read_map(report, node, NAMES("name", "blocks"));
        rules->classes[i] = (HillClass){read_text(report, read_required(report, node, "name"), ""),
                                        read_text(report, read_required(report, node, "blocks"), "")};
    }
    const char *ids[MOST_CREATURES + 1] = {0};
    rules->creature_count = read_entry_count(report, creatures, MOST_CREATURES);
    for (int i = 0; i < rules->creature_count; i++) {
        const Node *node = creatures->items->pdata[i];
        read_map(report, node, NAMES("name", "height"));
        rules->creatures[i] =
            (Creature){node->key, read_text(report, node_get(node, "name"), node->key),
                       read_number(report, read_required(report, node, "height"), (Range){1, 100}, 1)};
        ids[i] = node->key;
    }
    rules->usual_creature = *ids ? read_choice(report, node_get(map, "usual"), "creature", ids, 0) : 0;
}

static void read_weather(Rules *rules, Report *report)
{
    const Node *map = node_get(rules->tree, "weather"), *dust = node_get(map, "dust"),
               *widths = node_get(dust, "widths");
    read_map(report, map, WEATHER_NAMES);
    read_map(report, node_get(map, "haze"), NAMES("name", "row", "effects", "footnote", "from-text"));
    read_map(report, dust,
             NAMES("name", "row", "effects", "footnote", "from-text", "details", "height", "edge", "widths"));
    for (int i = 0; i < WEATHER_COUNT; i++)
        rules->weather[i] = desert_entry_read(report, node_get(map, WEATHER_NAMES[i]), (DesertEntry){0},
                                              WEATHER_NAMES[i], WEATHER_NAMES[i]);

    rules->dust.details = node_get(dust, "details");
    for (int i = 0, count = read_entry_count(report, rules->dust.details, 20); i < count; i++)
        read_text(report, rules->dust.details->items->pdata[i], NULL);
    rules->dust.height_mm = read_length(report, node_get(dust, "height"), 0, (Range){50, 400}, 50);
    rules->dust.edge_mm = read_length(report, node_get(dust, "edge"), 0, (Range){10, 40}, 10);
    rules->dust.width_count = read_count(report, widths, COUNT_OF(rules->dust.widths_mm));
    for (int i = 0; i < rules->dust.width_count; i++)
        rules->dust.widths_mm[i] = read_length(report, node_at(widths, i), 0, (Range){35, 125}, 35);
}

static void check_texts(const Rules *rules, Report *report)
{
    const Node *texts = node_get(rules->tree, "texts");
    if (read_map(report, texts, NAMES("exchange", "draw", "lines", "line-pictures", "hills", "desert", "weather")))
        FOR_EACH (const Node, topic, texts->items)
            for (int i = 0; i < read_count(report, topic, 100); i++)
                read_text(report, node_at(topic, i), NULL);
}

static void step_clear(void *step)
{
    g_array_unref(((Step *)step)->swaps);
}

/* Keys are folded, but a new entry with no `name` is called by its key, and that must be as typed. */
static void name_new_entries(const Node *entries, const Node *built_in)
{
    for (int i = 0; entries && entries->kind == NODE_MAP && i < LENGTH(entries->items); i++) {
        Node *entry = entries->items->pdata[i];
        if (!entry->typed_key || node_get(built_in, entry->key) || node_get(entry, "name") ||
            g_utf8_strlen(entry->typed_key, -1) > LIMIT_NAME_CHARS)
            continue;
        if (entry->kind == NODE_EMPTY) { /* a landscape needs nothing but its key */
            entry->kind = NODE_MAP;
            entry->items = g_ptr_array_new_with_free_func((GDestroyNotify)node_free);
        }
        if (entry->kind == NODE_MAP)
            node_set_text(entry, "name", entry->typed_key);
    }
}

static void keep_typed_names(const Node *house, const Node *built_in)
{
    name_new_entries(node_get(house, "terrain"), node_get(built_in, "terrain"));
    name_new_entries(node_get(house, "hexes"), node_get(built_in, "hexes"));
    name_new_entries(node_get(node_get(house, "heights"), "creatures"),
                     node_get(node_get(built_in, "heights"), "creatures"));

    /* The keys of the dust's details are headings, and nothing looks a new one up. */
    const Node *details = node_get(node_get(node_get(house, "weather"), "dust"), "details"),
               *usual = node_get(node_get(node_get(built_in, "weather"), "dust"), "details");
    for (int i = 0; details && details->kind == NODE_MAP && i < LENGTH(details->items); i++) {
        Node *detail = details->items->pdata[i];
        if (detail->typed_key && !node_get(usual, detail->key)) {
            g_free(detail->key);
            detail->key = g_steal_pointer(&detail->typed_key);
        }
    }
}

const char *const HOUSE_RULES_KEYS[] = {"terrain",  "deck",       "stars",         "sets",    "hexes",
                                        "exchange", "affinities", "draw",          "heights", "not-in-desert",
                                        "weather",  "texts",      "ruling-prefix", NULL};

static Rules *read_rules(const Files *files, Report *report, const Node *house, const Node *method)
{
    Rules *rules = g_atomic_rc_box_new0(Rules);
    rules->tree = tree_load_builtin(report, "data/rules.yaml");
    rules->settled = tree_load_builtin(report, "data/settled.yaml");
    rules->chainmail = rules->arid = true;
    if (method)
        rules_take_method(rules, report, method);
    const int affinities = LENGTH(node_get(rules->tree, "affinities")->items);
    rules->house = house && house->kind == NODE_TEXT ? tree_load_beside(files, report, house) : node_copy(house);
    if (read_map(report, rules->house, HOUSE_RULES_KEYS)) {
        keep_typed_names(rules->house, rules->tree);
        node_merge(rules->tree, rules->house);
    }
    rules->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(rules->steps, step_clear);
    rules->affinities = g_array_new(FALSE, FALSE, sizeof(Affinity));

    read_terrains(rules, report);
    read_decks(rules, report);
    read_landscapes(rules, report);
    read_steps(rules, report);
    affinities_read(rules, report, affinities);
    read_heights(rules, report);
    read_weather(rules, report);
    check_texts(rules, report);
    rules->ruling_prefix = read_short_text(report, node_get(rules->tree, "ruling-prefix"), LIMIT_NAME_CHARS, "");
    return rules;
}

/* `*sources` is set to the report that holds their text. */
static void *read_plain_rules(void *sources)
{
    *(Report **)sources = report_new();
    return read_rules(NULL, *(Report **)sources, NULL, NULL);
}

Rules *rules_load(const Files *files, Report *report, const Node *house, const Node *method)
{
    /* The plain rules never change, and the editor asks for them at every gesture. */
    static GOnce once = G_ONCE_INIT;
    static Report *sources;
    return house || method ? read_rules(files, report, house, method)
                           : g_atomic_rc_box_acquire(g_once(&once, read_plain_rules, &sources));
}

static void rules_clear(void *data)
{
    Rules *rules = data;
    g_array_unref(rules->steps);
    g_array_unref(rules->affinities);
    node_free(rules->house);
    node_free(rules->brought);
    node_free(rules->settled);
    node_free(rules->tree);
}

void rules_free(Rules *rules)
{
    if (rules)
        g_atomic_rc_box_release_full(rules, rules_clear);
}
