#include "sheets/phrases.h"

#include "base/words.h"
#include "sheets/corners.h"
#include "table/bearings.h"
#include "table/procedure.h"

/* How far a point lies in from an edge. */
typedef struct {
    const char *edge;
    double mm;
} Offset;

/* From the nearer of west and east for axis 0, and of south and north for axis 1. */
static Offset nearer_offset(const Battle *battle, Point at, int axis)
{
    const double mm = axis ? at.y : at.x, whole = axis ? battle->depth_mm : battle->width_mm;
    const Edge low = axis ? EDGE_SOUTH : EDGE_WEST;
    return (Offset){edge_word(battle, mm <= whole / 2 ? low : edge_opposite(low)), MIN(mm, whole - mm)};
}

/* A club's piece may overhang, and so be measured to a point past the edge. */
static ShortText offset_words(Offset offset, ShortText (*write_length)(double, Units), Units units)
{
    return short_text(offset.mm < -1 ? "%s past the %s edge" : "%s from %s", write_length(fabs(offset.mm), units).text,
                      offset.edge);
}

char *phrase_place(const Battle *battle, Point at)
{
    return prose("%s, %s", offset_words(nearer_offset(battle, at, 0), length_tape, battle->units).text,
                 offset_words(nearer_offset(battle, at, 1), length_tape, battle->units).text);
}

char *phrase_piece_place(const Table *table, const Feature *feature, const char *between)
{
    const Battle *battle = &table->battle;
    const Landform *landform = relief_landform(table->relief, feature);
    if (landform) {
        const LandformMarks marks = landform_marks(landform);
        g_autofree char *cross = phrase_place(battle, marks.cross), *triangle = phrase_place(battle, marks.triangle);
        return prose("cross: %s%striangle: %s", cross, between, triangle);
    }
    const TapeCorners corners = corners_choose(battle, feature);
    if (corners.count == 0)
        return phrase_place(battle, feature_tape_point(feature));
    GString *text = g_string_new("");
    for (int i = 0; i < corners.count; i++) {
        prose_list(text, between, "%s", i ? SECOND_CORNER : FIRST_CORNER);
        if (corners.count == 1)
            prose_append(text, "\u00a0%s corner:",
                         bearing_word(battle, point_scale(point_add(point_unit(corners.side), corners.inward), -1)));
        for (int axis = 0; axis < 2; axis++) {
            const Front edge = battle_edge(battle, corners.edges[axis]);
            const Offset offset = {edge_word(battle, corners.edges[axis]),
                                   point_dot(point_sub(corners.at[i], edge.from), edge.forward)};
            prose_append(text, "%s%s", axis ? ", " : " ", offset_words(offset, length_fine, battle->units).text);
        }
    }
    return g_string_free(text, FALSE);
}

char *phrase_spot(const Battle *battle, Point at)
{
    const Offset offsets[] = {nearer_offset(battle, at, 0), nearer_offset(battle, at, 1)};
    const int on = offsets[1].mm < offsets[0].mm;
    if (offsets[on].mm >= 1)
        return phrase_place(battle, at);
    if (offsets[!on].mm < 1)
        return prose("the %s-%s corner", offsets[1].edge, offsets[0].edge);
    return prose("the %s edge, %s", offsets[on].edge, offset_words(offsets[!on], length_tape, battle->units).text);
}

char *phrase_short_spot(const Battle *battle, Point at)
{
    const Offset offsets[] = {nearer_offset(battle, at, 0), nearer_offset(battle, at, 1)};
    GString *text = g_string_new("");
    for (int i = 0; i < 2; i++)
        if (offsets[i].mm >= 1)
            prose_list(text, ",\n", "%s", offset_words(offsets[i], length_tape, battle->units).text);
    return g_string_free(text, FALSE);
}

