/* Inks the small drawings of a symbol. */
#include "art/easel.h"

enum { TIERS = 5, MOST_NEIGHBOURS = 400 };

#define LEAST_RULING_PENS 3.2
#define SHADING_PENS 1.9 /* between the lines that darken a slope, where there are no tints */
#define WARP_SQUARES 7.0 /* across one bump of a ragged drawing */

static Point stamp_point(const ArtEasel *easel, const SignStamp *stamp, const DrawnShape *shape, Point at)
{
    const double ragged = easel->part->ragged;
    if (ragged > 0) {
        /* The links of a chain must still meet. */
        const double x = at.x / WARP_SQUARES, y = at.y / WARP_SQUARES,
                     freedom = stamp->bent ? ease(10, 7, fabs(at.x)) : 1;
        at = point_step(at, (Point){noise(stamp->seed, x, y), noise(stamp->seed + 1, x, y)}, ragged * freedom);
    }
    const Point local = {at.x * stamp->square.x, -at.y * stamp->square.y};
    if (!stamp->bent)
        return shape->upright ? point_add(stamp->pose.at, local) : pose_apply(stamp->pose, local);
    const Path *line = stamp->bent;
    const double steps = stamp->pose.at.x + local.x;
    const int index = CLAMP((int)steps, 0, line->count - 2);
    const Point tangent =
        point_mix(path_tangent(line, index, false), path_tangent(line, index + 1, false), clamp(steps - index, 0, 1));
    return point_step(point_mix(line->at[index], line->at[index + 1], steps - index), point_left(tangent), local.y);
}

static void plate_curve(Plate *plate, const Path *path)
{
    plate_move(plate, path->at[0]);
    for (int i = 1; i + 1 < path->count; i++)
        plate_bend(plate, path->at[i], point_mix(path->at[i], path->at[i + 1], i + 2 < path->count ? 0.5 : 1));
}

static void trace(Plate *plate, const DrawnShape *shape, const Path *path)
{
    if (path->count == 1)
        plate_dot(plate, path->at[0]);
    else if (shape->lobes)
        plate_scallops(plate, path, (path_length(path) + point_length(path_chord(path))) / shape->lobes);
    else if (shape->closed && shape->curved)
        plate_rounded(plate, path, HUGE_VAL);
    else if (shape->closed)
        plate_polygon(plate, path->at, path->count);
    else if (shape->curved && path->count > 2)
        plate_curve(plate, path);
    else
        plate_path(plate, path, false);
}

/* A shape of one stamp, on the paper. */
typedef struct {
    Path *path;
    Pose first_side;
    int light; /* for a slope: 0 if it faces the light, up to 2 if it faces away */
    const SignStamp *stamp;
} Laid;

static void laid_clear(void *laid)
{
    path_free(((Laid *)laid)->path);
}

static Laid lay(const ArtEasel *easel, const SignStamp *stamp, const DrawnShape *shape, const Path *drawn)
{
    Laid laid = {path_copy(drawn), .stamp = stamp};
    for (int i = 0; i < drawn->count; i++)
        laid.path->at[i] = stamp_point(easel, stamp, shape, drawn->at[i]);
    if (!shape->closed)
        return laid;
    const Point side = point_unit(point_sub(laid.path->at[1], laid.path->at[0]));
    const double shaded = point_dot(point_left(side), SHADOW) * (ring_area(laid.path) > 0 ? -1 : 1);
    laid.first_side = (Pose){laid.path->at[0], point_angle(side)};
    laid.light = (shaded > -0.7) + (shaded > 0);
    ring_make_positive(laid.path); /* so that where two overlap, they do not cancel out */
    return laid;
}

static double square_of(const SignStamp *stamp)
{
    return stamp->bent ? stamp->square.y : fmin(stamp->square.x, stamp->square.y);
}

static void add_shadows(ArtEasel *easel, const DrawnShape *shape, const GArray *all)
{
    FOR_EACH_IN (const Laid, laid, all) {
        double reach = shape->shadow * square_of(laid->stamp);
        const Style style = easel_shadow(easel, &reach);
        g_autoptr(Path) shadow = path_moved(laid->path, (Pose){point_scale(SHADOW, reach), 0});
        trace(easel_plate(easel, style), shape, shadow);
    }
    easel_next_layer(easel);
}

static Colour in_the_light(const Brush *brush, Colour colour, int light)
{
    return light < 2 ? colour_mix(colour, WHITE, light ? 0.14 : 0.42)
                     : colour_mix(colour, brush->ink.line, brush->tints ? 0.2 : 0);
}

/* Widths come in steps, so that signs of many sizes need few plates. */
static double line_width(const Brush *brush, const DrawnShape *shape, const SignStamp *stamp)
{
    const double least = shape->pens * brush->pen, wanted = shape->width * square_of(stamp);
    return wanted <= least ? least : least * pow(1.1, round(log(wanted / least) / log(1.1)));
}

/* A solid fill and line share a plate, which halves their points. */
static void add_body(ArtEasel *easel, const DrawnShape *shape, const Laid *laid)
{
    const Brush *brush = &easel->brush;
    const SymbolInk *pen = easel_pick(&shape->line, laid->stamp->seed);
    Style fill = {0}, line = pen ? easel_line(easel, pen, line_width(brush, shape, laid->stamp)) : fill;
    const bool filled = easel_fill(easel, easel_pick(&shape->fill, laid->stamp->seed), &fill);
    if (filled && shape->sloped)
        fill.fill = in_the_light(brush, fill.fill, laid->light);
    line.square = !shape->closed && !shape->curved && laid->path->count == 2 && shape->width > 0;
    if (filled && pen && fill.sheer == 0) {
        trace(easel_plate(easel, style_both(fill.fill, colour_mix(line.line, fill.fill, line.sheer), line.width)),
              shape, laid->path);
        return;
    }
    if (filled)
        trace(easel_plate(easel, fill), shape, laid->path);
    if (pen)
        trace(easel_plate(easel, line), shape, laid->path);
}

