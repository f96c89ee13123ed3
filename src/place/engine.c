/* Placement is propose and check, at every level. A card tries likely spots, then smaller pieces; a river tries many
 * courses; and if the finished table still falls short, the whole of it is laid again with smaller features. The deal
 * never changes between attempts. */
#include "place/engine.h"

#include "place/passes.h"
#include "place/shortfalls.h"
#include "table/balance.h"

enum { MOST_ATTEMPTS = 24, FAIR_ROUNDS = 24, FAULT_SEVERE = 1000 };

typedef struct {
    Table *table;
    int faults;       /* one for each unplaced card, and FAULT_SEVERE or more for each of those below */
    const Line *lost; /* a line that found no course */
    int wall_force;   /* a force whose sangars found no ground, or −1 */
    bool cut_off;     /* some ground cannot be reached */
} Attempt;

/* Lines first, then stacked pieces, then the rest, with sangars last: the order in which players lay them. */
static int laying_rank(const Feature *feature)
{
    const Shape shape = feature->terrain->shape;
    return shape == SHAPE_SEA        ? 0
           : shape_is_course(shape)  ? 1
           : shape == SHAPE_ROAD     ? 2
           : shape_is_stacked(shape) ? 3
           : shape == SHAPE_WALL     ? 5
                                     : 4;
}

static int by_laying_order(const void *a, const void *b)
{
    return laying_rank(*(Feature *const *)a) - laying_rank(*(Feature *const *)b);
}

static int by_draw(const void *a, const void *b)
{
    return ((const Unplaced *)a)->draw - ((const Unplaced *)b)->draw;
}

static bool letter_is_taken(const Table *table, const char *letter)
{
    FOR_EACH (const Feature, feature, table->features)
        if (g_str_equal(feature->piece, letter))
            return true;
    return false;
}

/* Pieces outside the standard set run on from J, without the letters that look like digits: J to Z, then JJ, JK... */
static void number_features(Table *table)
{
    static const char LETTERS[] = "JKLMNPQRSTUVWXYZ";
    const int base = COUNT_OF(LETTERS) - 1;
    int next = 0, id = 0;
    g_ptr_array_sort(table->features, by_laying_order);
    g_array_sort(table->unplaced, by_draw);
    FOR_EACH (Feature, feature, table->features) {
        feature->id = ++id;
        while (feature->stack.count && !*feature->piece) {
            char letters[sizeof feature->piece] = {0};
            for (int rest = next++, i = 0; rest >= 0; rest = rest / base - 1)
                letters[i++] = LETTERS[rest % base];
            if (!letter_is_taken(table, g_strreverse(letters)))
                g_strlcpy(feature->piece, letters, sizeof feature->piece);
        }
    }
}

static Attempt lay_table(const Scenario *scenario, const char *seed, const GPtrArray *standard_hills, Effort effort)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Deal) deal = deal_cards(unheard, scenario, seed);
    g_autoptr(Ground) ground = ground_new(scenario, deal, standard_hills, effort);
    Attempt attempt = {.wall_force = -1};

    lay_pins(ground);
    /* Lines go round the cards that the players laid. If they cannot, they go first, as on a real table. */
    const bool lines_first = effort.try % 4 == 3;
    if (lines_first)
        attempt.lost = lay_lines(ground);
    lay_recorded_areas(ground);
    if (!lines_first)
        attempt.lost = lay_lines(ground);
    if (!attempt.lost) {
        lay_other_cards(ground);
        grow_areas(ground);
        attempt.cut_off = !lay_crossings(ground);
        attempt.wall_force = lay_walls(ground);
    }

    attempt.table = g_steal_pointer(&deal->table);
    number_features(attempt.table);
    attempt.faults = LENGTH(attempt.table->unplaced) +
                     FAULT_SEVERE * (3 * (attempt.lost != NULL) + attempt.cut_off + (attempt.wall_force >= 0));
    return attempt;
}

/* Keeps the better of the two in `best`, and frees the other. */
static void keep_better(Attempt *best, Attempt other, bool other_is_better)
{
    table_free(other_is_better ? best->table : other.table);
    if (other_is_better)
        *best = other;
}

/* Whether any unplaced card is one that the engine laid itself, and so might lay better. */
static bool is_engines_doing(const Scenario *scenario, const Table *table)
{
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced)
        if (unplaced->draw >= LENGTH(scenario->records) ||
            !g_array_index(scenario->records, Record, unplaced->draw).laid)
            return true;
    return false;
}

/* Some cards will be left over from a large draw however it is laid, so it gets fewer attempts. */
static int patience(const Scenario *scenario, const Attempt *best)
{
    const int draws = LENGTH(best->table->draws);
    if (best->faults >= FAULT_SEVERE || (draws <= 10 && is_engines_doing(scenario, best->table)))
        return MOST_ATTEMPTS;
    return draws <= 10 ? 4 : draws <= 40 ? 2 : 1;
}

