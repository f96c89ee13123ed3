/* As many cards as fit leave little margin, so the check bars pair up as two set squares. An arm in a margin that is
 * too narrow for type is only a thin bar, and the other arm names it.
 *
 *     +-------- 100 mm across
 *     |    |    |    |
 *     |  - +----+----+ -
 *     |    |    |    |
 *        - +----+----+ -  |
 *          |    |    |    |
 *     4 in across --------+
 *     footer                  */
#include "sheets/cards/card_run.h"

#include "sheets/true_size.h"

#define CROP_MM 4.0
#define CROP_GAP_MM 1.0
#define LEAST_CROP_MM 2.2
#define LEAST_STUB_MM 0.6 /* of a crop mark that shows outside the cards */
#define THIN_ARM_MM 1.0
#define BORROWED_MM 0.4 /* of the slack in UNPRINTABLE_MM, by the narrowest margin, to keep its arm off the cut */
#define CLEAR_MM 0.2
#define LEAST_FOOTER_MM 70.0
#define ARM_NAME_MM 20.0
#define ARM_ROOM_MM (CHECK_BAR_ROOM_MM + ARM_NAME_MM) /* with its remark, clear of the next margin */

enum { ACROSS, DOWN, WAYS };

/* Two margins that face each other: above and below the cards, or else beside them. */
typedef struct {
    Point along, out;     /* unit: the way that type reads there, and towards the bottom or right one */
    double length, depth; /* from the cards to as far as ink may go */
    bool has_footer;
    int lanes; /* of type: 0 for thin arms, and 2 if the footer has one of its own */
} Margins;

static bool leaves_whole_marks(const Margins *margins, int lanes)
{
    return margins->depth >= lanes * LANE_MM + CLEAR_MM + LEAST_CROP_MM;
}

static double depth_of(double printable)
{
    return printable < 2 * THIN_ARM_MM ? printable + BORROWED_MM : printable;
}

static int count_lanes(const Margins *margins)
{
    if (margins->has_footer)
        return leaves_whole_marks(margins, 2) ? 2 : 1;
    return leaves_whole_marks(margins, 1) ? 1 : 0;
}

static void plan_margins(Box room, Box block, Margins both[WAYS])
{
    const Point depth = {depth_of(block.x0 - room.x0), depth_of(block.y0 - room.y0)};
    both[ACROSS] = (Margins){{1, 0}, {0, 1}, box_width(block) + 2 * depth.x, .depth = depth.y};
    both[DOWN] = (Margins){{0, -1}, {1, 0}, box_height(block) + 2 * depth.y, .depth = depth.x};
    const bool footer_below = leaves_whole_marks(&both[ACROSS], 2) || depth.y >= depth.x;
    both[footer_below ? ACROSS : DOWN].has_footer = true;
    for (int way = 0; way < WAYS; way++)
        both[way].lanes = count_lanes(&both[way]);
}

static bool footer_shares_a_lane(const Margins *margins)
{
    return margins->has_footer && margins->lanes == 1;
}

static bool has_arm(const Margins *margins, Units units)
{
    const bool shared = units == UNITS_INCH && footer_shares_a_lane(margins);
    return margins->length >= ARM_ROOM_MM + (shared ? LEAST_FOOTER_MM : 0);
}

static double arm_height(const Margins *margins)
{
    return margins->lanes ? CHECK_BAR_HEIGHT_MM : MIN(THIN_ARM_MM, margins->depth - CLEAR_MM);
}

/* The metric one is at the top left of `rim`, and the other at the bottom right, within the footer. */
static void draw_square(const Sheet *sheet, const Margins both[WAYS], Box rim, Units units)
{
    const double inward = units == UNITS_CM ? 1 : -1;
    Point corner = units == UNITS_CM ? (Point){rim.x0, rim.y0} : (Point){rim.x1, rim.y1};
    for (int way = 0; way < WAYS; way++)
        if (units == UNITS_INCH && both[way].lanes == 2)
            corner = point_step(corner, both[way].out, -LANE_MM);
    for (int way = 0; way < WAYS; way++) {
        static const char *const ALONE[] = {" across", " down"}, *const FOR_BOTH[] = {" across, and down",
                                                                                      " down, and across"};
        const Margins *own = &both[way], *other = &both[way == ACROSS ? DOWN : ACROSS];
        const CheckBar arm = {units, corner, point_scale(other->out, inward), point_scale(own->out, inward),
                              arm_height(own)};
        const bool paired = has_arm(other, units), unnamed = own->lanes == 0 && !paired;
        if (!has_arm(own, units) || (unnamed && (units == UNITS_INCH || way == ACROSS)))
            continue;
        check_bar_draw(sheet, arm, paired && other->lanes == 0 ? FOR_BOTH[way] : ALONE[way]);
        if (unnamed) /* the paper is too narrow for an arm across, so its place is free */
            text_put(sheet->document, type_lane(sheet->theme, ALIGN_LEFT), point_add(corner, (Point){2, 1}),
                     "100 mm down");
    }
}

