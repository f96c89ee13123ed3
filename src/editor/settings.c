#include "editor/settings.h"

#include "base/words.h"
#include "editor/forces.h"
#include "editor/hold.h"
#include "editor/hosts.h"
#include "editor/objectives.h"
#include "editor/reframe.h"
#include "editor/shaping.h"
#include "scenario/lines.h"
#include "scenario/size.h"
#include "scenario/write.h"
#include "table/describe.h"
#include "yaml/parse.h"

const Way WAYS[] = {
    {"any", "Wherever it suits", BANKS_ANY, EDGE_NONE, EDGE_NONE, EDGE_NONE},
    {"between", "Between the forces", BANKS_OPPOSITE, EDGE_NONE, EDGE_NONE, EDGE_NONE},
    {"across", "West to east", BANKS_ANY, EDGE_NONE, EDGE_WEST, EDGE_EAST},
    {"up", "South to north", BANKS_ANY, EDGE_NONE, EDGE_SOUTH, EDGE_NORTH},
    {"south", "Along the south edge", BANKS_ANY, EDGE_SOUTH, EDGE_NONE, EDGE_NONE},
    {"north", "Along the north edge", BANKS_ANY, EDGE_NORTH, EDGE_NONE, EDGE_NONE},
    {"west", "Along the west edge", BANKS_ANY, EDGE_WEST, EDGE_NONE, EDGE_NONE},
    {"east", "Along the east edge", BANKS_ANY, EDGE_EAST, EDGE_NONE, EDGE_NONE},
    {0},
};

/* `forces.1.edge: west` */
typedef struct {
    const char *key, *field; /* the field is "" if there is none */
    int index;               /* or −1 */
    const Node *value;       /* NULL if it is empty */
} Wanted;

static const char *text_of(const Wanted *wanted)
{
    return wanted->value ? wanted->value->text : "";
}

static bool is_among(const char *word, const char *words)
{
    g_auto(GStrv) all = g_strsplit(words, "|", -1);
    return g_strv_contains((const char *const *)all, word) || (!*word && !*words);
}

static void set_plain(Change *change, const Wanted *wanted)
{
    draft_set(change->draft, wanted->key, wanted->value);
}

/* An entry that is a word alone becomes a map, with that word under `key`. */
static void make_keyed(Change *change, const char *path, const char *key)
{
    const Node *entry = draft_get(change->draft, path);
    g_autoptr(Node) keyed = node_new(NODE_MAP, NOWHERE);
    keyed->flow = true;
    if (entry && entry->kind == NODE_TEXT) {
        node_set(keyed, key, node_copy(entry));
        draft_set(change->draft, path, keyed);
    }
}

static void set_field(Change *change, const char *path, const char *field, const Node *value)
{
    g_autofree char *inner = g_strconcat(path, ".", field, NULL);
    draft_set(change->draft, inner, value);
}

/* The page shows its units, so a bare size that is too large for feet is in those. */
static void set_table(Change *change, const Wanted *wanted)
{
    Measure sides[2];
    const bool bare = measure_parse_size(text_of(wanted), sides) && sides[0].unit_mm == 0 &&
                      MAX(sides[0].value, sides[1].value) > MOST_BARE_FEET;
    g_autofree char *size =
        g_strconcat(text_of(wanted), choice_name(UNITS_NAMES, (int)change_battle(change)->units).text, NULL);
    g_autoptr(Node) in_units = node_new_text(size);
    draft_set(change->draft, "table", bare ? in_units : wanted->value);
}

static void set_units(Change *change, const Wanted *wanted)
{
    const Battle *battle = change_battle(change);
    const Node *typed = draft_get(change->draft, "table");
    Measure sides[2];
    g_autoptr(Node) scenario = scenario_write(change->board->scenario);
    if (typed && read_sides(change->report, typed, sides) && sides[0].unit_mm == 0 &&
        fabs(MAX(sides[0].value, sides[1].value) * units_mm(battle->units) - battle->width_mm) < 1)
        draft_set(change->draft, "table", node_get(scenario, "table"));
    /* An owned piece with no name is called by its size, in these units, and a feature may use that name. */
    bool used = false;
    FOR_EACH (const Description, entry, change->board->scenario->features)
        used = used || entry->owned;
    for (int i = 0; used && i < node_count(node_get(scenario, "collection")); i++) {
        const ShortText path = short_text("collection.%d", i);
        const Node *piece = draft_get(change->draft, path.text);
        if (piece && !node_get(piece, "name"))
            set_field(change, path.text, "name", node_get(node_at(node_get(scenario, "collection"), i), "name"));
    }
    set_plain(change, wanted);
}

