#include "render/theme.h"

#include "upgrade/theme.h"
#include "yaml/parse.h"

static const char *const BUILT_IN[] = {"colour|color", "ink-saver|inksaver", NULL};

static void read_type(Report *report, const Node *root, Theme *theme)
{
    const Node *font = node_get(root, "font"), *type = node_get(root, "type");
    theme->font = read_text(report, font, "serif");
    theme->font_span = font ? font->span : NOWHERE;
    read_map(report, type, NAMES("title", "heading", "body", "small", "label", "card-name"));
    const struct {
        const char *key;
        double *size_pt;
        Range range;
    } sizes[] = {
        {"title", &theme->title_pt, {10, 36}},
        {"heading", &theme->heading_pt, {LEAST_RULE_PT, 16}},
        {"body", &theme->body_pt, {LEAST_RULE_PT, 14}},
        {"small", &theme->small_pt, {LEAST_RULE_PT, 11}},
        {"label", &theme->label_pt, {LEAST_LABEL_PT, 7.5}},
        {"card-name", &theme->card_name_pt, {9, 30}},
    };
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Range range_mm = {sizes[i].range.least * MM_PER_POINT - 0.001,
                                sizes[i].range.most * MM_PER_POINT + 0.001};
        const Node *node = node_get(type, sizes[i].key);
        Measure measure;
        const bool has_unit = node && node->text && measure_parse(node->text, &measure) && measure.unit_mm > 0;
        *sizes[i].size_pt =
            has_unit ? round(read_length(report, node, 0, range_mm, range_mm.most) / MM_PER_POINT * 100) / 100
                     : read_number(report, node, sizes[i].range, sizes[i].range.least);
    }
}

static void read_inks(Report *report, const Node *root, Theme *theme)
{
    static const char *const INK_NAMES[] = {"text", "faint", "rule", "accent", "band", "grid", "dead-ground", NULL};
    Colour *const inks[] = {&theme->text, &theme->faint, &theme->rule,       &theme->accent,
                            &theme->band, &theme->grid,  &theme->dead_ground};
    read_map(report, node_get(root, "inks"), INK_NAMES);
    for (int i = 0; INK_NAMES[i]; i++)
        *inks[i] = read_colour(report, node_get(node_get(root, "inks"), INK_NAMES[i]), WHITE);
}

/* Changes only the colours that the map, which may be NULL, names. */
static void read_painters(Report *report, const Node *map, Palette painters[PAINTER_COUNT])
{
    for (int i = 0, count = read_map(report, map, PAINTER_NAMES) ? LENGTH(map->items) : 0; i < count; i++) {
        const Node *paint = map->items->pdata[i];
        Painter painter = 0;
        while (painter < PAINTER_COUNT && !g_str_equal(PAINTER_NAMES[painter], paint->key))
            painter++;
        if (painter == PAINTER_COUNT || paint->kind == NODE_EMPTY ||
            !read_map(report, paint, NAMES("fill", "shade", "line")))
            continue;
        Palette *palette = &painters[painter];
        palette->fill = read_colour(report, node_get(paint, "fill"), palette->fill);
        palette->shade = read_colour(report, node_get(paint, "shade"), palette->shade);
        palette->line = read_colour(report, node_get(paint, "line"), palette->line);
    }
}

/* A season's colours go over the theme's, or a club's own green would outlast the snow. Then come any that the theme
 * has for that season. */
static void read_palettes(Report *report, const Node *root, Theme *theme, bool ink_saver)
{
    for (Painter painter = 0; painter < PAINTER_COUNT; painter++)
        theme->painters[painter] = (Palette){WHITE, WHITE, WHITE};
    read_painters(report, node_get(root, "painters"), theme->painters);
    for (Season season = SEASON_AUTUMN; season < SEASON_COUNT; season++) {
        const ShortText name = choice_name(SEASON_NAMES, (int)season);
        const bool now = season == theme->season;
        g_autoptr(Node) usual =
            now && !ink_saver ? tree_load_builtin(report, short_text("templates/%s.yaml", name.text).text) : NULL;
        Palette unused[PAINTER_COUNT] = {0};
        read_painters(report, node_get(usual, name.text), theme->painters);
        read_painters(report, node_get(root, name.text), now ? theme->painters : unused);
    }
}

