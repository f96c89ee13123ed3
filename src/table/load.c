#include "table/saved.h"

#include "base/words.h"
#include "table/procedure.h"

/* Each stretch of a hedge is a feature, so there may be far more than a scenario lists. */
enum { MOST_ENTRIES = 20000 };

static const Range ANGLES = {-720, 720};

/* The maps in a required list. */
static GPtrArray *some_entries(Report *report, const Node *root, const char *key, int most)
{
    const Node *list = read_required(report, root, key);
    GPtrArray *maps = g_ptr_array_new();
    for (int i = 0; i < read_count(report, list, most); i++)
        if (read_map(report, node_at(list, i), NULL))
            g_ptr_array_add(maps, (void *)node_at(list, i));
    return maps;
}

static GPtrArray *entries(Report *report, const Node *root, const char *key)
{
    return some_entries(report, root, key, MOST_ENTRIES);
}

static void read_forces(Report *report, const Node *root, const Rules *rules, Battle *battle)
{
    g_autoptr(GPtrArray) forces = entries(report, root, "forces");
    if (node_get(root, "forces") && (LENGTH(forces) < 2 || LENGTH(forces) > LIMIT_FORCES))
        read_fault(report, node_get(root, "forces"), "a fight has two to eight forces");
    for (; battle->force_count < MIN(LENGTH(forces), LIMIT_FORCES); battle->force_count++) {
        const Node *entry = forces->pdata[battle->force_count];
        Force *force = &battle->forces[battle->force_count];
        force->name = read_short_text(report, read_required(report, entry, "name"), LIMIT_NAME_CHARS, "");
        force->landscape = rules_read_landscape(rules, report, read_required(report, entry, "terrain"));
        force->landscape = force->landscape ? force->landscape : rules->landscapes;
        force->edge = edge_read(report, read_required(report, entry, "edge"), EDGE_SOUTH);
        force->afloat = read_flag(report, node_get(entry, "afloat"), false);
        for (const Force *earlier = battle->forces; earlier < force && *force->name; earlier++)
            if (words_match(earlier->name, force->name))
                read_fault(report, entry, "two forces are called `%s`", force->name);
    }
}

static int read_entry_index(Report *report, const Node *map)
{
    return read_whole(report, node_get(map, "entry"), (Range){0, MOST_ENTRIES}, -1);
}

static const char *read_name(Report *report, const Node *map, const char *fallback)
{
    const char *name = read_short_text(report, node_get(map, "name"), LIMIT_NAME_CHARS, "");
    return *name ? name : fallback;
}

static Battle read_battle(Report *report, const Node *root, const Rules *rules)
{
    const Range sides = {LIMIT_TABLE_MIN_MM, LIMIT_TABLE_MAX_MM};
    const Node *size = read_required(report, root, "table");
    Battle battle = {.credits = ""};
    read_map(report, size, NULL);
    battle.title = read_short_text(report, read_required(report, root, "title"), LIMIT_TITLE_CHARS, "");
    battle.seed = read_short_text(report, read_required(report, root, "seed"), LIMIT_SEED_CHARS, "");
    battle.width_mm = read_number(report, read_required(report, size, "width"), sides, sides.most);
    battle.depth_mm = read_number(report, read_required(report, size, "depth"), sides, sides.most);
    battle.units = (Units)read_choice(report, node_get(root, "units"), "unit", UNITS_NAMES, UNITS_INCH);
    battle.ground_ratio = read_number(report, read_required(report, root, "scale"), RATIO_RANGE, 360);
    battle.ledge_mm = read_number(report, read_required(report, root, "ledge"), LEDGE_RANGE_MM, STANDARD_LEDGE_MM);
    const Node *relief = node_get(root, "relief");
    read_map(report, relief, NULL);
    battle.interval_mm =
        read_number(report, node_get(relief, "interval"), INTERVAL_RANGE_MM, rules->layer_ft * MM_PER_FOOT);
    battle.base_mm = read_number(report, node_get(relief, "base"), BASE_RANGE_MM, 0);
    battle.facing_deg = angle_to_keep(radians(read_number(report, node_get(root, "facing"), ANGLES, 0)));
    read_forces(report, root, rules, &battle);
    battle_read_conditions(&battle, rules, report, node_get(root, "conditions"));
    return battle;
}

static void read_exchanges(Report *report, const Node *root, const char *key, const Rules *rules, GArray *exchanges)
{
    g_autoptr(GPtrArray) list = entries(report, root, key);
    FOR_EACH (const Node, entry, list) {
        const Node *out = read_required(report, entry, "out");
        const bool star = out && g_strcmp0(out->text, ANY_STAR) == 0 &&
                          read_flag(report, node_get(entry, "any-star"), !rules_find_card(rules, ANY_STAR));
        const Exchange exchange = {star ? NULL : rules_read_terrain(rules, report, out, WANT_CARD),
                                   rules_read_terrain(rules, report, read_required(report, entry, "in"), WANT_CARD),
                                   read_text(report, read_required(report, entry, "cause"), "")};
        g_array_append_val(exchanges, exchange);
    }
}

