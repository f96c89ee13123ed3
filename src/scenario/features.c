/* What the players lay by hand, and what is pinned: `features`. */
#include "scenario/readers.h"

#include "base/words.h"
#include "scenario/positions.h"
#include "table/derive.h"
#include "table/derive_lines.h"
#include "table/derive_points.h"
#include "table/saved.h"
#include "table/symmetry.h"

/* The limits are on what is written by hand. Pins have looser ones, which no table reaches. */
enum { MOST_PINS = 5000, MOST_PIN_POINTS = 5000 };
static const Range SIZES_MM = {3, 2 * LIMIT_TABLE_MAX_MM}, WIDTHS_MM = {3, 3000};

/* One entry, while it is read. */
typedef struct {
    Scenario *scenario;
    Report *report;
    const Node *entry;
    Description *description;
} Reading;

static const Node *value_of(const Reading *reading, const char *key)
{
    return node_get(reading->entry, key);
}

static void refuse(const Reading *reading, const char *const *keys, const char *reason)
{
    read_refuse_keys(reading->report, reading->entry, keys, reason);
}

/* Everyday words for terrain of the cards. They are no aliases, since house rules may give them other meanings. */
static const Terrain *find_by_everyday_word(const Rules *rules, const char *folded)
{
    const int found = choice_find(folded, NAMES("ridge|knoll|mound", "rocks|boulders", "sea"));
    return found < 0 ? NULL : rules_find_terrain(rules, NAMES("hill", "outcrop", "coast")[found], WANT_ANY);
}

/* NULL after a fault. A house terrain may be called `ford`, and then that is what is meant. */
static Description *read_kind(const Scenario *scenario, Report *report, const Node *kind)
{
    if (!read_text(report, kind, NULL))
        return NULL;
    g_autofree char *folded = words_fold(kind->text);
    const Terrain *terrain = rules_find_terrain(scenario->rules, folded, WANT_ANY);
    terrain = terrain ? terrain : find_by_everyday_word(scenario->rules, folded);
    const int crossing = terrain ? -1 : choice_find(folded, CROSSING_NAMES);
    if (!terrain && crossing < 0 && !(terrain = rules_read_terrain(scenario->rules, report, kind, WANT_FEATURE)))
        return NULL;
    Description *description = description_new(terrain);
    description->style = rules_find_style(scenario->rules, terrain, kind->text);
    description->crossing = (CrossingKind)MAX(crossing, 0);
    description->span = description->points_span = kind->span;
    return description;
}

static void read_pin(const Reading *reading)
{
    Pin *pin = &reading->description->pin;
    Report *report = reading->report;
    const Node *card = value_of(reading, "card"), *line = value_of(reading, "line"),
               *left_out = value_of(reading, "left-out");
    if (card && !read_says(card, "no|false")) {
        pin->origin = ORIGIN_CARD;
        pin->number = read_says(card, "yes|true|any") ? 0 : read_whole(report, card, (Range){1, 2 * LIMIT_CARDS}, 0);
        pin->reserved = read_flag(report, value_of(reading, "reserved"), false);
        refuse(reading, NAMES("line", "counted"), "cannot go with `card`");
    } else if (line) {
        pin->origin = ORIGIN_LINE;
        pin->number = read_whole(report, line, (Range){1, MOST_LINES}, 0);
    } else if (read_flag(report, value_of(reading, "counted"), false)) {
        pin->origin = ORIGIN_COUNTED;
        pin->number = read_whole(report, value_of(reading, "number"), (Range){1, 4 * MOST_PINS}, 0);
    }
    pin->rolled = read_flag(report, value_of(reading, "rolled"), false);
    pin->taken_off = read_says(left_out, "yes|true");
    pin->left_out = pin->taken_off ? TAKEN_OFF_REASON : read_text(report, left_out, NULL);
    if (pin->origin != ORIGIN_CARD && pin->origin != ORIGIN_COUNTED)
        refuse(reading, NAMES("left-out"), "needs `card` or `counted`");
    if (pin->origin != ORIGIN_CARD || !value_of(reading, "force"))
        refuse(reading, NAMES("reserved"), "needs `card` and `force`");
    if (pin->origin != ORIGIN_COUNTED)
        refuse(reading, NAMES("number"), "needs `counted`");
}

