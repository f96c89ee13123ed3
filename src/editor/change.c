#include "editor/change.h"

#include "api/pins.h"
#include "base/words.h"
#include "scenario/write.h"
#include "table/derive.h"
#include "table/describe.h"
#include "table/symmetry.h"
#include "upgrade/upgrade.h"

Change change_begin(Report *report, Board *board)
{
    g_autoptr(GBytes) text = g_bytes_new_static(board->text, strlen(board->text));
    const Change change = {report,
                           board_ref(board),
                           upgrade_draft(draft_new(report, BOARD_NAME, text)),
                           g_ptr_array_new_with_free_func((GDestroyNotify)description_free),
                           g_array_new(FALSE, TRUE, sizeof(bool)),
                           .texts = g_string_chunk_new(LIMIT_NAME_CHARS),
                           .bystanders = g_ptr_array_new()};
    g_ptr_array_set_size(change.entries, LENGTH(board->scenario->features));
    g_array_set_size(change.gone, change.entries->len);
    return change;
}

void change_clear(Change *change)
{
    g_clear_pointer(&change->entries, g_ptr_array_unref);
    g_clear_pointer(&change->bystanders, g_ptr_array_unref);
    g_clear_pointer(&change->gone, g_array_unref);
    g_clear_pointer(&change->texts, g_string_chunk_free);
    g_clear_pointer(&change->draft, draft_free);
    g_clear_pointer(&change->board, board_unref);
}

const Description *change_peek(const Change *change, int index)
{
    const Description *changed = change->entries->pdata[index];
    return g_array_index(change->gone, bool, index) ? NULL
           : changed                                ? changed
                                                    : change->board->scenario->features->pdata[index];
}

Description *change_entry(Change *change, int index)
{
    if (!change->entries->pdata[index])
        change->entries->pdata[index] = description_copy(change->board->scenario->features->pdata[index]);
    return change->entries->pdata[index];
}

GPtrArray *change_derive_from(const Change *change, const Feature *feature, const Description *entry)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Description) now = description_copy(entry);
    derive_features(unheard, now, change_battle(change));
    GPtrArray *features = features_new();
    FOR_EACH (const Feature, made, now->features)
        g_ptr_array_add(features,
                        feature_is_copy(feature) ? symmetry_twin(change_battle(change), made) : feature_copy(made));
    return features;
}

GPtrArray *change_derive(const Change *change, const Feature *feature)
{
    const Description *entry = feature->entry < 0 ? NULL : change->entries->pdata[feature->entry];
    if (entry && description_has_position(entry))
        return change_derive_from(change, feature, entry);
    GPtrArray *features = features_new();
    g_ptr_array_add(features, feature_copy(feature));
    return features;
}

void change_drop(Change *change, int index)
{
    g_array_index(change->gone, bool, index) = true;
}

int change_add(Change *change, Description *description)
{
    g_ptr_array_add(change->entries, description);
    g_array_set_size(change->gone, change->entries->len);
    return LENGTH(change->entries) - 1;
}

bool change_has_name(const Change *change, const char *name)
{
    const Node *lines = draft_get(change->draft, "lines");
    for (int i = 0; i < node_count(lines); i++)
        if (node_get(node_at(lines, i), "name") && words_match(node_get(node_at(lines, i), "name")->text, name))
            return true;
    for (int i = 0; i < LENGTH(change->entries); i++)
        if (change_peek(change, i) && words_match(change_peek(change, i)->name, name))
            return true;
    return false;
}

const Slot *change_slot(const Change *change, int index)
{
    const GPtrArray *typed = change->board->scenario->features;
    return index < LENGTH(typed) && change_peek(change, index) && description_is_pin(change_peek(change, index))
               ? matching_slot(&change->board->job->input.selection->matching, typed->pdata[index])
               : NULL;
}

void change_detach(Change *change, int index)
{
    const Slot *slot = change_slot(change, index);
    if (!slot || slot->kind != SLOT_ENTRY)
        return;
    change_entry(change, index)->pin.origin = ORIGIN_AUTHOR;
    if (--change_entry(change, slot->index)->count == 0)
        change_drop(change, slot->index);
}

void change_free_line(Change *change, int line, bool removed)
{
    for (int i = 0; i < LENGTH(change->entries); i++) {
        const Description *entry = change_peek(change, i);
        const int own = entry && entry->pin.origin == ORIGIN_LINE ? entry->pin.number - 1 : -1;
        if (own == line)
            change_drop(change, i);
        else if (own > line && removed)
            change_entry(change, i)->pin.number--;
    }
    if (removed)
        draft_set(change->draft,
                  LENGTH(change->board->scenario->lines) > 1 ? short_text("lines.%d", line).text : "lines", NULL);
}

/* What stood upon something that is gone stays where it is. A hedge that ran along it goes too. */
static void settle_orphans(Change *change)
{
    for (int i = 0; i < LENGTH(change->entries); i++) {
        const Description *entry = change_peek(change, i);
        if (!entry || !entry->host || change_has_name(change, entry->host))
            continue;
        if (description_is_border(entry) || (!entry->terrain && !entry->laid)) {
            change_drop(change, i);
            i = -1; /* it may have been a host itself */
        } else {
            change_entry(change, i)->host = NULL;
        }
    }
}

