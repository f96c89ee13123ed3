/* Heights in words. All come from the table's relief, so that the map and the effects agree. */
#include "sheets/phrases.h"

#include "base/words.h"

bool heights_are_measured(const Table *table)
{
    return table->rules->chainmail || table->battle.base_mm != 0 ||
           battle_has_own_interval(&table->battle, table->rules);
}

ShortText phrase_rise(const Table *table, int layers)
{
    return length_height(layers * battle_layer_ft(&table->battle), battle_height_units(&table->battle, table->rules));
}

ShortText phrase_altitude(const Table *table, int layers)
{
    const double feet = table->battle.base_mm / MM_PER_FOOT + layers * battle_layer_ft(&table->battle);
    return !heights_are_measured(table)                                    ? short_text("+%d", layers)
           : battle_height_units(&table->battle, table->rules) == UNITS_CM ? length_height(feet, UNITS_CM)
                                                                           : short_text("%g′", round(feet * 100) / 100);
}

char *phrase_blocks(const Rules *rules, double feet)
{
    const Creature *tallest = NULL;
    bool all = true;
    for (int i = 0; i < MOST_LAYERS; i++)
        if (fabs(feet - (i + 1) * rules->layer_ft) < 0.01)
            return g_strdup(rules->classes[i].blocks);
    for (const Creature *creature = rules->creatures; creature < rules->creatures + rules->creature_count; creature++) {
        all = all && creature->height_ft <= feet;
        if (creature->height_ft <= feet && (!tallest || creature->height_ft > tallest->height_ft))
            tallest = creature;
    }
    return all       ? g_strdup("every creature")
           : tallest ? prose("creatures up to the height of the %s", tallest->name)
                     : g_strdup("no creature");
}

/* The count of layers from the table to its top; or 0 if the sheets give it no height. */
static int top_of(const Table *table, const Feature *feature)
{
    const Landform *landform = relief_landform(table->relief, feature);
    return landform                              ? LENGTH(landform->levels)
           : !feature_has(feature, TRAIT_GRADED) ? 0
           : feature->built_in                   ? levels_height(table->relief->levels, feature->mark)
                                                 : feature->base_layers + feature->stack.count;
}

static void add_height(GString *text, const Table *table, const char *numbers, int layers)
{
    g_autofree char *blocks = phrase_blocks(table->rules, layers * battle_layer_ft(&table->battle)),
                    *restated = length_restate(blocks, table->battle.units);
    if (*numbers)
        prose_list(text, " ", "No.\u00a0%s: %d\u00a0layer%s in all, %s; blocks sight for %s.", numbers, layers,
                   plural(layers), phrase_rise(table, layers).text, restated);
    else
        prose_list(text, " ", "%d\u00a0layer%s, %s: blocks sight for %s.", layers, plural(layers),
                   phrase_rise(table, layers).text, restated);
}

/* Pieces go by their numbers only where they differ, or stand on other ground. */
static void add_heights(GString *text, const Table *table, const GPtrArray *features)
{
    int highest = 0;
    bool alike = true;
    FOR_EACH (const Feature, feature, features) {
        highest = MAX(highest, top_of(table, feature));
        alike = alike && feature->base_layers == 0 && top_of(table, feature) == top_of(table, features->pdata[0]);
    }
    for (int layers = 1; layers <= highest; layers++) {
        g_autoptr(GString) numbers = g_string_new("");
        FOR_EACH (const Feature, feature, features)
            if (top_of(table, feature) == layers)
                prose_list(numbers, ", ", "%d", feature->id);
        if (numbers->len)
            add_height(text, table, alike ? "" : numbers->str, layers);
    }
}

char *phrase_effects_here(const Table *table, const Terrain *terrain, bool branch, const GPtrArray *features)
{
    const bool desert = battle_is_desert(&table->battle);
    g_autofree char *effects = phrase_flat_effects(terrain, desert, branch, table->battle.units);
    GString *text = g_string_new(effects);
    if (!table->rules->chainmail || terrain_uses_desert_rules(terrain, desert))
        return g_string_free(text, FALSE);
    if (features->len)
        add_heights(text, table, features);
    else if (terrain_has(terrain, TRAIT_GRADED))
        add_height(text, table, "", terrain->most_layers);
    return g_string_free(text, FALSE);
}
