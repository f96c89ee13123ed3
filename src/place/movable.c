#include "place/movable.h"

#include "geom/curve.h"
#include "table/spacing.h"
#include "table/symmetry.h"

#define RIM_MM 3.0 /* from a table edge, for a piece that troops can cross */

#define TOUCH_MM (6 * SEAM_MM) /* the widest gap between two that touch */

/* Where a slide stops: near enough to touch, and not to overlap once pinned. */
#define CONTACT_MM (PIN_MARGIN_MM + 0.5)

void movable_set_form(Movable *movable, Feature *form)
{
    feature_free(movable->form);
    index_free(movable->shape);
    g_clear_pointer(&movable->rims[0], index_free);
    g_clear_pointer(&movable->rims[1], index_free);
    movable->form = form;
    movable->shape = form ? index_new(form->outline, true) : NULL;
    movable->middle = form ? ring_centroid(form->outline) : (Point){0, 0};
}

/* NULL if it has no twin. */
static Path *image_of(const Ground *ground, const Movable *movable, const Path *outline)
{
    return request_has_twin(movable->request, ground->task->battle) ? symmetry_path(ground->task->battle, outline)
                                                                    : NULL;
}

void movable_move(const Ground *ground, Movable *movable, const Pose *pose, const Movable *touches)
{
    g_autoptr(Path) outline = pose ? path_moved(movable->form->outline, *pose) : NULL,
                    image = pose ? image_of(ground, movable, outline) : NULL;
    index_free(movable->rims[0]);
    index_free(movable->rims[1]);
    movable->rims[0] = outline ? index_new(outline, true) : NULL;
    movable->rims[1] = image ? index_new(image, true) : NULL;
    movable->pose = pose ? *pose : movable->pose;
    FOR_EACH (Movable, other, ground->movables)
        other->touches = other == touches ? movable : other->touches == movable ? NULL : other->touches;
    movable->touches = touches;
}

static Box table_room(const Ground *ground, const Movable *movable)
{
    const double margin = terrain_is_closed(movable->request->terrain) ? EDGE_MARGIN_MM
                          : movable->request->siting->aimed            ? ROUNDING_MM
                                                                       : RIM_MM;
    return box_grow(ground->bounds, -margin);
}

Box movable_room(const Ground *ground, const Movable *movable, double angle)
{
    const GArray *bounds = movable->bounds;
    g_autoptr(Path) turned = path_moved(movable->form->outline, (Pose){{0, 0}, angle});
    const Box box = bounds_room(bounds, table_room(ground, movable), true), extent = path_bounds(turned);
    return bounds_room(bounds, (Box){box.x0 - extent.x0, box.y0 - extent.y0, box.x1 - extent.x1, box.y1 - extent.y1},
                       false);
}

GapPiece movable_gap_piece(const Ground *ground, const Movable *movable, Pose pose, bool twin)
{
    const GapPiece own = request_gap_piece(movable->request, pose_apply(pose, movable->middle));
    return twin ? (GapPiece){own.terrain, symmetry_owner(ground->task->battle, own.owner),
                             symmetry_image(ground->task->battle, own.middle), false}
                : own;
}

static bool is_company(const Task *task, const Request *request, const Company *company, const Request *other)
{
    FOR_EACH_IN (const int, mate, company->mates)
        if (other - &g_array_index(task->requests, Request, 0) == *mate)
            return true;
    return company->mates->len == 0 && other != request && (other->siting || !terrain_is_blank(other->terrain)) &&
           kinds_have(&company->kinds, task->rules, other->terrain);
}

static bool follows(const Task *task, const Request *request, const Request *other, bool together_only)
{
    FOR_EACH_IN (const Company, company, request->siting->company)
        if ((company->together || !together_only) && is_company(task, request, company, other))
            return true;
    return false;
}

bool movable_is_followed(const Ground *ground, const Movable *movable)
{
    FOR_EACH (const Movable, other, ground->movables)
        if (other->rims[0] && !other->apart && follows(ground->task, other->request, movable->request, false))
            return true;
    return false;
}

/* The one that a rule gives the two, or else the usual one. */
static double own_gap_mm(const Ground *ground, const Request *one, const Request *other)
{
    const double gap = gap_between(ground->task, request_gap_piece(one, (Point){0, 0}),
                                   request_gap_piece(other, (Point){0, 0}), false);
    return gap < 0 ? ground->preferences->spacing_mm : gap;
}

/* A rule's narrower gap holds within a group, and for a piece that has no other room. */
double movable_spacing_mm(const Ground *ground, const Movable *movable, const Movable *other)
{
    const double usual = ground->preferences->spacing_mm;
    const bool close = movable->snug || follows(ground->task, movable->request, other->request, true) ||
                       follows(ground->task, other->request, movable->request, true);
    const double own = close ? fmax(own_gap_mm(ground, movable->request, other->request), CONTACT_MM) : usual;
    return fmax(0, fmin(usual, own) - ROUNDING_MM);
}

