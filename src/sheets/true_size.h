/* What a page at true size has: the printer's calibration, and check bars across and down. */
#pragma once

#include "sheets/sheet.h"

#define CHECK_BAR_HEIGHT_MM 2.1
#define CHECK_BAR_ROOM_MM 114.0 /* its length, with its name and a gap */
#define TRUE_FOOT_MM (3 * LANE_MM + 1.6)

#define CHECK_BAR_ADVICE "Measure the bars. If one is off, print at 100% or calibrate."

/* A rule of 100 mm or 4 in, along one of the page's axes. */
typedef struct {
    Units units;
    Point from;
    Point along, up; /* unit; the ticks rise `up` */
    double height;   /* of the end ticks. One lower than CHECK_BAR_HEIGHT_MM has no room for its name */
} CheckBar;

/* `remark` follows its name. */
void check_bar_draw(const Sheet *sheet, CheckBar bar, const char *remark);

/* Both bars up a lane from its bottom left corner; or the metric one alone, if the lane is too short. */
void check_bars_down(const Sheet *sheet, Point corner, double length);

/* As sheet_new, for pages at true size. */
Sheet true_sheet_new(Document *document, const char *kind, const Table *table, const char *title);

/* All of the upright page that a printer can reach. */
Box true_room(const Sheet *sheet);
Box true_room_on(Paper paper, Point zoom); /* before there is a sheet */

/* Starts such a page, and returns that room. */
Box true_begin(Sheet *sheet);

/* What is left of the room for the subject, by the foot and the lane down the left. */
Box true_window(Box room);

/* The check bars and the footer, which ends at `right`. */
void true_draw_margins(const Sheet *sheet, Box room, double right);

/* The same on a page that is no tile, and so has room beside the bars to say what they are for. */
void true_draw_whole_margins(const Sheet *sheet, Box room);
