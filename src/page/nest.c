/* Largest first, each piece goes as low and then as far left as it can, at whichever of many angles leaves its top
 * lowest. Sheets and pieces are rasters. A piece is one run of cells in each row, and a sheet knows, for each cell,
 * the last taken cell at or before it, so a row is tested in one step and a clash says how far to jump. */
#include "page/nest.h"

#include "geom/curve.h"

enum { ANGLES = 24, MOST_CELLS = 450 };

typedef struct {
    double cell, gap;
    int columns, rows;
} Mesh;

typedef struct {
    Pose pose; /* takes the ring to the stamp's own corner */
    int columns, rows;
    struct {
        int first, last;
    } runs[]; /* one for each row */
} Stamp;

static Mesh mesh_of(Point sheet, double gap)
{
    /* Each stamp carries half the gap all round, so the sheet gains that much too. */
    const double cell = MAX(1.5, MAX(sheet.x, sheet.y) / MOST_CELLS);
    return (Mesh){cell, gap, (int)((sheet.x + gap) / cell), (int)((sheet.y + gap) / cell)};
}

static void stamp_point(Stamp *stamp, const Mesh *mesh, Point point)
{
    const double reach = mesh->gap / 2;
    const int first = MAX(0, (int)((point.x - reach) / mesh->cell)),
              last = MIN(stamp->columns - 1, (int)((point.x + reach) / mesh->cell));
    for (int row = MAX(0, (int)((point.y - reach) / mesh->cell));
         row <= MIN(stamp->rows - 1, (int)((point.y + reach) / mesh->cell)); row++) {
        stamp->runs[row].first = MIN(stamp->runs[row].first, first);
        stamp->runs[row].last = MAX(stamp->runs[row].last, last);
    }
}

/* The ring at each angle at which it fits the sheet. */
static GPtrArray *make_stamps(const Path *ring, const Mesh *mesh, bool first_only)
{
    GPtrArray *stamps = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Path) dense = first_only ? path_copy(ring) : curve_resample(ring, mesh->cell / 2, true);
    for (int i = 0; i < ring->count && !first_only; i++)
        path_add(dense, ring->at[i]);
    for (int turn = 0; turn < ANGLES && !(first_only && stamps->len); turn++) {
        g_autoptr(Path) turned = path_moved(dense, (Pose){{0, 0}, 2 * G_PI * turn / ANGLES});
        const Box bounds = box_grow(path_bounds(turned), mesh->gap / 2);
        const int columns = (int)ceil(box_width(bounds) / mesh->cell),
                  rows = (int)ceil(box_height(bounds) / mesh->cell);
        if (columns > mesh->columns || rows > mesh->rows)
            continue;
        Stamp *stamp = g_malloc0(sizeof *stamp + (gsize)rows * sizeof *stamp->runs);
        *stamp =
            (Stamp){.pose = {{-bounds.x0, -bounds.y0}, 2 * G_PI * turn / ANGLES}, .columns = columns, .rows = rows};
        for (int row = 0; row < rows; row++)
            stamp->runs[row].first = columns - 1;
        for (int i = 0; i < turned->count; i++)
            stamp_point(stamp, mesh, point_add(turned->at[i], stamp->pose.at));
        g_ptr_array_add(stamps, stamp);
    }
    return stamps;
}

bool nest_fits(const Path *ring, Point sheet, double gap)
{
    const Mesh mesh = mesh_of(sheet, gap);
    g_autoptr(GPtrArray) stamps = make_stamps(ring, &mesh, true);
    return stamps->len > 0;
}

typedef struct {
    double used_area;
    gint16 taken[]; /* for each cell, one more than the column of the last taken cell at or before it; 0 for none */
} Stock;

