#include "method/tracts.h"

#include "base/words.h"
#include "table/symmetry.h"

enum { ALL_ZONES, OWN_ZONES, ENEMY_ZONES };

/* The first four are the edges, in their own order. */
enum { NEAR_CENTRE = EDGE_COUNT, NEAR_MIDDLE, NEAR_EDGES, NEAR_LONG, NEAR_SHORT, NEAR_OWN, NEAR_ENEMY };
static const char *const LANDMARKS[] = {"south-edge|south",
                                        "north-edge|north",
                                        "west-edge|west",
                                        "east-edge|east",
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
    Tract tract;
} BUILT_IN[] = {
    {"south", {TRACT_PART, .words = "the south half", {0, 0, 1, 0.5}}},
    {"north", {TRACT_PART, .words = "the north half", {0, 0.5, 1, 1}}},
    {"west", {TRACT_PART, .words = "the west half", {0, 0, 0.5, 1}}},
    {"east", {TRACT_PART, .words = "the east half", {0.5, 0, 1, 1}}},
    {"south-west|southwest", {TRACT_PART, .words = "the south-west quarter", {0, 0, 0.5, 0.5}}},
    {"south-east|southeast", {TRACT_PART, .words = "the south-east quarter", {0.5, 0, 1, 0.5}}},
    {"north-west|northwest", {TRACT_PART, .words = "the north-west quarter", {0, 0.5, 0.5, 1}}},
    {"north-east|northeast", {TRACT_PART, .words = "the north-east quarter", {0.5, 0.5, 1, 1}}},
    {"centre|center|middle", {TRACT_PART, .words = "the middle of the table", {0.25, 0.25, 0.75, 0.75}}},
    {"anywhere", {TRACT_PART, .words = "any part of the table", {0, 0, 1, 1}}},
    {"own-half", {TRACT_SEEN, .words = "its owner’s half", {0, 0, 1, 0.5}}},
    {"enemy-half", {TRACT_SEEN, .words = "the enemy’s half", {0, 0.5, 1, 1}}},
    {"near-left", {TRACT_SEEN, .words = "the near left quarter", {0, 0, 0.5, 0.5}}},
    {"far-left", {TRACT_SEEN, .words = "the far left quarter", {0, 0.5, 0.5, 1}}},
    {"far-right", {TRACT_SEEN, .words = "the far right quarter", {0.5, 0.5, 1, 1}}},
    {"near-right", {TRACT_SEEN, .words = "the near right quarter", {0.5, 0, 1, 0.5}}},
    {"quarter|quarters", {TRACT_GRID, "quarter", "any quarter", .columns = 2, .rows = 2, .cell = ANY_CELL}},
    {"half|halves", {TRACT_GRID, "half", "either half", .columns = 1, .rows = 2, .cell = ANY_CELL}},
    {"zones|zone", {TRACT_ZONES, .words = "a deployment zone", .which = ALL_ZONES}},
    {"own-zone", {TRACT_ZONES, .words = "its owner’s zone", .which = OWN_ZONES}},
    {"enemy-zone", {TRACT_ZONES, .words = "the enemy’s zone", .which = ENEMY_ZONES}},
};

/* `24in` cuts the table into equal cells of about that side; `3x2` gives their number each way. */
static void read_grid(const Atlas *atlas, const Node *node, const char *name, Tract *tract)
{
    const Scope *scope = atlas->scope;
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
    *tract = (Tract){TRACT_GRID,
                     name,
                     prose_keep(atlas->texts, prose("any %s", name)),
                     .columns = (int)columns,
                     .rows = (int)rows,
                     .cell = ANY_CELL};
}

static bool read_definition(const Atlas *atlas, const Node *node, const char *name, Tract *tract)
{
    Report *report = atlas->scope->report;
    const int faults = report_error_count(report);
    if (!read_map(report, node, NAMES("grid", "within", "of")))
        return false;
    if (node_get(node, "grid")) {
        read_refuse_keys(report, node, NAMES("within", "of"), "cannot go with `grid`");
        read_grid(atlas, node_get(node, "grid"), name, tract);
    } else {
        const Amount distance = span_read(atlas->scope, read_required(report, node, "within"));
        const int which = read_choice(report, read_required(report, node, "of"), "landmark", LANDMARKS, 0);
        *tract = (Tract){
            TRACT_NEAR,
            .words = prose_keep(atlas->texts, prose("within %s of %s", distance.words.text, LANDMARK_WORDS[which])),
            .columns = 1,
            .rows = 1,
            .which = which,
            .distance_mm = MAX(1, amount_least(&distance))};
    }
    return report_error_count(report) == faults;
}

