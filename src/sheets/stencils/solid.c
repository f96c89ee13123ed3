#include "sheets/stencils/solid.h"

#include "geom/curve.h"
#include "geom/mesh.h"
#include "geom/region.h"
#include "render/cutfile.h"
#include "render/stl.h"

#define STEP_MM 2.0      /* between the corners of facets, along a line */
#define LIP_MM 0.8       /* upright at the very foot, since a feather edge does not print */
#define FLAT_MM 1.2      /* the thickness of a flat piece */
#define BED_SPARE_MM 4.0 /* in all, for a skirt or brim */
#define SLOPE_SLACK 0.04 /* of its width, at its foot and top, so that ledges come out quite level */
#define LEAST_BLOCK_MM2 25.0
#define PIT_DEPTH_MM 1.0

/* A part, as the printer sees it: from above, with y up. */
typedef struct {
    const Part *part;
    Polygon *shape;
    GPtrArray *rims, *slopes; /* of PathIndex */
    double height, run;       /* its own, and how far in it slopes */
} Terrace;

/* A small cone sunk where a stencil has a mark: the wider at its cross, and the other where its arrow points. */
typedef struct {
    Point at;
    double radius;
} Pit;

typedef struct {
    const Piece *piece;
    GArray *terraces;
    Pit pits[2];
} Form;

static void terrace_clear(void *data)
{
    g_ptr_array_unref(((Terrace *)data)->shape);
    g_ptr_array_unref(((Terrace *)data)->rims);
    g_ptr_array_unref(((Terrace *)data)->slopes);
}

static Point stand_point(const Piece *piece, Point own)
{
    return piece->is_landform ? piece_on_table(piece, own) : (Point){own.x, -own.y};
}

/* It is turned round, so that what lay on its left still does. */
static Path *stand_path(const Piece *piece, const Path *own)
{
    Path *path = path_new();
    for (int i = own->count - 1; i >= 0; i--)
        path_add(path, stand_point(piece, own->at[i]));
    return path;
}

static GArray *list_terraces(const Piece *piece, SolidOrder order)
{
    GArray *terraces = g_array_new(FALSE, FALSE, sizeof(Terrace));
    g_array_set_clear_func(terraces, terrace_clear);
    FOR_EACH (const Part, part, piece->parts) {
        Polygon *shape = paths_new();
        FOR_EACH (const Path, ring, part->shape)
            g_ptr_array_add(shape, stand_path(piece, ring));
        const double height = part->plies * order.ply_mm;
        const Terrace terrace = {part,          shape,  polygon_index(shape),
                                 indexes_new(), height, slope_width(height, order.ledge_mm)};
        FOR_EACH (const Path, own, part->slopes) {
            g_autoptr(Path) line = stand_path(piece, own);
            g_ptr_array_add(terrace.slopes, index_new(line, false));
        }
        g_array_append_val(terraces, terrace);
    }
    return terraces;
}

/* From 0 at its foot or outside it, to 1 on its top. A point on the table's edge counts as inside. */
static double share_climbed(const Terrace *terrace, Point at)
{
    if (!indexes_are_deeper(terrace->rims, at, -2 * MESH_GRID_MM))
        return 0;
    double in = terrace->run;
    FOR_EACH (const PathIndex, line, terrace->slopes)
        in = index_distance(line, at, in);
    return clamp((in / terrace->run - SLOPE_SLACK) / (1 - 2 * SLOPE_SLACK), 0, 1);
}

static double height_at(const Form *form, Point at)
{
    if (form->piece->flat)
        return FLAT_MM;
    const double lip = MIN(LIP_MM, g_array_index(form->terraces, Terrace, 0).height);
    double height = lip;
    FOR_EACH_IN (const Terrace, terrace, form->terraces)
        height += (terrace->height - (terrace->part->level ? 0 : lip)) * share_climbed(terrace, at);
    for (const Pit *pit = form->pits; pit < form->pits + COUNT_OF(form->pits); pit++)
        height -= MIN(PIT_DEPTH_MM, height / 2) * MAX(0, 1 - SLOPE_SLACK - point_distance(at, pit->at) / pit->radius);
    return height;
}

