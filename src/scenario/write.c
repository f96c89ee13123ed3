#include "scenario/write.h"

/* In the scenario's units where that is exact, so that people can still read and change it. */
static ShortText exact(double mm, Units units)
{
    const double value = round(mm / units_mm(units) * 1000) / 1000;
    const bool neat = fabs(value * units_mm(units) - mm) < 1e-6;
    return short_text("%.10g%s", neat ? value : mm, neat ? choice_name(UNITS_NAMES, (int)units).text : "mm");
}

static ShortText exact_size(double length_mm, double width_mm, Units units)
{
    return short_text("%s x %s", exact(length_mm, units).text, exact(width_mm, units).text);
}

static Node *position(Point point, Units units)
{
    Node *pair = node_new(NODE_LIST, NOWHERE);
    node_append(pair, node_new_text(exact(point.x, units).text));
    node_append(pair, node_new_text(exact(point.y, units).text));
    return pair;
}

static void set_edge(Node *map, const char *key, Edge edge)
{
    node_set_text(map, key, edge == EDGE_NONE ? NULL : choice_name(EDGE_NAMES, edge).text);
}

/* The list under `key`, made when its first entry needs it. */
static Node *list_in(Node *map, const char *key)
{
    return node_get(map, key) ? (Node *)node_get(map, key) : node_set_list(map, key);
}

static void write_line(Node *entry, const Line *line, Units units)
{
    node_set_text(entry, "kind", line->terrain->id);
    node_set_text(entry, "banks", line->banks == BANKS_ANY ? NULL : BANKS_NAMES[line->banks]);
    set_edge(entry, "edge", line->edge);
    set_edge(entry, "from", line->from);
    set_edge(entry, "to", line->to);
    for (int i = 0; i < line->via->count; i++)
        node_append(list_in(entry, "via"), position(line->via->at[i], units));
    node_set_text(entry, "width", line->width_mm > 0 ? exact(line->width_mm, units).text : NULL);
}

static void write_drawn_card(Node *entry, const DrawnCard *drawn, const Battle *battle)
{
    node_set_text(entry, "card", drawn->terrain ? drawn->terrain->id : NULL);
    node_set_text(entry, "force", drawn->force >= 0 ? battle->forces[drawn->force].name : NULL);
    if (drawn->laid)
        node_set(entry, "at", position(drawn->at, battle->units));
    if (drawn->turned)
        node_set_number(entry, "angle", drawn->angle_deg);
}

static void write_cards(Node *root, const Scenario *scenario)
{
    FOR_EACH (const Terrain, card, scenario->prefer)
        node_append(list_in(root, "prefer"), node_new_text(card->id));
    FOR_EACH_IN (const Substitute, substitute, scenario->substitutes) {
        Node *entry = node_append_map(list_in(root, "substitute"));
        node_set_text(entry, "out", substitute->out->id);
        node_set_text(entry, "in", substitute->in->id);
    }
    node_set(root, "draws",
             scenario->cards_each == ALL_CARDS ? node_new_text("all") : node_new_number(scenario->cards_each));
    FOR_EACH_IN (const DrawnCard, drawn, scenario->cards)
        write_drawn_card(node_append_map(list_in(root, "cards")), drawn, &scenario->battle);
}

static void write_collection(Node *root, const Scenario *scenario)
{
    const Units units = scenario->battle.units;
    Node *list = node_set_list(root, "collection");
    FOR_EACH_IN (const Owned, owned, scenario->preferences.collection) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "kind", owned->terrain->id);
        node_set_text(entry, "size", exact_size(owned->length_mm, owned->width_mm, units).text);
        node_set_number(entry, "count", owned->count);
        node_set_text(entry, "name", owned->name);
    }
    node_set_text(root, "shortage", scenario->redraw ? "redraw" : "make");
}

static Node *write_unpinned(const Scenario *scenario)
{
    const Battle *battle = &scenario->battle;
    const Units units = battle->units;
    Node *root = node_new(NODE_MAP, NOWHERE);
    node_set_text(root, "title", battle->title);
    node_set_text(root, "seed", battle->seed);
    node_set_text(root, "table", exact_size(battle->width_mm, battle->depth_mm, units).text);
    node_set_text(root, "units", choice_name(UNITS_NAMES, (int)units).text);
    node_set_text(root, "scale", short_text("1:%.10g", battle->ground_ratio).text);
    Node *forces = battle_write_forces(battle, scenario->throws, root);
    for (int i = 0; i < battle->force_count; i++)
        if (scenario->walls[i])
            node_set_number(forces->items->pdata[i], "sangars", scenario->walls[i]);
    FOR_EACH_IN (const Line, line, scenario->lines)
        write_line(node_append_map(list_in(root, "lines")), line, units);
    write_cards(root, scenario);
    node_set_text(root, "placement", scenario->preferences.tactical ? "tactical" : "random");
    node_set_text(root, "balance", scenario->preferences.fair ? "fair" : "any");
    node_set_text(root, "spacing", exact(scenario->preferences.spacing_mm, units).text);
    node_set_text(root, "hills", scenario->preferences.unique_hills ? "unique" : "standard");
    node_set_text(root, "ledge", exact(battle->ledge_mm, units).text);
    if (scenario->preferences.collection)
        write_collection(root, scenario);
    battle_write_conditions(battle, root);
    node_set_text(root, "notes", *scenario->notes ? scenario->notes : NULL);
    return root;
}

static void write_pin(Node *root, const Feature *feature, int recorded, const DrawnCard *card, const Battle *battle)
{
    Node *entry = node_append_map(list_in(root, "pinned"));
    node_set_text(entry, "kind", feature->terrain->id);
    if (card->terrain)
        write_drawn_card(node_set_map(entry, "card"), card, battle);
    if (recorded >= 0)
        node_set_number(entry, "draw", recorded);
    feature_write(feature, battle, entry);
}

Node *scenario_write(const Scenario *scenario)
{
    Node *root = write_unpinned(scenario);
    FOR_EACH_IN (const Pin, pin, scenario->pins)
        write_pin(root, pin->feature, pin->recorded, &pin->card, &scenario->battle);
    return root;
}

Node *scenario_write_pinned(const Scenario *scenario, const Table *table, const GPtrArray *features)
{
    Node *root = write_unpinned(scenario);
    FOR_EACH (const Feature, feature, features) {
        const DrawnCard card = feature->card >= 0 ? *table_card(table, feature->card) : (DrawnCard){0};
        write_pin(root, feature, feature->card < LENGTH(scenario->cards) ? feature->card : -1, &card, &table->battle);
    }
    return root;
}
