#include "render/plates.h"

typedef struct {
    PlateReader *reader;
    void *context;
    cairo_matrix_t page;
    Box paper;
} Diversion;

static const cairo_user_data_key_t DIVERSION;

/* printf would take most of the time. */
static void append_digits(GString *path, unsigned long number)
{
    if (number >= 10)
        append_digits(path, number / 10);
    g_string_append_c(path, (char)('0' + number % 10));
}

static void append_whole(GString *path, long number)
{
    if (number < 0 || g_ascii_isdigit(path->str[path->len - 1]))
        g_string_append_c(path, number < 0 ? '-' : ' ');
    append_digits(path, (unsigned long)labs(number));
}

Point plates_append_offset(GString *path, Point from, Point to_mm, double grain_mm)
{
    const Point to = {round(to_mm.x / grain_mm), round(to_mm.y / grain_mm)};
    append_whole(path, (long)(to.x - from.x));
    append_whole(path, (long)(to.y - from.y));
    return to;
}

static Box clip_of(cairo_t *cr)
{
    Box box;
    cairo_clip_extents(cr, &box.x0, &box.y0, &box.x1, &box.y1);
    return box;
}

void plates_divert(cairo_t *cr, PlateReader *reader, void *context)
{
    Diversion *diversion = g_new(Diversion, 1);
    *diversion = (Diversion){reader, context, .paper = clip_of(cr)};
    cairo_get_matrix(cr, &diversion->page);
    if (cairo_set_user_data(cr, &DIVERSION, diversion, g_free) != CAIRO_STATUS_SUCCESS)
        g_free(diversion);
}

bool plates_are_diverted(cairo_t *cr)
{
    return cairo_get_user_data(cr, &DIVERSION) != NULL;
}

/* Cairo's current path on the page, which it clears. */
static char *take_path(cairo_t *cr, const Diversion *diversion)
{
    cairo_save(cr);
    cairo_set_matrix(cr, &diversion->page);
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_restore(cr);
    cairo_new_path(cr);
    GString *text = g_string_new("");
    Point pen = {0, 0};
    for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
        const cairo_path_data_t *step = &path->data[at];
        const Point from = step->header.type == CAIRO_PATH_MOVE_TO ? (Point){0, 0} : pen;
        g_string_append_c(text, "Mlcz"[step->header.type]);
        for (int i = 1; i < step->header.length; i++)
            pen = plates_append_offset(text, from, (Point){step[i].point.x, step[i].point.y}, LETTER_GRAIN_MM);
    }
    cairo_path_destroy(path);
    return g_string_free(text, FALSE);
}

void plates_take(cairo_t *cr, Style style, const Path *within)
{
    const Diversion *diversion = cairo_get_user_data(cr, &DIVERSION);
    g_autofree char *path = take_path(cr, diversion);
    for (int i = 0; within && i < within->count; i++)
        cairo_line_to(cr, within->at[i].x, within->at[i].y);
    Point unit = {1, 0};
    cairo_user_to_device_distance(cr, &unit.x, &unit.y);
    cairo_save(cr);
    cairo_set_matrix(cr, &diversion->page);
    cairo_device_to_user_distance(cr, &unit.x, &unit.y);
    const Box window = clip_of(cr);
    if (!within && !box_holds(window, diversion->paper))
        cairo_rectangle(cr, window.x0, window.y0, box_width(window), box_height(window));
    cairo_restore(cr);
    g_autofree char *clip = take_path(cr, diversion);
    if (*path)
        diversion->reader(style_scaled(style, point_length(unit)), path, *clip ? clip : NULL, diversion->context);
}
