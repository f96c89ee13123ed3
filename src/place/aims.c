/* Every aim comes down to probes, each of which should be stopped by some piece:
 *
 *   span    a point, which should have a piece within half the span
 *   lanes   a line straight down the table, from zone to zone
 *   hide    a fan of lines, from a place in one zone to the rim of the other; the place is seen if any is open
 *
 * Each probe counts the pieces that stop it. So when one piece is lifted, only the few that then lie open need be tried
 * at each new place for it. To a line, a piece is a box of the same area, which is exact for most ruins. A ruin or
 * building of another plan is taken as it is. */
#include "place/aims.h"

#include "geom/curve.h"
#include "table/sight.h"
#include "table/symmetry.h"

enum { MOST_SPAN_PROBES = 2400, PLACES_IN_ZONE = 90, LINES_IN_FAN = 44, TESTS_FOR_UNIT_WORK = 70 };

#define LANE_STEP_MM (MM_PER_INCH / 2)
#define LANE_WEIGHT 20.0   /* against a place that is seen, or a point that is bare: a lane spoils a table outright */
#define GLIMPSE_SHARE 0.45 /* of its cost, that a place has for being seen at all; the rest rises with the lines */
#define WIDE_VIEW 10.0     /* lines, past which it rises no more */
#define FAIR_SHARE 0.75    /* of `hide`, below which a table is worth a warning */
#define COVER_SLACK 0.2    /* of `cover`, either way */

typedef struct {
    Point from, to;
    int group; /* the probes of one fan follow one another */
} Probe;

typedef struct {
    const Demand *demand;
    GArray *probes;
    int groups;
    double reach_mm; /* of a span's probes */
    int *stoppers;   /* for each probe, how many pieces stop it */
    bool *stopped;   /* for each slot, which probes its piece stops */
    GArray *open;    /* of Probe: those that nothing stops but the lifted piece */
} Aim;

struct Aims {
    const Task *task;
    GArray *each;
    gint64 tests;
};

static void add_probe(Aim *aim, Point from, Point to, bool ends_group)
{
    const Probe probe = {from, to, aim->groups};
    g_array_append_val(aim->probes, probe);
    aim->groups += ends_group;
}

/* The circle must lie on the table. It might fall between the probes, which the reach allows for. */
static void add_span_probes(Aim *aim, Box bounds)
{
    const Box box = box_grow(bounds, -aim->demand->amount / 2);
    if (box_width(box) <= 0 || box_height(box) <= 0)
        return;
    const double step = MAX(MM_PER_INCH, sqrt(box_width(box) * box_height(box) / MOST_SPAN_PROBES));
    const int columns = (int)ceil(box_width(box) / step), rows = (int)ceil(box_height(box) / step);
    aim->reach_mm = MAX(aim->demand->amount / 2 - step / G_SQRT2, aim->demand->amount / 4);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const Point at = {mix(box.x0, box.x1, (column + 0.5) / columns), mix(box.y0, box.y1, (row + 0.5) / rows)};
            add_probe(aim, at, at, true);
        }
    }
}

/* Walks until it enters the zone. False if it leaves the table first. */
static bool walk_into(const Path *zone, Box bounds, Point way, Point *at)
{
    while (box_depth(bounds, *at) > 0 && !ring_contains(zone, *at))
        *at = point_step(*at, way, box_height(bounds) / 100);
    return box_depth(bounds, *at) > 0;
}

static void add_lane_probes(Aim *aim, Box bounds, const Path *const zones[2])
{
    const Point way = point_unit(point_sub(ring_centroid(zones[1]), ring_centroid(zones[0])));
    const int each_side = (int)ceil(MIN(aim->demand->amount, box_width(bounds)) / 2 / LANE_STEP_MM);
    for (int i = -each_side; i < each_side; i++) {
        Point from = point_step(box_centre(bounds), point_left(way), (i + 0.5) * LANE_STEP_MM), to = from;
        if (walk_into(zones[0], bounds, point_scale(way, -1), &from) && walk_into(zones[1], bounds, way, &to))
            add_probe(aim, from, to, true);
    }
}

