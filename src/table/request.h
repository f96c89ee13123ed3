/* What passes between choosing terrain and laying it. Selection says what, as a list of requests; placement says
 * where, as one outcome for each. */
#pragma once

#include "table/deal.h"
#include "table/feature.h"

/* A piece's place and direction are marked by a token of this size, which the piece then covers. */
#define TOKEN_LENGTH_MM CARD_LENGTH_MM
#define TOKEN_WIDTH_MM CARD_WIDTH_MM

/* Where the forces stand, on a watercourse's banks. */
typedef enum { BANKS_SAME, BANKS_OPPOSITE, BANKS_ANY } Banks;

/* A river, coast, road or the like from the campaign map. */
typedef struct {
    const Terrain *terrain;
    const char *name; /* or NULL */
    Banks banks;
    Edge edge, from, to;
    Path *via;
    bool starts_at_via, ends_at_via; /* `from` or `to` is a position, which is then the first or last of `via` */
    double width_mm;                 /* 0 for the terrain's own */
    Span span;
} Line;

typedef enum {
    REQUEST_LINE,     /* across the table, before anything else */
    REQUEST_PIECE,    /* an area or watercourse, in its turn; or, for a terrain with no shape, ground to keep open */
    REQUEST_WALL,     /* one length, in its owner's half, after everything else */
    REQUEST_BORDER,   /* a line that runs along another feature, once all that might cross it is laid */
    REQUEST_CROSSING, /* a ford or bridge */
    REQUEST_KEEP,     /* a place to keep clear, such as an objective's */
    REQUEST_SITED,    /* a method's piece, laid by its `siting` once the scenario's own are down */
    REQUEST_KINDS,
} RequestKind;

typedef struct Company Company;
typedef struct Description Description;
typedef struct Siting Siting;

/* A method's rule or step, as a warning names it. The words are borrowed. */
typedef struct {
    const char *words;
    Span span;
    bool lasting; /* it is a rule, and so binds a piece that slides; a step says only where one is first laid */
} Clause;

/* One thing to lay. It borrows all that it points to. */
typedef struct {
    RequestKind kind;
    const Terrain *terrain; /* for a crossing or a place to keep clear, one with no shape */
    int number;             /* among those of its kind, from 0. It picks the stream of chance */
    int owner;              /* the force that lays it, or −1 */
    const char *name;       /* for a sentence: "the river" */
    Span span;              /* where it was asked for, if anywhere */

    const Line *line;               /* for REQUEST_LINE */
    const Description *description; /* what the scenario's `features` says of it; or NULL */
    const Siting *siting;           /* what a method says of it; or NULL */
    const char *left_out;           /* why it is not to be laid at all; or NULL */
    bool taken_off;                 /* that was the players' own choice */
    const Feature *pinned;          /* to be laid exactly as it is; or NULL */
    bool laid, turned;              /* whether a piece's `at` and `angle_deg` are settled already */
    Point at;
    double angle_deg;
    bool early;      /* its owner's landscape calls for it, so it goes down before any card */
    bool owned_only; /* better left out than made specially */
} Request;

/* What became of a request. It borrows from the table that was laid. */
typedef struct {
    Feature *feature;   /* NULL for open ground, or if none of it was laid */
    const char *reason; /* why it, or a part of a border, is not on the table; or NULL */
    bool taken_off;     /* as its request says */
    Point at;           /* of a piece's token */
    double angle_deg;

    /* Where a method's piece is not as its orders would have it. Each pointer may be NULL. */
    const Clause *blame;   /* the rule that kept it off */
    bool displaced;        /* from where it was aimed */
    bool askew;            /* from its angle */
    const Company *parted; /* that it does not lie close by */
    const char *elsewhere; /* the words of the fallback that it took */
} Outcome;

/* Pieces of one kind and size that the club owns. */
typedef struct {
    const Terrain *terrain;
    double length_mm, width_mm;
    int count;
    const char *name;
    Span span;
    const char *id; /* by which the editor knows a copy of one of the player's; or NULL */
} Owned;

/* What the engine makes of a hill: one of the standard set, a new shape, or a summit of a landform. */
typedef enum { HILLS_STANDARD, HILLS_UNIQUE, HILLS_LANDSCAPE } Hills;

/* How the players like a table laid, whatever is on it. */
typedef struct {
    bool tactical, fair;
    Hills hills;
    double spacing_mm;
    GArray *collection; /* of Owned; NULL if the club has no list */
} Preferences;
