#include "place/seats.h"

#include "geom/curve.h"
#include "table/symmetry.h"

#define RIM_MM 3.0 /* from a table edge, for a piece that troops can cross */

#define TOUCH_MM (6 * SEAM_MM) /* the widest gap between two that touch */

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
    return seat_is_paired(seating, seat) ? symmetry_path(battle_of(seating), outline) : NULL;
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
    const GArray *bounds = seat->bounds;
    g_autoptr(Path) turned = path_moved(seat->form->outline, (Pose){{0, 0}, angle});
    const Box box = bounds_room(bounds, table_room(seating, seat), true), extent = path_bounds(turned);
    return bounds_room(bounds, (Box){box.x0 - extent.x0, box.y0 - extent.y0, box.x1 - extent.x1, box.y1 - extent.y1},
                       false);
}

static bool is_near(const PathIndex *rim, const Path *outline, Box bounds, double gap)
{
    return box_meets(box_grow(bounds, gap), rim->bounds) && index_is_near(rim, outline, gap);
}

static Party party_of(const Request *request, Point middle)
{
    return (Party){request->terrain, request->owner, middle, request->siting->across};
}

Party seat_party(const Seating *seating, const Seat *seat, Pose pose, bool twin)
{
    const Party own = party_of(seat->request, pose_apply(pose, seat->middle));
    return twin ? (Party){own.terrain, symmetry_owner(battle_of(seating), own.owner),
                          symmetry_image(battle_of(seating), own.middle), false}
                : own;
}

static bool is_company(const Task *task, const Request *request, const Company *company, const Request *other)
{
    FOR_EACH_IN (const int, mate, company->mates)
        if (other - &g_array_index(task->requests, Request, 0) == *mate)
            return true;
    return company->mates->len == 0 && other != request && (other->siting || other->terrain->shape != SHAPE_NONE) &&
           kinds_have(&company->kinds, task->rules, other->terrain);
}

static bool follows(const Task *task, const Request *request, const Request *other, bool together_only)
{
    FOR_EACH_IN (const Company, company, request->siting->company)
        if ((company->together || !together_only) && is_company(task, request, company, other))
            return true;
    return false;
}

bool seat_is_followed(const Seating *seating, const Seat *seat)
{
    for (const Seat *other = seating->seats; other < seating->seats + seating->count; other++)
        if (other->rims[0] && !other->apart && follows(seating->ground->task, other->request, seat->request, false))
            return true;
    return false;
}

/* The one that a rule gives the two, or else the usual one. */
static double own_gap_mm(const Ground *ground, const Request *one, const Request *other)
{
    const double gap = gap_between(ground->task, party_of(one, (Point){0, 0}), party_of(other, (Point){0, 0}), false);
    return gap < 0 ? ground->preferences->spacing_mm : gap;
}

/* A rule's narrower gap holds within a group, and for a piece that has no other room. */
double seat_spacing_mm(const Seating *seating, const Seat *seat, const Seat *other)
{
    const Ground *ground = seating->ground;
    const double usual = ground->preferences->spacing_mm;
    const bool close = seat->snug || follows(ground->task, seat->request, other->request, true) ||
                       follows(ground->task, other->request, seat->request, true);
    const double own = close ? fmax(own_gap_mm(ground, seat->request, other->request), CONTACT_MM) : usual;
    return fmax(0, fmin(usual, own) - ROUNDING_MM);
}

