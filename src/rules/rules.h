/* The game as data: data/rules.yaml, with any house rules laid over it. */
#pragma once

#include "base/source.h"
#include "land/stack.h"
#include "rules/terrain.h"

/* Those of settled country and of other periods do not count towards the limits. */
enum { LIMIT_TERRAINS = 100, SPARE_TERRAINS = 28, MOST_TERRAINS = LIMIT_TERRAINS + SPARE_TERRAINS };
enum { LIMIT_LANDSCAPES = 50, SPARE_LANDSCAPES = 4, MOST_LANDSCAPES = LIMIT_LANDSCAPES + SPARE_LANDSCAPES };
enum { MOST_STEPS = 200, MOST_AFFINITIES = 50, MOST_CREATURES = 8 };

/* How many cards there are of each terrain, in the order of Rules.terrains. */
typedef struct {
    int of[MOST_TERRAINS];
} Deck;

typedef struct {
    const char *id, *name;
    const Node *aliases; /* may be NULL */
    bool desert;
    bool of_periods; /* it is from data/periods.yaml */
    Painter ground;
    double spread; /* how much larger than usual its features are, when every force stands in such a landscape */
    double bulk;   /* and its hills, on top of that, by the share of the forces that do */
    Deck lays;     /* what a force that stands there lays, besides the cards that it draws */
} Landscape;

static inline bool landscape_is_sea(const Landscape *landscape)
{
    return painter_row(landscape->ground)->afloat;
}

/* In place of a count: as many cards as there are. */
enum { ALL_CARDS = -1 };

/* How a file says "any ★ card" in plain letters. A house terrain may have this id too. */
#define ANY_STAR "star"

typedef struct {
    const Terrain *out; /* NULL for a ★ card */
    const Terrain *in;
    int count;                         /* or ALL_CARDS */
    const Terrain *first;              /* the ★ that leaves first when two or more forces count; may be NULL */
    const Terrain *else_out, *else_in; /* tried when no `out` is left; may be NULL */
} Swap;

/* How many forces must count for a step: at least one, exactly one, two or more; or it runs once for each. */
typedef enum { WHEN_ANY, WHEN_ONE, WHEN_TWO, WHEN_EACH } When;

typedef struct {
    double order;
    guint64 landscapes; /* a bit for each of Rules.landscapes */
    When when;
    bool ruling;
    GArray *swaps;
} Step;

/* How a piece lies to what it is drawn to: close by; beside a line, in pairs that make a pass; on a line; side to side;
 * on the enemy's side, for walls; or in the half of the force whose landscape brought it into the deck. */
typedef enum { BOND_NEAR, BOND_FLANK, BOND_ASTRIDE, BOND_AGAINST, BOND_BEFORE, BOND_TOWARD } Bond;

typedef struct {
    Bond bond;
    bool of[MOST_TERRAINS], to[MOST_TERRAINS]; /* in the order of Rules.terrains */
    guint64 landscapes;                        /* it holds if any force stands in one of these */
    double weight;                             /* against a commander's own aims, which come to about 1 */
} Affinity;

typedef struct {
    const char *id, *name;
    double height_ft;
} Creature;

typedef struct {
    const char *name;
    const char *blocks; /* "blocks sight for ..." */
} HillClass;

typedef enum { WEATHER_HAZE, WEATHER_DUST, WEATHER_COUNT } Weather;

extern const char *const WEATHER_NAMES[];

typedef struct {
    const Node *details; /* a map of texts */
    double height_mm, edge_mm;
    double widths_mm[6];
    int width_count;
} Dust;

