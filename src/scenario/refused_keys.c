/* Keys that an entry of `features` may not have, for its kind or for the way in which it is placed. */
#include "scenario/readers.h"

void refuse_keys_for_kind(Report *report, const Node *entry, const Description *description)
{
    const Terrain *terrain = description->terrain;
    g_autofree char *reason = prose("does not apply to a `%s`", description_written_kind(description)),
                    *for_area = prose("%s: give it a `size`, like `20x8in`, or an `outline`", reason),
                    *for_hollow = prose("%s: give it an `outline`, or use a `gully` for a sunken road", reason);
    if (!terrain)
        read_refuse_keys(
            report, entry,
            NAMES("piece", "shape", "outline", "path", "width", "curved", "along", "card", "line", "force"), reason);
    else if (terrain_is_blank(terrain))
        read_refuse_keys(report, entry,
                         NAMES("name", "size", "piece", "shape", "outline", "path", "width", "curved", "upon", "along"),
                         reason);
    else if (terrain_has(terrain, TRAIT_BOUGHT))
        read_refuse_keys(report, entry, NAMES("piece", "outline", "path", "width", "curved", "along"), reason);
    else if (terrain_has(terrain, TRAIT_LOWERS))
        read_refuse_keys(report, entry, NAMES("path", "width"), for_hollow);
    else if (terrain_has(terrain, TRAIT_AREA))
        read_refuse_keys(report, entry, NAMES("path", "width"), for_area);
    if (terrain_is_contour(terrain))
        read_refuse_keys(report, entry, NAMES("piece", "upon", "along", "card", "line", "force"), reason);
    if (!terrain_has(terrain, TRAIT_STACKED))
        read_refuse_keys(report, entry, NAMES("layers"), reason);
    if (!terrain_can_run(terrain))
        read_refuse_keys(report, entry, NAMES(ROUTE_KEYS), reason);
}

/* Points that lie round `at`, and far from the origin, were surely meant as table positions. */
static void warn_if_measured_twice(Report *report, const Description *description)
{
    const Path *points = description->path ? description->path : description->outline;
    const Box near = points ? box_grow(path_bounds(points), MM_PER_INCH) : BOX_EMPTY;
    if (points && description->laid && !description_is_pin(description) && box_depth(near, description->at) > 0 &&
        box_depth(near, (Point){0, 0}) < -MM_PER_INCH)
        diagnostic_hint(report_warning(report, description->points_span,
                                       "these points are measured from `at`, so the `%s` lies far from there",
                                       description_written_kind(description)),
                        "if they are table positions, remove `at`");
}

static void refuse_if_positioned(Report *report, const Node *entry, const Description *description)
{
    const Terrain *terrain = description->terrain;
    warn_if_measured_twice(report, description);
    read_refuse_keys(report, entry, NAMES("in", "side"), "is for a feature with no position");
    if (description->count != 1)
        read_refuse_keys(report, entry, NAMES("count"), "is for a feature with no position");
    if (terrain_can_run(terrain))
        read_refuse_keys(report, entry, NAMES(ROUTE_KEYS), "is for a line with no `path` or `at`");
    if (description->path || (description->outline && terrain_has(terrain, TRAIT_LINEAR)))
        read_refuse_keys(report, entry, NAMES("size"), "cannot go with the points of a line, which give its length");
    if (description->path && terrain_has(terrain, TRAIT_COASTAL))
        read_refuse_keys(report, entry, NAMES("outline"), "cannot go with `path`");
    if (description->outline && !description->path && terrain_has(terrain, TRAIT_CHANNEL))
        read_refuse_keys(report, entry, NAMES("outline"),
                         "is not enough for a watercourse or a cutting: give the `path` of its middle");
}

static void refuse_if_unpositioned(Report *report, const Node *entry, const Description *description)
{
    if (description_is_pin(description) && !description->pin.left_out)
        read_refuse_keys(report, entry, NAMES("card", "line", "counted"), "is for a feature with a position");
    if (terrain_is_contour(description->terrain)) {
        diagnostic_hint(report_error(report, description->span, "a `%s` needs an `outline`, or `at` and a `size`",
                                     description_written_kind(description)),
                        "to have ridges rolled, ask for hills, and add `hills: landscape`");
    } else if (description_is_border(description)) {
        read_refuse_keys(report, entry, NAMES("size", "angle", "in", "count", ROUTE_KEYS),
                         "cannot go with `along`, which gives a line its whole course");
    } else if (description->route) {
        read_refuse_keys(report, entry, NAMES("size", "angle", "piece", "upon", "along", "in"),
                         "does not steer a line: give it a `path`, or `from`, `to` and `via`");
    } else if (terrain_has(description->terrain, TRAIT_CHANNEL)) {
        read_refuse_keys(report, entry, NAMES("size", "upon"), "needs a `path` or `at` for a watercourse");
    } else if (terrain_has(description->terrain, TRAIT_BOUGHT)) {
        read_required(report, entry, "force");
        read_refuse_keys(report, entry, NAMES("size", "angle", "upon", "in"), "needs `at` for a sangar");
    }
}

void refuse_keys_for_place(Report *report, const Node *entry, const Description *description)
{
    (description_has_position(description) ? refuse_if_positioned : refuse_if_unpositioned)(report, entry, description);
}
