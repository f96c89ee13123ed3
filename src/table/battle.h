/* What a scenario and its table have in common: the table's size, the forces and the conditions of the fight.
 * Table coordinates run east and north from the south-west corner. In the code, north is always the top of the map,
 * whatever the `facing`; bearings.h has the words for people. Texts are borrowed from the file's tree. */
#pragma once

#include "land/stack_store.h"
#include "rules/rules.h"
#include "table/country.h"

typedef enum { EDGE_NONE = -1, EDGE_SOUTH, EDGE_NORTH, EDGE_WEST, EDGE_EAST, EDGE_COUNT } Edge;

extern const char *const EDGE_NAMES[];
extern const char *const UNITS_NAMES[];

typedef struct {
    const char *name;
    const Landscape *landscape;
    Edge edge;
    bool afloat;
} Force;

/* How the terrain is chosen, beyond what the scenario lists. */
typedef enum { METHOD_CHAINMAIL, METHOD_NONE, METHOD_DATA } MethodKind;
extern const char *const METHOD_NAMES[]; /* of the first two */

/* Each piece has a twin: half a turn about the centre, or across the line between the first force and its enemy. */
typedef enum { SYMMETRY_NONE, SYMMETRY_TURN, SYMMETRY_MIRROR } Symmetry;
extern const char *const SYMMETRY_NAMES[];

typedef struct {
    MethodKind method;
    const char *method_name; /* for METHOD_DATA */
    Symmetry symmetry;
    Season season;
    const char *title, *seed;
    double width_mm, depth_mm;
    Units units;
    double ground_ratio; /* 360 is 1 in to 10 yd */
    bool unscaled;       /* its game has no ground scale, so no page gives one */
    double ledge_mm;
    double interval_mm, base_mm; /* on the battlefield: what a layer stands for, and the altitude of the bare table */
    double facing_deg;           /* the compass bearing toward the top of the map, from 0 up to 360 */
    const char *credits;         /* for the data that it was made from; may be "" */
    const Country *country;      /* borrowed, or NULL */
    Force forces[LIMIT_FORCES];
    int force_count;
    bool weather[WEATHER_COUNT];
    StackStore *stacks; /* borrowed, and may be NULL; it saves time, and changes nothing */
} Battle;

/* The stretch of table edge that a force comes from. */
typedef struct {
    Point from, to;
    Point forward;   /* unit, into the table */
    double depth_mm; /* to the opposite edge */
} Front;

#define LEAST_LEDGE_MM 3
#define MOST_LEDGE_MM 152.4
#define LEDGE_RANGE_MM ((Range){LEAST_LEDGE_MM, MOST_LEDGE_MM})
#define INTERVAL_RANGE_MM ((Range){100, 2e7})
#define BASE_RANGE_MM ((Range){-1.2e7, 9e6})
#define RATIO_RANGE ((Range){10, 100000})

static inline Box battle_bounds(const Battle *battle)
{
    return (Box){0, 0, battle->width_mm, battle->depth_mm};
}

static inline Edge edge_opposite(Edge edge)
{
    return (Edge)(edge ^ 1);
}

static inline bool battle_has_cards(const Battle *battle)
{
    return battle->method == METHOD_CHAINMAIL;
}

/* The first of the two edges beside it. */
static inline Edge edge_flank(Edge edge)
{
    return edge < EDGE_WEST ? EDGE_WEST : EDGE_SOUTH;
}

/* The first force's edge if every force shares it; else the first other one. */
Edge battle_enemy_edge(const Battle *battle);

int battle_forces_on(const Battle *battle, Edge edge);

/* A whole edge, from its west or south end. */
Front battle_edge(const Battle *battle, Edge edge);
Edge battle_nearest_edge(const Battle *battle, Point point);

/* The way from a point to the nearer of the two edges that it lies between, across or up the table. */
Point battle_way_to_edge(const Battle *battle, Point at, bool across);

/* Forces that share an edge divide it between them. */
Front battle_front(const Battle *battle, int force);

/* The place `along` the front (0 to 1) and `in_mm` into the table. */
Point front_point(const Front *front, double along, double in_mm);

/* How far across the table a point is: 0 at the front, 1 at the opposite edge. */
double front_advance(const Front *front, Point point);

double front_distance(Front front, Point point);

/* Whether every force stands in a desert landscape. */
bool battle_is_desert(const Battle *battle);
bool battle_has_desert(const Battle *battle);

/* The landscape that every force stands in, or NULL. */
const Landscape *battle_shared_landscape(const Battle *battle);

/* Whether a layer stands for some other height than the rules give it. */
static inline bool battle_has_own_interval(const Battle *battle, const Rules *rules)
{
    return fabs(battle->interval_mm - rules->layer_ft * MM_PER_FOOT) > 0.5;
}

static inline double battle_layer_ft(const Battle *battle)
{
    return round(battle->interval_mm / MM_PER_FOOT * 1e6) / 1e6;
}

/* The slope of a stack at its ledge and ground scale, in per cent. */
static inline double battle_grade(const Battle *battle)
{
    return 100 * battle->interval_mm / (battle->ledge_mm * battle->ground_ratio);
}

/* Those that its heights were given in, as far as that can be told; else its own. */
Units battle_height_units(const Battle *battle, const Rules *rules);

/* How much larger than usual hills are in this country. */
double battle_bulk(const Battle *battle);

/* The index of the force that `node` names; −1 for NULL or after a fault. */
int battle_read_force(const Battle *battle, Report *report, const Node *node);
Edge edge_read(Report *report, const Node *node, Edge fallback);

/* `conditions`, and the list of forces, in the form that scenarios and saved tables share. */
void battle_read_conditions(Battle *battle, const Rules *rules, Report *report, const Node *node);
void battle_write_conditions(const Battle *battle, Node *map);
/* `throws` has each force's contact throw, or 0. */
Node *battle_write_forces(const Battle *battle, const int *throws, Node *map);
