/* What stands upon what. */
#include "editor/edits.h"

#include "base/words.h"

static double half_size(const Feature *feature)
{
    const Box extent = feature_extent(feature);
    return MAX(box_width(extent), box_height(extent)) / 2;
}

/* Whether a guest with its mark there would still be upon its host, or beside it. */
static bool is_by(const Feature *guest, Point at, const Feature *host)
{
    const bool beside = guest->along || !feature_has(host, TRAIT_AREA);
    return ring_depth(host->outline, at) >= -(1 + beside) * half_size(guest);
}

static bool is_within(const Path *path, const Path *ring)
{
    bool within = true;
    for (int i = 0; within && i < path->count; i++)
        within = ring_contains(ring, path->at[i]);
    return within;
}

/* Whether water or the like would cover it, though it were meant to stand there. */
static bool would_sink(const Feature *feature, const Feature *host)
{
    return painter_rank(host->terrain->painter) > painter_rank(feature->terrain->painter);
}

static bool is_firm(const Feature *feature)
{
    return feature_has(feature, TRAIT_AREA) && !feature->terrain->water;
}

const Feature *hosts_under(const Table *table, const Feature *feature, Point at)
{
    const Feature *host = NULL;
    FOR_EACH (const Feature, other, table->features) {
        if (!feature_has(feature, TRAIT_AREA) || other->entry == feature->entry || feature_rests_on(other, feature) ||
            feature_is_border(other) || feature_is_contour(other) || feature_is_contour(feature))
            continue;
        const bool under = feature_has(other, TRAIT_AREA)
                               ? ring_contains(other->outline, at) &&
                                     ring_area(other->outline) > ring_area(feature->outline) &&
                                     !would_sink(feature, other)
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
    /* Nobody is taken to mean an island without saying so. */
    const char *name = under && !under->terrain->water ? (feature_is_copy(under) ? under->twin : under)->name : NULL;
    if (!old || !is_by(feature, at, old) || (name && !feature->along && feature_rests_on(under, old)))
        set_host(change, entry, name);
}

static bool stands_on(const Change *change, const Feature *guest, const Feature *feature)
{
    const Feature *host = guest->host && feature_is_border(guest->host) ? guest->host->host : guest->host;
    if (guest->entry < 0 || guest->entry == feature->entry || feature_is_border(guest))
        return false;
    /* A road that only passes over a hill belongs to the whole table. */
    if (guest->path && !guest->along && !is_within(guest->path, feature->outline))
        return false;
    if (host == feature)
        return is_by(guest, guest->mark, guest->host);
    return is_firm(feature) && !guest->along && ring_contains(feature->outline, guest->mark) &&
           feature_lies_over(guest, feature) && ring_area(guest->outline) < ring_area(feature->outline) &&
           !g_ptr_array_find(change->bystanders, guest, NULL);
}

GPtrArray *hosts_load(const Change *change, const Feature *feature)
{
    GPtrArray *load = g_ptr_array_new();
    g_ptr_array_add(load, (void *)feature);
    for (int i = 0; i < LENGTH(load); i++)
        FOR_EACH (Feature, guest, change->board->table->features)
            if (stands_on(change, guest, load->pdata[i]) && !g_ptr_array_find(load, guest, NULL))
                g_ptr_array_add(load, guest);
    return load;
}

bool hosts_bear(const Change *change, const GPtrArray *load, const MapPiece *piece)
{
    const Objective *objective = piece->objective;
    if (!objective || !piece->locked || objective->host || g_ptr_array_find(change->bystanders, objective, NULL))
        return false;
    FOR_EACH (const Feature, feature, load)
        if (is_firm(feature) && ring_contains(feature->outline, objective->at))
            return true;
    return false;
}

/* The name of what its guests would stand upon without it, or NULL. */
static const char *next_host(const Change *change, const Feature *feature, const Feature *guest)
{
    const Feature *under = feature->along || guest->along ? NULL : feature->host;
    return under && is_firm(under) && ring_contains(under->outline, guest->mark)
               ? change_peek(change, feature->entry)->host
               : NULL;
}

void hosts_shed(Change *change, const Feature *feature, bool all)
{
    g_autoptr(GPtrArray) now = NULL;
    FOR_EACH (const Feature, guest, change->board->table->features) {
        if (guest->host != feature || guest->entry < 0 || feature_is_border(guest) || feature_is_copy(guest) ||
            !change_peek(change, guest->entry))
            continue;
        now = now ? now : all ? features_new() : change_derive(change, feature);
        bool stays = false;
        FOR_EACH (const Feature, host, now)
            stays = stays || is_by(guest, guest->mark, host);
        if (!stays)
            set_host(change, guest->entry, next_host(change, feature, guest));
    }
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

void hosts_label(Change *change, int entry, bool shown)
{
    change_detach(change, entry);
    change_entry(change, entry)->unlabelled = !shown;
    change_entry(change, entry)->pin.rolled = false;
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