/* `8x5in`; or one length, for a line or for a piece that is as wide as it is long. */
static void read_extent(const Reading *reading)
{
    Description *description = reading->description;
    const double unit = units_mm(reading->scenario->battle.units);
    const Node *size = value_of(reading, "size");
    const bool linear = terrain_has(description->terrain, TRAIT_LINEAR);
    double sides[2] = {0, 0};
    Measure measure;
    if (size && size->text && measure_parse(size->text, &measure)) {
        sides[0] = read_length(reading->report, size, unit, SIZES_MM, 0);
        sides[1] = linear                                            ? 0
                   : terrain_has(description->terrain, TRAIT_BOUGHT) ? description->terrain->width_mm
                                                                     : sides[0];
    } else if (read_size(reading->report, size, unit, SIZES_MM, sides) && linear) {
        refuse(reading, NAMES("width"), "is given already, by `size`");
        if (sides[1] > WIDTHS_MM.most)
            read_fault(reading->report, size, "a line may be %s wide at most",
                       length_fine(WIDTHS_MM.most, reading->scenario->battle.units).text);
    }
    description->length_mm = sides[0];
    description->width_mm =
        linear ? read_length(reading->report, value_of(reading, "width"), unit, WIDTHS_MM, sides[1]) : sides[1];
}

static void read_piece(const Reading *reading)
{
    Scenario *scenario = reading->scenario;
    Description *description = reading->description;
    const Node *piece = value_of(reading, "piece");
    if (!read_text(reading->report, piece, NULL))
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const GArray *collection = scenario->preferences.collection;
    for (int i = 0; collection && i < LENGTH(collection); i++) {
        const Owned *owned = &g_array_index(collection, Owned, i);
        if (!terrain_serves(owned->terrain, description->terrain))
            continue;
        g_ptr_array_add(names, (void *)owned->name);
        if (!description->owned && words_match(owned->name, piece->text))
            description->owned = owned;
    }
    if (terrain_has(description->terrain, TRAIT_STANDARD) && !description->owned) {
        FOR_EACH (StandardHill, hill, standard_hills()) {
            g_ptr_array_add(names, hill->letter);
            description->hill = words_match(hill->letter, piece->text) ? hill : description->hill;
        }
    }
    g_ptr_array_add(names, NULL);
    if (names->len == 1)
        diagnostic_hint(
            read_fault(reading->report, piece, "the `collection` has no `%s`", description_kind(description)),
            "list the piece there, or give a `size` here");
    else if (!description->owned && !description->hill)
        read_unknown(reading->report, piece, "piece", (const char *const *)names->pdata);
    refuse(reading,
           terrain_has(description->terrain, TRAIT_LINEAR) ? NAMES("width")
           : description->hill                             ? NAMES("size", "outline")
                                                           : NAMES("size"),
           "cannot go with `piece`, which is as it is");
}

/* A whole number is the seed itself. Any other number or word stands for one. */
static void read_shape(const Reading *reading)
{
    const char *text = read_short_text(reading->report, value_of(reading, "shape"), LIMIT_SEED_CHARS, NULL);
    Measure measure;
    const bool whole = text && measure_parse(text, &measure) && measure.value == floor(measure.value) &&
                       measure.value >= 0 && measure.value <= G_MAXUINT32;
    reading->description->shaped = text;
    reading->description->shape = whole ? (guint32)measure.value : text ? g_str_hash(text) : 0;
}

static int most_points(const Description *description)
{
    return description_is_pin(description) ? MOST_PIN_POINTS : LIMIT_POINTS;
}

/* How many; or the outlines of those above the lowest. */
static void read_layers(const Reading *reading)
{
    Description *description = reading->description;
    const Node *layers = value_of(reading, "layers");
    if (!layers || !terrain_has(description->terrain, TRAIT_STACKED))
        return;
    const Range allowed = {description->terrain->least_layers, description->terrain->most_layers};
    if (layers->kind != NODE_LIST) {
        const int count = read_whole(reading->report, layers, (Range){1, MOST_LAYERS}, 0);
        description->layer_count = count >= allowed.least && count <= allowed.most ? count : 0;
        if (count && !description->layer_count)
            diagnostic_hint(read_fault(reading->report, layers, "a `%s` cannot have %d layer%s",
                                       description_kind(description), count, plural(count)),
                            "its kind settles that: a `low-hill` has one, a `hill` two and a `high-hill` three");
        return;
    }
    if (!value_of(reading, "outline") || value_of(reading, "size"))
        read_fault(reading->report, layers, "the outlines of `layers` need an `outline` under them, and no `size`");
    for (int i = 0; i < read_count(reading->report, layers, (int)allowed.most - 1); i++) {
        Path *layer =
            read_control_points(reading->scenario, reading->report, node_at(layers, i), true, most_points(description));
        if (layer)
            description->upper.layers[description->upper.count++] = layer;
    }
}

