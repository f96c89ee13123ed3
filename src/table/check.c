#include "table/check.h"

#include "geom/curve.h"
#include "geom/index.h"
#include "geom/offset.h"
#include "table/spacing.h"

#define SLACK_MM 0.1            /* for outlines that were rounded to be saved */
#define STRAY_MM 3.0            /* that a centre line or a bottom layer may lie outside its outline */
#define MOST_SWERVE radians(30) /* of a feature from its card's direction */
#define LEAST_WINDING 1.01      /* a river's length over the distance between its ends */
#define LEAST_WINDING_MM 600.0  /* a shorter river may be straight */
#define LEAST_LOST_MM2 (MM_PER_FOOT * MM_PER_FOOT) /* less ground than this may be out of reach */
#define MOST_COVERED 0.8                           /* of a piece, that may lie under another */
#define MOST_SUNK 0.5                              /* the same, under the one that it is meant to stand upon */
#define SAME_SPOT_MM (MM_PER_INCH / 2)             /* within which one crossing or objective hides another */

/* A feature, with what many tests of it need. */
typedef struct {
    const Feature *feature;
    char *name; /* "hill 3" */
    Region *region;
    Box bounds;
    double area_mm2;
} Inspected;

typedef struct {
    const Table *table;
    double spacing_mm;
    GArray *subjects; /* one for each feature */
    GArray *breaches;
} Inspection;

static void inspected_clear(void *data)
{
    Inspected *subject = data;
    g_free(subject->name);
    region_free(subject->region);
}

static void blame(const Inspection *inspection, Guarantee guarantee, const Inspected *subject, const char *fault)
{
    breaches_add(inspection->breaches, guarantee, NOWHERE, subject->feature, prose("%s %s", subject->name, fault));
}

static void blame_both(const Inspection *inspection, Guarantee guarantee, const Inspected *a, const char *fault,
                       const Inspected *b)
{
    char *message = prose("%s %s %s", a->name, fault, b->name);
    const Breach *breach = breaches_add(inspection->breaches, guarantee, NOWHERE, a->feature, message);
    g_ptr_array_add(breach->features, (void *)b->feature);
}

static bool are_within(const Inspected *a, const Inspected *b, double gap)
{
    return box_meets(box_grow(a->bounds, gap), b->bounds) && region_is_near(a->region, b->region, gap);
}

static bool follows_card(const Feature *feature, const DrawnCard *card)
{
    const double angle =
        feature->path ? path_nearest(feature->path, card->at, false).angle : radians(feature->angle_deg);
    const Box extent = feature_extent(feature);
    return fabs(remainder(angle - radians(card->angle_deg), G_PI)) < MOST_SWERVE &&
           (feature->path || box_height(extent) < MOST_BREADTH * box_width(extent));
}

static void check_card(const Inspection *inspection, int index)
{
    const DrawnCard *card = table_card(inspection->table, index);
    const bool blank = terrain_is_blank(card->terrain);
    int uses = 0;
    FOR_EACH_IN (const Unplaced, unplaced, inspection->table->unplaced)
        uses += unplaced->card == index;
    FOR_EACH_IN (const Inspected, subject, inspection->subjects) {
        const Feature *feature = subject->feature;
        if (blank && feature->entry < 0 && feature_has(feature, TRAIT_AREA) &&
            box_depth(subject->bounds, card->at) > 0 && ring_contains(feature->outline, card->at))
            blame(inspection, GUARANTEE_SPACING, subject,
                  short_text("covers the middle of card %d, a blank", index + 1).text);
        if (feature->card != index)
            continue;
        if (uses++ > 0 || feature->terrain != card->terrain)
            blame(inspection, GUARANTEE_CARDS, subject, short_text("is not what card %d made", index + 1).text);
        else if (feature->entry >= 0) /* the card only marks where its author put it */
            continue;
        else if (ring_depth(feature->outline, card->at) < -SLACK_MM)
            blame(inspection, GUARANTEE_CARDS, subject,
                  short_text("does not cover the middle of card %d", index + 1).text);
        else if (!follows_card(feature, card))
            blame(inspection, GUARANTEE_CARDS, subject, short_text("does not lie along card %d", index + 1).text);
    }
    if (uses == 0 && !blank)
        breaches_add(
            inspection->breaches, GUARANTEE_CARDS, NOWHERE, NULL,
            prose("card %d (%s) made no feature, and no reason is given", index + 1, terrain_word(card->terrain)));
}

