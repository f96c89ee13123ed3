/* Gestures that put a feature on the table, or take a feature or crossing off. */
#include "editor/edits.h"

#include "table/collection.h"
#include "table/derive.h"
#include "table/describe.h"
#include "table/symmetry.h"

#define MOST_SHARE 0.27 /* of the table's depth, that a new piece's length takes */

bool adding_drops(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_AREA | TRAIT_BOUGHT) && !terrain_is_contour(terrain);
}

bool adding_draws(const Terrain *terrain)
{
    return !terrain_is_blank(terrain) && !terrain_has(terrain, TRAIT_BOUGHT);
}

static int count_in_use(const Table *table, const char *letter)
{
    int count = 0;
    FOR_EACH (const Feature, feature, table->features)
        count += !feature->owned && g_str_equal(feature->piece, letter);
    return count;
}

/* A piece that the club has, or else a standard hill, so that nothing need be made; or else one to suit the table. */
static void choose_form(Change *change, Description *description)
{
    const Table *table = change->board->table;
    const Preferences *preferences = &change->board->scenario->preferences;
    const Terrain *terrain = description->terrain;
    g_autofree int *used = preferences->collection ? collection_count_used(preferences->collection, table) : NULL;
    for (int i = 0; preferences->collection && i < LENGTH(preferences->collection); i++) {
        const Owned *owned = &g_array_index(preferences->collection, Owned, i);
        if (terrain_serves(owned->terrain, terrain) && used[i] < owned->count) {
            description->owned = owned;
            return;
        }
    }
    const double share = MIN(1, MOST_SHARE * table->battle.depth_mm / terrain->length_mm);
    double least = 0.4 * share * terrain->length_mm;
    FOR_EACH (const StandardHill, hill, standard_hills()) {
        const double misfit = fabs(box_width(path_bounds(hill->stack.layers[1])) - share * terrain->length_mm);
        if (terrain_has(terrain, TRAIT_STANDARD) && preferences->hills == HILLS_STANDARD && misfit < least &&
            !count_in_use(table, hill->letter)) {
            least = misfit;
            description->hill = hill;
        }
    }
    if (share < 1 && !description->hill) {
        const double unit = units_mm(table->battle.units);
        description->length_mm = MAX(1, round(share * terrain->length_mm / unit)) * unit;
        description->width_mm = MAX(1, round(share * terrain->width_mm / unit)) * unit;
    }
}

static void fit_to_box(Description *description, Point size)
{
    description->length_mm = MAX(size.x, size.y);
    description->width_mm = MIN(size.x, size.y);
    description->turned = size.y > size.x;
    description->angle_deg = description->turned ? 90 : 0;
}

/* Takes the description, and selects what it gives. */
static void add_entry(Change *change, Description *description, Point at)
{
    const int entry = change_add(change, description);
    change->focus = (MapPiece){PIECE_FEATURE, 0, description_written_kind(description), entry, .pose.at = at};
    g_autoptr(Report) unheard = report_new();
    derive_features(unheard, description, change_battle(change));
    FOR_EACH (Feature, feature, description->features) {
        feature->entry = entry;
        hosts_follow(change, entry, feature, feature->mark);
    }
}

void adding_feature(Change *change, const Terrain *terrain, const Terrain *style, const Path *points, Point size)
{
    const Battle *battle = change_battle(change);
    if (!(points->count == 1 ? adding_drops : adding_draws)(terrain)) {
        report_error(change->report, NOWHERE, "a %s cannot be laid in that way", terrain_word(terrain));
        return;
    }
    Description *description = description_new(terrain);
    description->style = style;
    g_autoptr(Path) tidy = path_copy(points);
    for (int i = 0; i < tidy->count; i++)
        tidy->at[i] = tidy_point(battle, tidy->at[i]);
    if (points->count > 1) {
        *(terrain_has(terrain, TRAIT_AREA) ? &description->outline : &description->path) = g_steal_pointer(&tidy);
    } else {
        description->laid = true;
        description->at = tidy->at[0];
        if (size.x != 0 && size.y != 0 && terrain_has(terrain, TRAIT_AREA))
            fit_to_box(description, tidy_point(battle, (Point){fabs(size.x), fabs(size.y)}));
        else
            choose_form(change, description);
    }
    add_entry(change, description, points->at[0]);
}

/* Towards the middle of the table: a line across its own length, and an area along the table. */
static Point step_aside(const Feature *feature, const Battle *battle)
{
    const Point inward = point_sub(box_centre(battle_bounds(battle)), feature->mark);
    const Point way = feature->path ? point_left(point_unit(point_sub(path_last(feature->path), feature->path->at[0])))
                                    : (Point){1, 0};
    const double breadth = feature->path ? feature->width_mm + MM_PER_INCH : box_width(path_bounds(feature->outline)),
                 unit = units_mm(battle->units), distance = MIN(breadth + 2.2 * MM_PER_INCH, battle->width_mm / 3);
    return point_scale(way, (point_dot(way, inward) < 0 ? -1 : 1) * ceil(distance / unit) * unit);
}

static bool is_taken(const Board *board, Point at)
{
    FOR_EACH_IN (const MapPiece, piece, board->pieces)
        if (piece->sort != PIECE_ZONE && point_distance(piece->pose.at, at) < MM_PER_INCH / 2)
            return true;
    return false;
}

