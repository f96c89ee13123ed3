/* Where the table lies on the paper. */
#include "sheets/map/map.h"

Map map_at(const Table *table, Point corner, double ratio)
{
    return (Map){table, ratio,
                 .frame = box_at(corner.x, corner.y, table->battle.width_mm / ratio, table->battle.depth_mm / ratio)};
}

Point map_point(const Map *map, Point on_table)
{
    return (Point){map->frame.x0 + on_table.x / map->ratio, map->frame.y1 - on_table.y / map->ratio};
}

Path *map_path(const Map *map, const Path *on_table)
{
    Path *path = path_copy(on_table);
    for (int i = 0; path && i < path->count; i++)
        path->at[i] = map_point(map, path->at[i]);
    return path;
}

Polygon *map_polygon(const Map *map, const Polygon *on_table)
{
    Polygon *polygon = paths_new();
    FOR_EACH (const Path, ring, on_table)
        g_ptr_array_add(polygon, map_path(map, ring));
    polygon_orient(polygon);
    return polygon;
}

Pose map_pose(const Map *map, Pose on_table)
{
    return (Pose){map_point(map, on_table.at), -on_table.angle};
}