static void set_method(Change *change, const Wanted *wanted)
{
    if (*wanted->field) {
        make_keyed(change, "method", "name");
        set_field(change, draft_get(change->draft, "method.steps") ? "method.with" : "method", wanted->field,
                  wanted->value);
        return;
    }
    /* Someone who picks a game expects its own table, unless there is work on this one. */
    g_auto(Recipe) recipe = recipe_read(change->report, wanted->value);
    bool bare = true;
    for (int i = 0; i < LENGTH(change->entries); i++)
        bare = bare && !(change_peek(change, i) && description_has_position(change_peek(change, i)));
    g_autoptr(Node) scenario = scenario_write(change->board->scenario);
    if (bare && node_get(recipe.tree, "table"))
        draft_set(change->draft, "table", NULL);
    else if (!draft_get(change->draft, "table"))
        draft_set(change->draft, "table", node_get(scenario, "table"));
    for (const char *const *key = NAMES("draws", "prefer", "substitute"); recipe.kind != METHOD_CHAINMAIL && *key;
         key++)
        draft_set(change->draft, *key, NULL);
    set_plain(change, wanted);
}

static void set_force(Change *change, const Wanted *wanted)
{
    if (g_str_equal(wanted->field, "add"))
        forces_add(change);
    else if (g_str_equal(wanted->field, "remove"))
        forces_remove(change, wanted->index);
    else if (g_str_equal(wanted->field, "name"))
        forces_rename(change, wanted->index, text_of(wanted));
    else
        forces_set(change, wanted->index, wanted->field, wanted->value);
}

static void set_sangars(Change *change, const Wanted *wanted)
{
    for (int i = 0; i < LENGTH(change->entries); i++) {
        const Description *pin = change_peek(change, i);
        if (pin && pin->rolled && pin->owner == wanted->index && pin->terrain && pin->terrain->shape == SHAPE_WALL)
            change_drop(change, i);
    }
    forces_set(change, wanted->index, "sangars", read_says(wanted->value, "0") ? NULL : wanted->value);
}

/* The engine finds a changed river new fords. */
static void free_line(Change *change, int line, bool removed)
{
    const Table *table = change->board->table;
    FOR_EACH (const Feature, river, table->features) {
        FOR_EACH_IN (const Crossing, crossing, table->crossings)
            if (river->line == line && crossing->entry >= 0 && shape_is_course(river->terrain->shape) &&
                ring_contains(river->outline, crossing->at))
                change_drop(change, crossing->entry);
    }
    const char *name = g_array_index(change->board->scenario->lines, Line, line).name;
    change_free_line(change, line, removed);
    if (name && !change_has_name(change, name))
        objectives_rehost(change, name, NULL);
}

static void set_line(Change *change, const Wanted *wanted)
{
    g_autoptr(Node) added = node_new(NODE_LIST, NOWHERE);
    if (g_str_equal(wanted->field, "add")) {
        node_append(added, node_new_text(text_of(wanted)));
        draft_append(change->draft, "lines", added);
        return;
    }
    free_line(change, wanted->index, g_str_equal(wanted->field, "remove"));
    for (const Way *way = WAYS; way->name && g_str_equal(wanted->field, "way"); way++) {
        if (!g_str_equal(way->name, text_of(wanted)))
            continue;
        const ShortText path = short_text("lines.%d", wanted->index);
        g_autoptr(Node) route = node_new(NODE_MAP, NOWHERE);
        write_route(
            route, &(Line){.banks = way->banks, .edge = way->edge, .from = way->from, .to = way->to, .via = &(Path){0}},
            UNITS_INCH);
        make_keyed(change, path.text, "kind");
        for (const char *const *key = NAMES("banks", "edge", "from", "to", "via"); *key; key++)
            set_field(change, path.text, *key, node_get(route, *key));
    }
}

static void set_deployment(Change *change, const Wanted *wanted)
{
    const Scenario *scenario = change->board->scenario;
    if (!scenario->method) /* those that lay between the old zones are spread afresh */
        objectives_release(change);
    if (!*wanted->field) {
        set_plain(change, wanted);
        return;
    }
    g_autoptr(Node) map = node_new(NODE_MAP, NOWHERE);
    map->flow = true;
    node_set_text(map, "map", choice_name(MAP_NAMES, (int)MIN(scenario->map.kind, MAP_ZONES - 1)).text);
    if (wanted->value)
        node_set(map, wanted->field, node_copy(wanted->value));
    draft_set(change->draft, "deployment", wanted->value ? map : node_get(map, "map"));
}

