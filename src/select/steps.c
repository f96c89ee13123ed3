/* The interpreter. A term is run for its pieces, and fails if a rule refuses one. Then the nearest table is thrown
 * again, with all that its row had given taken back; and failing that, the step tries afresh, or goes without. */
#include "select/run.h"

enum {
    TABLE_TRIES = 20,   /* before a table gives up, and leaves it to the one that led to it */
    MOST_REDRAWS = 200, /* for one piece */
    MOST_BLANKS = 40,   /* results in a row that buy nothing, before points are left unspent */
    MOST_TOLD = 3,      /* of those redraws */
};

static bool run_term(MethodRun *run, const Term *term, const Frame *frame, int depth);

/* Counts one more. Once too much has gone on hopeless pieces, the rest get one try each. */
static bool may_redraw(MethodRun *run)
{
    return ++run->redraws < MOST_REDRAWS && run->wasted < MOST_MOVES && !run->runaway;
}

static void tell(MethodRun *run, RemarkKind kind, const char *text, const char *after)
{
    const Remark remark = {kind, g_string_chunk_insert_const(run->texts, text),
                           g_string_chunk_insert_const(run->texts, after), -1, NULL};
    g_array_append_val(run->story.remarks, remark);
}

/* How far the run had got. */
typedef struct {
    guint picks, remarks, throws;
} Checkpoint;

static Checkpoint checkpoint_of(const MethodRun *run)
{
    return (Checkpoint){run->picks->len, run->story.remarks->len, run->story.throws->len};
}

static void take_back(MethodRun *run, Checkpoint checkpoint)
{
    if (run->runaway) /* what it had laid shows which limit it passed */
        return;
    for (guint i = checkpoint.remarks; i < run->story.remarks->len; i++) {
        const Remark *remark = &g_array_index(run->story.remarks, Remark, i);
        if (remark->kind == REMARK_SLIDE)
            run_pick(run, remark->pick)->siting->slides->count--;
    }
    g_array_set_size(run->picks, checkpoint.picks);
    g_array_set_size(run->story.remarks, checkpoint.remarks);
    for (guint i = checkpoint.throws; i < run->story.throws->len; i++)
        g_array_index(run->story.throws, Throw, i).kept = false;
}

/* A throw is made before its piece is chosen, and claims the next. Those from `first` on that got none give it up. */
static void release_blank_throws(MethodRun *run, guint first)
{
    for (guint i = first; i < run->story.throws->len; i++) {
        Throw *throw = &g_array_index(run->story.throws, Throw, i);
        if (throw->pick >= LENGTH(run->picks))
            throw->pick = -1;
    }
}

static bool is_dropped(const MethodRun *run)
{
    return run->broken && run->broken->drops;
}

/* One of the club's pieces, each as likely as another; or NULL. */
static const Owned *choose_owned(MethodRun *run)
{
    const GArray *collection = run->scenario->preferences.collection;
    const Owned *chosen = NULL;
    for (int i = 0, seen = 0; collection && i < LENGTH(collection); i++) {
        const Owned *owned = &g_array_index(collection, Owned, i);
        const int left = method_routes(owned->terrain) ? 0 : run_owned_left(run, owned);
        if (left > 0 && random_below(&run->random, seen += left) < left)
            chosen = owned;
    }
    return chosen;
}

static bool run_row(MethodRun *run, const Lookup *lookup, const Frame *frame, int depth, ShortText *shown)
{
    const Owned *owned = lookup->kind == LOOKUP_COLLECTION && run->redraws < TABLE_TRIES ? choose_owned(run) : NULL;
    if (owned)
        return run_add_pick(run, frame, owned->terrain, NULL, owned);
    const int face = run_choose_face(run, lookup, shown);
    const bool second =
        lookup->kind == LOOKUP_DICE && run->story.remarks->len &&
        g_str_has_suffix(g_array_index(run->story.remarks, Remark, run->story.remarks->len - 1).after, "→");
    if (*shown->text)
        tell(run, REMARK_LEAD,
             second ? short_text("%s gave\u00a0%s", lookup->dice.words.text, shown->text).text : shown->text,
             "\u00a0→");
    const guint remarks = run->story.remarks->len;
    FOR_EACH_IN (const LookupRow, row, lookup->rows)
        if (face >= 0 && row->faces.has[face] && !run_term(run, row->result, frame, depth + 1))
            return false;
    if (run->story.remarks->len == remarks && lookup->kind != LOOKUP_COLUMN)
        tell(run, REMARK_RESULT, face < 0 ? "no card left" : "nothing", "");
    return true;
}

static bool run_lookup(MethodRun *run, const Lookup *lookup, const Frame *outer, int depth)
{
    Frame frame = *outer;
    frame.chancy = outer->chancy || lookup->kind != LOOKUP_COLUMN;
    for (int try = 0; try < TABLE_TRIES; try++) {
        const Checkpoint checkpoint = checkpoint_of(run);
        ShortText shown = {""};
        if (run_row(run, lookup, &frame, depth, &shown))
            return true;
        take_back(run, checkpoint);
        if (lookup->kind == LOOKUP_COLUMN || !may_redraw(run))
            break;
        if (*shown.text && try < MOST_TOLD)
            tell(run, REMARK_RESULT, shown.text, " (not allowed)");
    }
    return false;
}

