#include "editor/supply.h"

#include "base/words.h"
#include "table/collection.h"

/* A game chooses its own sizes. NULL unless one that is to be made is of the piece's kind, and of another size. */
static char *tell_misfit(const Board *board, const Owned *piece)
{
    const Units units = board->table->battle.units;
    FOR_EACH (const Feature, feature, board->table->features) {
        if (!board->scenario->method || !feature->to_make || !feature_has(feature, TRAIT_AREA) ||
            !terrain_serves(piece->terrain, feature->terrain) ||
            (feature->entry >= 0 && !description_is_pin(board->scenario->features->pdata[feature->entry])))
            continue;
        const Box extent = feature_extent(feature);
        const ShortText wanted = length_size(box_width(extent), box_height(extent), units),
                        own = length_size(piece->length_mm, piece->width_mm, units);
        return g_str_equal(wanted.text, own.text)
                   ? NULL
                   : prose("For %s, this game wants a piece of about %s here, and yours is %s.",
                           terrain_word(feature->terrain), wanted.text, own.text);
    }
    return NULL;
}

/* Cards can bring any terrain, given the landscape. */
static bool game_could_use(const Board *board, const Owned *piece)
{
    const Rules *rules = board->scenario->rules;
    const Method *method = board->scenario->method;
    bool could = !method;
    for (const Terrain *terrain = rules->terrains; !could && terrain < rules->terrains + rules->terrain_count;
         terrain++)
        could = terrain_serves(piece->terrain, terrain) && method_lays(method, terrain);
    return could;
}

/* The battle's copy of one of the player's pieces. */
static const Owned *copy_of(const Board *board, const Belonging *belonging)
{
    return &g_array_index(board->scenario->preferences.collection, Owned, belonging->entry);
}

char *supply_tell_use(const Board *board, const Belonging *belonging, int used)
{
    const Owned *piece = &belonging->piece;
    if (!used && !game_could_use(board, piece))
        return g_strdup("This table uses none, as its game lays no such terrain. You can put one there from Add.");
    if (!used) {
        g_autofree char *misfit = tell_misfit(board, piece);
        return prose("This table uses none. %s",
                     misfit ? misfit : "Roll again; or pick a piece on the map, and choose yours under Piece.");
    }
    const Units units = board->table->battle.units;
    const Owned *copy = copy_of(board, belonging);
    const ShortText then = length_size(copy->length_mm, copy->width_mm, units);
    return g_str_equal(then.text, length_size(piece->length_mm, piece->width_mm, units).text)
               ? prose("This table uses %d.", used)
               : prose("This table uses %d at the size that it had before, %s, until you roll again.", used, then.text);
}

static void tell_removed(GString *words, const Board *board)
{
    const GArray *collection = board->scenario->preferences.collection;
    g_auto(Belongings) belongings = belongings_of(board, board->editor->owned, NULL);
    g_autofree int *used = collection ? collection_count_used(collection, board->table) : NULL;
    FOR_EACH_IN (const Belonging, belonging, belongings.list)
        if (used && belonging->gone && belonging->entry >= 0 && used[belonging->entry])
            prose_list(words, " ", "This table still uses “%s”, which you have removed, until you roll again.",
                       copy_of(board, belonging)->name);
}

/* With how they differ from any that are owned: "river", "hill (1 more)", "woods (2 pieces of another size)". */
static char *name_wanted(const Board *board, const Terrain *terrain, int count)
{
    const GArray *collection = board->scenario->preferences.collection;
    g_autofree int *used = collection ? collection_count_used(collection, board->table) : NULL;
    bool owned = false, spare = false;
    for (int i = 0; used && i < LENGTH(collection); i++) {
        const Owned *piece = &g_array_index(collection, Owned, i);
        owned = owned || (terrain_serves(piece->terrain, terrain) && piece->count);
        spare = spare || (terrain_serves(piece->terrain, terrain) && piece->count > used[i]);
    }
    const char *word = terrain_is_contour(terrain) ? "landform" : terrain_word(terrain);
    if (spare && terrain_has(terrain, TRAIT_AREA))
        return prose("%s (%d\u00a0piece%s of another size)", word, count, plural(count));
    return owned       ? prose("%s (%d\u00a0more)", word, count)
           : count > 1 ? prose("%s (%d\u00a0pieces)", word, count)
                       : g_strdup(word);
}