static void check_layers(const Inspection *inspection, const Inspected *subject)
{
    const Battle *battle = &inspection->table->battle;
    const Feature *feature = subject->feature;
    const double ledge = stack_ledge(&feature->stack, battle_bounds(battle));
    if ((feature->stack.count < feature->terrain->least_layers &&
         !(feature->entry >= 0 && feature_is_cut(feature, battle))) ||
        feature->stack.count > feature->terrain->most_layers)
        blame(inspection, GUARANTEE_LAYERS, subject, "has the wrong number of layers");
    else if (feature->owned && ledge < battle->ledge_mm - LEDGE_SLACK_MM)
        blame(inspection, GUARANTEE_LAYERS, subject, "is one of the club’s pieces, and too small for the whole ledge");
    else if (ledge < 0)
        blame(inspection, GUARANTEE_LAYERS, subject, "has a layer that overhangs the one below");
    else if (ledge < battle->ledge_mm - LEDGE_SLACK_MM)
        blame(inspection, GUARANTEE_LAYERS, subject,
              short_text("has a ledge of under %s", length_fine(battle->ledge_mm, battle->units).text).text);
}

static bool ends_properly(const Table *table, const Feature *river, Point end)
{
    FOR_EACH (const Feature, other, table->features) {
        const bool at_foot = feature_has(other, TRAIT_SPRING) && feature_has(other, TRAIT_STACKED);
        if (other != river &&
            (other->terrain->water || feature_has(other, TRAIT_CHANNEL | TRAIT_COASTAL | TRAIT_SPRING)) &&
            ring_depth(other->outline, end) > (at_foot ? -COURSE_TOUCH_MM : 0))
            return true;
    }
    return box_depth(battle_bounds(&table->battle), end) < SLACK_MM;
}

static void check_river(const Inspection *inspection, const Inspected *subject)
{
    const Feature *river = subject->feature;
    const Point source = river->path->at[0], mouth = path_last(river->path);
    const double straight = point_distance(source, mouth);
    if (!path_is_simple(river->path))
        blame(inspection, GUARANTEE_RIVERS, subject, "crosses itself");
    if (river->entry < 0 && straight > LEAST_WINDING_MM && path_length(river->path) < LEAST_WINDING * straight)
        blame(inspection, GUARANTEE_RIVERS, subject, "is as straight as a canal");
    /* A stream that can be waded may rise at a spring anywhere. */
    const bool wadeable = (river->entry >= 0 || river->line >= 0) && river->terrain->passable;
    const int proper = ends_properly(inspection->table, river, source) + ends_properly(inspection->table, river, mouth);
    /* A method may lay one length of river, as a piece. */
    if (!wadeable && proper < 2 && !(proper == 0 && inspection->table->battle.method == METHOD_DATA))
        blame(inspection, GUARANTEE_RIVERS, subject, "ends in open ground");
}

