#include "page/joints.h"

#include "geom/region.h"
#include "page/nest.h"

#define KEY_MM 14.0 /* the depth of a dovetail, where there is room for one so large */
#define PIN_CLEAR_MM 4.0
#define NECK_MM 8.0 /* a part that is any narrower would snap there */

/* How bad each fault of a joint is, where 1 is having to cut one of its parts again. */
#define OVER_JOINT 6.0        /* of the ply beneath: the hill would fold there */
#define OVER_DEEPER_JOINT 0.9 /* of the ply beneath that */
#define THROUGH_PIN 2.5
#define LEAVES_CRUMB 8.0
#define LEAVES_NECK 10.0

/* A joint runs along x or y. It is measured with the piece turned so that it runs along x. */
typedef struct {
    Pose turn;
    double y, key;   /* its dovetails reach from the one to their sum */
    double from, to; /* in x */
    int ply;
} Joint;

/* The half plane below height `y`, with a dovetail standing up wherever its edge crosses enough of the shape. */
static Path *keyed_half(const Polygon *shape, Box bounds, double y, double largest_key)
{
    Path *half = path_of(
        (Point[]){
            {bounds.x1 + 1, y}, {bounds.x1 + 1, bounds.y0 - 1}, {bounds.x0 - 1, bounds.y0 - 1}, {bounds.x0 - 1, y}},
        4);
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    polygon_crossings(shape, y, xs);
    for (guint i = 0; i + 1 < xs->len; i += 2) {
        const double from = g_array_index(xs, double, i), span = g_array_index(xs, double, i + 1) - from;
        const int keys = 1 + (int)(span / (9 * largest_key));
        for (int key = 0; key < keys; key++) {
            /* Off centre, so that the parts go together only one way. */
            const double x = from + span * (key + 0.45) / keys,
                         size = MIN(largest_key, polygon_depth(shape, (Point){x, y}) / 2);
            const Point dovetail[] = {{-0.5, 0}, {-0.85, 1}, {0.85, 1}, {0.5, 0}};
            for (int corner = 0; corner < COUNT_OF(dovetail) && size > 2; corner++)
                path_add(half, point_step((Point){x, y}, dovetail[corner], size));
        }
    }
    return half;
}

/* `turned` is the shape as the joint measures it. */
static GPtrArray *cut_across(const Polygon *turned, const Joint *joint)
{
    g_autoptr(Path) half = keyed_half(turned, path_bounds(polygon_outline(turned)), joint->y, joint->key);
    g_autoptr(Region) whole = region_of_polygon(turned), knife = region_new(half);
    g_autoptr(Region) low = region_intersect(whole, knife), high = region_subtract(whole, knife);
    GPtrArray *parts = region_polygons(low);
    g_ptr_array_extend_and_steal(parts, region_polygons(high));
    FOR_EACH (const Polygon, part, parts)
        FOR_EACH (Path, ring, part)
            path_move(ring, pose_invert(joint->turn));
    return parts;
}

/* Joints that only cross do no harm. */
static double fault_of_place(const Joiner *joiner, const Joint *joint)
{
    double nearest[2] = {HUGE_VAL, HUGE_VAL}; /* in the ply beneath, and in the one beneath that */
    FOR_EACH_IN (const Joint, other, joiner->joints) {
        const int depth = joint->ply - other->ply - 1;
        if (depth >= 0 && depth < COUNT_OF(nearest) && other->turn.angle == joint->turn.angle &&
            MIN(other->to, joint->to) > MAX(other->from, joint->from))
            nearest[depth] = MIN(nearest[depth], fabs(other->y - joint->y));
    }
    double fault = 0;
    for (int depth = 0; depth < COUNT_OF(nearest); depth++)
        fault += (depth ? OVER_DEEPER_JOINT : OVER_JOINT) * (1 - ease(joint->key, 2.5 * joint->key, nearest[depth]));
    for (int i = 0; i < joiner->pins->count; i++) {
        const Point pin = pose_apply(joint->turn, joiner->pins->at[i]);
        if (box_depth((Box){joint->from, joint->y, joint->to, joint->y + joint->key}, pin) > -PIN_CLEAR_MM)
            fault += THROUGH_PIN;
    }
    return fault;
}