static int read_draw_index(Report *report, const Node *node, const Table *table)
{
    return read_whole(report, node, (Range){0, LENGTH(table->deal.cards) - 1}, -1);
}

static void read_contact(Report *report, const Node *root, Table *table)
{
    for (int i = 0; i < table->battle.force_count && battle_has_cards(&table->battle); i++) {
        const Node *contact = read_required(report, node_at(node_get(root, "forces"), i), "contact");
        table->deal.throws[i] = read_whole(report, contact, (Range){1, table->rules->die_sides}, 1);
        const Node *scenario = node_get(root, "scenario"), *forces = node_get(scenario, "forces");
        table->deal.assumed[i] = node_count(node_get(scenario, "cards")) > 0 && i < node_count(forces) &&
                                 !node_get(node_at(forces, i), "contact");
    }
}

void saved_read_deal(Report *report, const Node *root, Table *table)
{
    table->deal.deck = rules_read_deck(table->rules, report, read_required(report, root, "deck"));
    read_exchanges(report, root, "exchanges", table->rules, table->deal.exchanges);
    read_exchanges(report, root, "skipped", table->rules, table->deal.skipped);
    g_autoptr(GPtrArray) draws = entries(report, root, "draws");
    FOR_EACH (const Node, entry, draws) {
        DrawnCard card = {.laid = true, .turned = true};
        card.force = battle_read_force(&table->battle, report, read_required(report, entry, "force"));
        card.terrain = rules_read_terrain(table->rules, report, read_required(report, entry, "card"), WANT_CARD);
        card.at = point_read(report, read_required(report, entry, "at"), &table->battle);
        card.angle_deg = read_number(report, read_required(report, entry, "angle"), ANGLES, 0);
        g_array_append_val(table->deal.cards, card);
    }
}

static void read_unplaced(Report *report, const Node *root, Table *table)
{
    g_autoptr(GPtrArray) unplaced = entries(report, root, "unplaced");
    FOR_EACH (const Node, entry, unplaced) {
        const Node *kind = node_get(entry, "draw") ? NULL : node_get(entry, "kind");
        const Unplaced piece = {kind ? -1 : read_draw_index(report, read_required(report, entry, "draw"), table),
                                read_text(report, read_required(report, entry, "reason"), ""),
                                kind ? read_entry_index(report, entry) : -1,
                                read_short_text(report, kind, LIMIT_NAME_CHARS, NULL),
                                read_flag(report, node_get(entry, "taken-off"), false)};
        g_array_append_val(table->unplaced, piece);
    }
}

static void read_host(Report *report, const Table *table, const Node *entry, guint index)
{
    enum { MOST_DEPTH = 20 };
    Feature *feature = table->features->pdata[index];
    const Node *upon = node_get(entry, "upon"), *node = upon ? upon : node_get(entry, "along");
    const int id = read_whole(report, node, (Range){1, MOST_ENTRIES}, 0);
    feature->along = node && !upon;
    /* An earlier one, or else a contour, since those come last. */
    FOR_EACH (const Feature, other, table->features)
        if (id && other->id == id && (other_at < index || feature_is_contour(other)))
            feature->host = other;
    int depth = 0;
    for (const Feature *host = feature->host; host && depth <= MOST_DEPTH; host = host->host)
        depth++;
    if (id && (depth == 0 || depth > MOST_DEPTH)) {
        feature->host = NULL;
        read_fault(report, node,
                   depth ? "features rest on one another too deep" : "no feature before this one has that number");
    }
}

/* The later of a pair joins the two, and one that is its own twin names itself. */
static void read_twin(Report *report, const Table *table, const Node *entry, Feature *feature)
{
    const int id = read_whole(report, node_get(entry, "twin"), (Range){1, MOST_ENTRIES}, 0);
    FOR_EACH (Feature, other, table->features) {
        if (id && other->id == id && !other->twin) {
            other->twin = feature;
            feature->twin = other;
        }
    }
}

static void read_ground(Report *report, const Node *root, Table *table)
{
    g_autoptr(GPtrArray) features = entries(report, root, "features"), crossings = entries(report, root, "crossings");
    bool numbered[MOST_ENTRIES + 1] = {0};
    FOR_EACH (const Node, entry, features) {
        Feature *feature = feature_read(report, entry, table->rules, &table->battle);
        if (!feature)
            continue;
        const Node *draws = read_required(report, entry, "draws");
        feature->id = read_whole(report, read_required(report, entry, "id"), (Range){1, MOST_ENTRIES}, 0);
        if (feature->id && numbered[feature->id])
            read_fault(report, entry, "two features have the number %d", feature->id);
        numbered[feature->id] = true;
        feature->card = read_count(report, draws, 1) ? read_draw_index(report, node_at(draws, 0), table) : -1;
        if (feature->card >= 0 && !feature_is_wall(feature))
            feature->owner = table_card(table, feature->card)->force;
        if (table->procedure || node_get(entry, "force"))
            feature->owner = battle_read_force(&table->battle, report, node_get(entry, "force"));
        feature->name = read_name(report, entry, NULL);
        feature->unlabelled = !read_flag(report, node_get(entry, "label"), true);
        feature->style =
            rules_find_style(table->rules, feature->terrain, read_text(report, node_get(entry, "style"), NULL));
        feature->entry = read_entry_index(report, entry);
        g_ptr_array_add(table->features, feature);
        read_twin(report, table, entry, feature);
    }
    for (guint i = 0; i < features->len && features->len == table->features->len; i++)
        read_host(report, table, features->pdata[i], i);
    FOR_EACH (const Node, entry, crossings) {
        const Crossing crossing = {
            (CrossingKind)read_choice(report, read_required(report, entry, "kind"), "crossing", CROSSING_NAMES, 0),
            point_read(report, read_required(report, entry, "at"), &table->battle),
            read_number(report, read_required(report, entry, "angle"), ANGLES, 0),
            ring_read(report, read_required(report, entry, "outline"), &table->battle),
            read_name(report, entry, NULL),
            read_entry_index(report, entry),
            !read_flag(report, node_get(entry, "label"), true)};
        g_array_append_val(table->crossings, crossing);
    }
    table->wind_deg = read_number(report, node_get(root, "wind"), ANGLES, 0);
}

