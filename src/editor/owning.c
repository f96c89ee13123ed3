#include "editor/owning.h"

#include "base/words.h"
#include "editor/belongings.h"
#include "editor/games.h"
#include "land/controls.h"
#include "scenario/collection.h"
#include "table/derive_areas.h"
#include "table/derive_points.h"

#define TRACE_MM 0.3

/* On a player's first record: it was added to a battle that listed pieces of its own, which may be theirs too. */
#define BESIDE "beside"

static const Owned *owned_at(const Board *board, int index)
{
    return &g_array_index(board->scenario->preferences.collection, Owned, index);
}

static Path *trace(const Description *entry, const Path *layer, const Battle *battle)
{
    const Pose pose = description_pose(entry);
    g_autoptr(Path) laid = path_moved(layer, pose);
    Fit fit = {derive_joining(entry, true, battle_bounds(battle)), TRACE_MM, pose, units_mm(battle->units)};
    while (true) {
        g_autoptr(Path) points = fit_controls(laid, &fit);
        if (points->count <= LIMIT_POINTS)
            return g_steal_pointer(&points);
        fit.tolerance_mm *= 2;
    }
}

/* The outline that stands in for a piece comes of its name and size, so it is written down before either goes. */
static void keep_shape(Change *change, int index)
{
    const Description *typed = change->board->scenario->features->pdata[index];
    if (!typed->features->len)
        return;
    Description *entry = change_entry(change, index);
    entry->shaped = true;
    entry->shape = ((const Feature *)typed->features->pdata[0])->art_seed;
    if (!terrain_has(typed->terrain, TRAIT_AREA) || typed->outline || typed->path)
        return;
    g_auto(Stack) piece = derive_piece(typed, change_battle(change), entry->shape);
    entry->outline = trace(entry, piece.layers[0], change_battle(change));
    if (!terrain_has(typed->terrain, TRAIT_STACKED))
        return;
    for (; entry->upper.count + 1 < piece.count; entry->upper.count++)
        entry->upper.layers[entry->upper.count] =
            trace(entry, piece.layers[entry->upper.count + 1], change_battle(change));
    entry->layer_count = piece.count == 1 && typed->terrain->least_layers == 1;
}

/* It becomes a piece of its own, as large as the owned one was. */
static void disown(Description *entry)
{
    const Point size = description_size(entry);
    const bool traced = entry->outline || entry->path;
    entry->owned = NULL;
    entry->length_mm = traced ? entry->length_mm : size.x;
    entry->width_mm = traced && !terrain_has(entry->terrain, TRAIT_LINEAR) ? 0 : size.y;
}

static bool same_size(const Owned *a, const Owned *b)
{
    return fabs(a->length_mm - b->length_mm) + fabs(a->width_mm - b->width_mm) < 0.01;
}

/* For the features that use `old`. `now` is NULL if they can no longer do so. */
static void follow(Change *change, const Owned *old, const Owned *now)
{
    for (int i = 0; i < LENGTH(change->entries); i++) {
        if (!change_peek(change, i) || change_peek(change, i)->owned != old)
            continue;
        const bool renamed = now && !g_str_equal(now->name, old->name);
        if (renamed)
            draft_set(change->draft, short_text("features.%d.piece", i).text, node_new_text(now->name));
        if (!now || (renamed && same_size(old, now))) {
            keep_shape(change, i);
        } else if (!same_size(old, now) && change_peek(change, i)->laid) { /* any outline was of the old size */
            g_clear_pointer(&change_entry(change, i)->outline, path_free);
            stack_clear(&change_entry(change, i)->upper);
        }
        if (!now)
            disown(change_entry(change, i));
    }
}

static bool is_wanted(const Belonging *belonging)
{
    return !belonging->gone && belonging->piece.terrain;
}

static bool is_written(const Board *board, const Belonging *belonging)
{
    if (belonging->entry < 0 || !is_wanted(belonging))
        return belonging->entry < 0 && !is_wanted(belonging);
    const Owned *old = owned_at(board, belonging->entry), *now = &belonging->piece;
    return old->terrain == now->terrain && same_size(old, now) && old->count == now->count &&
           g_str_equal(old->name, now->name);
}

/* A feature takes the first piece that has the name which it gives. Whether this one is about to lose its name so, to
 * one of another size. */
static bool is_displaced(const Board *board, const Belongings *belongings, const Belonging *belonging)
{
    if (!is_wanted(belonging))
        return false;
    const bool changes = !is_written(board, belonging);
    FOR_EACH_IN (const Belonging, other, belongings->list)
        if (other->entry >= 0 && other->entry < belonging->entry && is_wanted(other) &&
            (changes || !is_written(board, other)) && !same_size(&other->piece, &belonging->piece) &&
            terrain_serves(other->piece.terrain, belonging->piece.terrain) &&
            words_match(other->piece.name, belonging->piece.name))
            return true;
    return false;
}

