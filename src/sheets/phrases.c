#include "sheets/phrases.h"

#include "base/words.h"
#include "geom/curve.h"

enum { MOST_BENDS = 8 };

typedef struct {
    Edge edge;
    double mm;
} Offset;

static void nearest_edges(const Battle *battle, Point at, Offset offsets[2])
{
    offsets[0] =
        at.x <= battle->width_mm / 2 ? (Offset){EDGE_WEST, at.x} : (Offset){EDGE_EAST, battle->width_mm - at.x};
    offsets[1] =
        at.y <= battle->depth_mm / 2 ? (Offset){EDGE_SOUTH, at.y} : (Offset){EDGE_NORTH, battle->depth_mm - at.y};
}

char *phrase_place(const Battle *battle, Point at)
{
    Offset offsets[2];
    nearest_edges(battle, at, offsets);
    return prose("%s from %s, %s from %s", length_tape(offsets[0].mm, battle->units).text,
                 choice_name(EDGE_NAMES, offsets[0].edge).text, length_tape(offsets[1].mm, battle->units).text,
                 choice_name(EDGE_NAMES, offsets[1].edge).text);
}

/* "W22 S14", which never breaks across lines. */
static ShortText short_place(const Battle *battle, Point at)
{
    Offset offsets[2];
    nearest_edges(battle, at, offsets);
    return short_text("%c%s\u00a0%c%s", g_ascii_toupper(*EDGE_NAMES[offsets[0].edge]),
                      length_figure(offsets[0].mm, battle->units).text, g_ascii_toupper(*EDGE_NAMES[offsets[1].edge]),
                      length_figure(offsets[1].mm, battle->units).text);
}

char *phrase_key(const Battle *battle)
{
    const double unit = units_mm(battle->units);
    return prose("W12\u00a0S20 is %s from the west edge and %s from the south.",
                 length_tape(12 * unit, battle->units).text, length_tape(20 * unit, battle->units).text);
}

Path *course_bends(const Feature *feature)
{
    Path *bends = NULL;
    for (int step = 0; !bends || bends->count > MOST_BENDS + 2; step++) {
        path_free(bends);
        bends = curve_simplify(feature->path, 28 * pow(1.2, step));
    }
    return bends;
}

char *phrase_spot(const Battle *battle, Point at)
{
    Offset offsets[2];
    nearest_edges(battle, at, offsets);
    const int on = offsets[1].mm < offsets[0].mm;
    if (offsets[on].mm >= 1)
        return phrase_place(battle, at);
    if (offsets[!on].mm < 1)
        return prose("the %s-%s corner", choice_name(EDGE_NAMES, offsets[1].edge).text,
                     choice_name(EDGE_NAMES, offsets[0].edge).text);
    return prose("the %s edge, %s from %s", choice_name(EDGE_NAMES, offsets[on].edge).text,
                 length_tape(offsets[!on].mm, battle->units).text, choice_name(EDGE_NAMES, offsets[!on].edge).text);
}

char *phrase_short_spot(const Battle *battle, Point at)
{
    Offset offsets[2];
    nearest_edges(battle, at, offsets);
    GString *text = g_string_new("");
    for (int i = 0; i < 2; i++)
        if (offsets[i].mm >= 1)
            prose_list(text, ",\n", "%s from %s", length_tape(offsets[i].mm, battle->units).text,
                       choice_name(EDGE_NAMES, offsets[i].edge).text);
    return g_string_free(text, FALSE);
}

char *phrase_host(const Battle *battle, const Feature *feature, bool numbered)
{
    const Feature *host = feature->host;
    return host ? prose("%s %s%s", feature->along ? "along" : "upon",
                        host->name ? host->name : feature_word(host, battle),
                        numbered ? short_text("\u00a0(%d)", host->id).text : "")
                : g_strdup("");
}

/* With its kind, unless the name says that already. */
static char *name_and_kind(const char *name, const char *kind)
{
    return words_contain(name, kind) ? g_strdup(name) : prose("%s (%s)", name, kind);
}

char *phrase_title(const Battle *battle, const Feature *feature)
{
    return feature->name ? name_and_kind(feature->name, feature_word(feature, battle))
                         : g_strdup(feature_name(feature, battle));
}

static void append_end(GString *text, const Table *table, const Feature *feature, Point end)
{
    const Battle *battle = &table->battle;
    if (box_depth(battle_bounds(battle), end) < 1) {
        g_autofree char *spot = phrase_spot(battle, end);
        g_string_append(text, spot);
        return;
    }
    g_string_append(text, short_place(battle, end).text);
    FOR_EACH (const Feature, other, table->features) {
        if (feature_runs_into(feature, other) &&
            ring_depth(other->outline, end) > -MAX(COURSE_TOUCH_MM, feature->width_mm)) {
            prose_append(text, " (%s\u00a0%d)", feature_word(other, battle), other->id);
            return;
        }
    }
}

static void append_crossing(GString *text, const Battle *battle, const Crossing *crossing)
{
    const char *kind = CROSSING_NAMES[crossing->kind];
    g_autofree char *title = crossing->name ? name_and_kind(crossing->name, kind) : words_capitalise(kind);
    prose_append(text, " %s at %s.", title, short_place(battle, crossing->at).text);
}

