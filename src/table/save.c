#include "table/saved.h"

Node *point_write(Point point)
{
    Node *pair = node_new(NODE_LIST, NOWHERE);
    node_append(pair, node_new_number(point.x));
    node_append(pair, node_new_number(point.y));
    return pair;
}

Node *path_write(const Path *path)
{
    Node *list = node_new(NODE_LIST, NOWHERE);
    for (int i = 0; i < path->count; i++)
        node_append(list, point_write(path->at[i]));
    return list;
}

static void write_exchanges(Node *root, const char *key, const Rules *rules, const GArray *exchanges)
{
    Node *list = node_set_list(root, key);
    FOR_EACH_IN (const Exchange, exchange, exchanges) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "out", exchange->out ? exchange->out->id : ANY_STAR);
        node_set_flag(entry, "any-star", !exchange->out && rules_find_card(rules, ANY_STAR));
        node_set_text(entry, "in", exchange->in->id);
        node_set_text(entry, "cause", exchange->cause);
    }
}

static void write_deck(Node *root, const Table *table)
{
    Node *deck = node_set_map(root, "deck");
    for (int i = 0; i < table->rules->terrain_count; i++)
        if (table->deal.deck.of[i])
            node_set_number(deck, table->rules->terrains[i].id, table->deal.deck.of[i]);
    write_exchanges(root, "exchanges", table->rules, table->deal.exchanges);
    write_exchanges(root, "skipped", table->rules, table->deal.skipped);
}

static void write_battle(Node *root, const Battle *battle, const Deal *deal)
{
    node_set_text(root, "title", battle->title);
    node_set_text(root, "seed", battle->seed);
    Node *size = node_set_map(root, "table");
    node_set_number(size, "width", battle->width_mm);
    node_set_number(size, "depth", battle->depth_mm);
    node_set_text(root, "units", choice_name(UNITS_NAMES, (int)battle->units).text);
    node_set_number(root, "scale", battle->ground_ratio);
    node_set_number(root, "ledge", battle->ledge_mm);
    node_set_number(root, "facing", battle->facing_deg);
    battle_write_conditions(battle, root);
    const Node *forces = battle_write_forces(battle, deal->throws, root);
    FOR_EACH (Node, force, forces->items)
        if (!battle_has_cards(battle))
            node_set(force, "contact", node_new(NODE_EMPTY, NOWHERE));
}

void saved_write_deal(Node *root, const Table *table)
{
    write_deck(root, table);
    Node *list = node_set_list(root, "draws");
    FOR_EACH_IN (const DrawnCard, card, table->deal.cards) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "force", table->battle.forces[card->force].name);
        node_set_text(entry, "card", card->terrain->id);
        node_set(entry, "at", point_write(card->at));
        node_set_number(entry, "angle", card->angle_deg);
    }
}

static void write_origin(Node *entry, const char *name, bool unlabelled, int index)
{
    node_set_text(entry, "name", name);
    if (unlabelled)
        node_set(entry, "label", node_new_flag(false));
    if (index >= 0)
        node_set_number(entry, "entry", index);
}

static void write_owned(Node *owned, const Feature *feature)
{
    node_set_text(owned, "name", feature->owned);
    node_set_number(owned, "count", feature->owned_count);
    node_set_number(owned, "stock", feature->owned_stock);
    if (feature->uncut)
        node_set(owned, "outline", path_write(feature->uncut));
    if (feature->owned_size.x > 0)
        node_set(owned, "size", point_write(feature->owned_size));
    node_set_flag(owned, "namesake", feature->owned_namesake);
}

