#include "rules/terrain.h"

#include "base/words.h"
#include "land/stack.h"

const char *const CROSSING_NAMES[] = {"ford", "bridge", NULL};

static const Range SIZES_MM = {10, 1500}, FEET = {0, 1000}, REACH_MM = {0, 600};

enum { MOST_ALIASES = 20, MOST_STYLES = 8 };

const Node *aliases_read(Report *report, const Node *list)
{
    const int faults = report_error_count(report);
    for (int i = 0; i < read_count(report, list, MOST_ALIASES); i++)
        read_short_text(report, node_at(list, i), LIMIT_NAME_CHARS, NULL);
    return report_error_count(report) == faults ? list : NULL;
}

/* Our own names lose their capital in a sentence. A user's stay as typed: they may be German, or Little Round Top. */
static const char *word_read(const Node *name, const char *fallback)
{
    if (!node_is_built_in(name))
        return name && name->text ? name->text : fallback;
    g_autofree char *lower = g_ascii_strdown(name->text, -1);
    return g_intern_string(lower);
}

static Effects effects_read(Report *report, const Node *node, Effects fallback)
{
    return (Effects){read_short_text(report, node_get(node, "name"), LIMIT_NAME_CHARS, fallback.name),
                     word_read(node_get(node, "name"), fallback.word),
                     read_text(report, node_get(node, "movement"), fallback.movement),
                     read_text(report, node_get(node, "charge"), fallback.charge),
                     read_text(report, node_get(node, "effects"), fallback.effects),
                     node_get(node, "charge") ? node_is_built_in(node_get(node, "charge")) : fallback.usual_charge};
}

DesertEntry desert_entry_read(Report *report, const Node *node, DesertEntry fallback, const char *name,
                              const char *word)
{
    DesertEntry entry = fallback.name ? fallback : (DesertEntry){NULL, NULL, {"", "", "", "", ""}, "", "", false};
    const Node *row = node_get(node, "row");
    entry.name = read_short_text(report, node_get(node, "name"), LIMIT_NAME_CHARS, name);
    entry.word = word_read(node_get(node, "name"), word);
    entry.effects = read_text(report, node_get(node, "effects"), entry.effects);
    entry.footnote = read_text(report, node_get(node, "footnote"), entry.footnote);
    entry.from_text = read_flag(report, node_get(node, "from-text"), entry.from_text);
    if (row && node_count(row) != DESERT_COLUMNS)
        read_fault(report, row, "`row` takes five values: type, cover, hide, to hit and special");
    for (int i = 0; node_count(row) == DESERT_COLUMNS && i < DESERT_COLUMNS; i++)
        entry.row[i] = read_text(report, node_at(row, i), "");
    return entry;
}

static void read_texts(Report *report, const Node *node, Terrain *terrain)
{
    const Node *branch = node_get(node, "branch"), *desert = node_get(node, "desert");
    terrain->text.name = terrain->text.word = terrain->id;
    terrain->text = effects_read(report, node, terrain->text);
    /* It only settles the capitals, so a new name in house rules is not overruled. */
    const char *word = read_text(report, node_get(node, "word"), NULL);
    terrain->text.word = words_match(word, terrain->text.name) ? word : terrain->text.word;
    read_map(report, branch, NAMES("name", "movement", "charge", "effects"));
    terrain->branch = effects_read(report, branch, terrain->text);
    if (read_map(report, desert, NAMES("name", "row", "effects", "footnote", "from-text")) || terrain->desert.name)
        terrain->desert = desert_entry_read(report, desert, terrain->desert, terrain->text.name, terrain->text.word);
    terrain->ruling = read_flag(report, node_get(node, "ruling"), terrain->ruling);
}

static void read_layers(Report *report, const Node *node, Terrain *terrain)
{
    const int count = read_count(report, node, 2);
    if (count > 0) {
        terrain->least_layers = read_whole(report, node_at(node, 0), (Range){1, MOST_LAYERS}, 1);
        terrain->most_layers = read_whole(report, node_at(node, count - 1), (Range){terrain->least_layers, MOST_LAYERS},
                                          terrain->least_layers);
    }
    const bool stacked = terrain_has(terrain, TRAIT_STACKED);
    if (node && !stacked)
        diagnostic_hint(read_fault(report, node, "a `%s` shape has no layers", SHAPE_NAMES[terrain->shape]),
                        "the stacked shapes are hill, crag, carved and crescent");
    terrain->least_layers = stacked ? MAX(terrain->least_layers, 1) : 0;
    terrain->most_layers = stacked ? MAX(terrain->most_layers, 1) : 0;
}

static void read_form(Report *report, const Node *node, Terrain *terrain)
{
    const Shape shape = (Shape)read_choice(report, node_get(node, "shape"), "shape", SHAPE_NAMES, (int)terrain->shape);
    terrain->traits = traits_read(report, node_get(node, "traits"), shape,
                                  shape == terrain->shape ? terrain->traits : traits_of_shape(shape));
    terrain->shape = shape;

    double sides[2];
    if (read_size(report, node_get(node, "size"), 0, SIZES_MM, sides)) {
        terrain->own_size = !node_is_built_in(node_get(node, "size"));
        terrain->length_mm = MAX(sides[0], sides[1]);
        terrain->width_mm = MIN(sides[0], sides[1]);
    } else if (terrain->width_mm == 0) {
        terrain->width_mm = terrain_has(terrain, TRAIT_AREA) ? 250 : 60;
    }
    terrain->width_mm = read_length(report, node_get(node, "width"), 0, SIZES_MM, terrain->width_mm);
    terrain->length_mm = MAX(terrain->length_mm, terrain->width_mm);
    read_layers(report, node_get(node, "layers"), terrain);
}

