#include "sheets/setup/setup.h"

#include "base/words.h"
#include "sheets/map/labels.h"
#include "sheets/map/zones.h"
#include "sheets/orders.h"
#include "sheets/phrases.h"
#include "sheets/setup/kit.h"

/* Rather than shrink the map below this height, the sheet runs to a second page. */
#define LEAST_MAP_HEIGHT_MM 48.0

/* All the stretches of one border. Returns how many there are. */
static int add_border_row(Grid *grid, const Map *map, int first)
{
    const Table *table = map->table;
    const Feature *feature = table->features->pdata[first];
    double length = path_length(feature->path);
    int count = 1;
    for (; first + count < LENGTH(table->features) && feature_continues(table->features->pdata[first + count], feature);
         count++)
        length += path_length(((const Feature *)table->features->pdata[first + count])->path);
    g_autofree char *title = phrase_title(&table->battle, feature),
                    *host = phrase_host(&table->battle, feature, !map->recon), *where = words_capitalise(host);
    g_autofree char *size = prose("%s in all", length_tape(length, table->battle.units).text);
    g_autofree char *words = count > 1 ? prose("%s, in %d stretches, as the map shows.", where, count)
                                       : prose("%s, as the map shows.", where);
    grid_row(grid, (const char *[]){label_of(map, feature).text, title, size, words, NULL, NULL}, 0);
    return count;
}

static void add_feature_row(Grid *grid, const Map *map, const Feature *feature)
{
    const Table *table = map->table;
    g_autofree char *size = phrase_size(&table->battle, feature), *piece = phrase_piece(table, feature),
                    *title = phrase_title(&table->battle, feature),
                    *host = phrase_host(&table->battle, feature, !map->recon);
    g_autofree char *about = prose("%s%s%s", piece, *piece && *host ? "; " : "", host);
    const ShortText number = label_of(map, feature);
    if (feature->path) {
        g_autofree char *course = phrase_course(table, feature), *named = words_capitalise(about);
        g_autofree char *whole = prose("%s%s%s", named, *about ? ". " : "", course);
        grid_row(grid, (const char *[]){number.text, title, size, whole, NULL, NULL}, 0);
    } else {
        g_autofree char *place = phrase_place(&table->battle, feature->mark), *direction = phrase_direction(feature);
        grid_row(grid, (const char *[]){number.text, title, size, about, place, direction}, 0);
    }
}

static void add_card_row(Grid *grid, const Table *table, int index)
{
    const DrawnCard *card = table_card(table, index);
    g_autofree char *number = prose("%d", index + 1), *place = phrase_place(&table->battle, card->at);
    g_autofree char *name = words_capitalise(terrain_word(card->terrain));
    grid_row(grid,
             (const char *[]){number, name, "card", table->battle.forces[card->force].name, place,
                              clock_hour(card->angle_deg).text},
             0);
}

static void add_laying(Column *column, const Map *map)
{
    const Table *table = map->table;
    const Theme *theme = column->document->theme;
    bool any = map->recon && table->deal.cards->len, lines = false, named = false;
    FOR_EACH (const Feature, feature, table->features) {
        any = any || map_shows(map, feature);
        lines = lines || (map_shows(map, feature) && feature->path);
        named = named || feature->name;
    }
    if (!any) {
        column_text(column, type_body(theme), "An open field.", "There is no terrain to lay.");
        return;
    }
    g_autofree char *key = phrase_key(&table->battle);
    column_text(column, type_small(theme), map->recon ? "Lay the cards." : "Lay the table in this order.",
                "%s 12\u00a0o’clock is north.%s%s",
                map->recon ? "Measure to the middle of each, and turn its long side to the hour."
                           : "Measure to each piece’s marked point (the ringed cross), and turn its arrow to the hour.",
                lines ? " Dots on the map are bends: " : "", lines ? key : "");
    Grid *grid = grid_new(column, type_small(theme),
                          (Heading[]){{"No.", 7.5, ALIGN_CENTRE, true},
                                      {"Terrain", named ? 38 : 24, ALIGN_LEFT, true},
                                      {"Size", 28, ALIGN_LEFT, false},
                                      {map->recon ? "Laid by" : "Piece", named ? 37 : 44, ALIGN_LEFT, false},
                                      {map->recon ? "Middle" : "Marked point", named ? 57 : 61, ALIGN_LEFT, false},
                                      {map->recon ? "Long side" : "Arrow", named ? 20 : 23, ALIGN_LEFT, false},
                                      {0}});
    for (int i = 0; i < LENGTH(table->features); i++) {
        const Feature *feature = table->features->pdata[i];
        if (map_shows(map, feature) && feature_is_border(feature))
            i += add_border_row(grid, map, i) - 1;
        else if (map_shows(map, feature))
            add_feature_row(grid, map, feature);
    }
    for (int i = 0; map->recon && i < LENGTH(table->deal.cards); i++)
        add_card_row(grid, table, i);
    grid_finish(grid);
}

