#include "sheets/phrases.h"

#include "table/bearings.h"

Path *zone_corners(const Battle *battle, const Zone *zone, double *radius_mm)
{
    const Path *ring = zone->outline;
    const Point centre = box_centre(battle_bounds(battle));
    Path *corners = path_new();
    for (int i = 0; i < ring->count; i++) {
        const double radius = point_distance(ring->at[i], centre);
        bool on_arc = ring->count > MOST_ZONE_CORNERS;
        for (int side = -1; side <= 1; side += 2)
            on_arc = on_arc &&
                     fabs(point_distance(ring->at[(i + ring->count + side) % ring->count], centre) - radius) < 0.05;
        if (on_arc)
            *radius_mm = radius;
        else
            path_add(corners, ring->at[i]);
    }
    return corners;
}

static void describe_baselines(GString *text, const Battle *battle, const Zone *zone)
{
    const Front front = battle_front(battle, zone->force);
    FOR_EACH (const Path, line, zone->lines)
        prose_append(text, "%s%s",
                     line_at == 0                     ? "on baselines "
                     : line_at + 1 < zone->lines->len ? ", "
                                                      : " and ",
                     length_tape(front_advance(&front, line->at[0]) * front.depth_mm, battle->units).text);
    prose_append(text, " from the %s edge", edge_word(battle, battle->forces[zone->force].edge));
}

/* "within 8″ of the south edge, at least 14″ from west". False if the box does not lie along an edge. */
static bool describe_box(GString *text, const Battle *battle, const Zone *zone, Box box)
{
    const double gaps[EDGE_COUNT] = {box.y0, battle->depth_mm - box.y1, box.x0, battle->width_mm - box.x1};
    Edge home = battle->forces[zone->force].edge;
    for (Edge edge = EDGE_SOUTH; edge < EDGE_COUNT && gaps[home] > 0.5; edge++)
        home = edge;
    if (gaps[home] > 0.5)
        return false;
    prose_append(text, "within %s of the %s edge",
                 length_tape(home < EDGE_WEST ? box_height(box) : box_width(box), battle->units).text,
                 edge_word(battle, home));
    const char *joint = ", at least ";
    for (Edge edge = edge_flank(home); edge <= edge_opposite(edge_flank(home)); edge++) {
        if (gaps[edge] > 0.5) {
            prose_append(text, "%s%s from %s", joint, length_tape(gaps[edge], battle->units).text,
                         edge_word(battle, edge));
            joint = " and ";
        }
    }
    return true;
}

static char *describe_zone(const Battle *battle, const Zone *zone)
{
    GString *text = g_string_new("");
    double radius = 0;
    g_autoptr(Path) corners = zone_corners(battle, zone, &radius);
    const Box box = path_bounds(corners);
    const bool square = radius > 0 || ring_area(corners) > box_width(box) * box_height(box) - 10;
    if (zone->lines->len) {
        describe_baselines(text, battle, zone);
    } else if (corners->count > MOST_ZONE_CORNERS) {
        g_string_append(text, "in the zone that the map shows");
    } else if (!square || !describe_box(text, battle, zone, box)) {
        g_string_append(text, "within a line that joins ");
        for (int i = 0; i < corners->count; i++) {
            g_autofree char *spot = phrase_spot(battle, corners->at[i]);
            prose_append(text, "%s%s", i == 0 ? "" : i + 1 < corners->count ? "; " : "; and ", spot);
        }
    }
    if (radius > 0)
        prose_append(text, ", and more than %s from the table’s centre", length_tape(radius, battle->units).text);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

GStrv phrase_deployment(const Table *table)
{
    const Battle *battle = &table->battle;
    GPtrArray *pairs = g_ptr_array_new();
    for (int force = 0; force < battle->force_count; force++) {
        FOR_EACH_IN (const Zone, zone, table->deployment.zones) {
            if (zone->force != force)
                continue;
            g_ptr_array_add(pairs, prose("%s:", battle->forces[force].name));
            g_ptr_array_add(pairs, describe_zone(battle, zone));
        }
        FOR_EACH_IN (const Arrival, arrival, table->deployment.arrivals) {
            if (arrival->force != force)
                continue;
            g_autofree char *place = phrase_spot(battle, arrival->at);
            g_ptr_array_add(pairs, *arrival->name ? prose("%s (%s):", arrival->name, battle->forces[force].name)
                                                  : prose("Reserves (%s):", battle->forces[force].name));
            g_ptr_array_add(pairs, prose("arriving on turn %d at %s.", arrival->turn, place));
        }
    }
    g_ptr_array_add(pairs, NULL);
    return (GStrv)g_ptr_array_free(pairs, FALSE);
}

GStrv phrase_objectives(const Table *table)
{
    GPtrArray *pairs = g_ptr_array_new();
    for (int i = 0; i < LENGTH(table->deployment.objectives); i++) {
        const Objective *objective = table_objective(table, i);
        g_autofree char *place = phrase_spot(&table->battle, objective->at);
        g_ptr_array_add(pairs, *objective->name ? prose("%s. %s:", objective_numeral(i).text, objective->name)
                                                : prose("%s.", objective_numeral(i).text));
        g_ptr_array_add(
            pairs, objective->reach_mm > 0
                       ? prose("%s; reach\u00a0%s.", place, length_fine(objective->reach_mm, table->battle.units).text)
                       : prose("%s.", place));
    }
    g_ptr_array_add(pairs, NULL);
    return (GStrv)g_ptr_array_free(pairs, FALSE);
}