static void read_place(const Reading *reading)
{
    Description *description = reading->description;
    const Scenario *scenario = reading->scenario;
    const Node *at = value_of(reading, "at"), *outline = value_of(reading, "outline"),
               *path = value_of(reading, "path"), *curved = value_of(reading, "curved");
    /* A mere point cannot be cut at the edge. */
    description->laid = at && (terrain_is_blank(description->terrain) ? read_position : read_free_position)(
                                  scenario, reading->report, at, &description->at);
    description->turned = value_of(reading, "angle");
    description->angle_deg = read_angle(reading->report, value_of(reading, "angle"));
    description->outline = read_control_points(scenario, reading->report, outline, true, most_points(description));
    description->path = read_control_points(scenario, reading->report, path, false, most_points(description));
    description->curve = !curved ? CURVE_USUAL : read_flag(reading->report, curved, false) ? CURVE_YES : CURVE_NO;
    if (path || outline || at)
        description->points_span = (path ? path : outline ? outline : at)->key_span;

    /* A hedge that ends where it began encloses the ground. */
    Path *points = description->path;
    if (points && !outline && terrain_has(description->terrain, TRAIT_ENCLOSES) && points->count > 3 &&
        point_distance(points->at[0], path_last(points)) < ON_EDGE_MM) {
        points->count--;
        description->outline = g_steal_pointer(&description->path);
    }
}

static void read_region(const Reading *reading)
{
    static const char *const REGIONS[] = {"south|s|bottom",
                                          "north|n|top",
                                          "west|w|left",
                                          "east|e|right",
                                          "south-west|southwest|sw|bottom-left",
                                          "south-east|southeast|se|bottom-right",
                                          "north-west|northwest|nw|top-left",
                                          "north-east|northeast|ne|top-right",
                                          "centre|center|middle",
                                          NULL};
    static const Box SHARES[] = {{0, 0, 1, 0.5},   {0, 0.5, 1, 1},   {0, 0, 0.5, 1},
                                 {0.5, 0, 1, 1},   {0, 0, 0.5, 0.5}, {0.5, 0, 1, 0.5},
                                 {0, 0.5, 0.5, 1}, {0.5, 0.5, 1, 1}, {0.25, 0.25, 0.75, 0.75}};
    Description *description = reading->description;
    const Battle *battle = &reading->scenario->battle;
    const Node *node = value_of(reading, "in");
    description->region = battle_bounds(battle);
    if (!read_text(reading->report, node, NULL))
        return;
    const int found = choice_find(node->text, REGIONS);
    if (found >= 0) {
        const Box share = SHARES[found];
        description->region = (Box){share.x0 * battle->width_mm, share.y0 * battle->depth_mm,
                                    share.x1 * battle->width_mm, share.y1 * battle->depth_mm};
        description->region_name =
            g_string_chunk_insert_const(reading->scenario->texts, choice_name(REGIONS, found).text);
        return;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; REGIONS[i]; i++)
        g_ptr_array_add(names, g_strdup(choice_name(REGIONS, i).text));
    for (int force = 0; force < battle->force_count; force++) {
        const Front front = battle_front(battle, force);
        g_ptr_array_add(names, g_strdup(battle->forces[force].name));
        if (words_match(node->text, battle->forces[force].name)) {
            description->region = box_between(front.from, front_point(&front, 1, front.depth_mm / 2));
            description->region_name = battle->forces[force].name;
            return;
        }
    }
    g_ptr_array_add(names, NULL);
    read_unknown(reading->report, node, "region", (const char *const *)names->pdata);
}

static void read_company(const Reading *reading)
{
    Description *description = reading->description;
    const Node *upon = value_of(reading, "upon"), *along = value_of(reading, "along");
    description->along = along && !upon;
    description->host = scenario_read_name(reading->scenario, reading->report, upon ? upon : along);
    description->side = (Flank)read_choice(reading->report, value_of(reading, "side"), "side", FLANK_NAMES, FLANK_BOTH);
    description->count = read_whole(reading->report, value_of(reading, "count"), (Range){0, LIMIT_FEATURES}, 1);
    description->alone = !read_flag(reading->report, value_of(reading, "twin"), true);
    read_region(reading);
    if (upon)
        refuse(reading, NAMES("along"), "cannot go with `upon`");
    if (!along)
        refuse(reading, NAMES("side"), "needs `along`");
}

/* With no position, a road or coast is found a course as it would be under `lines`; and so is a watercourse that says
 * where it runs. */
