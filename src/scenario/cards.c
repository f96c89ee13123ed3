#include "scenario/cards.h"

#include "scenario/positions.h"

static const Terrain *read_card(const Scenario *scenario, Report *report, const Node *node)
{
    return rules_read_terrain(scenario->rules, report, node, WANT_CARD);
}

void read_deck_changes(Scenario *scenario, Report *report, const Node *root)
{
    const Node *prefer = node_get(root, "prefer"), *substitutes = node_get(root, "substitute");
    const bool by_chance = prefer && prefer->text && choice_find(prefer->text, NAMES("chance|random")) == 0;
    for (int i = 0; !by_chance && i < read_count(report, prefer, MOST_TERRAINS); i++) {
        const Terrain *card = rules_read_terrain(scenario->rules, report, node_at(prefer, i), WANT_STAR);
        if (card && !card->star)
            diagnostic_hint(read_fault(report, node_at(prefer, i), "`%s` is not a ★ card", card->id),
                            "to take any other card out, use `substitute`");
        else if (card)
            g_ptr_array_add(scenario->prefer, (void *)card);
    }
    for (int i = 0; i < read_count(report, substitutes, LIMIT_CARDS); i++) {
        const Node *entry = node_at(substitutes, i);
        if (!read_map(report, entry, NAMES("out", "in")))
            continue;
        const Node *out = read_required(report, entry, "out"), *in = read_required(report, entry, "in");
        const Substitute substitute = {read_card(scenario, report, out), read_card(scenario, report, in),
                                       out ? out->span : NOWHERE};
        scenario_warn_if_out_of_place(scenario, report, in, substitute.in);
        if (substitute.out && substitute.in)
            g_array_append_val(scenario->substitutes, substitute);
    }
}

static DrawnCard read_drawn_card(const Scenario *scenario, Report *report, const Node *entry)
{
    const Node *card = read_entry(report, entry, "card", NAMES("card", "force", "at", "angle"));
    const Node *at = node_get(entry, "at"), *angle = node_get(entry, "angle");
    DrawnCard drawn = {.turned = angle != NULL, .span = card ? card->span : entry->span};
    drawn.terrain = read_card(scenario, report, card);
    drawn.force = battle_read_force(&scenario->battle, report, node_get(entry, "force"));
    drawn.laid = at && read_position(scenario, report, at, &drawn.at);
    drawn.angle_deg = read_angle(report, angle);
    return drawn;
}

void read_cards(Scenario *scenario, Report *report, const Node *list)
{
    for (int i = 0; i < read_count(report, list, LIMIT_CARDS); i++) {
        const DrawnCard drawn = read_drawn_card(scenario, report, node_at(list, i));
        g_array_append_val(scenario->cards, drawn);
    }
}

/* Whether the card or line that a pin stands for is still in the scenario, and has no other pin. */
static bool pin_has_origin(const Scenario *scenario, const Pin *pin)
{
    const Feature *feature = pin->feature;
    int walls = 1;
    FOR_EACH_IN (const Pin, other, scenario->pins) {
        if ((feature->line >= 0 && other->feature->line == feature->line) ||
            (pin->recorded >= 0 && other->recorded == pin->recorded))
            return false;
        walls += other->feature->owner == feature->owner;
    }
    const bool from_card = pin->recorded >= 0 || pin->card.terrain;
    if (feature_is_wall(feature))
        return feature->line < 0 && !from_card && walls <= scenario->walls[feature->owner];
    if (feature->line >= 0)
        return !from_card && feature->line < LENGTH(scenario->lines) &&
               g_array_index(scenario->lines, Line, feature->line).terrain == feature->terrain;
    if (pin->recorded >= LENGTH(scenario->cards))
        return false;
    const Terrain *recorded =
        pin->recorded >= 0 ? g_array_index(scenario->cards, DrawnCard, pin->recorded).terrain : NULL;
    return pin->card.terrain == feature->terrain && pin->card.laid && pin->card.force >= 0 &&
           (!recorded || recorded == feature->terrain);
}

void read_pins(Scenario *scenario, Report *report, const Node *list)
{
    for (int i = 0; i < read_count(report, list, LIMIT_CARDS); i++) {
        const Node *entry = node_at(list, i), *card = node_get(entry, "card");
        const int faults = report_error_count(report);
        if (!read_map(report, entry,
                      NAMES("kind", "card", "draw", "line", "force", "piece", "mark", "angle", "art", "branch",
                            "shrunk", "make", "owned", "outline", "width", "path", "shore", "layers")))
            continue;
        Pin pin = {.feature = feature_read(report, entry, scenario->rules, &scenario->battle)};
        if (!pin.feature)
            continue;
        pin.feature->id = i + 1;
        pin.recorded = read_whole(report, node_get(entry, "draw"), (Range){0, LIMIT_CARDS}, -1);
        if (card)
            pin.card = read_drawn_card(scenario, report, card);
        if (report_error_count(report) == faults && !pin_has_origin(scenario, &pin))
            diagnostic_hint(read_fault(report, node_get(entry, "kind"),
                                       "this pinned `%s` matches no card, line or purchase in the scenario",
                                       pin.feature->terrain->id),
                            "remove it from `pinned`, or pin the table again");
        g_array_append_val(scenario->pins, pin);
    }
}
