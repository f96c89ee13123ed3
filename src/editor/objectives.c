/* Gestures on objectives. */
#include "editor/edits.h"

#include "base/words.h"
#include "scenario/objective_list.h"
#include "scenario/write.h"
#include "table/symmetry.h"

static Node *list_each(const Change *change)
{
    return objective_list(change->board->scenario, change->board->table, draft_get(change->draft, "objectives"));
}

/* Once the players have changed how many there are, that is no longer the method's to say. */
static Node *list_to_count(const Change *change)
{
    Node *list = list_each(change);
    FOR_EACH (Node, entry, list->items)
        node_unset(entry, "counted");
    return list;
}

/* Takes the list, which may be NULL. With no word of objectives, a method would lay its own. */
static void write_list(Change *change, Node *list)
{
    if (list)
        draft_update(change->draft, "objectives", list);
    else
        draft_set(change->draft, "objectives", change->board->scenario->method ? node_new_text("none") : NULL);
}

static void put_at(const Change *change, Node *entry, int index, Point at)
{
    objective_put_at(entry, table_objective(change->board->table, index), at, change_battle(change));
}

/* The last that is neither locked nor a force's own; or else the last that is not locked; or else the last. */
static guint first_to_go(const Node *list)
{
    guint last = 0;
    int least = G_MAXINT;
    FOR_EACH (const Node, entry, list->items) {
        const int worth =
            2 * (node_get(entry, "at") && !node_get(entry, "rolled")) + (node_get(entry, "force") != NULL);
        last = worth <= least ? entry_at : last;
        least = MIN(least, worth);
    }
    return last;
}

void objectives_set_count(Change *change, int count)
{
    g_autoptr(Node) list = list_to_count(change);
    /* A new one is like the last. */
    const Objective *last = node_count(list) ? table_objective(change->board->table, node_count(list) - 1) : NULL;
    const Objective more = {.reach_mm = last ? last->reach_mm : USUAL_REACH_MM, .random = last && last->random};
    while (node_count(list) < count)
        node_append(list, write_objective(&more, change_battle(change)));
    while (node_count(list) > count) {
        g_autoptr(Node) gone = g_ptr_array_steal_index(list->items, first_to_go(list));
        for (int i = 0; node_get(gone, "force") && i < node_count(list); i++) /* or only the others would have one */
            node_unset(list->items->pdata[i], "force");
    }
    write_list(change, count > 0 ? objective_list_unplace(list) : NULL);
}

void objective_add(Change *change, Point at, double reach_mm)
{
    const Battle *battle = change_battle(change);
    const Point image = symmetry_image(battle, at);
    Node *added = node_new(NODE_LIST, NOWHERE);
    for (int side = 0; side <= (point_distance(at, image) > reach_mm); side++) {
        const Point place = box_clamp(battle_bounds(battle), tidy_point(battle, side ? image : at));
        node_append(added, write_objective(&(Objective){.laid = true, .at = place, .reach_mm = reach_mm}, battle));
    }
    const int count = LENGTH(change->board->table->deployment.objectives);
    write_list(change, count ? list_each(change) : added);
    if (count)
        draft_append(change->draft, "objectives", added);
    change->focus = (MapPiece){PIECE_OBJECTIVE, 0, PIECE_SORT_NAMES[PIECE_OBJECTIVE], count, .pose.at = at};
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
    Node *list = list_each(change);
    for (int i = 0; i < node_count(list); i++)
        if (goes_with(change, index, i))
            put_at(change, touch(list, i), i, i == index ? to : symmetry_image(change_battle(change), to));
    write_list(change, list);
}

void objective_lock(Change *change, int index, bool locked)
{
    Node *list = list_each(change);
    for (int i = 0; i < node_count(list); i++) {
        if (!goes_with(change, index, i))
            continue;
        Node *entry = touch(list, i);
        if (!locked)
            put_at(change, entry, i, table_objective(change->board->table, i)->at);
        node_set_flag(entry, "rolled", !locked);
    }
    write_list(change, list);
}

void objective_remove(Change *change, int index)
{
    Node *list = list_to_count(change);
    g_autofree bool *gone = g_new(bool, list->items->len);
    for (int i = 0; i < node_count(list); i++)
        gone[i] = goes_with(change, index, i);
    write_list(change, list);
    change_remove(change, "objectives", gone, change->board->scenario->method ? "none" : NULL);
}

void objective_set(Change *change, int index, const char *key, Node *value)
{
    g_autoptr(Node) taken = value;
    Node *list = list_each(change);
    for (int i = 0; i < node_count(list); i++) {
        if (g_str_equal(key, "name") ? i != index : !goes_with(change, index, i))
            continue;
        Node *entry = touch(list, i);
        if (!node_get(entry, "at")) /* or it might stand upon a feature by its name alone */
            node_set_text(entry, "upon", table_objective(change->board->table, i)->host);
        if (taken)
            node_set(entry, key, node_copy(taken));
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
        const Objective *objective = table_objective(change->board->table, (int)entry_at);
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
        write_list(change, g_steal_pointer(&list));
}