static void read_course(const Reading *reading)
{
    Description *description = reading->description;
    bool routed = terrain_has(description->terrain, TRAIT_TRAFFIC | TRAIT_COASTAL);
    for (const char *const *key = NAMES(ROUTE_KEYS); *key; key++)
        routed = routed || (terrain_has(description->terrain, TRAIT_CHANNEL) && value_of(reading, *key));
    if (!routed || description_has_position(description) || description_is_border(description) ||
        description->pin.left_out)
        return;
    const Line route =
        read_route(reading->scenario, reading->report, reading->entry, description->terrain, description->span);
    description->route = g_memdup2(&route, sizeof route);
    description->width_mm = 0;
}

/* The arrow of something at this place that faces the enemy: its force's, or else the nearest force's. */
static double facing_angle(const Scenario *scenario, int force, Point at)
{
    const Deployment *deployment = &scenario->deployment;
    force = force >= 0 ? force : deployment_nearest_force(deployment, &scenario->battle, at);
    return point_angle(deployment_front(deployment, &scenario->battle, force).forward) - G_PI / 2;
}

/* A sangar belongs to the nearest force. It faces the enemy, as does all that has a front, unless it has an `angle`. */
static void settle_front(const Scenario *scenario, Description *description)
{
    if (terrain_has(description->terrain, TRAIT_BOUGHT) && description->owner < 0)
        description->owner = deployment_nearest_force(&scenario->deployment, &scenario->battle, description->at);
    if (!description->turned && !description->outline && !description->path)
        description->angle_deg = angle_to_keep(facing_angle(scenario, description->owner, description->at));
}

/* An outline that is drawn in place cannot be turned, but its arrow may point either way along it. */
static void face_outlines(const Scenario *scenario, const Description *description)
{
    FOR_EACH (Feature, feature, description->features)
        if (feature_has(feature, TRAIT_FACES) && !feature->path && !description->turned && !description->laid)
            feature->angle_deg = angle_to_keep(
                radians(feature->angle_deg) +
                G_PI * round((facing_angle(scenario, description->owner, feature->mark) - radians(feature->angle_deg)) /
                             G_PI));
}

/* It is exactly so. It can be moved and turned, but never cut. */
static void read_saved(const Reading *reading)
{
    Description *description = reading->description;
    const Scenario *scenario = reading->scenario;
    description->saved = value_of(reading, "saved");
    refuse(reading,
           NAMES("size", "piece", "shape", "layers", "outline", "path", "width", "curved", "side", "in", "count",
                 ROUTE_KEYS),
           "cannot go with `saved`, which gives its whole form");
    Feature *feature = read_map(reading->report, description->saved, NULL)
                           ? feature_read(reading->report, description->saved, scenario->rules, &scenario->battle)
                           : NULL;
    if (!feature)
        return;
    if (feature->terrain != description->terrain)
        read_fault(reading->report, node_get(description->saved, "kind"), "this is not the entry’s own `kind`");
    g_ptr_array_add(description->features, feature);
    read_place(reading);
    const Pose from = feature_pose(feature);
    description->at = description->laid ? point_round(description->at) : from.at;
    description->angle_deg = description->turned ? description->angle_deg : feature->angle_deg;
    description->laid = description->turned = true;
    if (point_distance(description->at, from.at) > 0.005 || description->angle_deg != feature->angle_deg) {
        const double turn = radians(description->angle_deg) - from.angle;
        feature_move(feature, (Pose){point_sub(description->at, point_turn(from.at, point_heading(turn))), turn});
    }
    if (!box_holds(box_grow(battle_bounds(&scenario->battle), 1), path_bounds(feature->outline)))
        diagnostic_hint(
            report_error(reading->report, description->points_span, "a `saved` feature cannot run off the table"),
            "move it in the editor, which can cut it at the edge");
    if (description->pin.origin == ORIGIN_CARD && ring_depth(feature->outline, feature->mark) < -PIN_MARGIN_MM)
        report_warning(reading->report, node_get(description->saved, "mark")->span,
                       "this `%s` does not cover its `mark`, which is the middle of its card", feature->terrain->id);
    description->owner = feature_is_wall(feature) ? feature->owner : description->owner;
}

static void read_form(const Reading *reading, int faults)
{
    Report *report = reading->report;
    Description *description = reading->description;
    description->branch = read_flag(report, value_of(reading, "branch"), false);
    description->shrunk = read_flag(report, value_of(reading, "shrunk"), false);
    read_place(reading);
    read_extent(reading);
    read_shape(reading);
    read_layers(reading);
    if (report_error_count(report) == faults)
        read_piece(reading);
    if (report_error_count(report) == faults) {
        read_course(reading);
        refuse_keys_for_place(report, reading->entry, description);
    }
    if (report_error_count(report) == faults)
        warn_of_idle_keys(reading->scenario, report, reading->entry, description);
    if (terrain_has(description->terrain, TRAIT_BOUGHT | TRAIT_FACES) && description->laid)
        settle_front(reading->scenario, description);
    if (report_error_count(report) == faults && description_has_position(description) &&
        !terrain_is_blank(description->terrain) && !description->pin.left_out)
        derive_features(report, description, &reading->scenario->battle);
    face_outlines(reading->scenario, description);
}

