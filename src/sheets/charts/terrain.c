/* The charts about the ground: rivers and roads, terrain effects and hills. */
#include "sheets/charts/chart.h"

#include "base/words.h"
#include "sheets/diagrams.h"
#include "sheets/phrases.h"
#include "sheets/vignette.h"

#define ROW_MM 9.5

void chart_lines(const Chart *chart, Column *column)
{
    enum { CASES = 4 };
    bool needed = false;
    for (const Terrain *terrain = chart->rules->terrains;
         terrain < chart->rules->terrains + chart->rules->terrain_count; terrain++)
        needed = needed || (terrain->line && (terrain->water || terrain_has(terrain, TRAIT_TRAFFIC)) &&
                            chart_has(chart, terrain));
    if (!needed)
        return;
    chart_add_texts(chart, column, "lines");
    const Node *texts = rules_text(chart->rules, "line-pictures");
    Picture pictures[CASES];
    const char *captions[CASES];
    for (int i = 0; i < CASES; i++) {
        pictures[i] = (Picture){diagram_line, chart->rules, NULL, i};
        captions[i] = i < node_count(texts) ? node_at(texts, i)->text : "";
    }
    chart_add_figures(column, pictures, captions, CASES, 24);
}

static void add_effects_row(const Chart *chart, Grid *grid, const Terrain *terrain, const Effects *effects)
{
    const bool hill = terrain_has(terrain, TRAIT_GRADED | TRAIT_RAISES), star = terrain->star && chart->cards;
    g_autofree char *also =
        prose("%s%s%s%s", effects->effects, *effects->effects && hill ? " " : "", hill ? "Sight as under Hills." : "",
              terrain->ruling ? (*effects->effects || hill ? " (Ruling.)" : "(Ruling.)") : "");
    g_autofree char *name =
        prose("%s%s", terrain_is_contour(terrain) ? "Landform" : effects->name, star ? "\u00a0★" : "");
    chart_add_row(chart, grid, NAMES("", name, effects->movement, effects->charge, also), ROW_MM);
}

/* Whether a terrain's own row says all that this branch's would, as the stream's does for a tributary. */
static bool is_listed_apart(const Chart *chart, const Effects *branch)
{
    g_autofree char *name = words_fold(branch->name);
    const Terrain *other = rules_find_terrain(chart->rules, name, WANT_ANY);
    return other && chart_has(chart, other) && g_str_equal(other->text.movement, branch->movement) &&
           g_str_equal(other->text.effects, branch->effects);
}

static void add_chainmail_rows(const Chart *chart, Grid *grid, const Terrain *terrain)
{
    if (terrain_is_blank(terrain) || terrain_has(terrain, TRAIT_LOWERS))
        return;
    add_effects_row(chart, grid, terrain, &terrain->text);
    grid_picture(grid, 0, ROW_MM, 0, swatch_of(terrain, NULL, swatch_ground(terrain, false)));
    if (terrain->branch.name != terrain->text.name && !is_listed_apart(chart, &terrain->branch))
        add_effects_row(chart, grid, terrain, &terrain->branch);
}

static void add_plain_row(const Chart *chart, Grid *grid, const Terrain *terrain)
{
    g_autofree char *effects = phrase_effects(chart->rules, terrain, false, false, chart->sheet.units);
    if (!*effects || terrain_is_contour(terrain))
        return;
    grid_row(grid, NAMES("", terrain->text.name, effects), ROW_MM);
    grid_picture(grid, 0, ROW_MM, 0, swatch_of(terrain, NULL, swatch_ground(terrain, false)));
}

/* Another game has no use for Chainmail's columns. */
void chart_effects(const Chart *chart, Column *column)
{
    static const Heading CHAINMAIL[] = {{"", 17, ALIGN_LEFT, false},         {"Terrain", 27, ALIGN_LEFT, true},
                                        {"Movement", 53, ALIGN_LEFT, false}, {"Charge", 22, ALIGN_LEFT, false},
                                        {"Also", 66, ALIGN_LEFT, false},     {0}};
    static const Heading PLAIN[] = {
        {"", 17, ALIGN_LEFT, false}, {"Terrain", 32, ALIGN_LEFT, true}, {"Plays as", 136, ALIGN_LEFT, false}, {0}};
    const Rules *rules = chart->rules;
    Grid *grid = grid_new(column, column->body, rules->chainmail ? CHAINMAIL : PLAIN);
    for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++)
        if (chart_has(chart, terrain) && !terrain_uses_desert_rules(terrain, chart->desert))
            (rules->chainmail ? add_chainmail_rows : add_plain_row)(chart, grid, terrain);
    grid_finish(grid);
}

