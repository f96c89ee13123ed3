/* What the parts of a symbol are painted with. paint_symbol.c goes through them. */
#pragma once

#include "art/painters.h"
#include "symbol/symbol.h"

/* What a part is painted on: a patch, or one cell of it. */
typedef struct {
    const Patch *patch;
    const Path *outline;
    Pose pose;    /* its long axis; its front is a quarter turn anticlockwise from that, as the page is seen */
    double width; /* that a share in the symbol is of */
    guint32 seed;
} ArtSubject;

typedef struct {
    Brush brush;
    Occasions now; /* but for the stretch, which changes along a line */
    const SymbolPart *part;
    double scale;      /* of the paper, to a millimetre of that part */
    GPtrArray *plates; /* those that are still open to more shapes of their style */
    PaintAs *other;
} ArtEasel;

/* easel.c */

/* On the paper. */
static inline double easel_length(const ArtEasel *easel, const ArtSubject *subject, SymbolLength length)
{
    return length.mm * easel->scale + length.share * subject->width;
}

static inline bool easel_is_time(const ArtEasel *easel, Occasions occasions)
{
    return (occasions & easel->now & ~EVERY_STRETCH) == (easel->now & ~EVERY_STRETCH);
}

/* What comes next is painted over all that went before. Until then, shapes of one style share a plate. */
void easel_next_layer(ArtEasel *easel);
Plate *easel_plate(ArtEasel *easel, Style style);

/* One of them, by the seed; NULL if there are none. */
const SymbolInk *easel_pick(const SymbolInks *inks, guint32 seed);

/* At its full strength. */
Colour easel_colour(const ArtEasel *easel, const SymbolInk *ink);

/* False for a thin one where there are no tints, which is left out. */
bool easel_fill(const ArtEasel *easel, const SymbolInk *ink, Style *style);

/* A thin line lets the ground show, unless there are no tints. */
Style easel_line(const ArtEasel *easel, const SymbolInk *ink, double width);

/* Solid where there are no tints, and so it falls only half as far: this shortens `*reach`. */
Style easel_shadow(const ArtEasel *easel, double *reach);

/* symbol_lines.c */

/* The subject's outline, less the part's inset, as rings. There may be none left. */
GPtrArray *subject_areas(const ArtEasel *easel, const ArtSubject *subject);

/* The lines that the part follows: beside a centre line, or else round the rim. Each has the subject's front, or its
 * outside, to its left as the page is seen. One that is a whole ring ends where it began. */
GPtrArray *subject_lines(const ArtEasel *easel, const ArtSubject *subject);

/* Which stretch of a line the point is in. An area is all in the open. */
Occasion subject_stretch_at(const ArtEasel *easel, const ArtSubject *subject, Point at);

/* A line, parted at its corners. */
GPtrArray *line_sides(const Path *line);

/* symbol_signs.c: paints a part that sets out signs. */
void symbol_signs_paint(ArtEasel *easel, const GArray *subjects);

/* stamps.c */

/* One drawing, where it is to go. */
typedef struct {
    const Drawing *drawing;
    Pose pose;
    Point square;     /* the size of one, along and across */
    const Path *bent; /* or NULL. Along this evenly spaced line, the pose's x is the index of the drawing's middle, and
                         the square's x is in such steps */
    guint32 seed;
} SignStamp;

/* With `stacked`, one that overlaps another hides it. Otherwise all their first shapes are painted first, and so on,
 * so that they join. */
void stamps_paint(ArtEasel *easel, const GArray *stamps, bool stacked);
