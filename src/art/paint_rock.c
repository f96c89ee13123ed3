/* Crags, outcrops and walls of piled stone. */
#include "art/painters.h"

enum { TONES = 4 };

/* The plates for one mass of rock, or for several that do not overlap. */
typedef struct {
    Plate *tones[TONES], *hatching, *edges, *rim;
} Rock;

static Rock rock_plates(const Brush *brush, double rim_pens)
{
    Rock rock;
    for (int i = 0; i < TONES; i++)
        rock.tones[i] = brush_plate(
            brush, style_fill(i ? brush_tint(brush, i / (TONES - 1.0)) : colour_mix(brush->ink.fill, WHITE, 0.45)));
    rock.hatching = brush_plate(brush, style_fill(brush_faint(brush, 0.1)));
    rock.edges = brush_plate(brush, style_line(brush->ink.line, 0.8 * brush->pen));
    rock.rim = brush_plate(brush, style_line(brush->ink.line, rim_pens * brush->pen));
    return rock;
}

/* Measured along the ridge, so that both of its sides rise to every summit. */
static Point nearest_summit(const Path *summits, Point to)
{
    const Point along = point_unit(point_sub(path_last(summits), summits->at[0]));
    Point nearest = summits->at[0];
    for (int i = 1; i < summits->count; i++)
        if (fabs(point_dot(point_sub(summits->at[i], to), along)) < fabs(point_dot(point_sub(nearest, to), along)))
            nearest = summits->at[i];
    return nearest;
}

/* A rib runs from a corner of the base, by a kink, to a summit. */
typedef struct {
    Point foot, kink, top;
} Rib;

static Point rib_point(const Rib *rib, double height)
{
    return height < 0.5 ? point_mix(rib->foot, rib->kink, 2 * height) : point_mix(rib->kink, rib->top, 2 * height - 1);
}

static void add_face(Brush *brush, const Rock *rock, const Rib *left, const Rib *right, double jitter)
{
    const Point out = point_scale(point_left(point_unit(point_sub(right->foot, left->foot))), -1);
    const double shade = clamp(0.5 + 0.42 * point_dot(out, SHADOW) + jitter, 0, 0.99);
    plate_polygon(rock->tones[(int)(shade * TONES)],
                  (Point[]){left->foot, right->foot, right->kink, right->top, left->top, left->kink}, 6);
    if (shade < 0.45)
        return;
    const int strokes = (int)(point_distance(left->foot, right->foot) / (brush->pen * mix(7, 2.6, shade)));
    for (int i = 0; i < strokes; i++) {
        const double across = (i + 0.5) / strokes,
                     high = i % 2 ? brush_between(brush, 0.35, 0.5) : brush_between(brush, 0.6, 0.85);
        plate_taper(rock->hatching, point_mix(rib_point(left, high), rib_point(right, high), across),
                    point_mix(left->foot, right->foot, across), 1.15 * brush->pen);
    }
}

/* Faces rise from each side of the base to the nearest summit. */
static void add_peak(Brush *brush, const Rock *rock, const Path *base, const Path *summits)
{
    g_autofree Rib *ribs = g_new(Rib, (gsize)base->count);
    for (int i = 0; i < base->count; i++) {
        const Point foot = base->at[i], top = nearest_summit(summits, foot),
                    aside = point_left(point_unit(point_sub(top, foot)));
        const double gap = MIN(point_distance(foot, base->at[(i + 1) % base->count]),
                               point_distance(foot, base->at[(i + base->count - 1) % base->count]));
        ribs[i] =
            (Rib){foot, point_step(point_mix(foot, top, 0.5), aside, gap * brush_between(brush, -0.17, 0.17)), top};
    }
    for (int i = 0; i < base->count; i++) {
        add_face(brush, rock, &ribs[i], &ribs[(i + 1) % base->count], i % 2 ? 0.17 : -0.17);
        plate_stroke(rock->edges, ribs[i].foot, ribs[i].kink);
        plate_line(rock->edges, rib_point(&ribs[i], i % 2 && base->count > 8 ? 0.6 : 1));
    }
    plate_polygon(rock->rim, base->at, base->count);
    plate_path(rock->rim, summits, false);
}

/* A jagged ridge along the long axis, half way between the ring's sides. */
static Path *find_ridge(Brush *brush, const Path *ring)
{
    const Pose to_paper = {{0, 0}, ring_axis(ring) - G_PI / 2};
    g_autoptr(Path) upright = path_moved(ring, pose_invert(to_paper));
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    const Box box = path_bounds(upright);
    const int count = CLAMP((int)lround(3 * box_height(box) / box_width(box)), 2, 9);
    Path *ridge = path_new();
    for (int i = 0; i < count; i++) {
        const double inset = 0.36 * box_width(box), y = mix(box.y0 + inset, box.y1 - inset, i / (count - 1.0));
        ring_crossings(upright, y, xs);
        const double share = 0.5 + (i % 2 ? 1 : -1) * brush_between(brush, 0.03, 0.11);
        const double x = xs->len ? mix(g_array_index(xs, double, 0), g_array_index(xs, double, xs->len - 1), share)
                                 : box_centre(box).x;
        path_add(ridge, pose_apply(to_paper, (Point){x, y}));
    }
    return ridge;
}

/* Breaks long sides into buttresses and clefts, which bite inward so that the rock stays within its outline. */
static Path *roughen(Brush *brush, const Path *ring, double size)
{
    Path *rough = path_new();
    for (int i = 0; i < ring->count; i++) {
        const Point from = ring->at[i], side = point_sub(ring->at[(i + 1) % ring->count], from);
        const int steps = 2 * (int)lround(point_length(side) / size / 2);
        path_add(rough, from);
        for (int step = 1; step < steps; step++) {
            const Point at = point_step(from, side, (step + brush_between(brush, -0.3, 0.3)) / steps);
            path_add(rough, point_step(at, point_left(side), (step % 2 ? brush_between(brush, 0.2, 0.5) : 0) / steps));
        }
    }
    return rough;
}