/* For ground that is more than low, medium and high hills. It ends at the first height that hides every creature. */
static void add_levels(const Chart *chart, Column *column)
{
    const Table *table = chart->table;
    Grid *grid = grid_new(column, column->body,
                          (Heading[]){{"Layers", 2, ALIGN_LEFT, true},
                                      {"Height", 2, ALIGN_LEFT, false},
                                      {"Blocks sight for", 11, ALIGN_LEFT, false},
                                      {0}});
    double tallest = 0;
    for (int i = 0; i < table->rules->creature_count; i++)
        tallest = MAX(tallest, table->rules->creatures[i].height_ft);
    bool last = false;
    for (int layers = 1; !last; layers++) {
        const double feet = layers * battle_layer_ft(&table->battle);
        const bool more = layers < LENGTH(table->relief->levels);
        g_autofree char *blocks = phrase_blocks(table->rules, feet);
        last = !more || feet >= tallest;
        grid_row(
            grid,
            NAMES(short_text(last && more ? "%d or more" : "%d", layers).text, phrase_rise(table, layers).text, blocks),
            0);
    }
    grid_finish(grid);
    column_text(column, column->body, NULL, "Count the layers from the ground that the onlookers stand on.");
}

void chart_hills(const Chart *chart, Column *column)
{
    const Rules *rules = chart->rules;
    const Table *table = chart->table;
    if (table && table->relief->levels->len &&
        (table->relief->landforms->len || LENGTH(table->relief->levels) > MOST_LAYERS ||
         battle_has_own_interval(&table->battle, rules))) {
        add_levels(chart, column);
        return;
    }
    bool needed = false;
    for (int i = 0; i < rules->terrain_count; i++)
        needed = needed || (terrain_has(&rules->terrains[i], TRAIT_GRADED) && chart_has(chart, &rules->terrains[i]));
    if (!needed || (table && battle_has_own_interval(&table->battle, rules)))
        return;
    strip_add_picture(column_strip(column, 0.5, 0), box_at(0, 0, column->width, 36),
                      (Picture){diagram_heights, rules, &chart->sheet.units, 0});
    Grid *grid = grid_new(column, column->body,
                          (Heading[]){{"Class", 2, ALIGN_LEFT, true},
                                      {"Height", 2, ALIGN_LEFT, false},
                                      {"Layers, bottom first", 4, ALIGN_LEFT, false},
                                      {"Blocks sight for", 7, ALIGN_LEFT, false},
                                      {0}});
    for (int i = 0; i < MOST_LAYERS; i++) {
        const char *layers = i == 0 ? "body" : i == 1 ? "body, crown" : "foot, body, crown";
        chart_add_row(chart, grid,
                      NAMES(rules->classes[i].name, length_height((i + 1) * rules->layer_ft, chart->sheet.units).text,
                            layers, rules->classes[i].blocks),
                      0);
    }
    grid_finish(grid);
    chart_add_texts(chart, column, "hills");

    const Battle usual = {.ground_ratio = 360,
                          .ledge_mm = STANDARD_LEDGE_MM,
                          .interval_mm = rules->layer_ft * MM_PER_FOOT},
                 *battle = chart->table ? &chart->table->battle : &usual;
    const double grade = battle_grade(battle);
    column_text(column, column->body, "Grade.",
                "A hill has a grade of %g%% or more. At %s, that is %s across a %s ledge. One %s layer gives "
                "a grade of %.1f%%%s.",
                rules->least_grade, length_scale(battle->ground_ratio, battle->units).text,
                length_height(round(10 * rules->layer_ft * rules->least_grade / grade) / 10, battle->units).text,
                length_fine(battle->ledge_mm, battle->units).text, length_height(rules->layer_ft, battle->units).text,
                grade, grade < rules->least_grade - 0.05 ? ", which is too gentle" : "");
}