static void check_wall(const Inspection *inspection, const Inspected *subject)
{
    const Feature *wall = subject->feature;
    const Front front = deployment_front(&inspection->table->deployment, &inspection->table->battle, wall->owner);
    double advance = 0;
    for (int i = 0; i < wall->outline->count; i++)
        advance = MAX(advance, front_advance(&front, wall->outline->at[i]));
    const Deployment *deployment = &inspection->table->deployment;
    if (!deployment_has_zone(deployment, wall->owner) && advance > 0.5)
        blame(inspection, GUARANTEE_WALLS, subject, "is not in its owner’s half");
    if (deployment_has_zone(deployment, wall->owner) &&
        !deployment_holds(deployment, wall->owner, wall->outline, PIN_MARGIN_MM))
        blame(inspection, GUARANTEE_FORCES, subject, "is not in its owner’s zone");
    if (point_dot(point_left(point_heading(radians(wall->angle_deg))), front.forward) < cos(MOST_SWERVE) - 1e-9)
        blame(inspection, GUARANTEE_WALLS, subject, "does not face the enemy");
    FOR_EACH_IN (const Inspected, dune, inspection->subjects) {
        const double reach = dune->feature->terrain->unfortified_mm;
        if (reach > 0 && dune != subject && are_within(dune, subject, reach) &&
            point_dot(point_sub(path_nearest(dune->feature->outline, wall->mark, true).at, wall->mark), front.forward) >
                0)
            blame_both(inspection, GUARANTEE_WALLS, subject, "stands behind", dune);
    }
}

static bool lies_within(const Path *path, const Path *ring)
{
    g_autoptr(PathIndex) index = index_new(ring, true);
    for (int i = 0; i < path->count; i++)
        if (index_depth(index, path->at[i], 2 * STRAY_MM) < -STRAY_MM)
            return false;
    return true;
}

static void check_alone(const Inspection *inspection, const Inspected *subject)
{
    const Feature *feature = subject->feature;
    if (!ring_is_valid(feature->outline))
        blame(inspection, GUARANTEE_OUTLINE, subject, "has an outline that crosses itself");
    if (!box_holds(box_grow(battle_bounds(&inspection->table->battle), SLACK_MM), subject->bounds))
        blame(inspection, GUARANTEE_OUTLINE, subject, "runs off the table");
    if (feature->stack.count && !(lies_within(feature->stack.layers[0], feature->outline) &&
                                  lies_within(feature->outline, feature->stack.layers[0])))
        blame(inspection, GUARANTEE_OUTLINE, subject, "has a bottom layer that is not its outline");
    if (feature_has(feature, TRAIT_LINEAR) && !lies_within(feature->path, feature->outline))
        blame(inspection, GUARANTEE_OUTLINE, subject, "has a centre line that leaves its outline");
    check_layers(inspection, subject);
    if (feature_has(feature, TRAIT_FLOWS))
        check_river(inspection, subject);
    if (feature_is_wall(feature))
        check_wall(inspection, subject);
}

/* By more than a tape can show. */
static bool overlap(const Inspected *a, const Inspected *b)
{
    if (!are_within(a, b, 0))
        return false;
    g_autoptr(Path) heart = ring_offset(a->feature->outline, -PIN_MARGIN_MM, CORNERS_ROUND);
    g_autoptr(Region) region = region_new(heart);
    return heart && region_is_near(b->region, region, 0);
}

/* Whether the line's centre enters the other feature only at its ends, and for no more than `reach`. */
static bool ends_within(const Feature *line, const Feature *other, double reach)
{
    const double length = path_length(line->path);
    bool ends = false;
    for (int i = 0, steps = 1 + (int)(length / 5); i <= steps; i++) {
        const double along = length * i / steps;
        const bool inside =
            ring_depth(other->outline, path_pose_at(line->path, along).at) > (i % steps ? 0 : -line->width_mm);
        if (inside && MIN(along, length - along) > reach)
            return false;
        ends = ends || inside;
    }
    return ends;
}

static bool runs_over(const Inspected *line, const Inspected *area)
{
    const Feature *other = area->feature;
    const bool barred = spacing_bars(line->feature->terrain, other->terrain);
    if (feature_has(other, TRAIT_SOLID))
        return overlap(area, line);
    if (feature_has(line->feature, TRAIT_ENCLOSES))
        return barred && overlap(area, line);
    /* A road that is laid by hand may run down to the shore, and a stream may rise in the side of a hill. */
    return (barred || feature_is_wall(other)) && are_within(line, area, 0) &&
           !(line->feature->entry >= 0 && ends_within(line->feature, other, 2 * MM_PER_INCH));
}

