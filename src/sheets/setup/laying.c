/* The part of the setup sheet that says where everything goes. */
#include "base/words.h"
#include "sheets/corners.h"
#include "sheets/map/labels.h"
#include "sheets/phrases.h"
#include "sheets/setup/setup.h"
#include "sheets/waypoints.h"
#include "table/bearings.h"

#define NUMBER_WIDTH_MM 8.5
#define WORDS_SHARE 0.33 /* of a course's row; its waypoints have the rest */
#define PAD_MM 0.7
#define GAP_MM 3.1 /* between waypoints */
#define LEAST_GAP_MM 1.6

/* Three lines: as many waypoints' letters as fit, over their distances. Returns the index of the next waypoint. */
static int add_waypoints(Column *column, Strip *strip, const Battle *battle, const GArray *waypoints, int first,
                         double top)
{
    Document *document = column->document;
    const Theme *theme = document->theme;
    const Type side = {theme->small_pt, FACE_ITALIC, theme->faint, ALIGN_LEFT},
               letter = {theme->small_pt, FACE_BOLD, theme->accent, ALIGN_RIGHT},
               figure = {theme->small_pt, FACE_REGULAR, theme->text, ALIGN_RIGHT};
    const char *unit = battle->units == UNITS_CM ? "cm" : "inches";
    g_autofree char *sides =
        prose("point\n%s from %s\n%s from %s", unit, edge_word(battle, EDGE_WEST), unit, edge_word(battle, EDGE_SOUTH));
    Text *heads = text_new(document, side, 0, NULL, sides);
    const double line = text_height(heads) / 3, start = WORDS_SHARE * column->width + 2;
    const double widest =
        text_measure(document, figure,
                     battle->width_mm / units_mm(battle->units) < 100 || battle->units == UNITS_CM ? "88½" : "888½");
    double x = start + text_width(heads);
    /* They close up to save a row, and rows are of like length. */
    const int left = LENGTH(waypoints) - first, most = MAX(1, (int)((column->width - x) / (widest + LEAST_GAP_MM))),
              rows = (left + most - 1) / most, count = (left + rows - 1) / rows;
    const double pitch = clamp((column->width - x) / count, widest + LEAST_GAP_MM, widest + GAP_MM);
    strip_add_text(strip, heads, (Point){start, top});
    for (int next = first; next < first + count; next++) {
        const Waypoint *waypoint = &g_array_index(waypoints, Waypoint, next);
        g_autofree char *figures = prose("%s\n%s", length_figure(waypoint->at.x, battle->units).text,
                                         length_figure(waypoint->at.y, battle->units).text);
        strip_add_text(strip, text_new(document, letter, pitch, NULL, waypoint->letter), (Point){x, top});
        strip_add_text(strip, text_new(document, figure, pitch, NULL, figures), (Point){x, top + line});
        x += pitch;
    }
    return first + count;
}

static void add_course(Column *column, const Map *map, const Feature *feature, const GArray *waypoints)
{
    const Table *table = map->table;
    const Type type = column->small, bold = {type.size_pt, FACE_BOLD, type.ink, ALIGN_CENTRE};
    g_autofree char *title = phrase_title(&table->battle, feature), *size = phrase_size(table, feature),
                    *about = phrase_about(table, feature, !map->recon, ""),
                    *course = waypoints_describe(map, feature, waypoints);
    g_autofree char *lead = prose("%s,", title), *words = prose("%s%s%s. %s", size, *about ? "; " : "", about, course);
    Strip *strip = column_strip(column, 0, 0);
    strip_add_picture(strip, box_at(0, 0, column->width, 0), (Picture){.draw = grid_draw_rule});
    strip_add_text(strip, text_new(column->document, bold, NUMBER_WIDTH_MM - 2, NULL, label_of(map, feature).text),
                   (Point){0, PAD_MM});
    strip_add_text(strip, text_new(column->document, type, WORDS_SHARE * column->width - NUMBER_WIDTH_MM, lead, words),
                   (Point){NUMBER_WIDTH_MM, PAD_MM});
    for (int next = 0, row = 0; next < LENGTH(waypoints); row++)
        next = add_waypoints(column, strip, &table->battle, waypoints, next,
                             PAD_MM + row * 3.9 * type.size_pt * MM_PER_POINT);
    strip->height += PAD_MM;
}