static void read_zone(Report *report, const Node *entry, Table *table)
{
    enum { MOST_LINES = 20 };
    const int force = battle_read_force(&table->battle, report, read_required(report, entry, "force"));
    Path *outline = ring_read(report, read_required(report, entry, "outline"), &table->battle);
    const Zone *zone = outline ? deployment_add_zone(&table->deployment, force, outline) : NULL;
    const Node *lines = node_get(entry, "lines");
    for (int i = 0; zone && i < read_count(report, lines, MOST_LINES); i++) {
        const Node *line = node_at(lines, i);
        if (node_count(line) == 2) /* its ends may be one place */
            g_ptr_array_add(zone->lines, path_of((Point[]){point_read(report, node_at(line, 0), &table->battle),
                                                           point_read(report, node_at(line, 1), &table->battle)},
                                                 2));
        else
            read_fault(report, line, "this line needs two points");
    }
}

static void read_deployment(Report *report, const Node *root, Table *table)
{
    const Battle *battle = &table->battle;
    g_autoptr(GPtrArray) zones = some_entries(report, root, "zones", MOST_ZONES),
                         objectives = some_entries(report, root, "objectives", LIMIT_OBJECTIVES),
                         arrivals = some_entries(report, root, "entries", LIMIT_FORCES * MOST_ARRIVALS);
    FOR_EACH (const Node, entry, zones)
        read_zone(report, entry, table);
    FOR_EACH (const Node, entry, objectives) {
        const Objective objective = {.name = read_name(report, entry, ""),
                                     .laid = true,
                                     .at = point_read(report, read_required(report, entry, "at"), battle),
                                     .reach_mm =
                                         read_number(report, read_required(report, entry, "reach"), REACH_RANGE_MM, 0)};
        g_array_append_val(table->deployment.objectives, objective);
    }
    FOR_EACH (const Node, entry, arrivals) {
        const Arrival arrival = {battle_read_force(battle, report, read_required(report, entry, "force")),
                                 point_read(report, read_required(report, entry, "at"), battle),
                                 read_whole(report, read_required(report, entry, "turn"), TURN_RANGE, 1),
                                 read_name(report, entry, ""), NOWHERE};
        g_array_append_val(table->deployment.arrivals, arrival);
    }
}

static void read_method(Report *report, const Node *root, Table *table)
{
    Battle *battle = &table->battle;
    const Node *name = read_required(report, root, "method"), *procedure = node_get(root, "procedure");
    battle->method = procedure ? METHOD_DATA : (MethodKind)read_choice(report, name, "method", METHOD_NAMES, 0);
    if (!procedure)
        return;
    battle->method_name = read_short_text(report, name, LIMIT_NAME_CHARS, "");
    battle->unscaled = !read_flag(report, node_get(procedure, "scaled"), false);
    table->procedure = procedure_read(report, procedure);
}

Table *saved_read(Report *report, const Node *root, const Rules *rules)
{
    const int faults = report_error_count(report);
    const Battle battle = read_battle(report, root, rules);
    if (report_error_count(report) > faults)
        return NULL;
    g_autoptr(Table) table = table_new(rules, &battle);
    read_method(report, root, table);
    table->battle.country = table->country = country_read(report, node_get(root, "country"));
    read_deployment(report, root, table);
    read_contact(report, root, table);
    saved_read_deal(report, root, table);
    read_unplaced(report, root, table);
    read_ground(report, root, table);
    g_string_assign(table->notes, read_text(report, node_get(root, "notes"), ""));
    if (report_error_count(report) > faults)
        return NULL;
    table_survey(table);
    FOR_EACH (Feature, feature, table->features) /* an edit may have made another contour the largest */
        if (feature->foot == feature && !*feature->piece)
            g_snprintf(feature->piece, sizeof feature->piece, "Z%d", feature->id);
    return relief_report_limits(table->relief, report) || region_report_failure(report) ? NULL
                                                                                        : g_steal_pointer(&table);
}
