#include "editor/inspector.h"

#include "editor/edits.h"
#include "editor/fields.h"
#include "editor/gestures.h"
#include "editor/handles.h"
#include "editor/piece_choice.h"
#include "geom/curve.h"
#include "sheets/phrases.h"
#include "table/bearings.h"
#include "table/check.h"
#include "table/symmetry.h"

#define OUTLINE_GRAIN_MM 0.7

static void add_force_field(json_t *fields, const Battle *battle, const char *label, int chosen)
{
    json_t *force = field_choice(fields, "force", label, battle->forces[chosen].name, NULL);
    for (int i = 0; i < battle->force_count; i++)
        field_offer(force, battle->forces[i].name, battle->forces[i].name);
}

static void add_feature_fields(json_t *fields, const Board *board, const Feature *feature)
{
    const Battle *battle = &board->table->battle;
    if (feature_has(feature, TRAIT_LINEAR))
        field_length(fields, "width", "Width", feature->width_mm, battle->units);
    if (!feature_has(feature, TRAIT_AREA))
        return;
    piece_choice_offer(fields, board, feature);
    const Feature *under = feature->host ? feature->host : hosts_under(board->table, feature, feature->mark);
    if (under && !feature->along) {
        g_autofree char *label = prose("Meant to stand upon %s %d", feature_word(under, battle), under->id);
        field_switch(fields, "upon", label, feature->host, "yes", "");
    }
}

static json_t *write_fields(const Board *board, const MapPiece *piece, const char *name)
{
    const Battle *battle = &board->table->battle;
    const unsigned can = piece_abilities(board, piece);
    const Box extent = piece_extent(piece);
    const Zone *zone = piece->zone;
    json_t *fields = json_array();
    if (can & CAN_NAME)
        field_words(fields, "name", "Name", name, "printed on the map");
    if (name && piece->description)
        field_switch(fields, "label", "Name on the map", !piece->description->unlabelled, "yes", "no");
    if (zone) {
        add_force_field(fields, battle, "For", zone->force);
    } else if (can & CAN_MOVE) {
        field_length(fields, "east", short_text("From %s", edge_word(battle, EDGE_WEST)).text,
                     piece_tape_point(piece).x, battle->units);
        field_length(fields, "north", short_text("From %s", edge_word(battle, EDGE_SOUTH)).text,
                     piece_tape_point(piece).y, battle->units);
    }
    if (can & CAN_STRETCH) {
        field_length(fields, "length", "Length", box_width(extent), battle->units);
        field_length(fields, "width", "Width", box_height(extent), battle->units);
    }
    if (can & CAN_TURN)
        json_object_update_new(
            field_text(fields, "angle", "Angle", short_text("%.4g", degrees(piece->pose.angle)).text, NULL),
            json_pack("{ss ss}", "type", "length", "unit", "°"));
    if (piece->sort == PIECE_OBJECTIVE)
        field_length(fields, "reach", "Reach", piece->objective->reach_mm, battle->units);
    if (piece->sort == PIECE_ARRIVAL)
        field_count(fields, "turn", "On turn", piece->arrival->turn, TURN_RANGE);
    if (piece_can_change_sides(piece))
        add_force_field(fields, battle, "Held by",
                        piece->feature->owner >= 0 ? piece->feature->owner
                                                   : table_nearest_force(board->table, piece->feature->mark));
    if (piece->sort == PIECE_FEATURE)
        add_feature_fields(fields, board, piece->feature);
    return fields;
}

static json_t *write_abilities(unsigned can)
{
    static const char *const WORDS[] = {"move", "turn", "stretch", "reshape", "duplicate", "remove", "lock"};
    json_t *list = json_array();
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (can >> i & 1)
            json_array_append_new(list, json_string(WORDS[i]));
    return list;
}

/* In whole millimetres, which are much quicker to print. */
static json_t *write_outline(const Path *outline)
{
    g_autoptr(Path) lean = curve_simplify(outline, OUTLINE_GRAIN_MM);
    json_t *points = json_array();
    for (int i = 0; i < lean->count; i++)
        json_array_append_new(points, json_pack("[ii]", (int)lround(lean->at[i].x), (int)lround(lean->at[i].y)));
    return points;
}

/* A landform's contours share its number, so their heights tell them apart. */
static char *tell_title(const Table *table, const Feature *feature)
{
    g_autofree char *title = phrase_title(&table->battle, feature);
    const int layers = MAX(0, feature->base_layers + (feature_has(feature, TRAIT_RAISES) ? 1 : -1));
    return feature_is_contour(feature) ? prose("%s, at %s", title, phrase_altitude(table, layers).text)
                                       : g_steal_pointer(&title);
}

static char *tell_about(const Table *table, const Feature *feature)
{
    if (feature_has(feature, TRAIT_RAISES))
        return g_strdup("It is one layer higher than the ground round it. Draw another inside it to go higher.");
    if (feature_has(feature, TRAIT_LOWERS))
        return g_strdup("It is one layer lower than the ground round it.");
    return phrase_effects_here(table, feature->terrain, feature->branch, &(GPtrArray){(void *[]){(void *)feature}, 1});
}

