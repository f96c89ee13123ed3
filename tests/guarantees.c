/* What every table must satisfy (docs/rules.md), checked from the finished outlines alone and with none of the engine's
 * own bookkeeping. */
#include "support.h"

#include "geom/region.h"

#define REQUIRE(condition, ...)                                                                                        \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            return g_strdup_printf(__VA_ARGS__);                                                                       \
    } while (0)

#define SQUARE_FOOT_MM2 (MM_PER_FOOT * MM_PER_FOOT)

/* These go by shape, so that a slip in the traits' data shows up here. */

static bool is_course(Shape shape)
{
    return shape == SHAPE_RIVER || shape == SHAPE_WADI || shape == SHAPE_RAVINE || shape == SHAPE_TRENCH;
}

static bool is_way(Shape shape)
{
    return shape == SHAPE_ROAD || shape == SHAPE_RAILWAY || shape == SHAPE_STREET;
}

static bool is_line(Shape shape)
{
    return is_course(shape) || is_way(shape) || shape == SHAPE_HEDGE;
}

static bool is_built(Shape shape)
{
    return shape == SHAPE_PLOT || shape == SHAPE_BLOCK;
}

static bool is_contour(Shape shape)
{
    return shape == SHAPE_CONTOUR || shape == SHAPE_HOLLOW;
}

static bool is_piece(Shape shape)
{
    return !is_line(shape) && !is_contour(shape) && shape != SHAPE_SEA && shape != SHAPE_WALL;
}

static double overlap(const Path *a, const Path *b)
{
    if (!box_meets(path_bounds(a), path_bounds(b)))
        return 0;
    g_autoptr(Region) first = region_new(a), second = region_new(b);
    g_autoptr(Region) both = region_intersect(first, second);
    return region_area(both);
}

static bool within(const Path *a, const Path *b, double gap)
{
    if (!box_meets(box_grow(path_bounds(a), gap), path_bounds(b)))
        return false;
    g_autoptr(Region) first = region_new(a), second = region_new(b);
    return region_is_near(first, second, gap);
}

static char *check_cards(const Scenario *scenario, const Table *table)
{
    for (int i = 0; i < LENGTH(table->deal.cards); i++) {
        const DrawnCard *card = table_card(table, i);
        int uses = 0;
        FOR_EACH_IN (const Unplaced, unplaced, table->unplaced)
            uses += unplaced->card == i && *unplaced->reason;
        FOR_EACH (const Feature, feature, table->features) {
            uses += feature->card == i;
            REQUIRE(card->terrain->shape != SHAPE_NONE || !is_piece(feature->terrain->shape) ||
                        !ring_contains(feature->outline, card->at),
                    "4: blank %d is covered", i);
            if (feature->card != i)
                continue;
            const double axis =
                feature->path ? path_nearest(feature->path, card->at, false).angle : ring_axis(feature->outline);
            REQUIRE(ring_depth(feature->outline, card->at) > -0.02, "3: feature %d is off its card", feature->id);
            REQUIRE(fabs(remainder(axis - radians(card->angle_deg), G_PI)) < radians(30),
                    "3: %s %d does not follow its card", feature->terrain->id, feature->id);
        }
        REQUIRE(uses == (card->terrain->shape != SHAPE_NONE), "1: card %d is accounted for %d times", i, uses);
    }
    const bool ordinary = table->battle.force_count == 2 && scenario->cards_each == 4 && scenario->cards->len == 0 &&
                          scenario->features->len == 0 && table->battle.width_mm > 1828 &&
                          table->battle.depth_mm > 1219 && scenario->preferences.spacing_mm < 51 &&
                          table->battle.ledge_mm < 25.5;
    REQUIRE(!ordinary || table->unplaced->len == 0, "1: a card is unplaced on an ordinary table");
    return NULL;
}

static char *check_outline(const Table *table, const Feature *feature)
{
    REQUIRE(ring_is_valid(feature->outline) && box_holds(battle_bounds(&table->battle), path_bounds(feature->outline)),
            "2: outline %d", feature->id);
    REQUIRE(feature->stack.count >= feature->terrain->least_layers &&
                feature->stack.count <= feature->terrain->most_layers,
            "8: %d has the wrong layers", feature->id);
    for (int i = 1; i < feature->stack.count; i++) {
        const Path *below = feature->stack.layers[i - 1], *above = feature->stack.layers[i];
        REQUIRE(ring_is_valid(above), "2: a layer of %d", feature->id);
        double ledge = HUGE_VAL;
        for (int j = 0; j < above->count; j++)
            ledge = MIN(ledge, ring_depth(below, above->at[j]));
        for (int j = 0; j < below->count; j++)
            ledge = MIN(ledge, -ring_depth(above, below->at[j]));
        REQUIRE(ledge >= table->battle.ledge_mm, "8: %s %d has a ledge of %.2f mm", feature->terrain->id, feature->id,
                ledge);
    }
    return NULL;
}

static bool is_area(const Feature *feature)
{
    return !is_line(feature->terrain->shape);
}