static void set_objectives(Change *change, const Wanted *wanted)
{
    objectives_set_count(change, read_whole(change->report, wanted->value, (Range){0, LIMIT_OBJECTIVES}, -1));
}

/* Of a piece that a player would own. A method takes only its own sizes, so under one it is a size on the table. */
static Point likely_size(const Board *board, const Terrain *terrain)
{
    FOR_EACH (const Feature, feature, board->table->features)
        if (board->scenario->method && feature->terrain == terrain && shape_is_area(terrain->shape) && !feature->owned)
            return (Point){box_width(feature_extent(feature)), box_height(feature_extent(feature))};
    return (Point){shape_is_linear(terrain->shape) ? MM_PER_FOOT : MIN(terrain->length_mm, MM_PER_FOOT),
                   MIN(terrain->width_mm, 2 * MM_PER_FOOT / 3)};
}

/* Features name the owned piece that they use. They follow it to a new name; or if it has none, they keep its form. */
static void rename_owned(Change *change, const Owned *owned, const Node *name)
{
    FOR_EACH (const Feature, feature, change->board->table->features) {
        const Description *entry = feature->entry < 0 ? NULL : change_peek(change, feature->entry);
        if (!name && entry && entry->owned == owned && entry->laid && shape_is_area(feature->terrain->shape))
            shaping_use(change, feature, NULL, NULL);
    }
    for (int i = 0; i < LENGTH(change->entries); i++) {
        if (!change_peek(change, i) || change_peek(change, i)->owned != owned)
            continue;
        if (name)
            draft_set(change->draft, short_text("features.%d.piece", i).text, name);
        else
            change_entry(change, i)->owned = NULL;
    }
}

/* One that is in a file of its own is copied in, since the editor writes no file but the scenario. */
static void set_collection(Change *change, const Wanted *wanted)
{
    const Scenario *scenario = change->board->scenario;
    const Node *typed = draft_get(change->draft, "collection");
    g_autoptr(Node) written = scenario_write(scenario), added = node_new(NODE_LIST, NOWHERE);
    if (typed && typed->kind != NODE_LIST)
        draft_set(change->draft, "collection", node_get(written, "collection"));
    const ShortText path = short_text("collection.%d", wanted->index);
    const Terrain *terrain = rules_find_terrain(scenario->rules, text_of(wanted), WANT_ANY);
    /* A piece with no name of its own is called by its size. */
    const bool unnamed = !draft_get(change->draft, short_text("%s.name", path.text).text);
    if (is_among(wanted->field, unnamed ? "name|remove|size" : "name|remove"))
        rename_owned(change, &g_array_index(scenario->preferences.collection, Owned, wanted->index),
                     g_str_equal(wanted->field, "name") ? wanted->value : NULL);
    if (g_str_equal(wanted->field, "add") && terrain) {
        const Point size = likely_size(change->board, terrain);
        const Units units = scenario->battle.units;
        Node *entry = node_append_map(added);
        entry->flow = true;
        node_set_text(entry, "kind", terrain->id);
        node_set_text(entry, "size",
                      short_text("%gx%g%s", round(size.x / units_mm(units)), MAX(1, round(size.y / units_mm(units))),
                                 choice_name(UNITS_NAMES, (int)units).text)
                          .text);
        draft_append(change->draft, "collection", added);
    } else if (!g_str_equal(wanted->field, "remove")) {
        set_field(change, path.text, wanted->field, wanted->value);
    } else if (node_count(draft_get(change->draft, "collection")) > 1) {
        draft_set(change->draft, path.text, NULL);
    } else if (draft_set(change->draft, "collection", NULL)) {
        draft_set(change->draft, "shortage", NULL);
    }
}

/* What a setting does to the terrain that is on the table. */
typedef enum {
    TERRAIN_STAYS,  /* if need be, by being held first */
    TERRAIN_YIELDS, /* to a new line, sangar or owned piece, unless it is held */
    TERRAIN_ROLLS,  /* but for what is locked */
} Upshot;

