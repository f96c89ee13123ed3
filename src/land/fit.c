/* The source is cut into candidates a millimetre or two apart. A few are chosen as knots, and each span that strays too
 * far is halved until none does. Halving overshoots, so knots are then dropped, or merged in pairs, for as long as the
 * spans round them still fit. */
#include "land/controls.h"

#include "geom/curve.h"

#define CANDIDATE_STEP_MM 2.0
#define END_FIT_MM 0.45
#define ROUNDING_SHARE 0.3 /* of the tolerance, that rounding to tenths may move a knot off the line */
enum { ROUND_SEARCH = 4 }; /* how many candidates to look through, each way, for one that rounds well */

typedef struct {
    Point exact, written;
    bool round;  /* it is written in tenths */
    bool corner; /* an end, or where the source meets a table edge: always a knot */
} Candidate;

typedef struct {
    const Fit *fit;
    GArray *candidates;
    GArray *knots; /* rising indexes into the candidates */
    Path *points;  /* the knots as they are written */
} Fitter;

static Point on_grid(const Fit *fit, Point on_table, double parts)
{
    const Point local = point_scale(pose_apply(pose_invert(fit->pose), on_table), parts / fit->unit_mm);
    return point_scale((Point){round(local.x), round(local.y)}, fit->unit_mm / parts);
}

static bool is_corner(const Path *source, int index, const Joining *joining)
{
    if (!joining->closed)
        return index == 0 || index == source->count - 1;
    const Point before = source->at[(index + source->count - 1) % source->count], at = source->at[index],
                after = source->at[(index + 1) % source->count];
    return (box_side_has(joining->bounds, before, at, 0.01) || box_side_has(joining->bounds, at, after, 0.01)) &&
           !(box_side_has(joining->bounds, before, after, 0.01) && box_side_has(joining->bounds, before, at, 0.01));
}

static GArray *list_candidates(const Path *source, const Fit *fit)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (int i = 0; i < source->count; i++) {
        const bool last = i == source->count - 1 && !fit->joining.closed;
        const Point from = source->at[i], to = last ? from : source->at[(i + 1) % source->count];
        for (int piece = 0, pieces = 1 + (int)(point_distance(from, to) / CANDIDATE_STEP_MM); piece < pieces; piece++) {
            Candidate candidate = {point_mix(from, to, (double)piece / pieces),
                                   .corner = piece == 0 && is_corner(source, i, &fit->joining)};
            const Point tenths = pose_apply(fit->pose, on_grid(fit, candidate.exact, 10));
            candidate.round = !candidate.corner && point_distance(tenths, segment_nearest(from, to, tenths)) <
                                                       fit->tolerance_mm * ROUNDING_SHARE;
            candidate.written = candidate.round ? tenths : pose_apply(fit->pose, on_grid(fit, candidate.exact, 100));
            g_array_append_val(candidates, candidate);
        }
    }
    return candidates;
}

static const Candidate *candidate_at(const Fitter *fitter, int index)
{
    g_assert(LENGTH(fitter->candidates) > 0);
    return &g_array_index(fitter->candidates, Candidate, index % LENGTH(fitter->candidates));
}

/* Past the last knot of a ring, the candidates are counted on round again. */
static int knot_at(const Fitter *fitter, int knot)
{
    const int count = LENGTH(fitter->knots);
    return g_array_index(fitter->knots, int, knot % count) + knot / count * LENGTH(fitter->candidates);
}

static void insert_knot(Fitter *fitter, int knot, int index)
{
    g_array_insert_val(fitter->knots, (guint)knot, index);
    Path *points = fitter->points;
    path_add(points, (Point){0, 0});
    memmove(points->at + knot + 1, points->at + knot, sizeof(Point) * (size_t)(points->count - 1 - knot));
    points->at[knot] = candidate_at(fitter, index)->written;
}

static void remove_knot(Fitter *fitter, int knot)
{
    g_array_remove_index(fitter->knots, (guint)knot);
    Path *points = fitter->points;
    memmove(points->at + knot, points->at + knot + 1, sizeof(Point) * (size_t)(--points->count - knot));
}

static int span_count(const Fitter *fitter)
{
    return LENGTH(fitter->knots) - !fitter->fit->joining.closed;
}

