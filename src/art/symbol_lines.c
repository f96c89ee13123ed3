/* The outlines and lines that a symbol's parts follow. */
#include "art/easel.h"

#define CORNER radians(32) /* a sharper turn than this starts a new side */
#define MOST_MITRE 2.5     /* times its offset, that a corner may stand out */
#define RINGED_SHARE 0.2   /* of its length: a line whose ends are nearer than this goes round something */
#define VERGE_SHARE 0.12   /* of a road's width, that its crossing takes in on each side */

enum { MOST_CORNERS = 24 }; /* of an outline that keeps them sharp as it grows or shrinks */

/* A natural outline may fall into several as it shrinks. */
static GPtrArray *rings_shifted(const ArtSubject *subject, double outward)
{
    const bool natural = subject->outline->count > MOST_CORNERS;
    if (natural && outward < 0) {
        g_autoptr(Path) lean = curve_simplify(subject->outline, -outward / 50);
        g_autoptr(Region) whole = region_new(lean), shrunk = region_grow(whole, outward);
        return region_parts(shrunk);
    }
    GPtrArray *rings = paths_new();
    Path *ring = outward == 0 ? path_copy(subject->outline)
                              : ring_offset(subject->outline, outward, natural ? CORNERS_ROUND : CORNERS_SHARP);
    if (ring)
        g_ptr_array_add(rings, ring);
    return rings;
}

GPtrArray *subject_areas(const ArtEasel *easel, const ArtSubject *subject)
{
    return rings_shifted(subject, -easel_length(easel, subject, easel->part->inset));
}

static bool is_line(const ArtSubject *subject)
{
    return subject->outline == subject->patch->outline && subject->patch->path && subject->patch->width > 0;
}

/* An end that lies on the frame runs on past it, so that the line is cut there, and not square. */
static Path *centre_line(const Scene *scene, const ArtSubject *subject)
{
    Path *line = path_copy(subject->patch->path);
    const Point chord = path_chord(line);
    const bool ringed = point_length(chord) < RINGED_SHARE * path_length(line);
    if (ringed ? ring_area(line) < 0 : point_dot(point_left(chord), subject->patch->front) > 0)
        path_reverse(line);
    for (int end = 0; end < 2; end++) {
        path_reverse(line);
        if (box_depth(scene->frame, path_last(line)) < 0.02)
            path_add(line, point_step(path_last(line), path_tangent(line, line->count - 1, false), subject->width));
    }
    return line;
}

static Path *line_shifted(const Path *line, double aside)
{
    Path *shifted = path_new();
    for (int i = 0; i < line->count; i++) {
        const Point in = point_unit(point_sub(line->at[MAX(i, 1)], line->at[MAX(i, 1) - 1])),
                    out = i + 1 < line->count ? point_unit(point_sub(line->at[i + 1], line->at[i])) : in;
        path_add(shifted, point_step(line->at[i], point_left(point_add(in, out)),
                                     -aside / fmax(2 / MOST_MITRE, 1 + point_dot(in, out))));
    }
    return shifted;
}

Occasion subject_stretch_at(const ArtEasel *easel, const ArtSubject *subject, Point at)
{
    const Scene *scene = easel->brush.scene;
    if (!is_line(subject))
        return WHEN_IN_THE_OPEN;
    FOR_EACH_IN (const CrossingPatch, bridge, scene->crossings) {
        const Point local = pose_apply(pose_invert(bridge->pose), at);
        if (bridge->kind == CROSSING_BRIDGE && fabs(local.x) < bridge->length / 2 && fabs(local.y) < bridge->width)
            return WHEN_ON_BRIDGE;
    }
    Occasion stretch = WHEN_IN_THE_OPEN;
    FOR_EACH_IN (const Patch, other, scene->patches) {
        const bool own_kind = other->terrain == subject->patch->terrain;
        const double reach = other->width * (0.5 + VERGE_SHARE * !own_kind);
        if (other == subject->patch || !(own_kind || terrain_has(other->terrain, TRAIT_TRAFFIC)) || reach == 0 ||
            box_depth(other->reach->bounds, at) < -reach || index_distance(other->reach, at, reach) >= reach)
            continue;
        if (!own_kind)
            return WHEN_AT_CROSSING;
        stretch = WHEN_AT_JUNCTION;
    }
    return stretch;
}

typedef struct {
    const ArtEasel *easel;
    const ArtSubject *subject;
} Stretches;

static bool is_wanted(Point at, const void *context)
{
    const Stretches *stretches = context;
    return subject_stretch_at(stretches->easel, stretches->subject, at) & stretches->easel->part->occasions;
}

GPtrArray *subject_lines(const ArtEasel *easel, const ArtSubject *subject)
{
    const SymbolPart *part = easel->part;
    const bool broken = (part->occasions & EVERY_STRETCH) != EVERY_STRETCH;
    g_autoptr(Path) centre = is_line(subject) ? centre_line(easel->brush.scene, subject) : NULL;
    GPtrArray *lines = paths_new();
    for (int i = 0; i < part->aside_count; i++) {
        const double aside = easel_length(easel, subject, part->asides[i]);
        g_autoptr(GPtrArray) whole =
            centre ? paths_new() : rings_shifted(subject, aside - easel_length(easel, subject, part->inset));
        FOR_EACH (Path, ring, whole)
            path_add(ring, ring->at[0]);
        if (centre)
            g_ptr_array_add(whole, line_shifted(centre, aside));
        FOR_EACH (const Path, line, whole) {
            if (broken)
                g_ptr_array_extend_and_steal(
                    lines, curve_runs(line, subject->width / 2, is_wanted, &(Stretches){easel, subject}));
            else
                g_ptr_array_add(lines, path_copy(line));
        }
    }
    return lines;
}

GPtrArray *line_sides(const Path *line)
{
    GPtrArray *sides = paths_new();
    for (int start = 0, i = 1; i < line->count; i++) {
        const bool last = i + 1 == line->count;
        if (!last && point_dot(point_unit(point_sub(line->at[i], line->at[i - 1])),
                               point_unit(point_sub(line->at[i + 1], line->at[i]))) > cos(CORNER))
            continue;
        g_ptr_array_add(sides, path_of(line->at + start, i - start + 1));
        start = i;
    }
    return sides;
}
