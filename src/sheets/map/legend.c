/* The key to a layout diagram, with the deployment and the objectives in words. */
#include "sheets/map/map.h"
#include "sheets/map/zones.h"
#include "sheets/phrases.h"
#include "sheets/vignette.h"

#define SWATCH_WIDTH_MM 13.0
#define SWATCH_HEIGHT_MM 8.0
#define ENTRY_WIDTH_MM 31.0
#define NARROW_MM 80.0 /* a legend that is no wider stands beside the map */

static void draw_card_key(Document *document, Box box, G_GNUC_UNUSED const Picture *picture)
{
    draw_box(document->cr, box_around(box_centre(box), 10, 6), map_card_style(document->theme));
}

typedef struct {
    Column *column;
    Strip *strip;
    double swell; /* of its pictures */
    int count, across;
    bool cramped; /* some name needs a wider entry */
} Legend;

static void add_entry(Legend *legend, Picture picture, const char *name)
{
    Document *document = legend->column->document;
    if (legend->count % legend->across == 0)
        legend->strip = column_strip(legend->column, 1.2, 0);
    const double pitch = legend->column->width / legend->across, x = legend->count++ % legend->across * pitch;
    const Box swatch = box_at(x, 0, legend->swell * SWATCH_WIDTH_MM, legend->swell * SWATCH_HEIGHT_MM);
    Text *text = text_new(document, legend->column->small, pitch - box_width(swatch) - 2, NULL, name);
    legend->cramped = legend->cramped || text_breaks_a_word(text) || text_height(text) > 2.2 * SWATCH_HEIGHT_MM;
    strip_add_picture(legend->strip, swatch, picture);
    strip_add_text(legend->strip, text, (Point){swatch.x1 + 1.5, MAX(0, (swatch.y1 - text_height(text)) / 2)});
}

static Painter ground_at(const Table *table, Point at)
{
    return table->battle.forces[table_nearest_force(table, at)].landscape->ground;
}

/* With the numbers of its features. A tributary is listed apart, under its own name. Returns whether there are any. */
static bool add_terrain(Legend *legend, const Table *table, const Terrain *terrain, bool branch)
{
    enum { MOST_RUNS = 6 };
    int highest = 0; /* a saved table's numbers may have gaps */
    FOR_EACH (const Feature, feature, table->features)
        highest = MAX(highest, feature->id);
    g_autofree bool *used = g_new0(bool, highest + 1);
    const Feature *first = NULL;
    FOR_EACH (const Feature, feature, table->features) {
        if (feature_look(feature) != terrain || feature->branch != branch || !feature_is_listed(feature) ||
            (feature_at && feature_continues(feature, table->features->pdata[feature_at - 1])))
            continue;
        first = first ? first : feature;
        used[feature->id] = true;
    }
    if (!first)
        return false;
    g_autofree char *all = phrase_runs(used, highest + 1, 0, 3);
    g_auto(GStrv) runs = g_strsplit(all, ", ", MOST_RUNS + 1);
    const bool more = g_strv_length(runs) > MOST_RUNS;
    if (more)
        g_clear_pointer(&runs[MOST_RUNS], g_free);
    g_autofree char *numbers = g_strjoinv(", ", runs),
                    *words =
                        prose(more ? "%s\nNo.\u00a0%s and more" : "%s\nNo.\u00a0%s",
                              terrain_is_contour(terrain) ? "Landform" : feature_name(first, &table->battle), numbers);
    add_entry(legend, swatch_of(terrain, NULL, ground_at(table, first->mark)), words);
    return true;
}

/* So that nobody takes its signs for terrain. */
static void add_grounds(Legend *legend, const Battle *battle)
{
    const bool mixed = !battle_shared_landscape(battle);
    bool listed[PAINTER_COUNT] = {0};
    for (const Force *force = battle->forces; force < battle->forces + battle->force_count; force++) {
        g_autofree char *words = landscape_is_sea(force->landscape)
                                     ? g_strdup("Open sea")
                                     : prose("Open ground%s%s", mixed ? "\n" : "", mixed ? force->landscape->name : "");
        if (!listed[force->landscape->ground] && legend->column->document->theme->texture)
            add_entry(legend, swatch_of(NULL, NULL, force->landscape->ground), words);
        listed[force->landscape->ground] = true;
    }
}

