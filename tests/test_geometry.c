/* Our own offsets and poles, against GEOS and against brute force. SANDTABLE_SHAPES sets how many shapes are tried. */
#include "support.h"

#include "geom/index.h"
#include "geom/offset.h"
#include "geom/raster.h"

static Path *any_outline(Random *random)
{
    static const Shape SHAPES[] = {SHAPE_HILL,   SHAPE_CRAG, SHAPE_CARVED, SHAPE_CRESCENT,
                                   SHAPE_SPRAWL, SHAPE_BOG,  SHAPE_PLOT};
    const Shape shape = SHAPES[random_below(random, COUNT_OF(SHAPES))];
    const double width = random_between(random, 40, 400), length = width * random_between(random, 1, 3);
    return shape_outline(shape, length, width, random_next(random));
}

static double rim_length(const Path *ring)
{
    return path_length(ring) + point_distance(path_last(ring), ring->at[0]);
}

static void check_offset(const Path *ring, double distance, Corners corners)
{
    g_autoptr(Path) ours = ring_offset(ring, distance, corners);
    g_autoptr(Region) region = region_new(ring);
    g_autoptr(Region) grown = region_grow(region, distance);
    g_autoptr(GPtrArray) theirs = region_parts(grown);
    if (!ours) { /* a speck may be missed, and sharp corners eat more than round ones */
        g_assert_true(distance < 0);
        g_assert_true(ring_depth(ring, ring_pole(ring)) < -distance * (corners == CORNERS_SHARP ? 1.5 : 1.1));
        return;
    }
    g_assert_true(ring_is_valid(ours) && ring_area(ours) > 0);
    for (int i = 0; i < ours->count; i++) {
        const double share = -ring_depth(ring, ours->at[i]) / distance;
        g_assert_cmpfloat(share, >, 0.997);
        g_assert_cmpfloat(share, <, corners == CORNERS_SHARP ? 1.65 : 1.01);
    }
    /* Where a neck barely parts in one and not in the other, a whole lobe differs, but never the larger part. */
    if (corners == CORNERS_ROUND && theirs->len)
        g_assert_cmpfloat(ring_area(ours) + 0.015 * fabs(distance) * rim_length(ours), >,
                          0.45 * ring_area(theirs->pdata[0]));
}

static void test_offsets(void)
{
    Random random = random_from(1);
    for (int i = 0; i < setting("SANDTABLE_SHAPES", 150); i++) {
        g_autoptr(Path) ring = any_outline(&random);
        const double distance = random_between(&random, 0.1, i % 3 ? 50 : 160);
        for (Corners corners = CORNERS_ROUND; corners <= CORNERS_SHARP; corners++) {
            check_offset(ring, distance, corners);
            check_offset(ring, -distance, corners);
            /* Out and back, as a layer is made. */
            g_autoptr(Path) far = ring_offset(ring, i % 2 ? distance : -distance, corners);
            if (far)
                check_offset(far, (i % 2 ? -0.3 : 0.3) * distance, corners);
        }
    }
}

static void test_a_square(void)
{
    g_autoptr(Path) square = ring_of_box((Box){0, 0, 100, 100});
    path_add(square, square->at[0]); /* a repeated point does no harm */
    g_autoptr(Path) inner = ring_offset(square, -10, CORNERS_ROUND), outer = ring_offset(square, 10, CORNERS_ROUND);
    g_assert_cmpfloat_with_epsilon(ring_area(inner), 6400, 0.01);
    g_assert_cmpfloat_with_epsilon(ring_area(outer), 14000 + 100 * G_PI, 1);
    g_assert_null(ring_offset(square, -51, CORNERS_ROUND));
    g_assert_cmpfloat(point_distance(ring_pole(square), (Point){50, 50}), ==, 0);
}

/* A row of towers on a 10 mm grid, whose offset sides often lie along each other. */
static void test_right_angles(void)
{
    static const double DISTANCES[] = {5, 10, 6.1, 20, -5, -6.1, -10};
    Random random = random_from(5);
    for (int i = 0; i < setting("SANDTABLE_SHAPES", 150); i++) {
        g_autoptr(Path) ring = path_new();
        double x = 0;
        for (int tower = 0; tower < 2 + i % 6; tower++) {
            const double height = 10 + 10 * random_below(&random, 6);
            path_add(ring, (Point){x, height});
            x += 10 + 10 * random_below(&random, 3);
            path_add(ring, (Point){x, height});
        }
        path_add(ring, (Point){x, 0});
        path_add(ring, (Point){0, 0});
        for (int j = 0; j < 2 * COUNT_OF(DISTANCES); j++)
            check_offset(ring, DISTANCES[j / 2], j % 2 ? CORNERS_SHARP : CORNERS_ROUND);
    }
}

