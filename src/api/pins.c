#include "api/pins.h"

#include "geom/index.h"
#include "scenario/objective_list.h"
#include "scenario/write.h"
#include "table/describe.h"
#include "table/record.h"

typedef struct {
    const PinOrder *order;
    const Scenario *scenario; /* these two are the order's */
    const Table *table;
    bool records; /* it is writing a new record, to which the pins' numbers must answer */
    Draft *draft;
    bool *gone;  /* for each entry of `features`, whether it is a pin that is no longer wanted */
    Node *added; /* the new pins, until the draft takes them */
} Pinning;

/* The entry that something came from; NULL for none, or where a saved table and its scenario disagree. */
static const Description *entry_at(const Scenario *scenario, int index, const char *kind)
{
    const Description *entry =
        index >= 0 && index < LENGTH(scenario->features) ? scenario->features->pdata[index] : NULL;
    return entry && g_str_equal(description_kind(entry), kind) ? entry : NULL;
}

static bool needs_record(const Scenario *scenario)
{
    return !scenario->held && scenario->battle.method != METHOD_NONE;
}

/* Whether that entry, which may be NULL, gives a feature its place, by itself or by its host. */
static bool is_settled(const Description *entry)
{
    return entry && (description_has_position(entry) || description_is_border(entry));
}

bool pins_are_complete(const Scenario *scenario, const Table *table)
{
    bool complete = !needs_record(scenario);
    FOR_EACH (const Description, entry, scenario->features)
        complete = complete && !entry->saved;
    FOR_EACH (const Feature, feature, table->features)
        complete = complete && is_settled(entry_at(scenario, feature->entry, feature->terrain->id));
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        complete = complete && (table_road_over(table, crossing) ||
                                is_settled(entry_at(scenario, crossing->entry, CROSSING_NAMES[crossing->kind])));
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced) {
        const Description *entry = unplaced->card < 0 ? entry_at(scenario, unplaced->entry, unplaced->kind) : NULL;
        complete = complete && (!entry || entry->pin.left_out || description_is_border(entry));
    }
    for (int i = 0; i < LENGTH(table->deployment.objectives); i++)
        complete = complete && !objective_is_loose(scenario, table, i);
    return complete;
}

static bool is_kept(const Pinning *pinning, const Feature *feature)
{
    return !pinning->order->kept || g_ptr_array_find((GPtrArray *)pinning->order->kept, feature, NULL);
}

/* Takes the description. With an `entry`, it stands for one of the pieces that that asks for. */
static void add_pin(const Pinning *pinning, Description *pin, const Description *entry)
{
    if (entry) {
        pin->pin.origin = ORIGIN_COUNTED;
        pin->name = entry->name;
        pin->unlabelled = entry->unlabelled;
        pin->host = entry->host;
        pin->along = entry->along;
        pin->owner = entry->owner;
    }
    node_append(pinning->added, write_description(pin, &pinning->table->battle));
    description_free(pin);
}

/* What the record's story calls a piece that the method chose; else 0. */
static int story_number(const Pinning *pinning, const Feature *feature, const Description *pin)
{
    const Selection *selection = pinning->order->selection;
    const Slot *slot = pin && selection ? matching_slot(&selection->matching, pin) : NULL;
    const bool bought = feature_is_wall(feature) && pinning->scenario->walls[feature->owner];
    return pinning->records && pinning->table->procedure && !bought && (!slot || slot->kind == SLOT_PICK) ? feature->id
                                                                                                          : 0;
}

/* `feature` is NULL for a crossing. */
static void keep_entry(const Pinning *pinning, const Description *entry, const Feature *feature)
{
    pinning->gone[entry->index] = false;
    if (pinning->order->locks && entry->pin.rolled)
        draft_set(pinning->draft, short_text("features.%d.rolled", entry->index).text, NULL);
    if (!feature || !pinning->records || !description_is_pin(entry) || entry->pin.origin == ORIGIN_LINE)
        return;
    const bool card = entry->pin.origin == ORIGIN_CARD;
    const int number = card ? feature->card + 1 : story_number(pinning, feature, entry);
    if (number != entry->pin.number && (number || !card))
        draft_set(pinning->draft, short_text("features.%d.%s", entry->index, card ? "card" : "number").text,
                  number ? node_new_number(number) : NULL);
}

