#include "sheets/setup/setup.h"

#include "base/words.h"
#include "sheets/map/labels.h"
#include "sheets/map/zones.h"
#include "sheets/orders.h"
#include "sheets/phrases.h"
#include "sheets/setup/kit.h"
#include "sheets/setup/laying.h"

/* Rather than shrink the map below this height, the sheet runs to a second page. */
#define LEAST_MAP_HEIGHT_MM 48.0

/* One line for each item that is to be made, or for each that is not. */
static void add_kit(Column *column, const GPtrArray *kit, Units units, bool to_make)
{
    FOR_EACH (const KitItem, item, kit) {
        g_autofree char *words = kit_describe(item, units), *line = words_capitalise(words),
                        *sizes = kit_sizes(item, units);
        if (item->to_make == to_make)
            column_text(column, type_small(column->document->theme), to_make ? "To make:" : NULL, "%s%s%s",
                        to_make ? words : line, *sizes ? ", " : "", sizes);
    }
}

static void add_bring(Column *column, const Table *table)
{
    g_autoptr(GPtrArray) kit = kit_new();
    kit_add(kit, table);
    g_autofree char *bases = kit_bases(table);
    if (kit->len)
        column_heading(column, "What to bring");
    add_kit(column, kit, table->battle.units, false);
    add_kit(column, kit, table->battle.units, true);
    if (*bases)
        column_text(column, type_small(column->document->theme), "No piece so large?", "%s", bases);
}

static void add_orders(Column *column, const Table *table)
{
    const Type type = type_small(column->document->theme);
    g_auto(GStrv) deployment = phrase_deployment(table), objectives = phrase_objectives(table);
    column_pairs(column, "Deployment", type, (const char *const *)deployment);
    column_pairs(column, "Objectives", type, (const char *const *)objectives);
}

static void add_cards(Column *column, const Map *map)
{
    const Table *table = map->table;
    const Type type = type_small(column->document->theme);
    g_auto(GStrv) exchanges = phrase_exchanges(table);
    if (*exchanges)
        column_heading(column, "Cards out and in");
    for (char **cause = exchanges; *cause; cause += 2) {
        g_autofree char *lead = prose("%s:", cause[0]);
        column_text(column, type, lead, "%s.", cause[1]);
    }
    if (*exchanges)
        column_text(column, type, NULL, "No replacements? Pencil the new terrain on each outgoing card.");

    bool thrown = false;
    for (int i = 0; i < table->battle.force_count; i++)
        thrown = thrown || !table->deal.assumed[i];
    if (table->deal.cards->len)
        column_heading(column, thrown ? "Contact and draw" : "The draw");
    for (int i = 0; i < table->battle.force_count && table->deal.cards->len; i++) {
        g_autofree char *cards = phrase_draws(table, i, map->recon);
        column_text(column, type, table->battle.forces[i].name, "%s.", cards);
    }
}

static void add_effect(Column *column, bool *headed, const char *name, const char *effects)
{
    g_autofree char *lead = prose("%s.", name);
    if (!*headed)
        column_heading(column, "Effects");
    *headed = true;
    column_text(column, type_small(column->document->theme), lead, "%s", effects);
}

static void add_effects(Column *column, const Map *map)
{
    const Table *table = map->table;
    const Rules *rules = table->rules;
    const bool desert = battle_is_desert(&table->battle);
    bool present[MOST_TERRAINS][2] = {0}, headed = false;
    FOR_EACH (const Feature, feature, table->features)
        present[rules_index(rules, feature->terrain)][feature->branch] |= map_shows(map, feature);
    FOR_EACH_IN (const DrawnCard, card, table->deal.cards)
        present[rules_index(rules, card->terrain)][0] |= map->recon && card->terrain->shape != SHAPE_NONE;
    for (int i = 0; i < rules->terrain_count; i++) {
        const Terrain *terrain = &rules->terrains[i];
        /* In a desert even open ground has a rule: no digging. */
        present[i][0] |= desert && terrain->shape == SHAPE_NONE && terrain->desert.name;
        for (int branch = 0; branch < 2; branch++) {
            g_autofree char *effects =
                present[i][branch] ? phrase_effects(rules, terrain, desert, branch, table->battle.units) : NULL;
            g_autofree char *told =
                effects ? prose("%s%s", effects,
                                terrain->ruling && !terrain_uses_desert_rules(terrain, desert) ? " (Ruling.)" : "")
                        : NULL;
            if (effects && *effects)
                add_effect(column, &headed, branch ? terrain->branch.name : terrain_name(terrain, desert), told);
        }
    }
    for (int i = 0; i < WEATHER_COUNT; i++) {
        g_autofree char *effects = length_restate(rules->weather[i].effects, table->battle.units);
        if (table->battle.weather[i])
            add_effect(column, &headed, rules->weather[i].name, effects);
    }
}

static void add_notes(Column *column, const Map *map)
{
    const Table *table = map->table;
    const Type type = type_small(column->document->theme);
    if (table->notes->len || (table->unplaced->len && !map->recon))
        column_heading(column, "Notes");
    g_auto(GStrv) lines = g_strsplit(table->notes->str, "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line)
            column_text(column, type, NULL, "%s", *line);
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced) {
        g_autofree char *what = table_name_unplaced(table, unplaced);
        if (!map->recon)
            column_text(column, type, "Not placed:", "%s, as %s.", what, unplaced->reason);
    }
}

void print_setup(Document *document, const Table *table, bool recon)
{
    recon = recon && battle_has_cards(&table->battle);
    Sheet sheet = sheet_new(document, recon ? "Reconnaissance" : "Setup sheet", table, NULL);
    g_autofree char *subtitle = phrase_table(&table->battle);
    sheet_begin(&sheet, sheet_size(&sheet, false), subtitle);

    Box room = {sheet.body.x0, sheet.y + 1.5, sheet.body.x1, sheet.body.y1};
    Map map = map_fit(document, table, room);
    map.recon = recon;
    const int columns = box_width(room) > 160 ? 3 : 2;
    g_autoptr(Column) laying = column_new(document, box_width(room)),
                      story = column_new(document, sheet_column_width(&sheet, columns));
    laying_add(laying, &map);
    add_orders(story, table);
    if (!recon)
        add_bring(story, table);
    if (battle_has_cards(&table->battle))
        add_cards(story, &map);
    add_effects(story, &map);
    add_notes(story, &map);

    /* The words are measured first, and the map takes what they leave. */
    room.y1 -= column_height(laying, (Cursor){0}, 1) + column_height(story, (Cursor){0}, columns) + 2 * FLOW_GAP_MM - 2;
    const Map smaller = map_fit(document, table, room);
    if (box_height(smaller.frame) >= MIN(LEAST_MAP_HEIGHT_MM, 0.7 * box_height(map.frame)))
        map = smaller;
    map.recon = recon;

    g_autoptr(Sketch) art = map_paint(&map, document->theme);
    g_autoptr(GArray) labels = labels_place(document, &map, LABEL_MEASURES | LABEL_ZONES);
    map_draw_ground(document, &map, art, map.frame);
    zones_draw(document, &map, map.frame);
    if (recon)
        map_draw_cards(document, &map);
    map_draw_border(document, &map);
    labels_draw(document, labels, document->page);
    sheet.y = map_draw_scale(document, &map, (Box){room.x0, map_bottom(&map), room.x1, room.y1}) - 2.1;
    sheet_flow(&sheet, laying, 1);
    sheet_flow(&sheet, story, columns);
}
