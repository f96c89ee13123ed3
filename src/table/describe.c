/* Each way of describing a feature is tried in turn, shortest first, and derived again to see whether it will do. */
#include "table/describe.h"

#include "geom/curve.h"
#include "geom/index.h"
#include "geom/region.h"
#include "land/controls.h"
#include "table/derive.h"
#include "table/derive_lines.h"
#include "table/derive_points.h"
#include "table/saved.h"

#define TOLERANCE_MM (PIN_MARGIN_MM / 2)
#define CLOSE_FIT_MM 0.4 /* where layers or banks hang on the line that is fitted */

typedef struct {
    const Table *table;
    const Feature *feature;
    const GArray *collection; /* of Owned; or NULL */
    bool finely;
} Subject;

Description *describe_pose(const Battle *battle, const Terrain *terrain, Point at, double angle_deg)
{
    Description *description = description_new(terrain);
    description->laid = description->turned = true;
    description->at = box_clamp(battle_bounds(battle), tidy_point(battle, at));
    description->angle_deg = fmod(angle_deg, 360);
    return description;
}

Description *describe_exactly(const Table *table, const Feature *feature, Node *saved)
{
    Description *description = describe_pose(&table->battle, feature->terrain, feature->mark, feature->angle_deg);
    description->at = feature->mark;
    description->saved = saved;
    feature_write(feature, &table->battle, saved);
    node_unset(saved, "line");
    return description;
}

Description *describe_crossing(const Table *table, const Crossing *crossing)
{
    Description *description = describe_pose(&table->battle, NULL, crossing->at, crossing->angle_deg);
    const Box extent = path_extent(crossing->outline, (Pose){crossing->at, radians(crossing->angle_deg)});
    description->crossing = crossing->kind;
    description->length_mm = tidy_length(&table->battle, 2 * MAX(-extent.x0, extent.x1));
    description->width_mm = tidy_length(&table->battle, 2 * MAX(-extent.y0, extent.y1));
    return description;
}

static bool will_do(const Subject *subject, Description *description)
{
    const Feature *wanted = subject->feature;
    g_autoptr(Report) unheard = report_new();
    derive_features(unheard, description, &subject->table->battle);
    if (description->features->len != 1)
        return false;
    Feature *made = description->features->pdata[0];
    if (feature_has(made, TRAIT_CHANNEL) && !description->outline)
        derive_mouths(made, subject->table->features, wanted, battle_bounds(&subject->table->battle));
    const double tolerance = subject->finely ? CLOSE_FIT_MM : TOLERANCE_MM;
    bool same = made->stack.count == wanted->stack.count &&
                paths_match(made->outline, wanted->outline, true, tolerance) &&
                (!feature_has(made, TRAIT_LINEAR) || paths_match(made->path, wanted->path, false, tolerance));
    for (int i = 1; same && i < made->stack.count; i++)
        same = paths_match(made->stack.layers[i], wanted->stack.layers[i], true, tolerance);
    return same;
}

static const Owned *find_owned(const Subject *subject)
{
    const GArray *collection = subject->collection;
    for (int i = 0; collection && subject->feature->owned && i < LENGTH(collection); i++) {
        const Owned *owned = &g_array_index(collection, Owned, i);
        if (terrain_serves(owned->terrain, subject->feature->terrain) &&
            g_str_equal(owned->name, subject->feature->owned))
            return owned;
    }
    return NULL;
}

/* What every way has. */
static Description *start(const Subject *subject)
{
    const Feature *feature = subject->feature;
    const Battle *battle = &subject->table->battle;
    Description *description = describe_pose(battle, feature->terrain, feature->mark, feature->angle_deg);
    description->shaped = true;
    description->shape = feature->art_seed;
    description->branch = feature->branch;
    description->shrunk = feature->shrunk;
    if (feature->stack.count != feature->terrain->most_layers && feature->stack.count >= feature->terrain->least_layers)
        description->layer_count = MIN(feature->stack.count, feature->terrain->most_layers);
    if (feature_has(feature, TRAIT_LINEAR)) {
        description->owned = find_owned(subject);
        if (!description->owned && fabs(feature->width_mm - feature->terrain->width_mm) > 0.01)
            description->width_mm = clamp(tidy_length(battle, feature->width_mm), 3, 3000);
    }
    return description;
}

static Path *fit(const Subject *subject, const Description *description, const Path *source, bool closed,
                 double tolerance_mm)
{
    const Battle *battle = &subject->table->battle;
    return fit_controls(source, &(Fit){derive_joining(description, closed, battle_bounds(battle)),
                                       subject->finely ? MIN(tolerance_mm, CLOSE_FIT_MM / 2) : tolerance_mm,
                                       {description->at, radians(description->angle_deg)},
                                       units_mm(battle->units)});
}