void feature_write(const Feature *feature, const Battle *battle, Node *map)
{
    node_set_text(map, "kind", feature->terrain->id);
    if (feature->line >= 0)
        node_set_number(map, "line", feature->line);
    node_set_text(map, "force", feature_is_wall(feature) ? battle->forces[feature->owner].name : NULL);
    node_set_text(map, "piece", *feature->piece ? feature->piece : NULL);
    node_set(map, "mark", point_write(feature->mark));
    node_set_number(map, "angle", feature->angle_deg);
    node_set_number(map, "art", feature->art_seed);
    node_set_flag(map, "branch", feature->branch);
    node_set_flag(map, "shrunk", feature->shrunk);
    node_set_flag(map, "make", feature->to_make);
    if (feature->owned)
        write_owned(node_set_map(map, "owned"), feature);
    node_set(map, "outline", path_write(feature->outline));
    if (feature_has(feature, TRAIT_LINEAR))
        node_set_number(map, "width", feature->width_mm);
    if (feature->path)
        node_set(map, feature_has(feature, TRAIT_COASTAL) ? "shore" : "path", path_write(feature->path));
    for (int i = 0; i < feature->stack.count; i++) {
        Node *layer = node_append_map(node_list_in(map, "layers"));
        node_set_text(layer, "name", stack_layer_name(&feature->stack, i));
        node_set(layer, "outline", path_write(feature->stack.layers[i]));
    }
}

static bool has_source(const Feature *feature)
{
    return feature && (feature->card >= 0 || feature->entry >= 0 || feature->line >= 0);
}

/* On a table of cards, the force is its card's or has no bearing, unless the piece faces the enemy or is one that the
 * force laid for its landscape. */
static bool tells_owner(const Table *table, const Feature *feature)
{
    return table->procedure || feature_has(feature, TRAIT_FACES) || !(has_source(feature) || has_source(feature->twin));
}

static void write_ground(Node *root, const Table *table)
{
    Node *list = node_set_list(root, "features");
    FOR_EACH (const Feature, feature, table->features) {
        Node *entry = node_append_map(list);
        node_set_number(entry, "id", feature->id);
        Node *draws = node_set_list(entry, "draws");
        if (feature->card >= 0)
            node_append(draws, node_new_number(feature->card));
        feature_write(feature, &table->battle, entry);
        write_origin(entry, feature->name, feature->unlabelled, feature->entry);
        node_set_text(entry, "style", feature->style ? feature->style->style : NULL);
        if (tells_owner(table, feature) && feature->owner >= 0)
            node_set_text(entry, "force", table->battle.forces[feature->owner].name);
        if (feature->twin)
            node_set_number(entry, "twin", feature->twin->id);
        if (feature->host)
            node_set_number(entry, feature->along ? "along" : "upon", feature->host->id);
    }
    list = node_set_list(root, "crossings");
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "kind", CROSSING_NAMES[crossing->kind]);
        node_set(entry, "at", point_write(crossing->at));
        node_set_number(entry, "angle", crossing->angle_deg);
        node_set(entry, "outline", path_write(crossing->outline));
        write_origin(entry, crossing->name, crossing->unlabelled, crossing->entry);
    }
    list = node_set_list(root, "unplaced");
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced) {
        Node *entry = node_append_map(list);
        node_set(entry, "draw", unplaced->card >= 0 ? node_new_number(unplaced->card) : node_new(NODE_EMPTY, NOWHERE));
        node_set_text(entry, "kind", unplaced->kind);
        write_origin(entry, NULL, false, unplaced->entry);
        node_set_text(entry, "reason", unplaced->reason);
        node_set_flag(entry, "taken-off", unplaced->taken_off);
    }
    if (features_have(table->features, TRAIT_WINDWARD))
        node_set_number(root, "wind", table->wind_deg);
}

/* The levels are for scripts. A table that is opened derives them again. */
static void write_relief(Node *relief, const Table *table)
{
    node_set_number(relief, "interval", table->battle.interval_mm);
    node_set_number(relief, "base", table->battle.base_mm);
    Node *levels = node_set_list(relief, "levels");
    FOR_EACH (const GPtrArray, level, table->relief->levels) {
        Node *parts = node_new(NODE_LIST, NOWHERE);
        node_append(levels, parts);
        FOR_EACH (const Polygon, polygon, level) {
            Node *part = node_append_map(parts);
            node_set(part, "outline", path_write(polygon_outline(polygon)));
            Node *holes = node_set_list(part, "holes");
            for (guint i = 1; i < polygon->len; i++)
                node_append(holes, path_write(polygon->pdata[i]));
        }
    }
}