/* A fault in a definition is reported once, when `regions` is read, so here it goes unheard. */
static bool find(const Atlas *atlas, const char *folded, Tract *tract)
{
    const Node *defined = node_get(atlas->defined, folded);
    if (defined) {
        g_autoptr(Report) unheard = report_new();
        const Scope scope = {unheard, atlas->scope->battle, atlas->scope->settings};
        *tract = BUILT_IN[0].tract;
        read_definition(&(Atlas){&scope, atlas->texts, NULL, NULL}, defined, key_as_node(defined).text, tract);
    }
    if (defined && atlas->used)
        g_hash_table_add(atlas->used, (void *)defined);
    for (int i = 0; i < COUNT_OF(BUILT_IN) && !defined; i++) {
        if (choice_find(folded, NAMES(BUILT_IN[i].names)) != 0)
            continue;
        *tract = BUILT_IN[i].tract;
        if (tract->columns == 1 && atlas->scope->battle->forces[0].edge >= EDGE_WEST) /* the halves are the forces' */
            *tract = (Tract){TRACT_GRID, tract->name, tract->words, .columns = 2, .rows = 1, .cell = ANY_CELL};
        break;
    }
    tract->columns = MAX(tract->columns, 1);
    tract->rows = MAX(tract->rows, 1);
    return tract->words;
}

static void report_unknown(const Atlas *atlas, const Node *node, const GPtrArray *others)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; atlas->defined && i < LENGTH(atlas->defined->items); i++)
        g_ptr_array_add(names, g_strdup(((const Node *)atlas->defined->items->pdata[i])->key));
    for (int i = 0; others && i < LENGTH(others); i++)
        g_ptr_array_add(names, g_strdup(others->pdata[i]));
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
        g_ptr_array_add(names, g_strdup(choice_name(&BUILT_IN[i].names, 0).text));
    g_ptr_array_add(names, NULL);
    read_unknown(atlas->scope->report, node, "region", (const char *const *)names->pdata);
}

bool tract_read(const Atlas *atlas, const Node *node, const GPtrArray *others, Tract *tract)
{
    *tract = (Tract){0};
    if (node->kind == NODE_MAP)
        return read_definition(atlas, node, "cell", tract);
    if (!read_text(atlas->scope->report, node, NULL))
        return false;
    g_autofree char *folded = words_fold(node->text);
    if (find(atlas, folded, tract))
        return true;
    char *dash = strrchr(folded, '-');
    guint64 cell = 0;
    if (dash && g_ascii_string_to_unsigned(dash + 1, 10, 1, G_MAXINT, &cell, NULL))
        *dash = '\0';
    if (!cell || !find(atlas, folded, tract) || tract->kind != TRACT_GRID)
        report_unknown(atlas, node, others);
    else if ((int)cell > tract_cell_count(tract))
        read_fault(atlas->scope->report, node, "on this table `%s` has only %d cell%s", tract->name,
                   tract_cell_count(tract), plural(tract_cell_count(tract)));
    else
        tract->cell = (int)cell - 1;
    return cell && tract->cell == (int)cell - 1 && tract->kind == TRACT_GRID;
}

Tract tract_cell(const Tract *tract, int cell)
{
    Tract one = *tract;
    one.cell = tract->cell == ANY_CELL ? cell : tract->cell;
    return one;
}

bool tract_is_margin(const Tract *tract)
{
    return tract->kind == TRACT_NEAR && tract->which == NEAR_EDGES;
}

static Point seen_from(const Front *front, double right, double ahead)
{
    const bool from_left = point_cross(point_sub(front->to, front->from), front->forward) > 0;
    return front_point(front, from_left ? right : 1 - right, ahead * front->depth_mm);
}