static json_t *describe_terrain(const Board *board, const MapPiece *piece, const Feature *feature)
{
    const Battle *battle = &board->table->battle;
    const Description *description = piece->description;
    g_auto(Handles) handles = handles_of(feature, description);
    g_autofree char *host = phrase_host(battle, feature, true);
    const int number = feature_number(feature);
    return json_pack("{so ss so sb so so sb sb si so}", "title", wire_of_prose(tell_title(board->table, feature)),
                     "label", number ? short_text("%d", number).text : "", "about",
                     wire_of_prose(tell_about(board->table, feature)), "ground", feature_is_contour(feature), "outline",
                     write_outline(feature->outline), "points", wire_of_path(handles.points), "closed", handles.closed,
                     "line", feature->path != NULL, "twin", feature->twin ? feature->twin->id - 1 : -1, "note",
                     wire_of_prose(description && description_is_border(description)
                                       ? prose("It runs %s, and moves with that.", host)
                                       : g_strdup("")));
}

/* Its outline is about as large as the arrow that the map draws. */
static json_t *describe_arrival(const Battle *battle, const Arrival *arrival, const char **name)
{
    const double radius = battle->width_mm / 40;
    const Point forward = battle_edge(battle, battle_nearest_edge(battle, arrival->at)).forward;
    g_autoptr(Path) outline = ring_of_circle(point_step(arrival->at, forward, 0.8 * radius), radius, 24);
    *name = arrival->name;
    return json_pack(
        "{so ss so}", "title",
        wire_of_prose(**name ? g_strdup(*name) : prose("Reserves of %s", battle->forces[arrival->force].name)), "about",
        "Troops that come on here, later in the game.", "outline", write_outline(outline));
}

/* From an index among those of its sort. */
static int twin_among_pieces(const Board *board, const MapPiece *piece, int twin)
{
    return twin < 0 ? -1 : (int)(piece - board_piece(board, 0)) - piece->index + twin;
}

/* What differs from sort to sort. `*name` is set to the name that the player gave it. */
static json_t *describe(const Board *board, const MapPiece *piece, const char **name)
{
    const Feature *feature = piece->feature;
    const Crossing *crossing = piece->crossing;
    const Objective *objective = piece->objective;
    *name = feature ? feature->name : crossing ? crossing->name : objective ? objective->name : NULL;
    if (feature)
        return describe_terrain(board, piece, feature);
    if (crossing)
        return json_pack("{so ss so ss}", "title", wire_of_prose(phrase_crossing(crossing)), "about",
                         piece->locked ? "" : "It was added so that troops can cross. Move it, or delete it.",
                         "outline", write_outline(crossing->outline), "note",
                         piece_abilities(board, piece) & CAN_MOVE ? "" : "It carries the road, and moves with that.");
    if (objective) {
        g_autoptr(Path) reach = ring_of_circle(objective->at, MAX(objective->reach_mm, MM_PER_INCH / 2), 40);
        return json_pack("{ss ss so si}", "title", *objective->name ? objective->name : "Objective", "label",
                         objective_numeral(piece->index).text, "outline", wire_of_path(reach), "twin",
                         twin_among_pieces(board, piece, symmetry_twin_objective(board->table, piece->index)));
    }
    if (piece->arrival)
        return describe_arrival(&board->table->battle, piece->arrival, name);
    const Zone *zone = piece->zone;
    return json_pack("{so so so sb si}", "title",
                     wire_of_prose(prose("Zone of %s", board->table->battle.forces[zone->force].name)), "outline",
                     wire_of_path(zone->outline), "points", wire_of_path(zone->outline), "closed", true, "twin",
                     twin_among_pieces(board, piece, symmetry_twin_zone(board->table, piece->index)));
}

/* The warning that it cannot be seen, or "". */
static const char *tell_hidden(const Board *board, const MapPiece *piece)
{
    FOR_EACH_IN (const Breach, breach, board->job->breaches)
        if (breach->hidden && (breach->hidden == piece->feature || breach->hidden == piece->crossing ||
                               breach->hidden == piece->objective))
            return breach->message;
    return "";
}

json_t *piece_write(const Board *board, const MapPiece *piece)
{
    const char *name = NULL;
    json_t *written = describe(board, piece, &name);
    json_object_update_missing_new(
        written, json_pack("{ss ss so sf so so sb so ss ss ss s[] sb sb sb si ss}", "sort",
                           PIECE_SORT_NAMES[piece->sort], "kind", piece->kind, "at", wire_of_point(piece->pose.at),
                           "angle", degrees(piece->pose.angle), "extent", wire_of_box(piece_extent(piece)), "can",
                           write_abilities(piece_abilities(board, piece)), "locked", piece->locked, "fields",
                           write_fields(board, piece, name), "label", "", "about", "", "note", "", "points", "closed",
                           false, "line", false, "ground", false, "twin", -1, "hidden", tell_hidden(board, piece)));
    return written;
}
