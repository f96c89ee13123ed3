#include "scenario/entries.h"

#include "scenario/lines.h"
#include "scenario/objectives.h"
#include "scenario/positions.h"

static void write_drawn_card(Node *entry, const DrawnCard *drawn, const Battle *battle)
{
    node_set_text(entry, "card", drawn->terrain ? drawn->terrain->id : NULL);
    node_set_text(entry, "force", drawn->force >= 0 ? battle->forces[drawn->force].name : NULL);
    if (drawn->laid)
        node_set(entry, "at", write_position_with_units(drawn->at, battle->units));
    if (drawn->turned)
        node_set_number(entry, "angle", drawn->angle_deg);
}

void write_cards(Node *root, const Scenario *scenario)
{
    if (!battle_has_cards(&scenario->battle))
        return;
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

static void write_form(Node *entry, const Description *description, Units units)
{
    const double length = description->length_mm, width = description->width_mm;
    if (length > 0) {
        g_autoptr(Node) along = write_length(length, units), across = write_length(width, units);
        const bool bare = along->literal && across->literal;
        node_set_text(entry, "size",
                      width == 0 ? length_exact(length, units).text
                      : bare     ? short_text("%sx%s", along->text, length_exact(width, units).text).text
                                 : size_exact(length, width, units).text);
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

static void write_pin(Node *entry, const Pin *pin)
{
    if (pin->origin == ORIGIN_CARD)
        node_set(entry, "card", pin->number ? node_new_number(pin->number) : node_new_flag(true));
    node_set_flag(entry, "counted", pin->origin == ORIGIN_COUNTED);
    if (pin->number && pin->origin != ORIGIN_CARD)
        node_set_number(entry, pin->origin == ORIGIN_LINE ? "line" : "number", pin->number);
    node_set_flag(entry, "reserved", pin->reserved);
    node_set_flag(entry, "rolled", pin->rolled);
    if (pin->taken_off)
        node_set_flag(entry, "left-out", true);
    else
        node_set_text(entry, "left-out", pin->left_out);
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
    node_set_text(entry, "force", description->owner >= 0 ? battle->forces[description->owner].name : NULL);
    write_pin(entry, &description->pin);
    node_set_flag(entry, "branch", description->branch);
    node_set_flag(entry, "shrunk", description->shrunk);
    if (description->saved)
        node_set(entry, "saved", node_copy(description->saved));
    if (description->path)
        node_set(entry, "path", write_positions(description->path, battle->units));
    if (description->outline)
        node_set(entry, "outline", write_positions(description->outline, battle->units));
    for (int i = 0; i < description->upper.count; i++)
        node_append(node_list_in(entry, "layers"), write_positions(description->upper.layers[i], battle->units));
    return entry;
}

void write_aims(Node *root, const Scenario *scenario)
{
    write_objectives(root, scenario);
    if (scenario->method && !node_get(root, "deployment"))
        node_set_text(root, "deployment", "none");
    if (scenario->method && scenario->own_objectives && !node_get(root, "objectives"))
        node_set_text(root, "objectives", "none");
}

void write_features(Node *root, const Scenario *scenario)
{
    FOR_EACH (const Description, description, scenario->features)
        node_append(node_list_in(root, "features"), write_description(description, &scenario->battle));
}

void write_held(Node *root, const Scenario *scenario)
{
    if (scenario->held)
        node_set(root, "held", node_copy(scenario->held));
}
