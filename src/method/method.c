#include "method/method.h"

double method_spacing_mm(const Method *method, const Rules *rules, double fallback)
{
    double spacing = -1;
    FOR_EACH_IN (const Demand, demand, method->demands) {
        bool general = demand->kind == DEMAND_GAP && !demand->enemy && !demand->middle;
        for (int i = 0; i < rules->terrain_count; i++)
            if (!method_routes(&rules->terrains[i]) && !terrain_is_contour(&rules->terrains[i]))
                general = general && demand->of.of[i] && demand->from.of[i];
        spacing = general ? MAX(spacing, demand->amount) : spacing;
    }
    return spacing < 0 ? fallback : spacing;
}

double method_least_gap_mm(const Method *method, const Rules *rules, double usual)
{
    double least = method->slides ? 0 : usual;
    FOR_EACH_IN (const Demand, demand, method->demands)
        if (demand->kind == DEMAND_GAP && !demand->enemy && !demand->middle && !demand->of.objectives &&
            !demand->from.objectives)
            least = MIN(least, demand->amount);
    return method_spacing_mm(method, rules, least);
}

bool method_lays(const Method *method, const Terrain *terrain)
{
    FOR_EACH (const Term, term, method->terms)
        if (term->kind == TERM_TERRAIN && term->terrain == terrain)
            return true;
    return false;
}

int action_price(const Action *action, double length_mm)
{
    int band = 0;
    while (band + 1 < action->cost_count && length_mm > amount_least(&action->costs[band].longest) + 0.5)
        band++;
    return action->cost_count ? action->costs[band].points : 1;
}
