#include "sheets/stencils/piece.h"

#include "geom/region.h"

#define BEVEL_SHARE 0.4 /* the most of a ledge that a slope may take */
#define EDGE_SLACK_MM 0.05

static void part_free(void *data)
{
    Part *part = data;
    g_ptr_array_unref(part->shape);
    g_ptr_array_unref(part->slopes);
    g_ptr_array_unref(part->bevels);
    g_free(part);
}

void piece_free(Piece *piece)
{
    g_free((char *)piece->title);
    g_ptr_array_unref(piece->parts);
    path_free(piece->pins);
    g_ptr_array_unref(piece->edges);
    g_free(piece);
}

double slope_width(double height_mm, double ledge_mm)
{
    return MIN(height_mm, BEVEL_SHARE * ledge_mm);
}

/* From table coordinates. It is turned round, so that what lay on its left still does. */
static Path *path_onto(const Piece *piece, const Path *path)
{
    Path *own = path_moved(path, pose_invert(piece->pose));
    path_scale(own, 1, -1);
    path_reverse(own);
    return own;
}

static Polygon *polygon_onto(const Piece *piece, const Polygon *polygon)
{
    Polygon *own = paths_new();
    FOR_EACH (const Path, ring, polygon)
        g_ptr_array_add(own, path_onto(piece, ring));
    return own;
}

/* A layer slopes up from the ground round it, so not where the table's edge has cut it. */
static GPtrArray *find_bevels(const Piece *piece, const Polygon *layer, Box bounds, double width)
{
    g_autoptr(Region) own = region_of_polygon(layer), grown = region_grow(own, 2 * width),
                      on_table = region_of_box(box_grow(bounds, -EDGE_SLACK_MM));
    g_autoptr(Region) margin = region_subtract(grown, own), ground = region_intersect(margin, on_table),
                      slope = region_grow(ground, width), top = region_subtract(own, slope);
    g_autoptr(GPtrArray) tops = region_polygons(top);
    GPtrArray *bevels = polygons_new();
    FOR_EACH (const Polygon, polygon, tops)
        g_ptr_array_add(bevels, polygon_onto(piece, polygon));
    return bevels;
}

static void add_edges(Piece *piece, const Path *ring, Box bounds)
{
    for (int i = 0; i < ring->count; i++) {
        Point ends[] = {ring->at[i], ring->at[(i + 1) % ring->count]};
        if (box_side_has(bounds, ends[0], ends[1], EDGE_SLACK_MM))
            g_ptr_array_add(piece->edges, path_onto(piece, &(Path){ends, 2, 0}));
    }
}

static double bevel_width(const PieceOrder *order, const Piece *piece, int plies)
{
    return !piece->flat && material_is_foam(&order->material)
               ? slope_width(plies * order->material.thickness_mm, order->ledge_mm)
               : 0;
}

/* `part` has its level, what it lies on and its plies. `layer` is in table coordinates. */
static void add_part(const PieceOrder *order, Piece *piece, Part part, const char *name, const Polygon *layer)
{
    const double bevel = bevel_width(order, piece, part.plies);
    const Box bounds = order->table ? battle_bounds(&order->table->battle)
                                    : box_grow(path_bounds(polygon_outline(layer)), 3 * bevel + 1);
    g_strlcpy(part.name, name, sizeof part.name);
    part.shape = polygon_onto(piece, layer);
    part.bevels = bevel > 0 ? find_bevels(piece, layer, bounds, bevel) : polygons_new();
    part.slopes = paths_new();
    FOR_EACH (const Path, ring, layer) {
        g_autoptr(GPtrArray) runs = ring_uncut_runs(ring, bounds);
        FOR_EACH (const Path, run, runs)
            g_ptr_array_add(part.slopes, path_onto(piece, run));
    }
    if (part.level == 0)
        add_edges(piece, polygon_outline(layer), bounds);
    g_ptr_array_add(piece->parts, g_memdup2(&part, sizeof part));
}

static Piece *start_piece(Piece piece, const char *name)
{
    g_strlcpy(piece.name, name, sizeof piece.name);
    piece.title = g_strdup(piece.title);
    piece.parts = g_ptr_array_new_with_free_func(part_free);
    piece.edges = paths_new();
    return g_memdup2(&piece, sizeof piece);
}

static Piece *finish_piece(const PieceOrder *order, Piece *piece)
{
    piece_place_marks(piece, bevel_width(order, piece, piece_last_part(piece)->plies));
    return piece;
}

Piece *piece_of_stack(const PieceOrder *order, Piece start, const char *name, const Stack *stack)
{
    Piece *piece = start_piece(start, name);
    for (int i = 0; i < stack->count; i++) {
        g_autoptr(Polygon) layer = polygon_new(stack->layers[i]);
        add_part(order, piece,
                 (Part){.level = i,
                        .under = i ? piece_last_part(piece) : NULL,
                        .plies = piece->flat ? 1 : material_plies(&order->material, stack, i)},
                 piece->flat ? "" : stack_layer_name(stack, i), layer);
    }
    return finish_piece(order, piece);
}

/* The highest part so far, below that level, that holds a point of the table; or NULL. */
static const Part *find_under(const Piece *piece, int level, Point on_table)
{
    const Point at = pose_apply(pose_invert(piece->pose), on_table);
    const Part *under = NULL;
    FOR_EACH (const Part, part, piece->parts)
        if (part->level < level && polygon_contains(part->shape, (Point){at.x, -at.y}))
            under = part;
    return under;
}

/* "J2", or where a level has several, "J2a" and so on. */
static ShortText name_part(const Piece *piece, int level, int index, int count)
{
    return count == 1    ? short_text("%s%d", piece->name, level + 1)
           : count <= 26 ? short_text("%s%d%c", piece->name, level + 1, 'a' + index)
                         : short_text("%s%d.%d", piece->name, level + 1, index + 1);
}

Piece *piece_of_landform(const PieceOrder *order, Piece start, const char *name, const Landform *landform)
{
    const LandformMarks marks = landform_marks(landform);
    start.is_landform = true;
    start.pose = (Pose){marks.cross, point_angle(point_sub(marks.triangle, marks.cross))};
    start.triangle = (Point){point_distance(marks.cross, marks.triangle), 0};
    Piece *piece = start_piece(start, name);
    for (int level = 0; level < LENGTH(landform->levels); level++) {
        const GPtrArray *layers = landform->levels->pdata[level];
        FOR_EACH (const Polygon, layer, layers)
            add_part(order, piece,
                     (Part){.level = level,
                            .under = find_under(piece, level, polygon_inner_point(layer)),
                            .plies = material_level_plies(&order->material, level)},
                     name_part(piece, level, (int)layer_at, LENGTH(layers)).text, layer);
    }
    return finish_piece(order, piece);
}

bool part_is_over(const Part *part, const Part *other)
{
    while (part && part != other)
        part = part->under;
    return part;
}