char *phrase_host(const Battle *battle, const Feature *feature, bool numbered)
{
    const Feature *host = feature->host;
    return host ? prose("%s %s%s", feature->along ? "along" : "upon",
                        host->name                                    ? host->name
                        : feature_is_contour(host) && !feature->along ? "the landform"
                                                                      : feature_word(host, battle),
                        numbered && feature_number(host) ? short_text("\u00a0(%d)", feature_number(host)).text : "")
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

char *phrase_listed_title(const Table *table, const Feature *feature)
{
    const Landform *landform = feature_is_contour(feature) ? relief_landform(table->relief, feature) : NULL;
    return !landform        ? phrase_title(&table->battle, feature)
           : landform->name ? name_and_kind(landform->name, "landform")
                            : g_strdup("Landform");
}

char *phrase_crossing(const Crossing *crossing)
{
    const char *kind = CROSSING_NAMES[crossing->kind];
    return crossing->name ? name_and_kind(crossing->name, kind) : words_capitalise(kind);
}

double phrase_breadth(const Battle *battle, const Feature *feature)
{
    const bool sea = feature_has(feature, TRAIT_COASTAL);
    const double step = length_close_step(battle->units) * (1 + sea),
                 breadth = sea ? ring_area(feature->outline) / MAX(1, point_length(path_chord(feature->path)))
                               : feature->width_mm;
    return MAX(1, round(breadth / step)) * step;
}

static double named_side_mm(const TapeCorners *corners, Units units)
{
    const double step = length_close_step(units);
    return step * round(point_length(corners->side) / step);
}

/* Whether it is turned by a side that is neither its length nor its breadth, as one that is not square may be. */
static bool has_odd_side(const Battle *battle, const Feature *feature, Point size)
{
    const TapeCorners corners = corners_choose(battle, feature);
    const double side = named_side_mm(&corners, battle->units);
    return point_length(corners.inward) > 0 && fabs(side - size.x) > 1 && fabs(side - size.y) > 1;
}

char *phrase_size(const Table *table, const Feature *feature)
{
    const Battle *battle = &table->battle;
    if (!feature_is_piece(feature) && !feature_overhangs(feature))
        return prose("%s\u00a0long, %s%s\u00a0wide", length_tape(path_length(feature->path), battle->units).text,
                     feature_has(feature, TRAIT_COASTAL) ? "about " : "",
                     length_fine(phrase_breadth(battle, feature), battle->units).text);
    const Point size = piece_size(table, feature);
    if (feature_is_wall(feature))
        return g_strdup(length_tape(size.x, battle->units).text);
    return prose("%s%s%s", length_size_fine(size.x, size.y, battle->units).text,
                 has_odd_side(battle, feature, size) ? " overall" : "", feature->shrunk ? ", shrunk" : "");
}

char *phrase_count(int count, const char *name)
{
    if (count <= 1)
        return g_strdup(name);
    return g_unichar_isdigit(g_utf8_get_char(name)) ? prose("%d\u00a0of the %s", count, name)
                                                    : prose("%d\u00a0×\u00a0%s", count, name);
}

static char *phrase_piece(const Table *table, const Feature *feature)
{
    if (feature_is_wall(feature))
        return prose("bought by %s, %d points", table->battle.forces[feature->owner].name, feature->terrain->points);
    if (feature->owned)
        return phrase_count(feature->owned_count, feature->owned);
    const Landform *landform = relief_landform(table->relief, feature);
    if (landform) {
        const int layers = LENGTH(landform->levels), parts = landform_part_count(landform);
        return parts > layers
                   ? prose("%s: %d\u00a0layer%s, in %d\u00a0parts", feature->piece, layers, plural(layers), parts)
                   : prose("%s: %d\u00a0layer%s", feature->piece, layers, plural(layers));
    }
    if (feature->built_in && feature->foot)
        return prose("built into no.\u00a0%d", feature->foot->id);
    GString *text = g_string_new(feature->piece);
    for (int i = 0; i < feature->stack.count; i++)
        prose_append(text, "%s%s", i ? ", " : ": ", stack_layer_name(&feature->stack, i));
    if (feature->to_make)
        prose_list(text, "; ", "to\u00a0make");
    return g_string_free(text, FALSE);
}

char *phrase_about(const Table *table, const Feature *feature, bool numbered, const char *plain)
{
    g_autofree char *piece = phrase_piece(table, feature), *host = phrase_host(&table->battle, feature, numbered);
    GString *text = g_string_new(*piece || *host ? piece : plain);
    if (feature_overhangs(feature))
        prose_list(text, "; ", "overhangs the edge");
    if (feature->astride)
        prose_list(text, "; ", "across a step, so pack it up with offcuts");
    if (feature->cuts)
        prose_list(text, "; ", "already cut where it crosses no.\u00a0%d", feature->cuts->id);
    if (*host && !(feature->cuts && feature->host->foot == feature->cuts))
        prose_list(text, "; ", "%s", host);
    if (numbered && feature_is_copy(feature) && feature_is_listed(feature->twin))
        prose_list(text, "; ", "twin of\u00a0%d", feature->twin->id);
    return g_string_free(text, FALSE);
}

static char *describe_corners(const Battle *battle, const TapeCorners *corners)
{
    const Units units = battle->units;
    const ShortText side = length_fine(named_side_mm(corners, units), units);
    if (corners->count == 1)
        return prose(battle->facing_deg == 0 ? "%s\u00a0side runs %s" : "%s\u00a0side runs to the %s", side.text,
                     bearing_word(battle, corners->side));
    if (point_length(corners->inward) == 0)
        return prose("from " FIRST_CORNER " to " SECOND_CORNER);
    /* "To its left" would be taken for the side's own left. */
    return prose(battle->facing_deg == 0
                     ? "%s\u00a0side from " FIRST_CORNER " to " SECOND_CORNER "; piece\u00a0to\u00a0its\u00a0%s"
                     : "%s\u00a0side from " FIRST_CORNER " to " SECOND_CORNER "; piece toward the map’s\u00a0%s",
                 side.text, bearing_word(battle, corners->inward));
}

char *phrase_direction(const Table *table, const Feature *feature)
{
    const Battle *battle = &table->battle;
    if (relief_landform(table->relief, feature))
        return g_strdup("arrow to its triangle");
    const TapeCorners corners = corners_choose(battle, feature);
    if (corners.count)
        return describe_corners(battle, &corners);
    if (feature_is_wall(feature))
        return prose("faces %s", clock_hour(feature->angle_deg + 90).text);
    const Pose pose = {feature_tape_point(feature), radians(feature->angle_deg)};
    const Box extent = path_extent(feature_whole_outline(feature), pose);
    const Point end = pose_apply(pose, (Point){extent.x1, 0});
    const double astray_mm = fabs(radians(remainder(feature->angle_deg, 15))) * MAX(extent.x1, -extent.x0);
    g_autofree char *aim = phrase_place(battle, end);
    const bool aimed = astray_mm > MM_PER_INCH && box_depth(battle_bounds(battle), end) >= 0;
    /* A piece with no arrow lies between two hours. */
    ShortText back = clock_hour(feature->angle_deg + 180);
    back.text[strcspn(back.text, " ")] = '\0';
    return prose("%s%s%s%s", feature_has_stencil(feature) ? "arrow to " : short_text("length %s–", back.text).text,
                 clock_hour(feature->angle_deg).text, aimed ? ", aimed at " : "", aimed ? aim : "");
}

char *phrase_flat_effects(const Terrain *terrain, bool desert, bool branch, Units units)
{
    if (terrain_uses_desert_rules(terrain, desert))
        return length_restate(terrain->desert.effects, units);
    const Effects *effects = branch ? &terrain->branch : &terrain->text;
    /* Nobody need be told not to charge where they cannot go. */
    const bool obvious = effects->usual_charge && !terrain->passable && !terrain_has(terrain, TRAIT_CHANNEL);
    g_autoptr(GString) text = g_string_new("");
    for (const char *const *part = NAMES(effects->movement, obvious ? "" : effects->charge, effects->effects); *part;
         part++)
        prose_add_sentence(text, *part);
    return length_restate(text->str, units);
}

char *phrase_effects(const Rules *rules, const Terrain *terrain, bool desert, bool branch, Units units)
{
    g_autofree char *effects = phrase_flat_effects(terrain, desert, branch, units);
    GString *text = g_string_new(effects);
    const int layers = terrain->most_layers;
    if (terrain_has(terrain, TRAIT_GRADED) && rules->chainmail && !terrain_uses_desert_rules(terrain, desert)) {
        g_autofree char *blocks = length_restate(rules->classes[layers - 1].blocks, units);
        prose_list(text, " ", "%d\u00a0layer%s, %s: blocks sight for %s.", layers, plural(layers),
                   length_height(layers * rules->layer_ft, units).text, blocks);
    }
    return g_string_free(text, FALSE);
}

/* The cards that a landscape gives up for this terrain, as "a ★ card or hill"; or "". */
static char *list_outgoing(const Rules *rules, const Landscape *landscape, const Terrain *terrain)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    FOR_EACH_IN (const Step, step, rules->steps) {
        FOR_EACH_IN (const Swap, swap, step->swaps) {
            const char *word = swap->out ? terrain_word(swap->out) : "a ★ card";
            if (swap->in == terrain && step->landscapes & landscape_bit(rules, landscape) &&
                !g_ptr_array_find(words, word, NULL))
                g_ptr_array_add(words, (void *)word);
        }
    }
    g_ptr_array_add(words, NULL);
    return prose_join((const char *const *)words->pdata, "or");
}

