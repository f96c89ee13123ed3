#include "editor/gestures.h"

#include "base/words.h"
#include "editor/edits.h"
#include "editor/piece_choice.h"
#include "scenario/positions.h"
#include "yaml/parse.h"

static const Range STRETCHES = {0.02, 50};

unsigned piece_abilities(const Board *board, const MapPiece *piece)
{
    const Description *description = piece->description;
    const Feature *feature = piece->feature;
    /* What was laid by hand is always locked. */
    const unsigned lock = !piece->locked || !description || description_is_pin(description) ? CAN_LOCK : 0;
    if (piece->sort == PIECE_OBJECTIVE)
        return CAN_MOVE | CAN_COPY | CAN_REMOVE | CAN_LOCK | CAN_NAME;
    if (piece->sort == PIECE_ZONE)
        return CAN_MOVE | CAN_STRETCH | CAN_RESHAPE | CAN_REMOVE;
    if (piece->sort == PIECE_ARRIVAL)
        return CAN_MOVE | CAN_REMOVE | CAN_NAME;
    if (!feature) {
        if (table_road_over(board->table, piece->crossing) && !(description && description->laid))
            return CAN_NAME;
        return CAN_MOVE | CAN_REMOVE | CAN_NAME;
    }
    if (description && description_is_border(description))
        return CAN_REMOVE | CAN_NAME;
    const unsigned all = CAN_MOVE | CAN_TURN | CAN_COPY | CAN_REMOVE | lock;
    if (feature_is_wall(feature))
        return all;
    return all | CAN_RESHAPE | CAN_NAME | (feature_has(feature, TRAIT_AREA) ? CAN_STRETCH : 0);
}

bool piece_can_change_sides(const MapPiece *piece)
{
    const Feature *feature = piece->feature;
    return feature && feature->path && feature_has(feature, TRAIT_FACES) && !feature_is_copy(feature) &&
           piece->description && description_has_position(piece->description) &&
           !description_is_pin(piece->description);
}

static bool allows(Change *change, const MapPiece *piece, unsigned wanted)
{
    const bool written = piece->entry >= 0 && (piece_abilities(change->board, piece) & wanted) == wanted;
    if (!written)
        report_error(change->report, NOWHERE, "this %s follows what is round it, and cannot be changed in that way",
                     piece->kind);
    return written;
}

static void carry(Change *change, const MapPiece *piece, const Motion *motion)
{
    g_autoptr(Path) outline = piece->zone ? motion_apply_all(motion, piece->zone->outline) : NULL;
    if (!allows(change, piece,
                CAN_MOVE | (motion->turn != 0 ? CAN_TURN : 0) | (motion_stretches(motion) ? CAN_STRETCH : 0)))
        return;
    if (outline)
        zone_reshape(change, piece->index, outline);
    else if (piece->sort == PIECE_OBJECTIVE)
        objective_move(change, piece->index, motion_apply(motion, piece->pose.at));
    else if (piece->sort == PIECE_ARRIVAL)
        arrival_move(change, piece->index, motion_apply(motion, piece->pose.at));
    else if (piece->sort == PIECE_CROSSING)
        crossing_move(change, piece->entry, motion_apply(motion, piece->pose.at));
    else
        shaping_move(change, piece->feature, motion);
}

static void move(Change *change, const MapPiece *piece, const json_t *gesture)
{
    const Point stretch = wire_point(gesture, "stretch", (Point){1, 1});
    const Motion motion = {
        {wire_point(gesture, "about", piece->pose.at), piece->pose.angle},
        {clamp(stretch.x, STRETCHES.least, STRETCHES.most), clamp(stretch.y, STRETCHES.least, STRETCHES.most)},
        radians(wire_number(gesture, "turn", 0)),
        wire_point(gesture, "shift", (Point){0, 0})};
    carry(change, piece, &motion);
}

static void reshape(Change *change, const MapPiece *piece, const json_t *gesture)
{
    g_autoptr(Path) points = wire_path(gesture, "points");
    if (points && piece->zone)
        zone_reshape(change, piece->index, points);
    else if (points)
        shaping_reshape(change, piece->feature, points);
}

