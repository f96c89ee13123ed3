/* A typed place, angle or size, as the motion that brings it about. */
#include "editor/edits.h"

#include "scenario/positions.h"

enum { MOST_TRIES = 24 };
#define NEAR_ENOUGH_MM 0.1
#define SLACK_MM 3.0
#define MOST_OVERSIZE 6.0 /* the stretch that may be tried, over the one that an uncut piece would need */

static const Range SIDES_MM = {10, LIMIT_TABLE_MAX_MM};

Box piece_extent(const MapPiece *piece)
{
    const Path *outline = piece->feature    ? feature_whole_outline(piece->feature)
                          : piece->crossing ? piece->crossing->outline
                          : piece->zone     ? piece->zone->outline
                                            : NULL;
    return outline ? path_extent(outline, piece->pose) : (Box){0, 0, 0, 0};
}

static Point sides_of(Box box)
{
    return (Point){MAX(1, box_width(box)), MAX(1, box_height(box))};
}

/* What the motion would make of an area, once the table's edge had cut it; NULL if nothing. */
static Feature *try_motion(const Change *change, const Feature *feature, const Motion *motion)
{
    const Battle *battle = change_battle(change);
    const bool copy = feature_is_copy(feature);
    const Motion image = motion_image(motion, battle);
    g_autoptr(Description) entry = description_copy(change_peek(change, feature->entry));
    shaping_carry(entry, copy ? feature->twin : feature, copy ? &image : motion, battle);
    g_autoptr(GPtrArray) made = change_derive_from(change, feature, entry);
    return made->len ? g_ptr_array_steal_index(made, 0) : NULL;
}

/* Only what lies on the table is measured, and how much that is depends on the stretch. So each try corrects the last.
 * `typed` is (1, 0) for the length and (0, 1) for the width; the other side is kept, if it can be. */
static void fit_size(Change *change, const Feature *feature, Point wanted, Point typed, Motion *motion)
{
    const Point first = motion->stretch;
    Motion tried = *motion;
    double least = HUGE_VAL, typed_miss = HUGE_VAL;
    for (int i = 0; i < MOST_TRIES && least > NEAR_ENOUGH_MM; i++) {
        g_autoptr(Feature) made = try_motion(change, feature, &tried);
        if (!made)
            break;
        const Point got = sides_of(path_extent(feature_whole_outline(made), feature_pose(made)));
        const double miss = fabs(point_dot(point_sub(got, wanted), typed)),
                     misfit = miss + 0.1 * point_distance(got, wanted);
        if (misfit < least) {
            least = misfit;
            typed_miss = miss;
            *motion = tried;
        }
        tried.stretch = (Point){MIN(tried.stretch.x * wanted.x / got.x, MOST_OVERSIZE * first.x),
                                MIN(tried.stretch.y * wanted.y / got.y, MOST_OVERSIZE * first.y)};
    }
    if (typed_miss < HUGE_VAL && typed_miss > MAX(SLACK_MM, 0.02 * point_dot(wanted, typed)))
        diagnostic_hint(report_error(change->report, NOWHERE, "this %s cannot be %s %s where it lies",
                                     feature_word(feature, change_battle(change)),
                                     length_fine(point_dot(wanted, typed), change_battle(change)->units).text,
                                     typed.x > 0 ? "long" : "wide"),
                        "the table’s edge would cut it, so move it or give it less");
}

/* The middle of what the edge leaves shifts as the piece does. If it cannot be brought there, the motion stands. */
static void fit_place(const Change *change, const Feature *feature, Motion *motion)
{
    const Point wanted = point_add(feature_tape_point(feature), motion->shift);
    Motion tried = *motion;
    for (int i = 0; i < MOST_TRIES; i++) {
        g_autoptr(Feature) made = try_motion(change, feature, &tried);
        if (!made)
            return;
        const Point miss = point_sub(wanted, feature_tape_point(made));
        if (point_length(miss) < 3 * NEAR_ENOUGH_MM) {
            *motion = tried;
            return;
        }
        tried.shift = point_add(tried.shift, miss);
    }
}

static bool is_area(const MapPiece *piece)
{
    return piece->entry >= 0 && piece->feature && feature_has(piece->feature, TRAIT_AREA);
}

static void size_piece(Change *change, const MapPiece *piece, Point typed, double length_mm, Motion *motion)
{
    const Battle *battle = change_battle(change);
    const Point now = sides_of(piece_extent(piece));
    const Point wanted = {typed.x > 0 ? length_mm : now.x, typed.y > 0 ? length_mm : now.y};
    motion->stretch = (Point){wanted.x / now.x, wanted.y / now.y};
    if (piece->zone)
        *motion = zone_sizing(battle, piece->zone, wanted);
    else if (is_area(piece) && motion_stretches(motion))
        fit_size(change, piece->feature, wanted, typed, motion);
}

Motion typing_motion(Change *change, const MapPiece *piece, const char *key, const Node *typed)
{
    const Battle *battle = change_battle(change);
    const double unit = units_mm(battle->units);
    const Point at = piece_tape_point(piece);
    const bool along = g_str_equal(key, "length");
    Report *report = change->report;
    Motion motion = motion_none(piece->pose);
    if (g_str_equal(key, "east")) {
        motion.shift.x = read_length(report, typed, unit, (Range){0, battle->width_mm}, at.x) - at.x;
    } else if (g_str_equal(key, "north")) {
        motion.shift.y = read_length(report, typed, unit, (Range){0, battle->depth_mm}, at.y) - at.y;
    } else if (g_str_equal(key, "angle")) {
        motion.turn = radians(read_angle(report, typed)) - piece->pose.angle;
    } else if (along || g_str_equal(key, "width")) {
        const double length_mm = read_length(report, typed, unit, SIDES_MM, 0);
        if (length_mm > 0)
            size_piece(change, piece, (Point){along, !along}, length_mm, &motion);
    } else {
        report_error(report, NOWHERE, "this piece has no `%s`", key);
    }
    if (point_length(motion.shift) > 0 && is_area(piece))
        fit_place(change, piece->feature, &motion);
    return motion;
}
