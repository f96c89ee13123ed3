/* Who fights: `forces` and `terrain`. */
#include "scenario/readers.h"

#include "base/words.h"
#include "scenario/read.h"
#include "table/bearings.h"

/* `30 points`, `6in`, or a number of lengths. */
static int read_walls(const Scenario *scenario, Report *report, const Node *node)
{
    const Terrain *wall = rules_find_trait(scenario->rules, TRAIT_BOUGHT);
    const char *text = read_text(report, node, NULL);
    if (!text || choice_find(text, NAMES("none|no")) == 0)
        return 0;
    const size_t digits = strspn(text, "0123456789., ");
    const int word = choice_find(text + digits, NAMES("points|point|pts|pt|pts.", "lengths|length"));
    g_autofree char *number = g_strndup(text, word < 0 ? strlen(text) : digits);
    Measure measure;
    if (!wall || !measure_parse(number, &measure) || measure.value < 0) {
        diagnostic_hint(read_fault(report, node, "`%s` is not a purchase of sangars", text),
                        "write it like `30 points`, `6in` or `3`");
        return 0;
    }
    const double lengths = word == 0             ? measure.value / wall->points
                           : measure.unit_mm > 0 ? measure_mm(measure, 0) / wall->length_mm
                                                 : measure.value;
    /* Players with a metric tape call 2 in 5 cm. */
    const double slack = measure_is_metric(measure) ? MIN(0.17, 0.017 * lengths) : 1e-6;
    if (lengths > MOST_WALLS)
        read_fault(report, node, "a force may buy sangars up to the limit of %d lengths", MOST_WALLS);
    else if (fabs(lengths - round(lengths)) > slack)
        diagnostic_hint(read_fault(report, node, "`%s` is not a whole number of %g in lengths", text,
                                   wall->length_mm / MM_PER_INCH),
                        "each length costs %d points: buy %g or %g points", wall->points, floor(lengths) * wall->points,
                        ceil(lengths) * wall->points);
    else
        return (int)lround(lengths);
    return 0;
}

static const char *read_name(Scenario *scenario, Report *report, const Node *node, int index)
{
    const char *given = scenario_read_name(scenario, report, node);
    if (given)
        return given;
    /* An unnamed force is called after its edge: South, and then South 2. */
    const Force *forces = scenario->battle.forces;
    int turn = 1;
    for (int i = 0; i < index; i++)
        turn += forces[i].edge == forces[index].edge;
    g_autofree char *edge = words_capitalise(edge_word(&scenario->battle, forces[index].edge));
    g_autofree char *numbered = g_strdup_printf("%s %d", edge, turn);
    return g_string_chunk_insert(scenario->texts, turn > 1 ? numbered : edge);
}

/* Returns where it was named, or else where its entry is. */
static Span read_force(Scenario *scenario, Report *report, const Node *entry, int index,
                       const Landscape *usual_landscape, Edge usual)
{
    const Rules *rules = scenario->rules;
    Force *force = &scenario->battle.forces[index];
    const Node *name = entry ? read_entry(report, entry, "name",
                                          NAMES("name", "terrain", "edge", "contact", "afloat", "sangars", "enters"))
                             : NULL;
    const Node *walls = node_get(entry, "sangars");
    const Landscape *landscape = rules_read_landscape(rules, report, node_get(entry, "terrain"));
    force->landscape = landscape ? landscape : usual_landscape;
    force->edge = edge_read(report, node_get(entry, "edge"), usual);
    force->name = read_name(scenario, report, name, index);
    scenario->throws[index] = read_whole(report, node_get(entry, "contact"), (Range){1, rules->die_sides}, 0);
    force->afloat = read_flag(report, node_get(entry, "afloat"), false);
    scenario->walls[index] = read_walls(scenario, report, walls);
    read_arrivals(scenario, report, node_get(entry, "enters"), index);
    scenario->wall_spans[index] = walls ? walls->span : NOWHERE;
    return name ? name->span : entry ? entry->span : NOWHERE;
}

/* On a map that is played along the table, a force that names no edge faces the other across it. */
static Edge usual_edge(const Scenario *scenario, const Node *list, int index)
{
    if (!map_is_lengthwise(scenario->map.kind) || index > 1)
        return (Edge)(index % EDGE_COUNT);
    const Node *other = node_count(list) > 1 ? node_get(node_at(list, !index), "edge") : NULL;
    const int edge = other && other->text ? choice_find(other->text, EDGE_NAMES) : EDGE_NONE;
    return edge >= EDGE_WEST ? edge_opposite((Edge)edge) : (Edge)(EDGE_WEST + index);
}

void read_forces(Scenario *scenario, Report *report, const Node *list)
{
    Battle *battle = &scenario->battle;
    const Node *terrain = node_get(scenario->root, "terrain");
    /* `terrain: [forest, hills]` gives the forces one each, as `--terrain forest,hills` does. */
    const int landscape_count = read_count(report, terrain, LIMIT_FORCES),
              listed = read_count(report, list, LIMIT_FORCES);
    if (list && node_count(list) < 2)
        diagnostic_hint(read_fault(report, list, "a fight needs two forces or more"),
                        "list them like `forces: [Red, Blue]`");
    else if (listed && landscape_count > 1 && landscape_count != listed)
        read_fault(report, terrain, "this lists %d terrains for %d forces", landscape_count, listed);
    battle->force_count = MAX(2, listed ? listed : landscape_count);

    Span places[LIMIT_FORCES];
    for (int i = 0; i < battle->force_count; i++) {
        const Landscape *landscape =
            landscape_count
                ? rules_read_landscape(scenario->rules, report, node_at(terrain, MIN(i, landscape_count - 1)))
                : NULL;
        places[i] = read_force(scenario, report, i < listed ? node_at(list, i) : NULL, i,
                               landscape ? landscape : scenario->rules->landscapes, usual_edge(scenario, list, i));
        for (int earlier = 0; earlier < i && i < listed; earlier++)
            if (words_match(battle->forces[i].name, battle->forces[earlier].name))
                report_error(report, places[i], "two forces are called `%s`", battle->forces[i].name)->first =
                    places[earlier];
    }
}

bool forces_overrule_terrain(const Node *forces)
{
    for (int i = 0; i < node_count(forces); i++)
        if (!node_get(node_at(forces, i), "terrain"))
            return false;
    return node_count(forces) > 0;
}
