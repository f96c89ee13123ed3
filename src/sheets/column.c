#include "sheets/column.h"

#define LINE_MM 6.0 /* taller than any line of running text */

typedef struct {
    Text *text; /* or else it is a picture */
    Picture picture;
    Box box;
} Item;

static void strip_free(void *data)
{
    Strip *strip = data;
    FOR_EACH_IN (Item, item, strip->items)
        text_free(item->text);
    g_array_unref(strip->items);
    g_free(strip);
}

Column *column_new(Document *document, double width)
{
    Column *column = g_new(Column, 1);
    const Theme *theme = document->theme;
    *column = (Column){document,
                       width,
                       .across = 1,
                       .body = {theme->body_pt, FACE_REGULAR, theme->text, ALIGN_LEFT},
                       .small = {theme->small_pt, FACE_REGULAR, theme->text, ALIGN_LEFT},
                       .strips = g_ptr_array_new_with_free_func(strip_free)};
    return column;
}

void column_free(Column *column)
{
    g_ptr_array_unref(column->strips);
    g_free(column->heading);
    g_free(column);
}

Strip *column_strip(Column *column, double space_above, double height)
{
    g_autofree char *heading = g_steal_pointer(&column->heading);
    if (heading) {
        const Theme *theme = column->document->theme;
        const Type type = {theme->heading_pt, FACE_BOLD, theme->accent, ALIGN_LEFT};
        Strip *above = column_strip(column, 3.2, 0);
        above->keeps_next = true;
        strip_add_text(above, text_new(column->document, type, column->width, NULL, heading), (Point){0, 0});
    }
    Strip *strip = g_new(Strip, 1);
    *strip = (Strip){.space_above = space_above, .height = height, .items = g_array_new(FALSE, FALSE, sizeof(Item))};
    g_ptr_array_add(column->strips, strip);
    return strip;
}

static void add_item(Strip *strip, Item item)
{
    g_array_append_val(strip->items, item);
    strip->height = MAX(strip->height, item.box.y1);
}

void strip_add_text(Strip *strip, Text *text, Point corner)
{
    add_item(strip, (Item){.text = text, .box = box_at(corner.x, corner.y, 0, text_height(text))});
}

void strip_add_picture(Strip *strip, Box box, Picture picture)
{
    add_item(strip, (Item){.picture = picture, .box = box});
}

void strip_add_map(Strip *strip, Box box, Picture picture)
{
    strip_add_picture(strip, box, picture);
    strip->has_map = true;
}

bool column_has_map(const Column *column, int first, int end)
{
    for (int i = first; i < end; i++)
        if (((const Strip *)column->strips->pdata[i])->has_map)
            return true;
    return false;
}

void column_heading(Column *column, const char *heading)
{
    g_free(column->heading);
    column->heading = g_strdup(heading);
}

Strip *column_text(Column *column, Type type, const char *lead, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *body = prose_v(format, arguments);
    va_end(arguments);
    Strip *strip = column_strip(column, type.size_pt > LEAST_RULE_PT ? 1.3 : 0.7, 0);
    strip_add_text(strip, text_new(column->document, type, column->width, lead, body), (Point){0, 0});
    strip->splits = strip->height > 5 * LINE_MM;
    return strip;
}

/* Draws whatever starts from `from` up to `to` in the strip, with `from` at the corner. */
static void draw_strip(const Column *column, const Strip *strip, Point corner, double from, double to)
{
    FOR_EACH_IN (const Item, item, strip->items) {
        const Box box = box_at(corner.x + item->box.x0, corner.y + item->box.y0 - from, box_width(item->box),
                               box_height(item->box));
        if (item->text)
            text_draw_part(column->document, item->text, (Point){box.x0, box.y0}, from - item->box.y0,
                           to - item->box.y0);
        else if (item->box.y0 >= from && item->box.y0 < to)
            item->picture.draw(column->document, box, &item->picture);
    }
}

/* The room that a strip needs, with the start of whatever it keeps with. */
static double room_needed(const Column *column, int index)
{
    const Strip *strip = column->strips->pdata[index];
    if (!strip->keeps_next || index + 1 == LENGTH(column->strips))
        return strip->height;
    const Strip *next = column->strips->pdata[index + 1];
    const double following = next->splits ? 3 * LINE_MM + 0.1 : room_needed(column, index + 1);
    return strip->height + next->space_above + MIN(following, 90);
}

static void pour(const Column *column, Cursor *cursor, Box frame, bool force, bool draw)
{
    double y = frame.y0;
    for (bool first = true; !column_is_done(column, *cursor); first = false) {
        const Strip *strip = column->strips->pdata[cursor->strip], *header = first ? strip->header : NULL;
        y += header ? header->height : first ? 0 : strip->space_above;
        const bool fits = y + room_needed(column, cursor->strip) - cursor->offset <= frame.y1 + 1e-6;
        if (!fits && !(first && force) && !(strip->splits && frame.y1 - y > 3 * LINE_MM))
            return;
        const bool whole = y + strip->height - cursor->offset <= frame.y1 + 1e-6;
        const double to = whole ? HUGE_VAL : cursor->offset + MAX(LINE_MM, frame.y1 - y - LINE_MM);
        if (draw && header)
            draw_strip(column, header, (Point){frame.x0, frame.y0}, 0, HUGE_VAL);
        if (draw)
            draw_strip(column, strip, (Point){frame.x0, y}, cursor->offset, to);
        if (!whole) {
            cursor->offset = to;
            return;
        }
        y += strip->height - cursor->offset;
        *cursor = (Cursor){cursor->strip + 1, 0};
    }
}

void column_pour(const Column *column, Cursor *cursor, Box frame, bool force)
{
    pour(column, cursor, frame, force, true);
}

void column_skip(const Column *column, Cursor *cursor, double height, bool force)
{
    pour(column, cursor, (Box){0, 0, column->width, height}, force, false);
}

double column_height_from(const Column *column, Cursor cursor)
{
    double too_low = 0, enough = column_is_done(column, cursor) ? 0 : 1e6;
    while (enough - too_low > 0.05) {
        const double height = (too_low + enough) / 2;
        Cursor trial = cursor;
        for (int i = 0; i < column->across; i++)
            column_skip(column, &trial, height, false);
        *(column_is_done(column, trial) ? &enough : &too_low) = height;
    }
    return enough;
}

double column_height(const Column *column)
{
    return column_height_from(column, (Cursor){0});
}

void column_pairs(Column *column, const char *heading, GStrv pairs)
{
    column_heading(column, heading);
    for (char **pair = pairs; *pair; pair += 2)
        column_text(column, column->small, pair[0], "%s", pair[1]);
    g_strfreev(pairs);
}
