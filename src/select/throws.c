/* The dice and cards of a method's run, each noted in its story. */
#include "select/run.h"

enum { MOST_DEPTH = 100 }; /* of tables and steps within one another */

bool run_may_move(MethodRun *run, const Node *node, int depth)
{
    ++*(run->redraws ? &run->wasted : &run->moves);
    if (!run->runaway && (run->moves > MOST_MOVES || depth > MOST_DEPTH))
        run->runaway = node;
    return !run->runaway;
}

double run_throw_dice(MethodRun *run, const Amount *amount, const char *table, int pick)
{
    const double total = amount_throw(amount, &run->random);
    const Throw throw = {table, amount->words, short_text("%g", total), pick, true};
    if (amount->thrown)
        g_array_append_val(run->story.throws, throw);
    return total;
}

/* −1 if none is left. */
static int draw_card(MethodRun *run, const Lookup *lookup)
{
    bool *drawn = run->drawn[lookup->index].has;
    int left = 0, face = -1;
    for (int i = 0; i < lookup->face_count; i++)
        left += !drawn[i];
    for (int skip = left ? random_below(&run->random, left) : -1; skip >= 0; skip -= !drawn[face])
        face++;
    if (face >= 0)
        drawn[face] = true;
    else
        run->ran_out = lookup->node;
    return face;
}

int run_choose_face(MethodRun *run, const Lookup *lookup, ShortText *shown)
{
    const int pick = LENGTH(run->picks);
    const int face = lookup->kind == LOOKUP_DICE
                         ? (int)(run_throw_dice(run, &lookup->dice, lookup->name, pick) - amount_least(&lookup->dice))
                     : lookup->kind == LOOKUP_COLUMN ? lookup->columns->choice
                     : lookup->kind == LOOKUP_CARDS || lookup->kind == LOOKUP_DECK
                         ? draw_card(run, lookup)
                         : random_below(&run->random, lookup->face_count);
    const bool card = lookup->kind == LOOKUP_CARDS && face >= 0;
    *shown = lookup->kind == LOOKUP_DICE ? face_name(&lookup->dice, face)
             : card                      ? face_name(NULL, face)
                                         : (ShortText){""};
    const Throw throw = {lookup->name, {"cards"}, *shown, pick, true};
    if (card)
        g_array_append_val(run->story.throws, throw);
    return face;
}

static void resolve(MethodRun *run, const Term *term, GPtrArray *results, GString *told, int depth)
{
    if (!run_may_move(run, term->node, depth))
        return;
    FOR_EACH (const Term, part, term->all)
        resolve(run, part, results, told, depth + 1);
    if (term->kind == TERM_LOOKUP) {
        ShortText shown;
        const int face = run_choose_face(run, term->lookup, &shown);
        if (*shown.text)
            prose_append(told, "%s\u00a0→ ", shown.text);
        FOR_EACH_IN (const LookupRow, row, term->lookup->rows)
            if (face >= 0 && row->faces.has[face])
                resolve(run, row->result, results, told, depth + 1);
    } else if (term->kind != TERM_ALL) {
        g_ptr_array_add(results, (void *)term);
    }
}

void run_resolve(MethodRun *run, const Term *term, GPtrArray *results, GString *told)
{
    if (term)
        resolve(run, term, results, told, 0);
}

Point run_drift(MethodRun *run, const Action *action, int pick, GString *told)
{
    if (random_chance(&run->random, action->stay)) {
        g_string_append(told, " stays");
        return (Point){0, 0};
    }
    const double distance = run_throw_dice(run, &action->drift, NULL, pick) * action->drift.unit;
    const int angle_deg = 30 * random_below(&run->random, 12);
    prose_append(told, " %s %s towards %s", action->place ? "scatters" : "slides up to",
                 length_tape(distance, run->battle->units).text, clock_hour(angle_deg).text);
    return point_scale(point_heading(radians(angle_deg)), MAX(distance, 0));
}
