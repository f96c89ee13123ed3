#include "table/derive.h"

#include "table/derive_areas.h"
#include "table/derive_lines.h"
#include "table/outline_warnings.h"

void derive_features(Report *report, Description *description, const Battle *battle)
{
    (terrain_has(description->terrain, TRAIT_LINEAR) ? derive_lines
     : terrain_is_contour(description->terrain)      ? derive_contour
                                                     : derive_area)(report, description, battle);
    FOR_EACH (Feature, feature, description->features) {
        feature->span = description->span;
        feature->branch = description->branch;
        feature->shrunk = description->shrunk;
    }
    warn_of_outlines(report, description, battle);
}

Feature *derive_form(const Description *description, const Battle *battle, guint32 shape)
{
    /* It is laid in the middle of a table that is too large to cut it. */
    Battle vast = *battle;
    vast.width_mm = vast.depth_mm = LIMIT_TABLE_MAX_MM;
    g_autoptr(Report) unheard = report_new();
    g_autoptr(GPtrArray) features = features_new();
    Description laid = *description;
    laid.features = features;
    laid.laid = laid.shaped = true;
    laid.at = box_centre(battle_bounds(&vast));
    laid.angle_deg = 0;
    laid.shape = description->layer_count > 1 ? derive_good_shape(description, battle, shape) : shape;
    derive_features(unheard, &laid, &vast);
    Feature *form = features->len ? g_ptr_array_steal_index(features, 0) : NULL;
    if (form)
        feature_move(form, (Pose){point_scale(form->mark, -1), 0});
    return form;
}