static Legend try_legend(Document *document, const Table *table, double width, int across, double swell)
{
    Legend legend = {column_new(document, width), NULL, swell, 0, across, false};
    const Terrain *river = NULL;
    for (int i = 0; i < 2 * table->rules->terrain_count; i++) {
        const Terrain *terrain = &table->rules->terrains[i / 2];
        if (add_terrain(&legend, table, terrain, i % 2) && terrain_has(terrain, TRAIT_CHANNEL) && terrain->water)
            river = terrain;
        FOR_EACH (const Terrain, style, table->rules->styles)
            if (style->id == terrain->id)
                add_terrain(&legend, table, style, i % 2);
    }
    FOR_EACH (const Feature, feature, table->features) {
        if (feature_has(feature, TRAIT_LOWERS) && feature->foot) {
            add_entry(&legend, swatch_of(feature->terrain, NULL, ground_at(table, feature->mark)),
                      feature_name(feature, &table->battle));
            break;
        }
    }
    bool listed[2] = {0};
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        if (river && !listed[crossing->kind])
            add_entry(&legend, swatch_of(river, &crossing->kind, ground_at(table, crossing->at)),
                      crossing->kind == CROSSING_FORD ? "Ford" : "Bridge");
        listed[crossing->kind] = true;
    }
    add_grounds(&legend, &table->battle);
    bool unplaced = false;
    for (int i = 0; i < LENGTH(table->deal.cards); i++)
        unplaced = unplaced || map_shows_card(&(Map){.table = table}, i);
    if (unplaced)
        add_entry(&legend, (Picture){.draw = draw_card_key}, "Card with no room");
    if (table->deployment.zones->len)
        add_entry(&legend, (Picture){.draw = zones_draw_key}, "Zone");
    if (table->deployment.objectives->len)
        add_entry(&legend, (Picture){.draw = zones_draw_objective_key}, "Objective");
    return legend;
}

/* Takes the phrases. Across a page they run together as one paragraph, to leave the map its room. */
static void add_orders(Column *column, const char *heading, GStrv phrases)
{
    if (column->width <= NARROW_MM) {
        column_pairs(column, heading, phrases);
        return;
    }
    g_autoptr(GString) text = g_string_new("");
    for (char **phrase = phrases; *phrase; phrase++)
        prose_list(text, " ", "%s", *phrase);
    g_strfreev(phrases);
    if (text->len) {
        column_strip(column, 0, 0.8);
        column_text(column, column->small, short_text("%s.", heading).text, "%s", text->str);
    }
}

static Column *make_legend(Document *document, const Table *table, double width, double swell, bool orders)
{
    const int across = MAX(1, (int)(width / (ENTRY_WIDTH_MM + (swell - 1) * SWATCH_WIDTH_MM)));
    Legend legend = try_legend(document, table, width, across, swell);
    while (legend.cramped && legend.across > 1) {
        column_free(legend.column);
        legend = try_legend(document, table, width, legend.across - 1, swell);
    }
    if (legend.cramped && (width <= NARROW_MM || swell > 1)) {
        column_free(legend.column);
        return NULL;
    }
    if (orders) {
        add_orders(legend.column, "Deployment", phrase_deployment(table));
        add_orders(legend.column, "Objectives", phrase_objectives(table));
    }
    return legend.column;
}

Column *legend_new(Document *document, const Table *table, double width, double height)
{
    const double swells[] = {1.45, 1};
    for (int i = 0; i < COUNT_OF(swells) && height > 0; i++) {
        g_autoptr(Column) legend = make_legend(document, table, width, swells[i], true);
        if (legend && column_height(legend) <= height)
            return g_steal_pointer(&legend);
    }
    return make_legend(document, table, width, 1, false);
}
