#include "api/pins.h"

#include "scenario/write.h"
#include "table/describe.h"

typedef struct {
    const Scenario *scenario;
    const Table *table;
    const PinOrder *order;
    Pins pins;
} Pinning;

/* The entry that something came from; NULL for none, or where a saved table and its scenario disagree. */
static const Description *entry_at(const Pinning *pinning, int index, const char *kind)
{
    const GPtrArray *features = pinning->scenario->features;
    const Description *entry = index >= 0 && index < LENGTH(features) ? features->pdata[index] : NULL;
    return entry && g_str_equal(description_kind(entry), kind) ? entry : NULL;
}

/* Takes the description. */
static void add_pin(const Pinning *pinning, Description *pin, bool was_fixed)
{
    pin->rolled = pinning->order->holding && !was_fixed;
    node_append(pinning->pins.entries, write_description(pin, &pinning->table->battle));
    description_free(pin);
}

/* The pin stands for one of those that the entry asks for. */
static void count_against(Description *pin, const Description *entry)
{
    pin->counted = true;
    pin->name = entry->name;
    pin->host = entry->host;
    pin->along = entry->along;
    pin->owner = entry->owner;
}

/* Whether it is under `pinned` already, where it then stays. */
static bool keep_pinned(const Pinning *pinning, const Feature *feature)
{
    FOR_EACH_IN (const Pin, pin, pinning->scenario->pins) {
        if (pin->feature->terrain == feature->terrain && point_distance(pin->feature->mark, feature->mark) == 0) {
            pinning->pins.gone_pinned[pin->feature->id - 1] = false;
            return true;
        }
    }
    return false;
}

static void pin_feature(const Pinning *pinning, const Feature *feature, ReadyPieces ready)
{
    const Description *entry = entry_at(pinning, feature->entry, feature->terrain->id);
    /* A table may have been saved when that entry's shape came out differently. Then the table is right. */
    const bool stale = pinning->table->format && entry && feature_has(feature, TRAIT_AREA) &&
                       entry->features->len == 1 && !outlines_match(entry->features->pdata[0], feature);
    if (entry && !stale && (description_has_position(entry) || description_is_border(entry))) {
        pinning->pins.gone_features[entry->index] = false;
        return;
    }
    if (!pinning->order->holding && keep_pinned(pinning, feature))
        return;
    Description *pin = describe_feature(pinning->table, feature, ready, pinning->order->finely);
    pin->owner = feature->owner;
    pin->name = feature->name;
    if (entry)
        count_against(pin, entry);
    else if (feature->card >= 0)
        pin->card = feature->card + 1;
    else if (feature->line >= 0 && feature->line < MOST_LINES)
        pin->line = feature->line + 1;
    else
        pin->counted = true;
    pin->alone = pinning->table->battle.symmetry != SYMMETRY_NONE && !feature->twin && !feature_is_wall(feature);
    if (stale) {
        pinning->pins.gone_features[entry->index] = true;
        pin->counted = entry->counted;
        pin->card = entry->card;
    }
    add_pin(pinning, pin, feature->fixed);
}

/* A crossing stays with its river, unless it is a road's own, which the road will get again. */
static void pin_crossing(const Pinning *pinning, const Crossing *crossing)
{
    const char *kind = CROSSING_NAMES[crossing->kind];
    const Description *entry = entry_at(pinning, crossing->entry, kind);
    bool kept = false, carried = false;
    FOR_EACH (const Feature, feature, pinning->table->features) {
        const Terrain *terrain = feature->terrain;
        if (terrain_has(terrain, TRAIT_CHANNEL) && ring_depth(feature->outline, crossing->at) > -feature->width_mm / 2)
            kept = kept || g_ptr_array_find(pinning->order->kept, feature, NULL);
        carried =
            carried || (terrain_has(terrain, TRAIT_TRAFFIC) && path_distance(feature->path, crossing->at, false) < 0.1);
    }
    if (entry && entry->laid) {
        pinning->pins.gone_features[entry->index] &= !kept;
    } else if (kept && !carried && !rules_find_terrain(pinning->table->rules, kind, WANT_ANY)) {
        Description *pin = describe_crossing(pinning->table, crossing);
        pin->counted = true;
        if (entry)
            count_against(pin, entry);
        add_pin(pinning, pin, false);
    }
}

