/* The forces on a map: a bracket along each one's front, with its name. */
#include "base/words.h"
#include "sheets/map/map.h"
#include "table/bearings.h"

#define NAME_HEIGHT_MM 5.4 /* two lines of the least type */
#define MOST_KEY_MM 24.0

/* "forest, afloat". With no cards to exchange, a landscape that all share goes without saying. */
static char *state_of(const Battle *battle, const Force *force)
{
    const char *landscape = battle_has_cards(battle) || !battle_shared_landscape(battle) ? force->landscape->name : "";
    return prose("%s%s%s", landscape, *landscape && force->afloat ? ", " : "", force->afloat ? "afloat" : "");
}

static char *words_of(const Battle *battle, const Force *force)
{
    g_autofree char *state = state_of(battle, force);
    return prose("%s%s%s", force->name, *state ? " · " : "", state);
}

static Type name_type(Colour ink, double size_pt)
{
    return (Type){size_pt, FACE_BOLD, ink, ALIGN_CENTRE};
}

/* On the page, less a gap from its neighbours. */
static double bracket_length(const Battle *battle, int force, double ratio)
{
    const Front front = battle_front(battle, force);
    const double length = point_distance(front.from, front.to) / ratio;
    return length - MIN(4, 0.2 * length);
}

static double name_width(const Battle *battle, int force, double ratio)
{
    return MAX(1, bracket_length(battle, force, ratio) - 2);
}

static bool is_crowded(Document *document, const Battle *battle, Edge edge, double ratio)
{
    for (int i = 0; i < battle->force_count; i++) {
        if (battle->forces[i].edge != edge)
            continue;
        g_autofree char *words = words_of(battle, &battle->forces[i]);
        g_autoptr(Text) name =
            text_new(document, name_type(WHITE, LEAST_LABEL_PT), name_width(battle, i, ratio), NULL, words);
        if (text_height(name) > NAME_HEIGHT_MM || text_breaks_a_word(name))
            return true;
    }
    return false;
}

static void draw_front(Document *document, const Map *map, int index, bool named)
{
    static const double OUTSIDE_MM[EDGE_COUNT] = {
        [EDGE_SOUTH] = 7, [EDGE_NORTH] = 4, [EDGE_WEST] = 9.2, [EDGE_EAST] = 5};
    static const double TURNS[EDGE_COUNT] = {[EDGE_WEST] = -G_PI / 2, [EDGE_EAST] = G_PI / 2};
    const Theme *theme = document->theme;
    const Battle *battle = &map->table->battle;
    const Force *force = &battle->forces[index];
    const Colour ink = theme_side_ink(theme, map->table->deployment.zones->len ? index : 0);
    const Front front = battle_front(battle, index);
    const double length = bracket_length(battle, index, map->ratio), width = name_width(battle, index, map->ratio);
    draw_posed(document->cr, (Pose){map_point(map, front_point(&front, 0.5, -OUTSIDE_MM[force->edge] * map->ratio)),
                                    TURNS[force->edge]});
    double gap = 0;
    if (named) {
        g_autofree char *words = words_of(battle, force);
        g_autoptr(Text) name = text_fit(document, name_type(ink, theme->body_pt), LEAST_LABEL_PT,
                                        (Point){width, NAME_HEIGHT_MM}, words, "a name beside the map");
        text_draw(document, name, (Point){-width / 2, -text_height(name) / 2});
        gap = text_width(name) / 2 + 2;
    }
    /* The ends turn towards the table. */
    const double inward = force->edge == EDGE_SOUTH ? -1.1 : 1.1;
    for (int side = -1; side <= 1 && gap < length / 2; side += 2)
        draw_path(document->cr,
                  &(Path){(Point[]){{side * gap, 0}, {side * length / 2, 0}, {side * length / 2, inward}}, 3, 0}, false,
                  style_rule(ink, 0.2));
    cairo_restore(document->cr);
}

void fronts_draw(Document *document, const Map *map)
{
    const Battle *battle = &map->table->battle;
    bool crowded[EDGE_COUNT];
    for (Edge edge = EDGE_SOUTH; edge < EDGE_COUNT; edge++)
        crowded[edge] = is_crowded(document, battle, edge, map->ratio);
    for (int i = 0; i < battle->force_count; i++)
        draw_front(document, map, i, !crowded[battle->forces[i].edge]);
}

Text *fronts_key(Document *document, const Battle *battle, double ratio, double width)
{
    g_autoptr(GString) key = g_string_new("");
    for (Edge edge = EDGE_SOUTH; edge < EDGE_COUNT; edge++) {
        if (!is_crowded(document, battle, edge, ratio))
            continue;
        g_autoptr(GString) names = g_string_new("");
        int count = 0;
        for (const Force *force = battle->forces; force < battle->forces + battle->force_count; force++) {
            if (force->edge == edge) {
                g_autofree char *state = state_of(battle, force);
                prose_list(names, "; ", *state ? "%s (%s)" : "%s%s", force->name, state);
                count++;
            }
        }
        g_autofree char *side = words_capitalise(edge_word(battle, edge));
        const ShortText order = short_text(", from %s to %s", edge_word(battle, edge_flank(edge)),
                                           edge_word(battle, edge_opposite(edge_flank(edge))));
        prose_list(key, "\n", "%s edge%s: %s.", side, count > 1 ? order.text : "", names->str);
    }
    const Theme *theme = document->theme;
    return key->len
               ? text_fit(document, (Type){theme->small_pt, FACE_REGULAR, theme->accent, ALIGN_LEFT}, LEAST_LABEL_PT,
                          (Point){width, MOST_KEY_MM}, key->str, "the list of forces under the map")
               : NULL;
}
