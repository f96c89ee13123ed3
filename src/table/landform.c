#include "table/landform.h"

#include "geom/curve.h"
#include "geom/region.h"

#define MARK_INSET_MM 12.0 /* from a rim: a mark there shows on the ledge, and does not tear out */

static const GPtrArray *lowest_level(const Landform *landform)
{
    return landform->levels->pdata[0];
}

/* Of the places just inside the lowest layer's rim, the farthest; but one that shows beats any that is covered. */
static Point find_triangle(const Landform *landform, Point cross)
{
    enum { PLACES = 48 };
    Point triangle = polygon_inner_point(lowest_level(landform)->pdata[0]);
    double most = 0;
    FOR_EACH (const Polygon, polygon, lowest_level(landform)) {
        g_autoptr(Path) rim =
            curve_resample(polygon_outline(polygon), path_length(polygon_outline(polygon)) / PLACES, true);
        for (int i = 0; i < rim->count; i++) {
            const Point at = point_step(rim->at[i], point_left(path_tangent(rim, i, true)), MARK_INSET_MM);
            const double far = point_distance(at, cross);
            if (far <= most + 1 || polygon_depth(polygon, at) < MARK_INSET_MM / 2)
                continue;
            const double merit = levels_find(landform->surface, 1, at) ? far / 3 : far;
            triangle = merit > most + 1 ? at : triangle;
            most = merit > most + 1 ? merit : most;
        }
    }
    return triangle;
}

/* Not under a hill that stands there, which has a cross of its own. */
static Point find_cross(const Landform *landform, const Polygon *top)
{
    const Point pole = polygon_pole(top);
    const int above = LENGTH(landform->levels);
    if (!levels_find(landform->surface, above, pole))
        return pole;
    g_autoptr(GPtrArray) bare =
        polygons_overlay(&(GPtrArray){(void *[]){(void *)top}, 1}, OVERLAY_FIRST_ONLY, landform->surface->pdata[above]);
    return bare->len ? polygon_pole(bare->pdata[0]) : pole;
}

LandformMarks landform_marks(const Landform *landform)
{
    const Polygon *top = NULL;
    FOR_EACH (const Polygon, polygon, (const GPtrArray *)landform->levels->pdata[landform->levels->len - 1])
        top = !top || polygon_area(polygon) > polygon_area(top) + 1 ? polygon : top;
    const Point cross = point_round(find_cross(landform, top));
    return (LandformMarks){cross, point_round(find_triangle(landform, cross))};
}

Box landform_extent(const Landform *landform, double angle)
{
    Box bounds = BOX_EMPTY;
    FOR_EACH (const Polygon, polygon, lowest_level(landform))
        bounds = box_union(bounds, path_extent(polygon_outline(polygon), (Pose){{0, 0}, angle}));
    return bounds;
}

int landform_part_count(const Landform *landform)
{
    int count = 0;
    FOR_EACH (const GPtrArray, level, landform->levels)
        count += LENGTH(level);
    return count;
}