/* One that is `sliding` comes as near as the rules allow. */
static bool keeps_apart(const Ground *ground, const Movable *movable, Pose pose, const Path *outline,
                        const Movable *touches, bool sliding, const Clause **blame)
{
    const Task *task = ground->task;
    const GapPiece own = movable_gap_piece(ground, movable, pose, false),
                   twins = movable_gap_piece(ground, movable, pose, true);
    g_autoptr(Path) image = image_of(ground, movable, outline);
    const Box bounds = path_bounds(outline), image_bounds = image ? path_bounds(image) : BOX_EMPTY;
    FOR_EACH (const Movable, other, ground->movables) {
        if (!other->rims[0] || other == movable)
            continue;
        const double spacing = sliding ? CONTACT_MM : movable_spacing_mm(ground, movable, other);
        /* One that stands alone has no twin to answer for this piece's. */
        if (image && !other->rims[1] &&
            (index_is_near_bounded(other->rims[0], image, image_bounds, spacing) ||
             (*blame = gap_broken(task, twins, image, image_bounds,
                                  movable_gap_piece(ground, other, other->pose, false), other->rims[0], false))))
            return false;
        for (int twin = 0; twin < 2 && other->rims[twin]; twin++) {
            const bool touching = other == touches && !twin;
            *blame = gap_broken(task, own, outline, bounds, movable_gap_piece(ground, other, other->pose, twin),
                                other->rims[twin], touching);
            if (*blame || index_is_near_bounded(other->rims[twin], outline, bounds, touching ? 0 : spacing))
                return false;
        }
    }
    *blame = gap_broken_on(ground, own, outline, false);
    if (*blame || !image)
        return !*blame;
    g_autoptr(PathIndex) rim = index_new(image, true);
    *blame = gap_broken(task, own, outline, bounds, twins, rim, false);
    *blame = *blame ? *blame : gap_broken_on(ground, twins, image, true);
    return !*blame && !index_is_near_bounded(rim, outline, bounds,
                                             sliding ? CONTACT_MM : movable_spacing_mm(ground, movable, movable));
}

/* Along some of a side. Two boxes that are offered so always do, but a piece with an outline may meet at a corner. */
static bool lies_against(const Movable *movable, const Path *outline, const Movable *other)
{
    enum { STEP_MM = 6, LEAST_STEPS = 3 };
    if (!movable->request->siting->piece->outline && !other->request->siting->piece->outline)
        return true;
    g_autoptr(Path) rim = curve_resample(outline, STEP_MM, true);
    int count = 0;
    for (int i = 0; i < rim->count; i++)
        count += index_distance(other->rims[0], rim->at[i], 2 * TOUCH_MM) < TOUCH_MM;
    return count >= LEAST_STEPS;
}

GPtrArray *company_rims(const Ground *ground, const Request *request, const Company *company)
{
    GPtrArray *rims = g_ptr_array_new();
    FOR_EACH (const Movable, other, ground->movables)
        if (other->rims[0] && is_company(ground->task, request, company, other->request))
            g_ptr_array_add(rims, other->rims[0]);
    FOR_EACH (const Claim, claim, ground->claims)
        if ((claim->feature || claim->request->kind == REQUEST_CROSSING) &&
            is_company(ground->task, request, company, claim->request))
            g_ptr_array_add(rims, claim->rim);
    return rims;
}

double company_reach_mm(const Ground *ground, const Request *request, const Company *company)
{
    double gap = -1;
    FOR_EACH_IN (const int, mate, company->mates) {
        const Request *other = &g_array_index(ground->task->requests, Request, *mate);
        if (company->together && other->kind == REQUEST_SITED && request->kind == REQUEST_SITED)
            gap = fmax(gap, own_gap_mm(ground, request, other));
    }
    return (gap < 0 ? ground->preferences->spacing_mm : gap) + MM_PER_INCH;
}

const PathIndex *company_choose(const Ground *ground, const Request *request, double chance)
{
    FOR_EACH_IN (const Company, company, request->siting->company) {
        g_autoptr(GPtrArray) rims = company_rims(ground, request, company);
        if (rims->len)
            return rims->pdata[(int)(chance * rims->len)];
    }
    return NULL;
}

const Company *company_missed(const Ground *ground, const Request *request, const Path *outline, double slack_mm)
{
    FOR_EACH_IN (const Company, company, request->siting->company) {
        g_autoptr(GPtrArray) rims = company_rims(ground, request, company);
        const double reach = company_reach_mm(ground, request, company) + slack_mm;
        bool near = rims->len == 0;
        FOR_EACH (const PathIndex, rim, rims)
            near = near || index_is_near(rim, outline, reach);
        if (!near)
            return company;
    }
    return NULL;
}

const Company *company_lacked(const Ground *ground, const Request *request, const Path *outline)
{
    FOR_EACH_IN (const Company, company, request->siting->company) {
        g_autoptr(GPtrArray) rims = company_rims(ground, request, company);
        /* The first of those that lie beside their own kind has nothing to lie beside. */
        if (rims->len == 0 && !company->together && !kinds_have(&company->kinds, ground->task->rules, request->terrain))
            return company;
    }
    return company_missed(ground, request, outline, 0);
}