static Attempt lay_best_table(const Scenario *scenario, const char *seed, const GPtrArray *standard_hills)
{
    Attempt best = lay_table(scenario, seed, standard_hills, (Effort){0});
    for (Effort effort = {0, 1, !best.lost}; best.faults > 0 && effort.try < patience(scenario, &best); effort.try++) {
        const Attempt other = lay_table(scenario, seed, standard_hills, effort);
        effort.squeeze += !other.lost || effort.try > 4;
        keep_better(&best, other, other.faults < best.faults);
    }
    return best;
}

/* Whether a line finds its way on a table that is bare but for one `other`, which may be NULL. */
static bool runs_with(const Scenario *scenario, const char *seed, const Line *line, const Line *other)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line)), none = g_array_new(FALSE, FALSE, 1);
    FOR_EACH_IN (const Line, each, scenario->lines)
        if (each == line || each == other)
            g_array_append_vals(lines, each, 1);
    const Scenario bare = {.rules = scenario->rules,
                           .battle = scenario->battle,
                           .notes = "",
                           .lines = lines,
                           .records = none,
                           .substitutes = none,
                           .pins = none,
                           .prefer = scenario->prefer,
                           .spacing_mm = scenario->spacing_mm};
    bool runs = false;
    for (int try = MOST_ATTEMPTS - 4; try < MOST_ATTEMPTS && !runs; try++) { /* the last are the least fussy */
        const Attempt attempt = lay_table(&bare, seed, NULL, (Effort){.try = try});
        runs = !attempt.lost;
        table_free(attempt.table);
    }
    return runs;
}

static void report_lost(Report *report, const Scenario *scenario, const char *seed, const Line *lost)
{
    const Line *rival = NULL;
    const bool alone = runs_with(scenario, seed, lost, NULL);
    FOR_EACH_IN (const Line, other, scenario->lines)
        if (alone && !rival && other != lost && !runs_with(scenario, seed, lost, other))
            rival = other;
    const char *kind = lost->terrain->id;
    if (!rival) {
        diagnostic_hint(report_error(report, lost->span, "this `%s` finds no way across the table", kind),
                        alone ? "the cards and other lines leave it no room: move some, or use fewer"
                              : "make it narrower, or ease its `via` points");
        return;
    }
    const bool both_flow = shape_is_course(lost->terrain->shape) && shape_is_course(rival->terrain->shape);
    diagnostic_hint(report_error(report, lost->span,
                                 "this `%s` finds no way across the table: %s `%s`, entry %d of `lines`", kind,
                                 rival->terrain->shape == SHAPE_SEA ? "it needs ground that lies under the"
                                 : both_flow ? "watercourses cannot cross, and it would have to cross the"
                                             : "it needs the same ground as the",
                                 rival->terrain->id, (int)(rival - &g_array_index(scenario->lines, Line, 0)) + 1),
                    "give one of them another edge, other `via` points or less width");
}

static void report_faults(Report *report, const Scenario *scenario, const Attempt *attempt)
{
    if (attempt->lost)
        report_lost(report, scenario, attempt->table->battle.seed, attempt->lost);
    if (attempt->wall_force >= 0)
        diagnostic_hint(report_error(report, scenario->wall_spans[attempt->wall_force],
                                     "there is no legal ground for all the sangars of `%s`",
                                     scenario->battle.forces[attempt->wall_force].name),
                        "they stand in their owner's half, clear of other features and not behind dunes: buy fewer, or "
                        "lower `spacing`");
    if (attempt->cut_off)
        diagnostic_hint(
            report_error(report, NOWHERE,
                         "water or impassable ground closes off part of this table, and no ford would open it"),
            "use fewer `lines`, or move the cards that block the way");
}

Table *engine_deal(Report *report, const Scenario *scenario, const char *seed)
{
    const int faults = report_error_count(report);
    g_autoptr(Deal) deal = deal_cards(report, scenario, seed);
    return report_error_count(report) == faults ? g_steal_pointer(&deal->table) : NULL;
}

Table *engine_roll(Report *report, const Scenario *scenario, const char *seed)
{
    g_autoptr(Table) dealt = engine_deal(report, scenario, seed);
    if (!dealt)
        return NULL;
    g_autoptr(GPtrArray) standard_hills = standard_hills_load();
    Attempt best = lay_best_table(scenario, seed, standard_hills);
    double least = scenario->fair ? balance_measure(best.table).imbalance : 0;
    for (int round = 1; round < FAIR_ROUNDS && least > 0.5 && best.faults < FAULT_SEVERE; round++) {
        const Attempt other = lay_table(scenario, seed, standard_hills, (Effort){.round = round, .try = round % 3});
        const double imbalance = other.faults <= best.faults ? balance_measure(other.table).imbalance : HUGE_VAL;
        keep_better(&best, other, imbalance < least);
        least = MIN(least, imbalance);
    }
    const bool trusted = !region_report_failure(report);
    if (trusted && best.faults < FAULT_SEVERE) {
        report_shortfalls(report, scenario, best.table);
        return best.table;
    }
    if (trusted)
        report_faults(report, scenario, &best);
    table_free(best.table);
    return NULL;
}
