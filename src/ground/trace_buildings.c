/* Houses that stand together become one village, and a few that stand alone become farms. */
#include "ground/tracing.h"

#include "geom/curve.h"
#include "geom/region.h"

#define YARD_M 18.0      /* round each house */
#define NEIGHBOUR_M 45.0 /* between the yards of one village */
#define LEAST_VILLAGE_MM (3 * MM_PER_INCH)
#define STRAIGHTENING_MM (0.3 * MM_PER_INCH)
#define FARM_LENGTH_MM (3 * MM_PER_INCH)
#define FARM_WIDTH_MM (2 * MM_PER_INCH)
#define LEAST_FARM_M2 120.0 /* of roof, or it is only a shed */
#define NAME_REACH_M 150.0
enum { LEAST_HOUSES = 7, TOWN_HOUSES = 250, MOST_VILLAGES = 5, MOST_FARMS = 4 };

static double on_table_mm(const MapTracing *tracing, double ground_m)
{
    return ground_m * 1000 / tracing->ratio;
}

/* Their yards, where they run together. */
static Mask *mark_houses(const MapTracing *tracing)
{
    Mask *yards = mask_new(tracing->surface->sea);
    const double merge = clamp(on_table_mm(tracing, NEIGHBOUR_M / 2), yards->cell, 2 * MM_PER_INCH);
    FOR_EACH_IN (const Mapped, thing, tracing->things) {
        const double radius =
            on_table_mm(tracing, YARD_M) + MAX(box_width(thing->bounds), box_height(thing->bounds)) / 3;
        if (thing->kind == MAPPED_BUILDING)
            mask_add_line(yards, &(Path){(Point[]){box_centre(thing->bounds)}, 1, 0},
                          merge + MIN(radius, 3 * MM_PER_INCH));
    }
    mask_grow(yards, -merge);
    return yards;
}

typedef struct {
    int count;
    double roof_mm2;
    const Path *largest; /* or NULL */
} Houses;

static Houses houses_in(const MapTracing *tracing, const Path *ring)
{
    const Box bounds = path_bounds(ring);
    Houses houses = {0};
    FOR_EACH_IN (const Mapped, thing, tracing->things) {
        const Point middle = box_centre(thing->bounds);
        if (thing->kind != MAPPED_BUILDING || box_depth(bounds, middle) < 0 || !ring_contains(ring, middle))
            continue;
        const Path *plan = thing->paths->pdata[0];
        houses.count++;
        houses.roof_mm2 += fabs(ring_area(plan));
        if (!houses.largest || fabs(ring_area(plan)) > fabs(ring_area(houses.largest)))
            houses.largest = plan;
    }
    return houses;
}

Mask *trace_built_up(const MapTracing *tracing)
{
    g_autoptr(Mask) yards = mark_houses(tracing);
    g_autoptr(GPtrArray) clusters = raster_contours(yards, 0);
    Mask *built_up = mask_new(yards);
    FOR_EACH (const Path, cluster, clusters)
        if (ring_area(cluster) > 0 && houses_in(tracing, cluster).count >= LEAST_HOUSES)
            mask_add_rings(built_up, POLYGON_OF(cluster));
    /* Much of the world has its villages mapped, and not their houses. */
    FOR_EACH_IN (const Mapped, thing, tracing->things) {
        const Houses houses = thing->kind == MAPPED_BUILT_UP ? houses_in(tracing, thing->paths->pdata[0]) : (Houses){0};
        if (thing->kind == MAPPED_BUILT_UP && (houses.count == 0 || houses.count >= LEAST_HOUSES))
            mask_add_rings(built_up, thing->paths);
    }
    mask_grow(built_up, 0.3 * MM_PER_INCH);
    return built_up;
}

static bool is_used(const MapTracing *tracing, const char *name)
{
    FOR_EACH (const Feature, feature, tracing->features)
        if (!feature->path && g_strcmp0(feature->name, name) == 0)
            return true;
    return false;
}

/* Of the greatest place that is in it or near it; or NULL. */
static const char *place_name(const MapTracing *tracing, const Path *ring, MappedKind greatest)
{
    const double reach = on_table_mm(tracing, NAME_REACH_M);
    const char *name = NULL;
    double best = -HUGE_VAL;
    FOR_EACH_IN (const Mapped, thing, tracing->things) {
        if (thing->kind < MAPPED_FARM || thing->kind > greatest || !thing->name || is_used(tracing, thing->name))
            continue;
        const double depth = ring_depth(ring, box_centre(thing->bounds)), merit = depth + thing->kind * reach;
        if (depth > -reach && merit > best) {
            name = thing->name;
            best = merit;
        }
    }
    return name;
}

