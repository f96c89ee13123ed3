/* A single house, of any straight-sided plan. */
#include "art/roofs.h"

/* Half the thickness of the narrowest wing. */
static double roof_span(const Path *walls)
{
    double span = ring_depth(walls, ring_pole(walls));
    for (int i = 0; i < walls->count; i++) {
        const Point from = walls->at[i], to = walls->at[(i + 1) % walls->count];
        const Pose inward = {point_mix(from, to, 0.5), point_angle(point_left(point_sub(to, from)))};
        g_autoptr(Path) local = path_moved(walls, pose_invert(inward)), chords = polygon_chords(POLYGON_OF(local), 0);
        for (int j = 0; j < chords->count; j++)
            span = chords->at[j].x > 0.01 ? MIN(span, chords->at[j].x / 2) : span;
    }
    return span;
}

void paint_roof(Brush *brush)
{
    g_autoptr(Path) walls = curve_simplify(brush->patch->outline, 0.05 * brush->unit);
    const double span = roof_span(walls), size = MIN(0.22 * span, 0.6 * brush->unit);
    const Roofs roofs = roofs_new(brush);
    roofs_add(brush, &roofs, walls, span);
    const Pose ridge = {point_mix(hip_top(walls, 0, span), hip_top(walls, 1, span), 0.2),
                        point_angle(point_sub(walls->at[1], walls->at[0]))};
    g_autoptr(Path) chimney = ring_of_posed_box(box_around((Point){0, 0}, 1.6 * size, 2 * size), ridge);
    brush_ring(brush, chimney, brush_outlined(brush, 0.8));
    plate_dot(brush_plate(brush, style_line(brush->ink.line, 0.8 * size)), ridge.at);
}