Point adding_free_spot(const Board *board, Point from, Point step)
{
    const Box table = battle_bounds(&board->table->battle);
    Point at = point_add(from, step);
    while (is_taken(board, at) && box_depth(table, point_add(at, step)) > 0)
        at = point_add(at, step);
    return at;
}

void adding_copy(Change *change, const Feature *feature)
{
    const Battle *battle = change_battle(change);
    const Feature *original = feature_is_copy(feature) ? feature->twin : feature;
    Description *copy = description_copy(change_peek(change, original->entry));
    if (copy->path) /* a pin's banks are those of where it lay */
        g_clear_pointer(&copy->outline, path_free);
    const Path *points = copy->path ? copy->path : copy->outline;
    /* A standard hill is used only once, and a pin may have more points than a person may write. */
    if (copy->hill || (points && points->count > LIMIT_POINTS)) {
        g_auto(Handles) handles = handles_of(original, NULL);
        handles_write(&handles, copy, original, battle);
    }
    copy->name = copy->host = NULL;
    copy->pin = (Pin){0};
    copy->shrunk = copy->along = false;
    copy->owner = feature_is_wall(original) ? copy->owner : -1;
    Motion motion = motion_none(feature_pose(original));
    motion.shift =
        point_sub(adding_free_spot(change->board, original->mark, step_aside(original, battle)), original->mark);
    shaping_carry(copy, original, &motion, battle);
    const Point at = motion_apply(&motion, original->mark);
    add_entry(change, copy, original == feature ? at : symmetry_image(battle, at));
}

static void remove_entry(Change *change, int entry, const char *name)
{
    change_drop(change, entry);
    if (name && !change_has_name(change, name))
        objectives_rehost(change, name, NULL);
}

/* One with no position may be one of several that its entry asks for. */
static void remove_crossing(Change *change, int entry)
{
    const Description *description = change_peek(change, entry);
    change_detach(change, entry);
    if (description && (description->laid || --change_entry(change, entry)->count == 0))
        remove_entry(change, entry, description->name);
}

/* With it goes whatever in the text would ask for it again. A held table's cards and dice ask for nothing. */
static void remove_feature(Change *change, const Feature *feature)
{
    const Table *table = change->board->table;
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        if (crossing->entry >= 0 && table_river_under(table, crossing) == feature)
            remove_crossing(change, crossing->entry);
    const Description *entry = change_peek(change, feature->entry);
    if (!entry || feature_is_copy(feature))
        return;
    hosts_shed(change, feature, true);
    const Slot *slot = change_slot(change, feature->entry);
    const int walls = slot && slot->kind == SLOT_WALLS ? change->board->scenario->walls[slot->owner] : 0;
    if (walls)
        forces_set(change, slot->owner, "sangars", walls > 1 ? node_new_number(walls - 1) : NULL);
    if (slot && slot->kind == SLOT_LINE)
        change_free_line(change, slot->index, true);
    change_detach(change, feature->entry);
    remove_entry(change, feature->entry, entry->name);
}

/* One entry gives every stretch of a hedge that runs along something, so those that stay need entries of their own. */
static void spare_other_stretches(Change *change, const Feature *removed)
{
    const Table *table = change->board->table;
    FOR_EACH (const Feature, stretch, table->features) {
        if (stretch->entry != removed->entry || stretch == removed || stretch == removed->twin ||
            feature_is_copy(stretch))
            continue;
        Description *spared = describe_feature(table, stretch, change->board->scenario->preferences.collection, false);
        spared->name = stretch->name;
        spared->alone = table->battle.symmetry != SYMMETRY_NONE && !stretch->twin;
        change_add(change, spared);
        if (stretch->host->entry >= 0) /* or the next roll would leave the hedge beside nothing */
            change_entry(change, stretch->host->entry)->pin.rolled = false;
    }
}

void adding_remove(Change *change, const MapPiece *piece)
{
    const Feature *feature = piece->feature;
    if (!feature) {
        remove_crossing(change, piece->entry);
        return;
    }
    if (description_is_border(piece->description))
        spare_other_stretches(change, feature);
    remove_feature(change, feature);
    if (feature->twin && feature->twin != feature)
        remove_feature(change, feature->twin);
}

void adding_exchange(Change *change, const Feature *feature, const Terrain *terrain)
{
    const Feature *original = feature_is_copy(feature) ? feature->twin : feature;
    change_detach(change, original->entry);
    Description *entry = change_entry(change, original->entry);
    if (entry->owned || !(entry->hill || entry->outline)) {
        g_auto(Handles) handles = handles_of(original, entry);
        handles_write(&handles, entry, original, change_battle(change));
    }
    /* A pin stood for a card or a throw of the old terrain. This is the player's own. */
    entry->owner = description_is_pin(entry) ? -1 : entry->owner;
    entry->pin = (Pin){0};
    entry->terrain = terrain;
    entry->style = NULL;
    entry->shrunk = false;
    stack_clear(&entry->upper);
    hosts_shed(change, original, terrain->water && !original->terrain->water);
    change->focus.kind = terrain->id;
}