/* It ends at the right or the top, and leaves the rest of a shared lane to the arm. */
static void draw_footer(const Sheet *sheet, const Margins *margins, Box rim)
{
    const double arm = footer_shares_a_lane(margins) && has_arm(margins, UNITS_INCH) ? ARM_ROOM_MM : 0;
    const bool beside = margins->along.y != 0;
    const Point start =
        beside ? (Point){rim.x1 - LANE_MM / 2, rim.y1 - MAX(arm, LANE_MM)} : (Point){rim.x0, rim.y1 - LANE_MM / 2};
    sheet_footer(sheet, (Pose){start, point_angle(margins->along)}, margins->length - MAX(arm, beside ? LANE_MM : 0),
                 true);
}

/* How far out from the cards a mark may reach. In the narrowest margin it crosses the thin arm. */
static double crop_room(const Margins *margins)
{
    const double left = margins->depth - (margins->lanes ? margins->lanes * LANE_MM : THIN_ARM_MM) - CLEAR_MM;
    return clamp(left, LEAST_STUB_MM, CROP_MM + CROP_GAP_MM);
}

static void draw_crop_marks(const Sheet *sheet, const CardGrid *grid, int count, bool sideways, double room)
{
    const Box block = grid->block;
    /* Where the margin is too small for a mark, it carries on inward along the cut. */
    const double gap = MIN(CROP_GAP_MM, room - LEAST_CROP_MM);
    const int used = sideways ? (count + grid->columns - 1) / grid->columns : MIN(count, grid->columns);
    for (int i = 0; i < 2 * used; i++) {
        const Box cell = card_grid_cell(grid, sideways ? i / 2 * grid->columns : i / 2);
        const double at = sideways ? (i % 2 ? cell.y1 : cell.y0) : (i % 2 ? cell.x1 : cell.x0);
        const bool shared_with_last = grid->bleed == 0 && i > 0 && i % 2 == 0;
        for (int side = -1; side <= 1 && !shared_with_last; side += 2) {
            const double edge = sideways ? (side < 0 ? block.x0 : block.x1) : (side < 0 ? block.y0 : block.y1);
            const double from = edge + side * gap, to = edge + side * room;
            draw_line(sheet->document->cr, sideways ? (Point){from, at} : (Point){at, from},
                      sideways ? (Point){to, at} : (Point){at, to}, style_rule(sheet->theme->text, 0.15));
        }
    }
}

/* How much of the top or left margin is free for words: a whole lane, or what the arm leaves of its own. */
static double free_length(const Margins *margins)
{
    const double taken = margins->lanes == 2 ? 2 * LANE_MM : has_arm(margins, UNITS_CM) ? ARM_ROOM_MM : ARM_NAME_MM;
    return margins->lanes ? margins->length - taken - 2 * LANE_MM : 0;
}

/* As many of the sentences as there is room for. */
static void draw_advice(const Sheet *sheet, const Margins both[WAYS], Box rim, const char *const *sentences)
{
    const Margins *margins = &both[free_length(&both[DOWN]) > free_length(&both[ACROSS]) ? DOWN : ACROSS];
    const Type type = type_lane(sheet->theme, ALIGN_LEFT);
    g_autoptr(GString) line = g_string_new("");
    for (; *sentences; sentences++) {
        const gsize before = line->len;
        prose_add_sentence(line, *sentences);
        if (text_measure(sheet->document, type, line->str) > free_length(margins))
            g_string_truncate(line, before);
    }
    const double in = (margins->lanes - 0.5) * LANE_MM;
    const Point start = margins == &both[DOWN] ? (Point){rim.x0 + in, rim.y1 - 2 * LANE_MM}
                                               : (Point){rim.x1 - 2 * LANE_MM - free_length(margins), rim.y0 + in};
    draw_posed(sheet->document->cr, (Pose){start, point_angle(margins->along)});
    text_put(sheet->document, type, (Point){0, 0}, "%s", line->str);
    cairo_restore(sheet->document->cr);
}

void card_margins_draw(const Sheet *sheet, const CardGrid *grid, int count, const char *const *advice)
{
    Margins both[WAYS];
    plan_margins(true_room(sheet), grid->block, both);
    const Box rim = box_around(box_centre(grid->block), both[ACROSS].length, both[DOWN].length);
    /* A back is never quite behind its front, and a bar that strayed on to a card would give it away. */
    const bool barred = count > 0 || MIN(both[ACROSS].depth, both[DOWN].depth) > 2 * LANE_MM;
    if (barred) {
        draw_square(sheet, both, rim, UNITS_CM);
        draw_square(sheet, both, rim, UNITS_INCH);
    }
    if (advice)
        draw_advice(sheet, both, rim, advice);
    for (int way = 0; way < WAYS; way++) {
        draw_crop_marks(sheet, grid, count, way == DOWN, crop_room(&both[way]));
        if (both[way].has_footer)
            draw_footer(sheet, &both[way], rim);
    }
}
