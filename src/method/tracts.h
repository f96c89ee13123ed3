/* A method's regions: parts of the table, some of which depend on whose piece it is. */
#pragma once

#include "method/values.h"
#include "table/deployment.h"

typedef enum {
    TRACT_PART,  /* a share of the table */
    TRACT_SEEN,  /* the same, as its owner sees it from its own edge */
    TRACT_GRID,  /* cells, numbered from the north-west as a page is read */
    TRACT_NEAR,  /* within a distance of a landmark */
    TRACT_ZONES, /* deployment zones: all, the owner's or the enemy's */
} TractKind;

enum { ANY_CELL = -1, MOST_CELLS_IN_GRID = 150 };

typedef struct {
    TractKind kind;
    const char *name;  /* of a grid: "square" */
    const char *words; /* "the north half", "within 12″ of the centre"; both live in the scope's texts */
    Box share;
    int columns, rows, cell; /* 1, 1 and 0 unless it is a grid */
    int which;               /* landmark, or zones */
    double distance_mm;
} Tract;

/* What `regions` defines, with all that reading a region needs. */
typedef struct {
    const Scope *scope;
    GStringChunk *texts;
    const Node *defined; /* may be NULL */
    GHashTable *used;    /* takes each definition that is named; or NULL */
} Atlas;

/* A name, a cell such as `square 3`, or a definition. False after a fault. `others` are further names to suggest. */
bool tract_read(const Atlas *atlas, const Node *node, const GPtrArray *others, Tract *tract);

static inline int tract_cell_count(const Tract *tract)
{
    return tract->columns * tract->rows;
}

/* One cell of a grid; or any other tract as it is. */
Tract tract_cell(const Tract *tract, int cell);

/* Whether it is a band along all four edges. */
bool tract_is_margin(const Tract *tract);

static inline bool tract_is_box(const Tract *tract)
{
    return tract->kind != TRACT_NEAR && tract->kind != TRACT_ZONES;
}

/* Whether it is one box, which it then sets. `force` is the owner's, or −1 for the first. */
bool tract_box(const Tract *tract, const Battle *battle, int force, Box *box);

/* For one cell of a grid, the cell that the symmetry takes it to. For any other tract, its own `cell`. */
int tract_image_cell(const Tract *tract, const Battle *battle);

/* The ground itself, as rings. */
GPtrArray *tract_rings(const Tract *tract, const Battle *battle, const Deployment *deployment, int force);

/* "square 3 (north-east)", or the words of any other tract. The result belongs to the caller. */
char *tract_name(const Tract *tract);