static void count_work(const Ground *ground, const Movable *movable)
{
    enum { POINTS_FOR_UNIT_WORK = 24 };
    const int passes = 1 + LENGTH(movable->bounds) + (ground->task->battle->symmetry != SYMMETRY_NONE);
    effort_spend(&ground->effort, 1 + passes * movable->form->outline->count / POINTS_FOR_UNIT_WORK +
                                      LENGTH(ground->movables) / CLAIMS_FOR_UNIT_WORK);
}

bool movable_fits(const Ground *ground, const Movable *movable, Pose pose, const Movable *touches, const Clause **blame)
{
    const GArray *bounds = movable->bounds;
    g_autoptr(Path) outline = path_moved(movable->form->outline, pose);
    count_work(ground, movable);
    *blame = NULL;
    if (!box_holds(table_room(ground, movable), path_bounds(outline)))
        return false;
    /* One player would take its middle for its mark, and another for its centre of gravity. */
    const Bound *broken = bounds_broken(bounds, outline, pose.at);
    broken = broken || point_length(movable->middle) < 1
                 ? broken
                 : bounds_broken(bounds, outline, pose_apply(pose, movable->middle));
    *blame = broken ? broken->clause : NULL;
    return !broken && keeps_apart(ground, movable, pose, outline, touches, false, blame) &&
           (!touches ||
            (lies_against(movable, outline, touches) && siting_swerve(movable->request->siting, pose.angle) < 1e-3)) &&
           (movable->apart || !company_missed(ground, movable->request, outline, 0)) &&
           !ground_obstacle(ground, &(Claimant){movable->request, .snug = movable->snug}, outline) &&
           ground_slopes_suit(ground, &(Claimant){.request = movable->request}, outline);
}

bool movable_can_slide(const Ground *ground, const Movable *movable, Pose pose)
{
    g_autoptr(Path) outline = path_moved(movable->form->outline, pose), image = image_of(ground, movable, outline);
    const Box bounds = path_bounds(outline);
    count_work(ground, movable);
    FOR_EACH (const Claim, claim, ground->claims)
        if (index_is_near_bounded(claim->rim, outline, bounds, CONTACT_MM) ||
            (image && index_is_near_bounded(claim->rim, image, path_bounds(image), CONTACT_MM)))
            return false;
    return box_holds(table_room(ground, movable), bounds) &&
           bounds_last(movable->bounds, outline, pose_apply(pose, movable->middle)) &&
           keeps_apart(ground, movable, pose, outline, NULL, true, &(const Clause *){NULL});
}

bool movable_may_touch(const Ground *ground, const Movable *movable, const Movable *other)
{
    const Rules *rules = ground->task->rules;
    const Terrain *a = movable->request->terrain, *b = other->request->terrain;
    if (other == movable || !other->rims[0] || (other->touches && other->touches != movable) ||
        !terrain_has(a, TRAIT_SOLID) || !terrain_has(b, TRAIT_SOLID) || !spacing_abuts(a, b))
        return false;
    FOR_EACH_IN (const Demand, demand, ground->task->demands)
        if (demand->touch && ((kinds_have(&demand->of, rules, a) && kinds_have(&demand->from, rules, b)) ||
                              (kinds_have(&demand->of, rules, b) && kinds_have(&demand->from, rules, a))))
            return true;
    return false;
}

const Movable *movable_partner(const Ground *ground, const Movable *movable, Pose pose)
{
    g_autoptr(Path) outline = path_moved(movable->form->outline, pose);
    FOR_EACH (const Movable, other, ground->movables)
        if (movable_may_touch(ground, movable, other) &&
            index_is_near_bounded(other->rims[0], outline, path_bounds(outline), TOUCH_MM))
            return other;
    return NULL;
}

/* Half its extent, after so many quarter turns. */
static Point half_extent(const Movable *movable, int turn)
{
    const Box box = movable->shape->bounds;
    return turn % 2 ? (Point){box.y1, box.x1} : (Point){box.x1, box.y1};
}

double movable_play_mm(const Movable *movable, const Movable *other, int side, int turn)
{
    return fmax(0, half_extent(movable, turn).y + half_extent(other, side).y - MM_PER_INCH);
}

Pose movable_against(const Movable *movable, const Movable *other, int side, int turn, double along_mm)
{
    const double angle = other->pose.angle + side * G_PI / 2;
    const Point at = {half_extent(movable, turn).x + half_extent(other, side).x + SEAM_MM, along_mm};
    return (Pose){point_round(pose_apply((Pose){other->pose.at, angle}, at)), angle + turn * G_PI / 2};
}

bool movable_has_one_angle(const Ground *ground, const Movable *movable, double *angle)
{
    const Siting *siting = movable->request->siting;
    const double step = siting->angle_step_deg, windward = ground->table->wind_deg - 90;
    *angle = radians(siting->piece->turned ? siting->piece->angle_deg
                     : step > 0            ? step * round(fmod(windward + 360, 360) / step)
                                           : windward);
    return siting->piece->turned || terrain_has(movable->request->terrain, TRAIT_WINDWARD);
}
