/* Setting text. It is always plain text, never markup, and is set as prose (base/prose.h). Sizes of type are in
 * points, and all else in millimetres. */
#pragma once

#include "geom/path.h"
#include "render/document.h"

typedef enum { FACE_REGULAR, FACE_ITALIC, FACE_BOLD } Face;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align; /* in the order of PangoAlignment */

typedef struct {
    double size_pt;
    Face face;
    Colour ink;
    Align align;
} Type;

typedef struct Text Text;

/* Wraps at `width`, or not at all for 0. `lead`, if not NULL, comes first in bold. */
Text *text_new(Document *document, Type type, double width, const char *lead, const char *body);

/* Shrinks the type as far as `least_pt`, to fit a box and to keep its words whole. If it is then still too tall, it
 * ends the text with an ellipsis and warns, calling it `what`. */
Text *text_fit(Document *document, Type type, double least_pt, Point size, const char *body, const char *what);

void text_free(Text *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Text, text_free)

/* Of the longest line. */
double text_width(const Text *text);
double text_height(const Text *text);
double text_baseline(const Text *text);

/* Whether a word was too long for a line, and how wide the text must be for none to be. */
bool text_breaks_a_word(const Text *text);
double text_longest_word(const Text *text);

/* `corner` is the top left of the wrapping width. */
void text_draw(Document *document, const Text *text, Point corner);

/* A margin of this colour round each letter, to draw the text over where it lies on a picture. */
void text_draw_halo(Document *document, const Text *text, Point corner, Colour colour);
/* Only the lines whose tops lie from `from` up to `to`, measured down from the corner. */
void text_draw_part(Document *document, const Text *text, Point corner, double from, double to);

/* One line. `at` is on its left, middle or right as the type is aligned, and level with the middle of its capitals.
 * Returns its width. */
double text_put(Document *document, Type type, Point at, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* As text_fit, down to the least size of a label. `down` is 0 for the top of the box, and 1 for its bottom. */
void text_put_fitted(Document *document, Type type, Box box, double down, const char *body, const char *what);

double text_measure(Document *document, Type type, const char *line);

/* The outlines of a line's letters, centred on the origin, for a cutter to engrave. */
GPtrArray *text_outlines(Document *document, Type type, const char *line);