static char *check_pair(const Scenario *scenario, const Feature *a, const Feature *b)
{
    const Shape shape = a->terrain->shape, other = b->terrain->shape;
    /* The spacing does not hold upon or along a host, nor on a landform, nor between the houses on a host. */
    if (a->host == b || b->host == a || is_contour(shape) || is_contour(other))
        return NULL;
    /* Nor does it between plots and buildings that abut, or the lengths of one force's sangars. */
    const bool abut = (is_built(shape) && is_built(other) && within(a->outline, b->outline, 6)) ||
                      (feature_is_wall(a) && feature_is_wall(b) && a->owner == b->owner);
    if (abut || (a->host && a->host == b->host))
        REQUIRE(overlap(a->outline, b->outline) == 0, "4: %d and %d overlap", a->id, b->id);
    else if (is_area(a) && is_area(b) && a->id < b->id && !(shape == SHAPE_SEA && other == SHAPE_SEA))
        REQUIRE(!within(a->outline, b->outline, scenario->preferences.spacing_mm), "4: %d and %d are too close", a->id,
                b->id);
    if ((is_course(shape) && b->stack.count) ||
        ((is_way(shape) || shape == SHAPE_HEDGE) && is_area(b) && (!b->terrain->passable || other == SHAPE_BLOCK)) ||
        shape == SHAPE_WALL)
        REQUIRE(overlap(a->outline, b->outline) == 0, "5: %d runs over %d", a->id, b->id);
    if (is_course(shape) && is_course(other) && overlap(a->outline, b->outline) > 0)
        REQUIRE(feature_runs_into(a, b) || feature_runs_into(b, a), "6: %d and %d cross", a->id, b->id);
    REQUIRE(!feature_is_standard(a) || !g_str_equal(a->piece, b->piece), "hill %s is used twice", a->piece);
    return NULL;
}

static char *check_river(const Table *table, const Feature *river)
{
    const Path *path = river->path;
    for (int side = 0; side < 2; side++) {
        const Point end = side ? path_last(path) : path->at[0];
        bool sound = box_depth(battle_bounds(&table->battle), end) < 0.1;
        FOR_EACH (const Feature, other, table->features) {
            const double depth = other == river ? -HUGE_VAL : ring_depth(other->outline, end);
            sound = sound ||
                    ((other->terrain->water || other->terrain->shape == SHAPE_BOG ||
                      g_str_equal(other->terrain->id, "ice")) &&
                     depth > 0) ||
                    (other->terrain->shape == SHAPE_HILL && depth > -12);
        }
        REQUIRE(sound, "6: river %d ends in a field", river->id);
    }
    /* A line that crossed itself would make its banks cross too, and the outline is valid. */
    const double straight = point_distance(path->at[0], path_last(path));
    REQUIRE(straight < 600 || path_length(path) > 1.01 * straight, "6: river %d is ruled straight", river->id);
    return NULL;
}

static char *check_wall(const Table *table, const Feature *wall)
{
    const Front front = battle_front(&table->battle, wall->owner);
    REQUIRE(point_dot(point_heading(radians(wall->angle_deg + 90)), front.forward) > cos(radians(30.01)),
            "sangar %d faces the wrong way", wall->id);
    for (int i = 0; i < wall->outline->count; i++)
        REQUIRE(front_advance(&front, wall->outline->at[i]) <= 0.5, "sangar %d is in the wrong half", wall->id);
    FOR_EACH (const Feature, dune, table->features)
        if (dune->terrain->shape == SHAPE_CRESCENT && within(wall->outline, dune->outline, 4 * MM_PER_INCH))
            REQUIRE(point_dot(point_sub(path_nearest(dune->outline, wall->mark, true).at, wall->mark), front.forward) <=
                        0,
                    "sangar %d is behind a dune", wall->id);
    return NULL;
}

static char *check_reach(const Table *table)
{
    g_autoptr(Region) open = region_of_box(battle_bounds(&table->battle));
    FOR_EACH (const Feature, feature, table->features)
        if (!feature->terrain->passable)
            region_cut_ring(open, feature->outline);
    FOR_EACH_IN (const Crossing, crossing, table->crossings) {
        REQUIRE(ring_is_valid(crossing->outline) &&
                    box_holds(battle_bounds(&table->battle), path_bounds(crossing->outline)),
                "2: a crossing");
        region_add_ring(open, crossing->outline);
    }
    g_autoptr(GPtrArray) parts = region_parts(open);
    REQUIRE(parts->len == 1 || ring_area(parts->pdata[1]) < SQUARE_FOOT_MM2, "7: ground is closed off");
    for (int force = 0; force < table->battle.force_count; force++) {
        const Front front = battle_front(&table->battle, force);
        bool reaches = false;
        for (int i = 0; i < 100; i++)
            reaches = reaches || ring_contains(parts->pdata[0], front_point(&front, (i + 0.5) / 100, 1));
        FOR_EACH (const Feature, sea, table->features)
            reaches = reaches ||
                      (sea->terrain->shape == SHAPE_SEA && ring_contains(sea->outline, front_point(&front, 0.5, 1)) &&
                       within(sea->outline, parts->pdata[0], 0.1));
        REQUIRE(reaches, "7: force %d is cut off", force);
    }
    return NULL;
}

char *broken_guarantee(const Scenario *scenario, const Table *table)
{
    char *fault = check_cards(scenario, table);
    int walls[LIMIT_FORCES] = {0};
    FOR_EACH (const Feature, feature, table->features) {
        fault = fault ? fault : check_outline(table, feature);
        FOR_EACH (const Feature, other, table->features)
            fault = fault || other == feature ? fault : check_pair(scenario, feature, other);
        if (!fault && feature->terrain->shape == SHAPE_RIVER)
            fault = check_river(table, feature);
        if (!fault && feature_is_wall(feature) && ++walls[feature->owner])
            fault = check_wall(table, feature);
    }
    if (fault)
        return fault;
    REQUIRE(memcmp(walls, scenario->walls, sizeof walls) == 0, "sangars are missing");
    return check_reach(table);
}
