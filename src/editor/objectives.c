#include "editor/objectives.h"

#include "base/words.h"
#include "scenario/positions.h"
#include "table/symmetry.h"

static const Objective *laid_objective(const Board *board, int index)
{
    return &g_array_index(board->table->deployment.objectives, Objective, index);
}

/* As the scenario asks for it; NULL if it is the method's. */
static const Objective *asked_objective(const Board *board, int index)
{
    const GArray *asked = board->scenario->deployment.objectives;
    return index < LENGTH(asked) ? &g_array_index(asked, Objective, index) : NULL;
}

static int count_of(const Board *board)
{
    return LENGTH(board->table->deployment.objectives);
}

static bool stands_on_host(const Board *board, int index)
{
    const Objective *objective = laid_objective(board, index);
    FOR_EACH_IN (const MapPiece, piece, board->pieces)
        if (objective->host && piece->sort < PIECE_OBJECTIVE && point_distance(piece->pose.at, objective->at) == 0)
            return true;
    return false;
}

static bool is_loose(const Board *board, int index)
{
    const Objective *asked = asked_objective(board, index);
    return !asked || (!asked->laid && !stands_on_host(board, index));
}

bool objectives_are_loose(const Board *board)
{
    for (int i = 0; i < count_of(board); i++)
        if (is_loose(board, i))
            return true;
    return false;
}

bool objective_is_locked(const Board *board, int index)
{
    return !is_loose(board, index) && !laid_objective(board, index)->rolled;
}

static Node *write_place(const Battle *battle, Point at)
{
    const Point tidy = tidy_point(battle, box_clamp(battle_bounds(battle), at));
    return write_position(box_clamp(battle_bounds(battle), tidy), battle->units);
}

static Node *new_entry(const Battle *battle, const Objective *objective)
{
    Node *entry = node_new(NODE_MAP, NOWHERE);
    entry->flow = true;
    node_set_text(entry, "name", objective->name && *objective->name ? objective->name : NULL);
    if (objective->laid)
        node_set(entry, "at", write_place(battle, objective->at));
    node_set_text(entry, "upon", objective->host);
    if (fabs(objective->reach_mm - USUAL_REACH_MM) > 0.005)
        node_set(entry, "reach", write_length(objective->reach_mm, battle->units));
    node_set_flag(entry, "rolled", objective->rolled);
    return entry;
}

/* A copy of the list in the draft, if that has a map for each objective; or else such a list, made afresh. */
static Node *list_each(const Change *change)
{
    const Board *board = change->board;
    const Node *typed = draft_get(change->draft, "objectives");
    bool each = typed && typed->kind == NODE_LIST && node_count(typed) == count_of(board);
    for (int i = 0; each && i < count_of(board); i++)
        each = node_at(typed, i)->kind == NODE_MAP && !node_get(node_at(typed, i), "count");
    Node *list = each ? node_copy(typed) : node_new(NODE_LIST, NOWHERE);
    for (int i = 0; !each && i < count_of(board); i++) {
        const Objective *asked = asked_objective(board, i);
        Node *entry = node_append(list, new_entry(change_battle(change), asked ? asked : laid_objective(board, i)));
        node_set_flag(entry, "counted", !asked);
    }
    return list;
}

static void write_list(Change *change, const Node *list)
{
    g_autoptr(Node) none = change->board->scenario->method ? node_new_text("none") : NULL;
    if (node_count(list))
        draft_update(change->draft, "objectives", list);
    else
        draft_set(change->draft, "objectives", none);
}

static void put_at(const Change *change, Node *entry, int index, Point at)
{
    const Objective *objective = laid_objective(change->board, index);
    if (objective->host && !node_get(entry, "name")) /* it took its host's */
        node_set_text(entry, "name", objective->name);
    node_unset(entry, "upon");
    node_set(entry, "at", write_place(change_battle(change), at));
}

void objectives_hold(Change *change)
{
    if (!objectives_are_loose(change->board))
        return;
    g_autoptr(Node) list = list_each(change);
    FOR_EACH (Node, entry, list->items) {
        if (!is_loose(change->board, (int)entry_at))
            continue;
        put_at(change, entry, (int)entry_at, laid_objective(change->board, (int)entry_at)->at);
        node_set_flag(entry, "rolled", true);
    }
    write_list(change, list);
}

/* Returns how many entries are then bare, which a number could say. Those of a method stay where it put them, since
 * nothing else knows its rules for them. */
static int unplace(const Change *change, Node *list)
{
    int bare = 0;
    FOR_EACH (Node, entry, list->items) {
        const Objective *asked = asked_objective(change->board, (int)entry_at);
        const bool counted = node_get(entry, "counted") && change->board->scenario->method;
        if (counted && !asked) {
            put_at(change, entry, (int)entry_at, laid_objective(change->board, (int)entry_at)->at);
            node_set_flag(entry, "rolled", true);
        }
        for (const char *const *key = NAMES("at", "rolled", "counted"); !counted && asked && asked->rolled && *key;
             key++)
            node_unset(entry, *key);
        bare += entry->items->len == 0;
    }
    return bare;
}