static void rename_piece(Change *change, const MapPiece *piece, const Node *typed)
{
    /* A road's own bridge has no entry until it needs one. */
    const bool unwritten = piece->crossing && piece->entry < 0;
    if (unwritten ? !*typed->text : !allows(change, piece, CAN_NAME))
        return;
    const int entry = unwritten ? crossing_add(change, piece->crossing->kind, piece->pose.at) : piece->entry;
    if (piece->sort == PIECE_OBJECTIVE)
        objective_set(change, piece->index, "name", *typed->text ? node_copy(typed) : NULL);
    else if (piece->sort == PIECE_ARRIVAL)
        arrival_set(change, piece->index, "name", *typed->text ? node_copy(typed) : NULL);
    else if (entry >= 0)
        hosts_rename(change, entry, *typed->text ? g_string_chunk_insert(change->texts, typed->text) : NULL);
}

/* One of the fields that inspector.c offers. */
static void type_value(Change *change, const MapPiece *piece, const json_t *gesture)
{
    const char *key = wire_text(gesture, "key", "");
    const Battle *battle = change_battle(change);
    const Feature *feature = piece->entry >= 0 ? piece->feature : NULL;
    const bool area = feature && feature_has(feature, TRAIT_AREA);
    g_autoptr(Node) typed = tree_from_flag(change->report, key, wire_text(gesture, "value", ""));
    if (g_str_equal(key, "name")) {
        rename_piece(change, piece, typed);
    } else if (g_str_equal(key, "label") && piece->description) {
        hosts_label(change, piece->entry, read_flag(change->report, typed, true));
    } else if (g_str_equal(key, "reach") && piece->sort == PIECE_OBJECTIVE) {
        const double reach = read_length(change->report, typed, units_mm(battle->units), REACH_RANGE_MM, 0);
        objective_set(change, piece->index, "reach", write_length(reach, battle->units));
    } else if (g_str_equal(key, "turn") && piece->sort == PIECE_ARRIVAL) {
        arrival_set(change, piece->index, "turn", node_new_number(read_whole(change->report, typed, TURN_RANGE, 1)));
    } else if (g_str_equal(key, "force") && piece->sort == PIECE_ZONE) {
        zone_give(change, piece->index, MAX(0, battle_read_force(battle, change->report, typed)));
    } else if (g_str_equal(key, "force") && piece_can_change_sides(piece)) {
        change_entry(change, piece->entry)->owner = battle_read_force(battle, change->report, typed);
    } else if (g_str_equal(key, "width") && feature && feature_has(feature, TRAIT_LINEAR)) {
        shaping_widen(change, feature, read_length(change->report, typed, units_mm(battle->units), (Range){3, 600}, 3));
    } else if (g_str_equal(key, "piece") && area) {
        piece_choice_take(change, feature, typed->text);
    } else if (g_str_equal(key, "upon") && area) {
        hosts_declare(change, feature_is_copy(feature) ? feature->twin : feature, read_says(typed, "yes"));
    } else {
        const Motion motion = typing_motion(change, piece, key, typed);
        if (report_error_count(change->report) == 0)
            carry(change, piece, &motion);
    }
}

static void lock(Change *change, const MapPiece *piece, const json_t *gesture)
{
    const bool locked = wire_flag(gesture, "locked");
    const Feature *feature = piece->feature;
    if (!feature) {
        objective_lock(change, piece->index, locked);
        return;
    }
    /* A contour would be at another height without those round it, and so would a hill without its rolled ridge. */
    const Feature *foot = feature->foot;
    const bool whole =
        foot && (feature_is_contour(feature) || (locked && change_peek(change, foot->entry)->pin.rolled));
    g_autoptr(GPtrArray) load = hosts_load(change, whole ? foot : feature);
    FOR_EACH (const Feature, carried, load)
        if (carried == feature || description_is_pin(change_peek(change, carried->entry)))
            change_entry(change, carried->entry)->pin.rolled = !locked;
    /* What it stands upon or runs into must stay too, or a stream would end in a field. */
    FOR_EACH (const Feature, other, change->board->table->features)
        if (other == feature->twin ||
            (locked && (feature_rests_on(feature, other) || feature_runs_into(feature, other))))
            change_entry(change, other->entry)->pin.rolled = !locked;
}

static void duplicate(Change *change, const MapPiece *piece, G_GNUC_UNUSED const json_t *gesture)
{
    const Objective *objective = piece->objective;
    if (!objective) {
        adding_copy(change, piece->feature);
        return;
    }
    const double side = objective->at.x < change_battle(change)->width_mm / 2 ? 1 : -1;
    const Point step = {side * (2 * objective->reach_mm + MM_PER_INCH), 0};
    objective_add(change, adding_free_spot(change->board, objective->at, step), objective->reach_mm);
}