/* The leftmost column at which the stamp fits in this row, or −1. */
static int slide(const Stock *sheet, const Mesh *mesh, const Stamp *stamp, int y)
{
    int x = 0;
    for (int clear = 0, row = stamp->rows / 2; clear < stamp->rows;) {
        const int beyond = sheet->taken[(y + row) * mesh->columns + x + stamp->runs[row].last];
        if (beyond <= x + stamp->runs[row].first) {
            clear++;
            row = row + 1 < stamp->rows ? row + 1 : 0;
            continue;
        }
        x = beyond - stamp->runs[row].first;
        clear = 0;
        if (x + stamp->columns > mesh->columns)
            return -1;
    }
    return x;
}

static bool place_on(Stock *sheet, const Mesh *mesh, const GPtrArray *stamps, Pose *pose)
{
    const Stamp *best = NULL;
    int best_x = 0, best_y = 0;
    double least = HUGE_VAL;
    /* Fill along the sheet's longer side, which leaves one useful offcut. */
    const Point weight = mesh->columns > mesh->rows ? (Point){1, 0.3} : (Point){0.3, 1};
    FOR_EACH (const Stamp, stamp, stamps) {
        for (int y = 0; y + stamp->rows <= mesh->rows; y++) {
            const int x = slide(sheet, mesh, stamp, y);
            const double reach = point_dot(weight, (Point){x + stamp->columns, y + stamp->rows});
            if (x >= 0 && reach < least) {
                least = reach;
                best = stamp;
                best_x = x;
                best_y = y;
            }
        }
    }
    if (!best)
        return false;
    for (int row = 0; row < best->rows; row++) {
        gint16 *taken = &sheet->taken[(ptrdiff_t)(best_y + row) * mesh->columns];
        for (int x = best_x + best->runs[row].first; x < mesh->columns; x++)
            taken[x] = (gint16)MAX(taken[x], MIN(x, best_x + best->runs[row].last) + 1);
    }
    *pose = (Pose){
        point_add(best->pose.at, (Point){best_x * mesh->cell - mesh->gap / 2, best_y * mesh->cell - mesh->gap / 2}),
        best->pose.angle};
    return true;
}

static int by_falling_area(const void *a, const void *b, void *rings)
{
    void *const *all = ((const GPtrArray *)rings)->pdata;
    const double first = fabs(ring_area(all[*(const int *)a])), second = fabs(ring_area(all[*(const int *)b]));
    return (first < second) - (first > second);
}

GArray *nest(const GPtrArray *rings, Point sheet_size, double gap)
{
    const Mesh mesh = mesh_of(sheet_size, gap);
    GArray *places = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(SheetPlace)), rings->len);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < LENGTH(rings); i++)
        g_array_append_val(order, i);
    g_array_sort_with_data(order, by_falling_area, (void *)rings);

    FOR_EACH_IN (const int, index, order) {
        const double area = fabs(ring_area(rings->pdata[*index]));
        g_autoptr(GPtrArray) stamps = make_stamps(rings->pdata[*index], &mesh, false);
        SheetPlace *place = &g_array_index(places, SheetPlace, *index);
        place->sheet = -1;
        /* Only the latest sheets are worth searching in a very long job. */
        for (int i = MAX(0, LENGTH(sheets) - 30); stamps->len && place->sheet < 0; i++) {
            if (i == LENGTH(sheets))
                g_ptr_array_add(sheets,
                                g_malloc0(sizeof(Stock) + sizeof(gint16) * (gsize)mesh.columns * (gsize)mesh.rows));
            Stock *sheet = sheets->pdata[i];
            const bool has_room = sheet->used_area == 0 || sheet->used_area + area < sheet_size.x * sheet_size.y;
            if (has_room && place_on(sheet, &mesh, stamps, &place->pose)) {
                sheet->used_area += area;
                place->sheet = i;
            }
        }
    }
    return places;
}

int nest_sheet_count(const GArray *places)
{
    int count = 0;
    FOR_EACH_IN (const SheetPlace, place, places)
        count = MAX(count, place->sheet + 1);
    return count;
}
