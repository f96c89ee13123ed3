/* A method's piece about its own origin, and the sizes that it may fall back on. */
#include "place/movable.h"

#include "land/winding.h"
#include "table/derive.h"
#include "table/derive_lines.h"

#define SHRINK_SHARE 0.85

/* One length of a river or road winds as a whole one does. */
static Feature *make_length(const Description *piece, guint32 shape)
{
    Path *centre = winding_length(piece->terrain->shape, piece->length_mm, piece->width_mm, shape);
    Feature *form =
        derive_line(piece, centre, shape, box_around((Point){0, 0}, LIMIT_TABLE_MAX_MM, LIMIT_TABLE_MAX_MM));
    if (form) {
        form->mark = (Point){0, 0};
        form->angle_deg = 0;
    }
    return form;
}

Feature *form_make(const Ground *ground, const Siting *siting, const Point *size, Random *random)
{
    Description piece = *siting->piece;
    if (size) {
        piece.hill = NULL;
        piece.owned = NULL;
        piece.length_mm = size->x;
        piece.width_mm = size->y;
        piece.layer_count = piece.terrain->least_layers;
    }
    effort_spend(&ground->effort, (gint64)WORK_LAYER * MAX(1, piece.layer_count));
    return terrain_has(piece.terrain, TRAIT_FLOWS | TRAIT_TRAFFIC)
               ? make_length(&piece, shape_seed(random))
               : derive_form(&piece, ground->task->battle, shape_seed(random));
}

Path *form_fallbacks(const Siting *siting, Units units)
{
    const Description *piece = siting->piece;
    Path *sizes = path_new();
    for (double share = 1; share > siting->least_share + 1e-6;) {
        share = MAX(share * SHRINK_SHARE, siting->least_share);
        const double across = terrain_has(piece->terrain, TRAIT_LINEAR) ? 1 : share;
        path_add(sizes,
                 (Point){fmax(length_to_tape(share * piece->length_mm, units), siting->least_share * piece->length_mm),
                         fmax(length_to_tape(across * piece->width_mm, units), siting->least_share * piece->width_mm)});
    }
    for (int i = 0; i < siting->smaller->count; i++)
        path_add(sizes, siting->smaller->at[i]);
    return sizes;
}