static void remove_piece(Change *change, const MapPiece *piece, G_GNUC_UNUSED const json_t *gesture)
{
    change->focus.kind = NULL;
    if (piece->sort == PIECE_OBJECTIVE)
        objective_remove(change, piece->index);
    else if (piece->sort == PIECE_ZONE)
        zone_remove(change, piece->index);
    else if (piece->sort == PIECE_ARRIVAL)
        arrival_remove(change, piece->index);
    else
        adding_remove(change, piece);
}

static void add(Change *change, G_GNUC_UNUSED const MapPiece *piece, const json_t *gesture)
{
    const char *kind = wire_text(gesture, "kind", "");
    const int sort = choice_find(wire_text(gesture, "sort", ""), PIECE_SORT_NAMES),
              force = wire_index(gesture, "force", change_battle(change)->force_count),
              crossing = choice_find(kind, CROSSING_NAMES);
    const Terrain *terrain = rules_find_terrain(change->board->table->rules, kind, WANT_ANY);
    g_autoptr(Path) points = wire_path(gesture, "points");
    if (points && sort == PIECE_FEATURE && terrain)
        adding_feature(change, terrain, rules_find_style(change->board->table->rules, terrain, kind), points,
                       wire_point(gesture, "size", (Point){0, 0}));
    else if (points && sort == PIECE_CROSSING && crossing >= 0)
        crossing_add(change, (CrossingKind)crossing, points->at[0]);
    else if (points && sort == PIECE_OBJECTIVE)
        objective_add(change, points->at[0], USUAL_REACH_MM);
    else if (points && sort == PIECE_ZONE && force >= 0)
        zone_add(change, force, points);
    else if (points && sort == PIECE_ARRIVAL && force >= 0)
        arrival_add(change, force, points->at[0]);
    else
        report_error(change->report, NOWHERE, "there is no such piece to add");
}

static const struct {
    const char *name;
    void (*make)(Change *change, const MapPiece *piece, const json_t *gesture);
    unsigned needs; /* the abilities, unless they depend on what the gesture says */
} GESTURES[] = {{"move", move, 0},
                {"reshape", reshape, CAN_RESHAPE},
                {"type", type_value, 0},
                {"lock", lock, CAN_LOCK},
                {"add", add, 0},
                {"duplicate", duplicate, CAN_COPY},
                {"remove", remove_piece, CAN_REMOVE}};

static void note_bystanders(Change *change, const json_t *indexes)
{
    for (size_t i = 0; i < json_array_size(indexes); i++) {
        const json_int_t index = json_integer_value(json_array_get(indexes, i));
        const MapPiece *piece =
            index >= 0 && index < LENGTH(change->board->pieces) ? board_piece(change->board, (int)index) : NULL;
        if (piece)
            g_ptr_array_add(change->bystanders, piece->feature ? (void *)piece->feature : (void *)piece->objective);
    }
}

Board *gesture_make(Report *report, Board *board, const json_t *gesture, int *selected)
{
    const char *name = wire_text(gesture, "is", "");
    *selected = -1;
    if (g_str_equal(name, "set"))
        return settings_change(report, board, wire_text(gesture, "key", ""), wire_text(gesture, "value", ""));
    int which = COUNT_OF(GESTURES) - 1;
    while (which >= 0 && !g_str_equal(GESTURES[which].name, name))
        which--;
    const int index = wire_index(gesture, "piece", LENGTH(board->pieces));
    if (which < 0 || (index < 0 && GESTURES[which].make != add)) {
        report_error(report, NOWHERE, "there is no such gesture, or no such piece");
        return NULL;
    }
    g_autoptr(Board) held = board_hold(report, board);
    if (!held)
        return NULL;
    g_auto(Change) change = change_begin(report, held);
    MapPiece piece = index < 0 ? (MapPiece){.kind = ""} : *board_piece(board, index);
    if (index >= 0 && held != board) {
        piece.entry = piece.sort < PIECE_OBJECTIVE ? -1 : piece.entry;
        const int found = board_find(held, &piece);
        piece = found < 0 ? (MapPiece){.kind = piece.kind, .entry = -1} : *board_piece(held, found);
    }
    change.focus = piece;
    note_bystanders(&change, json_object_get(gesture, "bystanders"));
    if (!GESTURES[which].needs || allows(&change, &piece, GESTURES[which].needs))
        GESTURES[which].make(&change, &piece, gesture);
    g_autoptr(Board) changed = change_finish(&change);
    *selected = changed && change.focus.kind ? board_find(changed, &change.focus) : -1;
    return g_steal_pointer(&changed);
}
