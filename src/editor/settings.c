/* Changes to the fight, from the fields that fight.c offers. */
#include "editor/gestures.h"

#include "base/words.h"
#include "editor/edits.h"
#include "editor/games.h"
#include "editor/owning.h"
#include "editor/supply.h"
#include "scenario/keys.h"
#include "scenario/objective_list.h"
#include "scenario/read.h"
#include "scenario/release.h"
#include "scenario/write.h"
#include "table/bearings.h"
#include "yaml/parse.h"

const Way WAYS[] = {
    {"any", "wherever it suits", BANKS_ANY, EDGE_NONE, EDGE_NONE, EDGE_NONE},
    {"between", "between the forces", BANKS_OPPOSITE, EDGE_NONE, EDGE_NONE, EDGE_NONE},
    {"across", "west to east", BANKS_ANY, EDGE_NONE, EDGE_WEST, EDGE_EAST},
    {"up", "south to north", BANKS_ANY, EDGE_NONE, EDGE_SOUTH, EDGE_NORTH},
    {"south", "along the south edge", BANKS_ANY, EDGE_SOUTH, EDGE_NONE, EDGE_NONE},
    {"north", "along the north edge", BANKS_ANY, EDGE_NORTH, EDGE_NONE, EDGE_NONE},
    {"west", "along the west edge", BANKS_ANY, EDGE_WEST, EDGE_NONE, EDGE_NONE},
    {"east", "along the east edge", BANKS_ANY, EDGE_EAST, EDGE_NONE, EDGE_NONE},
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

static void set_plain(Change *change, const Wanted *wanted)
{
    draft_set(change->draft, wanted->key, node_copy(wanted->value));
}

/* An entry that is a word alone becomes a map, with that word under `key`. */
static void make_keyed(Change *change, const char *path, const char *key)
{
    const Node *entry = draft_get(change->draft, path);
    if (entry && entry->kind == NODE_TEXT) {
        Node *keyed = node_new_flow();
        node_set(keyed, key, node_copy(entry));
        draft_set(change->draft, path, keyed);
    }
}

static void set_field(Change *change, const char *path, const char *field, const Node *value)
{
    g_autofree char *inner = g_strconcat(path, ".", field, NULL);
    draft_set(change->draft, inner, node_copy(value));
}

/* With a `unit`, the value is a bare number or size, and is written in that. */
static void set_in_unit(Change *change, const Wanted *wanted, const char *unit)
{
    g_autofree char *text = g_strconcat(text_of(wanted), unit, NULL);
    draft_set(change->draft, wanted->key, unit ? node_new_text(text) : node_copy(wanted->value));
}

/* The page shows its units, so a bare size that is too large for feet is in those. */
static void set_table(Change *change, const Wanted *wanted)
{
    Measure sides[2];
    const bool bare = measure_parse_size(text_of(wanted), sides) && sides[0].unit_mm == 0,
               feet = bare && MAX(sides[0].value, sides[1].value) <= MOST_BARE_FEET;
    const ShortText units = choice_name(UNITS_NAMES, (int)change_battle(change)->units);
    set_in_unit(change, wanted, bare && !feet ? units.text : NULL);
}

/* The box says that a bare number is millimetres. */
static void set_thickness(Change *change, const Wanted *wanted)
{
    Measure measure;
    set_in_unit(change, wanted, measure_parse(text_of(wanted), &measure) && measure.unit_mm == 0 ? "mm" : NULL);
}

static void set_units(Change *change, const Wanted *wanted)
{
    const Battle *battle = change_battle(change);
    const Node *typed = draft_get(change->draft, "table");
    Measure sides[2];
    g_autoptr(Node) scenario = scenario_write(change->board->scenario);
    if (typed && read_sides(change->report, typed, sides) && sides[0].unit_mm == 0 &&
        fabs(MAX(sides[0].value, sides[1].value) * units_mm(battle->units) - battle->width_mm) < 1)
        draft_set(change->draft, "table", node_copy(node_get(scenario, "table")));
    set_plain(change, wanted);
    const int units = choice_find(text_of(wanted), UNITS_NAMES);
    if (units >= 0)
        owning_restate(change, (Units)units);
}

static void set_relief(Change *change, const Wanted *wanted)
{
    make_keyed(change, "relief", "interval");
    const Node *typed = draft_get(change->draft, "relief");
    g_autoptr(Node) relief = typed && typed->kind == NODE_MAP ? node_copy(typed) : node_new_flow();
    if (wanted->value)
        node_set(relief, wanted->field, node_copy(wanted->value));
    else
        node_unset(relief, wanted->field);
    draft_update(change->draft, "relief", relief->items->len ? g_steal_pointer(&relief) : NULL);
}

static void set_game(Change *change, const Wanted *wanted)
{
    owning_leave_game(change);
    game_choose(change, wanted->value);
}

static void set_game_input(Change *change, const Wanted *wanted)
{
    make_keyed(change, "method", "name");
    set_field(change, draft_get(change->draft, "method.steps") ? "method.with" : "method", wanted->field,
              wanted->value);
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
        forces_set(change, wanted->index, wanted->field, node_copy(wanted->value));
}

static void set_sangars(Change *change, const Wanted *wanted)
{
    for (int i = 0; i < LENGTH(change->entries); i++) {
        const Description *pin = change_peek(change, i);
        if (pin && pin->pin.rolled && pin->owner == wanted->index && terrain_has(pin->terrain, TRAIT_BOUGHT))
            change_drop(change, i);
    }
    forces_set(change, wanted->index, "sangars", read_says(wanted->value, "0") ? NULL : node_copy(wanted->value));
}

/* The engine finds a changed river new fords. */
static void free_line(Change *change, int line, bool removed)
{
    const Table *table = change->board->table;
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        const Feature *river = table_river_under(table, crossing);
        if (crossing->entry >= 0 && river && river->line == line)
            change_drop(change, crossing->entry);
    }
    const char *name = g_array_index(change->board->scenario->lines, Line, line).name;
    change_free_line(change, line, removed);
    if (name && !change_has_name(change, name))
        objectives_rehost(change, name, NULL);
}

