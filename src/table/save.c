#include "table/saved.h"

static void write_exchanges(Node *root, const char *key, const Rules *rules, const GArray *exchanges)
{
    Node *list = node_set_list(root, key);
    FOR_EACH_IN (const Exchange, exchange, exchanges) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "out", exchange->out ? exchange->out->id : SAVED_STAR);
        if (!exchange->out && rules_find_card(rules, SAVED_STAR))
            node_set(entry, "any-star", node_new_flag(true));
        node_set_text(entry, "in", exchange->in->id);
        node_set_text(entry, "cause", exchange->cause);
    }
}

static void write_deck(Node *root, const Battlefield *field)
{
    Node *deck = node_set_map(root, "deck");
    for (int i = 0; i < field->rules->terrain_count; i++)
        if (field->deck.of[i])
            node_set_number(deck, field->rules->terrains[i].id, field->deck.of[i]);
    write_exchanges(root, "exchanges", field->rules, field->exchanges);
    write_exchanges(root, "skipped", field->rules, field->skipped);
}

static void write_brief(Node *root, const Brief *brief)
{
    node_set_text(root, "title", brief->title);
    node_set_text(root, "seed", brief->seed);
    Node *table = node_set_map(root, "table");
    node_set_number(table, "width", brief->width_mm);
    node_set_number(table, "depth", brief->depth_mm);
    node_set_text(root, "units", choice_name(UNITS_NAMES, (int)brief->units).text);
    node_set_number(root, "scale", brief->ground_ratio);
    node_set_number(root, "ledge", brief->ledge_mm);
    brief_write_conditions(brief, root);
    brief_write_forces(brief, root);
}

static void write_draws(Node *root, const Battlefield *field)
{
    Node *list = node_set_list(root, "draws");
    FOR_EACH_IN (const Draw, draw, field->draws) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "force", field->brief.forces[draw->force].name);
        node_set_text(entry, "card", draw->card->id);
        node_set(entry, "at", point_write(draw->at));
        node_set_number(entry, "angle", draw->angle_deg);
    }
}

static void write_ground(Node *root, const Battlefield *field)
{
    Node *list = node_set_list(root, "features");
    FOR_EACH (const Feature, feature, field->features) {
        Node *entry = node_append_map(list);
        node_set_number(entry, "id", feature->id);
        Node *draws = node_set_list(entry, "draws");
        if (feature->draw >= 0)
            node_append(draws, node_new_number(feature->draw));
        feature_write(feature, &field->brief, entry);
    }
    list = node_set_list(root, "crossings");
    FOR_EACH_IN (const Crossing, crossing, field->crossings) {
        Node *entry = node_append_map(list);
        node_set_text(entry, "kind", CROSSING_NAMES[crossing->kind]);
        node_set(entry, "at", point_write(crossing->at));
        node_set_number(entry, "angle", crossing->angle_deg);
        node_set(entry, "outline", path_write(crossing->outline));
    }
    list = node_set_list(root, "unplaced");
    FOR_EACH_IN (const Unplaced, unplaced, field->unplaced) {
        Node *entry = node_append_map(list);
        node_set_number(entry, "draw", unplaced->draw);
        node_set_text(entry, "reason", unplaced->reason);
    }
    if (battlefield_count_shape(field, SHAPE_CRESCENT))
        node_set_number(root, "wind", field->wind_deg);
}

Node *saved_write(const Battlefield *field)
{
    Node *root = node_new(NODE_MAP, NOWHERE);
    node_set_number(root, "format", SAVED_FORMAT);
    write_brief(root, &field->brief);
    write_deck(root, field);
    write_draws(root, field);
    write_ground(root, field);
    node_set_text(root, "notes", field->notes->str);
    if (field->rules->house)
        node_set(root, "rules", node_copy(field->rules->house));
    return root;
}

Node *saved_write_deck(const Battlefield *field)
{
    Node *root = node_new(NODE_MAP, NOWHERE);
    write_deck(root, field);
    node_set_number(root, "draws", LENGTH(field->draws));
    Node *odds = node_set_map(root, "odds");
    for (int i = 0; i < field->rules->terrain_count; i++)
        if (field->deck.of[i])
            node_set_number(odds, field->rules->terrains[i].id, deck_odds(&field->deck, i, LENGTH(field->draws)));
    Node *notes = node_set_list(root, "notes");
    g_auto(GStrv) lines = g_strsplit(field->notes->str, "\n", -1);
    for (char **line = lines; *line; line++)
        node_append(notes, node_new_text(*line));
    return root;
}
