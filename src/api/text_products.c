/* The products that tell of a table in text or JSON. */
#include "api/making.h"
#include "base/words.h"
#include "sheets/phrases.h"
#include "sheets/waypoints.h"
#include "table/bearings.h"
#include "table/saved.h"
#include "table/unplaced.h"

static void append_padded(GString *text, const char *words, int width)
{
    for (const char *at = words; *at; at = g_utf8_next_char(at))
        width -= words_columns(g_utf8_get_char(at));
    g_string_append_printf(text, "%s%*s", words, MAX(1, width), "");
}

static GString *start_account(const Table *table)
{
    GString *text = g_string_new("");
    g_autofree char *scale = phrase_table(&table->battle);
    g_auto(GStrv) exchanges = phrase_exchanges(table);
    g_string_printf(text, "%s\n%s · seed %s\n", table->battle.title, scale, table->battle.seed);
    if (battle_has_cards(&table->battle))
        g_string_append_printf(text, "\nExchange\n%s", *exchanges ? "" : "  None: the base deck.\n");
    for (char **cause = exchanges; *cause; cause += 2)
        g_string_append_printf(text, "  %s: %s\n", cause[0], cause[1]);
    return text;
}

static void finish_account(const Making *making, GString *text, const Table *table)
{
    g_auto(GStrv) notes = g_strsplit(table->notes->str, "\n", -1);
    for (char **note = notes; *note; note++)
        g_string_append_printf(text, "%s  %s\n", note == notes ? "\nNotes\n" : "", *note);
    g_string_replace(text, "\u00a0", " ", 0);
    g_autofree char *safe = prose_for_terminal(text->str);
    making_add_text(making, safe);
}

void make_deck_account(Making *making)
{
    const Table *table = job_dealt_table(making->job);
    if (making->format == FORMAT_JSON) {
        making_add_json(making, saved_write_deck(table));
        return;
    }
    const Rules *rules = table->rules;
    const int draws = LENGTH(table->deal.cards);
    g_autoptr(GString) text = start_account(table);
    if (!battle_has_cards(&table->battle)) {
        g_string_append(text, table->procedure
                                  ? "\nThis method uses no terrain cards; `sandtable chart` prints its tables.\n"
                                  : "\nThis table is laid by hand, with no cards.\n");
        finish_account(making, text, table);
        return;
    }
    g_string_append_printf(text, "\nThe deck of %d, and the odds in %d draw%s\n", deck_size(&table->deal.deck), draws,
                           plural(draws));
    g_string_append(text, "                      this fight          in the clear\n  card       count   some     none  "
                          "     some     none\n");
    for (int i = 0; i < rules->terrain_count; i++) {
        if (table->deal.deck.of[i] + rules->base.of[i] == 0)
            continue;
        const double odds = 100 * deck_odds(&table->deal.deck, i, draws),
                     clear = 100 * deck_odds(&rules->base, i, draws);
        append_padded(g_string_append(text, "  "), rules->terrains[i].id, 13);
        prose_append(text, "%3d %5.1f%% %7.1f%% %9.1f%% %7.1f%%\n", table->deal.deck.of[i], odds, 100 - odds, clear,
                     100 - clear);
    }
    finish_account(making, text, table);
}

static void add_feature(GString *text, const Table *table, const Feature *feature, const GArray *waypoints)
{
    const Battle *battle = &table->battle;
    g_autofree char *size = phrase_size(table, feature), *about = phrase_about(table, feature, true, ""),
                    *title = phrase_listed_title(table, feature);
    g_string_append_printf(text, "  %2d  ", feature->id);
    append_padded(text, title, 15);
    g_string_append_printf(text, "%s%s%s\n", size, *about ? "; " : "", about);
    if (waypoints->len) {
        g_autofree char *course = waypoints_describe(&(Map){.table = table}, feature, waypoints);
        g_autoptr(GString) points = g_string_new("");
        FOR_EACH_IN (const Waypoint, waypoint, waypoints)
            prose_list(points, "  ", "%s [%s, %s]", waypoint->letter, length_figure(waypoint->at.x, battle->units).text,
                       length_figure(waypoint->at.y, battle->units).text);
        g_string_append_printf(text, "%21s%s\n%21s%s\n", "", course, "", points->str);
    } else if (feature_is_piece(feature) && !feature_is_carried(feature)) {
        g_autofree char *place = phrase_piece_place(table, feature, "; "),
                        *direction = phrase_direction(table, feature);
        g_string_append_printf(text, "%21s%s; %s\n", "", place, direction);
    }
}

