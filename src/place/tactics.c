/* Where a commander would lay a card. Many spots are thrown at the table, and each is scored for what the card is good
 * for, for the open ground round it, and by luck. */
#include "place/passes.h"

enum { SPOTS = 90 };

#define HOUR (G_PI / 6)

static double bell(double value, double peak, double spread)
{
    return exp(-pow((value - peak) / spread, 2));
}

/* A blank does most good in front of ground that its side already holds, where it keeps a field of fire. */
static double field_of_fire(const Ground *ground, const Front *front, int force, Point at)
{
    double best = 0;
    FOR_EACH (const Claim, claim, ground->claims) {
        if (claim->feature && claim->draw >= 0 && claim->terrain->tactic == TACTIC_HOLD &&
            table_card(ground->table, claim->draw)->force == force)
            best = MAX(best,
                       bell(point_distance(at, point_step(claim->feature->mark, front->forward, 0.3 * front->depth_mm)),
                            0, 0.2 * front->depth_mm));
    }
    return best;
}

static double intent(const Ground *ground, const Draw *card, Point at)
{
    const Front front = battle_front(&ground->table->battle, card->force);
    const double advance = front_advance(&front, at);
    /* A force that shares its edge, or comes in from a flank, looks first to its own part of the table. */
    const bool home = battle_nearest_force(&ground->table->battle, at) == card->force;
    switch (card->card->tactic) {
    case TACTIC_HOLD:
        return 1.2 * bell(advance, 0.31, 0.17) + 0.3 * home - (advance > 0.48 ? 0.6 : 0);
    case TACTIC_HINDER:
        return 1.1 * bell(advance, 0.64, 0.2) + 0.2 * !home;
    default:
        return 0.6 * bell(advance, 0.4, 0.3) + 0.7 * field_of_fire(ground, &front, card->force, at);
    }
}

/* The distance to the nearest thing in the way, counting table edges as further off, since features may lie by them. */
static double elbow_room(const Ground *ground, const Claimant *claimant, Point at, double enough)
{
    double room = MIN(enough, 1.7 * box_depth(ground->bounds, at));
    FOR_EACH (const Claim, claim, ground->claims) {
        if (claim->terrain->shape == SHAPE_ROAD && ground_gap(ground, claimant, claim) < 0)
            continue;
        /* A flat feature will grow, so it counts as larger than its claim. */
        const double growth = claim->settled ? 0 : 0.2 * claim->terrain->width_mm * ground->scale;
        if (point_distance(at, box_clamp(claim->bounds, at)) - growth < room)
            room = MIN(room, (claim->terrain->shape == SHAPE_NONE ? 90 : 0) - ring_depth(claim->ring, at) - growth);
    }
    return room;
}

static bool middle_is_bare(const Ground *ground)
{
    const Box middle =
        box_around(box_centre(ground->bounds), box_width(ground->bounds) / 3, box_height(ground->bounds) / 3);
    g_autoptr(Region) region = region_of_box(middle);
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->feature && claim->terrain->shape != SHAPE_ROAD && box_meets(middle, claim->bounds) &&
            region_is_near(claim->region, region, 0))
            return false;
    return true;
}

/* Pieces point at a whole hour, so that the setup sheet's clock direction is exact. */
static double choose_angle(const Ground *ground, int draw, Random *random)
{
    const Draw *card = table_card(ground->table, draw);
    if (ground_given(ground, draw)->turned)
        return radians(card->angle_deg);
    if (card->card->shape == SHAPE_CRESCENT)
        return radians(ground->table->wind_deg - 90);
    if (!ground->scenario->tactical || random_chance(random, 0.3))
        return HOUR * random_below(random, 12);
    const double across = point_angle(point_left(battle_front(&ground->table->battle, card->force).forward));
    const int hours = random_below(random, 3) - 1;
    return across + HOUR * (hours + 6 * random_below(random, 2));
}

static int by_falling_score(const void *a, const void *b)
{
    const double first = ((const Spot *)a)->score, second = ((const Spot *)b)->score;
    return (first < second) - (first > second);
}

GArray *tactics_spots(const Ground *ground, int draw, Random *random)
{
    const Draw *card = table_card(ground->table, draw);
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    if (ground_given(ground, draw)->laid) {
        for (int i = 0; i < (ground_given(ground, draw)->turned ? 1 : 4); i++) {
            const Spot spot = {{card->at, choose_angle(ground, draw, random)}, 0};
            g_array_append_val(spots, spot);
        }
        return spots;
    }

    const Box inner = box_grow(ground->bounds, -hypot(CARD_LENGTH_MM, CARD_WIDTH_MM) / 2);
    const Claimant claimant = {.terrain = card->card, .draw = draw};
    const bool tactical = ground->scenario->tactical, blank = card->card->shape == SHAPE_NONE;
    const double pull = tactical && !blank && middle_is_bare(ground) ? 0.55 : 0;
    const double enough = blank ? 170 : 0.36 * box_height(ground->bounds);
    for (int i = 0; i < SPOTS; i++) {
        Spot spot;
        spot.pose.at.x = round(random_between(random, inner.x0, inner.x1));
        spot.pose.at.y = round(random_between(random, inner.y0, inner.y1));
        spot.pose.angle = choose_angle(ground, draw, random);
        const Point at = spot.pose.at;
        const double room = elbow_room(ground, &claimant, at, enough);
        spot.score = random_between(random, 0, 0.6) + (tactical ? 1.7 : 0.5) * room / enough - (room < 0 ? 3 : 0);
        if (tactical)
            spot.score += intent(ground, card, at) +
                          pull * bell(at.x / ground->bounds.x1, 0.5, 0.22) * bell(at.y / ground->bounds.y1, 0.5, 0.3);
        g_array_append_val(spots, spot);
    }
    g_array_sort(spots, by_falling_score);
    return spots;
}
