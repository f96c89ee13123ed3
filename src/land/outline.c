/* A blob is a skeleton with flesh on it. A bent spine of swelling and narrowing limbs gives the long axis and the
 * waists, side limbs give spurs, and limbs cut in from outside give bays:
 *
 *            spur      bay
 *             \     \  /  .--.
 *        .--.  \ .--.\/  /    \
 *       (  o----o----o--o---o  )   spine
 *        `--'  `-.    \  `----'
 *                      spur
 *
 * Noise then bends the whole and frays the rim. A family is one row of numbers for all this. */
#include "land/outline.h"

#include "geom/curve.h"
#include "geom/raster.h"

/* Lengths are shares of the half width. */
typedef struct {
    int spurs, bays;
    double girth;       /* of the spine */
    double spur_radius; /* at the tip */
    double bay_radius;
    double blend; /* how softly limbs meet */
    double warp;
    double fray, fray_size;
    int smoothing; /* rounds of it, once traced */
} Family;

static const Family FAMILIES[] = {
    [SHAPE_CARVED] = {4, 3, 0.66, 0.24, 0.15, 0.20, 0.13, 0.02, 0.4, 3},
    [SHAPE_SPRAWL] = {3, 3, 0.64, 0.3, 0.2, 0.2, 0.17, 0.055, 0.33, 1},
    [SHAPE_BOG] = {5, 3, 0.62, 0.15, 0.11, 0.20, 0.20, 0.06, 0.30, 1},
    [SHAPE_POOL] = {2, 2, 0.68, 0.36, 0.24, 0.26, 0.14, 0.03, 0.36, 4},
    [SHAPE_PATCH] = {3, 2, 0.68, 0.22, 0.20, 0.22, 0.17, 0.08, 0.27, 1},
};

double smooth_min(double a, double b, double blend)
{
    const double overlap = MAX(blend - fabs(a - b), 0) / blend;
    return MIN(a, b) - overlap * overlap * blend / 4;
}

static void add_limb(Blob *blob, Limb limb)
{
    blob->limbs[blob->limb_count++] = limb;
}

static void add_skeleton(Blob *blob, const Family *family, Random *random)
{
    enum { JOINTS = 4 };
    const double reach = MAX(0.2, blob->half_length / blob->half_width - 0.5);
    const double bend = random_between(random, -0.45, 0.45), twist = random_between(random, -0.3, 0.3);
    const double taper = random_between(random, -0.28, 0.28);
    const int waist = random_below(random, JOINTS + 1);
    Limb limb = {0};
    for (int joint = 0; joint <= JOINTS; joint++) {
        const double t = 2.0 * joint / JOINTS - 1;
        const double girth =
            family->girth * (1 - 0.3 * t * t + taper * t) * (joint == waist ? 0.68 : random_between(random, 0.85, 1.2));
        limb = (Limb){limb.to, {reach * t, bend * (t * t - 0.3) + twist * sin(t * G_PI)}, limb.to_radius, girth};
        if (joint > 0)
            add_limb(blob, limb);
    }
    /* Spurs and bays take turns round the rim, so that none hides another. */
    const int count = family->spurs + family->bays;
    const double start = random_between(random, 0, 2 * G_PI);
    for (int i = 0; i < count; i++) {
        const Point out = point_heading(start + 2 * G_PI * (i + random_between(random, -0.25, 0.25)) / count);
        const Limb *root = &blob->limbs[CLAMP((int)((out.x + 1) / 2 * JOINTS), 0, JOINTS - 1)];
        const Point from = point_mix(root->from, root->to, 0.5);
        const Point aim = point_turn(out, point_heading(random_between(random, -0.5, 0.5)));
        const double girth = (root->from_radius + root->to_radius) / 2, size = random_between(random, 0.8, 1.25);
        if (i % 2 && blob->bay_count < family->bays) {
            const Point side = point_unit((Point){aim.x * 0.6, aim.y + copysign(0.4, aim.y)});
            const double radius = family->bay_radius * size;
            blob->bays[blob->bay_count++] =
                (Limb){point_step(from, side, girth * 0.62 + radius), point_step(from, side, 2), radius, radius * 2.4};
        } else {
            add_limb(blob, (Limb){from, point_step(from, aim, random_between(random, 0.9, 1.2) - family->spur_radius),
                                  girth * 0.62, family->spur_radius * size});
        }
    }
}

Blob blob_new(Shape shape, double length, double width, guint32 seed)
{
    Blob blob = {.shape = shape, .seed = seed, .half_length = length / 2, .half_width = width / 2};
    Random random = random_from(seed);
    add_skeleton(&blob, &FAMILIES[shape], &random);
    return blob;
}