/* In black, the ruling makes the shade. */
static void add_ruling(ArtEasel *easel, const DrawnShape *shape, const GArray *all)
{
    const Brush *brush = &easel->brush;
    Style style = style_rule(brush->ink.line, 0.55 * brush->pen);
    style.sheer = brush->tints ? 0.55 : 0;
    easel_next_layer(easel);
    FOR_EACH_IN (const Laid, laid, all) {
        const bool darkens = shape->sloped && !brush->tints && laid->light == 2;
        const double pitch = darkens ? SHADING_PENS * brush->pen
                                     : fmax(shape->ruled * square_of(laid->stamp), LEAST_RULING_PENS * brush->pen);
        if (darkens || shape->ruled > 0)
            brush_rule(easel_plate(easel, style), POLYGON_OF(laid->path), laid->first_side, pitch);
    }
}

static void add_shape(ArtEasel *easel, const DrawnShape *shape, const GPtrArray *stamps)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Laid));
    g_array_set_clear_func(all, laid_clear);
    FOR_EACH (const SignStamp, stamp, stamps) {
        FOR_EACH (const Path, drawn, shape->paths) {
            const Laid laid = lay(easel, stamp, shape, drawn);
            g_array_append_val(all, laid);
        }
    }
    if (shape->shadow > 0)
        add_shadows(easel, shape, all);
    FOR_EACH_IN (const Laid, laid, all)
        add_body(easel, shape, laid);
    if (shape->sloped || shape->ruled > 0)
        add_ruling(easel, shape, all);
    easel_next_layer(easel);
}

static double stamp_radius(const SignStamp *stamp)
{
    return DRAWING_SQUARES / 2 * square_of(stamp);
}

/* Trees and boulders come in all sizes about their usual one, and see to their own overlaps. */
static void add_grown(ArtEasel *easel, const Drawing *drawing, const GArray *stamps)
{
    g_autoptr(Path) places = path_new();
    double radii = 0;
    FOR_EACH_IN (const SignStamp, stamp, stamps) {
        if (stamp->drawing == drawing) {
            path_add(places, stamp_point(easel, stamp, &(DrawnShape){0}, (Point){0, 0}));
            radii += stamp_radius(stamp);
        }
    }
    const Brush *brush = &easel->brush;
    const bool tree = drawing->kind != DRAWING_BOULDER;
    Brush own = brush_with(brush, tree ? PAINTER_TREES : PAINTER_STONES);
    if (drawing->kind == DRAWING_BUSH)
        own.ink = (Palette){brush_tint(brush, 0.7),
                            colour_mix(brush->ink.shade, brush->ink.line, brush->tints ? 0.3 : 0), brush->ink.line};
    if (places->count)
        (tree ? paint_lone_trees : paint_boulders)(&own, places, radii / places->count);
}

/* Signs on one plate must not overlap, or their outlines would show through each other. They come in order, so a
 * sign's neighbours are not far back. */
static int *find_tiers(const GArray *stamps)
{
    int *tiers = g_new0(int, stamps->len + 1);
    const SignStamp *all = (const SignStamp *)stamps->data;
    for (int i = 0; i < LENGTH(stamps); i++) {
        unsigned crowded = 0;
        for (int j = MAX(0, i - MOST_NEIGHBOURS); j < i; j++) {
            const double reach = 0.96 * (stamp_radius(&all[i]) + stamp_radius(&all[j]));
            const Point apart = point_sub(all[i].pose.at, all[j].pose.at);
            if (point_dot(apart, apart) < reach * reach)
                crowded |= 1U << tiers[j];
        }
        tiers[i] = MIN(g_bit_nth_lsf(~crowded, -1), TIERS - 1);
    }
    return tiers;
}

static void add_tier(ArtEasel *easel, const Drawing *drawing, const GArray *stamps, const int *tiers, int tier)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (int i = 0; i < LENGTH(stamps); i++)
        if (g_array_index(stamps, SignStamp, i).drawing == drawing && (!tiers || tiers[i] == tier))
            g_ptr_array_add(chosen, &g_array_index(stamps, SignStamp, i));
    FOR_EACH_IN (const DrawnShape, shape, drawing->shapes)
        if (chosen->len && easel_is_time(easel, shape->occasions))
            add_shape(easel, shape, chosen);
}

void stamps_paint(ArtEasel *easel, const GArray *stamps, bool stacked)
{
    g_autoptr(GPtrArray) drawings = g_ptr_array_new();
    for (int i = 0; i < easel->part->drawing_count; i++)
        if (!g_ptr_array_find(drawings, easel->part->drawings[i], NULL))
            g_ptr_array_add(drawings, (void *)easel->part->drawings[i]);
    g_autofree int *tiers = stacked ? find_tiers(stamps) : NULL;
    for (int tier = 0; tier < (stacked ? TIERS : 1); tier++)
        FOR_EACH (const Drawing, drawing, drawings)
            add_tier(easel, drawing, stamps, tiers, tier);
    FOR_EACH (const Drawing, drawing, drawings)
        if (drawing->kind != DRAWING_SHAPES)
            add_grown(easel, drawing, stamps);
}