char *phrase_causes(const Rules *rules, const Terrain *terrain)
{
    g_autoptr(GPtrArray) outgoing = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < rules->landscape_count; i++)
        g_ptr_array_add(outgoing, list_outgoing(rules, &rules->landscapes[i], terrain));
    GString *text = g_string_new("");
    FOR_EACH (const char, cards, outgoing) {
        /* Landscapes that give up the same cards are told together, at the first of them. */
        guint first = 0;
        g_ptr_array_find_with_equal_func(outgoing, cards, g_str_equal, &first);
        if (!*cards || first < cards_at)
            continue;
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        FOR_EACH (const char, other, outgoing)
            if (g_str_equal(other, cards))
                g_ptr_array_add(names, (void *)rules->landscapes[other_at].name);
        g_ptr_array_add(names, NULL);
        g_autofree char *list = prose_join((const char *const *)names->pdata, "or"),
                        *landscapes = words_capitalise(list);
        prose_list(text, " ", "%s: replaces %s.", landscapes, cards);
    }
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

char *phrase_draws(const Table *table, int force, bool recon)
{
    g_autoptr(GString) cards = g_string_new("");
    for (int i = 0; i < LENGTH(table->deal.cards); i++) {
        ShortText number = recon ? short_text("\u00a0(%d)", i + 1) : (ShortText){""};
        const char *became = "";
        FOR_EACH (const Feature, feature, table->features) {
            if (!recon && feature->card == i) {
                number = short_text("\u00a0(%d)", feature->id);
                became = feature->branch && !g_str_equal(feature->terrain->branch.word, terrain_word(feature->terrain))
                             ? feature->terrain->branch.word
                             : "";
            }
        }
        if (table_card(table, i)->force == force)
            prose_list(cards, ", ", "%s%s%s%s", terrain_word(table_card(table, i)->terrain), *became ? " as " : "",
                       became, number.text);
    }
    return prose("%sdrew %s",
                 table->deal.assumed[force] ? "" : short_text("threw %d, and ", table->deal.throws[force]).text,
                 cards->len ? cards->str : "nothing");
}

