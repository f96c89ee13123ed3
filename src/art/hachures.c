/* Hachures: strokes that run down the fall line, in rows from one contour to the next. Each is broad at its head and
 * fine at its foot, so that the way down can be told without tints. They are short and heavy where the ground is steep,
 * long and fine where it is gentle, and there are none on the flat.
 *
 * Each stretch of a row is a plate of its own, and no stroke depends on chance, so the editor need ink again only the
 * stretches near a contour that has changed. */
#include "art/painters.h"
#include "art/slopes.h"

enum { MOST_STEPS = 40, PLATE_STROKES = 160 };

/* Of a layer, where a rising stroke stops: the heights are too smooth to find the line above exactly. */
#define SHORT_OF_LINE 0.22
/* A stroke idles where the fall is less than this many times the least that has hachures. It may idle for so much of a
 * layer, at that least fall, on its way down; and for far less on its way up. */
#define IDLE_FALL 1.7
#define MOST_IDLE_DOWN 0.034
#define MOST_IDLE_UP 0.01
#define LEAST_TURN_COSINE 0.8 /* of one step with the next */

/* The rest are in spacings, of one stroke from the next along its contour. */
#define CELL 0.42      /* of the grid that records where they are */
#define ROOM_ASIDE 0.3 /* that a stroke keeps clear on each side: less than a cell */
#define SHORTEST_HANGING 0.4
#define SHORTEST_RISING 2.6
#define WIDEST_GAP 2.0    /* at the head of a rising stroke, to each side */
#define STRAIGHT_BOW 0.14 /* one that bends less is drawn straight */

typedef enum { RISING = -1, HANGING = 1 } StrokeWay;

typedef struct {
    Brush *brush;
    const Raster *heights;
    Raster grid;
    guint8 *inked; /* the last row to have a stroke by each cell of that. Bytes stay in the cache */
    Plate *plate;
    int strokes; /* from the contour in hand */
    double spacing, step;
    double flat, steep; /* falls, in layers for each millimetre */
    int row;            /* in hand: the height of the contour that its strokes hang from */
} Engraver;

static bool is_taken(const Engraver *engraver, Point at)
{
    return engraver->inked[raster_index(&engraver->grid, at)] == engraver->row;
}

/* From a point on one of the row's two contours to the other. It stops short where the ground flattens, where it would
 * turn sharply, and where it nears another stroke. Returns its count of points. */
static int follow(const Engraver *engraver, Point at, StrokeWay way, Point points[MOST_STEPS + 1])
{
    const double goal = engraver->row - (way == HANGING ? 1 : SHORT_OF_LINE);
    Point heading = {0, 0};
    double idle = 0; /* how far it has run over nearly level ground */
    int count = 0;
    points[count++] = at;
    for (double left = way == HANGING ? 1 : 1 - SHORT_OF_LINE; count <= MOST_STEPS && left > 0;) {
        const Point fall = slopes_fall(engraver->heights, at);
        const double steepness = point_length(fall);
        /* It peters out by degrees, or a row would end in a square patch. */
        idle += MAX(0, IDLE_FALL * engraver->flat / fmax(steepness, 1e-9) - 1) * engraver->step;
        if (idle * engraver->flat > (way == HANGING ? MOST_IDLE_DOWN : MOST_IDLE_UP))
            return way == HANGING ? count : 0; /* one that rose on to the flat would hang from nothing */
        if (count > 1 && way * point_dot(fall, heading) < LEAST_TURN_COSINE * steepness)
            break;
        heading = point_scale(fall, way / steepness);
        const bool last = left < steepness * engraver->step;
        at = point_step(at, heading, last ? left / steepness : engraver->step);
        if (is_taken(engraver, at) || box_depth(engraver->brush->scene->frame, at) < -engraver->step)
            break;
        points[count++] = at;
        left = last ? 0 : way * (raster_sample(engraver->heights, at) - goal);
    }
    return count;
}

/* It counts in cells. No place comes within one of the grid's rim, so those beside it are on the grid too. */
static void take_room(const Engraver *engraver, const Path *stroke)
{
    const Raster *grid = &engraver->grid;
    const int columns = grid->columns;
    const Box inner = {1.5, 1.5, columns - 1.5, grid->rows - 1.5};
    const guint8 row = (guint8)engraver->row;
    guint8 *inked = engraver->inked;
    Point to = box_clamp(inner, point_add(raster_place(grid, stroke->at[0]), (Point){0.5, 0.5}));
    for (int i = 1; i < stroke->count; i++) {
        const Point from = to;
        to = box_clamp(inner, point_add(raster_place(grid, stroke->at[i]), (Point){0.5, 0.5}));
        const double length = point_distance(from, to);
        const int steps = 1 + (int)length;
        const Point stride = point_scale(point_sub(to, from), 1.0 / steps),
                    aside = point_scale(point_left(point_sub(to, from)), ROOM_ASIDE / CELL / fmax(length, 1e-9));
        for (int step = i > 1; step <= steps; step++) {
            for (int side = -1; side <= 1; side++) {
                const Point at = point_step(point_step(from, stride, step), aside, side);
                inked[(int)at.y * columns + (int)at.x] = row;
            }
        }
    }
}

/* The stroke runs downhill. Slopes that face away from the light are darker; and one that only fills a gap is finer, by
 * its `weight`, or its head would stand out. */
