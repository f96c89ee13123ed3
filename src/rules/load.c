/* House rules are merged into the built-in tree before anything is read. Each node keeps its own source position, so
 * one reader serves both and locates faults in either. */
#include "rules/load.h"

#include "base/words.h"
#include "yaml/parse.h"

const char *const WEATHER_NAMES[] = {"haze", "dust", NULL};

/* Settled country and the terrains of other periods, as rules with nothing else in them. */
static Rules *read_spare(const Rules *rules, Report *report)
{
    const Node *maps[] = {rules->settled, node_get(rules->periods, "terrain")};
    Rules *spare = g_new0(Rules, 1);
    g_assert(LENGTH(maps[0]->items) + LENGTH(maps[1]->items) == SPARE_TERRAINS);
    for (int i = 0; i < COUNT_OF(maps); i++)
        FOR_EACH (const Node, node, maps[i]->items)
            spare->terrains[spare->terrain_count++] = terrain_read(report, rules->symbols, node, NULL);
    return spare;
}

static const Terrain *read_like(const Rules *rules, const Rules *spare, Report *report, const Node *like)
{
    if (!like)
        return NULL;
    g_autofree char *folded = words_fold(like->text ? like->text : "");
    const Terrain *later =
        rules_find_terrain(rules, folded, WANT_ANY) ? NULL : rules_find_terrain(spare, folded, WANT_ANY);
    return later ? later : rules_read_terrain(rules, report, like, WANT_ANY);
}

/* They come last, and only where their ids are free, so that every name in house rules keeps its meaning. */
static void add_spare(Rules *rules, const Rules *spare)
{
    bool taken[SPARE_TERRAINS] = {0};
    for (int i = 0; i < SPARE_TERRAINS && (rules->house || rules->brought); i++)
        taken[i] = rules_find_terrain(rules, spare->terrains[i].id, WANT_ANY);
    for (int i = 0; i < SPARE_TERRAINS; i++)
        if (!taken[i])
            rules->terrains[rules->terrain_count++] = spare->terrains[i];
}

static void read_styles(Rules *rules, Report *report)
{
    for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++) {
        FOR_EACH (const Node, node, node_children(terrain->styles)) {
            const Terrain style = terrain_read_style(report, rules->symbols, node, terrain);
            g_ptr_array_add(rules->styles, g_memdup2(&style, sizeof style));
        }
    }
}

static void read_terrains(Rules *rules, Report *report)
{
    const Node *map = node_get(rules->tree, "terrain");
    g_autofree Rules *spare = read_spare(rules, report);
    const int count = read_entry_count(report, map, LIMIT_TERRAINS);
    for (; rules->terrain_count < count; rules->terrain_count++) {
        const Node *node = map->items->pdata[rules->terrain_count];
        const Terrain *like = read_like(rules, spare, report, node_get(node, "like"));
        Terrain *terrain = &rules->terrains[rules->terrain_count];
        *terrain = terrain_read(report, rules->symbols, node, like);
        const bool brought = node_get(node_get(rules->brought, "terrain"), node->key);
        terrain->stand_in = brought && like && like->shape == terrain->shape ? like->id : NULL;
    }
    add_spare(rules, spare);
    read_styles(rules, report);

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
    g_autoptr(Report) unheard = report_new(); /* a club's own terrain of one of these names may be no card */
    rules->period_set = rules_read_deck(rules, unheard, node_get(rules->periods, "set"));
    read_map(report, draw, NAMES("die", "cards"));
    rules->die_sides = read_whole(report, node_get(draw, "die"), (Range){2, 20}, 2);
    rules->cards_each = read_whole(report, node_get(draw, "cards"), (Range){1, LIMIT_CARDS}, 1);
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
    rules->periods = tree_load_builtin(report, "data/periods.yaml");
    rules->symbols = symbol_store_new();
    rules->styles = g_ptr_array_new_with_free_func(g_free);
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
    landscapes_read(rules, report);
    steps_read(rules, report);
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
    g_ptr_array_unref(rules->styles);
    symbol_store_free(rules->symbols);
    node_free(rules->periods);
    node_free(rules->settled);
    node_free(rules->tree);
}

void rules_free(Rules *rules)
{
    if (rules)
        g_atomic_rc_box_release_full(rules, rules_clear);
}