char *phrase_course(const Table *table, const Feature *feature)
{
    g_autoptr(Path) bends = course_bends(feature);
    GString *text = g_string_new(feature->terrain->shape == SHAPE_SEA ? "Shore from " : "From ");
    append_end(text, table, feature, bends->at[0]);
    for (int i = 1; i < bends->count - 1; i++)
        prose_append(text, "%s%s", i == 1 ? "; by " : ", ", short_place(&table->battle, bends->at[i]).text);
    g_string_append(text, "; to ");
    append_end(text, table, feature, path_last(bends));
    g_string_append_c(text, '.');
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        if (feature->terrain->shape != SHAPE_HEDGE && ring_depth(feature->outline, crossing->at) > -5)
            append_crossing(text, &table->battle, crossing);
    return g_string_free(text, FALSE);
}

char *phrase_size(const Battle *battle, const Feature *feature)
{
    if (feature->terrain->shape == SHAPE_SEA)
        return prose("%s deep", length_tape(ring_area(feature->outline) /
                                                MAX(1, point_distance(feature->path->at[0], path_last(feature->path))),
                                            battle->units)
                                    .text);
    const double step = battle->units == UNITS_CM ? 5 : MM_PER_INCH / 4;
    if (feature->path)
        return prose("%s, %s\u00a0wide", length_tape(path_length(feature->path), battle->units).text,
                     length_fine(round(feature->width_mm / step) * step, battle->units).text);
    const Box extent = feature_extent(feature);
    if (feature_is_wall(feature))
        return g_strdup(length_tape(box_width(extent), battle->units).text);
    return prose("%s%s", length_size(box_width(extent), box_height(extent), battle->units).text,
                 feature->shrunk ? ", shrunk" : "");
}

char *phrase_piece(const Table *table, const Feature *feature)
{
    if (feature_is_wall(feature))
        return prose("%s, %d points", table->battle.forces[feature->owner].name, feature->terrain->points);
    if (feature->owned)
        return feature->owned_count > 1 ? prose("%d × %s", feature->owned_count, feature->owned)
                                        : g_strdup(feature->owned);
    GString *text = g_string_new(feature->piece);
    for (int i = 0; i < feature->stack.count; i++)
        prose_append(text, "%s%s", i ? ", " : ": ", stack_layer_name(&feature->stack, i));
    if (feature->to_make)
        prose_list(text, "; ", "to\u00a0make");
    return g_string_free(text, FALSE);
}

char *phrase_direction(const Feature *feature)
{
    return feature_is_wall(feature) ? prose("faces %s", clock_hour(feature->angle_deg + 90).text)
                                    : g_strdup(clock_hour(feature->angle_deg).text);
}

char *phrase_effects(const Rules *rules, const Terrain *terrain, bool desert, bool branch)
{
    if (terrain_uses_desert_rules(terrain, desert))
        return g_strdup(terrain->desert.effects);
    const Effects *effects = branch ? &terrain->branch : &terrain->text;
    const int layers = terrain->most_layers;
    GString *text = g_string_new("");
    for (const char *const *part = NAMES(effects->movement, effects->charge, effects->effects); *part; part++)
        prose_add_sentence(text, *part);
    if (terrain->shape == SHAPE_HILL)
        prose_list(text, " ", "%d\u00a0layer%s, %g\u00a0ft: blocks sight for %s.", layers, plural(layers),
                   layers * rules->layer_ft, rules->classes[layers - 1].blocks);
    return g_string_free(text, FALSE);
}

static bool same_exchange(const Exchange *a, const Exchange *b)
{
    return a->out == b->out && a->in == b->in && g_str_equal(a->cause, b->cause);
}

GStrv phrase_exchanges(const Table *table)
{
    GPtrArray *pairs = g_ptr_array_new();
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_IN (const Exchange, first, table->deal.exchanges) {
        if (!g_hash_table_add(told, (void *)first->cause))
            continue;
        GString *text = g_string_new("");
        FOR_EACH_IN (const Exchange, exchange, table->deal.exchanges) {
            if (!g_str_equal(exchange->cause, first->cause))
                continue;
            int before = 0, count = 0;
            FOR_EACH_IN (const Exchange, other, table->deal.exchanges) {
                count += same_exchange(exchange, other);
                before += same_exchange(exchange, other) && other < exchange;
            }
            if (before == 0)
                prose_list(text, ", ", "%s\u00a0→\u00a0%s", exchange->out ? terrain_word(exchange->out) : "★",
                           terrain_word(exchange->in));
            if (before == 0 && count > 1)
                prose_append(text, "\u00a0(×%d)", count);
        }
        g_ptr_array_add(pairs, words_capitalise(first->cause));
        g_ptr_array_add(pairs, g_string_free(text, FALSE));
    }
    g_ptr_array_add(pairs, NULL);
    return (GStrv)g_ptr_array_free(pairs, FALSE);
}

char *phrase_draws(const Table *table, int force)
{
    GString *text = g_string_new("");
    for (int i = 0; i < LENGTH(table->deal.cards); i++)
        if (table_card(table, i)->force == force)
            prose_list(text, ", ", "%s\u00a0(%d)", terrain_word(table_card(table, i)->terrain), i + 1);
    return g_string_free(text->len ? text : g_string_append(text, "nothing"), FALSE);
}

char *phrase_table(const Battle *battle)
{
    return prose("%s table · ground scale %s", length_table(battle->width_mm, battle->depth_mm, battle->units).text,
                 length_scale(battle->ground_ratio, battle->units).text);
}