SymbolSubject terrain_usual_piece(const Terrain *terrain)
{
    const double width = terrain->width_mm,
                 length = terrain_has(terrain, TRAIT_AREA) ? terrain->length_mm : 8 * MM_PER_FOOT;
    return (SymbolSubject){length * width, terrain_has(terrain, TRAIT_AREA) ? 2 * (length + width) : length, width};
}

/* For a symbol with no painter: one whose colours suit, and that lies over or under the right things. */
static Painter painter_to_suit(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_TRAFFIC)    ? PAINTER_RAILWAY
           : terrain_has(terrain, TRAIT_ENCLOSES) ? PAINTER_MASONRY
           : terrain_has(terrain, TRAIT_CHANNEL)  ? PAINTER_BANKS
           : terrain_has(terrain, TRAIT_SOLID)    ? PAINTER_RUIN
                                                  : PAINTER_STONES;
}

static void read_art(Report *report, SymbolStore *symbols, const Node *node, Terrain *terrain, bool has_painter)
{
    const Node *painter = node_get(node, "painter"), *symbol = node_get(node, "symbol"),
               *colour = node_get(node, "colour") ? node_get(node, "colour") : node_get(node, "color");
    terrain->painter =
        (Painter)read_choice(report, painter, "painter", PAINTER_NAMES,
                             (int)(symbol && !has_painter ? painter_to_suit(terrain) : terrain->painter));
    if (symbol || painter)
        terrain->symbol = symbol ? symbol_read(symbols, report, symbol, terrain_usual_piece(terrain)) : NULL;
    terrain->coloured = terrain->coloured || colour;
    terrain->colour = read_colour(report, colour, terrain->colour);
}

static void read_properties(Report *report, const Node *node, Terrain *terrain)
{
    terrain->tactic = (Tactic)read_choice(report, node_get(node, "tactic"), "tactic", NAMES("open", "hold", "hinder"),
                                          (int)terrain->tactic);
    terrain->crossing = (CrossingKind)read_choice(report, node_get(node, "crossing"), "crossing", CROSSING_NAMES,
                                                  (int)terrain->crossing);
    terrain->water = read_flag(report, node_get(node, "water"), terrain->water);
    terrain->passable = read_flag(report, node_get(node, "passable"), terrain->passable);
    terrain->cover = read_flag(report, node_get(node, "cover"), terrain->cover);
    terrain->screen_ft = read_number(report, node_get(node, "screen"), FEET, terrain->screen_ft);
    terrain->depth_ft = read_number(report, node_get(node, "depth"), FEET, terrain->depth_ft);
    terrain->edge_mm = read_length(report, node_get(node, "edge"), 0, REACH_MM, terrain->edge_mm);
    terrain->unfortified_mm = read_length(report, node_get(node, "unfortified"), 0, REACH_MM, terrain->unfortified_mm);
    terrain->points = read_whole(report, node_get(node, "points"), (Range){1, 10000}, terrain->points);

    const bool can_run = terrain_can_run(terrain);
    terrain->line =
        read_flag(report, node_get(node, "line"), can_run && (terrain->line || !terrain_has(terrain, TRAIT_CHANNEL)));
    if (terrain->line && !can_run)
        read_fault(report, node_get(node, "line"), "only a watercourse, road or sea can be a line");
}

Terrain terrain_read(Report *report, SymbolStore *symbols, const Node *node, const Terrain *like)
{
    Terrain terrain = like ? *like
                           : (Terrain){.text = {"", "", "", "", "", false},
                                       .shape = SHAPE_PATCH,
                                       .traits = traits_of_shape(SHAPE_PATCH),
                                       .painter = PAINTER_STONES,
                                       .length_mm = 400,
                                       .tactic = TACTIC_HINDER,
                                       .passable = true,
                                       .points = 1};
    terrain.id = node->key;
    terrain.aliases = aliases_read(report, node_get(node, "aliases"));
    terrain.styles = read_entry_count(report, node_get(node, "styles"), MOST_STYLES) ? node_get(node, "styles") : NULL;
    terrain.group = read_short_text(report, node_get(node, "group"), LIMIT_NAME_CHARS, terrain.group);
    read_map(report, node,
             NAMES("like", "name", "word", "aliases", "movement", "charge", "effects", "branch", "desert", "ruling",
                   "shape", "traits", "painter", "colour", "color", "size", "width", "layers", "tactic", "line",
                   "water", "passable", "cover", "screen", "depth", "edge", "unfortified", "crossing", "points",
                   "symbol", "styles", "group"));
    read_texts(report, node, &terrain);
    read_form(report, node, &terrain);
    read_art(report, symbols, node, &terrain, like);
    read_properties(report, node, &terrain);
    if (terrain_is_blank(&terrain) && node_is_built_in(node_get(node, "name")))
        terrain.text.word = terrain.id; /* players draw a "blank" */
    return terrain;
}

Terrain terrain_read_style(Report *report, SymbolStore *symbols, const Node *node, const Terrain *plain)
{
    Terrain style = *plain;
    style.style = node->key;
    style.text.name = style.text.word = node_typed_key(node);
    if (read_map(report, node, NAMES("name", "painter", "symbol", "colour", "color"))) {
        style.text = effects_read(report, node, style.text);
        read_art(report, symbols, node, &style, true);
    }
    return style;
}

bool terrain_uses_desert_rules(const Terrain *terrain, bool desert)
{
    const Effects *text = &terrain->text;
    return terrain->desert.name && (desert || !(*text->movement || *text->charge || *text->effects));
}

const char *terrain_name(const Terrain *terrain, bool desert)
{
    return terrain_uses_desert_rules(terrain, desert) ? terrain->desert.name : terrain->text.name;
}
