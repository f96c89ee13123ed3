/* The forms that set up a fight and its paper. settings.c carries out what they send. */
#include "base/words.h"
#include "editor/belongings.h"
#include "editor/fields.h"
#include "editor/games.h"
#include "editor/gestures.h"
#include "editor/supply.h"
#include "scenario/keys.h"
#include "table/bearings.h"
#include "table/collection.h"

#define AS_WRITTEN "As in the text"

static const Node *typed_node(const Board *board, const char *key)
{
    return node_get(board->job->input.tree, key);
}

/* "" if the key is not there, or holds more than a word. */
static const char *typed_text(const Board *board, const char *key)
{
    return typed_node(board, key) && typed_node(board, key)->text ? typed_node(board, key)->text : "";
}

/* For a key whose control is made by hand. */
static const char *label_of(const char *key)
{
    return key_find(key)->label;
}

/* The control that suits a key's type. An irregular one has a box for its text. */
static void add_key(json_t *fields, const Board *board, const Key *key)
{
    const void *field = key_field(key, board->scenario);
    g_autoptr(Node) value = key->type == KEY_IRREGULAR ? node_new_text("") : key_write(key, field);
    if (key->type == KEY_CHOICE) {
        json_t *choice = field_choice(fields, key->name, key->label, value->text, NULL);
        for (int i = 0; key->choices[i]; i++)
            field_offer(choice, choice_name(key->choices, i).text, key->labels[i]);
    } else if (key->type == KEY_SWITCH) {
        field_switch(fields, key->name, key->label, !key_is_usual(key, field),
                     choice_name(key->choices, key->usual == 0).text, "");
    } else if (key->type == KEY_LENGTH) {
        field_length(fields, key->name, key->label, *(const double *)field, board->scenario->battle.units);
    } else if (key->type == KEY_TEXT) {
        field_lines(fields, key->name, key->label, value->text, key->hint);
    } else {
        (key->type == KEY_LINE ? field_words : field_text)(fields, key->name, key->label, typed_text(board, key->name),
                                                           key->hint ? key->hint : value->text);
    }
}

static void add_keys(json_t *fields, const Board *board, KeyForm form)
{
    for (const Key *key = KEYS; key->name; key++)
        if (key->form == form)
            add_key(fields, board, key);
}

static void add_method_inputs(json_t *fields, const Scenario *scenario)
{
    FOR_EACH_IN (const Setting, setting, scenario->method->settings) {
        g_autofree char *key = g_strconcat("method.", setting->key, NULL), *label = words_capitalise(setting->name);
        if (!setting->choices) {
            field_text(fields, key, label, setting->amount.words.text, NULL);
            continue;
        }
        json_t *input = field_choice(fields, key, label, node_at(setting->choices, setting->choice)->text, NULL);
        for (int i = 0; i < node_count(setting->choices); i++)
            field_offer_word(input, node_at(setting->choices, i)->text, node_at(setting->choices, i)->text);
    }
}

static void add_method(json_t *fields, const Editor *editor, const Board *board)
{
    const Scenario *scenario = board->scenario;
    const Node *tree = scenario->method_choice.tree, *about = node_get(tree, "about"), *title = node_get(tree, "title");
    const ShortText plain = choice_name(METHOD_NAMES, tree ? 0 : (int)scenario->method_choice.kind);
    const char *name = !tree ? plain.text : scenario->method_choice.built_in ? scenario->method->name : " ";
    json_t *method = field_choice(fields, "method", "Game", name, NULL);
    FOR_EACH (const Node, entry, editor->methods->items) {
        const Node *after = node_get(entry, "after");
        const char *own = node_get(entry, "name")->text, *heading = node_get(entry, "title")->text;
        g_autofree char *label = prose(after ? "%s (%s)" : "%s", heading, after ? after->text : "");
        field_offer(method, own, label);
        about = g_str_equal(own, name) ? node_get(entry, "about") : about;
    }
    if (game_has_own_aside(board))
        field_offer(method, OWN_GAME, "This battle’s own game");
    field_offer_own(method, title && title->text ? title->text : AS_WRITTEN);
    if (!tree)
        field_explain(method, scenario->method_choice.kind == METHOD_NONE
                                  ? "Only the pieces that you add or lock."
                                  : "Suits any game. Each force draws terrain cards to match its landscape.");
    else if (about && about->text)
        field_explain(method, about->text);
    if (scenario->method)
        add_method_inputs(fields, scenario);
}

