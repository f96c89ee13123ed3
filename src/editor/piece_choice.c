#include "editor/piece_choice.h"

#include "editor/belongings.h"
#include "editor/edits.h"
#include "editor/fields.h"
#include "editor/owning.h"

#define KIND_PREFIX "kind: " /* before a terrain's id, among the choices */

static void offer_heights(json_t *choice, const Rules *rules, const Feature *feature)
{
    for (const Terrain *other = rules->terrains; other < rules->terrains + rules->terrain_count; other++) {
        if (!terrain_has(other, TRAIT_GRADED) || other == feature->terrain)
            continue;
        g_autofree char *value = g_strconcat(KIND_PREFIX, other->id, NULL),
                        *label = prose("Make it: %s", terrain_word(other));
        field_offer(choice, value, label);
    }
}

static void offer_standard_hills(json_t *choice, const Table *table, const Feature *feature)
{
    FOR_EACH (const StandardHill, hill, standard_hills()) {
        const Box base = path_bounds(hill->stack.layers[feature->stack.count < MOST_LAYERS]); /* its body, or foot */
        g_autofree char *label = prose("Standard hill %s, %s", hill->letter,
                                       length_size(box_width(base), box_height(base), table->battle.units).text);
        field_offer(choice, hill->letter, label);
    }
}

static void offer_owned(json_t *choice, const Board *board, const Feature *feature)
{
    g_auto(Belongings) belongings = belongings_of(board, board->editor->owned, feature->terrain);
    g_autoptr(GHashTable) offered = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_IN (const Belonging, belonging, belongings.list)
        if (!belonging->gone && belonging->piece.terrain && g_hash_table_add(offered, (void *)belonging->piece.name))
            field_offer(choice, belonging->piece.name, belonging->piece.name);
    if (feature->owned) /* which the player may since have renamed or removed */
        field_offer_own(choice, feature->owned);
}

void piece_choice_offer(json_t *fields, const Board *board, const Feature *feature)
{
    json_auto_t *spare = json_array();
    json_t *choice = field_choice(spare, "piece", feature_has(feature, TRAIT_GRADED) ? "Piece or height" : "Piece",
                                  feature->owned                 ? feature->owned
                                  : feature_is_standard(feature) ? feature->piece
                                                                 : "",
                                  NAMES("", "A shape of its own"));
    if (feature_has(feature, TRAIT_GRADED))
        offer_heights(choice, board->table->rules, feature);
    if (feature_has(feature, TRAIT_STANDARD))
        offer_standard_hills(choice, board->table, feature);
    offer_owned(choice, board, feature);
    if (json_array_size(json_object_get(choice, "choices")) > 1)
        json_array_append(fields, choice);
}

Board *piece_choice_prepare(Report *report, Board *board, const json_t *gesture)
{
    if (!g_str_equal(wire_text(gesture, "is", ""), "type") || !g_str_equal(wire_text(gesture, "key", ""), "piece"))
        return board_ref(board);
    g_auto(Belongings) belongings = belongings_of(board, board->editor->owned, NULL);
    FOR_EACH_IN (const Belonging, belonging, belongings.list) {
        if (!belonging->record || g_strcmp0(belonging->piece.name, wire_text(gesture, "value", "")) != 0)
            continue;
        g_autoptr(Board) held = board_hold(report, board);
        return held ? owning_joined(report, held) : NULL;
    }
    return board_ref(board);
}

void piece_choice_take(Change *change, const Feature *feature, const char *name)
{
    const GArray *collection = change->board->scenario->preferences.collection;
    const StandardHill *hill = NULL;
    const Owned *owned = NULL;
    FOR_EACH (const StandardHill, other, standard_hills())
        hill = g_str_equal(other->letter, name) ? other : hill;
    for (int i = 0; collection && i < LENGTH(collection); i++)
        if (g_str_equal(g_array_index(collection, Owned, i).name, name) &&
            terrain_serves(g_array_index(collection, Owned, i).terrain, feature->terrain))
            owned = &g_array_index(collection, Owned, i);
    const Terrain *terrain = !owned && g_str_has_prefix(name, KIND_PREFIX)
                                 ? rules_find_terrain(change->board->table->rules, name + strlen(KIND_PREFIX), WANT_ANY)
                                 : NULL;
    if (terrain && terrain->shape == feature->terrain->shape)
        adding_exchange(change, feature, terrain);
    else
        shaping_use(change, feature, owned ? NULL : hill, owned);
}
