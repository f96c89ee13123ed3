/* The names that are written on a map. */
#include "geom/curve.h"
#include "sheets/map/labeller.h"

/* Water's names are in its own ink, as on any map. */
static void place_name(const Labeller *labeller, const Feature *feature, const Path *outline, Point anchor)
{
    const Theme *theme = labeller->theme;
    const Map *map = labeller->map;
    const bool linear = feature_has(feature, TRAIT_LINEAR), great = !linear && fabs(ring_area(outline)) > 1500;
    const Type type = {theme->small_pt + (great ? 2 : 0.5), FACE_ITALIC,
                       feature->terrain->water ? theme_palette(theme, feature->terrain).line : theme->text, ALIGN_LEFT};
    g_autoptr(Path) line = linear ? map_path(map, feature->path) : NULL;
    labeller_add_caption(labeller, type, feature->name,
                         (CaptionAim){anchor, .width = linear ? HUGE_VAL : 1.3 * box_width(path_bounds(outline)),
                                      .angle = ring_axis(outline), .own = outline, .beside = line,
                                      .aside = 0.6 * feature->width_mm / map->ratio + 0.2,
                                      .keeps_off = feature_has(feature, TRAIT_BUILT)});
}

/* On its own ground, and not on a summit or in a hollow that has another name. */
static void name_contour(const Labeller *labeller, const Feature *contour)
{
    g_autoptr(Region) own = region_new(contour->outline);
    FOR_EACH (const Feature, other, labeller->map->table->features)
        if (other->name && other->foot == contour->foot && ring_area(other->outline) < ring_area(contour->outline))
            region_cut_ring(own, other->outline);
    g_autoptr(GPtrArray) parts = region_polygons(own);
    g_autoptr(Path) outline = map_path(labeller->map, contour->outline), coarse = curve_simplify(outline, 0.3);
    place_name(labeller, contour, coarse,
               parts->len ? map_point(labeller->map, polygon_pole(parts->pdata[0])) : ring_pole(coarse));
}

/* Pieces from one entry share its name, and only the first bears it. */
void names_place(const Labeller *labeller, const GPtrArray *shown)
{
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    /* A line's name has its whole length to choose from, so it goes last. */
    for (int linear = 0; linear <= 1; linear++)
        FOR_EACH (const Feature, feature, shown)
            if (feature->name && !feature->unlabelled && feature_has(feature, TRAIT_LINEAR) == linear &&
                g_hash_table_add(named, (void *)feature->name))
                place_name(labeller, feature, labeller->outlines->pdata[feature_at],
                           linear ? map_point(labeller->map, labeller_open_stretch(labeller->map->table, feature))
                                  : ring_pole(labeller->outlines->pdata[feature_at]));
    FOR_EACH (const Feature, contour, labeller->map->table->features)
        if (feature_is_contour(contour) && map_shows_name(labeller->map, contour) &&
            g_hash_table_add(named, (void *)contour->name))
            name_contour(labeller, contour);
    const Type type = {labeller->theme->small_pt, FACE_ITALIC, labeller->theme->text, ALIGN_LEFT};
    FOR_EACH_IN (const Crossing, crossing, labeller->map->table->crossings)
        if (crossing->name && !crossing->unlabelled && map_shows_crossing(labeller->map, crossing))
            labeller_add_caption(labeller, type, crossing->name,
                                 (CaptionAim){.anchor = map_point(labeller->map, crossing->at)});
}
