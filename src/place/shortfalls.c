/* Where a table is not quite what its scenario asked for. The passes use these tests to try for better, and whatever
 * remains is a warning, so that nothing is changed without a word. */
#include "place/reports.h"

#include "place/course.h"
#include "table/bearings.h"

#define LEAST_SPAN 0.3    /* of the table's depth, from end to end of a line */
#define FLANK_SHARE 0.3   /* of the way across, within which a line's end is on the flank */
#define ALONG_SHARE 0.4   /* of the way across, within which a line, on average, is along an edge */
#define WADING_SHARE 0.25 /* of the way across, within which water serves a force that lands */

/* Whether an end of it is at the edge, or at the sea that lies along that edge. */
static bool reaches(const Table *table, const Feature *feature, Edge edge)
{
    const Front front = battle_edge(&table->battle, edge);
    FOR_EACH (const Feature, sea, table->features)
        if (terrain_has(sea->terrain, TRAIT_COASTAL) && ring_contains(sea->outline, front_point(&front, 0.5, 1)) &&
            feature_runs_into(feature, sea))
            return true;
    return MIN(front_advance(&front, feature->path->at[0]), front_advance(&front, path_last(feature->path))) <
           1 / front.depth_mm;
}

static double mean_advance(const Table *table, Edge edge, const Path *path)
{
    const Front front = battle_edge(&table->battle, edge);
    double sum = 0;
    for (int i = 0; i < path->count; i++)
        sum += front_advance(&front, path->at[i]);
    return sum / path->count;
}

/* Only forces that face each other have flanks to judge by. */
static bool has_its_banks(const Table *table, const Line *line, const Feature *feature)
{
    const Battle *battle = &table->battle;
    const Edge own = battle->forces[0].edge;
    if (line->banks == BANKS_ANY || battle_enemy_edge(battle) != edge_opposite(own))
        return true;
    const Edge flank = edge_flank(own);
    const Front front = battle_edge(battle, flank);
    const double first = front_advance(&front, feature->path->at[0]),
                 last = front_advance(&front, path_last(feature->path));
    const bool across = (MIN(first, last) < FLANK_SHARE || reaches(table, feature, flank)) &&
                        (MAX(first, last) > 1 - FLANK_SHARE || reaches(table, feature, edge_opposite(flank)));
    /* One along a force's own edge is at its back. */
    const bool between = fabs(mean_advance(table, own, feature->path) - 0.5) < 0.5 - FLANK_SHARE;
    return line->banks == BANKS_OPPOSITE ? across : !across || !between || line->edge != EDGE_NONE;
}

static bool is_stub(const Table *table, const Line *line, const Feature *feature)
{
    const Point ends[2] = {feature->path->at[0], path_last(feature->path)};
    const bool steered = line->via->count > 0 || (line->from != EDGE_NONE && line->to != EDGE_NONE);
    bool loops = false;
    FOR_EACH (const Feature, other, table->features)
        loops = loops || (other != feature && other->line >= 0 && feature_has(feature, TRAIT_CHANNEL) &&
                          MIN(ring_depth(other->outline, ends[0]), ring_depth(other->outline, ends[1])) > 0);
    return !steered && (loops || point_distance(ends[0], ends[1]) < LEAST_SPAN * table->battle.depth_mm);
}

Shortfall line_shortfall(const Table *table, const Line *line, const Feature *feature)
{
    if (is_stub(table, line, feature))
        return SHORTFALL_STUB;
    if (line->edge != EDGE_NONE && mean_advance(table, line->edge, feature->path) >= ALONG_SHARE)
        return SHORTFALL_EDGE;
    if (line->from != EDGE_NONE && !reaches(table, feature, line->from))
        return SHORTFALL_FROM;
    if (line->to != EDGE_NONE && !reaches(table, feature, line->to))
        return SHORTFALL_TO;
    return has_its_banks(table, line, feature) ? SHORTFALL_NONE : SHORTFALL_BANKS;
}

static void report_line(Report *report, const Table *table, const Line *line, const Feature *feature)
{
    const char *kind = line->terrain->id;
    if (feature_has(feature, TRAIT_COASTAL)) {
        if (feature->shrunk && line->width_mm > 0)
            report_warning(report, line->span,
                           "this `%s` is narrower than its `width`, to keep clear of the other terrain", kind);
        return;
    }
    const Shortfall shortfall = line_shortfall(table, line, feature);
    Diagnostic *warning = NULL;
    if (shortfall == SHORTFALL_STUB)
        warning = report_warning(report, line->span, "this `%s` has room for only a short stretch", kind);
    else if (shortfall == SHORTFALL_BANKS)
        warning = report_warning(report, line->span, "this `%s` does not put the forces on %s", kind,
                                 line->banks == BANKS_SAME ? "the same bank" : "opposite banks");
    else if (shortfall == SHORTFALL_EDGE)
        warning = report_warning(report, line->span, "this `%s` has no room along the %s edge, and runs further in",
                                 kind, edge_word(&table->battle, line->edge));
    else if (shortfall != SHORTFALL_NONE)
        warning = report_warning(report, line->span, "this `%s` does not reach the %s edge", kind,
                                 edge_word(&table->battle, shortfall == SHORTFALL_FROM ? line->from : line->to));
    bool joins = false;
    FOR_EACH (const Feature, other, table->features)
        joins = joins || (other->line >= 0 && feature_has(feature, TRAIT_CHANNEL) && feature_runs_into(feature, other));
    if (warning && joins)
        diagnostic_hint(warning,
                        "a watercourse ends where it meets another; `edge`, `from` and `to` can keep them apart");
}