static bool is_in_ring(Point at, const void *ring)
{
    return index_contains(ring, at);
}

static bool has_crossing_by(const Table *table, const Path *way, double reach)
{
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        g_autoptr(PathIndex) rim = index_new(crossing->outline, true);
        if (index_is_near(rim, way, reach) || index_contains(rim, way->at[0]))
            return true;
    }
    return false;
}

/* One that only runs down to the water needs none. */
static void check_crossings(const Inspection *inspection, const Inspected *road, const Inspected *river)
{
    const Path *path = road->feature->path;
    if (!terrain_is_closed(river->feature->terrain) || !are_within(road, river, 0))
        return;
    g_autoptr(PathIndex) banks = index_new(river->feature->outline, true);
    g_autoptr(GPtrArray) ways = curve_runs(path, STRAY_MM, is_in_ring, banks);
    FOR_EACH (const Path, way, ways) {
        const bool ends = point_distance(way->at[0], path->at[0]) < SLACK_MM ||
                          point_distance(path_last(way), path_last(path)) < SLACK_MM;
        if (!ends && !has_crossing_by(inspection->table, way, MM_PER_INCH)) {
            blame_both(inspection, GUARANTEE_CROSSINGS, road, "has no bridge or ford where it crosses", river);
            return;
        }
    }
}

static void check_lines(const Inspection *inspection, const Inspected *a, const Inspected *b)
{
    const Feature *first = a->feature, *second = b->feature;
    if (feature_has(first, TRAIT_CHANNEL) && feature_has(second, TRAIT_CHANNEL)) {
        if (are_within(a, b, 0) && !feature_runs_into(first, second) && !feature_runs_into(second, first))
            blame_both(inspection, GUARANTEE_RIVERS, a, "crosses", b);
    } else if (feature_has(first, TRAIT_ENCLOSES) || feature_has(second, TRAIT_ENCLOSES)) {
        const Inspected *hedge = feature_has(first, TRAIT_ENCLOSES) ? a : b, *other = hedge == a ? b : a;
        if (runs_over(hedge, other) && !ends_within(hedge->feature, other->feature, MM_PER_INCH))
            blame_both(inspection, GUARANTEE_DETOUR, hedge, "runs over", other);
    } else if (feature_has(first, TRAIT_CHANNEL) || feature_has(second, TRAIT_CHANNEL)) {
        const Inspected *river = feature_has(first, TRAIT_CHANNEL) ? a : b;
        check_crossings(inspection, river == a ? b : a, river);
    }
}

static void check_areas(const Inspection *inspection, const Inspected *a, const Inspected *b)
{
    const Terrain *one = a->feature->terrain, *other = b->feature->terrain;
    const bool written = a->feature->entry >= 0 && b->feature->entry >= 0;
    if (spacing_merges(one, other))
        return;
    const bool one_wall = feature_is_wall(a->feature) && a->feature->owner == b->feature->owner;
    if (spacing_abuts(one, other) && (written || are_within(a, b, ABUTTING_MM) || one_wall)) {
        if (overlap(a, b))
            blame_both(inspection, GUARANTEE_SPACING, a, "overlaps", b);
    } else if (are_within(a, b, MAX(0, inspection->spacing_mm - (written ? PIN_MARGIN_MM : SLACK_MM)))) {
        const ShortText spacing = length_fine(inspection->spacing_mm, inspection->table->battle.units);
        blame_both(inspection, GUARANTEE_SPACING, a,
                   written && overlap(a, b) ? "overlaps"
                   : are_within(a, b, 0)    ? "touches"
                                            : short_text("is within %s of", spacing.text).text,
                   b);
    }
}