/* Whether a course is to be laid after a piece, as a road is over a hill. */
static bool lists_interleave(const Map *map, const GPtrArray *waypoints)
{
    bool piece = false;
    FOR_EACH (const Feature, feature, map->table->features) {
        if (piece && waypoints_of(waypoints, feature)->len > 0)
            return true;
        piece = piece || (map_shows(map, feature) && feature_is_piece(feature));
    }
    return false;
}

static void add_courses(Column *column, const Map *map, const GPtrArray *waypoints)
{
    FOR_EACH (const Feature, feature, map->table->features) {
        if (waypoints_of(waypoints, feature)->len == 0)
            continue;
        if (column->strips->len == 0) {
            Strip *lead =
                column_text(column, column->small,
                            lists_interleave(map, waypoints) ? "Follow the numbers through both lists."
                                                             : "Lay the table in the order of the numbers.",
                            "Mark each lettered point, measuring from the %s corner, and join them as the map shows.",
                            bearing_word(&map->table->battle, (Point){-1, -1}));
            lead->keeps_next = true;
            column_strip(column, 0, 1)->keeps_next = true;
        }
        add_course(column, map, feature, waypoints_of(waypoints, feature));
    }
}

/* All the stretches of one border. Returns how many there are. */
static int add_border_row(Grid *grid, const Map *map, int first)
{
    const Table *table = map->table;
    const Feature *feature = table->features->pdata[first];
    double length = 0;
    int count = 0;
    do {
        const Feature *stretch = table->features->pdata[first + count++];
        length += length_to_tape(path_length(stretch->path), table->battle.units);
    } while (first + count < LENGTH(table->features) &&
             feature_continues(table->features->pdata[first + count], feature));
    g_autofree char *title = phrase_title(&table->battle, feature),
                    *host = phrase_host(&table->battle, feature, !map->recon), *where = words_capitalise(host);
    g_autofree char *size = prose("%s in all", length_tape(length, table->battle.units).text);
    g_autofree char *words = count > 1 ? prose("%s, in %d stretches, as the map shows.", where, count)
                                       : prose("%s, as the map shows.", where);
    const ShortText numbers = label_of_run(map, feature, table->features->pdata[first + count - 1]);
    grid_row(grid, (const char *[]){numbers.text, title, size, words, NULL, NULL}, 0);
    return count;
}

static void add_piece_row(Grid *grid, const Map *map, const Feature *feature)
{
    const Battle *battle = &map->table->battle;
    const char *flat = feature_is_cut(feature, battle) ? "flat, cut off by the edge" : "flat";
    g_autofree char *title = phrase_listed_title(map->table, feature),
                    *about = phrase_about(map->table, feature, !map->recon, flat),
                    *size = phrase_size(map->table, feature), *place = phrase_piece_place(map->table, feature, "\n"),
                    *direction = phrase_direction(map->table, feature);
    const bool carried = feature_is_carried(feature);
    grid_row(grid,
             (const char *[]){label_of(map, feature).text, title, size, about, carried ? NULL : place,
                              carried ? NULL : direction},
             0);
}

static void add_card_row(Grid *grid, const Table *table, int index)
{
    const DrawnCard *card = table_card(table, index);
    g_autofree char *name = words_capitalise(terrain_word(card->terrain)),
                    *place = phrase_place(&table->battle, card->at);
    g_autofree char *what = prose("laid by %s", table->battle.forces[card->force].name);
    grid_row(grid,
             (const char *[]){short_text("%d", index + 1).text, name, "card", what, place,
                              short_text("length to %s", clock_hour(card->angle_deg).text).text},
             0);
}

static bool has_row(const Map *map, const Feature *feature)
{
    return map_shows(map, feature) && (feature_is_piece(feature) || feature_is_border(feature));
}

/* What the list of pieces holds. */
typedef struct {
    bool any, names, middles, crosses, corners, runs, landforms;
} Contents;

static Contents survey_pieces(const Map *map)
{
    const Table *table = map->table;
    const bool cards = map->recon && table->deal.cards->len;
    Contents has = {.any = cards, .middles = cards};
    FOR_EACH (const Feature, feature, table->features) {
        if (!has_row(map, feature))
            continue;
        const bool by_corners = corners_choose(&table->battle, feature).count;
        has.any = true;
        has.landforms = has.landforms || feature->foot == feature;
        has.names = has.names || feature->name;
        has.corners = has.corners || by_corners;
        has.crosses = has.crosses || (feature_has_stencil(feature) && !feature->built_in);
        has.middles = has.middles || (feature_is_piece(feature) && !by_corners && !feature->built_in);
        has.runs = has.runs || (feature_at && feature_continues(feature, table->features->pdata[feature_at - 1]));
    }
    return has;
}