/* Wherever the surface bends: the foot, middle and top of every slope, and the pits. */
static Path *list_bends(const Form *form)
{
    Path *bends = path_new();
    for (const Pit *pit = form->pits; pit < form->pits + COUNT_OF(form->pits) && !form->piece->flat; pit++) {
        path_add(bends, pit->at);
        for (int i = 0; i < 12; i++)
            path_add(bends, point_step(pit->at, point_heading(i * G_PI / 6), pit->radius));
    }
    FOR_EACH_IN (const Terrace, terrace, form->terraces) {
        FOR_EACH (const PathIndex, slope, terrace->slopes) {
            g_autoptr(Path) line = curve_resample(slope->path, STEP_MM, false);
            for (int i = 0; i < 3 * line->count && !form->piece->flat; i++)
                path_add(bends, path_aside(line, i / 3, i % 3 * terrace->run / 2));
        }
    }
    return bends;
}

/* `cell` has whole sides, so that no rounding parts two corners or joins them. */
static Vertex vertex_on_bed(Point at, double z, Box cell, bool turned)
{
    const Point own = turned ? (Point){at.y - cell.y0, cell.x1 - at.x} : (Point){at.x - cell.x0, at.y - cell.y0};
    return (Vertex){(float)own.x, (float)own.y, (float)(round(z * 1024) / 1024)};
}

/* A top, a flat bottom, and upright walls between. */
static void add_solid(GArray *facets, const Form *form, const TriangleMesh *mesh, Box cell, bool turned)
{
    g_autofree Vertex *top = g_new(Vertex, mesh->points->count), *bottom = g_new(Vertex, mesh->points->count);
    for (int i = 0; i < mesh->points->count; i++) {
        top[i] = vertex_on_bed(mesh->points->at[i], height_at(form, mesh->points->at[i]), cell, turned);
        bottom[i] = (Vertex){top[i].x, top[i].y, 0};
    }
    FOR_EACH_IN (const Triangle, triangle, mesh->triangles) {
        const int a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];
        g_array_append_vals(facets, (Facet[]){{{top[a], top[b], top[c]}}, {{bottom[c], bottom[b], bottom[a]}}}, 2);
    }
    for (int from = 0; from < mesh->points->count; from++) {
        const int to = mesh->rim_next[from];
        if (to >= 0)
            g_array_append_vals(
                facets, (Facet[]){{{bottom[from], bottom[to], top[to]}}, {{bottom[from], top[to], top[from]}}}, 2);
    }
}

static Box whole_cell(Box cell)
{
    return (Box){floor(cell.x0), floor(cell.y0), ceil(cell.x1), ceil(cell.y1)};
}

static GBytes *mould_block(const Form *form, const GPtrArray *areas, const Path *bends, Box cell, bool turned)
{
    g_autoptr(GArray) facets = g_array_new(FALSE, FALSE, sizeof(Facet));
    FOR_EACH (const Polygon, area, areas) {
        g_auto(TriangleMesh) mesh = mesh_of(area, bends, STEP_MM);
        add_solid(facets, form, &mesh, whole_cell(cell), turned);
    }
    return facets_to_stl(facets);
}

static GBytes *draw_block(const Form *form, Point bed, Box cell, bool turned)
{
    CutSheet *sheet = cut_sheet_new(bed);
    g_autoptr(Region) window = region_of_box(cell);
    FOR_EACH_IN (const Terrace, terrace, form->terraces) {
        g_autoptr(Region) whole = region_of_polygon(terrace->shape), within = region_intersect(whole, window);
        GPtrArray *rings = region_rings(within);
        FOR_EACH (Path, ring, rings) {
            for (int i = 0; i < ring->count; i++) {
                const Vertex at = vertex_on_bed(ring->at[i], 0, whole_cell(cell), turned);
                ring->at[i] = (Point){at.x + BED_SPARE_MM / 4, bed.y - at.y - BED_SPARE_MM / 4};
            }
        }
        g_ptr_array_extend_and_steal(sheet->rings[terrace->part->level ? LAYER_SCORE : LAYER_CUT], rings);
    }
    GBytes *svg = cut_sheet_to_svg(sheet);
    cut_sheet_free(sheet);
    return svg;
}