/* One that is `sliding` comes as near as the rules allow. */
static bool keeps_apart(const Seating *seating, const Seat *seat, Pose pose, const Path *outline, const Seat *touches,
                        bool sliding, const Clause **blame)
{
    const Task *task = seating->ground->task;
    const Party own = seat_party(seating, seat, pose, false), twins = seat_party(seating, seat, pose, true);
    g_autoptr(Path) image = image_of(seating, seat, outline);
    const Box bounds = path_bounds(outline), image_bounds = image ? path_bounds(image) : BOX_EMPTY;
    for (const Seat *other = seating->seats; other < seating->seats + seating->count; other++) {
        if (!other->rims[0] || other == seat)
            continue;
        const double spacing = sliding ? CONTACT_MM : seat_spacing_mm(seating, seat, other);
        /* One that stands alone has no twin to answer for this piece's. */
        if (image && !other->rims[1] &&
            (is_near(other->rims[0], image, image_bounds, spacing) ||
             (*blame = gap_broken(task, twins, image, image_bounds, seat_party(seating, other, other->pose, false),
                                  other->rims[0], false))))
            return false;
        for (int twin = 0; twin < 2 && other->rims[twin]; twin++) {
            const bool touching = other == touches && !twin;
            *blame = gap_broken(task, own, outline, bounds, seat_party(seating, other, other->pose, twin),
                                other->rims[twin], touching);
            if (*blame || is_near(other->rims[twin], outline, bounds, touching ? 0 : spacing))
                return false;
        }
    }
    *blame = gap_broken_on(seating->ground, own, outline, false);
    if (*blame || !image)
        return !*blame;
    g_autoptr(PathIndex) rim = index_new(image, true);
    *blame = gap_broken(task, own, outline, bounds, twins, rim, false);
    *blame = *blame ? *blame : gap_broken_on(seating->ground, twins, image, true);
    return !*blame && !is_near(rim, outline, bounds, sliding ? CONTACT_MM : seat_spacing_mm(seating, seat, seat));
}

/* Along some of a side. Two boxes that are offered so always do, but a piece with an outline may meet at a corner. */
static bool lies_against(const Seat *seat, const Path *outline, const Seat *other)
{
    enum { STEP_MM = 6, LEAST_STEPS = 3 };
    if (!seat->request->siting->piece->outline && !other->request->siting->piece->outline)
        return true;
    g_autoptr(Path) rim = curve_resample(outline, STEP_MM, true);
    int count = 0;
    for (int i = 0; i < rim->count; i++)
        count += index_distance(other->rims[0], rim->at[i], 2 * TOUCH_MM) < TOUCH_MM;
    return count >= LEAST_STEPS;
}

GPtrArray *company_rims(const Seating *seating, const Request *request, const Company *company)
{
    const Ground *ground = seating->ground;
    GPtrArray *rims = g_ptr_array_new();
    for (const Seat *other = seating->seats; other < seating->seats + seating->count; other++)
        if (other->rims[0] && is_company(ground->task, request, company, other->request))
            g_ptr_array_add(rims, other->rims[0]);
    FOR_EACH (const Claim, claim, ground->claims)
        if ((claim->feature || claim->request->kind == REQUEST_CROSSING) &&
            is_company(ground->task, request, company, claim->request))
            g_ptr_array_add(rims, claim->rim);
    return rims;
}

double company_reach_mm(const Seating *seating, const Request *request, const Company *company)
{
    const Ground *ground = seating->ground;
    double gap = -1;
    FOR_EACH_IN (const int, mate, company->mates) {
        const Request *other = &g_array_index(ground->task->requests, Request, *mate);
        if (company->together && other->kind == REQUEST_SITED && request->kind == REQUEST_SITED)
            gap = fmax(gap, own_gap_mm(ground, request, other));
    }
    return (gap < 0 ? ground->preferences->spacing_mm : gap) + MM_PER_INCH;
}

const PathIndex *company_choose(const Seating *seating, const Request *request, double chance)
{
    FOR_EACH_IN (const Company, company, request->siting->company) {
        g_autoptr(GPtrArray) rims = company_rims(seating, request, company);
        if (rims->len)
            return rims->pdata[(int)(chance * rims->len)];
    }
    return NULL;
}

const Company *company_missed(const Seating *seating, const Request *request, const Path *outline, double slack_mm)
{
    FOR_EACH_IN (const Company, company, request->siting->company) {
        g_autoptr(GPtrArray) rims = company_rims(seating, request, company);
        const double reach = company_reach_mm(seating, request, company) + slack_mm;
        bool near = rims->len == 0;
        FOR_EACH (const PathIndex, rim, rims)
            near = near || index_is_near(rim, outline, reach);
        if (!near)
            return company;
    }
    return NULL;
}