static double limb_depth(const Limb *limb, Point point)
{
    const Point along = point_sub(limb->to, limb->from);
    const double t = clamp(point_dot(point_sub(point, limb->from), along) / point_dot(along, along), 0, 1);
    return mix(limb->from_radius, limb->to_radius, t) - point_distance(point, point_step(limb->from, along, t));
}

static double blob_depth(const Blob *blob, Point point)
{
    const Family *family = &FAMILIES[blob->shape];
    const Point plain = point_scale(point, 1 / blob->half_width);
    const Point bent = point_step(
        plain, (Point){noise(blob->seed, plain.x, plain.y), noise(blob->seed + 1, plain.x, plain.y)}, family->warp);
    double depth = -1e3;
    for (int i = 0; i < blob->limb_count; i++)
        depth = -smooth_min(-depth, -limb_depth(&blob->limbs[i], bent), family->blend);
    for (int i = 0; i < blob->bay_count; i++)
        depth = smooth_min(depth, -limb_depth(&blob->bays[i], bent), family->blend);
    if (family->fray > 0 && fabs(depth) < 0.3)
        depth += family->fray * noise(blob->seed + 2, plain.x / family->fray_size, plain.y / family->fray_size);
    return depth * blob->half_width;
}

double blob_depth_next(const Blob *blob, Point point, double last, double step, double band)
{
    const double most_change = 1.5 * step;
    return fabs(last) - most_change > band ? last - copysign(most_change, last) : blob_depth(blob, point);
}

static Path *blob_outline(Shape shape, double length, double width, guint32 seed)
{
    const Blob blob = blob_new(shape, clamp(length / width, 1, 4) * 2, 2, seed);
    const double cell = shape == SHAPE_POOL ? 0.125 : 0.085; /* a pool has no fine detail to lose */
    g_autoptr(Raster) raster = raster_new(box_around((Point){0, 0}, 2 * blob.half_length + 1.8, 3.6), cell, 0);
    for (int i = 0; i < raster_size(raster); i++)
        raster->values[i] =
            blob_depth_next(&blob, raster_point(raster, i), i % raster->columns ? raster->values[i - 1] : 0,
                            raster->cell, 1.6 * raster->cell);
    g_autoptr(GPtrArray) rings = raster_contours(raster, 0);
    const Path *largest = rings->pdata[0];
    FOR_EACH (const Path, ring, rings)
        largest = ring_area(ring) > ring_area(largest) ? ring : largest;
    g_autoptr(Path) knots = curve_resample(largest, 0.085, true);
    curve_relax(knots, FAMILIES[shape].smoothing, true);
    path_move(knots, (Pose){{0, 0}, -ring_axis(knots)});
    return curve_through(knots, clamp(10 / width, 0.035, 0.085), true);
}

/* A bent oval, parted by combes into round spurs of unequal reach. It curves everywhere, as a contour does. */
static Path *hill_outline(double length, double width, Random *random)
{
    const double spine = clamp(length / width, 1, 6) - 1, bend = random_between(random, -0.4, 0.4) * MIN(1, spine),
                 taper = random_between(random, -0.16, 0.16);
    g_autoptr(Path) oval = ring_of_circle((Point){0, 0}, 1, 48);
    for (int i = 0; i < oval->count; i++)
        oval->at[i].x += spine * mix(oval->at[i].x, sin(oval->at[i].x * G_PI / 2), MIN(1, spine / 3));
    g_autoptr(Path) rim = curve_resample(oval, 0.1, true);
    const double first_combe = random_between(random, 0.12, 0.36);
    double combe = first_combe;
    for (int done = 0, start = random_below(random, rim->count); done < rim->count;) {
        const int wanted = 14 + random_below(random, 16),
                  span = rim->count - done < wanted + 12 ? rim->count - done : wanted;
        const double next = done + span < rim->count ? random_between(random, 0.08, 0.36) : first_combe,
                     reach = random_between(random, -0.04, 0.16);
        for (int i = 0; i < span; i++) {
            Point *at = &rim->at[(start + done + i) % rim->count];
            const double share = (double)i / span, along = at->x / (spine + 1);
            const double swell = 1 + taper * along + mix(-mix(combe, next, share), reach, sin(G_PI * share));
            *at = point_add(point_mix((Point){along * spine, 0}, *at, swell), (Point){0, bend * along * along});
        }
        done += span;
        combe = next;
    }
    curve_relax(rim, 7, true);
    path_move(rim, (Pose){{0, 0}, -ring_axis(rim)});
    return curve_through(rim, clamp(10 / width, 0.035, 0.085), true);
}

/* Buttresses and clefts in turn, joined by straight faces. */
static Path *crag_outline(Random *random)
{
    Path *ring = path_new();
    const int corners = 21 + 3 * random_below(random, 3);
    const guint32 seed = random_next(random);
    for (int i = 0; i < corners; i++) {
        const Point out = point_heading(2 * G_PI * (i + random_between(random, -0.3, 0.3)) / corners);
        const double radius = i % 3 == 1 ? random_between(random, 0.76, 0.9) : random_between(random, 0.92, 1.03);
        path_add(ring, point_scale(out, radius + 0.24 * noise(seed, 0.9 * out.x, 0.9 * out.y)));
    }
    return ring;
}