/* Whatever sees out of a zone sees across its rim. Each fan meets that at other points, to miss no chink. */
static void add_fans(Aim *aim, Box bounds, const Path *own, const Path *other)
{
    enum { OFFSETS = 5 };
    g_autoptr(Path) rim = curve_resample(other, box_height(bounds) / 200, true), front = path_new();
    for (int i = 0; i < rim->count; i++)
        if (box_depth(bounds, rim->at[i]) > 1)
            path_add(front, rim->at[i]);
    const Box box = path_bounds(own);
    const double step = sqrt(fabs(ring_area(own)) / PLACES_IN_ZONE);
    const int columns = CLAMP((int)round(box_width(box) / step), 1, PLACES_IN_ZONE),
              rows = CLAMP((int)round(box_height(box) / step), 1, PLACES_IN_ZONE);
    for (int i = 0; i < rows * columns && front->count; i++) {
        const int row = i / columns;
        const Point at = {mix(box.x0, box.x1, (i % columns + fmod(0.2 + 0.618 * row, 1)) / columns),
                          mix(box.y0, box.y1, (row + fmod(0.3 + 0.618 * i, 1)) / rows)};
        for (int line = 0; line < LINES_IN_FAN && ring_contains(own, at); line++)
            add_probe(aim, at, front->at[(line * OFFSETS + 2 * i % OFFSETS) * front->count / (LINES_IN_FAN * OFFSETS)],
                      line == LINES_IN_FAN - 1);
    }
}

static void add_probes(Aim *aim, const Table *table)
{
    const Box bounds = battle_bounds(&table->battle);
    g_autoptr(GPtrArray) first = sight_deployment(table, 0), second = sight_deployment(table, 1);
    const Path *const zones[2] = {first->pdata[0], second->pdata[0]};
    if (aim->demand->kind == DEMAND_SPAN)
        add_span_probes(aim, bounds);
    else if (aim->demand->kind == DEMAND_LANES)
        add_lane_probes(aim, bounds, zones);
    else
        add_fans(aim, bounds, zones[0], zones[1]);
    const bool alike =
        point_distance(symmetry_image(&table->battle, ring_centroid(zones[0])), ring_centroid(zones[1])) < 1;
    if (aim->demand->kind == DEMAND_HIDE && !alike)
        add_fans(aim, bounds, zones[1], zones[0]);
}

/* A piece or its image, ready to be asked about many probes. */
typedef struct {
    const PathIndex *rim;
    Point origin, along, across; /* of its own frame */
    Point middle, half;          /* of its box, in that frame */
    bool exact;                  /* the box only bounds it */
} Blocker;

static int make_blockers(const Aims *aims, const Aim *aim, const Screen *screen, Blocker blockers[2])
{
    if (!screen || !kinds_have(&aim->demand->of, aims->task->rules, screen->terrain))
        return 0;
    const Battle *battle = aims->task->battle;
    const Box box = screen->rim->bounds;
    const double share = sqrt(fabs(ring_area(screen->rim->path)) / box_width(box) / box_height(box));
    const bool exact = terrain_has(screen->terrain, TRAIT_SOLID) && share < 0.99;
    const double fill = exact ? 1 : share;
    const Point at = screen->pose.at, along = point_heading(screen->pose.angle), image = symmetry_image(battle, at);
    blockers[0] = blockers[1] = (Blocker){screen->rim,
                                          at,
                                          along,
                                          point_left(along),
                                          box_centre(box),
                                          {fill * box_width(box) / 2, fill * box_height(box) / 2},
                                          exact};
    blockers[1].origin = image;
    blockers[1].along = point_sub(symmetry_image(battle, point_add(at, along)), image);
    blockers[1].across = point_sub(symmetry_image(battle, point_add(at, point_left(along))), image);
    return 1 + screen->twinned;
}

static Point to_frame(const Blocker *blocker, Point at)
{
    const Point way = point_sub(at, blocker->origin);
    return (Point){point_dot(way, blocker->along), point_dot(way, blocker->across)};
}

