#include "editor/palette.h"

#include "base/words.h"
#include "editor/edits.h"
#include "editor/pictures.h"
#include "sheets/vignette.h"
#include "yaml/json.h"

static const Box SWATCH_MM = {0, 0, 21, 13};

static const char *group_of(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_STACKED | TRAITS_OF_CONTOURS)                 ? "High ground"
           : terrain_has(terrain, TRAIT_CHANNEL) || terrain->water                  ? "Water and ditches"
           : terrain_has(terrain, TRAIT_AREA) && !terrain_has(terrain, TRAIT_BUILT) ? "Woods and rough going"
                                                                                    : "Roads, fields and buildings";
}

static void add_item(json_t *items, PieceSort sort, const char *kind, const char *name, const char *group, json_t *more)
{
    json_t *item = json_pack("{ss ss ss ss sb sb sb sb}", "sort", PIECE_SORT_NAMES[sort], "kind", kind, "name", name,
                             "group", group, "drops", true, "draws", false, "closed", false, "ground", false);
    json_object_update_new(item, more);
    json_array_append_new(items, item);
}

/* With `foreign`, those that would bring the desert's rules into a fight elsewhere; or else the rest. */
static void add_terrains(json_t *items, const Board *board, bool foreign)
{
    const Rules *rules = board->table->rules;
    const bool desert = battle_is_desert(&board->table->battle);
    for (const Terrain *terrain = rules->terrains; terrain < rules->terrains + rules->terrain_count; terrain++)
        if (!terrain_is_blank(terrain) && foreign == (!desert && terrain_uses_desert_rules(terrain, false)))
            add_item(items, PIECE_FEATURE, terrain->id, terrain_name(terrain, desert),
                     foreign ? "Desert, with its own rules" : group_of(terrain),
                     json_pack("{sb sb sb sb so}", "drops", adding_drops(terrain), "draws", adding_draws(terrain),
                               "closed", terrain_has(terrain, TRAIT_AREA), "ground", terrain_is_contour(terrain), "art",
                               picture_scene(swatch_scene(terrain, NULL, SWATCH_MM, swatch_ground(terrain, desert)),
                                             board->job->input.theme)));
}

json_t *palette_write(const Board *board)
{
    const Rules *rules = board->table->rules;
    const Battle *battle = &board->table->battle;
    const Theme *theme = board->job->input.theme;
    const bool desert = battle_is_desert(battle);
    const Terrain *river = rules_find_trait(rules, TRAIT_FLOWS);
    json_t *items = json_array();
    add_terrains(items, board, false);
    for (CrossingKind kind = CROSSING_FORD; river && kind <= CROSSING_BRIDGE; kind++) {
        g_autofree char *name = words_capitalise(CROSSING_NAMES[kind]);
        if (!rules_find_terrain(rules, CROSSING_NAMES[kind], WANT_ANY))
            add_item(
                items, PIECE_CROSSING, CROSSING_NAMES[kind], name, group_of(river),
                json_pack("{so}", "art",
                          picture_scene(swatch_scene(river, &kind, SWATCH_MM, swatch_ground(river, desert)), theme)));
    }
    add_item(items, PIECE_OBJECTIVE, "objective", "Objective", "The mission", json_object());
    for (int force = 0; force < battle->force_count; force++) {
        g_autofree char *name = prose("Zone of %s", battle->forces[force].name);
        add_item(items, PIECE_ZONE, "zone", name, "The mission",
                 json_pack("{sb sb sb si}", "drops", false, "draws", true, "closed", true, "force", force));
    }
    for (int force = 0; force < battle->force_count; force++) {
        g_autofree char *name = prose("Reserves of %s", battle->forces[force].name);
        add_item(items, PIECE_ARRIVAL, "arrival", name, "The mission", json_pack("{si}", "force", force));
    }
    add_terrains(items, board, true);
    return items;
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