/* The crossings that the engine gave a river are locked and unlocked with it. */
static void settle_crossings(Change *change)
{
    const Table *table = change->board->table;
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        const Feature *river = table_river_under(table, crossing);
        const Description *water = river && river->entry >= 0 ? change_peek(change, river->entry) : NULL,
                          *entry = crossing->entry >= 0 ? change_peek(change, crossing->entry) : NULL;
        if (water && entry && description_is_pin(entry) &&
            water->pin.rolled !=
                ((const Description *)change->board->scenario->features->pdata[river->entry])->pin.rolled)
            change_entry(change, crossing->entry)->pin.rolled = water->pin.rolled;
    }
}

static bool write_entry(const Change *change, int index)
{
    const ShortText path = short_text("features.%d", index);
    g_autoptr(Node) before = write_description(change->board->scenario->features->pdata[index], change_battle(change)),
                    after = write_description(change->entries->pdata[index], change_battle(change));
    if (draft_get(change->draft, path.text)->kind != NODE_MAP)
        return draft_set(change->draft, path.text, g_steal_pointer(&after));
    Node *typed = node_copy(draft_get(change->draft, path.text));
    /* These two say one thing between them, and may be typed either way. */
    const bool resized = !node_equal(node_get(before, "size"), node_get(after, "size")) ||
                         !node_equal(node_get(before, "width"), node_get(after, "width"));
    for (const char *const *key = NAMES("size", "width"); resized && *key; key++)
        if (!node_get(after, *key))
            node_unset(typed, *key);
    /* So do these: a hedge's path that ends where it began is read as an outline. */
    if (node_get(typed, "path") && !node_get(before, "path") &&
        !node_equal(node_get(before, "outline"), node_get(after, "outline")))
        node_unset(typed, "path");
    FOR_EACH (const Node, old, before->items)
        if (!node_get(after, old->key))
            node_unset(typed, old->key);
    FOR_EACH (const Node, value, after->items)
        if (!node_equal(node_get(before, value->key), value))
            node_set(typed, value->key, node_copy(value));
    return draft_update(change->draft, path.text, typed);
}

bool change_remove(Change *change, const char *key, const bool *gone, const char *instead)
{
    const size_t count = (size_t)node_count(draft_get(change->draft, key));
    return count && !memchr(gone, false, count) ? draft_set(change->draft, key, instead ? node_new_text(instead) : NULL)
                                                : draft_remove(change->draft, key, gone);
}

bool change_write(Change *change)
{
    if (!change->entries)
        return report_error_count(change->report) == 0;
    settle_orphans(change);
    settle_crossings(change);
    const int old_count = LENGTH(change->board->scenario->features), focus = change->focus.entry;
    const bool focus_is_entry = change->focus.sort == PIECE_FEATURE || change->focus.sort == PIECE_CROSSING;
    g_autoptr(Node) added = node_new(NODE_LIST, NOWHERE);
    bool done = report_error_count(change->report) == 0;
    int left = 0;
    for (int i = 0; done && i < LENGTH(change->entries); i++) {
        if (!change_peek(change, i))
            change->focus.entry -= focus_is_entry && i < focus;
        else if (i >= old_count)
            node_append(added, write_description(change_peek(change, i), change_battle(change)));
        else if (change->entries->pdata[i])
            done = write_entry(change, i);
        left += change_peek(change, i) != NULL;
    }
    g_clear_pointer(&change->entries, g_ptr_array_unref);
    if (done && left == 0 && old_count > 0)
        return draft_set(change->draft, "features", NULL);
    return done && draft_remove(change->draft, "features", (const bool *)(void *)change->gone->data) &&
           draft_append(change->draft, "features", g_steal_pointer(&added));
}

Board *change_finish(Change *change)
{
    if (!change_write(change))
        return NULL;
    g_autoptr(Board) board = board_open(change->board->editor, draft_text(change->draft));
    g_autoptr(GPtrArray) diagnostics = report_list(board->report);
    FOR_EACH (const Diagnostic, fault, diagnostics) {
        Diagnostic *refusal =
            fault->severity == SEVERITY_ERROR ? report_error(change->report, NOWHERE, "%s", fault->message) : NULL;
        if (refusal && fault->hint)
            diagnostic_hint(refusal, "%s", fault->hint);
    }
    return board->table ? g_steal_pointer(&board) : NULL;
}

Board *board_hold(Report *report, Board *board)
{
    if (pins_are_complete(board->scenario, board->table))
        return board_ref(board);
    for (PinFit fit = FIT_SHORT;; fit++) {
        g_auto(Change) change = change_begin(report, board);
        if (change_write(&change)) /* it has no entries to change */
            pins_write(change.draft,
                       &(PinOrder){board->scenario, board->table, board->job->input.selection, .fit = fit});
        g_autoptr(Board) held = change_finish(&change);
        if (!held || fit == FIT_CLOSE || tables_match(board->table, held->table))
            return g_steal_pointer(&held);
    }
}