static bool crosses(const PathIndex *rim, Point from, Point to)
{
    for (int i = 0; i < rim->sides; i++)
        if (segments_cross(from, to, rim->path->at[i], index_side_end(rim, i)))
            return true;
    return index_contains(rim, from);
}

static bool stops(const Aim *aim, const Blocker *blocker, const Probe *probe)
{
    const Point from = to_frame(blocker, probe->from);
    if (aim->demand->kind == DEMAND_SPAN)
        return box_depth(blocker->rim->bounds, from) > -aim->reach_mm &&
               (index_distance(blocker->rim, from, aim->reach_mm) < aim->reach_mm ||
                index_contains(blocker->rim, from));
    /* A line misses a box only if one of the box's axes, or the line's own normal, parts them. */
    const Point reach = point_scale(point_sub(to_frame(blocker, probe->to), from), 0.5),
                middle = point_sub(point_add(from, reach), blocker->middle);
    return fabs(point_cross(middle, reach)) <= blocker->half.x * fabs(reach.y) + blocker->half.y * fabs(reach.x) &&
           fabs(middle.x) <= blocker->half.x + fabs(reach.x) && fabs(middle.y) <= blocker->half.y + fabs(reach.y) &&
           (!blocker->exact || crosses(blocker->rim, from, point_step(from, reach, 2)));
}

static bool is_stopped(const Aim *aim, const Blocker *blockers, int count, const Probe *probe)
{
    return (count > 0 && stops(aim, &blockers[0], probe)) || (count > 1 && stops(aim, &blockers[1], probe));
}

/* A slot of −1 is for a piece that will stay. */
void aims_put(Aims *aims, int slot, const Screen *screen)
{
    FOR_EACH_IN (Aim, aim, aims->each) {
        Blocker blockers[2];
        const int count = make_blockers(aims, aim, screen, blockers);
        bool *own = slot < 0 ? NULL : aim->stopped + (gsize)slot * aim->probes->len;
        for (int i = 0; i < LENGTH(aim->probes); i++) {
            const bool now = is_stopped(aim, blockers, count, &g_array_index(aim->probes, Probe, i));
            aim->stoppers[i] += now - (own && own[i]);
            if (own)
                own[i] = now;
        }
        aims->tests += (gint64)count * LENGTH(aim->probes);
    }
}

Aims *aims_new(const Ground *ground, int slots)
{
    g_autoptr(Aims) aims = g_new(Aims, 1);
    *aims = (Aims){ground->task, .each = g_array_new(FALSE, FALSE, sizeof(Aim))};
    FOR_EACH_IN (const Demand, demand, ground->task->demands) {
        if (demand->kind == DEMAND_GAP || demand->kind == DEMAND_COVER)
            continue;
        Aim aim = {demand, g_array_new(FALSE, FALSE, sizeof(Probe)), .open = g_array_new(FALSE, FALSE, sizeof(Probe))};
        add_probes(&aim, ground->table);
        aim.stoppers = g_new0(int, aim.probes->len + 1);
        aim.stopped = g_new0(bool, (gsize)slots *aim.probes->len + 1);
        g_array_append_val(aims->each, aim);
    }
    if (aims->each->len == 0)
        return NULL;
    FOR_EACH (const Feature, feature, ground->table->features) {
        g_autoptr(Path) own = path_moved(feature->outline, pose_invert(feature_pose(feature)));
        g_autoptr(PathIndex) rim = index_new(own, true);
        aims_put(aims, -1, &(Screen){feature->terrain, rim, feature_pose(feature), false});
    }
    return g_steal_pointer(&aims);
}

void aims_free(Aims *aims)
{
    FOR_EACH_IN (const Aim, aim, aims->each) {
        g_array_unref(aim->probes);
        g_array_unref(aim->open);
        g_free(aim->stoppers);
        g_free(aim->stopped);
    }
    g_array_unref(aims->each);
    g_free(aims);
}