static void write_unplaced(Change *change, Node *list)
{
    g_autoptr(Node) number = node_new_number(node_count(list));
    if (node_count(list) && unplace(change, list) == node_count(list))
        draft_set(change->draft, "objectives", number);
    else
        write_list(change, list);
}

void objectives_release(Change *change)
{
    g_autoptr(Node) list = list_each(change);
    int rolled = 0, counted = 0;
    FOR_EACH (const Node, entry, list->items) {
        rolled += laid_objective(change->board, (int)entry_at)->rolled;
        counted += laid_objective(change->board, (int)entry_at)->rolled && node_get(entry, "counted");
    }
    if (rolled && counted == node_count(list))
        draft_set(change->draft, "objectives", NULL);
    else if (rolled)
        write_unplaced(change, list);
}

void objectives_set_count(Change *change, int count)
{
    g_autoptr(Node) list = list_each(change);
    while (node_count(list) < count)
        node_append_map(list)->flow = true;
    g_ptr_array_set_size(list->items, MAX(0, count));
    if (count < 0)
        draft_set(change->draft, "objectives", NULL);
    else
        write_unplaced(change, list);
}

void objective_add(Change *change, Point at, double reach_mm)
{
    const Battle *battle = change_battle(change);
    const Point image = symmetry_image(battle, at);
    g_autoptr(Node) list = list_each(change), added = node_new(NODE_LIST, NOWHERE);
    for (int side = 0; side <= (point_distance(at, image) > reach_mm); side++)
        node_append(added,
                    new_entry(battle, &(Objective){.laid = true, .at = side ? image : at, .reach_mm = reach_mm}));
    write_list(change, node_count(list) ? list : added);
    if (node_count(list))
        draft_append(change->draft, "objectives", added);
    change->focus = (MapPiece){PIECE_OBJECTIVE, 0, PIECE_SORT_NAMES[PIECE_OBJECTIVE], node_count(list), {at, 0}};
}

/* Whatever a player has touched is the player's own. */
static Node *touch(const Node *list, int index)
{
    Node *entry = list->items->pdata[index];
    node_unset(entry, "rolled");
    return entry;
}

/* Whether a gesture on one objective is for the other too. */
static bool goes_with(const Change *change, int index, int other)
{
    return other == index || other == symmetry_twin_objective(change->board->table, index);
}

void objective_move(Change *change, int index, Point to)
{
    g_autoptr(Node) list = list_each(change);
    for (int i = 0; i < node_count(list); i++)
        if (goes_with(change, index, i))
            put_at(change, touch(list, i), i, i == index ? to : symmetry_image(change_battle(change), to));
    write_list(change, list);
}

void objective_lock(Change *change, int index, bool locked)
{
    g_autoptr(Node) list = list_each(change);
    for (int i = 0; i < node_count(list); i++) {
        if (!goes_with(change, index, i))
            continue;
        Node *entry = touch(list, i);
        if (!locked)
            put_at(change, entry, i, laid_objective(change->board, i)->at);
        node_set_flag(entry, "rolled", !locked);
    }
    write_list(change, list);
}

void objective_remove(Change *change, int index)
{
    g_autoptr(Node) list = list_each(change);
    g_autofree bool *gone = g_new(bool, list->items->len);
    bool all = true;
    for (int i = 0; i < node_count(list); i++) {
        gone[i] = goes_with(change, index, i);
        all = all && gone[i];
    }
    write_list(change, all ? NULL : list);
    if (!all)
        draft_remove(change->draft, "objectives", gone);
}

void objective_set(Change *change, int index, const char *key, const Node *value)
{
    g_autoptr(Node) list = list_each(change);
    for (int i = 0; i < node_count(list); i++) {
        if (g_str_equal(key, "name") ? i != index : !goes_with(change, index, i))
            continue;
        Node *entry = touch(list, i);
        if (!node_get(entry, "at")) /* or it might stand upon a feature by its name alone */
            node_set_text(entry, "upon", laid_objective(change->board, i)->host);
        if (value)
            node_set(entry, key, node_copy(value));
        else
            node_unset(entry, key);
    }
    write_list(change, list);
}

void objectives_rehost(Change *change, const char *old_name, const char *name)
{
    g_autoptr(Node) list = list_each(change);
    bool any = false;
    FOR_EACH (Node, entry, list->items) {
        const Objective *objective = laid_objective(change->board, (int)entry_at);
        if (!objective->host || !words_match(objective->host, old_name))
            continue;
        any = true;
        node_unset(entry, "at");
        if (name)
            node_set_text(entry, "upon", name);
        else
            put_at(change, entry, (int)entry_at, objective->at);
    }
    if (any)
        write_list(change, list);
}