/* A blank, or a card that was not placed. */
static void pin_bare_card(const Pinning *pinning, int index, const char *left_out)
{
    const DrawnCard *card = table_card(pinning->table, index);
    FOR_EACH (const Description, old, pinning->scenario->features) {
        if (pinning->pins.gone_features[old->index] && old->card && old->terrain == card->terrain &&
            old->features->len == 0 && point_distance(old->at, card->at) < 1) {
            pinning->pins.gone_features[old->index] = false;
            return;
        }
    }
    Description *pin = describe_pose(&pinning->table->battle, card->terrain, card->at, card->angle_deg);
    pin->card = index + 1;
    pin->owner = card->force;
    pin->left_out = left_out;
    add_pin(pinning, pin, false);
}

/* A method's piece that found no room. */
static void pin_left_out(const Pinning *pinning, const Unplaced *unplaced)
{
    const Terrain *terrain = kinds_find(pinning->table->rules, unplaced->kind);
    if (!terrain)
        return;
    Description *pin = description_new(terrain_is_crossing(terrain) ? NULL : terrain);
    pin->crossing = pin->terrain ? pin->crossing : terrain->crossing;
    pin->counted = true;
    pin->left_out = "no room was left for it";
    add_pin(pinning, pin, false);
}

static void pin_the_absent(const Pinning *pinning)
{
    const Table *table = pinning->table;
    for (int i = 0; i < LENGTH(table->deal.cards); i++)
        if (terrain_is_blank(table_card(table, i)->terrain))
            pin_bare_card(pinning, i, NULL);
    FOR_EACH (const Description, entry, pinning->scenario->features)
        if (g_strcmp0(entry->left_out, NEVER_ROLLED) == 0)
            pinning->pins.gone_features[entry->index] = false;
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced) {
        const Description *entry = unplaced->card < 0 ? entry_at(pinning, unplaced->entry, unplaced->kind) : NULL;
        if (unplaced->card >= 0) {
            pin_bare_card(pinning, unplaced->card, unplaced->reason);
        } else if (unplaced->entry < 0) {
            pin_left_out(pinning, unplaced);
        } else if (entry && entry->left_out) {
            pinning->pins.gone_features[entry->index] = false;
        } else if (entry && !description_is_border(entry)) {
            Description *pin = description_new(entry->terrain);
            pin->crossing = entry->crossing;
            pin->left_out = unplaced->reason;
            count_against(pin, entry);
            add_pin(pinning, pin, false);
        }
    }
}

Pins pins_new(const Scenario *scenario, const Table *table, const PinOrder *order)
{
    const Pinning pinning = {
        scenario,
        table,
        order,
        {node_new(NODE_LIST, NOWHERE), g_new(bool, scenario->features->len), g_new(bool, scenario->pins->len)}};
    FOR_EACH (const Description, description, scenario->features)
        pinning.pins.gone_features[description->index] = description_is_pin(description);
    for (int i = 0; i < LENGTH(scenario->pins); i++)
        pinning.pins.gone_pinned[i] = true;

    g_autoptr(GPtrArray) standard_hills = standard_hills_load();
    /* In the order of their numbers, which they then keep. */
    FOR_EACH (const Feature, feature, table->features)
        if (g_ptr_array_find(order->kept, feature, NULL) && !feature_is_copy(feature))
            pin_feature(&pinning, feature, (ReadyPieces){standard_hills, scenario->preferences.collection});
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        pin_crossing(&pinning, crossing);
    if (order->whole)
        pin_the_absent(&pinning);
    return pinning.pins;
}

bool pins_write(const Pins *pins, Draft *draft)
{
    return draft_remove(draft, "pinned", pins->gone_pinned) && draft_remove(draft, "features", pins->gone_features) &&
           draft_append(draft, "features", pins->entries);
}

void pins_clear(Pins *pins)
{
    node_free(pins->entries);
    g_free(pins->gone_features);
    g_free(pins->gone_pinned);
}
