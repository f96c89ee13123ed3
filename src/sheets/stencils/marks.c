/* Where a piece bears its arrow, and where pins go through it to line its layers up. */
#include "geom/offset.h"
#include "geom/region.h"
#include "sheets/stencils/piece.h"

#define CROSS_MM 3.0     /* from the marked point to the arrow */
#define ARROW_RIM_MM 1.6 /* half the width of its head */
#define PIN_RIM_MM 6.0   /* between a pin hole and the rim, where it would tear out */
#define TRIANGLE_MM 3.0  /* from its middle to a corner */

static const Point MARK = {0, 0};

/* How far the top layer has room for marks on both sides of the marked point. */
static double mark_reach(const Polygon *top)
{
    double reach = 8;
    while (reach < 36 && MIN(polygon_depth(top, (Point){reach + 2, 0}), polygon_depth(top, (Point){-reach - 2, 0})) > 5)
        reach += 2;
    return reach;
}

static bool try_arrow(Piece *piece, const Polygon *layer, Point tail, double length)
{
    for (int i = 0; i <= 4; i++)
        if (polygon_depth(layer, (Point){tail.x + length * i / 4, tail.y}) < ARROW_RIM_MM)
            return false;
    piece->arrow[0] = tail;
    piece->arrow[1] = (Point){tail.x + length, tail.y};
    return true;
}

/* Only its direction matters. Where the marked point is by the rim, it leads up to that point, or else lies in the
 * thick of the piece. */
static void place_arrow(Piece *piece, const Polygon *bottom, const Polygon *top)
{
    enum { LONGEST_MM = 24, SHORTEST_MM = 4 };
    if (try_arrow(piece, bottom, (Point){CROSS_MM, 0}, mark_reach(top) - CROSS_MM))
        return;
    const Point pole = polygon_pole(bottom);
    for (int length = LONGEST_MM; length >= SHORTEST_MM; length -= SHORTEST_MM)
        if (try_arrow(piece, bottom, (Point){-CROSS_MM - length, 0}, length) ||
            try_arrow(piece, bottom, (Point){pole.x - length / 2.0, pole.y}, length))
            return;
    piece->arrow[0] = (Point){pole.x - SHORTEST_MM / 2.0, pole.y};
    piece->arrow[1] = (Point){pole.x + SHORTEST_MM / 2.0, pole.y};
}

/* The corner of `room` that is furthest from a point, but off the arrow; or `fallback`, if that is further. */
static Point find_furthest(const Piece *piece, const Path *room, Point from, Point fallback)
{
    const Point tail = {piece->arrow[0].x - CROSS_MM, piece->arrow[0].y};
    for (int i = 0; i < room->count; i++) {
        const Point at = room->at[i];
        if (point_distance(at, from) > point_distance(fallback, from) &&
            point_distance(at, segment_nearest(tail, piece->arrow[1], at)) > 5)
            fallback = at;
    }
    return fallback;
}

/* A ring round the largest area that lies so far in from every rim, or NULL. */
static Path *find_room(const Polygon *top, double inset)
{
    if (top->len == 1)
        return ring_offset(polygon_outline(top), -inset, CORNERS_ROUND);
    g_autoptr(Region) whole = region_of_polygon(top), inner = region_grow(whole, -inset);
    g_autoptr(GPtrArray) rings = region_parts(inner);
    return rings->len ? g_ptr_array_steal_index(rings, 0) : NULL;
}

/* As far apart as the summit allows, so that they hold the layers square; and off any slope, if there is room. With no
 * room at all there is only one. */
static void place_pins(Piece *piece, const Polygon *top, bool marked, double slope)
{
    const Point behind = {-mark_reach(top), 0};
    g_autoptr(Path) room = find_room(top, slope + PIN_RIM_MM);
    if (!room)
        room = find_room(top, PIN_RIM_MM / 2);
    if (!room) {
        path_add(piece->pins, marked ? MARK : polygon_pole(top));
        return;
    }
    const Point far =
        marked ? find_furthest(piece, room, MARK,
                               ring_contains(room, behind) && polygon_contains(top, behind) ? behind : room->at[0])
               : find_furthest(piece, room, polygon_pole(top), room->at[0]);
    path_add(piece->pins, marked && polygon_depth(top, MARK) >= PIN_RIM_MM / 2
                              ? MARK
                              : find_furthest(piece, room, far, top->len == 1 ? ring_pole(room) : polygon_pole(top)));
    path_add(piece->pins, far);
}

static bool is_summit(const Piece *piece, const Part *top)
{
    FOR_EACH (const Part, part, piece->parts)
        if (part->under == top)
            return false;
    return true;
}

void piece_place_marks(Piece *piece, double slope)
{
    const Part *top = piece_last_part(piece); /* that bears the marked point */
    FOR_EACH (const Part, part, piece->parts)
        top = piece->is_landform && polygon_contains(part->shape, MARK) ? part : top;
    const Part *bottom = top;
    while (bottom->under)
        bottom = bottom->under;
    place_arrow(piece, bottom->shape, top->shape);
    piece->pins = path_new();
    FOR_EACH (const Part, part, piece->parts) {
        if (piece->flat)
            path_add(piece->pins, MARK);
        else if (is_summit(piece, part))
            place_pins(piece, part->shape, part == top, slope);
    }
}

Path *triangle_mark(Point at)
{
    Path *ring = ring_of_circle((Point){0, 0}, TRIANGLE_MM, 3);
    path_move(ring, (Pose){at, -G_PI / 2});
    return ring;
}
