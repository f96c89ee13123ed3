#include "art/roofs.h"

Roofs roofs_new(const Brush *brush)
{
    const Colour tile = brush->ink.shade, line = brush->ink.line;
    Roofs roofs;
    roofs.shadows = brush_plate(brush, style_wash(line, brush->tints ? 0.35 : 1));
    roofs.pitches[0] = brush_plate(brush, style_both(colour_mix(tile, WHITE, 0.42), line, 0.6 * brush->pen));
    roofs.pitches[1] = brush_plate(brush, style_both(colour_mix(tile, WHITE, 0.14), line, 0.6 * brush->pen));
    roofs.pitches[2] =
        brush_plate(brush, style_both(colour_mix(tile, line, brush->tints ? 0.16 : 0), line, 0.6 * brush->pen));
    roofs.tiles = brush_plate(brush, style_rule(colour_mix(line, tile, brush->tints ? 0.55 : 0), 0.55 * brush->pen));
    roofs.eaves = brush_plate(brush, style_rule(line, 1.15 * brush->pen));
    return roofs;
}

Point hip_top(const Path *walls, int corner, double span)
{
    const Point at = walls->at[corner % walls->count];
    const Point in = point_left(point_unit(point_sub(at, walls->at[(corner + walls->count - 1) % walls->count]))),
                out = point_left(point_unit(point_sub(walls->at[(corner + 1) % walls->count], at)));
    return point_step(at, point_add(in, out), span / MAX(0.6, 1 + point_dot(in, out)));
}

/* The size of tiles and shadows: a large house has more tiles, and not larger ones. */
static double detail_unit(const Brush *brush)
{
    return fmin(brush->unit, brush->scene->unit);
}

/* Its corners are the two of the eaves, and then the two of the ridge. */
static void add_pitch(const Brush *brush, const Roofs *roofs, const Point pitch[4], double span)
{
    const double shaded = -point_dot(point_left(point_unit(point_sub(pitch[1], pitch[0]))), SHADOW);
    plate_polygon(roofs->pitches[(shaded > -0.7) + (shaded > 0)], pitch, 4);
    /* In black, the courses of tiles make the shade. Snow covers all but the lowest. */
    const double course = brush->tints ? 0.55 * detail_unit(brush) : (shaded > 0 ? 1.9 : 6) * brush->pen;
    const int rows = (int)(span / course), bare = brush->theme->season == SEASON_WINTER ? 1 + rows / 4 : rows;
    for (int row = 1; row < bare; row++)
        plate_stroke(roofs->tiles, point_mix(pitch[0], pitch[3], (double)row / rows),
                     point_mix(pitch[1], pitch[2], (double)row / rows));
}

static void add_walls(const Brush *brush, const Roofs *roofs, const Path *walls, double span)
{
    const double reach = (brush->tints ? 0.4 : 0.2) * fmin(span, 1.5 * detail_unit(brush));
    g_autoptr(Path) shadow = path_moved(walls, (Pose){point_scale(SHADOW, reach), 0});
    plate_path(roofs->shadows, shadow, true);
    plate_path(roofs->eaves, walls, true);
}

void roofs_add(const Brush *brush, const Roofs *roofs, const Path *walls, double span)
{
    add_walls(brush, roofs, walls, span);
    plate_path(roofs->pitches[0], walls, true);
    for (int i = 0; i < walls->count; i++)
        add_pitch(brush, roofs,
                  (Point[]){walls->at[i], walls->at[(i + 1) % walls->count], hip_top(walls, i + 1, span),
                            hip_top(walls, i, span)},
                  span);
}

void roofs_add_gabled(const Brush *brush, const Roofs *roofs, const Path *walls)
{
    const Point *at = walls->at;
    const int first = point_distance(at[0], at[1]) < point_distance(at[1], at[2]); /* of the long sides */
    const double span = point_distance(at[first + 1], at[first + 2]) / 2;
    add_walls(brush, roofs, walls, span);
    for (int i = first; i < 4; i += 2)
        add_pitch(brush, roofs,
                  (Point[]){at[i], at[(i + 1) % 4], point_mix(at[(i + 1) % 4], at[(i + 2) % 4], 0.5),
                            point_mix(at[i], at[(i + 3) % 4], 0.5)},
                  span);
}
