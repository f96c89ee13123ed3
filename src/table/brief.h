/* What a scenario and its battlefield have in common: the table, the forces and the conditions of the fight.
 * Table coordinates run east and north from the south-west corner. Texts are borrowed from the file's tree. */
#pragma once

#include "rules/rules.h"

typedef enum { EDGE_NONE = -1, EDGE_SOUTH, EDGE_NORTH, EDGE_WEST, EDGE_EAST, EDGE_COUNT } Edge;

extern const char *const EDGE_NAMES[];
extern const char *const UNITS_NAMES[];

typedef struct {
    const char *name;
    const Hex *hex;
    Edge edge;
    int contact; /* the throw; 0 until it is rolled */
    bool afloat;
} Force;

typedef struct {
    const char *title, *seed;
    double width_mm, depth_mm;
    Units units;
    double ground_ratio; /* 360 is 1 in to 10 yd */
    double ledge_mm;
    Force forces[LIMIT_FORCES];
    int force_count;
    bool weather[WEATHER_COUNT];
} Brief;

/* The stretch of table edge that a force comes from. */
typedef struct {
    Point from, to;
    Point forward;   /* unit, into the table */
    double depth_mm; /* to the opposite edge */
} Front;

#define LEDGE_RANGE_MM ((Range){3, 152.4})
#define RATIO_RANGE ((Range){10, 100000})

static inline Box brief_table(const Brief *brief)
{
    return (Box){0, 0, brief->width_mm, brief->depth_mm};
}

static inline Edge edge_opposite(Edge edge)
{
    return (Edge)(edge ^ 1);
}

/* The first of the two edges beside it. */
static inline Edge edge_flank(Edge edge)
{
    return edge < EDGE_WEST ? EDGE_WEST : EDGE_SOUTH;
}

/* The first force's edge if every force shares it; else the first other one. */
Edge brief_enemy_edge(const Brief *brief);

/* A whole edge, from its west or south end. */
Front brief_edge(const Brief *brief, Edge edge);
Edge brief_nearest_edge(const Brief *brief, Point point);

/* Forces that share an edge divide it between them. */
Front brief_front(const Brief *brief, int force);

/* The place `along` the front (0 to 1) and `in_mm` into the table. */
Point front_point(const Front *front, double along, double in_mm);

/* How far across the table a point is: 0 at the front, 1 at the opposite edge. */
double front_advance(const Front *front, Point point);

/* The force whose front is nearest. */
int brief_nearest_force(const Brief *brief, Point point);

/* Whether every force stands in a desert hex. */
bool brief_is_desert(const Brief *brief);
bool brief_has_desert(const Brief *brief);

/* The hex that every force stands in, or NULL. */
const Hex *brief_shared_hex(const Brief *brief);
Painter brief_ground(const Brief *brief);

/* The index of the force that `node` names; −1 for NULL or after a fault. */
int brief_read_force(const Brief *brief, Report *report, const Node *node);
Edge edge_read(Report *report, const Node *node, Edge fallback);

/* `conditions`, and the list of forces, in the form that scenarios and saved tables share. */
void brief_read_conditions(Brief *brief, Report *report, const Node *node);
void brief_write_conditions(const Brief *brief, Node *map);
Node *brief_write_forces(const Brief *brief, Node *map);
