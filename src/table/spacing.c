#include "table/spacing.h"

#define LEAST_BANK_MM (COURSE_TOUCH_MM + 1) /* from a watercourse to what it does not run into */
#define MOST_RIVER_BANK_MM 20.0             /* since woods may come down to the water */
#define MOST_DRY_BANK_MM (2 * MM_PER_INCH)  /* so that a wide `spacing` leaves a gully some way through */

bool spacing_merges(const Terrain *a, const Terrain *b)
{
    return a->traits & b->traits & TRAIT_COASTAL;
}

bool spacing_abuts(const Terrain *a, const Terrain *b)
{
    return a->traits & b->traits & (TRAIT_BUILT | TRAIT_BOUGHT);
}

bool spacing_bars(const Terrain *line, const Terrain *area)
{
    return terrain_has(line, TRAIT_TRAFFIC | TRAIT_ENCLOSES) ? !area->passable : terrain_has(area, TRAIT_STACKED);
}

double spacing_between(const Terrain *a, const Terrain *b, double spacing_mm)
{
    const Traits either = a->traits | b->traits;
    const double gap = MAX(spacing_mm, LEAST_GAP_MM) + PIN_MARGIN_MM;
    /* A sangar that is there already must not end up behind it. */
    if (terrain_has(b, TRAIT_BOUGHT) && a->unfortified_mm > 0)
        return MAX(gap, a->unfortified_mm + PIN_MARGIN_MM);
    if (either & TRAIT_FLOWS)
        return either & TRAIT_AREA ? clamp(gap, LEAST_BANK_MM, MOST_RIVER_BANK_MM) : LINE_TO_RIVER_MM;
    return either & TRAIT_CHANNEL ? clamp(gap, LEAST_BANK_MM, MOST_DRY_BANK_MM + PIN_MARGIN_MM) : gap;
}

double spacing_from_road(const Terrain *other, bool pushy)
{
    const bool yields = terrain_has(other, TRAIT_YIELDS) || (pushy && !terrain_has(other, TRAIT_BOUGHT | TRAIT_SOLID));
    return terrain_is_blank(other) || terrain_has(other, TRAIT_LINEAR) || (yields && !terrain_is_closed(other))
               ? MAY_OVERLAP
               : VERGE_MM;
}