static void add_table(json_t *fields, const Battle *battle)
{
    /* Mats are sold in feet and inches everywhere, so the metric list has those sizes too. */
    static const char *const SIZES[] = {"8x4ft", "240x120cm", "6x4ft",     "180x120cm", "60x44in",
                                        "5x3ft", "4x4ft",     "120x120cm", "120x80cm",  "44x30in",
                                        "3x3ft", "90x90cm",   "30x22in",   "2x2ft"};
    json_t *table = field_choice(fields, "table", "Table", " ", NULL);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Measure sides[2];
        measure_parse_size(SIZES[i], sides);
        if (measure_is_metric(sides[0]) && battle->units != UNITS_CM)
            continue;
        const Point size = {measure_mm(sides[0], 0), measure_mm(sides[1], 0)};
        field_offer(table, SIZES[i], length_table(size.x, size.y, battle->units).text);
        if (point_distance(size, (Point){battle->width_mm, battle->depth_mm}) < 0.1)
            json_object_set_new(table, "value", json_string(SIZES[i]));
    }
    field_offer_own(table, length_table(battle->width_mm, battle->depth_mm, battle->units).text);
    field_text(fields, "table", "Or any size", "", battle->units == UNITS_CM ? "like 160 x 100" : "like 7 x 5 ft");
}

/* As it was typed, unless that was in the other units. */
static void add_scale(json_t *fields, const Board *board)
{
    const Battle *battle = &board->table->battle;
    const ShortText scale = length_scale(battle->ground_ratio, battle->units);
    const char *typed = typed_text(board, "scale");
    g_autofree char *on_table = g_strndup(typed, strcspn(typed, "=:"));
    Measure measure;
    const bool foreign = measure_parse(on_table, &measure) && measure.unit_mm > 0 &&
                         measure_is_metric(measure) != (battle->units == UNITS_CM);
    field_text(fields, "scale", label_of("scale"), foreign ? scale.text : typed,
               battle->unscaled ? "none" : scale.text);
}

static void add_battle(json_t *form, const Editor *editor, const Board *board)
{
    json_t *fields = form_row(form_section(form, "The battle", true), NULL);
    add_key(fields, board, key_find("title"));
    add_method(fields, editor, board);
    const Battle *battle = &board->table->battle;
    add_table(fields, battle);
    add_key(fields, board, key_find("units"));
    add_scale(fields, board);
    add_key(fields, board, key_find("figures"));
    add_keys(fields, board, FORM_BATTLE);
}

static void add_force(json_t *rows, const Board *board, int index)
{
    const Scenario *scenario = board->scenario;
    const Force *force = &scenario->battle.forces[index];
    json_t *fields = form_row(rows, short_text("Force %d", index + 1).text);
    field_words(fields, short_text("forces.%d.name", index).text, "Name", force->name, NULL);
    json_t *landscape =
        field_choice(fields, short_text("forces.%d.terrain", index).text, "Landscape", force->landscape->id, NULL);
    for (int i = 0; i < scenario->rules->landscape_count; i++)
        field_offer_word(landscape, scenario->rules->landscapes[i].id, scenario->rules->landscapes[i].name);
    json_t *edges = field_choice(fields, short_text("forces.%d.edge", index).text, "Edge",
                                 choice_name(EDGE_NAMES, force->edge).text, NULL);
    for (Edge edge = EDGE_SOUTH; edge <= EDGE_EAST; edge++)
        field_offer_word(edges, choice_name(EDGE_NAMES, edge).text, edge_word(&scenario->battle, edge));
    if (rules_find_trait(scenario->rules, TRAIT_BOUGHT))
        field_count(fields, short_text("forces.%d.sangars", index).text, "Low walls to lay", scenario->walls[index],
                    (Range){0, MOST_WALLS});
    if (force->afloat || features_have(board->table->features, TRAIT_COASTAL))
        field_switch(fields, short_text("forces.%d.afloat", index).text, "Comes by water", force->afloat, "yes", "");
    if (scenario->battle.force_count > 2)
        field_button(fields, short_text("forces.%d.remove", index).text, "Remove");
}

static void add_forces(json_t *form, const Board *board)
{
    json_t *rows = form_section(form, "Forces", true);
    for (int i = 0; i < board->table->battle.force_count; i++)
        add_force(rows, board, i);
    if (board->table->battle.force_count < LIMIT_FORCES)
        field_button(form_row(rows, NULL), "forces.add", "Add a force");
}

static bool can_run(const Way *way, const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_COASTAL) ? way->banks == BANKS_ANY && way->from == EDGE_NONE
                                               : !terrain_has(terrain, TRAIT_TRAFFIC) || way->banks == BANKS_ANY;
}

