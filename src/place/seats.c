#include "place/seats.h"

#include "table/symmetry.h"

#define RIM_MM 3.0       /* from a table edge, for a piece that troops can cross */
#define ROUNDING_MM 0.03 /* so that a gap which is right to the inch is not lost to a saved table's rounding */

/* Where a slide stops: near enough to touch, and not to overlap once pinned. */
#define CONTACT_MM (PIN_MARGIN_MM + 0.5)

void seat_clear(Seat *seat)
{
    g_clear_pointer(&seat->form, feature_free);
    g_clear_pointer(&seat->shape, index_free);
    g_clear_pointer(&seat->rims[0], index_free);
    g_clear_pointer(&seat->rims[1], index_free);
}

void seat_set_form(Seat *seat, Feature *form)
{
    seat_clear(seat);
    seat->form = form;
    seat->shape = form ? index_new(form->outline, true) : NULL;
    seat->middle = form ? ring_centroid(form->outline) : (Point){0, 0};
}

static const Battle *battle_of(const Seating *seating)
{
    return seating->ground->task->battle;
}

/* NULL if it has no twin. */
static Path *image_of(const Seating *seating, const Seat *seat, const Path *outline)
{
    return battle_of(seating)->symmetry == SYMMETRY_NONE || request_is_alone(seat->request)
               ? NULL
               : symmetry_path(battle_of(seating), outline);
}

void seat_move(const Seating *seating, Seat *seat, const Pose *pose, const Seat *touches)
{
    g_autoptr(Path) outline = pose ? path_moved(seat->form->outline, *pose) : NULL,
                    image = pose ? image_of(seating, seat, outline) : NULL;
    index_free(seat->rims[0]);
    index_free(seat->rims[1]);
    seat->rims[0] = outline ? index_new(outline, true) : NULL;
    seat->rims[1] = image ? index_new(image, true) : NULL;
    seat->pose = pose ? *pose : seat->pose;
    for (Seat *other = seating->seats; other < seating->seats + seating->count; other++)
        other->touches = other == touches ? seat : other->touches == seat ? NULL : other->touches;
    seat->touches = touches;
}

static Box table_room(const Seating *seating, const Seat *seat)
{
    const double margin = terrain_is_closed(seat->request->terrain) ? EDGE_MARGIN_MM
                          : seat->request->siting->aimed            ? ROUNDING_MM
                                                                    : RIM_MM;
    return box_grow(seating->ground->bounds, -margin);
}

Box seat_room(const Seating *seating, const Seat *seat, double angle)
{
    const GArray *bounds = seat->request->siting->bounds;
    g_autoptr(Path) turned = path_moved(seat->form->outline, (Pose){{0, 0}, angle});
    const Box box = bounds_room(bounds, table_room(seating, seat), true), extent = path_bounds(turned);
    return bounds_room(bounds, (Box){box.x0 - extent.x0, box.y0 - extent.y0, box.x1 - extent.x1, box.y1 - extent.y1},
                       false);
}

/* A piece as the gap rules see it. */
typedef struct {
    const Terrain *terrain;
    int owner;
    Point middle;
} Party;

/* `rim` is the other's. With `touching`, a rule that lets two touch is passed over. */
static bool keeps_gaps(const Seating *seating, Party own, const Path *outline, Box bounds, Party other,
                       const PathIndex *rim, bool touching, const Clause **blame)
{
    const Rules *rules = seating->ground->task->rules;
    FOR_EACH_IN (const Demand, demand, seating->ground->task->demands) {
        if (demand->kind != DEMAND_GAP || (touching && demand->touch) ||
            !box_meets(box_grow(bounds, demand->amount), rim->bounds) ||
            (demand->enemy && (own.owner == other.owner || own.owner < 0 || other.owner < 0)) ||
            !((kinds_have(&demand->of, rules, own.terrain) && kinds_have(&demand->from, rules, other.terrain)) ||
              (kinds_have(&demand->of, rules, other.terrain) && kinds_have(&demand->from, rules, own.terrain))))
            continue;
        if (demand->middle ? point_distance(own.middle, other.middle) < demand->amount
                           : index_is_near(rim, outline, MAX(0, demand->amount - ROUNDING_MM))) {
            *blame = demand->clause;
            return false;
        }
    }
    return true;
}

static bool is_near(const PathIndex *rim, const Path *outline, Box bounds, double gap)
{
    return box_meets(box_grow(bounds, gap), rim->bounds) && index_is_near(rim, outline, gap);
}

static Party party_of(const Seating *seating, const Seat *seat, Pose pose, bool twin)
{
    const Party own = {seat->request->terrain, seat->request->owner, pose_apply(pose, seat->middle)};
    return twin ? (Party){own.terrain, symmetry_owner(battle_of(seating), own.owner),
                          symmetry_image(battle_of(seating), own.middle)}
                : own;
}

