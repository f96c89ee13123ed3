/* A method's regions: parts of the table, some of which depend on whose piece it is. */
#pragma once

#include "method/values.h"
#include "table/deployment.h"

typedef enum {
    REGION_PART,  /* a share of the table */
    REGION_SEEN,  /* the same, as its owner sees it from its own edge */
    REGION_GRID,  /* cells, numbered from the north-west as a page is read */
    REGION_NEAR,  /* within a distance of a landmark */
    REGION_ZONES, /* deployment zones: all, the owner's or the enemy's */
} RegionKind;

enum { ANY_CELL = -1, MOST_CELLS_IN_GRID = 150 };

typedef struct {
    RegionKind kind;
    const char *name;  /* of a grid: "square" */
    const char *words; /* "the north half", "within 12″ of the centre"; both live in the scope's texts */
    Box share;
    int columns, rows, cell; /* 1, 1 and 0 unless it is a grid */
    int which;               /* landmark, or zones */
    double distance_mm;
} MethodRegion;

/* An entry of the method's `regions`. */
typedef struct {
    const Node *node;
    MethodRegion region;
    bool used;
} NamedRegion;

/* Fills in the scope's regions from that map, which may be NULL. */
void named_regions_read(const Scope *scope, const Node *map);

/* A name, a cell such as `square 3`, or a definition. False after a fault. If the name is unknown, `other` is one
 * more to suggest; for NULL, the tables are. */
bool method_region_read(const Scope *scope, const Node *node, const char *other, MethodRegion *region);

static inline int method_region_cell_count(const MethodRegion *region)
{
    return region->columns * region->rows;
}

/* How many cells it leaves to choose from. */
static inline int method_region_choices(const MethodRegion *region)
{
    return region->cell == ANY_CELL ? method_region_cell_count(region) : 1;
}

/* One cell of a grid; or any other region as it is. */
MethodRegion method_region_cell(const MethodRegion *region, int cell);

/* Whether it is a band along all four edges. */
bool method_region_is_margin(const MethodRegion *region);

static inline bool method_region_is_box(const MethodRegion *region)
{
    return region->kind != REGION_NEAR && region->kind != REGION_ZONES;
}

/* Whether it is one box, which it then sets. `force` is the owner's, or −1 for the first. */
bool method_region_box(const MethodRegion *region, const Battle *battle, int force, Box *box);

/* For one cell of a grid, the cell that the symmetry takes it to. For any other region, its own `cell`. */
int method_region_image_cell(const MethodRegion *region, const Battle *battle);

/* The ground itself, as rings. */
GPtrArray *method_region_rings(const MethodRegion *region, const Battle *battle, const Deployment *deployment,
                               int force);

/* "square 3 (north-east)", or the words of any other region. The result belongs to the caller. */
char *method_region_name(const MethodRegion *region);