static void add_lines(json_t *form, const Scenario *scenario)
{
    json_t *rows = form_section(form, "Rivers and roads", true);
    for (int i = 0; i < LENGTH(scenario->lines); i++) {
        const Line *line = &g_array_index(scenario->lines, Line, i);
        json_t *fields = form_row(rows, line->name ? line->name : line->terrain->text.name),
               *runs = field_choice(fields, short_text("lines.%d.way", i).text, "Runs", " ", NULL);
        for (const Way *way = WAYS; way->name; way++) {
            g_autofree char *words = bearings_restate(&scenario->battle, way->words);
            if (can_run(way, line->terrain))
                field_offer_word(runs, way->name, words);
            if (way->banks == line->banks && way->edge == line->edge && way->from == line->from &&
                way->to == line->to && line->via->count == 0)
                json_object_set_new(runs, "value", json_string(way->name));
        }
        field_offer_own(runs, AS_WRITTEN);
        field_button(fields, short_text("lines.%d.remove", i).text, "Remove");
    }
    json_t *add = field_choice(form_row(rows, NULL), "lines.add", "Add a river or road", "", NAMES("", "Choose…"));
    for (const Terrain *terrain = scenario->rules->terrains;
         terrain < scenario->rules->terrains + scenario->rules->terrain_count; terrain++)
        if (terrain->line)
            field_offer(add, terrain->id, terrain->text.name);
}

/* As it was typed, where `relief` may be the interval alone. */
static const char *typed_relief(const Board *board, const char *field)
{
    const Node *relief = typed_node(board, "relief"),
               *value = relief && relief->text && g_str_equal(field, "interval") ? relief : node_get(relief, field);
    return value && value->text ? value->text : "";
}

static void add_ground(json_t *form, const Board *board)
{
    const Battle *battle = &board->table->battle;
    const bool metric = battle->units == UNITS_CM;
    json_t *fields = form_row(form_section(form, "Hills and heights", true), NULL);
    field_explain(field_text(fields, "relief.interval", "One layer stands for", typed_relief(board, "interval"),
                             length_height(battle_layer_ft(battle), battle->units).text),
                  "If you trace a map, this is the height between its contours.");
    field_text(fields, "relief.base", "Altitude of the bare table", typed_relief(board, "base"),
               metric ? "like 150 m" : "like 500 ft");
    add_keys(fields, board, FORM_GROUND);
}

static void add_deployment(json_t *form, const Board *board)
{
    const Scenario *scenario = board->scenario;
    const MapChoice *map = &scenario->map;
    const ShortText name = map->kind < MAP_ZONES             ? choice_name(MAP_NAMES, (int)map->kind)
                           : scenario->deployment.zones->len ? short_text(" ")
                                                             : short_text("none");
    json_t *fields = form_row(form_section(form, "Deployment and objectives", true), NULL),
           *zones = field_choice(fields, "deployment", "Zones", name.text,
                                 NAMES("none", "None", "edges", "Along each force’s edge"));
    for (const char *const *pair = NAMES("ends", "At the short ends", "stepped", "Stepped", "wedges", "Wedges",
                                         "quarters", "Opposite quarters", "diagonal", "Opposite corners");
         scenario->battle.force_count == 2 && *pair; pair += 2)
        field_offer(zones, pair[0], pair[1]);
    field_offer(zones, "baselines", "Six baselines for each force");
    field_offer_own(zones, "Drawn by hand");
    if (map->kind == MAP_EDGES || map->kind == MAP_ENDS) {
        const Box zone = path_bounds(g_array_index(scenario->deployment.zones, Zone, 0).outline);
        const bool across = map->kind == MAP_ENDS || scenario->battle.forces[0].edge >= EDGE_WEST;
        field_length(fields, "deployment.depth", "Zone depth", across ? box_width(zone) : box_height(zone),
                     scenario->battle.units);
    }
    field_count(fields, "objectives", "Objectives", LENGTH(board->table->deployment.objectives),
                (Range){0, LIMIT_OBJECTIVES});
}

static void add_piece(json_t *rows, const Board *board, const Belonging *belonging, int index, int used)
{
    const Owned *piece = &belonging->piece;
    const Units units = board->scenario->battle.units;
    g_autofree char *title =
        piece->terrain ? prose("%s%s", piece->terrain->text.name, belonging->record ? "" : ", in this battle only")
                       : prose("%s, which this battle’s rules do not have",
                               wire_text(belonging->record, "name", wire_text(belonging->record, "kind", "")));
    json_t *fields = form_row(rows, title);
    if (piece->terrain) {
        field_words(fields, short_text("collection.%d.name", index).text, "Name", piece->name, NULL);
        field_text(fields, short_text("collection.%d.size", index).text, "Size",
                   short_text("%.4g x %.4g %s", piece->length_mm / units_mm(units), piece->width_mm / units_mm(units),
                              choice_name(UNITS_NAMES, (int)units).text)
                       .text,
                   NULL);
        g_autofree char *use = supply_tell_use(board, belonging, used);
        field_explain(field_count(fields, short_text("collection.%d.count", index).text, "How many", piece->count,
                                  (Range){0, 1000}),
                      use);
    }
    field_button(fields, short_text("collection.%d.remove", index).text, "Remove");
}

