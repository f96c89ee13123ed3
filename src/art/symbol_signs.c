/* Where the signs of a symbol's part go. */
#include "art/easel.h"
#include "geom/scatter.h"

#define LEAST_SPACING_PENS 2.2 /* any closer, and they would print as one */
#define OVERHANG_SHARE 0.6     /* of its radius, that a sign stands inside the rim, unless the part has an inset */
#define FIT_SLACK_SHARE 0.03   /* of the piece's width, that a sign which fills it may stand out */

enum { STEPS_IN_A_LINK = 6, FIT_ROUNDS = 16 };

typedef struct {
    ArtEasel *easel;
    const ArtSubject *subject;
    Random random;
    GArray *stamps;
} Sowing;

/* Where a scene has too many signs, they are `sparse` times as far apart. */
static double spacing_of(const Sowing *sowing, int axis, double sparse)
{
    const ArtEasel *easel = sowing->easel;
    return sparse *
           fmax(easel_length(easel, sowing->subject, easel->part->every[axis]), LEAST_SPACING_PENS * easel->brush.pen);
}

/* At a place where the part runs at `along`. */
static SignStamp make_stamp(Sowing *sowing, Point at, double along)
{
    const SymbolPart *part = sowing->easel->part;
    SignStamp stamp = {part->drawings[random_below(&sowing->random, part->drawing_count)], .pose.at = at};
    const double size = random_between(&sowing->random, easel_length(sowing->easel, sowing->subject, part->sizes[0]),
                                       easel_length(sowing->easel, sowing->subject, part->sizes[1]));
    stamp.square = (Point){size / DRAWING_SQUARES, size / DRAWING_SQUARES};
    stamp.pose.angle = part->turn == TURN_ANY     ? random_between(&sowing->random, 0, 2 * G_PI)
                       : part->turn == TURN_ALONG ? along
                                                  : 0;
    stamp.seed = random_next(&sowing->random);
    return stamp;
}

/* In clumps, about the same share is kept, but they lie together. */
static bool is_lucky(Sowing *sowing, Point at)
{
    const SymbolPart *part = sowing->easel->part;
    const double clump = easel_length(sowing->easel, sowing->subject, part->clumps);
    const Point local = point_sub(at, sowing->subject->pose.at);
    const double sway = clump > 0 ? noise(sowing->subject->seed, local.x / clump, local.y / clump) : 0;
    return random_chance(&sowing->random, part->chance + 3.2 * sqrt(part->chance * (1 - part->chance)) * sway);
}

/* How far inside the rim the middle of a sign of this size must be. */
static double inset_for(const Sowing *sowing, double size)
{
    const SymbolLength inset = sowing->easel->part->inset;
    return symbol_length_is_given(inset) ? easel_length(sowing->easel, sowing->subject, inset)
                                         : OVERHANG_SHARE * size / 2;
}

/* An area's signs keep off the roads and water that run through it. */
static bool is_dry(const Sowing *sowing, const SignStamp *stamp)
{
    return sowing->subject->patch->width > 0 ||
           brush_is_dry(&sowing->easel->brush, stamp->pose.at, OVERHANG_SHARE * stamp->square.y * DRAWING_SQUARES / 2);
}