const char *const THEME_KEYS[] = {"extends", "font", "type",     "page",   "card",   "line-weight", "tints",
                                  "texture", "inks", "painters", "autumn", "winter", NULL};

bool theme_names_a_file(const Node *choice)
{
    return choice->text && choice_find(choice->text, BUILT_IN) < 0 && strpbrk(choice->text, "./\\");
}

Theme *theme_load(const Files *files, Report *report, const Node *choice, Season season)
{
    Theme *theme = g_new0(Theme, 1);
    theme->season = season;
    Node *root = theme->tree = tree_load_builtin(report, "templates/colour.yaml");
    const Node *base = choice;
    if (choice && (choice->kind == NODE_MAP || theme_names_a_file(choice))) {
        theme->own = choice->kind == NODE_MAP ? node_copy(choice) : tree_load_beside(files, report, choice);
        if (!read_map(report, theme->own, THEME_KEYS))
            g_clear_pointer(&theme->own, node_free);
        base = node_get(theme->own, "extends");
    }
    const bool ink_saver = read_choice(report, base, "theme", BUILT_IN, 0);
    if (ink_saver) {
        g_autoptr(Node) overrides = tree_load_builtin(report, "templates/ink-saver.yaml");
        node_merge(root, overrides);
    }
    if (theme->own) {
        g_autoptr(Node) overrides = node_copy(theme->own);
        upgrade_theme(overrides);
        node_merge(root, overrides);
    } else if (ink_saver) {
        theme->own = node_new_text("ink-saver");
    }

    read_type(report, root, theme);
    read_inks(report, root, theme);
    read_palettes(report, root, theme, ink_saver);
    read_map(report, node_get(root, "page"), NAMES("margin"));
    read_map(report, node_get(root, "card"), NAMES("padding"));
    theme->margin_mm = read_length(report, node_get(node_get(root, "page"), "margin"), 0, (Range){8, 26}, 8);
    /* The layout's map wants all the paper there is, unless the user has a reason for a margin. */
    theme->map_margin_mm = node_get(node_get(theme->own, "page"), "margin") ? theme->margin_mm : 8;
    theme->card_padding_mm = read_length(report, node_get(node_get(root, "card"), "padding"), 0, (Range){2, 10}, 2);
    theme->line_weight = read_number(report, node_get(root, "line-weight"), (Range){0.5, 3}, 1);
    theme->tints = read_flag(report, node_get(root, "tints"), true);
    theme->texture = read_flag(report, node_get(root, "texture"), theme->tints);
    return theme;
}

void theme_free(Theme *theme)
{
    if (!theme)
        return;
    node_free(theme->tree);
    node_free(theme->own);
    g_free(theme);
}

Colour colour_mix(Colour from, Colour to, double share)
{
    return (Colour){mix(from.red, to.red, share), mix(from.green, to.green, share), mix(from.blue, to.blue, share)};
}

Palette theme_palette(const Theme *theme, const Terrain *terrain)
{
    const Colour black = {0, 0, 0};
    if (!terrain->coloured || !theme->tints)
        return theme->painters[terrain->painter];
    /* It takes on the season from the grass round it. */
    static const double WEATHERED[SEASON_COUNT] = {[SEASON_AUTUMN] = 0.3, [SEASON_WINTER] = 0.65};
    const Colour fill = colour_mix(terrain->colour, theme->painters[PAINTER_GRASS].shade, WEATHERED[theme->season]);
    return (Palette){fill, colour_mix(fill, black, 0.25), colour_mix(fill, black, 0.62 + WEATHERED[theme->season] / 8)};
}
