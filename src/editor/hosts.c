/* What stands upon what. */
#include "editor/edits.h"

#include "base/words.h"

#define REACH_MM (3 * MM_PER_INCH)

static double half_size(const Feature *feature)
{
    const Box extent = feature_extent(feature);
    return MAX(box_width(extent), box_height(extent)) / 2;
}

const Feature *hosts_under(const Table *table, const Feature *feature, Point at)
{
    const Feature *host = NULL;
    FOR_EACH (const Feature, other, table->features) {
        if (!feature_has(feature, TRAIT_AREA) || other->entry == feature->entry || feature_rests_on(other, feature) ||
            feature_is_border(other))
            continue;
        const bool under =
            feature_has(other, TRAIT_AREA)
                ? ring_contains(other->outline, at) && ring_area(other->outline) > ring_area(feature->outline)
                : feature_has(other, TRAIT_TRAFFIC) && feature_has(feature, TRAIT_BUILT) &&
                      path_distance(other->path, at, false) < half_size(feature) / 2;
        host = under && (!host || feature_rests_on(other, host)) ? other : host;
    }
    return host;
}

static void set_host(Change *change, int entry, const char *name)
{
    if (words_match(change_peek(change, entry)->host, name))
        return;
    change_detach(change, entry);
    change_entry(change, entry)->host = name;
    change_entry(change, entry)->along = false;
}

void hosts_follow(Change *change, int entry, const Feature *feature, Point at)
{
    const Feature *old = feature->host, *under = hosts_under(change->board->table, feature, at);
    const bool beside = old && (feature->along || !feature_has(old, TRAIT_AREA));
    if (!old || ring_depth(old->outline, at) < -(1 + beside) * half_size(feature))
        set_host(change, entry, under ? under->name : NULL);
}

void hosts_declare(Change *change, const Feature *feature, bool meant)
{
    const Feature *under = meant ? hosts_under(change->board->table, feature, feature->mark) : NULL;
    const char *name = under ? change_peek(change, under->entry)->name : NULL;
    for (int number = 1; under && !name; number++) {
        const char *word = feature_word(under, change_battle(change));
        g_autofree char *tried =
            number > 1 ? g_strdup_printf("The %s %d", word, number) : g_strconcat("The ", word, NULL);
        if (!change_has_name(change, tried)) {
            name = g_string_chunk_insert_const(change->texts, tried);
            hosts_rename(change, under->entry, name);
        }
    }
    set_host(change, feature->entry, name);
    change_entry(change, feature->entry)->pin.rolled = false;
}

void hosts_rename(Change *change, int entry, const char *name)
{
    const char *old = change_peek(change, entry)->name;
    change_detach(change, entry);
    Description *renamed = change_entry(change, entry);
    renamed->name = name;
    renamed->pin.rolled = false;
    const ShortText line = short_text("lines.%d.name", renamed->pin.number - 1);
    if (renamed->pin.origin == ORIGIN_LINE && draft_get(change->draft, line.text))
        draft_set(change->draft, line.text, name ? node_new_text(name) : NULL);
    if (!old || change_has_name(change, old))
        return;
    objectives_rehost(change, old, name);
    for (int i = 0; i < LENGTH(change->entries); i++) {
        const Description *guest = change_peek(change, i);
        if (!guest || !words_match(guest->host, old))
            continue;
        if (!name && description_is_border(guest))
            report_error(change->report, NOWHERE, "it needs a name while a %s runs along it",
                         terrain_word(guest->terrain));
        else if (name)
            change_entry(change, i)->host = name;
    }
}

const Feature *hosts_nearest_course(const Table *table, Point *at)
{
    const Feature *nearest = NULL;
    double least = REACH_MM;
    FOR_EACH (const Feature, feature, table->features) {
        const double gap = feature_has(feature, TRAIT_CHANNEL) ? -ring_depth(feature->outline, *at) : HUGE_VAL;
        nearest = gap < least ? feature : nearest;
        least = MIN(least, gap);
    }
    if (nearest)
        *at = path_nearest(nearest->path, *at, false).at;
    return nearest;
}