/* A piece that the club owns, or that was pinned in full, is as it is whatever the scenario's ledge. */
static void report_piece(Report *report, const Task *task, const Feature *feature, bool pinned)
{
    const Units units = task->battle->units;
    const double ledge = stack_ledge(&feature->stack, battle_bounds(task->battle));
    const bool low = feature->stack.count < feature->terrain->least_layers && !feature_is_cut(feature, task->battle);
    if (!low && ledge > task->battle->ledge_mm - LEDGE_SLACK_MM)
        return;
    const GArray *collection = task->preferences->collection;
    Span span = feature->span;
    for (int i = 0; !pinned && collection && i < LENGTH(collection); i++)
        if (g_array_index(collection, Owned, i).name == feature->owned)
            span = g_array_index(collection, Owned, i).span;
    g_autofree char *name = feature->owned || feature->name
                                ? prose("`%s`", feature->owned ? feature->owned : feature->name)
                                : prose("%s %s", terrain_word(feature->terrain), feature->piece);
    if (low)
        diagnostic_hint(report_warning(report, span, "%s has room for only %d of its %d layers", name,
                                       feature->stack.count, feature->terrain->least_layers),
                        "make it larger, or the `ledge` narrower");
    else if (ledge < 0)
        report_warning(report, span, "%s has a layer that overhangs the one below", name);
    else
        report_warning(report, span, "%s %s a %s ledge, so it is shown with one of %s", name,
                       pinned ? "was pinned without" : "is too small for",
                       length_fine(task->battle->ledge_mm, units).text, length_fine(ledge, units).text);
}

static bool lies_on_host(const Feature *feature)
{
    g_autoptr(PathIndex) rim = feature->host ? index_new(feature->host->outline, true) : NULL;
    return rim && index_is_near(rim, feature->outline, 0);
}

static bool has_landing(const Table *table, const Force *force)
{
    const Front front = battle_edge(&table->battle, force->edge);
    FOR_EACH (const Feature, feature, table->features)
        for (int i = 0;
             (feature->line >= 0 || feature->entry >= 0) && feature->terrain->water && i < feature->outline->count; i++)
            if (front_advance(&front, feature->outline->at[i]) < WADING_SHARE)
                return true;
    return false;
}

void report_shortfalls(Report *report, const Ground *ground)
{
    const Table *table = ground->table;
    FOR_EACH_IN (const Request, request, ground->task->requests) {
        const Feature *feature = ground_outcome(ground, request)->feature;
        const Description *pin = request->pinned ? request->description : NULL;
        if (request->kind == REQUEST_CROSSING && request->laid && !features_channel_at(table->features, request->at))
            diagnostic_hint(report_warning(report, request->span, "this `%s` lies on no watercourse",
                                           description_kind(request->description)),
                            "put it `at` a point on a river's `path`");
        else if (request->line && !request->siting && !request->pinned)
            report_line(report, table, request->line, feature);
        else if (feature && feature->stack.count && (feature->owned || request->description || request->siting))
            report_piece(report, ground->task, feature, pin && pin->saved);
        if (feature && request->line && !request->pinned && feature_has(feature, TRAIT_CHANNEL) &&
            course_climbs(ground, feature->path, true))
            diagnostic_hint(report_warning(report, request->span,
                                           "this `%s` has no way that is all downhill, so it climbs over high ground",
                                           feature->terrain->id),
                            "draw it yourself, or ask for it between other edges");
        if (feature && pin && pin->host && !pin->along && !lies_on_host(feature))
            report_warning(report, request->span, "this `%s` does not lie upon `%s`", feature->terrain->id, pin->host)
                ->other = feature->host ? feature->host->span : NOWHERE;
    }
    for (const Force *force = table->battle.forces; force < table->battle.forces + table->battle.force_count; force++)
        if (force->afloat && !landscape_is_sea(force->landscape) && !has_landing(table, force))
            diagnostic_hint(
                report_warning(report, NOWHERE, "`%s` is afloat, but there is no water to arrive by", force->name),
                "give `lines` a `coast` or `river` that comes to the %s edge", edge_word(&table->battle, force->edge));
}
