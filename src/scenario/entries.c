/* Writes single entries of the long lists, which `pin` and the editor also put into a user's text. */
#include "scenario/write.h"

#include "scenario/positions.h"

static void write_end(Node *entry, const char *key, Edge edge, const Point *position, Units units)
{
    if (position)
        node_set(entry, key, write_position(*position, units));
    else if (edge != EDGE_NONE)
        node_set_text(entry, key, choice_name(EDGE_NAMES, edge).text);
}

void write_route(Node *entry, const Line *line, Units units)
{
    const Path *all = line->via;
    node_set_text(entry, "banks", line->banks == BANKS_ANY ? NULL : BANKS_NAMES[line->banks]);
    write_end(entry, "edge", line->edge, NULL, units);
    write_end(entry, "from", line->from, line->starts_at_via ? all->at : NULL, units);
    write_end(entry, "to", line->to, line->ends_at_via ? &all->at[all->count - 1] : NULL, units);
    for (int i = line->starts_at_via; i < all->count - line->ends_at_via; i++)
        node_append(node_list_in(entry, "via"), write_position_with_units(all->at[i], units));
    node_set_text(entry, "width", line->width_mm > 0 ? length_exact(line->width_mm, units).text : NULL);
}

Node *write_objective(const Objective *objective, const Battle *battle)
{
    Node *entry = node_new_flow();
    node_set_text(entry, "name", objective->name && *objective->name ? objective->name : NULL);
    if (objective->laid)
        node_set(entry, "at", write_position(objective->at, battle->units));
    node_set_text(entry, "upon", objective->host);
    if (fabs(objective->reach_mm - USUAL_REACH_MM) > 1e-6)
        node_set(entry, "reach", write_length(objective->reach_mm, battle->units));
    node_set_text(entry, "force", objective->homed ? battle->forces[objective->home].name : NULL);
    node_set_flag(entry, "random", objective->random);
    node_set_flag(entry, "counted", objective->counted);
    node_set_flag(entry, "rolled", objective->rolled);
    return entry;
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
    Node *entry = node_new_flow();
    node_set_text(entry, "kind", description_written_kind(description));
    node_set_text(entry, "name", description->name);
    if (description->unlabelled)
        node_set(entry, "label", node_new_flag(false));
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
