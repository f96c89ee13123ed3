/* The result: everything that happened and everything on the table. Text, JSON and sheets all read this one record. */
#pragma once

#include "geom/region.h"
#include "table/deal.h"
#include "table/deployment.h"
#include "table/relief.h"

typedef struct {
    CrossingKind kind;
    Point at;
    double angle_deg; /* of travel across the water */
    Path *outline;
    const char *name; /* or NULL; borrowed */
    int entry;        /* the index of the scenario's `features` entry that made it, or −1 */
    bool unlabelled;  /* the map leaves out its name */
} Crossing;

/* A card that made no feature, or one piece that `features` or the method asks for. */
typedef struct {
    int card; /* an index into the deal's cards, or −1 */
    const char *reason;
    int entry;        /* or else, an index into the scenario's `features`; −1 for a method's or a landscape's */
    const char *kind; /* and that entry's kind, by its id */
    bool taken_off;   /* the players did not want it. The sheets tell of it, but it is no fault */
} Unplaced;

#define TAKEN_OFF_REASON "the players took it off the table"

/* It borrows the rules and the tree that it was made from, which must outlive it. */
typedef struct {
    const Rules *rules;
    Battle battle;
    Deal deal;
    Node *procedure;  /* for a method that is data, as procedure.h describes it; else NULL */
    Country *country; /* the battle's, if the table was opened and so has no scenario to own that; else NULL */
    Deployment deployment;
    GPtrArray *features; /* in laying order, and then the contours that have no number; feature i has id i + 1 */
    Relief *relief;      /* as table_survey last found it */
    GArray *crossings;
    GArray *unplaced;
    GString *notes;  /* one to a line: the scenario's own, then the program's */
    double wind_deg; /* where it blows to; it shows only if there are dunes */
    GStringChunk *texts;
} Table;

/* With nothing on it. It copies the seed. */
Table *table_new(const Rules *rules, const Battle *battle);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Derives its relief, once all its features are there. */
void table_survey(Table *table);

/* Prose that lives as long as the table. */
const char *table_text(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a note, unless it is there already. */
void table_note(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline Objective *table_objective(const Table *table, int index)
{
    return &g_array_index(table->deployment.objectives, Objective, index);
}

static inline DrawnCard *table_card(const Table *table, int index)
{
    return &g_array_index(table->deal.cards, DrawnCard, index);
}

/* The force whose zone or front is nearest. */
static inline int table_nearest_force(const Table *table, Point point)
{
    return deployment_nearest_force(&table->deployment, &table->battle, point);
}

/* Forward, for a force; or if that is −1, for the one that is nearest the point. */
static inline Point table_way_to_enemy(const Table *table, int force, Point at)
{
    return deployment_front(&table->deployment, &table->battle, force >= 0 ? force : table_nearest_force(table, at))
        .forward;
}

/* The watercourse that it crosses, or NULL. */
static inline const Feature *table_river_under(const Table *table, const Crossing *crossing)
{
    return features_channel_at(table->features, crossing->at);
}

/* The road whose own bridge or ford it is, or NULL. */
const Feature *table_road_over(const Table *table, const Crossing *crossing);

/* How many features have numbers. */
int table_listed_count(const Table *table);

/* Of Feature, which stay the table's: the high ground that stands out of this one, if it is water. */
GPtrArray *table_islands_in(const Table *table, const Feature *water);

/* Of Polygon: a feature's outline, less any islands that stand out of it. */
GPtrArray *table_covered_by(const Table *table, const Feature *feature);

/* Whether a feature covers a point. Water does not, where an island stands out of it. */
bool table_covers(const Table *table, const Feature *feature, Point at);

/* The whole table less its water and impassable ground, with no crossings. Nobody expects to march to an island, so
 * those are left out too. */
Region *table_dry_ground(const Table *table);

/* The same with the crossings: where troops can go. */
Region *table_open_ground(const Table *table);

/* And with the islands: troops may start on one, though they could not walk there. */
Region *table_standing_ground(const Table *table);