/* Those of the places that have room inside the subject. */
static void sow_places(Sowing *sowing, const Path *places, double along)
{
    const ArtEasel *easel = sowing->easel;
    const ArtSubject *subject = sowing->subject;
    const SymbolPart *part = easel->part;
    const bool stretches = (part->occasions & EVERY_STRETCH) != EVERY_STRETCH;
    g_autoptr(Path) coarse = curve_simplify(subject->outline, 0.1 * easel->brush.unit);
    g_autoptr(PathIndex) rim = index_new(coarse->count > 2 ? coarse : subject->outline, true);
    const guint before = sowing->stamps->len;
    for (int i = 0; i < places->count; i++) {
        const SignStamp stamp = make_stamp(sowing, places->at[i], along);
        if (index_is_deeper(rim, stamp.pose.at, inset_for(sowing, stamp.square.x * DRAWING_SQUARES)) &&
            is_lucky(sowing, stamp.pose.at) && is_dry(sowing, &stamp) &&
            (!stretches || subject_stretch_at(easel, subject, stamp.pose.at) & part->occasions))
            g_array_append_val(sowing->stamps, stamp);
    }
    if (sowing->stamps->len > before || part->chance < 1 || stretches)
        return;
    /* A piece that is too small for any has one all the same, or it could be anything. */
    SignStamp only = make_stamp(sowing, ring_pole(subject->outline), along);
    only.square.x = only.square.y =
        fmin(only.square.x, 1.8 * ring_depth(subject->outline, only.pose.at) / DRAWING_SQUARES);
    if (only.square.x > 0 && is_dry(sowing, &only))
        g_array_append_val(sowing->stamps, only);
}

static double part_angle(const Sowing *sowing)
{
    return sowing->subject->pose.angle - radians(sowing->easel->part->angle_deg);
}

/* A long, thin piece that lies aslant has a great deal of empty box round it, so this has a limit of its own. */
static double least_spacing_in(Box box)
{
    enum { MOST_PLACES = 150000 };
    return sqrt(box_width(box) * box_height(box) / MOST_PLACES);
}

static void sow_scattered(Sowing *sowing)
{
    const Pose frame = sowing->subject->pose;
    const Box box = path_extent(sowing->subject->outline, frame);
    const double spacing = fmax(spacing_of(sowing, 0, sqrt(sowing->easel->brush.thinning)), least_spacing_in(box));
    g_autoptr(Path) places = scatter(box, spacing, &sowing->random);
    path_move(places, frame);
    sow_places(sowing, places, part_angle(sowing));
}

/* Centred, so that the margins match. */
static void sow_rows(Sowing *sowing)
{
    const Pose frame = {sowing->subject->pose.at, part_angle(sowing)};
    const Box box = path_extent(sowing->subject->outline, frame);
    const double sparse = sqrt(sowing->easel->brush.thinning);
    const Point pitch = {fmax(spacing_of(sowing, 0, sparse), least_spacing_in(box)),
                         fmax(spacing_of(sowing, 1, sparse), least_spacing_in(box))};
    /* With some to spare, since a plot's sides are not quite square. */
    const double margins =
        2 * inset_for(sowing, easel_length(sowing->easel, sowing->subject, sowing->easel->part->sizes[1])) +
        0.08 * sowing->subject->width;
    const int files = 1 + MAX(0, (int)((box_width(box) - margins) / pitch.x)),
              rows = 1 + MAX(0, (int)((box_height(box) - margins) / pitch.y));
    g_autoptr(Path) places = path_new();
    for (int row = 0; row < rows; row++) {
        const int short_by = sowing->easel->part->staggered && row % 2;
        for (int file = 0; file < files - short_by; file++)
            path_add(places, point_add(box_centre(box), (Point){(file - (files - short_by - 1) / 2.0) * pitch.x,
                                                                (row - (rows - 1) / 2.0) * pitch.y}));
    }
    path_move(places, frame);
    sow_places(sowing, places, frame.angle);
}

/* A whole number of them go on each side, so that one ends at each corner. `kept` takes the lines that stamps bend to.
 */