GStrv phrase_story(const Table *table)
{
    GPtrArray *pairs = g_ptr_array_new();
    const Node *story = node_get(table->procedure, "story");
    if (story) {
        g_autofree char *credit = procedure_credit(table->procedure);
        const char *inputs = node_get(table->procedure, "inputs")->text;
        g_ptr_array_add(pairs, g_strdup("Method:"));
        g_ptr_array_add(pairs, prose("%s%s%s%s.", credit, *inputs ? " (" : "", inputs, *inputs ? ")" : ""));
    }
    for (int i = 0; i < node_count(story); i++) {
        g_ptr_array_add(pairs, prose("%s:", node_at(node_at(story, i), 0)->text));
        g_ptr_array_add(pairs, bearings_restate(&table->battle, node_at(node_at(story, i), 1)->text));
    }
    g_ptr_array_add(pairs, NULL);
    return (GStrv)g_ptr_array_free(pairs, FALSE);
}

char *phrase_table(const Battle *battle)
{
    static const char *const SYMMETRIES[] = {"", " · each piece has a twin, half a turn about the centre",
                                             " · each piece has a twin, mirrored across the middle"};
    return prose("%s table%s%s%s", length_table(battle->width_mm, battle->depth_mm, battle->units).text,
                 battle->unscaled ? "" : " · ground scale ",
                 battle->unscaled ? "" : length_scale(battle->ground_ratio, battle->units).text,
                 SYMMETRIES[battle->symmetry]);
}

char *phrase_runs(const bool *used, int count, int first, int shortest)
{
    GString *text = g_string_new("");
    for (int i = 0; i < count; i++) {
        int length = 0;
        while (i + length < count && used[i + length])
            length++;
        if (length >= shortest) {
            prose_list(text, ", ", "%d–%d", first + i, first + i + length - 1);
            i += length;
        } else if (length) {
            prose_list(text, ", ", "%d", first + i);
        }
    }
    return g_string_free(text, FALSE);
}
