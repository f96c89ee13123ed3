/* Gestures on the arrows of troops that come on later. */
#include "editor/edits.h"

#include "scenario/positions.h"

enum { USUAL_TURN = 2 };

static Node *write_on_edge(const Battle *battle, Point at)
{
    const Front edge = battle_edge(battle, battle_nearest_edge(battle, at));
    return write_position(segment_nearest(edge.from, edge.to, tidy_point(battle, at)), battle->units);
}

static const Node *typed_arrivals(const Change *change, int force)
{
    return draft_get(change->draft, short_text("forces.%d.enters", force).text);
}

/* Its place in its own force's list. */
static guint find_entry(const Change *change, int index, int *force)
{
    const GArray *arrivals = change->board->table->deployment.arrivals;
    guint before = 0;
    *force = g_array_index(arrivals, Arrival, index).force;
    for (int i = 0; i < index; i++)
        before += g_array_index(arrivals, Arrival, i).force == *force;
    return before;
}

void arrival_add(Change *change, int force, Point at)
{
    Node *entry = node_new_flow();
    node_set(entry, "at", write_on_edge(change_battle(change), at));
    node_set_number(entry, "turn", USUAL_TURN);
    forces_fix_names(change);
    draft_append(change->draft, short_text("forces.%d.enters", force).text, entry);
    change->focus = (MapPiece){PIECE_ARRIVAL, 0, PIECE_SORT_NAMES[PIECE_ARRIVAL], -1, .pose.at = at};
}

void arrival_set(Change *change, int index, const char *key, Node *value)
{
    int force = 0;
    const guint place = find_entry(change, index, &force);
    const bool listed = typed_arrivals(change, force)->kind == NODE_LIST;
    const ShortText path = listed ? short_text("enters.%u.%s", place, key) : short_text("enters.%s", key);
    forces_set(change, force, path.text, value);
}

void arrival_move(Change *change, int index, Point to)
{
    arrival_set(change, index, "at", write_on_edge(change_battle(change), to));
}

void arrival_remove(Change *change, int index)
{
    int force = 0;
    const guint place = find_entry(change, index, &force);
    const bool several = node_count(typed_arrivals(change, force)) > 1;
    forces_set(change, force, several ? short_text("enters.%u", place).text : "enters", NULL);
}
