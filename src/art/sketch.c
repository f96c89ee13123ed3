#include "art/sketch.h"

#include "geom/curve.h"

typedef enum { STEP_MOVE, STEP_LINE, STEP_BEND, STEP_CLOSE } StepKind;

typedef struct {
    StepKind kind;
    Point control, to;
} PenStep;

typedef struct {
    guint first, count; /* of the plate's steps */
    Box bounds;
} Figure;

/* What a plate is the last of. */
typedef enum { ENDS_NOTHING, ENDS_GROUP, ENDS_GROUND } Ending;

struct Plate {
    double unseen_mm; /* how far a line may stray unnoticed */
    Style style;
    GArray *steps, *figures;
    Ending ending;
};

struct Sketch {
    double grain_pt;
    GPtrArray *plates;
    cairo_surface_t *stamp; /* in grains, from the window's corner; or NULL */
};

static void plate_free(void *data)
{
    Plate *plate = data;
    g_array_unref(plate->steps);
    g_array_unref(plate->figures);
    g_free(plate);
}

Sketch *sketch_new(double grain_pt)
{
    Sketch *sketch = g_new(Sketch, 1);
    *sketch = (Sketch){grain_pt, g_ptr_array_new_with_free_func(plate_free), NULL};
    return sketch;
}

void sketch_free(Sketch *sketch)
{
    if (!sketch)
        return;
    g_ptr_array_unref(sketch->plates);
    cairo_surface_destroy(sketch->stamp);
    g_free(sketch);
}

Plate *sketch_plate(Sketch *sketch, Style style)
{
    Plate *plate = g_new(Plate, 1);
    *plate =
        (Plate){MAX(0.045, 0.7 * sketch->grain_pt * MM_PER_POINT), style, g_array_new(FALSE, FALSE, sizeof(PenStep)),
                g_array_new(FALSE, FALSE, sizeof(Figure)), ENDS_NOTHING};
    g_ptr_array_add(sketch->plates, plate);
    return plate;
}

/* Most of a page's time goes on printing and compressing coordinates. On a lattice they are shorter, and
 * repeat more. */
typedef struct {
    cairo_matrix_t to_page;
    double grain;
} Lattice;

static Point snap(const Lattice *lattice, Point at)
{
    cairo_matrix_transform_point(&lattice->to_page, &at.x, &at.y);
    const Point steps = point_scale(at, 1 / lattice->grain);
    return point_scale((Point){(double)(long)(steps.x + 0.5), (double)(long)(steps.y + 0.5)}, lattice->grain);
}

static void trace(const Plate *plate, const Figure *figure, const Lattice *lattice, cairo_t *cr)
{
    const PenStep *steps = &g_array_index(plate->steps, PenStep, figure->first);
    for (const PenStep *step = steps; step < steps + figure->count; step++) {
        const Point to = snap(lattice, step->to);
        if (step->kind == STEP_BEND) {
            const Point out = snap(lattice, point_mix(step[-1].to, step->control, 2.0 / 3)),
                        in = snap(lattice, point_mix(step->to, step->control, 2.0 / 3));
            cairo_curve_to(cr, out.x, out.y, in.x, in.y, to.x, to.y);
        } else if (step->kind == STEP_CLOSE) {
            cairo_close_path(cr);
        } else {
            (step->kind == STEP_MOVE ? cairo_move_to : cairo_line_to)(cr, to.x, to.y);
        }
    }
}

/* `grain` is in the surface's own units. So is all the drawing, or Cairo would convert strokes back to ours and off the
 * lattice. */
