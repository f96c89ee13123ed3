#include "method/regions.h"

#include "base/words.h"
#include "table/symmetry.h"

enum { ALL_ZONES, OWN_ZONES, ENEMY_ZONES };

/* The first four are the edges, in their own order. */
enum { NEAR_CENTRE = EDGE_COUNT, NEAR_MIDDLE, NEAR_EDGES, NEAR_LONG, NEAR_SHORT, NEAR_OWN, NEAR_ENEMY };
static const char *const LANDMARKS[] = {"south-edge|south|bottom-edge|bottom",
                                        "north-edge|north|top-edge|top",
                                        "west-edge|west|left-edge|left",
                                        "east-edge|east|right-edge|right",
                                        "centre|center|middle",
                                        "centre-line|center-line",
                                        "edges|edge|any-edge",
                                        "long-edges|long-edge",
                                        "short-edges|short-edge",
                                        "own-edge",
                                        "enemy-edge",
                                        NULL};
static const char *const LANDMARK_WORDS[] = {"the south edge", "the north edge",   "the west edge",   "the east edge",
                                             "the centre",     "the centre line",  "an edge",         "a long edge",
                                             "a short edge",   "its owner’s edge", "the enemy’s edge"};

static const struct {
    const char *names;
    MethodRegion region;
} BUILT_IN[] = {
    {"south|bottom", {REGION_PART, .words = "the south half", {0, 0, 1, 0.5}}},
    {"north|top", {REGION_PART, .words = "the north half", {0, 0.5, 1, 1}}},
    {"west|left", {REGION_PART, .words = "the west half", {0, 0, 0.5, 1}}},
    {"east|right", {REGION_PART, .words = "the east half", {0.5, 0, 1, 1}}},
    {"south-west|southwest|bottom-left", {REGION_PART, .words = "the south-west quarter", {0, 0, 0.5, 0.5}}},
    {"south-east|southeast|bottom-right", {REGION_PART, .words = "the south-east quarter", {0.5, 0, 1, 0.5}}},
    {"north-west|northwest|top-left", {REGION_PART, .words = "the north-west quarter", {0, 0.5, 0.5, 1}}},
    {"north-east|northeast|top-right", {REGION_PART, .words = "the north-east quarter", {0.5, 0.5, 1, 1}}},
    {"centre|center|middle", {REGION_PART, .words = "the middle of the table", {0.25, 0.25, 0.75, 0.75}}},
    {"anywhere", {REGION_PART, .words = "any part of the table", {0, 0, 1, 1}}},
    {"own-half", {REGION_SEEN, .words = "its owner’s half", {0, 0, 1, 0.5}}},
    {"enemy-half", {REGION_SEEN, .words = "the enemy’s half", {0, 0.5, 1, 1}}},
    {"near-left", {REGION_SEEN, .words = "the near left quarter", {0, 0, 0.5, 0.5}}},
    {"far-left", {REGION_SEEN, .words = "the far left quarter", {0, 0.5, 0.5, 1}}},
    {"far-right", {REGION_SEEN, .words = "the far right quarter", {0.5, 0.5, 1, 1}}},
    {"near-right", {REGION_SEEN, .words = "the near right quarter", {0.5, 0, 1, 0.5}}},
    {"quarter|quarters", {REGION_GRID, "quarter", "any quarter", .columns = 2, .rows = 2, .cell = ANY_CELL}},
    {"half|halves", {REGION_GRID, "half", "either half", .columns = 1, .rows = 2, .cell = ANY_CELL}},
    {"zones|zone", {REGION_ZONES, .words = "a deployment zone", .which = ALL_ZONES}},
    {"own-zone", {REGION_ZONES, .words = "its owner’s zone", .which = OWN_ZONES}},
    {"enemy-zone", {REGION_ZONES, .words = "the enemy’s zone", .which = ENEMY_ZONES}},
};

/* `24in` cuts the table into equal cells of about that side; `3x2` gives their number each way. */
static void read_grid(const Scope *scope, const Node *node, const char *name, MethodRegion *region)
{
    Measure sides[2];
    double columns = 1, rows = 1;
    if (node->text && measure_parse_size(node->text, sides) && sides[0].unit_mm == 0) {
        columns = round(sides[0].value);
        rows = round(sides[1].value);
    } else {
        const int faults = report_error_count(scope->report);
        const Amount side = span_read(scope, node);
        if (report_error_count(scope->report) == faults) {
            columns = MAX(1, round(scope->battle->width_mm / MAX(1, amount_least(&side))));
            rows = MAX(1, round(scope->battle->depth_mm / MAX(1, amount_least(&side))));
        }
    }
    if (columns < 1 || rows < 1 || columns * rows > MOST_CELLS_IN_GRID) {
        read_fault(scope->report, node, "a grid must have from 1 cell to the limit of %d", MOST_CELLS_IN_GRID);
        columns = rows = 1;
    }
    const char *words = prose_keep(scope->texts, prose("any %s", name));
    *region = (MethodRegion){REGION_GRID, name, words, .columns = (int)columns, .rows = (int)rows, .cell = ANY_CELL};
}

