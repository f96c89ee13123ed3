/* Laying the drawn cards: first those whose place is given, then the commanders' choices. */
#include "place/passes.h"

#define BLANK_RADIUS_MM 85.0

static void settle_wind(Ground *ground)
{
    /* A whole hour, and never quite along or across the table, which would look ruled. */
    Random random = random_stream(ground->table->battle.seed, "wind", 0);
    const int quarter = random_below(&random, 4);
    ground->table->wind_deg = 90 * quarter + 30 * (1 + random_below(&random, 2));
    for (int i = LENGTH(ground->table->draws) - 1; i >= 0; i--) {
        const Draw *draw = table_card(ground->table, i);
        if (draw->card->shape == SHAPE_CRESCENT && ground_given(ground, i)->turned)
            ground->table->wind_deg = angle_to_keep(radians(draw->angle_deg + 90));
    }
    FOR_EACH_IN (const Pin, pin, ground->scenario->pins)
        if (pin->feature->terrain->shape == SHAPE_CRESCENT)
            ground->table->wind_deg = angle_to_keep(radians(pin->feature->angle_deg + 90));
}

void lay_pins(Ground *ground)
{
    settle_wind(ground);
    FOR_EACH_IN (const Pin, pin, ground->scenario->pins) {
        Feature *feature = feature_copy(pin->feature);
        feature->draw = -1;
        for (int i = 0; i < LENGTH(ground->table->draws); i++)
            if (ground_given(ground, i)->pinned == pin->feature)
                feature->draw = i;
        owned_take_pinned(ground, feature);
        ground_add(ground, feature);
    }
}

static void report_unplaced(Ground *ground, int draw)
{
    const Draw *card = table_card(ground->table, draw);
    const char *reason = shape_is_course(card->card->shape) ? "it finds no course between the other features"
                                                            : "no room is left for it on the table";
    if (ground_given(ground, draw)->laid) {
        g_autoptr(Path) patch = ring_of_circle(card->at, CARD_WIDTH_MM / 2, 12);
        const Claim *obstacle =
            ground_obstacle(ground, &(Claimant){.terrain = card->card, .draw = draw, .pushy = true}, patch);
        if (obstacle && obstacle->draw >= 0)
            reason = table_text(ground->table, "it lies too near card %d (%s)", obstacle->draw + 1,
                                terrain_word(obstacle->terrain));
        else if (obstacle)
            reason = table_text(ground->table, "it lies too near the %s", terrain_word(obstacle->terrain));
        else if (!shape_is_course(card->card->shape))
            reason = "there is too little room where it lies";
    }
    if (ground->scenario->redraw && !ground_given(ground, draw)->laid)
        reason = "no piece that the club owns fits the ground that is left";
    const Unplaced unplaced = {draw, reason};
    g_array_append_val(ground->table->unplaced, unplaced);
    ground_release(ground, draw);
}

static void lay_blank(Ground *ground, int draw, const GArray *spots)
{
    Draw *card = table_card(ground->table, draw);
    for (int step = 0; step < 4; step++) {
        const double radius = BLANK_RADIUS_MM * MIN(1, ground->scale) / (1 << 2 * step);
        FOR_EACH_IN (const Spot, spot, spots) {
            g_autoptr(Path) disc = ring_of_circle(spot->pose.at, radius, 12);
            if (!ground_obstacle(ground, &(Claimant){.terrain = card->card, .draw = draw}, disc)) {
                *card = (Draw){card->force, card->card, spot->pose.at, angle_to_keep(spot->pose.angle)};
                ground_hold(ground, draw, radius);
                return;
            }
        }
    }
}

static void lay_card(Ground *ground, int draw)
{
    Draw *card = table_card(ground->table, draw);
    Random random = ground_random(ground, "card", draw);
    g_autoptr(GArray) spots = tactics_spots(ground, draw, &random);
    const Pose best = g_array_index(spots, Spot, 0).pose;
    card->at = best.at;
    if (!ground_given(ground, draw)->turned)
        card->angle_deg = angle_to_keep(best.angle);

    if (card->card->shape == SHAPE_NONE) {
        if (!ground_given(ground, draw)->laid)
            lay_blank(ground, draw, spots);
    } else if (!(shape_is_course(card->card->shape) ? lay_stream : lay_piece)(ground, draw, spots, &random)) {
        report_unplaced(ground, draw);
    }
}

/* Each recorded card holds its share of the ground between it and its nearest neighbour, so that the first to be
 * modelled does not crowd out the rest. */
static void hold_recorded(Ground *ground, int draw)
{
    const Draw *card = table_card(ground->table, draw);
    double radius = card->card->shape == SHAPE_NONE ? 0.6 * BLANK_RADIUS_MM : BLANK_RADIUS_MM;
    for (int i = 0; i < LENGTH(ground->table->draws); i++)
        if (i != draw && ground_given(ground, i)->laid)
            radius = MIN(radius, 0.4 * (point_distance(card->at, table_card(ground->table, i)->at) -
                                        ground->scenario->spacing_mm));
    ground_hold(ground, draw, MAX(radius, 2));
}

static bool is_recorded(const Ground *ground, int draw)
{
    return ground_given(ground, draw)->laid && !ground_given(ground, draw)->pinned;
}

void lay_recorded_areas(Ground *ground)
{
    const int count = LENGTH(ground->table->draws);
    for (int i = 0; i < count; i++)
        if (is_recorded(ground, i))
            hold_recorded(ground, i);
    for (int i = 0; i < count; i++)
        if (is_recorded(ground, i) && !shape_is_course(table_card(ground->table, i)->card->shape))
            lay_card(ground, i);
}

void lay_other_cards(Ground *ground)
{
    const int count = LENGTH(ground->table->draws);
    for (int i = 0; i < count; i++)
        if (is_recorded(ground, i) && shape_is_course(table_card(ground->table, i)->card->shape))
            lay_card(ground, i);
    for (int i = 0; i < count; i++)
        if (!ground_given(ground, i)->laid)
            lay_card(ground, i);
}