/* One crescent, or for a long dune a chain of them that share their horns. Its back is an arc of an ellipse, and its
 * face a shallower curve between the same horns. */
static Path *crescent_outline(double aspect, Random *random)
{
    enum { MOST_LOBES = 3, STEPS = 22 };
    const int lobes = CLAMP((int)(aspect / 1.15), 1, MOST_LOBES);
    Point horns[MOST_LOBES + 1];
    for (int i = 0; i <= lobes; i++) {
        horns[i].x = i + (i % lobes ? random_between(random, -0.16, 0.16) : 0);
        horns[i].y = i % lobes ? random_between(random, 0.6, 0.8) : random_between(random, 0.76, 1.1);
    }
    g_autoptr(Path) face = path_new();
    Path *ring = path_new();
    for (int lobe = 0; lobe < lobes; lobe++) {
        const double back = random_between(random, -1, -0.8), hollow = back + random_between(random, 1.1, 1.24),
                     skew = random_between(random, -0.22, 0.22);
        for (int step = lobe > 0; step <= STEPS; step++) {
            const double out = -cos(G_PI * step / STEPS), share = (1 + out + skew * (1 - out * out)) / 2;
            const int horn = lobe + (out > 0);
            const double x = mix(horns[lobe].x, horns[lobe + 1].x, share), arc = (1 - sqrt(1 - 0.96 * out * out)) / 0.8;
            /* A horn is blunt, so that it survives the knife. */
            path_add(ring, (Point){x, mix(back, horn % lobes ? -0.42 : horns[horn].y - 0.12, arc)});
            path_add(face, (Point){x, mix(hollow, horns[horn].y, pow(fabs(out), 2.4))});
        }
    }
    for (int i = face->count - 1; i >= 0; i--)
        path_add(ring, face->at[i]);
    const guint32 seed = random_next(random);
    for (int i = 0; i < ring->count; i++)
        ring->at[i].y += 0.13 * noise(seed, 2.4 * ring->at[i].x, 0.5 * ring->at[i].y);
    curve_relax(ring, 2, true);
    return ring;
}

static Path *plot_outline(Random *random)
{
    Path *ring = ring_of_box((Box){-1, -1, 1, 1});
    for (int i = 0; i < ring->count; i++) {
        ring->at[i].x *= random_between(random, 0.8, 1);
        ring->at[i].y *= random_between(random, 0.8, 1);
    }
    return ring;
}

static Path *round_outline(Random *random)
{
    Path *ring = ring_of_circle((Point){0, 0}, 1, 40);
    const guint32 seed = random_next(random);
    for (int i = 0; i < ring->count; i++)
        ring->at[i] = point_scale(ring->at[i], 1 + 0.045 * noise(seed, 1.7 * ring->at[i].x, 1.7 * ring->at[i].y));
    return ring;
}

/* Two faces that meet in a point towards +y, two flanks, and the gorge behind. */
static Path *lunette_outline(void)
{
    return path_of((Point[]){{-0.86, -1}, {0.86, -1}, {1, 0.15}, {0, 1}, {-1, 0.15}}, 5);
}

Path *shape_outline(Shape shape, double length, double width, guint32 seed)
{
    if (shape == SHAPE_BLOCK || shape == SHAPE_WALL || shape == SHAPE_HEDGE)
        return ring_of_box(box_around((Point){0, 0}, length, width));
    Random random = random_from(seed);
    const bool rounded = shape == SHAPE_HILL || shape == SHAPE_CONTOUR || shape == SHAPE_HOLLOW;
    Path *ring = shape == SHAPE_CRAG       ? crag_outline(&random)
                 : rounded                 ? hill_outline(length, width, &random)
                 : shape == SHAPE_CRESCENT ? crescent_outline(length / width, &random)
                 : shape == SHAPE_PLOT     ? plot_outline(&random)
                 : shape == SHAPE_ROUND    ? round_outline(&random)
                 : shape == SHAPE_LUNETTE  ? lunette_outline()
                                           : blob_outline(shape == SHAPE_SEA ? SHAPE_POOL : shape, length, width, seed);
    const Box bounds = path_bounds(ring);
    path_move(ring, (Pose){point_scale(box_centre(bounds), -1), 0});
    path_scale(ring, length / box_width(bounds), width / box_height(bounds));
    if (ring_depth(ring, (Point){0, 0}) < width / 6)
        path_move(ring, (Pose){point_scale(ring_pole(ring), -1), 0});
    return ring;
}
