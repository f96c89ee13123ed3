/* Faces of rock or earth, which fall from a broken top to a foot and catch the light or lose it. */
#include "art/painters.h"

Cliff cliff_new(Brush *brush, Colour lit, Colour shaded)
{
    Cliff cliff = {.brush = brush};
    for (int i = 0; i < CLIFF_TONES; i++)
        cliff.tones[i] = brush_plate(brush, style_fill(colour_mix(lit, shaded, i / (CLIFF_TONES - 1.0))));
    cliff.strokes = brush_solids(brush, 0.1);
    return cliff;
}

void cliff_add_facet(const Cliff *cliff, const Path *top, const Path *foot, int index, double way)
{
    Brush *brush = cliff->brush;
    const int next = (index + 1) % top->count;
    const Point from = top->at[index], to = top->at[next], facing = point_left(point_unit(point_sub(to, from)));
    const double shade =
        clamp(0.5 + 0.42 * way * point_dot(facing, SHADOW) + brush_between(brush, -0.15, 0.15), 0, 0.99);
    plate_polygon(cliff->tones[(int)(shade * CLIFF_TONES)], (Point[]){foot->at[index], foot->at[next], to, from}, 4);
    const int count = 1 + (int)(point_distance(from, to) / (brush->fine * mix(1.4, 0.42, shade)));
    for (int i = 0; i < count; i++) {
        const Point high = point_mix(from, to, (double)i / count),
                    low = point_mix(foot->at[index], foot->at[next], (double)i / count);
        plate_taper(cliff->strokes, high, point_mix(high, low, i ? brush_between(brush, 0.4, 0.85) : 1.05),
                    brush->pen * (i ? 1.15 : 1.7));
    }
}