static void write_file_in(Change *change)
{
    const Node *typed = draft_get(change->draft, "collection");
    if (!typed || typed->kind != NODE_TEXT)
        return;
    g_auto(Belongings) own = belongings_of(change->board, NULL, NULL);
    Node *list = node_new(NODE_LIST, NOWHERE);
    FOR_EACH_IN (Belonging, belonging, own.list) {
        g_autofree char *usual = owned_usual_name(&belonging->piece, change_battle(change)->units);
        belonging->named = !g_str_equal(belonging->piece.name, usual); /* features may know it by that name */
        node_append(list, belonging_write(belonging));
    }
    draft_set(change->draft, "collection", list);
}

static void rewrite_entry(Change *change, const Belonging *belonging)
{
    const ShortText path = short_text("collection.%d", belonging->entry);
    const Node *typed = draft_get(change->draft, path.text);
    Node *entry = belonging_write(belonging);
    if (typed && same_size(owned_at(change->board, belonging->entry), &belonging->piece))
        node_replace((Node *)node_get(entry, "size"), node_copy(node_get(typed, "size")));
    if (!belonging->record && node_get(typed, "id"))
        node_set(entry, "id", node_copy(node_get(typed, "id")));
    draft_update(change->draft, path.text, entry);
}

/* Makes the text's collection what the belongings say. `edited`, which may be NULL, is the one in the player's hand. */
static void write_all(Change *change, const Belongings *belongings, const Belonging *edited)
{
    g_autofree bool *gone = g_new0(bool, belongings->list->len + 1);
    bool any_gone = false;
    FOR_EACH_IN (const Belonging, belonging, belongings->list) {
        if (is_displaced(change->board, belongings, belonging))
            follow(change, owned_at(change->board, belonging->entry), NULL);
        if (is_written(change->board, belonging))
            continue;
        write_file_in(change);
        if (belonging->entry < 0) {
            draft_append(change->draft, "collection", belonging_write(belonging));
            continue;
        }
        const Owned *old = owned_at(change->board, belonging->entry), *now = &belonging->piece;
        follow(change, old, is_wanted(belonging) && (belonging == edited || same_size(old, now)) ? now : NULL);
        if (is_wanted(belonging))
            rewrite_entry(change, belonging);
        else
            any_gone = gone[belonging->entry] = true;
    }
    if (any_gone && change_remove(change, "collection", gone, NULL) && !draft_get(change->draft, "collection"))
        draft_set(change->draft, "shortage", NULL);
}

static Belongings belongings_for(const Change *change)
{
    return belongings_of(change->board, change->board->editor->owned, NULL);
}

void owning_join(Change *change)
{
    g_auto(Belongings) belongings = belongings_for(change);
    write_all(change, &belongings, NULL);
}

Board *owning_joined(Report *report, Board *board)
{
    g_auto(Change) change = change_begin(report, board);
    owning_join(&change);
    return change_finish(&change);
}

/* Takes the record, and puts it in place of the player's of that id. The one that it replaces lives on among the
 * changes, where `otherwise`, which it also takes, stands for none. */
static void keep(Editor *editor, json_t *record, json_t *otherwise)
{
    size_t at = 0;
    while (at < json_array_size(editor->owned) &&
           !json_equal(json_object_get(json_array_get(editor->owned, at), "id"), json_object_get(record, "id")))
        at++;
    json_t *old = json_array_get(editor->owned, at);
    json_array_append_new(editor->owned_changes, json_pack("[O? O]", old ? old : otherwise, record));
    json_decref(otherwise);
    if (old)
        json_array_set_new(editor->owned, at, record);
    else
        json_array_append_new(editor->owned, record);
}

static json_t *as_gone(const json_t *record)
{
    json_t *gone = json_deep_copy(record);
    json_object_set_new(gone, "gone", json_true());
    return gone;
}

/* A method takes only its own sizes, so under one it is the size of a piece on the table. */
static Point likely_size(const Board *board, const Terrain *terrain)
{
    FOR_EACH (const Feature, feature, board->table->features)
        if (board->scenario->method && feature->terrain == terrain && terrain_has(terrain, TRAIT_AREA) &&
            !feature->owned)
            return (Point){box_width(feature_extent(feature)), box_height(feature_extent(feature))};
    return (Point){terrain_has(terrain, TRAIT_LINEAR) ? MM_PER_FOOT : MIN(terrain->length_mm, MM_PER_FOOT),
                   MIN(terrain->width_mm, 2 * MM_PER_FOOT / 3)};
}