static bool hides(const Inspected *top, const Inspected *under)
{
    const double most = under->area_mm2 * (feature_rests_on(under->feature, top->feature) ? MOST_SUNK : MOST_COVERED);
    const Box common = box_overlap(top->bounds, under->bounds);
    if (top->area_mm2 < most || box_width(common) * box_height(common) < most ||
        spacing_merges(top->feature->terrain, under->feature->terrain) || !are_within(top, under, 0))
        return false;
    g_autoptr(Region) covered = region_intersect(top->region, under->region);
    return region_area(covered) > most;
}

/* Whether it is an island in this water, or stands on one. A hill that is half in a pond is more likely a slip. */
static bool is_islanded(const Table *table, const Feature *feature, const Feature *water)
{
    if (!water->terrain->water || !ring_contains(water->outline, feature->mark) ||
        table_covers(table, water, feature->mark))
        return false;
    bool surrounded = true;
    for (int i = 0; surrounded && i < feature->outline->count; i++)
        surrounded = ring_contains(water->outline, feature->outline->at[i]);
    return surrounded || feature_has(water, TRAIT_COASTAL) || !feature_is_raised(feature);
}

static void check_pair(const Inspection *inspection, const Inspected *a, const Inspected *b)
{
    const Feature *first = a->feature, *second = b->feature;
    const bool first_runs = feature_has(first, TRAIT_LINEAR), second_runs = feature_has(second, TRAIT_LINEAR);
    if (feature_is_standard(first) && g_str_equal(first->piece, second->piece))
        blame_both(inspection, GUARANTEE_HILLS, a, "is the same standard hill as", b);
    const Inspected *top = feature_lies_over(first, second) ? a : b, *under = top == a ? b : a;
    if (is_islanded(inspection->table, first, second) || is_islanded(inspection->table, second, first))
        return;
    const bool meant = feature_rests_on(first, second) || feature_rests_on(second, first);
    if (hides(top, under)) {
        char *message = prose("%s is hidden under %s%s", under->name, top->name,
                              meant || first_runs || second_runs ? "" : ", which overlaps it");
        Breach *breach = breaches_add(inspection->breaches, GUARANTEE_SHOWN, NOWHERE, under->feature, message);
        g_ptr_array_add(breach->features, (void *)top->feature);
        breach->hidden = under->feature;
        return;
    }
    if (meant)
        return;
    if (first_runs && second_runs)
        check_lines(inspection, a, b);
    else if (!first_runs && !second_runs)
        check_areas(inspection, a, b);
    else if (runs_over(first_runs ? a : b, first_runs ? b : a))
        blame_both(inspection, GUARANTEE_DETOUR, first_runs ? a : b, "runs over", first_runs ? b : a);
}

/* Crossings and objectives lie over all the features, so only their own sort can hide them. */
static void check_markers(const Table *table, GArray *breaches)
{
    FOR_EACH_IN (const Crossing, top, table->crossings)
        for (const Crossing *under = &g_array_index(table->crossings, Crossing, 0); under < top; under++)
            if (under->entry >= 0 && top->entry >= 0 && point_distance(under->at, top->at) < SAME_SPOT_MM)
                breaches_add(breaches, GUARANTEE_SHOWN, NOWHERE, table_river_under(table, under),
                             prose("a %s is hidden under a %s", CROSSING_NAMES[under->kind], CROSSING_NAMES[top->kind]))
                    ->hidden = under;
    for (int top = 0; top < LENGTH(table->deployment.objectives); top++) {
        for (int i = 0; i < top; i++) {
            const Objective *under = table_objective(table, i);
            if (point_distance(under->at, table_objective(table, top)->at) < SAME_SPOT_MM)
                breaches_add(breaches, GUARANTEE_SHOWN, under->span, NULL,
                             prose("objective %s is hidden under objective %s", objective_numeral(i).text,
                                   objective_numeral(top).text))
                    ->hidden = under;
        }
    }
}