/* Whether the rim comes near the joint and turns away again, with only a neck of the shape between them. */
static bool leaves_neck(const Polygon *turned, double y)
{
    FOR_EACH (const Path, ring, turned) {
        for (int i = 0; i < ring->count; i++) {
            const Point at = ring->at[i];
            const double gap = at.y - y;
            if (fabs(gap) < NECK_MM && gap * (ring->at[(i + 1) % ring->count].y - at.y) >= 0 &&
                gap * (ring->at[(i + ring->count - 1) % ring->count].y - at.y) >= 0 &&
                polygon_contains(turned, (Point){at.x, y + gap / 2}))
                return true;
        }
    }
    return false;
}

static double fault_of_parts(const Joiner *joiner, const GPtrArray *parts)
{
    double fault = 0, whole = 0, smallest = HUGE_VAL;
    FOR_EACH (const Polygon, part, parts) {
        fault += !nest_fits(polygon_outline(part), joiner->sheet, joiner->gap);
        whole += polygon_area(part);
        smallest = MIN(smallest, polygon_area(part));
    }
    const double crumb = LEAVES_CRUMB * (1 - ease(0.02, 0.12, smallest / whole));
    return fault + crumb + 0.5 - smallest / whole; /* all else being equal, halves are best */
}

static void split(Joiner *joiner, Polygon *shape, int ply, GPtrArray *fitting)
{
    enum { TRIES = 15 };
    const Path *ring = polygon_outline(shape);
    if (nest_fits(ring, joiner->sheet, joiner->gap)) {
        g_ptr_array_add(fitting, g_ptr_array_ref(shape));
        return;
    }
    /* Across the longer side, from its middle outward. */
    const Box upright = path_bounds(ring);
    const Pose turn = {{0, 0}, box_width(upright) > box_height(upright) ? G_PI / 2 : 0};
    g_autoptr(Polygon) turned = polygon_moved(shape, turn);
    const Box bounds = path_bounds(polygon_outline(turned));
    const double key = MIN(KEY_MM, MIN(joiner->sheet.x, joiner->sheet.y) / 10);
    g_autoptr(GPtrArray) best = NULL;
    Joint chosen = {0};
    double least = HUGE_VAL;
    for (int i = 0; i < TRIES; i++) {
        const int out = (i + 1) / 2;
        const double y = mix(bounds.y0, bounds.y1, 0.5 + (i % 2 ? -0.04 : 0.04) * out) - key / 2;
        const Joint joint = {turn, y, key, bounds.x0, bounds.x1, ply};
        const double place = fault_of_place(joiner, &joint) + LEAVES_NECK * leaves_neck(turned, y);
        g_autoptr(GPtrArray) parts = place < least ? cut_across(turned, &joint) : NULL;
        const double fault = parts ? place + fault_of_parts(joiner, parts) : HUGE_VAL;
        if (fault < least) {
            least = fault;
            chosen = joint;
            g_clear_pointer(&best, g_ptr_array_unref);
            best = g_steal_pointer(&parts);
        }
    }
    g_array_append_val(joiner->joints, chosen);
    for (int i = 0; best && i < LENGTH(best); i++)
        split(joiner, best->pdata[i], ply, fitting);
}

Joiner joiner_new(Point sheet, double gap, double spare, const Path *pins)
{
    /* A smaller sheet has other cells, which a further gap's width allows for. */
    const double less = spare > 0 ? 2 * spare + MAX(gap, MAX(sheet.x, sheet.y) / 200) : 0;
    return (Joiner){{sheet.x - less, sheet.y - less}, gap, pins, g_array_new(FALSE, FALSE, sizeof(Joint))};
}

void joiner_clear(Joiner *joiner)
{
    g_array_unref(joiner->joints);
}

GPtrArray *joiner_split(Joiner *joiner, Polygon *shape, int ply)
{
    GPtrArray *parts = polygons_new();
    split(joiner, shape, ply, parts);
    return parts;
}
