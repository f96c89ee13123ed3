#include "table/bearings.h"

enum { POINTS = 8 };

static const char *const COMPASS[] = {"east",       "north-east", "north",      "north-west", "west",
                                      "south-west", "south",      "south-east", NULL};
static const char *const SIDES[] = {"right",       "top-right", "top",          "top-left", "left",
                                    "bottom-left", "bottom",    "bottom-right", NULL};

static const char *word_at(const Battle *battle, long point)
{
    return (battle->facing_deg != 0 ? SIDES : COMPASS)[(point + POINTS) % POINTS];
}

const char *edge_word(const Battle *battle, Edge edge)
{
    static const int POINT_OF[EDGE_COUNT] = {[EDGE_EAST] = 0, [EDGE_NORTH] = 2, [EDGE_WEST] = 4, [EDGE_SOUTH] = 6};
    return word_at(battle, POINT_OF[edge]);
}

const char *bearing_word(const Battle *battle, Point way)
{
    return word_at(battle, lround(point_angle(way) / (2 * G_PI / POINTS)));
}

int compass_find(const char *text)
{
    return choice_find(text, NAMES("east|e", "north-east|northeast|ne", "north|n", "north-west|northwest|nw", "west|w",
                                   "south-west|southwest|sw", "south|s", "south-east|southeast|se"));
}

int bearing_find(const char *text)
{
    return MAX(compass_find(text), choice_find(text, SIDES));
}

static gboolean append_side(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *unused)
{
    g_autofree char *word = g_match_info_fetch(match, 0);
    g_string_append(text, SIDES[compass_find(word)]);
    return FALSE;
}

char *bearings_restate(const Battle *battle, const char *text)
{
    if (battle->facing_deg == 0)
        return g_strdup(text);
    g_autoptr(GRegex) points = g_regex_new("\\b(?:north|south|east|west)\\b", 0, 0, NULL);
    return g_regex_replace_eval(points, text, -1, 0, 0, append_side, NULL, NULL);
}

char *bearings_tell_extent(const Battle *battle)
{
    return prose(battle->facing_deg != 0 ? "the table runs %s right and %s up from its bottom-left corner"
                                         : "the table runs %s east and %s north from its south-west corner",
                 length_tape(battle->width_mm, battle->units).text, length_tape(battle->depth_mm, battle->units).text);
}
