/* A way of choosing terrain, read from its file and checked (docs/methods.md). select/method.c runs it.
 *
 * Nearly all of it is a tree of terms. A step gives what it places, a table gives one of its rows, and a list gives all
 * that it holds, until the leaves are reached: terrain, or else regions, sizes or counts. */
#pragma once

#include "method/faces.h"
#include "method/regions.h"
#include "table/siting.h"

enum { MOST_RULES = 40, MOST_COSTS = 8 };

typedef struct Term Term;

/* What the leaves are. */
typedef enum { SORT_PIECE, SORT_REGION, SORT_SIZE, SORT_COUNT } Sort;

typedef enum {
    LOOKUP_DICE,
    LOOKUP_CARDS,      /* playing cards; neither they nor a deck's are put back */
    LOOKUP_DECK,       /* of the method's own */
    LOOKUP_PICK,       /* a free choice */
    LOOKUP_COLUMN,     /* by an input: a row for each of its choices */
    LOOKUP_COLLECTION, /* one of the club's pieces; or, if none is left, the only row */
} LookupKind;

typedef struct {
    const Node *node;
    Faces faces;
    bool extra; /* it comes as well as the row that has the face */
    const Term *result;
} LookupRow;

/* One of the method's `tables`, or one that is written where it is used. */
typedef struct {
    LookupKind kind;
    Sort sort;
    int index; /* among the method's */
    const Node *node;
    const char *name; /* NULL for a choice that is told where it is used */
    const char *say;  /* the words for it there; or NULL */
    Amount dice;
    int face_count;
    const Setting *columns; /* the input that picks a row, or the column of each row; or NULL */
    GArray *rows;
} Lookup;

/* NULL unless dice pick its row. */
static inline const Amount *lookup_dice(const Lookup *lookup)
{
    return lookup->kind == LOOKUP_DICE ? &lookup->dice : NULL;
}

/* The result that an input picks for this fight. NULL for a table of any other kind, or after a fault. */
static inline const Term *lookup_picked(const Lookup *lookup)
{
    const bool picks = lookup->kind == LOOKUP_COLUMN && lookup->rows->len;
    return picks ? g_array_index(lookup->rows, LookupRow, lookup->columns->choice).result : NULL;
}

/* Where pieces may lie and how large they are, as a step or a rule says. Each term may be NULL. */
typedef struct {
    const Term *in, *outside, *size; /* an `outline` is a size too */
    bool middle;                     /* regions are measured to the piece's middle */
} PlacingTerms;

/* Who lays: nobody in particular, the first or second force, or each in turn. */
typedef enum { HAND_NONE = -1, HAND_FIRST, HAND_SECOND, HAND_TURNS } Hand;

/* A step, or a row that says more than a name can. */
typedef struct {
    Clause clause;
    const char *name, *say; /* each may be NULL */
    const Term *place;      /* NULL if it moves pieces instead */
    const Term *count;      /* how many times, or how many it moves; NULL for once */
    Kinds moves;
    const char *moved; /* those kinds in words; NULL for all */
    bool each_player, each_cell;
    MethodRegion cells;
    Hand hand;
    PlacingTerms placing;
    const char *beside; /* what it lies close by, in words; or NULL */
    Kinds neighbours;   /* and those kinds */
    bool together;      /* all that comes of it lies in one group */
    bool spends;
    Amount points;
    struct {
        Amount longest;
        int points;
    } costs[MOST_COSTS];
    int cost_count;
    bool centred, aimed, turned; /* it starts at its region's centre, or at `aim`; and has this angle */
    Amount aim[2];
    double angle_deg;
    bool drifts;
    Amount drift; /* how far it scatters or slides */
    double stay;  /* the chance that it does not */
} Action;

typedef enum { TERM_ALL, TERM_LOOKUP, TERM_ACTION, TERM_TERRAIN, TERM_REGION, TERM_SIZE, TERM_COUNT } TermKind;

struct Term {
    TermKind kind;
    const Node *node;
    GPtrArray *all;       /* of TERM_ALL, where none means nothing */
    const Lookup *choice; /* the free choice of which it is one row; or NULL */
    /* Only the one for its kind is set. */
    const Lookup *lookup;
    Action *action;
    const Terrain *terrain, *style; /* the second may be NULL */
    MethodRegion region;
    SizeRange size;
    Amount count;
};

/* Whether a piece may cross from its cell into a neighbour. */
typedef enum { STRADDLE_UNSAID, STRADDLE_NEVER, STRADDLE_MAY, STRADDLE_MUST } Straddle;

/* A number of pieces, or a share of them all. */
typedef struct {
    double amount;
    bool share, given;
} Quota;

/* What of a rule concerns the choosing. The rest becomes demands on placement. */
typedef struct {
    Clause clause;
    const Node *node;
    Kinds of;
    Quota least, most;
    int most_kinds;                         /* of those that it is `of`, on one table; 0 for any number */
    bool each_kind, each_player, each_cell; /* the quotas hold apart for each */
    MethodRegion cells;
    bool drops; /* a piece past the cap is not drawn again */
    PlacingTerms placing;
    Straddle straddle;
    double angle_step_deg;
} Rule;

typedef enum { POST_BETWEEN, POST_CENTRE, POST_ZONES } Post;

/* Some of the method's objectives. */
typedef struct {
    Amount count;
    Post post;
    const char *name;
    double reach_mm;
    Span span;
} Goal;

/* It borrows its tree. */
typedef struct {
    const char *name;
    GArray *settings;
    GPtrArray *terms, *lookups, *rules; /* these own them */
    GArray *demands, *goals;
    const Term *steps; /* a TERM_ALL */
    bool slides;       /* some step moves pieces, perhaps up against each other */
    Kinds neighbours;  /* that some step lays a piece beside */
    Node *procedure;   /* all that the sheets tell of it, before any die is thrown */
    GStringChunk *texts;
} Method;

/* Without `objectives`, the method's own are checked and then dropped. After faults the result must not be run. */
Method *method_read(Report *report, const Node *tree, const Rules *rules, const Battle *battle, bool objectives);
void method_free(Method *method);

/* The gap that it keeps between all pieces, or `fallback` if it has none. */
double method_spacing_mm(const Method *method, const Rules *rules, double fallback);

/* The least gap that it may leave between two pieces, where `usual` is the one for those that no rule names. */
double method_least_gap_mm(const Method *method, const Rules *rules, double usual);

/* Whether any of its steps or tables names this terrain. */
bool method_lays(const Method *method, const Terrain *terrain);

/* The points for one piece of this length. */
int action_price(const Action *action, double length_mm);

#define ROUTED_TRAITS (TRAIT_FLOWS | TRAIT_TRAFFIC | TRAIT_COASTAL)

/* Whether a method's piece of this terrain runs from edge to edge, unless it is given a size or a cell. */
static inline bool method_routes(const Terrain *terrain)
{
    return terrain_has(terrain, ROUTED_TRAITS);
}

/* Whether the method's own `terrain` gives it a size. */
static inline bool method_sizes(const Rules *rules, const Terrain *terrain)
{
    return terrain->own_size && node_get(node_get(rules->brought, "terrain"), terrain->id);
}