void paint_crags(Brush *brush)
{
    const Path *outline = brush->patch->outline;
    brush_shadow(brush, outline, brush->theme->painters[brush->scene->ground].fill, 0.8);
    plate_path(brush_plate(brush, style_fill(brush_tint(brush, 0.4))), outline, true);
    const double size = sqrt(ring_area(outline));
    g_autoptr(Path) corners = curve_simplify(outline, 0.012 * size);
    g_autoptr(Path) base = roughen(brush, corners, MAX(2.4 * brush->unit, size / 11)),
                    ridge = find_ridge(brush, outline);
    const Rock rock = rock_plates(brush, 1.5);
    add_peak(brush, &rock, base, ridge);
    /* The cardboard layers, lightly, so as not to flatten the rock. */
    Plate *layers =
        brush_plate(brush, style_dashed(brush_faint(brush, 0.15), 0.6 * brush->pen, 3 * brush->pen, 3 * brush->pen));
    for (int i = 1; i < brush_layer_count(brush); i++)
        plate_path(layers, brush_layer(brush, i), true);
}

/* Cliff teeth round a ledge of rock. */
static void add_cliff(Brush *brush, const Path *ring)
{
    Plate *teeth = brush_plate(brush, style_fill(brush->ink.line));
    g_autoptr(Path) rim = curve_resample(ring, 0.85 * brush->unit, true);
    for (int i = 0; i < rim->count; i++) {
        const Point in = ring_inward(rim, i);
        const double shaded = (1 - point_dot(in, SHADOW)) / 2;
        const double reach = brush->unit * brush_between(brush, 0.3, 0.5 + 0.7 * shaded);
        const Point tip = point_step(rim->at[i], point_turn(in, point_heading(brush_between(brush, -0.4, 0.4))), reach);
        plate_taper(teeth, rim->at[i], tip, brush->unit * mix(0.2, 0.62, shaded));
    }
}

void paint_rocks(Brush *brush)
{
    const int count = brush_layer_count(brush);
    for (int i = 0; i < count; i++) {
        g_autoptr(Path) ledge = curve_simplify(brush_layer(brush, i), 0.16 * brush->unit);
        brush_shadow(brush, ledge, i ? brush_tint(brush, 0.2) : brush->theme->painters[brush->scene->ground].fill,
                     0.55);
        plate_path(brush_plate(brush, style_both(brush_tint(brush, 0.15 + 0.3 * i), brush->ink.line, 1.3 * brush->pen)),
                   ledge, true);
        add_cliff(brush, ledge);
    }
    /* Pinnacles, each as large as the room at its place allows. */
    const Path *top = brush_layer(brush, count - 1), *bottom = brush_layer(brush, 0);
    g_autoptr(Path) places = brush_scatter(brush, bottom, 1.1, 1.1), taken = path_new();
    g_autofree double *radii = g_new(double, (gsize)places->count + 1);
    const Rock rock = rock_plates(brush, 1);
    for (int size = 5; size > 0; size--) {
        const double radius = brush->unit * (0.25 + 0.58 * size);
        for (int i = 0; i < places->count; i++) {
            /* Only boulders lie on the ledge below. */
            const double room = MIN(ring_depth(bottom, places->at[i]) - 0.6 * brush->unit,
                                    size > 1 ? 1.6 * ring_depth(top, places->at[i]) : HUGE_VAL);
            bool free = room > 0.85 * radius && (size > 1 || i % 3 == 0);
            for (int j = 0; j < taken->count && free; j++)
                free = point_distance(taken->at[j], places->at[i]) > 0.95 * (radius + radii[j]);
            if (!free)
                continue;
            radii[taken->count] = radius;
            path_add(taken, places->at[i]);
            g_autoptr(Path) base = brush_pebble(brush, places->at[i], radius, size > 2 ? 6 : 5);
            g_autoptr(Path) summit = path_of((Point[]){point_step(places->at[i], SHADOW, -0.15 * radius)}, 1);
            add_peak(brush, &rock, base, summit);
        }
    }
}

void paint_wall(Brush *brush)
{
    enum { STONES = 5 };
    const Patch *patch = brush->patch;
    g_autoptr(Path) local = path_moved(patch->outline, pose_invert(patch->pose));
    const double length = box_width(path_bounds(local)), size = length / STONES;
    const Point along = point_heading(patch->pose.angle);
    Plate *stones = brush_plate(brush, style_both(brush->ink.fill, brush->ink.line, MIN(1.2 * brush->pen, size / 5)));
    for (int i = 0; i < STONES; i++) {
        g_autoptr(Path) stone =
            brush_pebble(brush, point_step(patch->pose.at, along, (i - (STONES - 1) / 2.0) * size), 0.68 * size, 6);
        plate_polygon(stones, stone->at, stone->count);
    }
    /* The front: a bar with teeth towards the enemy. */
    const Point bar = point_step(patch->pose.at, patch->front, 0.85 * size);
    Plate *front =
        brush_plate(brush, style_both(brush->theme->accent, brush->theme->accent, MIN(1.3 * brush->pen, size / 4)));
    plate_stroke(front, point_step(bar, along, -length / 2), point_step(bar, along, length / 2));
    for (int i = -1; i <= 1; i++) {
        const Point base = point_step(bar, along, i * length / 3);
        plate_taper(front, base, point_step(base, patch->front, 0.6 * size), 0.6 * size);
    }
}