static void engrave(Engraver *engraver, const Path *stroke, double weight)
{
    Brush *brush = engraver->brush;
    if (engraver->strokes++ % PLATE_STROKES == 0) {
        sketch_end_group(brush->sketch);
        engraver->plate = brush_plate(brush, style_wash(brush->ink.line, brush->tints ? 0.62 : 1));
    }
    const Point head = stroke->at[0], foot = path_last(stroke),
                middle = point_mix(stroke->at[(stroke->count - 1) / 2], stroke->at[stroke->count / 2], 0.5);
    const Point fall = slopes_fall(engraver->heights, point_mix(head, middle, 0.7));
    const double steepness =
                     clamp(log(point_length(fall) / engraver->flat) / log(engraver->steep / engraver->flat), 0, 1),
                 shaded = (1 + point_dot(point_unit(fall), SHADOW)) / 2;
    const double width =
        weight * engraver->spacing * mix(0.22, 0.66, steepness) * mix(0.62, 1.15, shaded) * brush->theme->line_weight;
    const Point tip = point_mix(
        middle, foot, 0.965 + 0.14 * noise(0, 3 * head.x / engraver->spacing, 3 * head.y / engraver->spacing));
    if (point_distance(middle, segment_nearest(head, foot, middle)) < STRAIGHT_BOW * engraver->spacing) {
        plate_taper(engraver->plate, head, tip, width);
        return;
    }
    const Point across = point_left(path_tangent(stroke, 0, false)),
                waist = point_left(point_unit(point_sub(foot, head)));
    const Point control = point_sub(point_scale(middle, 2), point_mix(head, foot, 0.5));
    plate_move(engraver->plate, point_step(head, across, width / 2));
    plate_bend(engraver->plate, point_step(control, waist, width / 4), tip);
    plate_bend(engraver->plate, point_step(control, waist, -width / 4), point_step(head, across, -width / 2));
}

/* Whether a rising stroke ends between two others, or at the frame. One that ends in the open would be a stray. */
static bool ends_in_gap(const Engraver *engraver, const Path *stroke)
{
    const Point head = path_last(stroke), across = point_left(path_tangent(stroke, stroke->count - 1, false));
    const double cell = engraver->grid.cell;
    int flanks = 0;
    for (int side = -1; side <= 1; side += 2) {
        bool flanked = false;
        for (int step = 1; step * cell <= WIDEST_GAP * engraver->spacing && !flanked; step++)
            flanked = is_taken(engraver, point_step(head, across, side * step * cell));
        flanks += flanked;
    }
    return flanks == 2 || box_depth(engraver->brush->scene->frame, head) < engraver->step;
}

/* From all along the contours of one level, wherever there is room for a stroke. */
static void add_strokes(Engraver *engraver, const GPtrArray *contours, StrokeWay way)
{
    Point points[MOST_STEPS + 1];
    const double spacing = engraver->spacing;
    FOR_EACH (const Path, contour, contours) {
        engraver->strokes = 0;
        g_autoptr(Path) starts = curve_resample(contour, spacing * (way == HANGING ? 1 : 0.5), false);
        for (int i = 1; i < starts->count; i++) {
            const Point at = starts->at[i], along = path_tangent(starts, i, false);
            if (way == RISING && (is_taken(engraver, point_step(at, along, 0.4 * spacing)) ||
                                  is_taken(engraver, point_step(at, along, -0.4 * spacing))))
                continue;
            Path stroke = {points, follow(engraver, at, way, points), 0};
            if (stroke.count < 2)
                continue;
            const double length = point_length(path_chord(&stroke)) / spacing;
            if (length < (way == HANGING ? SHORTEST_HANGING : SHORTEST_RISING) ||
                (way == RISING && !ends_in_gap(engraver, &stroke)))
                continue;
            if (way == RISING)
                path_reverse(&stroke);
            take_room(engraver, &stroke);
            engrave(engraver, &stroke, way == HANGING ? 1 : 0.55 * MIN(1, length / 6));
        }
    }
}

/* Those of a level, but for its summits, which have no slope for a stroke to rise up. */
static GPtrArray *contours_under_slopes(const Scene *scene, int level)
{
    g_autoptr(GPtrArray) sloping = g_ptr_array_new();
    FOR_EACH (Polygon, polygon, (const GPtrArray *)scene->levels->pdata[level])
        if (!levels_is_summit(scene->levels, level, polygon))
            g_ptr_array_add(sloping, polygon);
    return level_contours(sloping, scene->frame);
}

void paint_hachures(Brush *brush, const Raster *heights, double run)
{
    const Scene *scene = brush->scene;
    /* On a mat they are no closer than a raster of a bearable size can tell apart. */
    const double spacing = MAX((brush->tints ? 0.5 : 0.58) * brush->fine, 0.55 * heights->cell);
    const Raster grid = raster_grid(raster_box(heights), CELL * spacing);
    g_autofree guint8 *inked = g_new0(guint8, (gsize)raster_size(&grid));
    Engraver engraver = {brush,
                         heights,
                         grid,
                         inked,
                         .spacing = spacing,
                         .step = MAX(1.3 * spacing, 2 * run / MOST_STEPS),
                         .flat = 0.3 / run,
                         .steep = 5 / run};
    /* Strokes hang from the line above. Where they fan out, as on a spur, more rise into the gaps from below. */
    g_autoptr(GPtrArray) below = paths_new();
    FOR_EACH (const GPtrArray, level, scene->levels) {
        g_autoptr(GPtrArray) above = level_contours(level, scene->frame);
        engraver.row++;
        add_strokes(&engraver, above, HANGING);
        add_strokes(&engraver, below, RISING);
        g_ptr_array_unref(below);
        below = contours_under_slopes(scene, (int)level_at);
    }
    sketch_end_group(brush->sketch);
}