/* A landform counts once, however many contours it has. */
static bool is_wanted(const Feature *feature)
{
    return feature->to_make && feature_is_listed(feature);
}

static void tell_to_make(GString *words, const Board *board)
{
    const Table *table = board->table;
    g_autoptr(GString) list = g_string_new("");
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    FOR_EACH (const Feature, feature, table->features) {
        if (!is_wanted(feature) || g_ptr_array_find(told, feature->terrain, NULL))
            continue;
        g_ptr_array_add(told, (void *)feature->terrain);
        int count = 0;
        FOR_EACH (const Feature, other, table->features)
            count += is_wanted(other) && other->terrain == feature->terrain;
        g_autofree char *wanted = name_wanted(board, feature->terrain, count);
        prose_list(list, ", ", "%s", wanted);
    }
    if (list->len)
        prose_list(words, " ", "This table needs pieces that you do not own: %s.", list->str);
}

static bool is_left_out(const Board *board, const Terrain *terrain)
{
    const Scenario *scenario = board->scenario;
    FOR_EACH_IN (const Owned, piece, scenario->preferences.collection)
        if (piece->count && terrain_serves(piece->terrain, terrain))
            return false;
    FOR_EACH (const Feature, feature, board->table->features)
        if (feature->terrain == terrain)
            return false;
    if (scenario->method)
        return method_lays(scenario->method, terrain) && !method_routes(terrain) && !terrain_is_crossing(terrain);
    return battle_has_cards(&scenario->battle) && !terrain_is_blank(terrain) &&
           board->table->deal.deck.of[rules_index(scenario->rules, terrain)] > 0;
}

static void tell_left_out(GString *words, const Board *board)
{
    const Rules *rules = board->scenario->rules;
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++)
        if (board->scenario->redraw && is_left_out(board, terrain))
            g_ptr_array_add(kinds, (void *)terrain_word(terrain));
    if (!kinds->len)
        return;
    g_ptr_array_add(kinds, NULL);
    g_autofree char *list = prose_join((const char *const *)kinds->pdata, "or");
    prose_list(words, " ", "Where the game has a choice, only what you own is rolled, and you have no %s.", list);
}

char *supply_tell_lack(const Board *board)
{
    g_autoptr(GString) words = g_string_new("");
    tell_removed(words, board);
    tell_to_make(words, board);
    tell_left_out(words, board);
    return words->len ? g_strdup(words->str) : NULL;
}

/* Of the first piece that has one. */
static void tell_any_misfit(GString *words, const Board *board)
{
    FOR_EACH_IN (const Owned, piece, board->scenario->preferences.collection) {
        g_autofree char *misfit = words->len ? NULL : tell_misfit(board, piece);
        g_string_append(words, misfit ? misfit : "");
    }
}

/* For a table that has some of the player's pieces. NULL unless it was to have only those, and has others. */
static char *tell_excess(const Board *board)
{
    bool any = false;
    FOR_EACH (const Feature, feature, board->table->features)
        any = any || (feature->to_make && feature->entry < 0);
    if (!any || !board->scenario->method || !board->scenario->redraw)
        return NULL;
    g_autoptr(GString) words = g_string_new("");
    tell_any_misfit(words, board);
    tell_to_make(words, board);
    return prose("This game insists on more than you own. %s", words->str);
}

/* For a table that has none. It gives the first reason that there is. */
static char *tell_none_used(const Board *board)
{
    const bool redraw = board->scenario->redraw;
    g_autoptr(GString) reason = g_string_new("");
    tell_any_misfit(reason, board);
    if (!reason->len)
        tell_left_out(reason, board);
    if (!reason->len)
        tell_to_make(reason, board);
    if (!reason->len && !redraw)
        return NULL;
    prose_list(reason, " ",
               redraw ? "You can add more, or untick “Roll only what I own”, under “Pieces that you own”."
                      : "You can add more under “Pieces that you own”.");
    return prose("This table has none of your pieces. %s", reason->str);
}

char *supply_tell_surprise(const Board *board)
{
    if (!board->scenario->preferences.collection || board->scenario->battle.method == METHOD_NONE)
        return NULL;
    FOR_EACH (const Feature, feature, board->table->features)
        if (feature->owned)
            return tell_excess(board);
    return tell_none_used(board);
}