static Pin origin_of(const Pinning *pinning, const Feature *feature, const Description *entry)
{
    const bool rolled = !pinning->order->locks;
    return feature->card >= 0 ? (Pin){ORIGIN_CARD, feature->card + 1, .rolled = rolled}
           : feature->line >= 0 && feature->line < MOST_LINES
               ? (Pin){ORIGIN_LINE, feature->line + 1, .rolled = rolled}
               : (Pin){ORIGIN_COUNTED, entry ? 0 : story_number(pinning, feature, NULL), .rolled = rolled};
}

/* Whether a bridge or a border may be worked out from its outline. Only what has a name can have a border. */
static bool bears_on_others(const Table *table, const Feature *feature)
{
    g_autoptr(PathIndex) rim = index_new(feature->outline, true);
    FOR_EACH (const Feature, other, table->features)
        if ((other->name || feature_is_border(other)) && index_is_near(rim, other->outline, 2 * MM_PER_INCH))
            return true;
    return feature_has(feature, TRAIT_LINEAR) ||
           (feature->twin && feature->twin->id > feature->id && bears_on_others(table, feature->twin));
}

static void pin_feature(const Pinning *pinning, const Feature *feature)
{
    const Table *table = pinning->table;
    const Description *entry = entry_at(pinning->scenario, feature->entry, feature->terrain->id);
    /* A table may have been saved when that entry's shape came out differently. Then the table is right. And the editor
     * can move only what is described. */
    const bool stale = entry && ((entry->saved && !pinning->order->locks) ||
                                 (!feature->fixed && entry->features->len == 1 && feature_has(feature, TRAIT_AREA) &&
                                  !outlines_match(entry->features->pdata[0], feature)));
    if (is_settled(entry) && !stale) {
        keep_entry(pinning, entry, feature);
        return;
    }
    g_autoptr(Node) saved =
        pinning->order->fit == FIT_EXACT && bears_on_others(table, feature) ? node_new(NODE_MAP, NOWHERE) : NULL;
    Description *pin = saved ? describe_exactly(table, feature, saved)
                             : describe_feature(table, feature, pinning->scenario->preferences.collection,
                                                pinning->order->fit != FIT_SHORT);
    pin->owner = feature->owner;
    pin->style = feature->style;
    pin->name = feature->name;
    pin->unlabelled = feature->unlabelled;
    pin->alone = table->battle.symmetry != SYMMETRY_NONE && !feature->twin && !feature_is_wall(feature);
    pin->pin = origin_of(pinning, feature, stale ? NULL : entry);
    if (stale) {
        pin->pin = description_is_pin(entry) && pinning->records ? pin->pin : entry->pin;
        pin->pin.rolled = entry->pin.rolled && !pinning->order->locks;
        pinning->gone[entry->index] = true;
        pin->host = entry->host;
        pin->along = entry->along;
    }
    add_pin(pinning, pin, stale ? NULL : entry);
}

/* A crossing stays with its river, unless it is a road's own, which the road will get again. */
static void pin_crossing(const Pinning *pinning, const Crossing *crossing)
{
    const Table *table = pinning->table;
    const char *kind = CROSSING_NAMES[crossing->kind];
    const Description *entry = entry_at(pinning->scenario, crossing->entry, kind);
    const Feature *river = table_river_under(table, crossing);
    if (pinning->order->kept && !(river && is_kept(pinning, river)))
        return;
    if (is_settled(entry)) {
        keep_entry(pinning, entry, NULL);
    } else if (!table_road_over(table, crossing) && !rules_find_terrain(table->rules, kind, WANT_ANY)) {
        const Description *water = river ? entry_at(pinning->scenario, river->entry, river->terrain->id) : NULL;
        Description *pin = describe_crossing(table, crossing);
        pin->pin = (Pin){ORIGIN_COUNTED, .rolled = !pinning->order->locks && (!is_settled(water) || water->pin.rolled)};
        add_pin(pinning, pin, entry);
    }
}