static bool span_fits(const Fitter *fitter, int knot)
{
    Joining plain = fitter->fit->joining;
    plain.wander = 0;
    const Point from = fitter->points->at[knot], to = fitter->points->at[(knot + 1) % fitter->points->count];
    g_autoptr(Path) span = path_new();
    controls_add_span(span, fitter->points, knot, &plain);
    if (fitter->fit->joining.wander > 0 && span->count > 1 && point_distance(from, to) > PLAIN_SPAN_MM)
        return false;
    path_add(span, to);
    /* The way that a line points at its end decides where its banks leave the table. */
    const bool at_end = !plain.closed && (knot == 0 || knot == span_count(fitter) - 1);
    for (int i = knot_at(fitter, knot) + 1; i < knot_at(fitter, knot + 1); i++)
        if (path_distance(span, candidate_at(fitter, i)->exact, false) >
            (at_end ? MIN(END_FIT_MM, fitter->fit->tolerance_mm) : fitter->fit->tolerance_mm))
            return false;
    return true;
}

/* A knot bends the two spans on each side of it. */
static bool fits_round(const Fitter *fitter, int knot)
{
    for (int span = knot - 2; span <= knot + 1; span++)
        if (fitter->fit->joining.closed ? !span_fits(fitter, (span + span_count(fitter)) % span_count(fitter))
                                        : span >= 0 && span < span_count(fitter) && !span_fits(fitter, span))
            return false;
    return true;
}

/* The candidate nearest `wanted` that rounds well, if there is one between these two. */
static int round_near(const Fitter *fitter, int wanted, int before, int after)
{
    for (int i = 0; i <= 2 * ROUND_SEARCH; i++) {
        const int index = wanted + (i % 2 ? (i + 1) / 2 : -i / 2);
        if (4 * (index - before) > after - before && 4 * (after - index) > after - before &&
            candidate_at(fitter, index)->round)
            return index;
    }
    return wanted;
}

static void halve_spans(Fitter *fitter)
{
    for (bool halved = true; halved;) {
        halved = false;
        for (int knot = 0; knot < span_count(fitter); knot++) {
            const int from = knot_at(fitter, knot), to = knot_at(fitter, knot + 1);
            if (to - from < 2 || span_fits(fitter, knot))
                continue;
            insert_knot(fitter, ++knot, round_near(fitter, (from + to) / 2, from, to));
            halved = true;
        }
    }
}

/* Tries to put one knot in place of this one and the next. */
static bool merge_knots(Fitter *fitter, int knot)
{
    static const double SHARES[] = {0.5, 0.25, 0.75, 0, 1};
    const int first = knot_at(fitter, knot), second = knot_at(fitter, knot + 1);
    if (candidate_at(fitter, first)->corner || candidate_at(fitter, second)->corner)
        return false;
    remove_knot(fitter, knot);
    for (int i = 0; i < COUNT_OF(SHARES); i++) {
        remove_knot(fitter, knot);
        insert_knot(
            fitter, knot,
            round_near(fitter, (int)mix(first, second, SHARES[i]), knot_at(fitter, knot - 1), knot_at(fitter, knot)));
        if (fits_round(fitter, knot))
            return true;
    }
    remove_knot(fitter, knot);
    insert_knot(fitter, knot, second);
    insert_knot(fitter, knot, first);
    return false;
}

static void thin_knots(Fitter *fitter)
{
    enum { LEAST_KNOTS = 5 };
    for (bool merged = true; merged;) {
        merged = false;
        for (int knot = 1; knot + 2 < LENGTH(fitter->knots) && LENGTH(fitter->knots) > LEAST_KNOTS; knot++)
            merged = merge_knots(fitter, knot) || merged;
    }
}

static Path *fit_curve(const Path *source, const Fit *fit)
{
    g_autoptr(GArray) candidates = list_candidates(source, fit), knots = g_array_new(FALSE, FALSE, sizeof(int));
    Fitter fitter = {fit, candidates, knots, path_new()};
    /* A ring starts with three knots, or with its corners. */
    int corners = 0;
    FOR_EACH_IN (const Candidate, candidate, candidates)
        corners += candidate->corner;
    for (int i = 0; i < LENGTH(candidates); i++)
        if (candidate_at(&fitter, i)->corner ||
            (fit->joining.closed && corners < 3 && i % (LENGTH(candidates) / 3 + 1) == 0))
            insert_knot(&fitter, LENGTH(knots), i);
    halve_spans(&fitter);
    thin_knots(&fitter);
    return fitter.points;
}

Path *fit_controls(const Path *source, const Fit *fit)
{
    Path *points = fit->joining.curved ? fit_curve(source, fit) : curve_simplify(source, fit->tolerance_mm / 2);
    for (int i = 0; i < points->count; i++)
        points->at[i] = on_grid(fit, points->at[i], 100);
    return points;
}