static void test_a_very_dense_ring(void)
{
    g_autoptr(Path) ring = ring_of_circle((Point){0, 0}, 200, 19000);
    path_round(ring);
    g_autoptr(Path) inner = ring_offset(ring, -25, CORNERS_ROUND);
    g_assert_cmpfloat_with_epsilon(sqrt(ring_area(inner) / G_PI), 175, 0.1);
}

static void test_bands(void)
{
    Random random = random_from(2);
    for (int i = 0; i < setting("SANDTABLE_SHAPES", 150); i++) {
        g_autoptr(Path) path = any_outline(&random);
        path->count = MAX(2, path->count / 2);
        const double width = random_between(&random, 6, 120);
        g_autoptr(Path) band = path_band(path, width);
        g_assert_true(band && ring_is_valid(band));
        for (int j = 0; j < band->count; j++)
            g_assert_cmpfloat(path_distance(path, band->at[j], false), <, 0.505 * width);
        for (int j = 1; j < path->count; j++) {
            const Point middle = point_mix(path->at[j - 1], path->at[j], 0.5),
                        aside = point_left(point_unit(point_sub(path->at[j], path->at[j - 1])));
            g_assert_true(ring_contains(band, point_step(middle, aside, (j % 2 ? 0.49 : -0.49) * width)));
        }
    }
}

static void test_an_index_gives_the_same_answers(void)
{
    Random random = random_from(4);
    for (int i = 0; i < setting("SANDTABLE_SHAPES", 150); i++) {
        g_autoptr(Path) ring = any_outline(&random), other = any_outline(&random);
        const double x = random_between(&random, -500, 500), y = random_between(&random, -300, 300);
        const double reach = random_between(&random, 0.1, 200);
        path_move(other, (Pose){{x, y}, i});
        g_autoptr(PathIndex) index = index_new(ring, true), open = index_new(ring, false);
        g_autoptr(Region) first = region_new(ring), second = region_new(other);
        g_assert_cmpint(index_is_near(index, other, reach), ==, region_is_near(first, second, reach));
        g_assert_cmpint(index_is_near(index, other, 0), ==, region_is_near(first, second, 0));
        g_autoptr(Raster) room = raster_new(box_grow(index->bounds, 150), 25, reach);
        raster_keep_off(room, ring, 10, reach);
        for (int j = 0; j < raster_size(room); j++) {
            const Point at = raster_point(room, j);
            const double depth = ring_depth(ring, at);
            g_assert_cmpfloat_with_epsilon(index_depth(index, at, reach), clamp(depth, -reach, reach), 1e-9);
            g_assert_cmpfloat_with_epsilon(index_distance(open, at, HUGE_VAL), path_distance(ring, at, false), 1e-9);
            if (depth < -1e-6) /* one on the rim may count as inside */
                g_assert_cmpfloat_with_epsilon(room->values[j], MIN(reach, -depth - 10), 1e-9);
        }
    }
}

static void test_poles(void)
{
    enum { STEPS = 40 };
    Random random = random_from(3);
    for (int i = 0; i < setting("SANDTABLE_SHAPES", 150); i++) {
        g_autoptr(Path) ring = any_outline(&random);
        const Box box = path_bounds(ring);
        const double found = ring_depth(ring, ring_pole(ring));
        for (int j = 0; j < STEPS * STEPS; j++) {
            const int row = j / STEPS;
            const Point at = {mix(box.x0, box.x1, (j % STEPS + 0.5) / STEPS), mix(box.y0, box.y1, (row + 0.5) / STEPS)};
            if (ring_contains(ring, at))
                g_assert_cmpfloat(found, >, 0.85 * path_distance(ring, at, true));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/geometry/offsets", test_offsets);
    g_test_add_func("/geometry/square", test_a_square);
    g_test_add_func("/geometry/right-angles", test_right_angles);
    g_test_add_func("/geometry/dense", test_a_very_dense_ring);
    g_test_add_func("/geometry/bands", test_bands);
    g_test_add_func("/geometry/poles", test_poles);
    g_test_add_func("/geometry/index", test_an_index_gives_the_same_answers);
    return g_test_run();
}