typedef struct {
    Node *tree;              /* holds every text below */
    Node *settled, *periods; /* and these, those of settled country and of other periods */
    Node *house;             /* the house rules alone, or NULL: saved with each table */
    Node *brought;           /* the `terrain` and `effects` of a method, or NULL: saved too */
    bool chainmail, arid;    /* whether the game is played by Chainmail's rules, and by the desert's */
    Terrain terrains[MOST_TERRAINS];
    int terrain_count;
    GPtrArray *styles;    /* of Terrain: those of all the terrains */
    SymbolStore *symbols; /* and their symbols */
    Landscape landscapes[MOST_LANDSCAPES];
    int landscape_count;
    GArray *steps; /* in running order */
    GArray *affinities;
    Deck base, replacements, desert_set, period_set;
    int die_sides, cards_each;
    double layer_ft, least_grade;
    HillClass classes[MOST_LAYERS];
    Creature creatures[MOST_CREATURES];
    int creature_count;
    int usual_creature; /* the one whose sight counts, unless the user names another */
    DesertEntry weather[WEATHER_COUNT];
    Dust dust;
    const char *ruling_prefix; /* starts a note or paragraph that is ours, and not the published rules' */
} Rules;

/* Those at the top of a file of house rules. */
extern const char *const HOUSE_RULES_KEYS[];

/* `house` is a file's name, a map of house rules, or NULL. `method` is the tree of one that is data, or NULL. The
 * result is usable even after faults were reported. It may be shared, and must not be changed. */
Rules *rules_load(const Files *files, Report *report, const Node *house, const Node *method);
void rules_free(Rules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rules, rules_free)

/* WANT_STAR finds any card, but suggests only ★ ones. WANT_FEATURE finds any terrain, and suggests crossings too. */
typedef enum { WANT_ANY, WANT_CARD, WANT_STAR, WANT_LINE, WANT_FEATURE } Want;

/* These take an id, name or alias. They give NULL for a NULL node, or after reporting a fault. */
const Terrain *rules_read_terrain(const Rules *rules, Report *report, const Node *node, Want want);
const Landscape *rules_read_landscape(const Rules *rules, Report *report, const Node *node);

/* A list of landscapes, as a landscape_bit for each. Where our own data names one of data/periods.yaml, it never means
 * a club's hex that has taken that one's place. */
guint64 rules_read_landscapes(const Rules *rules, Report *report, const Node *list);

/* A map of card names and counts. */
Deck rules_read_deck(const Rules *rules, Report *report, const Node *node);

/* By a folded id, name or alias; silently NULL if there is none. */
const Terrain *rules_find_terrain(const Rules *rules, const char *folded, Want want);

/* The style of a terrain that this word names, as it was typed; or NULL. */
const Terrain *rules_find_style(const Rules *rules, const Terrain *terrain, const char *word);

/* By a folded id, name or alias; silently NULL if there is none. */
const Landscape *rules_find_landscape(const Rules *rules, const char *folded);

/* The card with exactly this id, or NULL. */
const Terrain *rules_find_card(const Rules *rules, const char *id);

/* The first terrain that has a trait, or NULL. */
const Terrain *rules_find_trait(const Rules *rules, Trait trait);

/* A chart's paragraphs, as a list of texts. */
const Node *rules_text(const Rules *rules, const char *topic);

static inline int rules_index(const Rules *rules, const Terrain *terrain)
{
    return (int)(terrain - rules->terrains);
}

static inline guint64 landscape_bit(const Rules *rules, const Landscape *landscape)
{
    return (guint64)1 << (landscape - rules->landscapes);
}

/* Whether this landscape lays the terrain, or an exchange step for it puts that into the deck. */
bool landscape_brings(const Rules *rules, const Landscape *landscape, const Terrain *terrain);

int deck_size(const Deck *deck);

/* The cards that `deck` has beyond those of `other`. */
Deck deck_beyond(const Deck *deck, const Deck *other);

/* The exact chance of at least one card of a terrain in so many draws. */
double deck_odds(const Deck *deck, int terrain_index, int draws);

/* Who draws each card in turn, as ranks: 0 is the contact winner. `each` may be ALL_CARDS. Returns ints. */
GArray *turn_order(int force_count, int margin, int each, int deck_size);
