/* Lengths as people type them and as players say them. Inside the program every length is in millimetres. */
#pragma once

#include "base/prose.h"

typedef enum { UNITS_INCH, UNITS_CM } Units;

/* A number as typed. `unit_mm` is the size of its unit, or 0 if it had none. */
typedef struct {
    double value;
    double unit_mm;
} Measure;

/* `1.5in`, `1½″`, `1 1/2 inches`, `3,81 cm`, `4'6"` or a bare number. The text must be UTF-8. */
bool measure_parse(const char *text, Measure *measure);

/* As a file has it: to twelve figures, in any locale, and never −0. The result belongs to the caller. */
char *number_to_text(double number);

/* `8ft x 4ft`, `4’×8’`, `8 by 4 feet`. A unit on one side serves both. */
bool measure_parse_size(const char *text, Measure sides[2]);

/* `1in = 20yd`, `1":20 yards` or `1:720`, as ground length over table length. */
bool measure_parse_ratio(const char *text, double *ratio);

/* Rounded to a ten-thousandth, so that `1.5in` and `38.1mm` are the same number. */
double measure_mm(Measure measure, double bare_unit_mm);
bool measure_is_metric(Measure measure);

double units_mm(Units units);

/* To the nearest ½ in or 1 cm, as read from a tape: `12½″`, `32 cm`. */
ShortText length_tape(double mm, Units units);
/* That length itself, so that a sum agrees with its parts. */
double length_to_tape(double mm, Units units);
/* As length_tape, with no unit. */
ShortText length_figure(double mm, Units units);
/* To the nearest ⅛ in or 1 mm, for widths and ledges. */
ShortText length_fine(double mm, Units units);
/* What a careful player measures to: ¼ in or 5 mm. */
double length_close_step(Units units);
/* Unrounded, as a material is sold: `3/16″`, `1.3″`, `10 mm`. */
ShortText length_precise(double mm, Units units);
/* The units that a length is round in, and so was most likely typed in. */
Units length_system(double mm);
/* `12½ × 8″` */
ShortText length_size(double width_mm, double height_mm, Units units);
/* The same as length_fine rounds it: `11¼ × 7″`. */
ShortText length_size_fine(double width_mm, double height_mm, Units units);
/* `8 × 4 ft` where both sides are whole feet, else as length_size. */
ShortText length_table(double width_mm, double depth_mm, Units units);
/* `1″ = 10 yd`, `1 cm = 3.6 m` */
ShortText length_scale(double ratio, Units units);
/* A height on the battlefield, which the rules give in feet: `10 ft`, `3 m`. */
ShortText length_height(double feet, Units units);
/* A length that was given in inches, as metric players would say it: a short one goes to the half centimetre. */
double length_to_metric(double mm);
/* Rule text with each `6″` and `14 ft` in it put into these units. The result belongs to the caller. */
char *length_restate(const char *text, Units units);
/* The nearest half hour on a clock whose 12 is north, for an angle anticlockwise from east: `2 o’clock`, `2:30`. */
ShortText clock_hour(double angle_deg);
