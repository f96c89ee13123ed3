#include "table/derive_points.h"

#include "geom/region.h"
#include "table/bearings.h"

#define MOST_LINE_MM 100000.0 /* of a path or outline: a saved table holds no more points than this needs */
#define CONTOUR_BOW 0.1       /* so that one which is given by its four corners does not swell over its neighbours */

guint32 derive_first_shape(const Description *description)
{
    const Point size = description_size(description);
    return (g_str_hash(description->terrain->id) + (guint32)lround(31 * size.x + 977 * size.y)) % SHAPE_SEEDS;
}

Joining derive_joining(const Description *description, bool closed, Box bounds)
{
    const Terrain *terrain = description->terrain;
    const bool ragged = terrain_has(terrain, TRAIT_GROWS | TRAIT_COASTAL), usual = description->curve == CURVE_USUAL;
    return (Joining){.closed = closed,
                     .curved = usual ? !terrain_has(terrain, TRAIT_ANGULAR) : description->curve == CURVE_YES,
                     .bounds = bounds,
                     .wander = !usual || terrain_has(terrain, TRAIT_TRAFFIC | TRAITS_OF_CONTOURS) ? 0
                               : ragged                                                           ? 0.11
                                                                                                  : 0.07,
                     .wave_mm = ragged                                ? 75
                                : terrain_has(terrain, TRAIT_STACKED) ? 190
                                                                      : 135,
                     .most_bow = usual && terrain_is_contour(terrain) ? CONTOUR_BOW : 0,
                     .seed = description->shaped ? description->shape : derive_first_shape(description)};
}

static bool is_simple(const Path *path, bool closed)
{
    return closed ? ring_is_valid(path) : path_is_simple(path);
}

Path *derive_join(Report *report, const Description *description, const Path *points, Joining joining, double beyond)
{
    g_autoptr(Path) placed = description->laid ? path_moved(points, description_pose(description)) : path_copy(points);
    if (path_length(placed) > MOST_LINE_MM) {
        report_error(report, description->points_span, "these points run for more than the limit of 100 m");
        return NULL;
    }
    for (int try = 0; try < 3 && is_simple(placed, joining.closed); try++) {
        g_autoptr(Path) curve = controls_join(placed, &joining, try < 2 ? beyond : 0);
        if (is_simple(curve, joining.closed)) {
            if (joining.closed)
                ring_make_positive(curve);
            return g_steal_pointer(&curve);
        }
        joining.curved = joining.curved && try == 0;
        joining.wander = 0;
    }
    if (!region_report_failure(report))
        diagnostic_hint(
            report_error(report, description->points_span,
                         joining.closed ? "this outline crosses itself or has no area" : "this path crosses itself"),
            "list its points in the order in which you would walk %s it", joining.closed ? "round" : "along");
    return NULL;
}

void derive_report_off_table(Report *report, const Description *description, const Battle *battle)
{
    g_autofree char *extent = bearings_tell_extent(battle);
    diagnostic_hint(report_error(report, description->points_span, "this `%s` is wholly off the table",
                                 description_kind(description)),
                    "%s%s", extent,
                    description->laid && (description->outline || description->path)
                        ? "; with `at`, points are measured from there"
                        : "");
}