static char *explain_measures(Contents has, const Battle *battle)
{
    GString *text = g_string_new("");
    if (has.landforms)
        prose_add_sentence(
            text, "A landform’s stencil has a cross on its summit and a triangle at its foot: measure to both.");
    if (has.crosses)
        prose_add_sentence(text,
                           "Measure to a piece’s middle; but a lettered one is cut from its stencil, which has the "
                           "cross to measure to and the arrow.");
    else if (has.middles)
        prose_add_sentence(text, has.corners ? "Measure to a piece’s middle." : "Measure to the middle of each.");
    if (has.middles)
        prose_add_sentence(text, battle->facing_deg == 0
                                     ? "Turn each to its hour: 12\u00a0o’clock is north."
                                     : "Turn each to its hour: 12\u00a0o’clock is the top of the map.");
    if (has.corners)
        prose_add_sentence(text,
                           "A straight-sided piece goes by the corners that the map marks: put one on " FIRST_CORNER
                           ", and turn the piece about it towards " SECOND_CORNER ". With no\u00a0" SECOND_CORNER
                           ", it lies square to the table.");
    return g_string_free(text, FALSE);
}

static void add_pieces(Column *column, const Map *map)
{
    const bool after_courses = column->strips->len > 0;
    const Table *table = map->table;
    const int cards = map->recon ? LENGTH(table->deal.cards) : 0;
    const Contents has = survey_pieces(map);
    if (!has.any)
        return;
    g_autofree char *how = explain_measures(has, &table->battle);
    column_strip(column, 0, after_courses)->keeps_next = true;
    Strip *lead = column_text(column, column->small,
                              cards           ? "Lay the cards."
                              : after_courses ? "Pieces."
                                              : "Lay the table in the order of the numbers.",
                              "%s", how);
    lead->keeps_next = true;
    const double taken = has.corners ? 4 : 0; /* from each of three columns, for the words on corners */
    Grid *grid = grid_new(column, column->small,
                          (Heading[]){{"No.", has.runs ? 10.5 : 7.5, ALIGN_CENTRE, true},
                                      {"Terrain", (has.names ? 38 : 25) - taken / 2, ALIGN_LEFT, true},
                                      {"Size", 22 - taken, ALIGN_LEFT, false},
                                      {"Piece", has.names ? 32 - taken : 40 - 2 * taken, ALIGN_LEFT, false},
                                      {has.corners                    ? "Measure to"
                                       : has.crosses || has.landforms ? "Its middle or cross"
                                                                      : "Its middle",
                                       (has.names ? 54 : 57) + 3 * taken, ALIGN_LEFT, false},
                                      {"Turn", (has.names ? 30 : 32) + taken / 2, ALIGN_LEFT, false},
                                      {0}});
    for (int i = 0; i < LENGTH(table->features); i++) {
        const Feature *feature = table->features->pdata[i];
        if (has_row(map, feature) && feature_is_border(feature))
            i += add_border_row(grid, map, i) - 1;
        else if (has_row(map, feature))
            add_piece_row(grid, map, feature);
    }
    for (int i = 0; i < cards; i++)
        add_card_row(grid, table, i);
    grid_finish(grid);
}

/* Those that lie on no course, and so have no letter. */
static void add_lone_crossings(Column *column, const Map *map, const GPtrArray *waypoints)
{
    FOR_EACH_IN (const Crossing, crossing, map->table->crossings) {
        if (waypoints_letter(waypoints, crossing) || !map_shows_crossing(map, crossing))
            continue;
        g_autofree char *title = phrase_crossing(crossing), *lead = prose("%s:", title),
                        *place = phrase_place(&map->table->battle, crossing->at);
        column_text(column, column->small, lead, "%s, as the map shows.", place);
    }
}

void laying_add(Column *column, const Map *map)
{
    g_autoptr(GPtrArray) waypoints = waypoints_list(map);
    add_courses(column, map, waypoints);
    add_pieces(column, map);
    add_lone_crossings(column, map, waypoints);
    if (column->strips->len == 0)
        column_text(column, column->body, "An open field.", "There is no terrain to lay.");
}