/* Several in a row are told as one. */
static void tell_lack(MethodRun *run)
{
    static const char WHY[] = " left out, as the club has no piece to use";
    GArray *remarks = run->story.remarks;
    const bool again = g_str_equal(g_array_index(remarks, Remark, remarks->len - 1).after, WHY);
    run->lacks = again ? run->lacks + 1 : 1;
    g_array_set_size(remarks, remarks->len - again);
    tell(run, REMARK_RESULT, short_text("%d", run->lacks).text, WHY);
}

/* A piece that no throw can mend is left out, unless a table further out may yet give something else. */
static bool run_once(MethodRun *run, const Term *term, const Frame *frame, int depth)
{
    do {
        const Checkpoint checkpoint = checkpoint_of(run);
        if (frame->action && frame->action->hand == HAND_TURNS)
            tell(run, REMARK_LEAD, run->battle->forces[frame->owner].name, ":");
        if (run_term(run, term, frame, depth + 1)) {
            run->redraws = frame->chancy ? run->redraws : 0;
            return true;
        }
        take_back(run, checkpoint);
    } while (!frame->chancy && may_redraw(run));
    if (!frame->chancy && run->broken)
        run_give_way(run, &run->broken->clause);
    if (!frame->chancy && run->lacked)
        tell_lack(run);
    run->redraws = frame->chancy ? run->redraws : 0;
    return false;
}

static int throw_count(MethodRun *run, const Term *term, int usual)
{
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    g_autoptr(GString) told = g_string_new("");
    const guint first_throw = run->story.throws->len;
    run_resolve(run, term, results, told);
    release_blank_throws(run, first_throw);
    int count = term ? 0 : usual;
    FOR_EACH (const Term, result, results) {
        const int thrown = (int)run_throw_dice(run, &result->count, NULL, -1);
        if (result->count.thrown)
            prose_append(told, "%s gave ", result->count.words.text);
        count += MAX(thrown, 0);
    }
    if (told->len)
        tell(run, count ? REMARK_LEAD : REMARK_RESULT, told->str, short_text(count ? "%d:" : "%d", count).text);
    return count;
}

static void run_move(MethodRun *run, const Action *action)
{
    g_autoptr(GArray) movable = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < LENGTH(run->picks); i++) {
        const Pick *pick = run_pick(run, i);
        if (!kinds_have(&action->moves, run->scenario->rules, pick_terrain(pick)))
            continue;
        if (siting_is_loose(pick->siting))
            g_array_append_val(movable, i);
        else if (!action->moves.unnamed)
            pick_unused_key(pick, &action->clause, "move", "it is held by the table’s edge or by its banks");
    }
    for (int left = throw_count(run, action->count, MOST_PIECES);
         left > 0 && movable->len && run_may_move(run, run->method->steps->node, 0); left--) {
        const int choice = random_below(&run->random, LENGTH(movable)), pick = g_array_index(movable, int, choice);
        g_autoptr(GString) told = g_string_new("");
        path_add(run_pick(run, pick)->siting->slides, run_drift(run, action, pick, told));
        const Remark remark = {REMARK_SLIDE, terrain_word(pick_terrain(run_pick(run, pick))), "", pick,
                               g_string_chunk_insert_const(run->texts, told->str)};
        g_array_append_val(run->story.remarks, remark);
        g_array_remove_index(movable, (guint)choice);
    }
}

/* The step's count, or its points, for one player in one cell. */
static bool run_count(MethodRun *run, Frame frame, int depth)
{
    const Action *action = frame.action;
    int count = action->spends ? MOST_PIECES + MOST_BLANKS : throw_count(run, action->count, 1);
    frame.first_pick = LENGTH(run->picks);
    frame.points = action->spends ? (int)run_throw_dice(run, &action->points, NULL, -1) : 0;
    if (!frame.halved && run_copies(run) > 1 && count > 1) {
        frame.halved = true;
        frame.points = (frame.points + 1) / 2;
        count = action->spends ? count : (count + 1) / 2;
    }
    for (int blanks = 0; count > 0 && blanks < MOST_BLANKS && run_may_move(run, action->place->node, depth); count--) {
        const guint before = run->picks->len;
        if (action->spends && run_spent(run, action, frame.first_pick) >= frame.points)
            break;
        if (LENGTH(run->picks) - frame.first_pick >= frame.share) {
            tell_lack(run);
            blanks = action->spends ? MOST_BLANKS : 0;
            continue;
        }
        if (action->hand == HAND_TURNS)
            frame.owner = run->turn++ % run->battle->force_count;
        if (!frame.chancy && !frame.outer->action)
            run->throw_start = LENGTH(run->picks);
        const bool done = run_once(run, action->place, &frame, depth);
        if (!done && frame.chancy)
            return false;
        blanks = !action->spends || run->picks->len > before ? 0 : done ? blanks + 1 : MOST_BLANKS;
    }
    if (action->spends && run_spent(run, action, frame.first_pick) < frame.points && !run->ran_out && !is_dropped(run))
        run_give_way(run, &action->clause);
    return true;
}