static bool read_definition(const Scope *scope, const Node *node, const char *name, MethodRegion *region)
{
    Report *report = scope->report;
    const int faults = report_error_count(report);
    if (!read_map(report, node, NAMES("grid", "within", "of")))
        return false;
    if (node_get(node, "grid")) {
        read_refuse_keys(report, node, NAMES("within", "of"), "cannot go with `grid`");
        read_grid(scope, node_get(node, "grid"), name, region);
    } else {
        const Amount distance = span_read(scope, read_required(report, node, "within"));
        const int which = read_choice(report, read_required(report, node, "of"), "landmark", LANDMARKS, 0);
        const char *words =
            prose_keep(scope->texts, prose("within %s of %s", distance.words.text, LANDMARK_WORDS[which]));
        *region = (MethodRegion){REGION_NEAR, NULL, words, .columns = 1, .rows = 1, .which = which};
        region->distance_mm = MAX(1, amount_least(&distance));
    }
    return report_error_count(report) == faults;
}

void named_regions_read(const Scope *scope, const Node *map)
{
    FOR_EACH (const Node, node, node_children(map)) {
        NamedRegion named = {.node = node};
        if (read_map(scope->report, node, NULL) && read_definition(scope, node, node_typed_key(node), &named.region))
            g_array_append_val(scope->regions, named);
    }
}

/* The method's own names come before the built-in ones. */
static bool find(const Scope *scope, const char *folded, MethodRegion *region)
{
    FOR_EACH_IN (NamedRegion, named, scope->regions) {
        if (g_str_equal(named->node->key, folded)) {
            named->used = true;
            *region = named->region;
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (choice_find(folded, NAMES(BUILT_IN[i].names)) != 0)
            continue;
        *region = BUILT_IN[i].region;
        if (region->columns == 1 && scope->battle->forces[0].edge >= EDGE_WEST) /* the halves are the forces' */
            *region =
                (MethodRegion){REGION_GRID, region->name, region->words, .columns = 2, .rows = 1, .cell = ANY_CELL};
        region->columns = MAX(region->columns, 1);
        region->rows = MAX(region->rows, 1);
        return true;
    }
    return false;
}

static void report_unknown(const Scope *scope, const Node *node, const char *other)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_IN (const NamedRegion, named, scope->regions)
        g_ptr_array_add(names, g_strdup(named->node->key));
    FOR_EACH (const Node, table, node_children(other ? NULL : scope->tables))
        g_ptr_array_add(names, g_strdup(table->key));
    if (other)
        g_ptr_array_add(names, g_strdup(other));
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
        g_ptr_array_add(names, g_strdup(choice_name(&BUILT_IN[i].names, 0).text));
    g_ptr_array_add(names, NULL);
    read_unknown(scope->report, node, "region", (const char *const *)names->pdata);
}

bool method_region_read(const Scope *scope, const Node *node, const char *other, MethodRegion *region)
{
    *region = (MethodRegion){0};
    if (node->kind == NODE_MAP)
        return read_definition(scope, node, "cell", region);
    if (!read_text(scope->report, node, NULL))
        return false;
    g_autofree char *folded = words_fold(node->text);
    if (find(scope, folded, region))
        return true;
    char *dash = strrchr(folded, '-');
    guint64 cell = 0;
    if (dash && g_ascii_string_to_unsigned(dash + 1, 10, 1, G_MAXINT, &cell, NULL))
        *dash = '\0';
    if (!cell || !find(scope, folded, region) || region->kind != REGION_GRID)
        report_unknown(scope, node, other);
    else if ((int)cell > method_region_cell_count(region))
        read_fault(scope->report, node, "on this table `%s` has only %d cell%s", region->name,
                   method_region_cell_count(region), plural(method_region_cell_count(region)));
    else
        region->cell = (int)cell - 1;
    return cell && region->cell == (int)cell - 1 && region->kind == REGION_GRID;
}

MethodRegion method_region_cell(const MethodRegion *region, int cell)
{
    MethodRegion one = *region;
    one.cell = region->cell == ANY_CELL ? cell : region->cell;
    return one;
}

