#include "page/joints.h"

#include "geom/region.h"
#include "page/nest.h"

#define KEY_MM 14.0 /* the depth of a dovetail, where there is room for one so large */

/* The half plane below height `y`, with a dovetail standing up wherever its edge crosses enough of the ring. */
static Path *keyed_half(const Path *ring, Box bounds, double y, double largest_key)
{
    Path *half = path_of(
        (Point[]){
            {bounds.x1 + 1, y}, {bounds.x1 + 1, bounds.y0 - 1}, {bounds.x0 - 1, bounds.y0 - 1}, {bounds.x0 - 1, y}},
        4);
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    ring_crossings(ring, y, xs);
    for (guint i = 0; i + 1 < xs->len; i += 2) {
        const double from = g_array_index(xs, double, i), span = g_array_index(xs, double, i + 1) - from;
        const int keys = 1 + (int)(span / (9 * largest_key));
        for (int key = 0; key < keys; key++) {
            /* Off centre, so that the parts go together only one way. */
            const double x = from + span * (key + 0.45) / keys,
                         size = MIN(largest_key, ring_depth(ring, (Point){x, y}) / 2);
            const Point dovetail[] = {{-0.5, 0}, {-0.85, 1}, {0.85, 1}, {0.5, 0}};
            for (int corner = 0; corner < COUNT_OF(dovetail) && size > 2; corner++)
                path_add(half, point_step((Point){x, y}, dovetail[corner], size));
        }
    }
    return half;
}

/* Cuts across the ring's longer side at a share of its length. */
static GPtrArray *cut_across(const Path *ring, double share, double largest_key)
{
    const Box upright = path_bounds(ring);
    const Pose turn = {{0, 0}, box_width(upright) > box_height(upright) ? G_PI / 2 : 0};
    g_autoptr(Path) turned = path_moved(ring, turn);
    const Box bounds = path_bounds(turned);
    g_autoptr(Path) half = keyed_half(turned, bounds, mix(bounds.y0, bounds.y1, share) - largest_key / 2, largest_key);
    g_autoptr(Region) whole = region_new(turned), knife = region_new(half);
    g_autoptr(Region) low = region_intersect(whole, knife), high = region_subtract(whole, knife);
    GPtrArray *parts = region_parts(low);
    g_ptr_array_extend_and_steal(parts, region_parts(high));
    FOR_EACH (Path, part, parts)
        path_move(part, pose_invert(turn));
    return parts;
}

static void split(const Path *ring, Point sheet, double gap, GPtrArray *fitting)
{
    if (nest_fits(ring, sheet, gap)) {
        g_ptr_array_add(fitting, path_copy(ring));
        return;
    }
    /* Of a few cuts near the middle, take the one whose smallest part is largest: it leaves no crumbs. */
    static const double SHARES[] = {0.5, 0.45, 0.55, 0.4, 0.6};
    g_autoptr(GPtrArray) best = NULL;
    double most = -1;
    for (int i = 0; i < COUNT_OF(SHARES); i++) {
        g_autoptr(GPtrArray) parts = cut_across(ring, SHARES[i], MIN(KEY_MM, MIN(sheet.x, sheet.y) / 10));
        double smallest = HUGE_VAL;
        FOR_EACH (const Path, part, parts)
            smallest = MIN(smallest, ring_area(part));
        if (smallest > 1.5 * most) {
            most = smallest;
            g_clear_pointer(&best, g_ptr_array_unref);
            best = g_steal_pointer(&parts);
        }
    }
    FOR_EACH (const Path, part, best)
        split(part, sheet, gap, fitting);
}

GPtrArray *joints_split(const Path *ring, Point sheet, double gap, double spare)
{
    GPtrArray *parts = paths_new();
    /* A smaller sheet has other cells, which a further gap's width allows for. */
    const double less = spare > 0 ? 2 * spare + MAX(gap, MAX(sheet.x, sheet.y) / 200) : 0;
    split(ring, (Point){sheet.x - less, sheet.y - less}, gap, parts);
    return parts;
}
