/* The pieces that a force's landscape gives it to lay, besides its cards: a city's streets, or a front's trenches. */
#include "select/sources.h"

/* As in the exchange, no more than two forces count for one type of landscape. */
static bool counts(const Battle *battle, int force)
{
    int before = 0;
    for (int i = 0; i < force; i++)
        before += battle->forces[i].landscape == battle->forces[force].landscape;
    return before < 2;
}

static bool can_be_had(const Scenario *scenario, const Terrain *terrain)
{
    if (!scenario->redraw || !scenario->preferences.collection)
        return true;
    FOR_EACH_IN (const Owned, owned, scenario->preferences.collection)
        if (owned->terrain == terrain)
            return true;
    return false;
}

void list_landscape_pieces(const Scenario *scenario, Selection *selection)
{
    const Rules *rules = scenario->rules;
    const Battle *battle = &scenario->battle;
    for (int force = 0; force < battle->force_count; force++) {
        const Landscape *landscape = battle->forces[force].landscape;
        Deck laid = {0};
        for (int i = 0; i < rules->terrain_count && counts(battle, force); i++) {
            laid.of[i] = landscape->lays.of[i] && can_be_had(scenario, &rules->terrains[i]) ? landscape->lays.of[i] : 0;
            if (laid.of[i])
                matching_add(&selection->matching,
                             (Slot){SLOT_LANDSCAPE, force, &rules->terrains[i], force, .open = laid.of[i]});
        }
        g_autofree char *pieces = deck_describe(&laid, rules);
        if (*pieces)
            table_note(selection->bare, "%s for its hex (%s), a force lays %s before the cards.", rules->ruling_prefix,
                       landscape->name, pieces);
    }
}

/* The forces take turns, a piece at a time. What the others are drawn to goes first, by the rules' order. */
void request_landscape_pieces(const Scenario *scenario, Selection *selection)
{
    const Rules *rules = scenario->rules;
    int most = 0;
    FOR_EACH_SLOT (slot, SLOT_LANDSCAPE, &selection->matching)
        most = MAX(most, slot->open);
    for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++)
        for (int turn = 0; turn < most; turn++)
            FOR_EACH_SLOT (slot, SLOT_LANDSCAPE, &selection->matching)
                if (slot->terrain == terrain && turn < slot->open)
                    selection_add(selection, (Request){REQUEST_PIECE, terrain, .owner = slot->owner, .early = true,
                                                       .owned_only = scenario->redraw});
}

void note_shore(const Scenario *scenario, Selection *selection)
{
    const Battle *battle = &scenario->battle;
    int at_sea = 0;
    for (int force = 0; force < battle->force_count; force++)
        at_sea += landscape_is_sea(battle->forces[force].landscape);
    if (at_sea > 0 && at_sea < battle->force_count)
        table_note(selection->bare,
                   "%s the shore lies about half way between the forces, as the map shows. Lay a blue cloth up to it. "
                   "Ships keep to the sea, and troops to the land.",
                   scenario->rules->ruling_prefix);
}
