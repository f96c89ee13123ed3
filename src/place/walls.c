#include "place/walls.h"

#include "land/outline.h"

enum { MOST_IN_ARC = 4, ARC_TRIES = 150 };

typedef struct {
    Ground *ground;
    const Terrain *terrain;
    const GPtrArray *lengths; /* one force's requests */
    int built;                /* how many of them */
    Front front;
    Random random;
} Mason;

static Path *wall_outline(const Mason *mason, Point at)
{
    Path *outline = ring_of_box(box_around((Point){0, 0}, mason->terrain->length_mm, mason->terrain->width_mm));
    path_move(outline, (Pose){at, point_angle(mason->front.forward) - G_PI / 2});
    path_round(outline);
    return outline;
}

/* Whether a dune within reach has any part on the enemy's side of the wall. A wary mason avoids every dune in reach.
 */
static bool is_behind_dune(const Mason *mason, const Path *outline, Point at, bool wary)
{
    const Box bounds = path_bounds(outline);
    FOR_EACH (const Claim, claim, mason->ground->claims) {
        const double reach = claim->terrain->unfortified_mm + PIN_MARGIN_MM;
        if (!claim->feature || claim->terrain->unfortified_mm == 0 ||
            !box_meets(box_grow(claim->bounds, reach), bounds) || !index_is_near(claim->rim, outline, reach))
            continue;
        for (int i = 0; i < claim->rim->path->count; i++)
            if (wary || point_dot(point_sub(claim->rim->path->at[i], at), mason->front.forward) > 0)
                return true;
    }
    return false;
}

static int lengths_left(const Mason *mason)
{
    return LENGTH(mason->lengths) - mason->built;
}

static bool is_legal(const Mason *mason, Point at, bool wary)
{
    effort_spend(&mason->ground->effort, WORK_SPOT);
    g_autoptr(Path) outline = wall_outline(mason, at);
    return box_holds(box_grow(mason->ground->bounds, -5), path_bounds(outline)) &&
           front_advance(&mason->front, at) < 0.5 - mason->terrain->width_mm / mason->front.depth_mm &&
           !ground_obstacle(mason->ground, &(Claimant){.request = mason->lengths->pdata[mason->built]}, outline) &&
           !is_behind_dune(mason, outline, at, wary);
}

static void build(Mason *mason, Point at)
{
    Feature *wall = feature_new(mason->terrain);
    wall->outline = wall_outline(mason, at);
    wall->mark = at;
    wall->angle_deg = angle_to_keep(point_angle(mason->front.forward) - G_PI / 2);
    wall->art_seed = shape_seed(&mason->random);
    ground_add(mason->ground, mason->lengths->pdata[mason->built++], wall);
}

static double pitch(const Mason *mason)
{
    return mason->terrain->length_mm + MAX(mason->ground->preferences->spacing_mm, 3) + PIN_MARGIN_MM + 1;
}

static bool build_arc(Mason *mason, int count)
{
    const Front *front = &mason->front;
    for (int try = 0; try < ARC_TRIES; try = effort_next(&mason->ground->effort, try, ARC_TRIES)) {
        const double spread = 0.2 + 0.28 * try / ARC_TRIES,
                     along = random_between(&mason->random, 0.5 - spread, 0.5 + spread);
        const Point middle =
            front_point(front, along, front->depth_mm * random_between(&mason->random, 0.42 - 0.7 * spread, 0.42));
        Point places[MOST_IN_ARC];
        int legal = 0;
        for (; legal < count; legal++) {
            const double aside = legal - (count - 1) / 2.0;
            places[legal] =
                point_round(point_step(point_step(middle, point_left(front->forward), -aside * pitch(mason)),
                                       front->forward, -14 * aside * aside));
            if (!is_legal(mason, places[legal], true))
                break;
        }
        for (int i = 0; legal == count && i < count; i++)
            build(mason, places[i]);
        if (legal == count)
            return true;
    }
    return false;
}

/* The last resort: every place in the owner's half, from the front line back. */
static void build_anywhere(Mason *mason, Front whole)
{
    const double step = MAX(12, whole.depth_mm / 150);
    const int ranks = (int)(whole.depth_mm / 2 / step), files = (int)(point_distance(whole.from, whole.to) / step);
    for (int rank = ranks; rank > 0; rank--) {
        for (int file = 1; file < files && lengths_left(mason) > 0; file++) {
            const Point at = point_round(front_point(&whole, (double)file / files, rank * step));
            if (is_legal(mason, at, false))
                build(mason, at);
        }
    }
}

const Request *lay_walls(Ground *ground)
{
    const Battle *battle = &ground->table->battle;
    for (int force = 0; force < battle->force_count; force++) {
        g_autoptr(GPtrArray) lengths = g_ptr_array_new();
        FOR_EACH_IN (Request, request, ground->task->requests)
            if (request->kind == REQUEST_WALL && request->owner == force && !request->pinned)
                g_ptr_array_add(lengths, request);
        if (lengths->len == 0)
            continue;
        Mason mason = {ground,
                       ((const Request *)lengths->pdata[0])->terrain,
                       lengths,
                       0,
                       battle_front(battle, force),
                       ground_random(ground, "walls", force)};
        for (int size = MOST_IN_ARC; size > 0;)
            if (lengths_left(&mason) < size || !build_arc(&mason, size))
                size--;
        build_anywhere(&mason, battle_edge(battle, battle->forces[force].edge));
        if (lengths_left(&mason) > 0)
            return lengths->pdata[mason.built];
    }
    return NULL;
}
