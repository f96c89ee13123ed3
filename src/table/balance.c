#include "table/balance.h"

#include "table/sight.h"

enum { CELLS = 96, FILES = 4, MAN_FT = 6 };

static double advantage(Side side)
{
    return side.high + side.cover - side.obstacles + side.sight / 10;
}

Balance balance_measure(const Battlefield *field)
{
    const Brief *brief = &field->brief;
    g_auto(Relief) relief = relief_new(field, CELLS);
    const Field *grid = relief.ground;
    const Box box = field_box(grid);
    g_autoptr(Field) cover = field_new(box, grid->cell, 0), obstacles = field_new(box, grid->cell, 0);
    FOR_EACH (const Feature, feature, field->features) {
        const Terrain *terrain = feature->terrain;
        if (terrain->shape == SHAPE_SEA) /* it lies behind a landing force, or beside both sides */
            continue;
        if (terrain->cover)
            field_fill(cover, feature->outline, 1);
        else if (!terrain->passable || (terrain->tactic == TACTIC_HINDER && terrain_is_card(terrain)))
            field_fill(obstacles, feature->outline, 1);
    }

    Balance balance = {0};
    double cells[LIMIT_FORCES] = {0};
    for (int i = 0; i < field_size(grid); i++) {
        const int force = brief_nearest_force(brief, field_point(grid, i));
        cells[force]++;
        balance.sides[force].high += obstacles->values[i] > 0 ? 0 : MAX(0, grid->values[i]) / field->rules->layer_ft;
        balance.sides[force].cover += cover->values[i];
        balance.sides[force].obstacles += obstacles->values[i];
    }
    double worst = HUGE_VAL;
    for (int force = 0; force < brief->force_count; force++) {
        g_autoptr(Field) view = sight_of_force(field, &relief, force, MAN_FT, FILES);
        Side *side = &balance.sides[force];
        const double percent = 100 / MAX(1, cells[force]);
        *side = (Side){side->high * percent, side->cover * percent, side->obstacles * percent,
                       100 * sight_shares(brief, force, view).open};
        worst = MIN(worst, advantage(*side));
        if (advantage(*side) > advantage(balance.sides[balance.favoured]))
            balance.favoured = force;
    }
    balance.imbalance = advantage(balance.sides[balance.favoured]) - worst;
    return balance;
}