static bool keeps_apart(const Seating *seating, const Seat *seat, Pose pose, const Path *outline, const Seat *touches,
                        double spacing, const Clause **blame)
{
    const Box bounds = path_bounds(outline);
    const Party own = party_of(seating, seat, pose, false);
    g_autoptr(Path) image = image_of(seating, seat, outline);
    for (const Seat *other = seating->seats; other < seating->seats + seating->count; other++) {
        /* One that stands alone has no twin to answer for this piece's. */
        if (image && other->rims[0] && !other->rims[1] && is_near(other->rims[0], image, path_bounds(image), spacing))
            return false;
        for (int twin = 0; twin < 2 && other != seat && other->rims[twin]; twin++) {
            const bool touching = other == touches && !twin;
            if (!keeps_gaps(seating, own, outline, bounds, party_of(seating, other, other->pose, twin),
                            other->rims[twin], touching, blame) ||
                is_near(other->rims[twin], outline, bounds, touching ? 0 : spacing))
                return false;
        }
    }
    FOR_EACH (const Claim, claim, seating->ground->claims)
        if (claim->feature && !claim->request->line && claim->terrain->shape != SHAPE_ROAD &&
            !keeps_gaps(seating, own, outline, bounds,
                        (Party){claim->terrain, claim->feature->owner, claim->feature->mark}, claim->rim, false, blame))
            return false;
    g_autoptr(PathIndex) rim = image ? index_new(image, true) : NULL;
    return !rim || (keeps_gaps(seating, own, outline, bounds, party_of(seating, seat, pose, true), rim, false, blame) &&
                    !is_near(rim, outline, bounds, spacing));
}

static bool is_neighbour(const Task *task, const Seat *seat, const Request *other)
{
    const Siting *siting = seat->request->siting;
    return siting->companion >= 0 ? other == &g_array_index(task->requests, Request, siting->companion)
                                  : other != seat->request && kinds_have(&siting->beside, task->rules, other->terrain);
}

/* Their rims, borrowed: the other seats', and those of lines, pins and features by hand. */
static GPtrArray *list_neighbours(const Seating *seating, const Seat *seat)
{
    const Ground *ground = seating->ground;
    GPtrArray *rims = g_ptr_array_new();
    for (const Seat *other = seating->seats; other < seating->seats + seating->count; other++)
        if (other->rims[0] && is_neighbour(ground->task, seat, other->request))
            g_ptr_array_add(rims, other->rims[0]);
    FOR_EACH (const Claim, claim, ground->claims)
        if (claim->feature && is_neighbour(ground->task, seat, claim->request))
            g_ptr_array_add(rims, claim->rim);
    return rims;
}

const PathIndex *seat_neighbour(const Seating *seating, const Seat *seat, double chance)
{
    g_autoptr(GPtrArray) rims = list_neighbours(seating, seat);
    return rims->len && !seat->apart ? rims->pdata[(int)(chance * rims->len)] : NULL;
}

static bool keeps_company(const Seating *seating, const Seat *seat, const Path *outline)
{
    g_autoptr(GPtrArray) rims = list_neighbours(seating, seat);
    FOR_EACH (const PathIndex, rim, rims)
        if (index_is_near(rim, outline, seat_beside_mm(seating)))
            return true;
    return rims->len == 0;
}

static void count_work(const Seating *seating, const Seat *seat)
{
    enum { POINTS_FOR_UNIT_WORK = 24 };
    const int passes = 1 + LENGTH(seat->request->siting->bounds) + (battle_of(seating)->symmetry != SYMMETRY_NONE);
    effort_spend(&seating->ground->effort, 1 + passes * seat->form->outline->count / POINTS_FOR_UNIT_WORK +
                                               seating->count / CLAIMS_FOR_UNIT_WORK);
}

bool seat_fits(const Seating *seating, const Seat *seat, Pose pose, const Seat *touches, const Clause **blame)
{
    const GArray *bounds = seat->request->siting->bounds;
    g_autoptr(Path) outline = path_moved(seat->form->outline, pose);
    count_work(seating, seat);
    *blame = NULL;
    if (!box_holds(table_room(seating, seat), path_bounds(outline)))
        return false;
    /* One player would take its middle for its mark, and another for its centre of gravity. */
    const Bound *broken = bounds_broken(bounds, outline, pose.at);
    broken = broken || point_length(seat->middle) < 1 ? broken
                                                      : bounds_broken(bounds, outline, pose_apply(pose, seat->middle));
    *blame = broken ? broken->clause : NULL;
    const double spacing = MAX(0, seating->ground->preferences->spacing_mm - ROUNDING_MM);
    return !broken && keeps_apart(seating, seat, pose, outline, touches, spacing, blame) &&
           (seat->apart || keeps_company(seating, seat, outline)) &&
           !ground_obstacle(seating->ground, &(Claimant){.request = seat->request}, outline);
}

bool seat_can_slide(const Seating *seating, const Seat *seat, Pose pose)
{
    g_autoptr(Path) outline = path_moved(seat->form->outline, pose), image = image_of(seating, seat, outline);
    const Box bounds = path_bounds(outline);
    count_work(seating, seat);
    FOR_EACH (const Claim, claim, seating->ground->claims)
        if (is_near(claim->rim, outline, bounds, CONTACT_MM) ||
            (image && is_near(claim->rim, image, path_bounds(image), CONTACT_MM)))
            return false;
    return box_holds(table_room(seating, seat), bounds) &&
           bounds_last(seat->request->siting->bounds, outline, pose_apply(pose, seat->middle)) &&
           keeps_apart(seating, seat, pose, outline, NULL, CONTACT_MM, &(const Clause *){NULL});
}

bool seat_may_touch(const Seating *seating, const Seat *seat, const Seat *other)
{
    const Rules *rules = seating->ground->task->rules;
    const Terrain *a = seat->request->terrain, *b = other->request->terrain;
    if (other == seat || !other->rims[0] || (other->touches && other->touches != seat) || a->shape != SHAPE_BLOCK ||
        b->shape != SHAPE_BLOCK)
        return false;
    FOR_EACH_IN (const Demand, demand, seating->ground->task->demands)
        if (demand->touch && kinds_have(&demand->of, rules, a) && kinds_have(&demand->from, rules, b))
            return true;
    return false;
}