bool method_region_is_margin(const MethodRegion *region)
{
    return region->kind == REGION_NEAR && region->which == NEAR_EDGES;
}

static Point seen_from(const Front *front, double right, double ahead)
{
    const bool from_left = point_cross(point_sub(front->to, front->from), front->forward) > 0;
    return front_point(front, from_left ? right : 1 - right, ahead * front->depth_mm);
}

bool method_region_box(const MethodRegion *region, const Battle *battle, int force, Box *box)
{
    const Front front = battle_edge(battle, battle->forces[MAX(force, 0)].edge);
    Box share = region->share;
    if (region->kind == REGION_GRID) {
        const int column = region->cell % region->columns, row = region->rows - 1 - region->cell / region->columns;
        share = region->cell == ANY_CELL ? (Box){0, 0, 1, 1}
                                         : box_at((double)column / region->columns, (double)row / region->rows,
                                                  1.0 / region->columns, 1.0 / region->rows);
    }
    *box = region->kind == REGION_SEEN
               ? box_between(seen_from(&front, share.x0, share.y0), seen_from(&front, share.x1, share.y1))
               : (Box){share.x0 * battle->width_mm, share.y0 * battle->depth_mm, share.x1 * battle->width_mm,
                       share.y1 * battle->depth_mm};
    return method_region_is_box(region);
}

int method_region_image_cell(const MethodRegion *region, const Battle *battle)
{
    Box box;
    if (region->kind != REGION_GRID || !method_region_box(region, battle, -1, &box))
        return region->cell;
    const Point image = symmetry_image(battle, box_centre(box));
    return (int)((1 - image.y / battle->depth_mm) * region->rows) * region->columns +
           (int)(image.x / battle->width_mm * region->columns);
}

static void add_near_rings(GPtrArray *rings, const MethodRegion *region, const Battle *battle, int force)
{
    enum { SIDES = 72 };
    const Edge own = battle->forces[force].edge;
    const int which = region->which;
    if (which == NEAR_CENTRE) /* round the circle, so that what is outside the ring is far enough */
        g_ptr_array_add(
            rings, ring_of_circle(box_centre(battle_bounds(battle)), region->distance_mm / cos(G_PI / SIDES), SIDES));
    for (Edge edge = EDGE_SOUTH; edge < EDGE_COUNT; edge++) {
        const Front front = battle_edge(battle, edge);
        const double in = which == NEAR_MIDDLE ? front.depth_mm / 2 : 0;
        if (which == (int)edge || which == NEAR_EDGES || which == (edge < EDGE_WEST ? NEAR_LONG : NEAR_SHORT) ||
            ((which == NEAR_OWN || which == NEAR_MIDDLE) && edge == own) ||
            (which == NEAR_ENEMY && edge == edge_opposite(own)))
            g_ptr_array_add(rings, ring_of_box(box_between(front_point(&front, -0.01, in - region->distance_mm),
                                                           front_point(&front, 1.01, in + region->distance_mm))));
    }
}

GPtrArray *method_region_rings(const MethodRegion *region, const Battle *battle, const Deployment *deployment,
                               int force)
{
    GPtrArray *rings = paths_new();
    Box box;
    if (method_region_box(region, battle, force, &box))
        g_ptr_array_add(rings, ring_of_box(box));
    if (region->kind == REGION_NEAR)
        add_near_rings(rings, region, battle, MAX(force, 0));
    FOR_EACH_IN (const Zone, zone, deployment->zones)
        if (region->kind == REGION_ZONES &&
            (region->which == ALL_ZONES || (zone->force == MAX(force, 0)) == (region->which == OWN_ZONES)))
            g_ptr_array_add(rings, path_copy(zone->outline));
    return rings;
}

/* "north", "south" or "", where there are few enough for those to say which. */
static const char *side_of(int index, int count, const char *first, const char *last)
{
    return count == 1 || (index > 0 && index < count - 1) ? "" : index == 0 ? first : last;
}

char *method_region_name(const MethodRegion *region)
{
    if (region->kind != REGION_GRID || region->cell == ANY_CELL)
        return g_strdup(region->words);
    const int row = region->cell / region->columns, column = region->cell % region->columns;
    if (region->rows > 3 || region->columns > 3)
        return prose("%s\u00a0%d (row %d, column %d)", region->name, region->cell + 1, row + 1, column + 1);
    const char *down = side_of(row, region->rows, "north", "south"),
               *across = side_of(column, region->columns, "west", "east");
    return prose("%s\u00a0%d (%s%s%s)", region->name, region->cell + 1, down, *down && *across ? "-" : "",
                 *down || *across ? across : "centre");
}