static Description *read_feature(Scenario *scenario, Report *report, const Node *entry)
{
    const int faults = report_error_count(report);
    const Node *kind =
        read_entry(report, entry, "kind",
                   NAMES("kind", "name", "label", "at", "angle", "size", "piece", "shape", "layers", "outline", "path",
                         "width", "curved", "upon", "along", "side", "in", "count", ROUTE_KEYS, "twin", "force", "card",
                         "line", "counted", "number", "reserved", "rolled", "saved", "branch", "shrunk", "left-out"));
    Description *description = read_kind(scenario, report, kind ? kind : read_required(report, entry, "kind"));
    if (!description)
        return NULL;
    const Reading reading = {scenario, report, entry, description};
    description->name = scenario_read_name(scenario, report, node_get(entry, "name"));
    description->unlabelled = !read_flag(report, node_get(entry, "label"), true);
    refuse_keys_for_kind(report, entry, description);
    read_pin(&reading);
    description->owner = battle_read_force(&scenario->battle, report, node_get(entry, "force"));
    read_company(&reading);
    if (!description_is_pin(description))
        scenario_warn_if_out_of_place(scenario, report, kind, description->terrain);
    if (node_get(entry, "saved"))
        read_saved(&reading);
    else
        read_form(&reading, faults);
    if (report_error_count(report) > faults) /* the cards are still dealt, to find their faults too */
        description->pin = (Pin){0};
    return description;
}

/* Before any entry is read, so that a list far past the limit costs no time. */
static bool is_within_limit(Report *report, const Node *list)
{
    double by_hand = 0;
    for (int i = 0; i < node_count(list); i++) {
        const Node *entry = node_at(list, i), *count = node_get(entry, "count");
        Measure measure = {1, 0};
        if (!count || !count->text || !measure_parse(count->text, &measure) || measure.value > LIMIT_FEATURES)
            measure.value = 1;
        by_hand += node_get(entry, "card") || node_get(entry, "line") || node_get(entry, "counted")
                       ? 0
                       : MAX(1, measure.value);
    }
    if (by_hand > LIMIT_FEATURES)
        read_fault(report, list, "`features` asks for %.0f, past the limit of 1,000", by_hand);
    return by_hand <= LIMIT_FEATURES && read_count(report, list, MOST_PINS);
}

/* A watercourse may run into the twin of another, which is not laid yet. */
static void widen_mouths(const Scenario *scenario)
{
    const Battle *battle = &scenario->battle;
    g_autoptr(GPtrArray) waters = g_ptr_array_new();
    g_autoptr(GHashTable) twins = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)feature_free);
    FOR_EACH (const Description, description, scenario->features) {
        FOR_EACH (Feature, feature, description->features) {
            if (!feature->terrain->water && !feature_has(feature, TRAIT_CHANNEL))
                continue;
            g_ptr_array_add(waters, feature);
            if (battle->symmetry == SYMMETRY_NONE || description->alone)
                continue;
            g_ptr_array_add(waters, symmetry_twin(battle, feature));
            g_hash_table_insert(twins, feature, waters->pdata[waters->len - 1]);
        }
    }
    FOR_EACH (const Description, description, scenario->features)
        FOR_EACH (Feature, feature, description->features)
            if (feature_has(feature, TRAIT_CHANNEL) && !description->outline && !description->saved)
                derive_mouths(feature, waters, g_hash_table_lookup(twins, feature), battle_bounds(battle));
}

void read_features(Scenario *scenario, Report *report, const Node *list)
{
    if (!is_within_limit(report, list))
        return;
    int routes = LENGTH(scenario->lines);
    for (int i = 0; i < node_count(list); i++) {
        Description *description = read_feature(scenario, report, node_at(list, i));
        if (!description)
            continue;
        description->index = i;
        g_ptr_array_add(scenario->features, description);
        if (description->route && routes <= MOST_LINES && (routes += description->count) > MOST_LINES)
            diagnostic_hint(report_error(report, description->span,
                                         "with `lines`, this passes the limit of %d lines that have no `path`",
                                         MOST_LINES),
                            "give it a `path`");
    }
    check_hosts(scenario, report, list);
    widen_mouths(scenario);
}