static void add_draw(GString *text, const Table *table)
{
    g_string_append(text, "\nContact and draw\n");
    for (int i = 0; i < table->battle.force_count; i++) {
        const Force *force = &table->battle.forces[i];
        g_autofree char *cards = phrase_draws(table, i, false);
        g_string_append_printf(text, "  %s (%s, %s edge) %s\n", force->name, force->landscape->name,
                               edge_word(&table->battle, force->edge), cards);
    }
}

/* Takes the pairs. */
static void add_section(GString *text, const char *heading, GStrv pairs)
{
    if (*pairs)
        g_string_append_printf(text, "\n%s\n", heading);
    for (char **pair = pairs; *pair; pair += 2)
        g_string_append_printf(text, "  %s %s\n", pair[0], pair[1]);
    g_strfreev(pairs);
}

/* A scenario within its own limits can still give a table that is past those of a saved one. Better to say so now than
 * when the scenario is long gone. */
static void check_it_opens(const Making *making)
{
    const NamedBytes *saved = making->output->files->pdata[0];
    g_autoptr(Report) report = report_new();
    g_autoptr(Job) job = sandtable_start(making->job->core, report, &(Options){0});
    if (sandtable_load(job, "table.json", saved->bytes))
        return;
    g_autoptr(GPtrArray) faults = report_list(report);
    FOR_EACH (const Diagnostic, fault, faults) {
        if (fault->severity != SEVERITY_ERROR)
            continue;
        diagnostic_hint(
            report_error(making->job->report, NOWHERE, "this table cannot be saved, as it would not open again"), "%s",
            fault->message);
        return;
    }
}

void make_table_account(Making *making)
{
    const Table *table = making->table;
    if (making->format == FORMAT_JSON) {
        g_autofree char *saved = input_save(&making->job->input, table);
        making_add_text(making, saved);
        if (making->job->rolled)
            check_it_opens(making);
        return;
    }
    g_autoptr(GString) text = start_account(table);
    if (battle_has_cards(&table->battle))
        add_draw(text, table);
    add_section(text, "How it was chosen", phrase_story(table));
    g_string_append(text, table->features->len ? "\nFeatures\n" : "\nAn open field: there is no terrain to lay.\n");
    g_autoptr(GPtrArray) waypoints = waypoints_list(&(Map){.table = table});
    bool lettered = false;
    FOR_EACH (const Feature, feature, table->features) {
        if (feature_is_listed(feature))
            add_feature(text, table, feature, waypoints_of(waypoints, feature));
        lettered = lettered || waypoints_of(waypoints, feature)->len;
    }
    const double unit = units_mm(table->battle.units);
    if (lettered)
        prose_append(text, "  [12, 20] is %s from the %s edge and %s from the %s.\n",
                     length_tape(12 * unit, table->battle.units).text, edge_word(&table->battle, EDGE_WEST),
                     length_tape(20 * unit, table->battle.units).text, edge_word(&table->battle, EDGE_SOUTH));
    g_auto(GStrv) unplaced = unplaced_tell(table);
    for (char **line = unplaced; *line; line++)
        g_string_append_printf(text, "  Not placed: %s\n", *line);
    add_section(text, "Deployment", phrase_deployment(table));
    add_section(text, "Objectives", phrase_objectives(table));
    finish_account(making, text, table);
}

void make_check(Making *making)
{
    Job *job = making->job;
    const Table *table = making->table;
    typeface_choose(job->core->fonts, job->report, job->input.theme); /* for its warning */
    making_check_paper(making, SEVERITY_WARNING);
    material_check(&job->input.material, job->report);
    job_warn_of_breaches(job, true);
    const int count = table_listed_count(table);
    prose_append(making->output->contents, "%d forces and %d feature%s", table->battle.force_count, count,
                 plural(count));
    making_tell_seed(making);
}