/* Takes the outline. */
static Feature *add_built(MapTracing *tracing, const char *kind, Path *outline, MappedKind greatest, Mask *taken)
{
    Feature *feature = feature_new(tracing_terrain(tracing, kind));
    feature->name = place_name(tracing, outline, greatest);
    feature->outline = outline;
    g_ptr_array_add(tracing->features, feature);
    mask_add_rings(taken, POLYGON_OF(outline));
    return feature;
}

GPtrArray *trace_village_rings(const MapTracing *tracing, Mask *built_up, const Mask *taken)
{
    g_autoptr(Mask) barred = raster_copy(taken);
    mask_grow(barred, STRAIGHTENING_MM);
    return trace_parts(tracing, built_up, barred, (Tidiness){tracing->table, LEAST_VILLAGE_MM, 2 * MM_PER_INCH, NULL},
                       LEAST_VILLAGE_MM * LEAST_VILLAGE_MM, MOST_VILLAGES);
}

void trace_villages(MapTracing *tracing, Mask *built_up, Mask *taken)
{
    g_autoptr(GPtrArray) rings = trace_village_rings(tracing, built_up, taken);
    FOR_EACH (const Path, ring, rings) {
        g_autoptr(Path) plot = curve_simplify(ring, STRAIGHTENING_MM);
        if (plot->count <= 3 || !ring_is_valid(plot))
            continue;
        Feature *place = add_built(tracing, "village", g_steal_pointer(&plot), MAPPED_VILLAGE, taken);
        if (houses_in(tracing, ring).count >= TOWN_HOUSES)
            place->style = rules_find_style(tracing->rules, place->terrain, "town");
    }
}

static bool has_room(const Mask *clear_of, Box table, const Path *plan)
{
    g_autoptr(Path) rim = curve_resample(plan, clear_of->cell, true);
    for (int i = 0; i < rim->count; i++)
        if (raster_sample(clear_of, rim->at[i]) > 0 || box_depth(table, rim->at[i]) < MM_PER_INCH / 4)
            return false;
    return true;
}

/* As near its true place as there is room, since it is far larger than life, and so is the road beside it. */
static void add_farm(MapTracing *tracing, const Path *largest, Mask *clear_of, Mask *taken)
{
    enum { TRIES = 120 };
    const Box size = box_around((Point){0, 0}, FARM_LENGTH_MM, FARM_WIDTH_MM);
    const double angle = radians(5 * round(degrees(remainder(point_angle(ring_longest_side(largest)), G_PI)) / 5));
    for (int i = 0; i < TRIES; i++) {
        const Point aside = point_scale(point_heading(2.39996 * i), 3 * MM_PER_INCH * sqrt((double)i / TRIES));
        const Pose pose = {point_add(box_centre(path_bounds(largest)), aside), angle};
        g_autoptr(Path) plan = ring_of_posed_box(size, pose);
        if (!has_room(clear_of, tracing->table, plan))
            continue;
        mask_add_line(clear_of, &(Path){(Point[]){pose.at}, 1, 0}, 1.5 * FARM_LENGTH_MM);
        Feature *farm = add_built(tracing, "building", g_steal_pointer(&plan), MAPPED_HAMLET, taken);
        farm->mark = pose.at;
        farm->angle_deg = angle_to_keep(angle);
        return;
    }
}

static int by_roof(const void *a, const void *b)
{
    const double first = ((const Houses *)a)->roof_mm2, second = ((const Houses *)b)->roof_mm2;
    return (first < second) - (first > second);
}

void trace_farms(MapTracing *tracing, Mask *taken)
{
    g_autoptr(Mask) yards = mark_houses(tracing), clear_of = raster_copy(taken);
    mask_grow(clear_of, MM_PER_INCH);
    g_autoptr(GPtrArray) clusters = raster_contours(yards, 0);
    g_autoptr(GArray) farms = g_array_new(FALSE, FALSE, sizeof(Houses));
    FOR_EACH (const Path, cluster, clusters) {
        const Houses houses = ring_area(cluster) > 0 ? houses_in(tracing, cluster) : (Houses){0};
        if (houses.roof_mm2 > LEAST_FARM_M2 * pow(on_table_mm(tracing, 1), 2) &&
            raster_sample(clear_of, box_centre(path_bounds(houses.largest))) < 0)
            g_array_append_val(farms, houses);
    }
    g_array_sort(farms, by_roof);
    FOR_EACH (const Feature, feature, tracing->features)
        if (feature->path)
            mask_add_line(clear_of, feature->path, 0.7 * feature->terrain->width_mm + 3);
    const int most = LENGTH(tracing->features) + tracing_allowance(tracing, MOST_FARMS);
    for (int i = 0; i < LENGTH(farms) && LENGTH(tracing->features) < most; i++)
        add_farm(tracing, g_array_index(farms, Houses, i).largest, clear_of, taken);
}