/* A card or piece that found no room. A roll may find it some, so it is never locked. */
static void pin_unplaced(const Pinning *pinning, const Unplaced *unplaced)
{
    const Table *table = pinning->table;
    const DrawnCard *card = unplaced->card >= 0 ? table_card(table, unplaced->card) : NULL;
    const Description *entry = card ? NULL : entry_at(pinning->scenario, unplaced->entry, unplaced->kind);
    const Terrain *terrain = card ? card->terrain : kinds_find(table->rules, unplaced->kind);
    if (entry && entry->pin.left_out)
        pinning->gone[entry->index] = false;
    if (!terrain || (card && (unplaced->taken_off || !pinning->records)) ||
        (entry && (entry->pin.left_out || description_is_border(entry))))
        return;
    Description *pin = card ? describe_pose(&table->battle, terrain, card->at, card->angle_deg)
                            : description_new(terrain_is_crossing(terrain) ? NULL : terrain);
    pin->crossing = pin->terrain ? pin->crossing : terrain->crossing;
    pin->owner = card ? card->force : -1;
    pin->pin =
        (Pin){card ? ORIGIN_CARD : ORIGIN_COUNTED, unplaced->card + 1, .rolled = true, .left_out = unplaced->reason};
    add_pin(pinning, pin, entry);
}

static void write_pins(const Pinning *pinning)
{
    const Table *table = pinning->table;
    const bool whole = !pinning->order->kept;
    FOR_EACH (const Description, entry, pinning->scenario->features)
        pinning->gone[entry->index] = description_is_pin(entry) && !(whole && pinning->scenario->held);
    /* In the order of their numbers, which they then keep. */
    FOR_EACH (const Feature, feature, table->features)
        if (is_kept(pinning, feature) && !feature_is_copy(feature))
            pin_feature(pinning, feature);
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        pin_crossing(pinning, crossing);
    for (int i = 0; whole && i < LENGTH(table->unplaced); i++)
        pin_unplaced(pinning, &g_array_index(table->unplaced, Unplaced, i));
    draft_remove(pinning->draft, "features", pinning->gone);
    draft_append(pinning->draft, "features", pinning->added);
}

static void write_record(const PinOrder *order, Draft *draft)
{
    const Scenario *scenario = order->scenario;
    Node *record = node_new(NODE_MAP, NOWHERE);
    node_set(record, "seed", write_seed(scenario->battle.seed));
    node_set(record, "method", method_choice_write(&scenario->method_choice));
    /* Those of the selection start with the scenario's own. */
    record_write(record, order->table,
                 order->selection ? order->selection->bare->notes->str + strlen(scenario->notes) : "");
    draft_set(draft, "held", record);
}

void pins_write(Draft *draft, const PinOrder *order)
{
    const Scenario *scenario = order->scenario;
    const Node *typed = draft_get(draft, "objectives");
    Node *objectives = order->kept ? objective_list_release(typed) : objective_list_hold(scenario, order->table, typed);
    g_autofree bool *gone = g_new0(bool, scenario->features->len + 1);
    const Pinning pinning = {order,
                             scenario,
                             order->table,
                             !order->kept && needs_record(scenario),
                             draft,
                             gone,
                             node_new(NODE_LIST, NOWHERE)};
    write_pins(&pinning);
    if (objectives || order->kept)
        draft_update(draft, "objectives", objectives);
    if (pinning.records)
        write_record(order, draft);
    else if (order->kept)
        draft_set(draft, "held", NULL);
}
