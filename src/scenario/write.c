#include "scenario/write.h"

#include "scenario/lines.h"
#include "scenario/objectives.h"
#include "scenario/positions.h"
#include "scenario/zones.h"

static ShortText exact_size(double length_mm, double width_mm, Units units)
{
    return short_text("%s x %s", length_exact(length_mm, units).text, length_exact(width_mm, units).text);
}

static void write_line(Node *entry, const Line *line, Units units)
{
    node_set_text(entry, "kind", line->terrain->id);
    node_set_text(entry, "name", line->name);
    write_route(entry, line, units);
}

static void write_drawn_card(Node *entry, const DrawnCard *drawn, const Battle *battle)
{
    node_set_text(entry, "card", drawn->terrain ? drawn->terrain->id : NULL);
    node_set_text(entry, "force", drawn->force >= 0 ? battle->forces[drawn->force].name : NULL);
    if (drawn->laid)
        node_set(entry, "at", write_position_with_units(drawn->at, battle->units));
    if (drawn->turned)
        node_set_number(entry, "angle", drawn->angle_deg);
}

static void write_cards(Node *root, const Scenario *scenario)
{
    FOR_EACH (const Terrain, card, scenario->prefer)
        node_append(node_list_in(root, "prefer"), node_new_text(card->id));
    FOR_EACH_IN (const Substitute, substitute, scenario->substitutes) {
        Node *entry = node_append_map(node_list_in(root, "substitute"));
        node_set_text(entry, "out", substitute->out->id);
        node_set_text(entry, "in", substitute->in->id);
    }
    node_set(root, "draws",
             scenario->cards_each == ALL_CARDS ? node_new_text("all") : node_new_number(scenario->cards_each));
    FOR_EACH_IN (const DrawnCard, drawn, scenario->cards)
        write_drawn_card(node_append_map(node_list_in(root, "cards")), drawn, &scenario->battle);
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

static void write_form(Node *entry, const Description *description, Units units)
{
    const double length = description->length_mm, width = description->width_mm;
    if (length > 0) {
        g_autoptr(Node) along = write_length(length, units), across = write_length(width, units);
        const bool bare = along->literal && across->literal;
        node_set_text(entry, "size",
                      width == 0 ? length_exact(length, units).text
                      : bare     ? short_text("%sx%s", along->text, length_exact(width, units).text).text
                                 : exact_size(length, width, units).text);
    } else if (width > 0) {
        node_set(entry, "width", write_length(width, units));
    }
    node_set_text(entry, "piece",
                  description->hill    ? description->hill->letter
                  : description->owned ? description->owned->name
                                       : NULL);
    if (description->layer_count)
        node_set_number(entry, "layers", description->layer_count);
    if (description->shaped)
        node_set_number(entry, "shape", description->shape);
    if (description->curve != CURVE_USUAL)
        node_set(entry, "curved", node_new_flag(description->curve == CURVE_YES));
}

static void write_origin(Node *entry, const Description *description, const Battle *battle)
{
    if (description->card)
        node_set(entry, "card",
                 description->card == ANY_TURN ? node_new_flag(true) : node_new_number(description->card));
    if (description->line)
        node_set_number(entry, "line", description->line);
    node_set_flag(entry, "counted", description->counted);
    node_set_text(entry, "force", description->owner >= 0 ? battle->forces[description->owner].name : NULL);
    node_set_flag(entry, "rolled", description->rolled);
    node_set_flag(entry, "branch", description->branch);
    node_set_flag(entry, "shrunk", description->shrunk);
    if (g_strcmp0(description->left_out, TAKEN_OFF) == 0)
        node_set_flag(entry, "left-out", true);
    else
        node_set_text(entry, "left-out", description->left_out);
}

/* What a person would change comes first, and the long lists last. */
Node *write_description(const Description *description, const Battle *battle)
{
    Node *entry = node_new(NODE_MAP, NOWHERE);
    entry->flow = true;
    node_set_text(entry, "kind", description_kind(description));
    node_set_text(entry, "name", description->name);
    if (description->laid)
        node_set(entry, "at", write_position(description->at, battle->units));
    if (description->turned)
        node_set_number(entry, "angle", description->angle_deg);
    write_form(entry, description, battle->units);
    node_set_text(entry, description->along ? "along" : "upon", description->host);
    node_set_text(entry, "side",
                  description->side == FLANK_BOTH ? NULL : choice_name(FLANK_NAMES, (int)description->side).text);
    node_set_text(entry, "in", description->region_name);
    if (description->count != 1)
        node_set_number(entry, "count", description->count);
    if (description->alone)
        node_set(entry, "twin", node_new_flag(false));
    if (description->route)
        write_route(entry, description->route, battle->units);
    write_origin(entry, description, battle);
    if (description->path)
        node_set(entry, "path", write_positions(description->path, battle->units));
    if (description->outline)
        node_set(entry, "outline", write_positions(description->outline, battle->units));
    for (int i = 0; i < description->upper.count; i++)
        node_append(node_list_in(entry, "layers"), write_positions(description->upper.layers[i], battle->units));
    return entry;
}

static void write_pin(Node *entry, const Pin *pin, const Battle *battle)
{
    node_set_text(entry, "kind", pin->feature->terrain->id);
    if (pin->card.terrain)
        write_drawn_card(node_set_map(entry, "card"), &pin->card, battle);
    if (pin->recorded >= 0)
        node_set_number(entry, "draw", pin->recorded);
    feature_write(pin->feature, battle, entry);
}

Node *scenario_write(const Scenario *scenario)
{
    const Battle *battle = &scenario->battle;
    const Units units = battle->units;
    Node *root = node_new(NODE_MAP, NOWHERE);
    node_set_text(root, "title", battle->title);
    node_set_text(root, "seed", battle->seed);
    node_set_text(root, "table", exact_size(battle->width_mm, battle->depth_mm, units).text);
    node_set_text(root, "units", choice_name(UNITS_NAMES, (int)units).text);
    if (!battle->unscaled)
        node_set_text(root, "scale", short_text("1:%.10g", battle->ground_ratio).text);
    Node *forces = battle_write_forces(battle, scenario->throws, root);
    for (int i = 0; i < battle->force_count; i++)
        if (scenario->walls[i])
            node_set_number(forces->items->pdata[i], "sangars", scenario->walls[i]);
    FOR_EACH_IN (const Line, line, scenario->lines)
        write_line(node_append_map(node_list_in(root, "lines")), line, units);
    if (battle_has_cards(battle))
        write_cards(root, scenario);
    else
        node_set(root, "method", method_choice_write(&scenario->method_choice));
    if (battle->symmetry != SYMMETRY_NONE || node_get(scenario->method_choice.tree, "symmetry"))
        node_set_text(root, "symmetry", choice_name(SYMMETRY_NAMES, (int)battle->symmetry).text);
    node_set_text(root, "placement", scenario->preferences.tactical ? "tactical" : "random");
    node_set_text(root, "balance", scenario->preferences.fair ? "fair" : "any");
    if (!scenario->method || method_spacing_mm(scenario->method, scenario->rules, -1) < 0)
        node_set_text(root, "spacing", length_exact(scenario->preferences.spacing_mm, units).text);
    node_set_text(root, "hills", scenario->preferences.unique_hills ? "unique" : "standard");
    node_set_text(root, "ledge", length_exact(battle->ledge_mm, units).text);
    if (scenario->preferences.collection)
        write_collection(root, scenario);
    battle_write_conditions(battle, root);
    node_set_text(root, "notes", *scenario->notes ? scenario->notes : NULL);
    write_zones(root, scenario);
    write_objectives(root, scenario);
    /* Left unsaid, these would be the method's. */
    if (scenario->method && !node_get(root, "deployment"))
        node_set_text(root, "deployment", "none");
    if (scenario->method && scenario->own_objectives && !node_get(root, "objectives"))
        node_set_text(root, "objectives", "none");
    FOR_EACH (const Description, description, scenario->features)
        node_append(node_list_in(root, "features"), write_description(description, battle));
    FOR_EACH_IN (const Pin, pin, scenario->pins)
        write_pin(node_append_map(node_list_in(root, "pinned")), pin, battle);
    return root;
}

Node *write_seed(const char *text)
{
    Node *seed = node_new_text(text);
    seed->literal = *text != '0' && g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, NULL, NULL);
    return seed;
}
