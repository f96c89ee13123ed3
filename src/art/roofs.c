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

void roofs_add(const Brush *brush, const Roofs *roofs, const Path *walls, double span)
{
    const double unit = fmin(brush->unit, brush->scene->unit); /* a large house has more tiles, and not larger ones */
    const bool snow = brush->theme->season == SEASON_WINTER;
    g_autoptr(Path) shadow =
        path_moved(walls, (Pose){point_scale(SHADOW, (brush->tints ? 0.4 : 0.2) * MIN(span, 1.5 * unit)), 0});
    plate_path(roofs->shadows, shadow, true);
    plate_path(roofs->pitches[0], walls, true);
    for (int i = 0; i < walls->count; i++) {
        const Point pitch[] = {walls->at[i], walls->at[(i + 1) % walls->count], hip_top(walls, i + 1, span),
                               hip_top(walls, i, span)};
        const double shaded = -point_dot(point_left(point_unit(point_sub(pitch[1], pitch[0]))), SHADOW);
        plate_polygon(roofs->pitches[(shaded > -0.7) + (shaded > 0)], pitch, COUNT_OF(pitch));
        /* In black, the courses of tiles make the shade. Snow covers all but the lowest. */
        const double course = brush->tints ? 0.55 * unit : (shaded > 0 ? 1.9 : 6) * brush->pen;
        for (int row = 1, rows = (int)(span / course); row < rows && (!snow || row <= rows / 4); row++)
            plate_stroke(roofs->tiles, point_mix(pitch[0], pitch[3], (double)row / rows),
                         point_mix(pitch[1], pitch[2], (double)row / rows));
    }
    plate_path(roofs->eaves, walls, true);
}
