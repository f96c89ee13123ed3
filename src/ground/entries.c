/* Real ground as a scenario's entries, with few enough points that they can be edited like any others. */
#include "ground/ground.h"

#include "scenario/positions.h"
#include "table/derive_points.h"

#define CONTOUR_FIT_MM 1.1 /* twice this, and a little, is what the layers leave spare in each ledge */
#define FEATURE_FIT_MM 2.0

/* Points that give its line back again, to a looser tolerance if they would be past the limit. */
static Path *fit_points(const Feature *feature, const Battle *battle)
{
    g_autoptr(Description) description = description_new(feature->terrain);
    description->curve = feature_has(feature, TRAIT_ANGULAR | TRAITS_OF_CONTOURS) ? CURVE_USUAL : CURVE_YES;
    Fit fit = {derive_joining(description, !feature->path, battle_bounds(battle)),
               feature_is_contour(feature) ? CONTOUR_FIT_MM : FEATURE_FIT_MM, .unit_mm = units_mm(battle->units)};
    for (;;) {
        g_autoptr(Path) points = fit_controls(feature->path ? feature->path : feature->outline, &fit);
        if (points->count <= LIMIT_POINTS)
            return g_steal_pointer(&points);
        fit.tolerance_mm *= 1.5;
    }
}

static void write_feature(Node *entry, const Feature *feature, const Battle *battle)
{
    node_set_text(entry, "kind", terrain_kind(feature_look(feature)));
    node_set_text(entry, "name", feature->name);
    if (feature_has(feature, TRAIT_RIGID)) {
        const Box extent = feature_extent(feature);
        node_set(entry, "at", write_position(tidy_point(battle, feature->mark), battle->units));
        node_set_text(
            entry, "size",
            size_exact(tidy_length(battle, box_width(extent)), tidy_length(battle, box_height(extent)), battle->units)
                .text);
        node_set_number(entry, "angle", feature->angle_deg);
        entry->flow = true;
        return;
    }
    if (!feature_has(feature, TRAIT_ANGULAR | TRAITS_OF_CONTOURS | TRAIT_TRAFFIC)) /* or its long sides would wander */
        node_set_text(entry, "curved", "yes");
    g_autoptr(Path) points = fit_points(feature, battle);
    node_set(entry, feature->path ? "path" : "outline", write_positions(points, battle->units));
}

static Node *write_height(const GroundOrder *order, double metres)
{
    const double unit_m = order->layers.unit_m;
    return node_new_text(
        short_text("%.10g%s", round(metres / unit_m * 1e4) / 1e4 + 0.0, unit_m == 1 ? "m" : "ft").text);
}

void real_ground_write(const RealGround *ground, const GroundOrder *order, const Country *country, const Battle *battle,
                       Node *root)
{
    const LayerPlan *plan = &ground->layers.plan;
    Node *relief = node_set(root, "relief", node_new_flow());
    if (plan->interval_m > 0)
        node_set(relief, "interval", write_height(order, plan->interval_m));
    node_set(relief, "base", write_height(order, plan->base_m));
    node_set_text(root, "credits", ground->credits);
    FOR_EACH (const Feature, feature, ground->features) {
        /* Real woods come right up to a village. */
        if (feature_has(feature, TRAIT_AREA) && !feature_is_contour(feature))
            node_set(root, "spacing", node_new_number(0));
    }
    FOR_EACH (const Feature, feature, ground->features)
        write_feature(node_append_map(node_list_in(root, "features")), feature, battle);
    if (country)
        node_set(root, "country", country_write(country));
}