void aims_lift(Aims *aims, int slot)
{
    FOR_EACH_IN (Aim, aim, aims->each) {
        const bool *own = slot < 0 ? NULL : aim->stopped + (gsize)slot * aim->probes->len;
        g_array_set_size(aim->open, aim->probes->len);
        guint count = 0;
        for (int i = 0; i < LENGTH(aim->probes); i++)
            if (aim->stoppers[i] == (own && own[i]))
                g_array_index(aim->open, Probe, count++) = g_array_index(aim->probes, Probe, i);
        g_array_set_size(aim->open, count);
        aims->tests += LENGTH(aim->probes) / 2;
    }
}

/* Returns how many groups have a probe open, and adds up what they cost. */
static int count_open(Aims *aims, const Aim *aim, const Screen *screen, double *cost)
{
    Blocker blockers[2];
    const int count = make_blockers(aims, aim, screen, blockers);
    int groups = 0, group = -1, lines = 0;
    FOR_EACH_IN (const Probe, probe, aim->open) {
        if ((probe->group == group && lines >= WIDE_VIEW) || is_stopped(aim, blockers, count, probe))
            continue;
        lines = probe->group == group ? lines + 1 : 1;
        groups += lines == 1;
        group = probe->group;
        *cost += aim->demand->kind == DEMAND_HIDE    ? (lines == 1) * GLIMPSE_SHARE + (1 - GLIMPSE_SHARE) / WIDE_VIEW
                 : aim->demand->kind == DEMAND_LANES ? LANE_WEIGHT
                                                     : 1;
    }
    aims->tests += (gint64)count * LENGTH(aim->open) * (aim->demand->kind == DEMAND_SPAN ? 4 : 1);
    return groups;
}

static bool is_met(const Aim *aim, int open, double leniency)
{
    return open <= (aim->demand->kind == DEMAND_HIDE ? (1 - leniency * aim->demand->amount) * aim->groups : 0);
}

double aims_cost(Aims *aims, const Screen *screen)
{
    double cost = 0;
    FOR_EACH_IN (const Aim, aim, aims->each) {
        double own = 0;
        /* An aim that is met costs nothing, or the search would better it at the expense of one that is not. */
        if (!is_met(aim, count_open(aims, aim, screen, &own), 1))
            cost += own;
    }
    return cost;
}

bool aims_suggest(const Aims *aims, double choice, Point *at)
{
    FOR_EACH_IN (const Aim, aim, aims->each) {
        if (aim->open->len == 0)
            continue;
        const double place = choice * aim->open->len;
        const Probe *probe = &g_array_index(aim->open, Probe, (int)place);
        *at = point_mix(probe->from, probe->to, place - floor(place));
        return true;
    }
    return false;
}

gint64 aims_take_work(Aims *aims)
{
    const gint64 work = aims->tests / TESTS_FOR_UNIT_WORK;
    aims->tests %= TESTS_FOR_UNIT_WORK;
    return work;
}

/* The search closes every probe; but one that is open alone has only found a chink, or grazed a side. */
static bool has_lane(const Aim *aim)
{
    for (int i = 1; i < LENGTH(aim->open); i++)
        if (g_array_index(aim->open, Probe, i).group == g_array_index(aim->open, Probe, i - 1).group + 1)
            return true;
    return false;
}

GPtrArray *aims_missed(const Ground *ground)
{
    GPtrArray *missed = g_ptr_array_new();
    FOR_EACH_IN (const Demand, demand, ground->task->demands) {
        double area = 0;
        FOR_EACH (const Feature, feature, ground->table->features)
            area += kinds_have(&demand->of, ground->task->rules, feature->terrain) ? ring_area(feature->outline) : 0;
        const double share = area / box_width(ground->bounds) / box_height(ground->bounds);
        if (demand->kind == DEMAND_COVER && fabs(share - demand->amount) > COVER_SLACK * demand->amount)
            g_ptr_array_add(missed, (void *)demand);
    }
    g_autoptr(Aims) aims = aims_new(ground, 0);
    if (!aims)
        return missed;
    aims_lift(aims, -1);
    FOR_EACH_IN (const Aim, aim, aims->each)
        if (aim->demand->kind == DEMAND_LANES ? has_lane(aim)
                                              : !is_met(aim, count_open(aims, aim, NULL, &(double){0}), FAIR_SHARE))
            g_ptr_array_add(missed, (void *)aim->demand);
    return missed;
}
