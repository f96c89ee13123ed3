/* The cardboard layers of a hill, dune or crag, and the standard set of hills. */
#pragma once

#include "base/report.h"
#include "geom/polygon.h"
#include "land/outline.h"

enum { MOST_LAYERS = 3 };

/* The ledge at which the standard set's feet and crowns are fixed. */
#define STANDARD_LEDGE_MM MM_PER_INCH

/* A ledge that falls short by less than this is as good as any that a knife cuts. */
#define LEDGE_SLACK_MM 0.5

/* Bottom first: body; body and crown; or foot, body and crown. The rings belong to the stack. */
typedef struct {
    Path *layers[MOST_LAYERS];
    int count;
} Stack;

void stack_clear(Stack *stack);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stack, stack_clear)

const char *stack_layer_name(const Stack *stack, int index);
Stack stack_moved(const Stack *stack, Pose pose);

static inline const Path *stack_top(const Stack *stack)
{
    return stack->layers[stack->count - 1];
}

/* The narrowest ledge: negative if a layer overhangs, and HUGE_VAL if there is only one. None is wanted where an
 * edge of the table, `bounds`, has cut the hill. */
double stack_ledge(const Stack *stack, Box bounds);

/* Makes as many of `count` layers as fit, each at least `ledge_mm` inside the one below. */
Stack stack_from_bottom(const Path *bottom, int count, double ledge_mm, Shape shape);

/* A new piece whose bottom layer has this extent along and across x. The origin is its middle, unless that would be far
 * from the middle of a stack's top. A flat piece has a `count` of 0, and is its own only layer. */
Stack stack_of_size(Shape shape, Point size, int count, double ledge_mm, guint32 seed);

/* Moves the origin to the middle of the top layer, where a pin can go through every layer. */
void stack_centre_on_top(Stack *stack);

/* One of the hills A to H. Its origin is the marked point, and its arrow points along +x. */
typedef struct {
    char letter[2];
    char *name;
    Stack stack; /* all three layers, at the standard ledge */
} StandardHill;

/* The set, smallest first. It lasts as long as the program. */
const GPtrArray *standard_hills(void);

/* At the standard ledge, these are the fixed outlines that people own. At any other they are made from its body; and if
 * that is too small for a crown, the result is the body alone. */
Stack standard_hill_stack(const StandardHill *hill, int count, double ledge_mm);