static void draw_plates(const Sketch *sketch, cairo_t *cr, Box window, double grain)
{
    Lattice lattice = {.grain = grain};
    cairo_get_matrix(cr, &lattice.to_page);
    const double scale = hypot(lattice.to_page.xx, lattice.to_page.yx);
    draw_within(cr, window);
    cairo_identity_matrix(cr);
    FOR_EACH (const Plate, plate, sketch->plates) {
        const Box reach = box_grow(window, plate->style.width);
        bool any = false;
        FOR_EACH_IN (const Figure, figure, plate->figures) {
            if (box_meets(figure->bounds, reach)) {
                trace(plate, figure, &lattice, cr);
                any = true;
            }
        }
        if (any)
            draw_current(cr, style_scaled(plate->style, scale));
    }
    cairo_restore(cr);
}

void sketch_draw(const Sketch *sketch, cairo_t *cr, Box window)
{
    draw_plates(sketch, cr, window, sketch->grain_pt);
}

/* A recording is safe here because it has bounds, and all of it shows at its first use. Its unit is the grain, so that
 * its coordinates are whole numbers, which are a third shorter. */
void sketch_stamp(Sketch *sketch, cairo_t *cr, Box window)
{
    if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_PDF) {
        sketch_draw(sketch, cr, window);
        return;
    }
    const double grain_mm = sketch_grain_mm(sketch);
    if (!sketch->stamp) {
        const cairo_rectangle_t bounds = {0, 0, ceil(box_width(window) / grain_mm),
                                          ceil(box_height(window) / grain_mm)};
        sketch->stamp = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds);
        cairo_t *recorder = cairo_create(sketch->stamp);
        cairo_scale(recorder, 1 / grain_mm, 1 / grain_mm);
        cairo_translate(recorder, -window.x0, -window.y0);
        draw_plates(sketch, recorder, window, 1);
        cairo_destroy(recorder);
    }
    cairo_save(cr);
    cairo_translate(cr, window.x0, window.y0);
    cairo_scale(cr, grain_mm, grain_mm);
    cairo_set_source_surface(cr, sketch->stamp, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

double sketch_grain_mm(const Sketch *sketch)
{
    return sketch->grain_pt * MM_PER_POINT;
}

int sketch_plate_count(const Sketch *sketch)
{
    return LENGTH(sketch->plates);
}

void sketch_insert(Sketch *sketch, int under, Sketch *other)
{
    while (other->plates->len)
        g_ptr_array_insert(sketch->plates, under, g_ptr_array_steal_index(other->plates, other->plates->len - 1));
    sketch_free(other);
}

static void end_with(Sketch *sketch, Ending ending)
{
    Plate *last = sketch->plates->len ? sketch->plates->pdata[sketch->plates->len - 1] : NULL;
    if (last && last->ending == ENDS_NOTHING)
        last->ending = ending;
}

void sketch_end_group(Sketch *sketch)
{
    end_with(sketch, ENDS_GROUP);
}

void sketch_end_ground(Sketch *sketch)
{
    end_with(sketch, ENDS_GROUND);
}

void sketch_export(const Sketch *sketch, PlateReader *read_plate, GroupReader *read_group, void *context)
{
    g_autoptr(GString) path = g_string_new("");
    Box group = BOX_EMPTY;
    FOR_EACH (const Plate, plate, sketch->plates) {
        Point pen = {0, 0};
        g_string_truncate(path, 0);
        FOR_EACH_IN (const PenStep, step, plate->steps) {
            if (step->kind == STEP_MOVE || step->kind != step[-1].kind) /* a command repeats itself */
                g_string_append_c(path, "Mlqz"[step->kind]);
            if (step->kind == STEP_BEND)
                plates_append_offset(path, pen, step->control, sketch_grain_mm(sketch));
            if (step->kind != STEP_CLOSE)
                pen = plates_append_offset(path, step->kind == STEP_MOVE ? (Point){0, 0} : pen, step->to,
                                           sketch_grain_mm(sketch));
        }
        if (path->len)
            read_plate(plate->style, path->str, NULL, context);
        /* A mitre may reach five widths from its corner. */
        FOR_EACH_IN (const Figure, figure, plate->figures)
            group = box_union(group, box_grow(figure->bounds, plate->style.width * (plate->style.square ? 5 : 1)));
        if (plate->ending != ENDS_NOTHING && group.x0 <= group.x1) {
            read_group(group, plate->ending == ENDS_GROUND, context);
            group = BOX_EMPTY;
        }
    }
}

const Style *plate_style(const Plate *plate)
{
    return &plate->style;
}

static void add_step(Plate *plate, PenStep step)
{
    Figure *figure = &g_array_index(plate->figures, Figure, plate->figures->len - 1);
    g_array_append_val(plate->steps, step);
    figure->count++;
    if (step.kind != STEP_CLOSE)
        figure->bounds = box_include(box_include(figure->bounds, step.control), step.to);
}

void plate_move(Plate *plate, Point to)
{
    const Figure figure = {plate->steps->len, 0, BOX_EMPTY};
    g_array_append_val(plate->figures, figure);
    add_step(plate, (PenStep){STEP_MOVE, to, to});
}

void plate_line(Plate *plate, Point to)
{
    add_step(plate, (PenStep){STEP_LINE, to, to});
}

void plate_bend(Plate *plate, Point control, Point to)
{
    add_step(plate, (PenStep){STEP_BEND, control, to});
}

void plate_close(Plate *plate)
{
    add_step(plate, (PenStep){.kind = STEP_CLOSE});
}

void plate_stroke(Plate *plate, Point from, Point to)
{
    plate_move(plate, from);
    plate_line(plate, to);
}

void plate_dot(Plate *plate, Point at)
{
    /* Some printers drop a line of no length. */
    plate_stroke(plate, at, (Point){at.x + 0.09, at.y});
}

static void add_points(Plate *plate, const Point *points, int count)
{
    plate_move(plate, points[0]);
    for (int i = 1; i < count; i++)
        plate_line(plate, points[i]);
}

void plate_polygon(Plate *plate, const Point *corners, int count)
{
    add_points(plate, corners, count);
    plate_close(plate);
}

void plate_path(Plate *plate, const Path *path, bool closed)
{
    if (!path || path->count < 2)
        return;
    g_autoptr(Path) lean = curve_simplify(path, plate->unseen_mm);
    add_points(plate, lean->at, lean->count);
    if (closed)
        plate_close(plate);
}

void plate_region(Plate *plate, const Region *region)
{
    g_autoptr(GPtrArray) rings = region_rings(region);
    FOR_EACH (const Path, ring, rings)
        plate_path(plate, ring, true);
}

/* How far along a side the rounding of a corner goes, as a share of it. */
static double rounding(Point corner, Point other, double reach)
{
    return point_distance(corner, other) > 3 * reach ? reach / point_distance(corner, other) : 0.5;
}

void plate_rounded(Plate *plate, const Path *ring, double reach)
{
    for (int i = 0; i < ring->count; i++) {
        const Point before = ring->at[(i + ring->count - 1) % ring->count], corner = ring->at[i],
                    after = ring->at[(i + 1) % ring->count];
        const double share = rounding(corner, before, reach);
        if (i == 0 || share < 0.5)
            (i ? plate_line : plate_move)(plate, point_mix(corner, before, share));
        plate_bend(plate, corner, point_mix(corner, after, rounding(corner, after, reach)));
    }
    plate_close(plate);
}

void plate_taper(Plate *plate, Point base, Point tip, double width)
{
    const Point side = point_left(point_unit(point_sub(tip, base)));
    add_points(plate, (Point[]){point_step(base, side, width / 2), tip, point_step(base, side, -width / 2)}, 3);
}

void plate_scallops(Plate *plate, const Path *ring, double size)
{
    g_autoptr(Path) rim = curve_resample(ring, size, true);
    plate_move(plate, rim->at[0]);
    for (int i = 0; i < rim->count; i++) {
        const Point from = rim->at[i], to = rim->at[(i + 1) % rim->count];
        plate_bend(plate, point_step(point_mix(from, to, 0.5), point_left(point_sub(to, from)), -0.42), to);
    }
    plate_close(plate);
}