static void write_deployment(Node *root, const Table *table)
{
    const Force *forces = table->battle.forces;
    Node *list = node_set_list(root, "zones");
    FOR_EACH_IN (const Zone, zone, table->deployment.zones) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "force", forces[zone->force].name);
        node_set(entry, "outline", path_write(zone->outline));
        FOR_EACH (const Path, line, zone->lines)
            node_append(node_list_in(entry, "lines"), path_write(line));
    }
    list = node_set_list(root, "objectives");
    FOR_EACH_IN (const Objective, objective, table->deployment.objectives) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "name", objective->name);
        node_set(entry, "at", point_write(objective->at));
        node_set_number(entry, "reach", objective->reach_mm);
    }
    list = node_set_list(root, "entries");
    FOR_EACH_IN (const Arrival, arrival, table->deployment.arrivals) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "force", forces[arrival->force].name);
        node_set(entry, "at", point_write(arrival->at));
        node_set_number(entry, "turn", arrival->turn);
        node_set_text(entry, "name", arrival->name);
    }
}

static void write_procedure(Node *root, const Table *table)
{
    Node *procedure = node_set(root, "procedure", node_copy(table->procedure));
    node_set(procedure, "scaled", node_new_flag(!table->battle.unscaled));
    FOR_EACH (const Node, part, table->rules->brought->items)
        node_set(procedure, part->key, node_copy(part));
}

static void round_as_saved(double *number)
{
    g_autofree char *text = number_to_text(*number);
    *number = g_ascii_strtod(text, NULL);
}

void saved_round_numbers(Table *table)
{
    round_as_saved(&table->battle.width_mm);
    round_as_saved(&table->battle.depth_mm);
    round_as_saved(&table->battle.ground_ratio);
    round_as_saved(&table->battle.ledge_mm);
    round_as_saved(&table->battle.interval_mm);
    round_as_saved(&table->battle.base_mm);
    round_as_saved(&table->wind_deg);
    FOR_EACH_IN (DrawnCard, card, table->deal.cards)
        round_as_saved(&card->angle_deg);
    FOR_EACH (Feature, feature, table->features) {
        round_as_saved(&feature->angle_deg);
        round_as_saved(&feature->width_mm);
    }
    FOR_EACH_IN (Crossing, crossing, table->crossings)
        round_as_saved(&crossing->angle_deg);
    FOR_EACH_IN (Objective, objective, table->deployment.objectives)
        round_as_saved(&objective->reach_mm);
}

Node *saved_write(const Table *table)
{
    Node *root = node_new(NODE_MAP, NOWHERE);
    node_set_number(root, "format", SAVED_FORMAT);
    node_set_text(root, "method",
                  table->procedure ? table->battle.method_name
                                   : choice_name(METHOD_NAMES, (int)table->battle.method).text);
    write_battle(root, &table->battle, &table->deal);
    saved_write_deal(root, table);
    write_ground(root, table);
    write_relief(node_set_map(root, "relief"), table);
    write_deployment(root, table);
    if (table->procedure)
        write_procedure(root, table);
    if (table->battle.country)
        node_set(root, "country", country_write(table->battle.country));
    node_set_text(root, "notes", table->notes->str);
    if (table->rules->house)
        node_set(root, "rules", node_copy(table->rules->house));
    return root;
}

Node *saved_write_deck(const Table *table)
{
    Node *root = node_new(NODE_MAP, NOWHERE);
    write_deck(root, table);
    node_set_number(root, "draws", LENGTH(table->deal.cards));
    Node *odds = node_set_map(root, "odds");
    for (int i = 0; i < table->rules->terrain_count; i++)
        if (table->deal.deck.of[i])
            node_set_number(odds, table->rules->terrains[i].id,
                            deck_odds(&table->deal.deck, i, LENGTH(table->deal.cards)));
    Node *notes = node_set_list(root, "notes");
    g_auto(GStrv) lines = g_strsplit(table->notes->str, "\n", -1);
    for (char **line = lines; *line; line++)
        node_append(notes, node_new_text(*line));
    return root;
}