/* Returns whether any of them can be laid. */
static bool add_pieces(json_t *rows, const Board *board)
{
    const GArray *collection = board->scenario->preferences.collection;
    g_auto(Belongings) belongings = belongings_of(board, board->editor->owned, NULL);
    g_autofree int *used = collection ? collection_count_used(collection, board->table) : NULL;
    bool any = false;
    for (int i = 0; i < LENGTH(belongings.list); i++) {
        const Belonging *belonging = &g_array_index(belongings.list, Belonging, i);
        if (belonging->gone)
            continue;
        any = any || belonging->piece.terrain;
        add_piece(rows, board, belonging, i, used && belonging->entry >= 0 ? used[belonging->entry] : 0);
        if (!belonging->record && (i + 1 == LENGTH(belongings.list) || belonging[1].record))
            field_button(form_row(rows, NULL), "collection.adopt", "Use these in every battle");
    }
    return any;
}

static void add_collection(json_t *form, const Board *board)
{
    const Scenario *scenario = board->scenario;
    json_t *rows = form_section(form, "Pieces that you own", false);
    const bool any = add_pieces(rows, board);
    json_t *fields = form_row(rows, NULL),
           *add = field_choice(fields, "collection.add", "Add a piece that you own", "", NAMES("", "Choose…"));
    g_autofree char *lacking = supply_tell_lack(board);
    field_explain(add, lacking ? lacking : "Every battle’s rolls then use it where they can, at its real size.");
    for (const Terrain *terrain = scenario->rules->terrains;
         terrain < scenario->rules->terrains + scenario->rules->terrain_count; terrain++)
        if (terrain_can_be_owned(terrain))
            field_offer(add, terrain->id, terrain->text.name);
    if ((any || scenario->redraw) && scenario->battle.method != METHOD_NONE)
        add_key(fields, board, key_find("shortage"));
}

static void add_manner(json_t *form, const Board *board)
{
    const Scenario *scenario = board->scenario;
    json_t *fields = form_row(form_section(form, "More choices", false), NULL);
    add_key(fields, board, key_find("symmetry"));
    if (battle_has_cards(&scenario->battle))
        field_explain(field_count(fields, "draws", label_of("draws"), scenario->cards_each, (Range){0, LIMIT_CARDS}),
                      "More cards give more terrain.");
    add_keys(fields, board, FORM_MORE);
    field_explain(field_text(fields, "seed", label_of("seed"), scenario->battle.seed, NULL),
                  "The number of this roll: the same one gives the same table.");
}

json_t *fight_form(const Editor *editor, const Board *board)
{
    json_t *form = json_array();
    add_battle(form, editor, board);
    add_forces(form, board);
    add_lines(form, board->scenario);
    add_ground(form, board);
    add_deployment(form, board);
    add_collection(form, board);
    add_manner(form, board);
    return form;
}

json_t *paper_fields(const Board *board)
{
    const Input *input = &board->job->input;
    const Node *theme = typed_node(board, "theme");
    json_t *fields = json_array();
    field_offer_own(field_choice(fields, "paper", label_of("paper"), input->paper.key.text,
                                 NAMES("a4", "A4", "letter", "Letter", "legal", "Legal", "a3", "A3", "tabloid",
                                       "Tabloid", "a5", "A5", "a2", "A2", "a1", "A1", "a0", "A0", "arch-d", "ARCH D")),
                    input->paper.name.text);
    field_offer_own(field_choice(fields, "theme", label_of("theme"),
                                 !theme        ? "colour"
                                 : theme->text ? theme->text
                                               : " ",
                                 NAMES("colour", "Colour", "ink-saver", "Ink-saver: black line")),
                    AS_WRITTEN);
    return fields;
}

json_t *material_fields(const Board *board)
{
    json_t *fields = json_array();
    add_keys(fields, board, FORM_MATERIAL);
    for (size_t i = 0; i < json_array_size(fields) && board->scenario->battle.units == UNITS_CM; i++)
        if (g_str_equal(wire_text(json_array_get(fields, i), "key", ""), "thickness"))
            json_object_set_new(json_array_get(fields, i), "hint", json_string("like 5"));
    return fields;
}
