/* One run through a method, for the files that share it: steps.c follows the steps, picks.c makes each piece,
 * regions.c bounds it, sizes.c sizes it and quotas.c counts it. All of them get their chance from throws.c. */
#pragma once

#include "scenario/scenario.h"
#include "select/story.h"

/* The step that is being carried out, within those that led to it. */
typedef struct Frame Frame;
struct Frame {
    const Frame *outer;
    const Action *action; /* NULL outside any step */
    int owner;
    MethodRegion cell; /* if the step has `each` */
    int first_pick;    /* from which its points are counted */
    int points;        /* that it may spend */
    int share;         /* the most pieces that it may take */
    bool halved;       /* twins have been allowed for, here or further out */
    bool chancy;       /* a table further out can be thrown again */
};

/* What is said of one region. */
typedef struct {
    MethodRegion region;
    const Term *term; /* that gave it; NULL for the cell of an `each` */
    bool outside, middle;
    bool by_step;
    bool told;  /* the story names it */
    bool loose; /* the piece only starts there, and scatters */
    const Clause *clause;
} Direction;

/* A piece that has been chosen. It owns its siting and directions. */
typedef struct {
    Siting *siting;
    int owner;
    int companion;             /* the pick from the same throw that it lies close by, or −1 */
    GArray *directions;        /* the innermost step's first, and the rules' last */
    const Rule *cross;         /* that says whether it reaches into a neighbouring cell; or NULL */
    int own_bounds;            /* how many of its bounds come of those; the rest hold it where a quota counts it */
    Range length_mm, width_mm; /* within which it may be stretched; a width of 0 is free */
    int cells[MOST_RULES];     /* where it lies, for each rule that counts by cells */
} Pick;

/* A step with `each` that used up the club's pieces before its last cell or player had any. */
typedef struct {
    const Action *action; /* NULL if none did */
    int count;            /* of the pieces that it laid */
} Shortage;

typedef struct {
    const Scenario *scenario;
    const Method *method;
    const Battle *battle;
    const Deployment *deployment;
    GStringChunk *texts;
    Random random;
    GArray *picks;
    Story story;
    Faces *drawn;            /* from each table that is a deck */
    int turn;                /* the force that lays next */
    int throw_start;         /* the first pick that came of the outermost step's present throw */
    int moves, wasted;       /* on first tries, and on all the others */
    int redraws;             /* for the present piece */
    const Rule *broken;      /* by the last piece that was refused; NULL if it only cost too much, or is not owned */
    bool lacked;             /* that piece was not owned */
    int lacks;               /* how many in a row have been left out so */
    Shortage shortage;       /* the first; a run that starts with one shares those pieces out */
    GPtrArray *broken_rules; /* the clauses of the rules that had to give way */
    const Node *ran_out;     /* a deck that did, or NULL */
    const Node *runaway;     /* where it passed a limit and stopped, or NULL */
} MethodRun;

enum { MOST_MOVES = 20000 };

static inline Pick *run_pick(const MethodRun *run, int index)
{
    return &g_array_index(run->picks, Pick, index);
}

static inline const Terrain *pick_terrain(const Pick *pick)
{
    return pick->siting->piece->terrain;
}

/* Whether it may lie anywhere, unlike a line from edge to edge, a bay, or a ford or bridge. */
static inline bool siting_is_loose(const Siting *siting)
{
    const Terrain *terrain = siting->piece->terrain;
    return !siting->across && !terrain_has(terrain, TRAIT_COASTAL) && !terrain_is_crossing(terrain);
}

/* Notes that a key cannot hold for the pick. */
static inline void pick_unused_key(const Pick *pick, const Clause *clause, const char *key, const char *why)
{
    const UnusedKey unused_key = {clause, key, why};
    g_array_append_val(pick->siting->unused_keys, unused_key);
}

/* How many pieces each pick puts on the table. */
static inline int run_copies(const MethodRun *run)
{
    return run->battle->symmetry == SYMMETRY_NONE ? 1 : 2;
}

/* steps.c */
void run_steps(MethodRun *run);

/* throws.c. Counts a move, and is false once the run has passed a limit, as it then has at `node`. */
bool run_may_move(MethodRun *run, const Node *node, int depth);

/* `table` may be NULL, and `pick` −1. */
double run_throw_dice(MethodRun *run, const Amount *amount, const char *table, int pick);

/* −1 if a deck has run out. Sets `shown` to what the players would see, or to "". */
int run_choose_face(MethodRun *run, const Lookup *lookup, ShortText *shown);

/* Throws for a region, size or count, and adds the leaves to `results`. The dice go into `told`. */
void run_resolve(MethodRun *run, const Term *term, GPtrArray *results, GString *told);

/* Throws for a distance and a direction, and tells them. It is nothing if the piece stays. */
Point run_drift(MethodRun *run, const Action *action, int pick, GString *told);

/* picks.c. Adds a piece, unless a rule refuses it. `owned` is the club's piece that it must be, or NULL. */
bool run_add_pick(MethodRun *run, const Frame *frame, const Terrain *terrain, const Terrain *style, const Owned *owned);

/* regions.c. Throws for the regions of a step or rule, and adds them to `directions`. */
void run_direct(MethodRun *run, GArray *directions, const PlacingTerms *placing, const Clause *clause, GString *told);

/* The first region that a step puts it in, of those that `is` holds for; or NULL. `is` may be NULL. */
Direction *pick_region(const Pick *pick, bool (*is)(const MethodRegion *region));

/* The first cell of a grid that a step or rule puts it in; or NULL. */
const MethodRegion *pick_cell(const Pick *pick);

/* Gives its siting the bounds that its directions make. */
void pick_bound(MethodRun *run, Pick *pick);

/* Gives its siting's fallbacks its own ground, and then the other ground that free choices might have given it. */
void pick_list_fallbacks(const MethodRun *run, const Pick *pick);

/* Where the method's rules let objectives lie. */
void run_bound_objectives(MethodRun *run, GArray *bounds);

/* sizes.c. `size` may be NULL. A piece that the club owns, or a standard hill, is used where one suits it. */
void pick_size(MethodRun *run, Pick *pick, const Term *size, GString *told);

/* Whether any throw for `size` could give this extent. `depth` stops a table that leads back to itself. */
bool size_could_give(const Term *size, Point extent, int depth);

/* By which it is priced. */
double pick_length_mm(const Pick *pick);

/* How many of the club's piece are not yet spoken for. */
int run_owned_left(const MethodRun *run, const Owned *owned);

/* Stretches the pieces that can be, towards the share of the table that the method would cover. */
void run_cover(MethodRun *run);

/* quotas.c. How many pieces have been chosen, twins and all. */
int run_piece_count(const MethodRun *run);

/* Settles the pick's cells, and gives the first rule whose cap it would pass, or NULL. */
const Rule *pick_meet_caps(MethodRun *run, Pick *pick);

/* Gives its siting a fallback in each other cell where a rule that counts by cells has room for it. */
void pick_list_vacancies(const MethodRun *run, const Pick *pick);

/* Adds to `broken_rules` this clause, or each rule whose floor or share the finished choice misses. */
void run_give_way(MethodRun *run, const Clause *clause);
void run_check_floors(MethodRun *run);

/* What the picks cost from `first` on, at a step's prices. */
int run_spent(const MethodRun *run, const Action *action, int first);
