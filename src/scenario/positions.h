/* Lengths, positions and angles in a scenario's own units, read and written. */
#pragma once

#include "scenario/scenario.h"

/* `[east, north]` from the south-west corner. False after a fault. */
bool read_position(const Scenario *scenario, Report *report, const Node *node, Point *position);

/* The same for one that may lie off the table, or be measured from elsewhere. It is not rounded. */
bool read_free_position(const Scenario *scenario, Report *report, const Node *node, Point *position);

/* A list of up to `most` of those, without repeats. NULL for NULL, or after a fault. */
Path *read_control_points(const Scenario *scenario, Report *report, const Node *list, bool closed, int most);

/* `20`, `20°` or `20 degrees`; 0 for NULL. */
double read_degrees(Report *report, const Node *node);

/* The same, or a word such as `north-east`; anticlockwise from east. */
double read_angle(Report *report, const Node *node);

/* With its unit, which is the scenario's where that is exact, so that people can still read and change it. */
ShortText length_exact(double mm, Units units);
ShortText size_exact(double length_mm, double width_mm, Units units);
Node *write_position_with_units(Point point, Units units);

/* A height on the battlefield: in feet, if those are the units and it is exact, or else in metres. */
ShortText height_exact(double mm, Units units);

/* Lengths and positions as bare numbers where they can be. */
Node *write_length(double mm, Units units);
Node *write_position(Point point, Units units);
Node *write_positions(const Path *path, Units units);