/* Below 0 if the cell's image comes before it, and 0 if it is its own. */
static int order_to_image(const MethodRun *run, const MethodRegion *cell)
{
    return method_region_image_cell(cell, run->battle) - cell->cell;
}

static void tell_heading(MethodRun *run, const Frame *frame)
{
    const Action *action = frame->action;
    g_autoptr(GString) words = g_string_new(action->name);
    g_autofree char *cell = action->each_cell ? method_region_name(&frame->cell) : NULL;
    if (action->each_player)
        prose_list(words, ", ", "%s", run->battle->forces[frame->owner].name);
    if (cell)
        prose_list(words, ", ", "%s", cell);
    if (frame->chancy && action->name)
        tell(run, REMARK_LEAD, words->str, ":");
    if (!frame->chancy && (words->len || !frame->outer->action))
        tell(run, REMARK_HEADING, words->len ? words->str : action->place ? "laid" : "moved", "");
}

/* For one of a step's cells or players. The odd pieces go by pairs of opposites, so that each side has as many. */
static int share_of(const MethodRun *run, int place, int places)
{
    Random random = random_stream(run->battle->seed, "shares", 0);
    const int pairs = places / 2, first = random_below(&random, pairs), opposite = places - 1 - place;
    const int rank = place == opposite ? places - 1
                                       : 2 * ((MIN(place, opposite) + first) % pairs) +
                                             ((place < opposite) == random_below(&random, 2));
    return run->shortage.count / places + (rank < run->shortage.count % places);
}

static bool run_action(MethodRun *run, const Action *action, const Frame *outer, int depth)
{
    /* Under a symmetry, twins serve the second player, or the second half of the cells. */
    const bool halves = run_copies(run) > 1 && !outer->halved;
    const int players = !action->each_player ? 1 : (run->battle->force_count + halves) / (1 + halves),
              cells = method_region_choices(&action->cells);
    const int places = players * cells, first_pick = LENGTH(run->picks);
    const bool shares = run->shortage.action == action;
    int last_pick = first_pick;
    for (int i = 0; i < places; i++) {
        Frame frame = {outer,
                       action,
                       outer->owner,
                       method_region_cell(&action->cells, i / players),
                       .share = shares ? share_of(run, i, places) : G_MAXINT,
                       .chancy = outer->chancy};
        last_pick = LENGTH(run->picks);
        if (action->each_player || action->hand == HAND_FIRST || action->hand == HAND_SECOND)
            frame.owner = action->each_player ? i % players : (int)action->hand;
        const int order = halves && cells > 1 && !action->each_player ? order_to_image(run, &frame.cell) : 0;
        frame.halved = outer->halved || action->each_player || order > 0;
        if (order < 0 || !run_may_move(run, run->method->steps->node, depth))
            continue;
        tell_heading(run, &frame);
        if (!action->place)
            run_move(run, action);
        else if (!run_count(run, frame, depth))
            return false;
    }
    /* Twins are fair to both sides, however few there are. */
    if (!run->shortage.action && !outer->action && !outer->chancy && !halves && run->lacked &&
        last_pick == LENGTH(run->picks) && last_pick > first_pick)
        run->shortage = (Shortage){action, last_pick - first_pick};
    return true;
}

static bool run_all(MethodRun *run, const Term *term, const Frame *frame, int depth)
{
    FOR_EACH (const Term, part, term->all) {
        const bool alone = !frame->chancy && !(frame->action && frame->action->hand == HAND_TURNS);
        if (alone)
            run_once(run, part, frame, depth);
        else if (!run_term(run, part, frame, depth + 1))
            return false;
    }
    return true;
}

static bool run_term(MethodRun *run, const Term *term, const Frame *frame, int depth)
{
    if (!run_may_move(run, term->node, depth))
        return true;
    const guint first_throw = run->story.throws->len;
    const bool done = term->kind == TERM_LOOKUP   ? run_lookup(run, term->lookup, frame, depth)
                      : term->kind == TERM_ACTION ? run_action(run, term->action, frame, depth)
                      : term->kind == TERM_TERRAIN
                          ? run_add_pick(run, frame, term->terrain, term->style, NULL) || is_dropped(run)
                          : run_all(run, term, frame, depth);
    release_blank_throws(run, first_throw);
    if (!run->runaway && run_piece_count(run) > MOST_PIECES)
        run->runaway = term->node;
    return done;
}

void run_steps(MethodRun *run)
{
    run->turn = random_below(&run->random, run->battle->force_count);
    tell(run, REMARK_HEADING, "laid", "");
    run_term(run, run->method->steps, &(Frame){.owner = -1}, 0);
    if (!run->runaway)
        run_check_floors(run);
}