bool tract_box(const Tract *tract, const Battle *battle, int force, Box *box)
{
    const Front front = battle_edge(battle, battle->forces[MAX(force, 0)].edge);
    Box share = tract->share;
    if (tract->kind == TRACT_GRID) {
        const int column = tract->cell % tract->columns, row = tract->rows - 1 - tract->cell / tract->columns;
        share = tract->cell == ANY_CELL ? (Box){0, 0, 1, 1}
                                        : box_at((double)column / tract->columns, (double)row / tract->rows,
                                                 1.0 / tract->columns, 1.0 / tract->rows);
    }
    *box = tract->kind == TRACT_SEEN
               ? box_between(seen_from(&front, share.x0, share.y0), seen_from(&front, share.x1, share.y1))
               : (Box){share.x0 * battle->width_mm, share.y0 * battle->depth_mm, share.x1 * battle->width_mm,
                       share.y1 * battle->depth_mm};
    return tract_is_box(tract);
}

int tract_image_cell(const Tract *tract, const Battle *battle)
{
    Box box;
    if (tract->kind != TRACT_GRID || !tract_box(tract, battle, -1, &box))
        return tract->cell;
    const Point image = symmetry_image(battle, box_centre(box));
    return (int)((1 - image.y / battle->depth_mm) * tract->rows) * tract->columns +
           (int)(image.x / battle->width_mm * tract->columns);
}

static void add_near_rings(GPtrArray *rings, const Tract *tract, const Battle *battle, int force)
{
    enum { SIDES = 72 };
    const Edge own = battle->forces[force].edge;
    const int which = tract->which;
    if (which == NEAR_CENTRE) /* round the circle, so that what is outside the ring is far enough */
        g_ptr_array_add(
            rings, ring_of_circle(box_centre(battle_bounds(battle)), tract->distance_mm / cos(G_PI / SIDES), SIDES));
    for (Edge edge = EDGE_SOUTH; edge < EDGE_COUNT; edge++) {
        const Front front = battle_edge(battle, edge);
        const double in = which == NEAR_MIDDLE ? front.depth_mm / 2 : 0;
        if (which == (int)edge || which == NEAR_EDGES || which == (edge < EDGE_WEST ? NEAR_LONG : NEAR_SHORT) ||
            ((which == NEAR_OWN || which == NEAR_MIDDLE) && edge == own) ||
            (which == NEAR_ENEMY && edge == edge_opposite(own)))
            g_ptr_array_add(rings, ring_of_box(box_between(front_point(&front, -0.01, in - tract->distance_mm),
                                                           front_point(&front, 1.01, in + tract->distance_mm))));
    }
}

GPtrArray *tract_rings(const Tract *tract, const Battle *battle, const Deployment *deployment, int force)
{
    GPtrArray *rings = paths_new();
    Box box;
    if (tract_box(tract, battle, force, &box))
        g_ptr_array_add(rings, ring_of_box(box));
    if (tract->kind == TRACT_NEAR)
        add_near_rings(rings, tract, battle, MAX(force, 0));
    FOR_EACH_IN (const Zone, zone, deployment->zones)
        if (tract->kind == TRACT_ZONES &&
            (tract->which == ALL_ZONES || (zone->force == MAX(force, 0)) == (tract->which == OWN_ZONES)))
            g_ptr_array_add(rings, path_copy(zone->outline));
    return rings;
}

/* "north", "south" or "", where there are few enough for those to say which. */
static const char *side_of(int index, int count, const char *first, const char *last)
{
    return count == 1 || (index > 0 && index < count - 1) ? "" : index == 0 ? first : last;
}

char *tract_name(const Tract *tract)
{
    if (tract->kind != TRACT_GRID || tract->cell == ANY_CELL)
        return g_strdup(tract->words);
    const int row = tract->cell / tract->columns, column = tract->cell % tract->columns;
    if (tract->rows > 3 || tract->columns > 3)
        return prose("%s\u00a0%d (row %d, column %d)", tract->name, tract->cell + 1, row + 1, column + 1);
    const char *down = side_of(row, tract->rows, "north", "south"),
               *across = side_of(column, tract->columns, "west", "east");
    return prose("%s\u00a0%d (%s%s%s)", tract->name, tract->cell + 1, down, *down && *across ? "-" : "",
                 *down || *across ? across : "centre");
}
