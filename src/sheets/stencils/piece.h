/* One thing to cut, for stencils, cut files and solids alike. It is seen from above as on paper, y down, with its
 * marked point at the origin and its arrow along +x. */
#pragma once

#include "rules/material.h"
#include "table/table.h"

/* One shape to cut: a hill's layer, all of a flat piece, or one of the separate areas of a landform's level. */
typedef struct Part Part;
struct Part {
    Polygon *shape;
    int level;         /* from 0 */
    const Part *under; /* that it is glued on, or NULL */
    char name[24];     /* "body", or in a landform "J2a"; "" for a flat piece */
    int plies;         /* how many times to cut it */
    GPtrArray *slopes; /* open paths, with the part on their left: all its rim that is not on the table's edge */
    GPtrArray *bevels; /* of Polygon: the flat top that is left when it is sloped; none unless it is of foam */
};

typedef struct {
    char name[16];     /* its letter; a flat piece's number, with a letter for each length; or X1 for a crossing */
    const char *title; /* "Kidney", "Woods", "Senlac ridge" */
    int number;        /* on the map, or 0 */
    bool flat;
    bool is_landform;
    Point size;       /* of a flat area, as the setup sheet gives it; else nothing */
    Pose pose;        /* on the table */
    int base;         /* how many layers lie under it there */
    GPtrArray *parts; /* of Part, lowest first */
    Path *pins; /* two through each summit. One is the marked point, unless the table's edge has cut too near that */
    Point arrow[2];   /* its tail and tip: from the marked point, unless that would take it off the piece */
    Point triangle;   /* a landform's second mark to measure to */
    GPtrArray *edges; /* open paths: the sides that lie on the table's edge */
} Piece;

typedef struct {
    const Table *table; /* or NULL, for the standard hills */
    const Rules *rules;
    double ledge_mm;
    Material material;
    const Node *choice; /* the value of `--pieces`, or NULL for every stacked piece that the club does not own */
} PieceOrder;

/* Each copies the name, and completes a piece from a `start` whose fields are filled in as far as its `base`. The
 * layers are in table coordinates. */
Piece *piece_of_stack(const PieceOrder *order, Piece start, const char *name, const Stack *stack);
Piece *piece_of_landform(const PieceOrder *order, Piece start, const char *name, const Landform *landform);
void piece_free(Piece *piece);

/* How far in a layer of this height slopes, which leaves figures room to stand on the rest of its ledge. */
double slope_width(double height_mm, double ledge_mm);

static inline const Part *piece_last_part(const Piece *piece)
{
    return piece->parts->pdata[piece->parts->len - 1];
}

static inline int piece_levels(const Piece *piece)
{
    return piece_last_part(piece)->level + 1;
}

/* Along and across the arrow; or for a landform, square to the table. */
static inline Box part_extent(const Piece *piece, const Part *part)
{
    return path_extent(polygon_outline(part->shape), (Pose){{0, 0}, piece->is_landform ? piece->pose.angle : 0});
}

/* Whether a part is the other, or is glued on something that is. */
bool part_is_over(const Part *part, const Part *other);

/* Where one of its own points lies on the table. */
static inline Point piece_on_table(const Piece *piece, Point own)
{
    return pose_apply(piece->pose, (Point){own.x, -own.y});
}

/* Whether a pin hole needs a dot of its own, as it is not the marked point. */
static inline bool pin_is_dot(Point pin)
{
    return pin.x != 0 || pin.y != 0;
}

/* marks.c: places its arrow and pins. `slope` is the width of a layer's bevel. */
void piece_place_marks(Piece *piece, double slope);

/* A landform's second mark, as a ring. */
Path *triangle_mark(Point at);