const Company *company_lacked(const Seating *seating, const Request *request, const Path *outline)
{
    FOR_EACH_IN (const Company, company, request->siting->company) {
        g_autoptr(GPtrArray) rims = company_rims(seating, request, company);
        /* The first of those that lie beside their own kind has nothing to lie beside. */
        if (rims->len == 0 && !company->together &&
            !kinds_have(&company->kinds, seating->ground->task->rules, request->terrain))
            return company;
    }
    return company_missed(seating, request, outline, 0);
}

static void count_work(const Seating *seating, const Seat *seat)
{
    enum { POINTS_FOR_UNIT_WORK = 24 };
    const int passes = 1 + LENGTH(seat->bounds) + (battle_of(seating)->symmetry != SYMMETRY_NONE);
    effort_spend(&seating->ground->effort, 1 + passes * seat->form->outline->count / POINTS_FOR_UNIT_WORK +
                                               seating->count / CLAIMS_FOR_UNIT_WORK);
}

bool seat_fits(const Seating *seating, const Seat *seat, Pose pose, const Seat *touches, const Clause **blame)
{
    const GArray *bounds = seat->bounds;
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
    return !broken && keeps_apart(seating, seat, pose, outline, touches, false, blame) &&
           (!touches ||
            (lies_against(seat, outline, touches) && siting_swerve(seat->request->siting, pose.angle) < 1e-3)) &&
           (seat->apart || !company_missed(seating, seat->request, outline, 0)) &&
           !ground_obstacle(seating->ground, &(Claimant){seat->request, .snug = seat->snug}, outline);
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
           bounds_last(seat->bounds, outline, pose_apply(pose, seat->middle)) &&
           keeps_apart(seating, seat, pose, outline, NULL, true, &(const Clause *){NULL});
}

bool seat_may_touch(const Seating *seating, const Seat *seat, const Seat *other)
{
    const Rules *rules = seating->ground->task->rules;
    const Terrain *a = seat->request->terrain, *b = other->request->terrain;
    if (other == seat || !other->rims[0] || (other->touches && other->touches != seat) || a->shape != SHAPE_BLOCK ||
        b->shape != SHAPE_BLOCK)
        return false;
    FOR_EACH_IN (const Demand, demand, seating->ground->task->demands)
        if (demand->touch && ((kinds_have(&demand->of, rules, a) && kinds_have(&demand->from, rules, b)) ||
                              (kinds_have(&demand->of, rules, b) && kinds_have(&demand->from, rules, a))))
            return true;
    return false;
}

const Seat *seat_partner(const Seating *seating, const Seat *seat, Pose pose)
{
    g_autoptr(Path) outline = path_moved(seat->form->outline, pose);
    for (const Seat *other = seating->seats; other < seating->seats + seating->count; other++)
        if (seat_may_touch(seating, seat, other) && is_near(other->rims[0], outline, path_bounds(outline), TOUCH_MM))
            return other;
    return NULL;
}

/* Half its extent, after so many quarter turns. */
static Point half_extent(const Seat *seat, int turn)
{
    const Box box = seat->shape->bounds;
    return turn % 2 ? (Point){box.y1, box.x1} : (Point){box.x1, box.y1};
}

double seat_play_mm(const Seat *seat, const Seat *other, int side, int turn)
{
    return fmax(0, half_extent(seat, turn).y + half_extent(other, side).y - MM_PER_INCH);
}

Pose seat_against(const Seat *seat, const Seat *other, int side, int turn, double along_mm)
{
    const double angle = other->pose.angle + side * G_PI / 2;
    const Point at = {half_extent(seat, turn).x + half_extent(other, side).x + SEAM_MM, along_mm};
    return (Pose){point_round(pose_apply((Pose){other->pose.at, angle}, at)), angle + turn * G_PI / 2};
}

bool seat_has_one_angle(const Seating *seating, const Seat *seat, double *angle)
{
    const Siting *siting = seat->request->siting;
    const double step = siting->angle_step_deg, windward = seating->ground->table->wind_deg - 90;
    *angle = radians(siting->piece->turned ? siting->piece->angle_deg
                     : step > 0            ? step * round(fmod(windward + 360, 360) / step)
                                           : windward);
    return siting->piece->turned || seat->request->terrain->shape == SHAPE_CRESCENT;
}
