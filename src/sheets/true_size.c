#include "sheets/true_size.h"

#define BAR_MM 0.35
#define TICK_MM 0.2
#define SIDE_LANE_MM (CHECK_BAR_HEIGHT_MM + 0.3) /* any wider, and hill E takes a third sheet of Letter */

static Point bar_point(CheckBar bar, double along, double up)
{
    return point_step(point_step(bar.from, bar.along, along), bar.up, up);
}

void check_bar_draw(const Sheet *sheet, CheckBar bar, const char *remark)
{
    cairo_t *cr = sheet->document->cr;
    const bool metric = bar.units == UNITS_CM;
    const int ticks = metric ? 10 : 8;
    const double length = metric ? 100 : 4 * MM_PER_INCH;
    /* Filled, not stroked, so that the ink is exactly as long as it says. */
    draw_box(cr, box_between(bar.from, bar_point(bar, length, BAR_MM)), style_fill(sheet->theme->text));
    for (int i = 0; i <= ticks; i++) {
        const double share = i % ticks == 0              ? 1
                             : i % (metric ? 5 : 2) == 0 ? 0.76
                                                         : 0.52,
                     at = clamp(length * i / ticks - TICK_MM / 2, 0, length - TICK_MM);
        const Box tick = box_between(bar_point(bar, at, 0), bar_point(bar, at + TICK_MM, share * bar.height));
        cairo_rectangle(cr, tick.x0, tick.y0, box_width(tick), box_height(tick));
    }
    draw_current(cr, style_fill(sheet->theme->text));
    if (bar.height < CHECK_BAR_HEIGHT_MM)
        return;
    const bool reads_on = bar.along.x > 0 || bar.along.y < 0;
    draw_posed(cr, (Pose){bar_point(bar, length + 1.5, bar.height / 2), bar.along.y != 0 ? -G_PI / 2 : 0});
    text_put(sheet->document, type_lane(sheet->theme, reads_on ? ALIGN_LEFT : ALIGN_RIGHT), (Point){0, 0}, "%s%s",
             metric ? "100 mm" : "4 in", remark);
    cairo_restore(cr);
}

void check_bars_down(const Sheet *sheet, Point corner, double length)
{
    for (int i = 0; i < 2 && (i + 1) * CHECK_BAR_ROOM_MM <= length; i++) {
        const Point from = {corner.x, corner.y - i * (CHECK_BAR_ROOM_MM + 2)};
        check_bar_draw(sheet, (CheckBar){i ? UNITS_INCH : UNITS_CM, from, {0, -1}, {1, 0}, CHECK_BAR_HEIGHT_MM}, "");
    }
}

Sheet true_sheet_new(Document *document, const char *kind, const Table *table, const char *title)
{
    Sheet sheet = sheet_new(document, kind, table, title);
    sheet.zoom = document->plan.zoom;
    return sheet;
}

Box true_room_on(Paper paper, Point zoom)
{
    const Paper upright = paper_upright(paper);
    const Point size = {upright.width_mm / zoom.x, upright.height_mm / zoom.y},
                margin = {UNPRINTABLE_MM / zoom.x, UNPRINTABLE_MM / zoom.y};
    return box_between(margin, point_sub(size, margin));
}

Box true_room(const Sheet *sheet)
{
    return true_room_on(sheet->document->plan.paper, sheet->zoom);
}

Box true_begin(Sheet *sheet)
{
    sheet_begin_bare(sheet, sheet_size(sheet, false));
    return true_room(sheet);
}

Box true_window(Box room)
{
    return (Box){room.x0 + SIDE_LANE_MM, room.y0, room.x1, room.y1 - TRUE_FOOT_MM};
}

void true_draw_margins(const Sheet *sheet, Box room, double right)
{
    for (int i = 0; i < 2; i++) {
        const Point from = {room.x0, room.y1 - (2.5 - i) * LANE_MM + 1};
        check_bar_draw(sheet, (CheckBar){i ? UNITS_INCH : UNITS_CM, from, {1, 0}, {0, -1}, CHECK_BAR_HEIGHT_MM}, "");
    }
    sheet_footer(sheet, (Pose){{room.x0, room.y1 - 0.5 * LANE_MM}, 0}, right - room.x0, true);
    const Box window = true_window(room);
    check_bars_down(sheet, (Point){room.x0, window.y1 - 3}, box_height(window) - 3);
}

void true_draw_whole_margins(const Sheet *sheet, Box room)
{
    true_draw_margins(sheet, room, room.x1);
    const double left = room.x0 + CHECK_BAR_ROOM_MM + 4;
    g_autoptr(Text) advice =
        text_new(sheet->document, type_lane(sheet->theme, ALIGN_RIGHT), room.x1 - left, NULL, CHECK_BAR_ADVICE);
    if (text_height(advice) <= 2 * LANE_MM)
        text_draw(sheet->document, advice, (Point){left, room.y1 - LANE_MM - 0.4 - text_height(advice)});
}
