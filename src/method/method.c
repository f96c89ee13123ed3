#include "method/method.h"

double method_spacing_mm(const Method *method, const Rules *rules, double fallback)
{
    double spacing = -1;
    FOR_EACH_IN (const Demand, demand, method->demands) {
        bool general = demand->kind == DEMAND_GAP && !demand->enemy && !demand->middle;
        for (int i = 0; i < rules->terrain_count; i++)
            general = general && (method_routes(&rules->terrains[i]) || (demand->of.of[i] && demand->from.of[i]));
        spacing = general ? MAX(spacing, demand->amount) : spacing;
    }
    return spacing < 0 ? fallback : spacing;
}
