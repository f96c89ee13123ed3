#include "editor/belongings.h"

#include "scenario/collection.h"
#include "scenario/positions.h"

enum { ID_CHARS = 8, CHECK_CHARS = 4 };

static ShortText digest_of(const char *text, int chars)
{
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return short_text("%.*s", chars, sum);
}

/* Of all that it says, in whatever units. */
static ShortText fingerprint(const Belonging *belonging, int chars)
{
    const Owned *piece = &belonging->piece;
    g_autofree char *all =
        g_strdup_printf("%s %ld %ld %d %s", piece->terrain->id, lround(10 * piece->length_mm),
                        lround(10 * piece->width_mm), piece->count, belonging->named ? piece->name : "");
    return digest_of(all, chars);
}

/* A name that only repeats its size, as a saved table gives each piece, is no name. */
static bool is_named(const Owned *piece)
{
    g_autofree char *imperial = owned_usual_name(piece, UNITS_INCH), *metric = owned_usual_name(piece, UNITS_CM);
    return !g_str_equal(piece->name, imperial) && !g_str_equal(piece->name, metric);
}

bool belonging_read(Belonging *belonging, Report *report, const Node *entry, const Board *board, GStringChunk *texts)
{
    const int faults = report_error_count(report);
    const Units units = board->scenario->battle.units;
    Owned piece;
    if (!owned_read(report, entry, board->scenario->rules, units, texts, &piece) || report_error_count(report) > faults)
        return false;
    belonging->named = is_named(&piece);
    piece.name = belonging->named ? piece.name : prose_keep(texts, owned_usual_name(&piece, units));
    belonging->piece = piece;
    return true;
}

static ShortText size_of(const Owned *piece)
{
    return size_exact(piece->length_mm, piece->width_mm, length_system(piece->length_mm));
}

Node *belonging_write(const Belonging *belonging)
{
    const Owned *piece = &belonging->piece;
    Node *entry = node_new_flow();
    node_set_text(entry, "kind", piece->terrain->id);
    node_set_text(entry, "size", size_of(piece).text);
    if (piece->count != 1)
        node_set_number(entry, "count", piece->count);
    node_set_text(entry, "name", belonging->named ? piece->name : NULL);
    /* Its second part tells whether the copy has been typed over. */
    g_autofree char *id = g_strconcat(belonging->id, "-", fingerprint(belonging, CHECK_CHARS).text, NULL);
    node_set_text(entry, "id", belonging->record ? id : NULL);
    return entry;
}

json_t *belonging_record(const Belonging *belonging)
{
    const Owned *piece = &belonging->piece;
    return json_pack("{ss ss ss si ss*}", "id", belonging->id, "kind", piece->terrain->id, "size", size_of(piece).text,
                     "count", piece->count, "name", belonging->named ? piece->name : NULL);
}

static void read_record(Belonging *belonging, const Board *board, GStringChunk *texts)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) entry = node_new_flow();
    for (const char *const *key = NAMES("kind", "size", "name"); *key; key++)
        node_set_text(entry, *key, wire_text(belonging->record, *key, NULL));
    node_set_number(entry, "count", wire_number(belonging->record, "count", 1));
    belonging_read(belonging, unheard, entry, board, texts);
}

static Belonging *find(GArray *list, const char *id)
{
    FOR_EACH_IN (Belonging, belonging, list)
        if (g_str_equal(belonging->id, id))
            return belonging;
    return NULL;
}

/* An entry is a copy of one of the `players`, or else joins the list as the battle's own. */
static void sort_entry(Belongings *belongings, GArray *players, const Board *board, int index)
{
    const Owned *piece = &g_array_index(board->scenario->preferences.collection, Owned, index);
    Belonging own = {*piece, is_named(piece), .entry = index};
    g_auto(GStrv) parts = g_strsplit(piece->id ? piece->id : fingerprint(&own, ID_CHARS).text, "-", 2);
    own.id = g_string_chunk_insert(belongings->texts, parts[0]);
    while (find(belongings->list, own.id) || (find(players, own.id) && find(players, own.id)->entry >= 0))
        own.id = g_string_chunk_insert(belongings->texts, digest_of(own.id, ID_CHARS).text);
    Belonging *original = find(players, own.id);
    if (original && (!parts[1] || g_str_equal(parts[1], fingerprint(&own, CHECK_CHARS).text))) {
        original->entry = index;
        return;
    }
    if (original)
        original->gone = true;
    g_array_append_val(belongings->list, own);
}

Belongings belongings_of(const Board *board, const json_t *records, const Terrain *wanted)
{
    const GArray *collection = board->scenario->preferences.collection;
    Belongings belongings = {g_array_new(FALSE, FALSE, sizeof(Belonging)), g_string_chunk_new(LIMIT_NAME_CHARS)};
    g_autoptr(GArray) players = g_array_new(FALSE, FALSE, sizeof(Belonging));
    for (size_t i = 0; i < json_array_size(records); i++) {
        const json_t *record = json_array_get(records, i);
        const char *kind = wire_text(record, "kind", "");
        if (wanted && !g_str_equal(kind, wanted->id) && g_strcmp0(kind, wanted->stand_in) != 0)
            continue;
        Belonging belonging = {
            .id = wire_text(record, "id", ""), .record = record, .entry = -1, .gone = wire_flag(record, "gone")};
        if (!belonging.gone)
            read_record(&belonging, board, belongings.texts);
        if (*belonging.id)
            g_array_append_val(players, belonging);
    }
    for (int i = 0; collection && i < LENGTH(collection); i++)
        if (!wanted || terrain_serves(g_array_index(collection, Owned, i).terrain, wanted))
            sort_entry(&belongings, players, board, i);
    g_array_append_vals(belongings.list, players->data, players->len);
    return belongings;
}

void belongings_clear(Belongings *belongings)
{
    g_clear_pointer(&belongings->list, g_array_unref);
    g_clear_pointer(&belongings->texts, g_string_chunk_free);
}