static void set_line(Change *change, const Wanted *wanted)
{
    if (g_str_equal(wanted->field, "add")) {
        draft_append(change->draft, "lines", node_new_text(text_of(wanted)));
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
    /* A force that is named for its edge may be sent to another, and features or the record name it. */
    bool named = scenario->held;
    FOR_EACH (const Description, entry, scenario->features)
        named = named || entry->owner >= 0 || entry->region_name;
    if (named)
        forces_fix_names(change);
    /* The engine placed some objectives by the old zones. */
    draft_update(change->draft, "objectives", objective_list_unplace(draft_get(change->draft, "objectives")));
    if (!*wanted->field) {
        set_plain(change, wanted);
        return;
    }
    g_autoptr(Node) map = node_new_flow();
    node_set_text(map, "map", choice_name(MAP_NAMES, (int)MIN(scenario->map.kind, MAP_ZONES - 1)).text);
    if (wanted->value)
        node_set(map, wanted->field, node_copy(wanted->value));
    draft_set(change->draft, "deployment", node_copy(wanted->value ? map : node_get(map, "map")));
}

static void set_objectives(Change *change, const Wanted *wanted)
{
    objectives_set_count(change, read_whole(change->report, wanted->value, (Range){0, LIMIT_OBJECTIVES}, 0));
}

static void set_collection(Change *change, const Wanted *wanted)
{
    const Terrain *terrain = rules_find_terrain(change->board->scenario->rules, text_of(wanted), WANT_ANY);
    if (g_str_equal(wanted->field, "remove"))
        owning_remove(change, wanted->index);
    else if (g_str_equal(wanted->field, "adopt"))
        owning_adopt(change);
    else if (!g_str_equal(wanted->field, "add"))
        owning_set(change, wanted->index, wanted->field, wanted->value);
    else if (terrain && terrain_can_be_owned(terrain))
        owning_add(change, terrain);
}

typedef struct {
    const char *key;
    const char *const *fields; /* NULL for any field */
    void (*set)(Change *change, const Wanted *wanted);
    TerrainEffect effect;
} Setter;

/* For the keys that need more than their text changed. */
static const Setter SETTERS[] = {
    {"thickness", NAMES(""), set_thickness, TERRAIN_UNTOUCHED},
    {"units", NAMES(""), set_units, TERRAIN_HELD},
    {"table", NAMES(""), set_table, TERRAIN_ROLLS},
    {"relief", NAMES("interval", "base"), set_relief, TERRAIN_HELD},
    {"method", NAMES(""), set_game, TERRAIN_ROLLS},
    {"method", NULL, set_game_input, TERRAIN_ROLLS},
    {"forces", NAMES("name"), set_force, TERRAIN_UNTOUCHED},
    {"forces", NAMES("sangars"), set_sangars, TERRAIN_HELD},
    {"forces", NAMES("add", "remove", "terrain", "edge", "afloat"), set_force, TERRAIN_ROLLS},
    {"lines", NAMES("add", "way"), set_line, TERRAIN_ROLLS},
    {"lines", NAMES("remove"), set_line, TERRAIN_HELD},
    {"deployment", NAMES("", "depth", "bowshot"), set_deployment, TERRAIN_HELD},
    {"objectives", NAMES(""), set_objectives, TERRAIN_HELD},
    {"collection", NAMES("add", "adopt", "remove", "size", "count", "name"), set_collection, TERRAIN_HELD},
};

/* Its `set` is NULL if there is no such setting. */
static Setter find_setter(const Board *board, const Wanted *wanted)
{
    const Scenario *scenario = board->scenario;
    const int rows = g_str_equal(wanted->key, "forces") ? scenario->battle.force_count : LENGTH(scenario->lines);
    if (g_strv_contains(NAMES("forces", "lines"), wanted->key) && !g_str_equal(wanted->field, "add") &&
        (wanted->index < 0 || wanted->index >= rows))
        return (Setter){0};
    for (int i = 0; i < COUNT_OF(SETTERS); i++)
        if (g_str_equal(wanted->key, SETTERS[i].key) &&
            (!SETTERS[i].fields || g_strv_contains(SETTERS[i].fields, wanted->field)))
            return SETTERS[i];
    const Key *key = key_find(wanted->key);
    return key && key->label && !*wanted->field ? (Setter){key->name, NULL, set_plain, key->effect} : (Setter){0};
}

/* Takes out the record and the pieces that are `rolled`, and leaves those that are locked or laid by hand. */
static void release(Change *change)
{
    g_autofree bool *gone = release_features(change->board->scenario);
    for (int i = 0; i < LENGTH(change->board->scenario->features); i++)
        if (gone[i])
            change_drop(change, i);
    draft_update(change->draft, "objectives", objective_list_release(draft_get(change->draft, "objectives")));
    draft_set(change->draft, "held", NULL);
}

/* Even text with faults, such as a hill that is now off the table, tells the table's new size and units. */
static void follow_table(Change *change, bool keeps_units)
{
    const Battle *old = change_battle(change);
    g_autoptr(Board) trial = board_open(change->board->editor, draft_text(change->draft));
    if (!trial->job->input.scenario)
        return;
    Battle now = trial->job->input.scenario->battle;
    if (keeps_units && now.units != old->units) {
        draft_set(change->draft, "units", node_new_text(choice_name(UNITS_NAMES, (int)old->units).text));
        now.units = old->units;
    }
    if (now.depth_mm < LIMIT_TABLE_MAX_MM)
        reframe(change->draft, old, &now);
}

static Board *apply(Report *report, Board *board, Setter setting, const Wanted *wanted, bool rolling)
{
    /* Another game knows other kinds of terrain, so the player's pieces join once it is chosen. */
    const bool joins_later = setting.set == set_game;
    g_auto(Change) change = change_begin(report, board);
    if (rolling)
        release(&change);
    if (rolling && !joins_later)
        owning_join(&change);
    setting.set(&change, wanted);
    if (!change_write(&change))
        return NULL;
    follow_table(&change, setting.set != set_units);
    g_autoptr(Board) changed = change_finish(&change),
                     scaled = changed ? reframe_pieces(report, changed, &board->table->battle) : NULL;
    return scaled && joins_later ? owning_joined(report, scaled) : g_steal_pointer(&scaled);
}

/* Whether the forces' landscapes have a say in which pieces are chosen. */
static bool heeds_landscapes(const Scenario *scenario)
{
    const Node *inputs = node_get(scenario->method_choice.tree, "inputs");
    bool heeds = battle_has_cards(&scenario->battle);
    for (int i = 0; inputs && i < LENGTH(inputs->items); i++)
        heeds = heeds || node_get(inputs->items->pdata[i], "hexes");
    return heeds;
}

/* A mirror lies between the forces, so a map that sends them to other edges would give every piece another twin. */
static bool turns_the_mirror(const Scenario *scenario, const char *map)
{
    const Node *forces = node_get(scenario->root, "forces");
    return scenario->battle.symmetry == SYMMETRY_MIRROR &&
           !(node_count(forces) && node_get(node_at(forces, 0), "edge")) &&
           map_is_lengthwise(scenario->map.kind) != map_is_lengthwise((MapKind)choice_find(map, MAP_NAMES));
}

static TerrainEffect effect_of(const Scenario *scenario, Setter setting, const Wanted *wanted)
{
    if (setting.set == set_deployment && !*wanted->field && turns_the_mirror(scenario, text_of(wanted)))
        return TERRAIN_ROLLS;
    /* A map by hand is scaled whole, with whatever the engine filled in. */
    const bool scales = setting.set == set_table && scenario->battle.method == METHOD_NONE && !scenario->lines->len,
               recolours =
                   g_str_equal(wanted->field, "terrain") && setting.set == set_force && !heeds_landscapes(scenario);
    return scales || recolours ? TERRAIN_HELD : setting.effect;
}

/* Whether a key holds the player's own words, which stay text even if they look like a number. */
static bool holds_words(const char *name)
{
    const Key *key = key_find(name);
    return key ? (key->type == KEY_LINE || key->type == KEY_TEXT) && !g_str_equal(name, "seed")
               : g_str_equal(name, "name");
}

static Node *read_value(Report *report, const char *key, const char *value)
{
    g_autoptr(Node) node = tree_from_flag(report, key, value);
    node->literal = !holds_words(key) &&
                    g_regex_match_simple("^(yes|no|0|[1-9][0-9]{0,8})$", node->text, G_REGEX_DOLLAR_ENDONLY, 0);
    return *node->text ? g_steal_pointer(&node) : NULL;
}

Board *settings_change(Report *report, Board *board, const char *key, const char *value)
{
    g_auto(GStrv) steps = g_strsplit(*key ? key : ".", ".", 3);
    guint64 index = 0;
    const bool indexed = steps[1] && steps[2] && g_ascii_string_to_unsigned(steps[1], 10, 0, G_MAXINT, &index, NULL);
    const char *field = !steps[1] ? "" : steps[1 + indexed];
    g_autoptr(Node) typed = read_value(report, *field ? field : steps[0], value);
    const Wanted wanted = {steps[0], field, indexed ? (int)index : -1, typed};
    const Setter setting = find_setter(board, &wanted);
    if (!setting.set) {
        report_error(report, NOWHERE, "there is no setting `%s`", key);
        return NULL;
    }
    const TerrainEffect effect = effect_of(board->scenario, setting, &wanted);
    g_autoptr(Board) start = effect == TERRAIN_HELD ? board_hold(report, board) : board_ref(board);
    return start ? apply(report, start, setting, &wanted, effect == TERRAIN_ROLLS) : NULL;
}

static char *tell_table(const Board *before, const Board *after, const char *key)
{
    const Battle *old = &before->table->battle, *now = &after->table->battle;
    const bool resized = old->width_mm != now->width_mm || old->depth_mm != now->depth_mm;
    bool real = false;
    FOR_EACH (const Description, entry, after->scenario->features)
        real = real || (description_has_position(entry) && (entry->hill || entry->owned));
    if (resized && g_str_equal(key, "method"))
        return prose("This game is played on %s. You can choose another table.",
                     length_table(now->width_mm, now->depth_mm, now->units).text);
    /* In the ground that it stands for. A map by hand keeps its width, so on another shape its depth must give. */
    const Point gain = {now->width_mm * now->ground_ratio / (old->width_mm * old->ground_ratio) - 1,
                        now->depth_mm * now->ground_ratio / (old->depth_mm * old->ground_ratio) - 1};
    if (resized && now->method == METHOD_NONE && LENGTH(after->table->features) && fabs(gain.x) < 0.01 &&
        fabs(gain.y) > 0.025)
        return prose("The battle was stretched to this table’s shape. At %s it is as wide as it was, but distances "
                     "from %s to %s are %.0f%% %s.",
                     length_scale(now->ground_ratio, now->units).text, edge_word(now, EDGE_SOUTH),
                     edge_word(now, EDGE_NORTH), 100 * fabs(gain.y), gain.y > 0 ? "longer" : "shorter");
    if (resized && old->ground_ratio != now->ground_ratio)
        return prose("The battle was scaled to this table, so its ground scale is now %s.",
                     length_scale(now->ground_ratio, now->units).text);
    if (!g_str_equal(key, "seed") && scenario_can_release(before->scenario) && !scenario_can_release(after->scenario))
        return prose("That rolled the table again. Pieces that you locked, moved or added have stayed%s.",
                     resized ? ", scaled to fit" : "");
    return resized && real
               ? g_strdup("Pieces were scaled with the table, but for standard hills and those that you own.")
               : NULL;
}

static char *tell_owned(const Board *before, const Board *after, const char *key)
{
    const Node *old = node_get(before->scenario->root, "collection"),
               *now = node_get(after->scenario->root, "collection");
    if (old && old->text && now && !now->text)
        return prose("The pieces in %s are now written into this battle, which no longer reads that file.", old->text);
    const bool chooses =
                   g_str_has_prefix(key, "method") || g_str_has_suffix(key, ".terrain") || g_str_equal(key, "shortage"),
               rolled = after->scenario->redraw && !after->scenario->held &&
                        (g_str_equal(key, "seed") || (before->table->features->len && !after->table->features->len));
    return chooses || rolled ? supply_tell_surprise(after) : NULL;
}

char *settings_tell(const Board *before, const Board *after, const char *key)
{
    g_autofree char *table = tell_table(before, after, key), *owned = tell_owned(before, after, key);
    return table && owned ? prose("%s %s", table, owned) : g_strdup(table ? table : owned);
}