/* Blames whatever closed ground lies on the rim of `part`. One wholly inside it cuts nothing off. */
static void blame_closed(const Inspection *inspection, const Path *part, const char *what)
{
    g_autoptr(Region) region = region_new(part), outside = region_of_box(battle_bounds(&inspection->table->battle));
    region_cut_ring(outside, part);
    g_autoptr(GPtrArray) features = g_ptr_array_new(), names = g_ptr_array_new();
    FOR_EACH_IN (const Inspected, subject, inspection->subjects) {
        if (terrain_is_closed(subject->feature->terrain) && region_is_near(region, subject->region, SLACK_MM) &&
            region_is_near(outside, subject->region, SLACK_MM)) {
            g_ptr_array_add(features, (void *)subject->feature);
            g_ptr_array_add(names, subject->name);
        }
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *list = prose_join((const char *const *)names->pdata, "and");
    const Breach *breach =
        breaches_add(inspection->breaches, GUARANTEE_REACH, NOWHERE, NULL, prose("%s is cut off by %s", what, list));
    g_ptr_array_extend(breach->features, features, NULL, NULL);
}

/* Whether the front's strip of table touches the mainland, or a sea that does. */
static bool reaches(const Inspection *inspection, Region *mainland, const Path *strip)
{
    g_autoptr(Region) region = region_new(strip);
    FOR_EACH_IN (const Inspected, sea, inspection->subjects)
        if (feature_has(sea->feature, TRAIT_COASTAL) &&
            ring_contains(sea->feature->outline, box_centre(path_bounds(strip))) &&
            region_is_near(mainland, sea->region, SLACK_MM))
            return true;
    return region_is_near(mainland, region, 0);
}

static void check_reach(const Inspection *inspection)
{
    const Table *table = inspection->table;
    g_autoptr(Region) open = table_open_ground(table);
    g_autoptr(GPtrArray) parts = region_parts(open);
    g_autoptr(Region) mainland = region_new(parts->len ? parts->pdata[0] : NULL);
    for (int i = 1; i < LENGTH(parts) && ring_area(parts->pdata[i]) > LEAST_LOST_MM2; i++)
        blame_closed(inspection, parts->pdata[i], "some ground");
    for (int force = 0; force < table->battle.force_count; force++) {
        const Front front = battle_front(&table->battle, force);
        g_autoptr(Path) strip = ring_of_box(box_between(front.from, front_point(&front, 1, 2)));
        if (reaches(inspection, mainland, strip))
            continue;
        /* What shuts it in lies between it and the mainland, and so borders that. */
        g_autofree char *name = prose("`%s`", table->battle.forces[force].name);
        blame_closed(inspection, parts->len ? parts->pdata[0] : strip, name);
    }
}

GArray *table_check(const Table *table, double spacing_mm)
{
    g_autoptr(GArray) subjects = g_array_new(FALSE, FALSE, sizeof(Inspected));
    const Inspection inspection = {table, spacing_mm, subjects, breaches_new()};
    g_array_set_clear_func(subjects, inspected_clear);
    FOR_EACH (const Feature, feature, table->features) {
        if (feature_is_contour(feature)) /* anything may lie on it */
            continue;
        const Inspected subject = {feature, feature_mention(feature, &table->battle), region_new(feature->outline),
                                   path_bounds(feature->outline), fabs(ring_area(feature->outline))};
        g_array_append_val(subjects, subject);
    }

    for (int i = 0; i < LENGTH(table->deal.cards); i++)
        check_card(&inspection, i);
    FOR_EACH_IN (const Inspected, subject, subjects) {
        check_alone(&inspection, subject);
        for (const Inspected *earlier = &g_array_index(subjects, Inspected, 0); earlier < subject; earlier++)
            check_pair(&inspection, earlier, subject);
    }
    check_contours(table, inspection.breaches);
    check_markers(table, inspection.breaches);
    check_reach(&inspection);
    check_forces(table, inspection.breaches);
    return inspection.breaches;
}