static const struct {
    const char *key, *fields; /* NULL for any field */
    void (*set)(Change *change, const Wanted *wanted);
    Upshot upshot;
} SETTINGS[] = {
    {"title|notes|scale|paper|theme|thickness|figures", "", set_plain, TERRAIN_STAYS},
    {"units", "", set_units, TERRAIN_STAYS},
    {"table", "", set_table, TERRAIN_ROLLS},
    {"seed|symmetry|draws|balance|hills|shortage", "", set_plain, TERRAIN_ROLLS},
    {"method", NULL, set_method, TERRAIN_ROLLS},
    {"forces", "name", set_force, TERRAIN_STAYS},
    {"forces", "sangars", set_sangars, TERRAIN_YIELDS},
    {"forces", "add|remove|terrain|edge|afloat", set_force, TERRAIN_ROLLS},
    {"lines", "add|remove|way", set_line, TERRAIN_YIELDS},
    {"deployment", "|depth|bowshot", set_deployment, TERRAIN_STAYS},
    {"objectives", "", set_objectives, TERRAIN_STAYS},
    {"collection", "add|remove|size|count|name", set_collection, TERRAIN_YIELDS},
};

static int find_setting(const Board *board, const Wanted *wanted)
{
    const Scenario *scenario = board->scenario;
    const GArray *collection = scenario->preferences.collection;
    const int rows = g_str_equal(wanted->key, "forces")  ? scenario->battle.force_count
                     : g_str_equal(wanted->key, "lines") ? LENGTH(scenario->lines)
                     : collection                        ? LENGTH(collection)
                                                         : 0;
    if (is_among(wanted->key, "forces|lines|collection") && !g_str_equal(wanted->field, "add") &&
        (wanted->index < 0 || wanted->index >= rows))
        return -1;
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        if (is_among(wanted->key, SETTINGS[i].key) &&
            (!SETTINGS[i].fields || is_among(wanted->field, SETTINGS[i].fields)))
            return i;
    return -1;
}

static Board *apply(Editor *editor, Report *report, Board *board, int setting, const Wanted *wanted)
{
    g_auto(Change) change = change_begin(editor, report, board);
    if (SETTINGS[setting].upshot == TERRAIN_ROLLS)
        change_release(&change);
    SETTINGS[setting].set(&change, wanted);
    if (!change_write(&change))
        return NULL;
    /* Even text with faults, such as a hill that is now off the table, tells the table's new size. */
    g_autoptr(Board) trial = board_open(editor, draft_text(change.draft));
    const Scenario *read = trial->job->input.scenario;
    if (read && read->battle.depth_mm < LIMIT_TABLE_MAX_MM)
        reframe(change.draft, &board->table->battle, &read->battle);
    return change_finish(&change);
}

static bool terrain_matches(const Table *a, const Table *b)
{
    bool same = a->features->len == b->features->len;
    for (guint i = 0; same && i < a->features->len; i++)
        same = outlines_match(a->features->pdata[i], b->features->pdata[i]);
    return same;
}

static Node *read_value(Report *report, const char *key, const char *value)
{
    g_autoptr(Node) node = tree_from_flag(report, key, value);
    node->literal = !is_among(key, "title|notes|name") &&
                    g_regex_match_simple("^(yes|no|0|[1-9][0-9]{0,8})$", node->text, G_REGEX_DOLLAR_ENDONLY, 0);
    return *node->text ? g_steal_pointer(&node) : NULL;
}

Board *settings_change(Editor *editor, Report *report, Board *board, const char *key, const char *value)
{
    g_auto(GStrv) steps = g_strsplit(*key ? key : ".", ".", 3);
    guint64 index = 0;
    const bool indexed = steps[1] && steps[2] && g_ascii_string_to_unsigned(steps[1], 10, 0, G_MAXINT, &index, NULL);
    const char *field = !steps[1] ? "" : steps[1 + indexed];
    g_autoptr(Node) typed = read_value(report, *field ? field : steps[0], value);
    const Wanted wanted = {steps[0], field, indexed ? (int)index : -1, typed};
    const int setting = find_setting(board, &wanted);
    if (setting < 0) {
        report_error(report, NOWHERE, "there is no setting `%s`", key);
        return NULL;
    }
    g_autoptr(Board) changed = apply(editor, report, board, setting, &wanted);
    if (!changed || SETTINGS[setting].upshot != TERRAIN_STAYS || terrain_matches(board->table, changed->table))
        return g_steal_pointer(&changed);
    g_autoptr(Board) held = board_hold(editor, report, board);
    return held ? apply(editor, report, held, setting, &wanted) : NULL;
}