void owning_add(Change *change, const Terrain *terrain)
{
    Editor *editor = change->board->editor;
    const double unit = units_mm(change_battle(change)->units);
    const Point size = likely_size(change->board, terrain);
    g_autoptr(GRand) random = g_rand_new();
    const ShortText id = short_text("%08x", g_rand_int(random));
    json_t *record = belonging_record(
        &(Belonging){{terrain, MAX(1, round(size.x / unit)) * unit, MAX(1, round(size.y / unit)) * unit, .count = 1},
                     .id = id.text});
    if (json_array_size(editor->owned) == 0 && change->board->scenario->preferences.collection)
        json_object_set_new(record, BESIDE, json_true());
    keep(editor, record, as_gone(record));
    owning_join(change);
}

/* NULL after an error. */
static Belonging *pick(Change *change, const Belongings *belongings, int index)
{
    if (index >= 0 && index < LENGTH(belongings->list) && !g_array_index(belongings->list, Belonging, index).gone)
        return &g_array_index(belongings->list, Belonging, index);
    report_error(change->report, NOWHERE, "that piece is no longer in the list");
    return NULL;
}

void owning_remove(Change *change, int index)
{
    g_auto(Belongings) belongings = belongings_for(change);
    Belonging *belonging = pick(change, &belongings, index);
    if (!belonging)
        return;
    belonging->gone = true;
    if (belonging->record)
        keep(change->board->editor, as_gone(belonging->record), NULL);
    write_all(change, &belongings, belonging);
}

void owning_set(Change *change, int index, const char *key, const Node *value)
{
    g_auto(Belongings) belongings = belongings_for(change);
    Belonging *belonging = pick(change, &belongings, index);
    if (!belonging || !belonging->piece.terrain)
        return;
    g_autoptr(Node) entry = belonging_write(belonging);
    node_set(entry, key, value ? node_copy(value) : node_new(NODE_EMPTY, NOWHERE));
    if (!belonging_read(belonging, change->report, entry, change->board, belongings.texts))
        return;
    if (belonging->record) {
        json_t *record = belonging_record(belonging);
        if (wire_flag(belonging->record, BESIDE))
            json_object_set_new(record, BESIDE, json_true());
        keep(change->board->editor, record, NULL);
    }
    write_all(change, &belongings, belonging);
}

void owning_adopt(Change *change)
{
    Editor *editor = change->board->editor;
    g_auto(Belongings) belongings = belongings_for(change);
    if (wire_flag(json_array_get(editor->owned, 0), BESIDE)) {
        json_t *first = json_deep_copy(json_array_get(editor->owned, 0));
        json_object_del(first, BESIDE);
        keep(editor, first, NULL);
    }
    FOR_EACH_IN (const Belonging, belonging, belongings.list)
        if (!belonging->record)
            keep(editor, belonging_record(belonging), NULL);
    owning_join(change);
}

void owning_restate(Change *change, Units units)
{
    g_auto(Belongings) belongings = belongings_of(change->board, NULL, NULL);
    const Node *typed = draft_get(change->draft, "collection");
    /* A file stays as it is, unless a feature needs a name in it. */
    bool needed = typed && typed->kind != NODE_TEXT;
    FOR_EACH_IN (Belonging, belonging, belongings.list) {
        if (belonging->named)
            continue;
        belonging->piece.name = prose_keep(belongings.texts, owned_usual_name(&belonging->piece, units));
        FOR_EACH (const Description, entry, change->board->scenario->features)
            needed = needed || entry->owned == owned_at(change->board, belonging->entry);
    }
    if (needed)
        write_all(change, &belongings, NULL);
}

void owning_leave_game(Change *change)
{
    g_auto(Belongings) belongings = belongings_for(change);
    FOR_EACH_IN (Belonging, belonging, belongings.list) {
        Owned *piece = &belonging->piece;
        const Terrain *plain = piece->terrain ? game_plain_terrain(change->board->scenario, piece->terrain) : NULL;
        if (plain == piece->terrain)
            continue;
        piece->terrain = belonging->record ? NULL : plain;
        if (piece->terrain && !belonging->named)
            piece->name = prose_keep(belongings.texts, owned_usual_name(piece, change_battle(change)->units));
    }
    write_all(change, &belongings, NULL);
}

void owning_inherit(Change *change, const Board *last)
{
    const json_t *records = last->editor->owned;
    if (json_array_size(records) && !wire_flag(json_array_get(records, 0), BESIDE))
        return;
    g_auto(Belongings) belongings = belongings_of(last, records, NULL);
    const Node *typed = node_get(last->scenario->root, "collection");
    FOR_EACH_IN (const Belonging, own, belongings.list)
        if (!own->record && rules_find_terrain(change->board->scenario->rules, own->piece.terrain->id, WANT_ANY))
            draft_append(change->draft, "collection",
                         typed->kind == NODE_TEXT ? belonging_write(own) : node_copy(node_at(typed, own->entry)));
}