static void sow_side(Sowing *sowing, const Path *side, GPtrArray *kept)
{
    const SymbolPart *part = sowing->easel->part;
    const double length = path_length(side), spacing = spacing_of(sowing, 0, sowing->easel->brush.thinning);
    const bool chained = part->kind == PART_CHAIN;
    const int count = MAX(chained, (int)lround(length / spacing)), steps = chained ? STEPS_IN_A_LINK : 2;
    if (count == 0 || length < sowing->easel->brush.pen)
        return;
    Path *even = curve_resample(side, length / (count * steps), false);
    g_ptr_array_add(kept, even);
    const double stride = (even->count - 1.0) / count;
    for (int i = 0; i < count; i++) {
        const int middle = (int)lround((i + 0.5) * stride);
        SignStamp stamp = make_stamp(sowing, even->at[middle],
                                     point_angle(path_tangent(even, middle, false)) - radians(part->angle_deg));
        if (!is_lucky(sowing, stamp.pose.at) || (!chained && !is_dry(sowing, &stamp)))
            continue;
        if (chained)
            stamp = (SignStamp){stamp.drawing,
                                {{(i + 0.5) * stride, 0}, 0},
                                {stride / DRAWING_SQUARES, stamp.square.y},
                                even,
                                stamp.seed};
        g_array_append_val(sowing->stamps, stamp);
    }
}

static bool holds_box(const ArtSubject *subject, Box box)
{
    g_autoptr(Path) corners = ring_of_posed_box(box, subject->pose),
                    rim = curve_resample(corners, (box_width(box) + box_height(box)) / 6, true);
    for (int i = 0; i < rim->count + corners->count; i++)
        if (ring_depth(subject->outline, i < rim->count ? rim->at[i] : corners->at[i - rim->count]) <
            -FIT_SLACK_SHARE * subject->width)
            return false;
    return true;
}

/* The box round the subject, in its own frame; drawn in towards its thickest place until it lies inside. */
static Box box_within(const ArtSubject *subject)
{
    Box box = path_extent(subject->outline, subject->pose);
    const Point pole =
        holds_box(subject, box) ? box_centre(box) : pose_apply(pose_invert(subject->pose), ring_pole(subject->outline));
    for (int round = 0; round < FIT_ROUNDS && !holds_box(subject, box); round++)
        box =
            box_between(point_mix((Point){box.x0, box.y0}, pole, 0.12), point_mix((Point){box.x1, box.y1}, pole, 0.12));
    return box;
}

static void sow_one(Sowing *sowing)
{
    const ArtSubject *subject = sowing->subject;
    const SymbolPart *part = sowing->easel->part;
    const bool sized = symbol_length_is_given(part->sizes[0]);
    const Box box = box_grow(sized ? path_extent(subject->outline, subject->pose) : box_within(subject),
                             -easel_length(sowing->easel, subject, part->inset));
    const Point square = {box_width(box) / DRAWING_SQUARES, box_height(box) / DRAWING_SQUARES},
                at = point_add(box_centre(box), (Point){part->at.x * square.x, -part->at.y * square.y});
    SignStamp stamp = make_stamp(sowing, pose_apply(subject->pose, at), part_angle(sowing));
    stamp.square = sized ? stamp.square : square;
    if (square.x > 0 && square.y > 0 && ring_contains(subject->outline, stamp.pose.at) &&
        is_lucky(sowing, stamp.pose.at))
        g_array_append_val(sowing->stamps, stamp);
}

void symbol_signs_paint(ArtEasel *easel, const GArray *subjects)
{
    const SymbolPartKind kind = easel->part->kind;
    g_autoptr(GArray) stamps = g_array_new(FALSE, FALSE, sizeof(SignStamp));
    g_autoptr(GPtrArray) kept = paths_new();
    FOR_EACH_IN (const ArtSubject, subject, subjects) {
        Sowing sowing = {easel, subject, random_from(subject->seed), stamps};
        if (kind == PART_REPEAT || kind == PART_CHAIN) {
            g_autoptr(GPtrArray) lines = subject_lines(easel, subject);
            FOR_EACH (const Path, line, lines) {
                g_autoptr(GPtrArray) sides = line_sides(line);
                FOR_EACH (const Path, side, sides)
                    sow_side(&sowing, side, kept);
            }
        } else {
            (kind == PART_SCATTER ? sow_scattered : kind == PART_ROWS ? sow_rows : sow_one)(&sowing);
        }
    }
    stamps_paint(easel, stamps, kind == PART_SCATTER || (kind != PART_CHAIN && easel->part->turn == TURN_ANY));
}
