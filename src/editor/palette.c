#include "editor/palette.h"

#include "base/words.h"
#include "editor/edits.h"
#include "editor/pictures.h"
#include "sheets/vignette.h"
#include "yaml/json.h"

static const Box SWATCH_MM = {0, 0, 21, 13};

typedef enum { HIGH, ROUGH, WATER, WAYS, FIELDS, BUILDINGS, DEFENCES, MISSION, DESERT } Group;

/* In the order in which they are shown. A club's own come before the mission. */
static const char *const GROUPS[] = {"High ground",
                                     "Woods and rough going",
                                     "Water and ditches",
                                     "Roads and rails",
                                     "Fields and hedges",
                                     "Buildings",
                                     "Defences",
                                     "The mission",
                                     "Desert, with its own rules",
                                     NULL};

static const char *group_of(const Terrain *terrain)
{
    const bool housed = terrain_has(terrain, TRAIT_SOLID) || painter_row(terrain->painter)->props >= PROPS_HOUSE;
    const Group usual = terrain_has(terrain, TRAIT_STACKED | TRAITS_OF_CONTOURS) ? HIGH
                        : terrain_has(terrain, TRAIT_FACES | TRAIT_BOUGHT)       ? DEFENCES
                        : terrain_has(terrain, TRAIT_CHANNEL) || terrain->water  ? WATER
                        : terrain_has(terrain, TRAIT_TRAFFIC)                    ? WAYS
                        : housed                                                 ? BUILDINGS
                        : terrain_has(terrain, TRAIT_BUILT | TRAIT_ENCLOSES)     ? FIELDS
                                                                                 : ROUGH;
    for (int i = 0; terrain->group && GROUPS[i]; i++)
        if (words_match(terrain->group, GROUPS[i]))
            return GROUPS[i];
    return terrain->group ? terrain->group : GROUPS[usual];
}

/* What else a player might look for it under. A style has only its own name. */
static json_t *other_names(const Terrain *terrain)
{
    json_t *names = json_array();
    for (int i = 0; i < node_count(terrain->aliases) && !terrain->style; i++)
        json_array_append_new(names, json_string(node_at(terrain->aliases, i)->text));
    return names;
}

static void add_item(json_t *items, PieceSort sort, const char *kind, const char *name, const char *group, json_t *more)
{
    json_t *item =
        json_pack("{ss ss ss ss s[] sb sb sb sb}", "sort", PIECE_SORT_NAMES[sort], "kind", kind, "name", name, "group",
                  group, "aliases", "drops", true, "draws", false, "closed", false, "ground", false);
    json_object_update_new(item, more);
    json_array_append_new(items, item);
}

static void add_terrain(json_t *items, const Board *board, const Terrain *terrain)
{
    const bool desert = battle_is_desert(&board->table->battle),
               foreign = !desert && terrain_uses_desert_rules(terrain, false);
    add_item(items, PIECE_FEATURE, terrain_kind(terrain), terrain_name(terrain, desert),
             foreign ? GROUPS[DESERT] : group_of(terrain),
             json_pack("{so sb sb sb sb so}", "aliases", other_names(terrain), "drops", adding_drops(terrain), "draws",
                       adding_draws(terrain), "closed", terrain_has(terrain, TRAIT_AREA), "ground",
                       terrain_is_contour(terrain), "art",
                       picture_scene(swatch_scene(terrain, NULL, SWATCH_MM, swatch_ground(terrain, desert)),
                                     board->job->input.theme)));
}

/* A style whose name has come to mean some other terrain cannot be asked for. */
static void add_terrains(json_t *items, const Board *board)
{
    const Rules *rules = board->table->rules;
    for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++) {
        if (terrain_is_blank(terrain))
            continue;
        add_terrain(items, board, terrain);
        FOR_EACH (const Terrain, style, rules->styles)
            if (style->id == terrain->id && rules_find_terrain(rules, style->style, WANT_ANY) == terrain)
                add_terrain(items, board, style);
    }
}

/* Takes the items, and gives them back group by group. */
static json_t *in_groups(json_t *items)
{
    json_t *sorted = json_array();
    for (int turn = 0; turn < COUNT_OF(GROUPS); turn++) {
        const int wanted = turn < MISSION ? turn : turn == MISSION ? -1 : turn - 1;
        for (size_t i = 0; i < json_array_size(items); i++) {
            int group = DESERT;
            while (group >= 0 && !g_str_equal(GROUPS[group], wire_text(json_array_get(items, i), "group", "")))
                group--;
            if (group == wanted)
                json_array_append(sorted, json_array_get(items, i));
        }
    }
    json_decref(items);
    return sorted;
}

json_t *palette_write(const Board *board)
{
    const Rules *rules = board->table->rules;
    const Battle *battle = &board->table->battle;
    const Theme *theme = board->job->input.theme;
    const bool desert = battle_is_desert(battle);
    const Terrain *river = rules_find_trait(rules, TRAIT_FLOWS);
    json_t *items = json_array();
    add_terrains(items, board);
    for (CrossingKind kind = CROSSING_FORD; river && kind <= CROSSING_BRIDGE; kind++) {
        g_autofree char *name = words_capitalise(CROSSING_NAMES[kind]);
        if (!rules_find_terrain(rules, CROSSING_NAMES[kind], WANT_ANY))
            add_item(
                items, PIECE_CROSSING, CROSSING_NAMES[kind], name, GROUPS[WAYS],
                json_pack("{so}", "art",
                          picture_scene(swatch_scene(river, &kind, SWATCH_MM, swatch_ground(river, desert)), theme)));
    }
    add_item(items, PIECE_OBJECTIVE, "objective", "Objective", GROUPS[MISSION], json_object());
    for (int force = 0; force < battle->force_count; force++) {
        g_autofree char *name = prose("Zone of %s", battle->forces[force].name);
        add_item(items, PIECE_ZONE, "zone", name, GROUPS[MISSION],
                 json_pack("{sb sb sb si}", "drops", false, "draws", true, "closed", true, "force", force));
    }
    for (int force = 0; force < battle->force_count; force++) {
        g_autofree char *name = prose("Reserves of %s", battle->forces[force].name);
        add_item(items, PIECE_ARRIVAL, "arrival", name, GROUPS[MISSION], json_pack("{si}", "force", force));
    }
    return in_groups(items);
}

char *palette_stamp(const Board *board)
{
    const Rules *rules = board->table->rules;
    const Battle *battle = &board->table->battle;
    const Node *sources[] = {rules->house, rules->brought, board->job->input.theme->own};
    g_autoptr(Node) all = node_new(NODE_LIST, NOWHERE);
    for (int i = 0; i < COUNT_OF(sources); i++)
        node_append(all, sources[i] ? node_copy(sources[i]) : node_new(NODE_EMPTY, NOWHERE));
    node_append(all, node_new_flag(battle_is_desert(battle)));
    node_append(all, node_new_number(battle->season));
    for (int force = 0; force < battle->force_count; force++)
        node_append(all, node_new_text(battle->forces[force].name));
    g_autofree char *text = tree_to_json(all);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}