/* Of Polygon: what is worth printing of the piece there. */
static GPtrArray *areas_in(const Region *footprint, Box cell)
{
    g_autoptr(Region) window = region_of_box(cell), within = region_intersect(footprint, window);
    GPtrArray *areas = region_polygons(within);
    for (guint i = areas->len; i-- > 0;)
        if (polygon_area(areas->pdata[i]) < LEAST_BLOCK_MM2)
            g_ptr_array_remove_index(areas, i);
    return areas;
}

typedef struct {
    Box bounds;
    int columns, rows;
    bool turned; /* each block, by a quarter, to lie on the bed */
} Sawing;

static Sawing plan_sawing(const Piece *piece, Point bed)
{
    Box bounds = BOX_EMPTY;
    FOR_EACH (const Part, part, piece->parts) {
        g_autoptr(Path) outline = stand_path(piece, polygon_outline(part->shape));
        bounds = box_union(bounds, path_bounds(outline));
    }
    const Point room = {bed.x - BED_SPARE_MM, bed.y - BED_SPARE_MM};
    const Sawing along = {bounds, (int)ceil(box_width(bounds) / room.x), (int)ceil(box_height(bounds) / room.y), false},
                 across = {bounds, (int)ceil(box_width(bounds) / room.y), (int)ceil(box_height(bounds) / room.x), true};
    return across.columns * across.rows < along.columns * along.rows ? across : along;
}

Solid solid_of(const Piece *piece, SolidOrder order)
{
    g_autoptr(GArray) terraces = list_terraces(piece, order);
    const Form form = {piece,
                       terraces,
                       {{stand_point(piece, (Point){0, 0}), 3},
                        {stand_point(piece, piece->is_landform ? piece->triangle : piece->arrow[1]), 1.8}}};
    g_autoptr(GPtrArray) lowest = g_ptr_array_new();
    FOR_EACH_IN (const Terrace, terrace, terraces)
        if (terrace->part->level == 0)
            g_ptr_array_add(lowest, terrace->shape);
    g_autoptr(Region) footprint = region_of_polygons(lowest);
    g_autoptr(Path) bends = list_bends(&form);
    const Sawing sawing = plan_sawing(piece, order.bed_mm);
    const Point size = {box_width(sawing.bounds) / sawing.columns, box_height(sawing.bounds) / sawing.rows};
    const Solid solid = {sawing.columns, g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    for (int row = sawing.rows - 1; row >= 0; row--) {
        for (int column = 0; column < sawing.columns; column++) {
            const Box cell =
                box_at(sawing.bounds.x0 + column * size.x, sawing.bounds.y0 + row * size.y, size.x, size.y);
            g_autoptr(GPtrArray) areas = areas_in(footprint, cell);
            g_ptr_array_add(solid.blocks, areas->len == 0 ? NULL
                                          : order.preview ? draw_block(&form, order.bed_mm, cell, sawing.turned)
                                                          : mould_block(&form, areas, bends, cell, sawing.turned));
        }
    }
    return solid;
}

void solid_clear(Solid *solid)
{
    g_ptr_array_unref(solid->blocks);
}

int solids_count_blocks(const GPtrArray *pieces, SolidOrder order)
{
    int count = 0;
    FOR_EACH (const Piece, piece, pieces) {
        const Sawing sawing = plan_sawing(piece, order.bed_mm);
        count += sawing.columns * sawing.rows;
    }
    return count;
}