/* As a standard or owned piece, or by its size and the number of its shape. */
static Description *describe_piece(const Subject *subject)
{
    const Feature *feature = subject->feature;
    const Battle *battle = &subject->table->battle;
    Description *description = start(subject);
    description->owned = find_owned(subject);
    FOR_EACH (const StandardHill, hill, standard_hills())
        if (g_str_equal(hill->letter, feature->piece) && feature_has(feature, TRAIT_STANDARD) && !description->owned)
            description->hill = hill;
    const Box extent = feature_extent(feature);
    const bool usual =
        fabs(box_width(extent) - feature->terrain->length_mm) + fabs(box_height(extent) - feature->terrain->width_mm) <
        0.1;
    if (!description->hill && !description->owned && !usual) {
        description->length_mm = MAX(3, tidy_length(battle, box_width(extent)));
        description->width_mm = MAX(3, tidy_length(battle, box_height(extent)));
    }
    return description;
}

static Description *describe_area(const Subject *subject)
{
    const Feature *feature = subject->feature;
    g_autoptr(Description) piece = describe_piece(subject);
    if (will_do(subject, piece) || feature_is_wall(feature))
        return g_steal_pointer(&piece);
    for (bool close = false;; close = true) {
        const double tolerance = close ? CLOSE_FIT_MM : 0.85 * TOLERANCE_MM;
        g_autoptr(Description) traced = start(subject);
        traced->owned = find_owned(subject); /* which an older version drew in another way */
        traced->outline = fit(subject, traced, feature->outline, true, tolerance);
        if (will_do(subject, traced))
            return g_steal_pointer(&traced);
        if (!close)
            continue;
        /* Its upper layers were not made from its lowest, or not at this ledge. */
        for (; traced->upper.count + 1 < MIN(feature->stack.count, feature->terrain->most_layers);
             traced->upper.count++)
            traced->upper.layers[traced->upper.count] =
                fit(subject, traced, feature->stack.layers[traced->upper.count + 1], true, tolerance);
        traced->layer_count = traced->upper.count ? 0 : traced->layer_count;
        return g_steal_pointer(&traced);
    }
}

static Description *describe_line(const Subject *subject)
{
    static const double TOLERANCES_MM[] = {0.7 * TOLERANCE_MM, 0.45 * TOLERANCE_MM, CLOSE_FIT_MM, CLOSE_FIT_MM / 2};
    const Feature *feature = subject->feature;
    g_autoptr(Description) traced = NULL;
    for (int i = 0; i < COUNT_OF(TOLERANCES_MM); i++) {
        description_free(traced);
        traced = start(subject);
        traced->path = fit(subject, traced, feature->path, false, TOLERANCES_MM[i]);
        if (will_do(subject, traced))
            return g_steal_pointer(&traced);
    }
    /* Its banks were made by an older version, or by hand. */
    traced->outline = fit(subject, traced, feature->outline, true, 0.85 * TOLERANCE_MM);
    for (int doublings = 0; traced->path->count > 2 && !path_is_simple(traced->path);
         doublings++) { /* a hairpin may have become a loop */
        g_autoptr(Path) looped = traced->path;
        traced->path = curve_simplify(looped, ldexp(TOLERANCE_MM, doublings));
    }
    return g_steal_pointer(&traced);
}

Description *describe_feature(const Table *table, const Feature *feature, const GArray *collection, bool finely)
{
    const Subject subject = {table, feature, collection, finely};
    return feature_has(feature, TRAIT_LINEAR) ? describe_line(&subject) : describe_area(&subject);
}

bool outlines_match(const Feature *a, const Feature *b)
{
    return paths_match(a->outline, b->outline, true, TOLERANCE_MM);
}

bool tables_match(const Table *a, const Table *b)
{
    const GArray *first = a->deployment.objectives, *second = b->deployment.objectives;
    bool same =
        a->features->len == b->features->len && a->crossings->len == b->crossings->len && first->len == second->len;
    for (guint i = 0; same && i < a->features->len; i++)
        same = outlines_match(a->features->pdata[i], b->features->pdata[i]);
    for (guint i = 0; same && i < a->crossings->len; i++)
        same = paths_match(g_array_index(a->crossings, Crossing, i).outline,
                           g_array_index(b->crossings, Crossing, i).outline, true, TOLERANCE_MM);
    for (guint i = 0; same && i < first->len; i++)
        same = point_distance(g_array_index(first, Objective, i).at, g_array_index(second, Objective, i).at) <
               TOLERANCE_MM;
    return same;
}
