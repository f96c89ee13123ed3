/* A terrain's art as data (docs/symbols.md). A symbol is a list of parts, which are painted in turn. Some of those set
 * out small drawings, which the manual calls signs. art/paint_symbol.c paints them. */
#pragma once

#include "geom/path.h"
#include "symbol/painter.h"
#include "yaml/read.h"

/* A symbol may draw so many points on a piece of its terrain's usual size. */
enum { LIMIT_SYMBOL_POINTS = 500000 };

/* So many millimetres on a piece of full size, or else a share of the piece's width. */
typedef struct {
    double mm, share;
} SymbolLength;

static inline bool symbol_length_is_given(SymbolLength length)
{
    return length.mm != 0 || length.share != 0;
}

/* When a part or shape is drawn: it must have a bit of each family that holds just then. */
typedef enum {
    WHEN_TINTED = 1 << 0,
    WHEN_UNTINTED = 1 << 1,
    WHEN_SMALL = 1 << 2, /* on a map, or in a legend */
    WHEN_LARGE = 1 << 3, /* on a card or a mat */
    WHEN_SUMMER = 1 << 4,
    WHEN_AUTUMN = 1 << 5,
    WHEN_WINTER = 1 << 6,
    /* The stretches of a line. */
    WHEN_IN_THE_OPEN = 1 << 7,
    WHEN_AT_CROSSING = 1 << 8, /* of some other kind of road */
    WHEN_AT_JUNCTION = 1 << 9, /* with its own kind */
    WHEN_ON_BRIDGE = 1 << 10,
} Occasion;

#define EVERY_STRETCH ((unsigned)WHEN_IN_THE_OPEN | WHEN_AT_CROSSING | WHEN_AT_JUNCTION | WHEN_ON_BRIDGE)

/* Any number of them, joined by `|`. */
typedef unsigned Occasions;

typedef enum { TONE_FILL, TONE_SHADE, TONE_LINE, TONE_WHITE } Tone;

/* In place of a painter. */
enum { PALETTE_OWN = -1, PALETTE_GROUND = -2 };

enum { MOST_PIGMENTS = 4, MOST_INKS = 8 };

/* Colours of the theme's, mixed in equal parts. */
typedef struct {
    struct {
        int palette; /* a Painter, or one of the two above */
        Tone tone;
    } pigments[MOST_PIGMENTS];
    int count;
    double strength; /* 1 hides what is beneath */
} SymbolInk;

/* Chance picks one of them for each piece or sign. There may be none. */
typedef struct {
    SymbolInk of[MOST_INKS];
    int count;
} SymbolInks;

/* A drawing is on squared paper, from −10 to 10 each way, with y up. */
#define DRAWING_SQUARES 20.0

/* Its lengths are in those squares. */
typedef struct {
    GPtrArray *paths; /* one for each copy; a path of one point is a dot */
    bool closed, curved;
    bool sloped;  /* it falls to its first side, and is lit or shaded to suit */
    bool upright; /* it does not turn with its drawing */
    int lobes;    /* round its rim, or 0 */
    SymbolInks fill, line;
    double pens, width;   /* its line is the wider of the two */
    double ruled, shadow; /* each 0 for none */
    Occasions occasions;
} DrawnShape;

/* Some signs are drawn by the program, to match those of its own painters. A bush is a tree in the terrain's colours.
 */
typedef enum { DRAWING_SHAPES, DRAWING_TREE, DRAWING_BUSH, DRAWING_BOULDER } DrawingKind;

typedef struct {
    DrawingKind kind;
    GArray *shapes; /* of DrawnShape */
    int points;     /* in all of them */
    int slopes;     /* among them, with their copies */
} Drawing;

typedef enum {
    PART_FILL,
    PART_STROKE,
    PART_HATCH,
    PART_SCATTER,
    PART_ROWS,
    PART_REPEAT,
    PART_CHAIN,
    PART_PLACE,
    PART_DIVIDE,
    PART_ONE_OF,
    PART_PAINT,
} SymbolPartKind;

typedef enum { TURN_ALONG, TURN_UPRIGHT, TURN_ANY } Turn;

enum { MOST_ASIDES = 8, MOST_PICKS = 8 };

typedef struct Symbol Symbol;

/* Each kind has only some of these, as the manual's table gives them. All that it points to is its store's. */
typedef struct {
    SymbolPartKind kind;
    Occasions occasions;
    double chance;
    double figure_mm; /* that its lengths suit; or 0 if they do not follow the figures */

    SymbolInks inks;
    double pens;
    SymbolLength width, inset, shadow, lobes, gap;
    SymbolLength every[2]; /* along and across */
    SymbolLength dash[2];  /* and the gap after it */
    SymbolLength asides[MOST_ASIDES];
    int aside_count;
    double angle_deg;

    const Drawing *drawings[MOST_PICKS];
    int drawing_count;
    SymbolLength sizes[2]; /* the least and the most */
    SymbolLength clumps;
    Turn turn;
    bool staggered;
    double ragged; /* in squares */
    Point at;      /* likewise, of the box round the piece */

    const Symbol *inner[MOST_PICKS]; /* the parts of each cell, the choices, or any symbol of `painter`'s */
    int inner_count;
    Painter painter;
} SymbolPart;

struct Symbol {
    GArray *parts;
};

/* It owns the symbols that were read into it, with their drawings. */
typedef struct SymbolStore SymbolStore;

SymbolStore *symbol_store_new(void);
void symbol_store_free(SymbolStore *store);

/* The piece that a symbol is drawn on, at full size. */
typedef struct {
    double area_mm2;
    double line_mm; /* along its centre line, or round its rim */
    double width_mm;
} SymbolSubject;

/* NULL after a fault. It is a fault to draw too much on `usual`. */
const Symbol *symbol_read(SymbolStore *store, Report *report, const Node *node, SymbolSubject usual);

/* From its file in data/symbols. NULL for a painter that is code. */
const Symbol *symbol_of_painter(Painter painter);

/* cost.c: about how many points it draws. `figure_mm` is the height of the figures, or 0. */
double symbol_points(const Symbol *symbol, SymbolSubject subject, double figure_mm);
double symbol_part_points(const SymbolPart *part, SymbolSubject subject, double figure_mm);

/* How much larger than it is written the part is, for these figures. */
static inline double symbol_part_growth(const SymbolPart *part, double figure_mm)
{
    return part->figure_mm > 0 && figure_mm > 0 ? figure_mm / part->figure_mm : 1;
}
