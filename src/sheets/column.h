/* Text, tables and pictures, measured first and then poured into as many columns and pages as they need. */
#pragma once

#include "render/draw.h"
#include "render/text.h"

typedef struct Picture Picture;
struct Picture {
    void (*draw)(Document *document, Box box, const Picture *picture);
    const void *subject, *context; /* borrowed, until the column is poured */
    int index;
};

/* A band across the column: a heading, paragraph, table row or picture. It belongs to the column. */
typedef struct Strip Strip;
struct Strip {
    double space_above, height;
    bool keeps_next, splits;
    bool has_map;        /* so its page needs the credits */
    const Strip *header; /* to draw first, if a frame starts with this strip */
    GArray *items;
};

typedef struct {
    Document *document;
    double width;
    int across;       /* how many frames of that width it fills, side by side */
    Type body, small; /* the theme's */
    GPtrArray *strips;
    char *heading; /* that waits for something to go under it; or NULL */
} Column;

Column *column_new(Document *document, double width);
void column_free(Column *column);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Column, column_free)

Strip *column_strip(Column *column, double space_above, double height);

/* Positions are from the strip's top left, and it grows to hold each. It takes the text. */
void strip_add_text(Strip *strip, Text *text, Point corner);
void strip_add_picture(Strip *strip, Box box, Picture picture);
void strip_add_map(Strip *strip, Box box, Picture picture);

/* Stays with whatever follows it. If nothing does before the next heading, it is left out. NULL is none. */
void column_heading(Column *column, const char *heading);

/* A paragraph. `lead` is in bold, and may be NULL. */
Strip *column_text(Column *column, Type type, const char *lead, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* A paragraph for each pair of a lead and its text, which it takes, in small type under a heading. */
void column_pairs(Column *column, const char *heading, GStrv pairs);

/* Whether any strip from `first` up to `end` has one. */
bool column_has_map(const Column *column, int first, int end);

/* How far a column has been poured. */
typedef struct {
    int strip;
    double offset;
} Cursor;

static inline bool column_is_done(const Column *column, Cursor cursor)
{
    return cursor.strip >= LENGTH(column->strips);
}

/* Draws what fits in the frame. With `force`, it splits even a row or picture rather than draw nothing. */
void column_pour(const Column *column, Cursor *cursor, Box frame, bool force);

/* As column_pour, but it only moves the cursor. */
void column_skip(const Column *column, Cursor *cursor, double height, bool force);

/* The least height at which the rest fits in its frames, and at which the whole does. */
double column_height_from(const Column *column, Cursor cursor);
double column_height(const Column *column);
