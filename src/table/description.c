#include "table/description.h"

const char *const FLANK_NAMES[] = {"both", "left", "right", "south|s|bottom", "north|n|top", "west|w", "east|e", NULL};

Description *description_new(const Terrain *terrain)
{
    Description *description = g_new(Description, 1);
    *description = (Description){.terrain = terrain, .owner = -1, .count = 1, .features = features_new()};
    return description;
}

Description *description_copy(const Description *description)
{
    Description *copy = g_memdup2(description, sizeof *description);
    copy->outline = path_copy(description->outline);
    copy->path = path_copy(description->path);
    copy->upper = stack_moved(&description->upper, (Pose){{0, 0}, 0});
    copy->route = description->route ? g_memdup2(description->route, sizeof *description->route) : NULL;
    if (copy->route)
        copy->route->via = path_copy(description->route->via);
    copy->features = features_new();
    return copy;
}

void description_free(Description *description)
{
    if (!description)
        return;
    path_free(description->outline);
    path_free(description->path);
    stack_clear(&description->upper);
    if (description->route)
        path_free(description->route->via);
    g_free(description->route);
    g_ptr_array_unref(description->features);
    g_free(description);
}

Point description_size(const Description *description)
{
    const Owned *owned = description->owned;
    const Terrain *terrain = description->terrain;
    return (Point){description->length_mm > 0 ? description->length_mm
                   : owned                    ? owned->length_mm
                                              : terrain->length_mm,
                   description->width_mm > 0 ? description->width_mm
                   : owned                   ? owned->width_mm
                                             : terrain->width_mm};
}