static void add_bring(Column *column, const Table *table)
{
    g_autoptr(GPtrArray) kit = kit_new();
    kit_add(kit, table);
    g_autoptr(GString) bring = g_string_new("A tape"), make = g_string_new("");
    FOR_EACH (const KitItem, item, kit) {
        g_autofree char *words = kit_describe(item, table->battle.units);
        prose_list(item->to_make ? make : bring, "; ", "%s", words);
    }
    column_heading(column, "What to bring");
    column_text(column, type_small(column->document->theme), NULL, "%s.", bring->str);
    if (make->len)
        column_text(column, type_small(column->document->theme), "To make:", "%s.", make->str);
}

static void add_orders(Column *column, const Table *table)
{
    const Type type = type_small(column->document->theme);
    g_auto(GStrv) deployment = phrase_deployment(table), objectives = phrase_objectives(table);
    column_pairs(column, "Deployment", type, (const char *const *)deployment);
    column_pairs(column, "Objectives", type, (const char *const *)objectives);
}

static void add_cards(Column *column, const Table *table)
{
    const Type type = type_small(column->document->theme);
    g_auto(GStrv) exchanges = phrase_exchanges(table);
    column_heading(column, "Cards out and in");
    for (char **cause = exchanges; *cause; cause += 2) {
        g_autofree char *lead = prose("%s:", cause[0]);
        column_text(column, type, lead, "%s.", cause[1]);
    }
    column_text(column, type, NULL,
                *exchanges ? "No replacements? Pencil the new terrain on each outgoing card."
                           : "None: play with the base deck.");

    column_heading(column, "Contact and draw");
    for (int i = 0; i < table->battle.force_count; i++) {
        g_autofree char *cards = phrase_draws(table, i);
        column_text(column, type, table->battle.forces[i].name, "threw %d, and drew %s.", table->deal.throws[i], cards);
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
            g_autofree char *effects = present[i][branch] ? phrase_effects(rules, terrain, desert, branch) : NULL;
            g_autofree char *told =
                effects ? prose("%s%s", effects,
                                terrain->ruling && !terrain_uses_desert_rules(terrain, desert) ? " (Ruling.)" : "")
                        : NULL;
            if (told)
                add_effect(column, &headed, branch ? terrain->branch.name : terrain_name(terrain, desert), told);
        }
    }
    for (int i = 0; i < WEATHER_COUNT; i++)
        if (table->battle.weather[i])
            add_effect(column, &headed, rules->weather[i].name, rules->weather[i].effects);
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
    add_laying(laying, &map);
    add_orders(story, table);
    if (!recon)
        add_bring(story, table);
    if (battle_has_cards(&table->battle))
        add_cards(story, table);
    add_effects(story, &map);
    add_notes(story, &map);

    /* The words are measured first, and the map takes what they leave. */
    room.y1 -= column_height(laying, (Cursor){0}, 1) + column_height(story, (Cursor){0}, columns) + 2 * FLOW_GAP_MM - 2;
    const Map smaller = map_fit(document, table, room);
    if (box_height(smaller.frame) >= MIN(LEAST_MAP_HEIGHT_MM, 0.7 * box_height(map.frame)))
        map = smaller;
    map.recon = recon;

    g_autoptr(Sketch) art = map_paint(&map, document->theme);
    g_autoptr(GArray) labels = labels_place(document, &map, LABEL_MARKS | LABEL_ZONES);
    map_draw_ground(document, &map, art, map.frame);
    zones_draw(document, &map, map.frame);
    if (recon)
        map_draw_cards(document, &map);
    map_draw_border(document, &map);
    labels_draw(document, labels, document->page);
    sheet.y = map_draw_scale(document, &map, room.x0, room.x1) - 2.1;
    sheet_flow(&sheet, laying, 1);
    sheet_flow(&sheet, story, columns);
}
