#include "editor/view.h"

#include "editor/attachments.h"
#include "editor/fields.h"
#include "editor/inspector.h"
#include "editor/lettering.h"
#include "editor/palette.h"
#include "editor/pictures.h"
#include "sheets/phrases.h"
#include "table/balance.h"
#include "table/check.h"
#include "table/symmetry.h"

/* A feature's place among the pieces is one less than its number. */
static json_t *write_culprits(const Board *board, const char *message)
{
    json_t *pieces = json_array();
    FOR_EACH_IN (const Breach, breach, board->job->breaches)
        FOR_EACH (const Feature, feature, breach->features)
            if (g_str_equal(breach->message, message))
                json_array_append_new(pieces, json_integer(feature->id - 1));
    return pieces;
}

static json_t *write_diagnostics(const Board *board)
{
    json_t *list = wire_of_report(board->report, board->source);
    for (size_t i = 0; board->table && i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        json_object_set_new(entry, "pieces", write_culprits(board, wire_text(entry, "message", "")));
    }
    return list;
}

static json_t *write_lettering(const Board *board)
{
    g_autoptr(Report) report = report_new();
    if (board->table)
        lettering_check(board, report);
    return wire_of_report(report, board->source);
}

static json_t *write_card(const Table *table, int index)
{
    const Terrain *terrain = table_card(table, index)->terrain;
    int piece = -1;
    FOR_EACH (const Feature, feature, table->features)
        piece = feature->card == index && piece < 0 ? feature->id - 1 : piece;
    return json_pack("{ss ss si sb}", "kind", terrain->id, "name",
                     terrain_name(terrain, battle_is_desert(&table->battle)), "piece", piece, "blank",
                     terrain_is_blank(terrain));
}

static json_t *write_hands(const Table *table)
{
    json_t *hands = json_array();
    for (int force = 0; force < table->battle.force_count && battle_has_cards(&table->battle); force++) {
        json_t *cards = json_array();
        for (int i = 0; i < LENGTH(table->deal.cards); i++)
            if (table_card(table, i)->force == force)
                json_array_append_new(cards, write_card(table, i));
        json_array_append_new(hands, json_pack("{ss so}", "force", table->battle.forces[force].name, "cards", cards));
    }
    return hands;
}

static json_t *write_story(const Table *table)
{
    g_auto(GStrv) pairs = phrase_story(table);
    json_t *story = json_array();
    for (char **pair = pairs; *pair; pair += 2)
        json_array_append_new(story, json_pack("[ss]", pair[0], pair[1]));
    return story;
}

/* The editor's map has no room for a compass. */
static char *tell_table(const Battle *battle)
{
    g_autofree char *table = phrase_table(battle);
    return battle->facing_deg == 0 ? g_steal_pointer(&table)
                                   : prose("%s · the top faces %g°", table, battle->facing_deg);
}

static json_t *write_table(const Editor *editor, const Board *board)
{
    const Table *table = board->table;
    const Battle *battle = &table->battle;
    json_t *pieces = json_array(), *forces = json_array(), *creatures = json_array();
    bool rolls = battle->method != METHOD_NONE;
    FOR_EACH_IN (const MapPiece, piece, board->pieces) {
        const Feature *feature = piece->feature;
        json_array_append_new(pieces, piece_write(board, piece));
        rolls = rolls || (!piece->locked && piece->sort != PIECE_CROSSING && !(feature && feature_is_border(feature)));
    }
    for (int i = 0; i < battle->force_count; i++)
        json_array_append_new(forces, json_string(battle->forces[i].name));
    for (int i = 0; i < table->rules->creature_count; i++)
        json_array_append_new(creatures, json_string(table->rules->creatures[i].name));
    const Point image = symmetry_image(battle, (Point){0, 0});
    const bool metric = battle->units == UNITS_CM;
    return json_pack("{ss ss so s[ff] s{sf ss sf} s[bb] sb so so si so so so so so so so}", "title", battle->title,
                     "seed", battle->seed, "about", wire_of_prose(tell_table(battle)), "size", battle->width_mm,
                     battle->depth_mm, "unit", "mm", units_mm(battle->units), "mark", metric ? " cm" : "″", "snap",
                     metric ? 10 : MM_PER_INCH / 2, "mirrors", image.x > 0, image.y > 0, "rolls", rolls, "forces",
                     forces, "creatures", creatures, "creature", table->rules->usual_creature, "pieces", pieces,
                     "hands", write_hands(table), "story", write_story(table), "fight", fight_form(editor, board),
                     "paper", paper_fields(board), "material", material_fields(board), "palette",
                     wire_of_prose(palette_stamp(board)));
}

json_t *view_write(const Editor *editor, const Board *board, Point room, const json_t *known)
{
    MapPainting *painting = board->table ? picture_begin_map(board, room, known) : NULL;
    /* The check waits until now, so that it runs beside the painting, and only for a board that is shown. */
    if (board->table && !board->job->breaches)
        job_warn_of_breaches(board->job, true);
    json_t *view =
        json_pack("{ss so so so so so}", "text", board->text, "diagnostics", write_diagnostics(board), "lettering",
                  write_lettering(board), "named", attachments_stamp(board), "lacking", attachments_lacking(board),
                  "table", board->table ? write_table(editor, board) : json_null());
    if (painting)
        json_object_set_new(json_object_get(view, "table"), "picture", picture_finish_map(painting));
    return view;
}

json_t *balance_write(const Table *table)
{
    const Balance balance = balance_measure(table);
    json_t *sides = json_array();
    for (int i = 0; i < table->battle.force_count; i++) {
        const Side side = balance.sides[i];
        json_array_append_new(sides, json_pack("[ffff]", side.high, side.cover, side.obstacles, side.sight));
    }
    return json_pack("{so sf so}", "sides", sides, "imbalance", balance.imbalance, "verdict",
                     wire_of_prose(balance.imbalance < BALANCE_EVEN
                                       ? g_strdup("Even")
                                       : prose("Favours %s", table->battle.forces[balance.favoured].name)));
}
