/* What the players say about the cards: which leave the deck, and which were drawn. */
#include "scenario/readers.h"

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

void read_cards(Scenario *scenario, Report *report, const Node *root)
{
    const Node *draws = node_get(root, "draws"), *list = node_get(root, "cards");
    scenario->cards_each = read_says(draws, "all")
                               ? ALL_CARDS
                               : read_whole(report, draws, (Range){0, LIMIT_CARDS}, scenario->rules->cards_each);
    for (int i = 0; i < read_count(report, list, LIMIT_CARDS); i++) {
        const DrawnCard drawn = read_drawn_card(scenario, report, node_at(list, i));
        g_array_append_val(scenario->cards, drawn);
    }
}
