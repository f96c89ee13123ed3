#include "table/balance.h"

#include "table/sight.h"
#include "table/symmetry.h"

enum { CELLS = 96, FILES = 4 };

static double advantage(Side side)
{
    return side.high + side.cover - side.obstacles + side.sight / 10;
}

Balance balance_measure(const Table *table)
{
    const Battle *battle = &table->battle;
    g_auto(Skyline) skyline = skyline_new(table, CELLS);
    const Raster *grid = skyline.ground;
    g_autoptr(Raster) cover = raster_like(grid, 0), obstacles = raster_like(grid, 0);
    FOR_EACH (const Feature, feature, table->features) {
        const Terrain *terrain = feature->terrain;
        if (terrain_has(terrain, TRAIT_COASTAL)) /* it lies behind a landing force, or beside both sides */
            continue;
        const bool hinders = !terrain->passable || (terrain->tactic == TACTIC_HINDER && terrain_is_card(terrain));
        if (terrain->cover)
            raster_fill(cover, feature->outline, 1);
        g_autoptr(GPtrArray) areas = hinders && !terrain->cover ? table_covered_by(table, feature) : polygons_new();
        FOR_EACH (const Polygon, area, areas)
            raster_fill_polygon(obstacles, area, 1);
    }

    Balance balance = {0};
    double cells[LIMIT_FORCES] = {0};
    for (int i = 0; i < raster_size(grid); i++) {
        const int force = table_nearest_force(table, raster_point(grid, i));
        cells[force]++;
        balance.sides[force].high += obstacles->values[i] > 0 ? 0 : MAX(0, grid->values[i]) / battle_layer_ft(battle);
        balance.sides[force].cover += cover->values[i];
        balance.sides[force].obstacles += obstacles->values[i];
    }
    double worst = HUGE_VAL;
    for (int force = 0; force < battle->force_count; force++) {
        g_autoptr(Raster) view = sight_of_force(table, &skyline, force,
                                                table->rules->creatures[table->rules->usual_creature].height_ft, FILES);
        Side *side = &balance.sides[force];
        const double percent = 100 / MAX(1, cells[force]);
        *side = (Side){side->high * percent, side->cover * percent, side->obstacles * percent,
                       100 * sight_shares(table, force, view).open};
        if (force == 1 && symmetry_is_whole(table)) /* any difference is only in how the cells fall */
            *side = balance.sides[0];
        worst = MIN(worst, advantage(*side));
        if (advantage(*side) > advantage(balance.sides[balance.favoured]))
            balance.favoured = force;
    }
    balance.imbalance = advantage(balance.sides[balance.favoured]) - worst;
    return balance;
}
