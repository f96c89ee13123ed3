#include "render/draw.h"

#include "render/plates.h"

void draw_current(cairo_t *cr, Style style)
{
    if (plates_are_diverted(cr)) {
        plates_take(cr, style, NULL);
        return;
    }
    if (style.filled) {
        cairo_set_source_rgba(cr, style.fill.red, style.fill.green, style.fill.blue, 1 - style.sheer);
        cairo_fill_preserve(cr);
    }
    if (style.width > 0) {
        cairo_set_source_rgba(cr, style.line.red, style.line.green, style.line.blue, 1 - style.sheer);
        cairo_set_line_width(cr, style.width);
        cairo_set_line_cap(cr, style.square ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cr, style.square ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
        cairo_set_dash(cr, (double[]){style.dash, style.gap}, style.gap > 0 ? 2 : 0, 0);
        /* A vector file keeps its curves whole. Cairo flattens them only to measure the stroke, so that can be rough;
         * but it drops a stroke whose width is under half the tolerance. */
        const double tolerance = cairo_get_tolerance(cr);
        Point width = {style.width, 0};
        cairo_user_to_device_distance(cr, &width.x, &width.y);
        if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE)
            cairo_set_tolerance(cr, 1.5 * point_length(width));
        cairo_stroke_preserve(cr);
        cairo_set_tolerance(cr, tolerance);
    }
    cairo_new_path(cr);
}

void draw_current_within(cairo_t *cr, Style style, const Path *ring)
{
    if (plates_are_diverted(cr)) {
        plates_take(cr, style, ring);
        return;
    }
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_new_path(cr);
    cairo_save(cr);
    draw_trace(cr, ring, true);
    cairo_clip(cr);
    cairo_append_path(cr, path);
    draw_current(cr, style);
    cairo_restore(cr);
    cairo_path_destroy(path);
}

void draw_trace(cairo_t *cr, const Path *path, bool closed)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < path->count; i++)
        cairo_line_to(cr, path->at[i].x, path->at[i].y);
    if (closed)
        cairo_close_path(cr);
}

void draw_trace_line(cairo_t *cr, Point from, Point to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void draw_line(cairo_t *cr, Point from, Point to, Style style)
{
    draw_trace_line(cr, from, to);
    draw_current(cr, style);
}

void draw_box(cairo_t *cr, Box box, Style style)
{
    cairo_rectangle(cr, box.x0, box.y0, box_width(box), box_height(box));
    style.square = true;
    draw_current(cr, style);
}

void draw_circle(cairo_t *cr, Point centre, double radius, Style style)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
    draw_current(cr, style);
}

void draw_path(cairo_t *cr, const Path *path, bool closed, Style style)
{
    draw_trace(cr, path, closed);
    draw_current(cr, style);
}

void draw_arrow(cairo_t *cr, Point from, Point to, double head, Style style)
{
    const Point along = point_unit(point_sub(to, from)), neck = point_step(to, along, -0.8 * head),
                barb = point_step(to, along, -head);
    Point corners[] = {to, point_step(barb, point_left(along), 0.36 * head), neck,
                       point_step(barb, point_left(along), -0.36 * head)};
    draw_line(cr, from, neck, style);
    draw_path(cr, PATH_OF(corners), true, style_both(style.line, style.line, 0.6 * style.width));
}

void draw_target(cairo_t *cr, Point centre, double radius, Style style)
{
    draw_circle(cr, centre, radius, style);
    const double arm = style.filled ? radius : 1.5 * radius;
    draw_trace_line(cr, (Point){centre.x - arm, centre.y}, (Point){centre.x + arm, centre.y});
    draw_trace_line(cr, (Point){centre.x, centre.y - arm}, (Point){centre.x, centre.y + arm});
    draw_current(cr, style_rule(style.line, style.width));
}

void draw_within(cairo_t *cr, Box box)
{
    cairo_save(cr);
    cairo_rectangle(cr, box.x0, box.y0, box_width(box), box_height(box));
    cairo_clip(cr);
}

void draw_posed(cairo_t *cr, Pose pose)
{
    /* Exact quarter turns keep rectangles square for Cairo, and text upright for those who search it. */
    const Point heading = point_heading(pose.angle);
    const double c = fabs(heading.x) < 1e-9 ? 0 : heading.x, s = fabs(heading.y) < 1e-9 ? 0 : heading.y;
    cairo_save(cr);
    cairo_transform(cr, &(cairo_matrix_t){c, s, -s, c, pose.at.x, pose.at.y});
}
