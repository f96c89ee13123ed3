#include "editor/games.h"

#include "scenario/positions.h"
#include "yaml/parse.h"
#include "yaml/read.h"

#define STARTING_TABLE "6x4ft" /* as a new battle has it */
#define ASIDE "# Set aside for another game: "
#define CARD_KEYS "draws", "prefer", "substitute", "cards"

const Terrain *game_plain_terrain(const Scenario *scenario, const Terrain *terrain)
{
    const Node *own = node_get(node_get(scenario->method_choice.tree, "terrain"), terrain->id),
               *like = node_get(own, "like");
    return like && like->text       ? rules_find_terrain(scenario->rules, like->text, WANT_ANY)
           : node_get(own, "shape") ? NULL
                                    : terrain;
}

/* The start of the comment's line, or NULL. */
static const char *find_aside(const char *text)
{
    const char *later = strstr(text, "\n" ASIDE);
    return g_str_has_prefix(text, ASIDE) ? text : later ? later + 1 : NULL;
}

/* A map, which is empty if there is no such comment or it has been spoilt. */
static Node *read_aside(Report *unheard, const char *text)
{
    const char *line = find_aside(text), *map = line ? line + strlen(ASIDE) : "{}";
    g_autoptr(GBytes) bytes = g_bytes_new(map, strcspn(map, "\r\n"));
    const Source *source = source_decode(unheard, BOARD_NAME, bytes);
    g_autoptr(Node) aside = source ? tree_parse(unheard, source) : NULL;
    return aside && aside->kind == NODE_MAP ? g_steal_pointer(&aside) : node_new_flow();
}

static void write_aside(Change *change, const Node *aside)
{
    g_autoptr(GString) text = g_string_new(draft_text(change->draft));
    const char *line = find_aside(text->str), *line_end = strstr(text->str, "\r\n") ? "\r\n" : "\n";
    if (line)
        g_string_erase(text, line - text->str, (gssize)(strcspn(line, "\n") + (strchr(line, '\n') != NULL)));
    g_autofree char *map = aside->items->len ? tree_to_flow(change->report, aside) : NULL;
    if (map)
        g_string_append_printf(text, "%s" ASIDE "%s%s", text->len && !g_str_has_suffix(text->str, "\n") ? line_end : "",
                               map, line_end);
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    Draft *draft = draft_new(change->report, BOARD_NAME, bytes);
    if (draft) {
        draft_free(change->draft);
        change->draft = draft;
    }
}

bool game_has_own_aside(const Board *board)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) aside = find_aside(board->text) ? read_aside(unheard, board->text) : NULL;
    return node_get(aside, OWN_GAME);
}

static void set_aside(Change *change, Node *aside, const char *key, const char *under)
{
    if (draft_get(change->draft, key))
        node_set(aside, under, node_copy(draft_get(change->draft, key)));
    draft_set(change->draft, key, NULL);
}

static void take_back(Change *change, Node *aside, const char *key)
{
    if (node_get(aside, key) && !draft_get(change->draft, key))
        draft_set(change->draft, key, node_copy(node_get(aside, key)));
    node_unset(aside, key);
}

/* A piece of a terrain that only the old game has becomes the one that it was like. */
static void make_features_plain(Change *change)
{
    for (int i = 0; i < LENGTH(change->entries); i++) {
        const Terrain *own = change_peek(change, i) ? change_peek(change, i)->terrain : NULL,
                      *plain = own ? game_plain_terrain(change->board->scenario, own) : NULL;
        if (!plain || plain == own)
            continue;
        Description *entry = change_entry(change, i);
        entry->terrain = plain;
        entry->layer_count = 0; /* the plain kind may not allow so many, or so few */
        if (entry->upper.count + 1 < plain->least_layers || entry->upper.count >= plain->most_layers)
            stack_clear(&entry->upper);
    }
}

/* Someone who picks a game expects its own table, unless they have chosen this one or have work on it. */
static void settle_table(Change *change, Node *aside, bool game_has_table)
{
    const Node *typed = draft_get(change->draft, "table");
    bool bare = !typed || read_says(typed, STARTING_TABLE);
    for (int i = 0; i < LENGTH(change->entries); i++)
        bare = bare && !(change_peek(change, i) && description_has_position(change_peek(change, i)));
    const Battle *battle = change_battle(change);
    if (!bare && !typed)
        draft_set(change->draft, "table",
                  node_new_text(size_exact(battle->width_mm, battle->depth_mm, battle->units).text));
    if (bare && game_has_table)
        set_aside(change, aside, "table", "table");
    else
        take_back(change, aside, "table");
}

/* A game's inputs are kept under its name; and a club's own method, whole. */
static void swap_method(Change *change, Node *aside, const Node *name)
{
    const Scenario *scenario = change->board->scenario;
    const Node *old = draft_get(change->draft, "method");
    if (old && scenario->method && (old->kind == NODE_MAP || !scenario->method_choice.built_in))
        node_set(aside, scenario->method_choice.built_in ? scenario->method->name : OWN_GAME, node_copy(old));
    const Node *kept = name ? node_get(aside, name->text) : NULL;
    draft_set(change->draft, "method", node_copy(kept ? kept : name));
    if (kept)
        node_unset(aside, name->text);
}

void game_choose(Change *change, const Node *name)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Node) aside = read_aside(unheard, draft_text(change->draft)), root = node_new_flow();
    make_features_plain(change);
    swap_method(change, aside, name);
    if (draft_get(change->draft, "method"))
        node_set(root, "method", node_copy(draft_get(change->draft, "method")));
    method_choice_inline(&change->board->editor->core.host.files, change->report, root);
    g_auto(MethodChoice) game = method_choice_read(change->report, node_get(root, "method"));
    settle_table(change, aside, node_get(game.tree, "table"));
    for (const char *const *key = NAMES(CARD_KEYS); *key; key++)
        if (game.kind == METHOD_CHAINMAIL)
            take_back(change, aside, *key);
        else
            set_aside(change, aside, *key, *key);
    write_aside(change, aside);
}
