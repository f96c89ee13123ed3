#include "sheets/map/placer.h"

#define LEAST_CAPTION_MM 23.0
#define MOST_CAPTION_MM 40.0
#define MOST_GAP_MM 5.5 /* from a name to its feature: any further, and it would seem another's */
#define CAPTION_PAD_MM 0.4
#define STRANGER_COST 25.0 /* of a name that lies so far over a neighbour that it would be taken for that one's */

bool placer_is_free(const Placer *placer, Box box)
{
    FOR_EACH_IN (const Label, label, placer->labels)
        if (box_meets(label->box, box))
            return false;
    return box_holds(box_grow(placer->map->frame, -0.3), box);
}

void placer_add(const Placer *placer, Label label)
{
    g_array_append_val(placer->labels, label);
}

void placer_add_line(const Placer *placer, Point from, Point to)
{
    path_add(placer->lines, from);
    path_add(placer->lines, to);
}

int placer_lines_through(const Placer *placer, Box box)
{
    int count = 0;
    for (int i = 0; i < placer->lines->count; i += 2)
        count += box_depth(box, segment_nearest(placer->lines->at[i], placer->lines->at[i + 1], box_centre(box))) > 0;
    return count;
}

Box placer_box(Pose pose, Point size)
{
    const Point heading = point_heading(pose.angle);
    return box_around(pose.at, size.x * fabs(heading.x) + size.y * fabs(heading.y),
                      size.x * fabs(heading.y) + size.y * fabs(heading.x));
}

Text *placer_caption(const Placer *placer, Type type, const char *words, double width)
{
    g_autoptr(Text) wrapped =
        text_new(placer->document, type, clamp(width, LEAST_CAPTION_MM, MOST_CAPTION_MM), NULL, words);
    type.align = ALIGN_CENTRE;
    return text_new(placer->document, type, text_width(wrapped) + 0.1, NULL, words);
}

/* What it costs to cover the art here: most for a feature that is not its own, and a little for leaving its own. */
static double covering(const Placer *placer, const Wish *wish, Pose pose, Point size)
{
    enum { FILES = 9 };
    const Box box = placer_box(pose, size);
    Point samples[2 * FILES];
    double cost = 0, gap = wish->own && !wish->beside ? HUGE_VAL : 0;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        samples[i] =
            pose_apply(pose, (Point){size.x * (i % FILES / (FILES - 1.0) - 0.5), size.y * (i < FILES ? -0.3 : 0.3)});
        if (wish->within && !ring_contains(wish->within, samples[i]))
            return HUGE_VAL;
        gap = gap > 0 ? fmin(gap, -ring_depth(wish->own, samples[i])) : 0;
    }
    if (gap > MOST_GAP_MM)
        return HUGE_VAL;
    cost += 1.5 * MAX(0, gap - 1);
    FOR_EACH (const Path, outline, placer->outlines) {
        const bool own = outline == wish->own && !wish->beside, near = box_meets(box, path_bounds(outline));
        int inside = 0;
        for (int i = 0; near && i < COUNT_OF(samples); i++)
            inside += ring_contains(outline, samples[i]);
        /* Wholly on its own feature is best, and wholly off it better than across its rim. */
        const bool stranger = wish->own && outline != wish->own && inside && !ring_contains(outline, wish->anchor),
                   under = wish->own && outline != wish->own && (!stranger || wish->beside) &&
                           inside == COUNT_OF(samples) && fabs(ring_area(outline)) > fabs(ring_area(wish->own));
        cost += own      ? (inside == COUNT_OF(samples) ? 10 * wish->keeps_off
                            : inside                    ? 9
                                                        : 4)
                : under  ? 1
                : inside ? 5 + 0.8 * inside
                         : 0;
        if (stranger && !wish->beside && 3 * inside > COUNT_OF(samples))
            cost += STRANGER_COST;
    }
    return (wish->covers ? cost / 8 : cost) + 3 * placer_lines_through(placer, box);
}

typedef struct {
    Pose pose;
    double cost;
} Placing;

static void weigh(const Placer *placer, const Wish *wish, Point size, Placing candidate, Placing *best)
{
    candidate.pose.angle = remainder(candidate.pose.angle, G_PI);
    if (candidate.cost >= best->cost || !placer_is_free(placer, placer_box(candidate.pose, size)))
        return;
    candidate.cost += covering(placer, wish, candidate.pose, size);
    *best = candidate.cost < best->cost ? candidate : *best;
}

/* On a straight stretch, and rather level than steep. */
static void weigh_beside(const Placer *placer, const Wish *wish, Point size, Placing *best)
{
    const double length = path_length(wish->beside), step = MAX(2, length / 80);
    for (int i = 0; size.x + i * step < length; i++) {
        const Point from = path_pose_at(wish->beside, i * step).at,
                    to = path_pose_at(wish->beside, i * step + size.x).at;
        const Pose chord = {point_mix(from, to, 0.5), point_angle(point_sub(to, from))};
        const double bend = point_distance(chord.at, path_pose_at(wish->beside, i * step + size.x / 2).at);
        /* On either side, and close or else beyond a hedge. */
        for (int place = 0; place < 4; place++)
            weigh(placer, wish, size,
                  (Placing){{pose_apply(chord, (Point){0, (place % 2 ? 1 : -1) *
                                                              (wish->aside * (place < 2 ? 1 : 2) + bend + size.y / 2)}),
                             chord.angle},
                            3 * bend + (place >= 2) + fabs(sin(chord.angle)) +
                                0.04 * point_distance(chord.at, wish->anchor)},
                  best);
    }
}

void placer_add_caption(const Placer *placer, Type type, const char *words, Wish wish)
{
    enum { RINGS = 22 };
    g_autoptr(Text) caption = placer_caption(placer, type, words, wish.width);
    const Point size = {text_width(caption) + 2 * CAPTION_PAD_MM, text_height(caption)};
    const double step = MAX(1.3, 9 / placer->map->ratio) * (wish.within ? 2.5 : 1);
    Placing best = {.cost = HUGE_VAL};
    if (wish.beside)
        weigh_beside(placer, &wish, size, &best);
    for (int ring = 0; ring < RINGS; ring++) {
        for (int i = 0, count = MIN(1 + 4 * ring, 28); i < count; i++) {
            const Point out = point_scale(point_heading(G_PI / 2 + 2 * G_PI * i / count), ring * step);
            const Point at = point_add(wish.anchor, (Point){1.5 * out.x, out.y});
            const double cost = (wish.beside ? 12 : 0) + (wish.within ? 0.1 : 0.4) * ring * step;
            weigh(placer, &wish, size, (Placing){{at, 0}, cost}, &best);
            if (wish.angle != 0 && wish.own && ring_contains(wish.own, at))
                weigh(placer, &wish, size, (Placing){{at, wish.angle}, cost + 1.5}, &best);
        }
    }
    if (best.cost < HUGE_VAL)
        placer_add(placer,
                   (Label){CAPTION, placer_box(best.pose, size), best.pose, .caption = g_steal_pointer(&caption)});
}
