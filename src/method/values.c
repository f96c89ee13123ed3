#include "method/values.h"

#include "base/words.h"
#include "geom/region.h"

enum { MOST_CORNERS = 50, MOST_DICE = 20, MOST_SIDES = 100, MOST_TEXT = 60 };

static const Range SIDES_MM = {5, 3000}; /* of a piece */

#define NUMBER "(\\d{1,6}(?:[.,]\\d{1,4})?)"

double amount_throw(const Amount *amount, Random *random)
{
    double total = amount->plus;
    for (int i = 0; i < amount->dice; i++)
        total += 1 + random_below(random, amount->sides);
    return total;
}

Node key_as_node(const Node *entry)
{
    return (Node){.kind = NODE_TEXT,
                  .text = (char *)node_typed_key(entry),
                  .key = entry->parent ? entry->parent->key : NULL,
                  .parent = entry->parent,
                  .span = entry->key_span};
}

const Setting *setting_find(const Scope *scope, const char *name)
{
    FOR_EACH_IN (Setting, setting, scope->settings) {
        if (words_match(setting->key, name)) {
            setting->used = true;
            return setting;
        }
    }
    return NULL;
}

int setting_choice(const Setting *setting, const char *name)
{
    for (int i = 0; i < node_count(setting->choices); i++)
        if (words_match(node_at(setting->choices, i)->text, name))
            return i;
    return -1;
}

/* The groups of a match, with "" for each that is missing; or NULL. */
static GStrv match(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    if (!text || strlen(text) > MOST_TEXT || !g_regex_match(regex, text, 0, &found))
        return NULL;
    GStrv groups = g_new0(char *, (gsize)g_regex_get_capture_count(regex) + 2);
    for (int i = 0; i <= g_regex_get_capture_count(regex); i++) {
        char *group = g_match_info_fetch(found, i);
        groups[i] = group ? group : g_strdup("");
    }
    return groups;
}

static double number_of(const char *digits, double fallback)
{
    Measure measure;
    return measure_parse(digits, &measure) ? measure.value : fallback;
}

/* A value as it is typed: dice or a range, in a unit or none. */
typedef struct {
    int dice, sides;
    double low, high; /* for dice, `low` is what is added */
    double unit_mm;
    const Setting *own_unit; /* or NULL */
} Typed;

static bool parse_unit(const Scope *scope, const char *text, Typed *typed)
{
    const Setting *own = setting_find(scope, text);
    g_autofree char *one = g_strconcat("1 ", text, NULL);
    Measure measure = {0};
    const bool known = own ? own->is_length : measure_parse(one, &measure) && measure.value == 1;
    typed->own_unit = own;
    typed->unit_mm = own ? amount_least(&own->amount) : measure.unit_mm;
    return known;
}

static bool parse(const Scope *scope, const char *text, Typed *typed)
{
    Measure measure;
    *typed = (Typed){0};
    if (measure_parse(text, &measure)) {
        *typed = (Typed){.low = measure.value, .high = measure.value, .unit_mm = measure.unit_mm};
        return measure.value >= 0;
    }
    g_auto(GStrv) dice = match("^\\s*(\\d{0,3})\\s*d\\s*(\\d{1,4})\\s*(?:([-+−])\\s*(\\d{1,4}))?\\s*(.*?)\\s*$", text);
    if (dice) {
        *typed = (Typed){(int)number_of(dice[1], 1), (int)number_of(dice[2], 0),
                         .low = number_of(dice[4], 0) * (g_strcmp0(dice[3], "+") == 0 ? 1 : -1)};
        return typed->dice >= 1 && typed->sides >= 2 && parse_unit(scope, dice[5], typed);
    }
    g_auto(GStrv) range = match("^\\s*" NUMBER "\\s*(?:(?:\\.\\.|…|-|–|to)\\s*" NUMBER ")?\\s*(.*?)\\s*$", text);
    if (!range)
        return false;
    typed->low = number_of(range[1], 0);
    typed->high = number_of(range[2], typed->low);
    return typed->low <= typed->high && parse_unit(scope, range[3], typed);
}

/* A typed length in the table's units. Inches go to the round figure that rule text would give them. */
static double restated(const Scope *scope, const Typed *typed, double value)
{
    const Units units = scope->battle->units;
    const double mm = value * typed->unit_mm;
    if (typed->own_unit || typed->unit_mm == 0)
        return round(value * 100) / 100;
    if (units == UNITS_INCH || measure_is_metric((Measure){value, typed->unit_mm}))
        return round(mm / units_mm(units) * 100) / 100;
    return length_to_metric(mm) / units_mm(units);
}

/* With no unit, for one that comes after it. Pips cannot be converted, so dice in another unit are multiplied. */
static ShortText figures_of(const Scope *scope, const Typed *typed)
{
    if (!typed->dice) {
        const double low = restated(scope, typed, typed->low), high = restated(scope, typed, typed->high);
        return low == high ? short_text("%g", low) : short_text(typed->unit_mm > 0 ? "%g–%g" : "%g to %g", low, high);
    }
    const ShortText dice = short_text("%sD%d%s", typed->dice > 1 ? short_text("%d", typed->dice).text : "",
                                      typed->sides, typed->low != 0 ? short_text("%+g", typed->low).text : "");
    const double pip = restated(scope, typed, 1);
    return pip == 1 ? dice : short_text(typed->low != 0 ? "(%s)\u00a0×\u00a0%g" : "%s\u00a0×\u00a0%g", dice.text, pip);
}

static ShortText unit_of(const Scope *scope, const Typed *typed)
{
    g_autofree char *own = words_one_line(typed->own_unit ? typed->own_unit->name : "", 6);
    return *own                                 ? short_text("\u00a0%s", own)
           : typed->unit_mm == 0                ? (ShortText){""}
           : scope->battle->units == UNITS_INCH ? (ShortText){"″"}
                                                : (ShortText){"\u00a0cm"};
}

static Amount amount_of(const Scope *scope, const Typed *typed)
{
    const bool ranged = typed->high > typed->low && !typed->dice;
    return (Amount){
        ranged ? 1 : typed->dice, ranged ? (int)(typed->high - typed->low) + 1 : typed->sides,
        typed->low - ranged,      typed->unit_mm > 0 ? typed->unit_mm : 1,
        typed->dice > 0,          short_text("%s%s", figures_of(scope, typed).text, unit_of(scope, typed).text)};
}

static Amount refuse(const Scope *scope, const Node *node, const char *what, const char *examples)
{
    diagnostic_hint(read_fault(scope->report, node, "`%s` is not %s", node->text, what), "write it like %s", examples);
    return (Amount){.unit = 1};
}

static Amount within_limits(const Scope *scope, const Node *node, Amount amount, double most, const char *limit)
{
    if (amount.thrown && (amount.dice > MOST_DICE || amount.sides > MOST_SIDES))
        read_fault(scope->report, node, "`%s` is past the limit of %d dice of %d sides", node->text, MOST_DICE,
                   MOST_SIDES);
    else if (amount_most(&amount) > most)
        read_fault(scope->report, node, "`%s` is past the limit of %s", node->text, limit);
    else
        return amount;
    return (Amount){.unit = 1};
}

Amount count_read(const Scope *scope, const Node *node)
{
    if (!read_text(scope->report, node, NULL))
        return (Amount){.unit = 1};
    const Setting *input = setting_find(scope, node->text);
    if (input && !input->choices && !input->is_length)
        return input->amount;
    g_auto(GStrv) rate = match("^(.*?)\\s+(?:per|for each|for every)\\s+(.*)$", node->text);
    Typed typed, per = {0};
    if (!parse(scope, rate ? rate[1] : node->text, &typed) || typed.unit_mm > 0 || typed.low != floor(typed.low) ||
        typed.high != floor(typed.high) ||
        (rate && (!parse(scope, rate[2], &per) || typed.dice || per.dice || per.low * per.unit_mm < 1)))
        return refuse(scope, node, "a count", "`3`, `2..3`, `d3+2` or `1 per 12in`");
    if (rate) {
        const double times = ceil(scope->battle->width_mm / (per.low * per.unit_mm) - 1e-6);
        typed.low *= times;
        typed.high *= times;
    }
    typed.high = MIN(typed.high, MAX(typed.low, 1e6));
    return within_limits(scope, node, amount_of(scope, &typed), MOST_PIECES, short_text("%d", MOST_PIECES).text);
}

Amount dice_read(const Scope *scope, const Node *node)
{
    enum { MOST_TOTAL = 200 };
    Typed typed;
    if (!read_text(scope->report, node, NULL))
        return (Amount){.unit = 1};
    if (!parse(scope, node->text, &typed) || !typed.dice || typed.unit_mm > 0 || typed.dice + typed.low < 0)
        return refuse(scope, node, "a throw of dice", "`d6`, `2d6` or `d6+1`");
    return within_limits(scope, node, amount_of(scope, &typed), MOST_TOTAL, short_text("%d", MOST_TOTAL).text);
}

Amount distance_read(const Scope *scope, const Node *node)
{
    if (!read_text(scope->report, node, NULL))
        return (Amount){.unit = 1};
    const Setting *input = setting_find(scope, node->text);
    if (input && input->is_length)
        return input->amount;
    Typed typed;
    if (!parse(scope, node->text, &typed) || (typed.unit_mm == 0 && (typed.dice || typed.high > 0)))
        return refuse(scope, node, "a length", "`3in`, `10cm` or `2d6in`, with its unit");
    return within_limits(scope, node, amount_of(scope, &typed), LIMIT_TABLE_MAX_MM, "40 ft");
}

Amount span_read(const Scope *scope, const Node *node)
{
    const Amount amount = distance_read(scope, node);
    return amount.dice ? refuse(scope, node, "a fixed length", "`3in` or `10cm`") : amount;
}

static bool check_sides(const Scope *scope, const Node *node, Range sides_mm)
{
    const bool sound = sides_mm.least >= SIDES_MM.least && sides_mm.most <= SIDES_MM.most;
    if (!sound)
        read_fault(scope->report, node, "each side of a piece must be from %g to %g mm", SIDES_MM.least, SIDES_MM.most);
    return sound;
}

SizeRange size_read(const Scope *scope, const Node *node)
{
    const SizeRange fallback = {.length_mm = {100, 100}};
    if (!read_text(scope->report, node, NULL))
        return fallback;
    g_auto(GStrv) pair = match("^(.*?)\\s*(?:x|×|\\*|by)\\s*([\\d½¼¾].*)$", node->text);
    Typed sides[2] = {{0}};
    bool sound = parse(scope, pair ? pair[1] : node->text, &sides[0]) && (!pair || parse(scope, pair[2], &sides[1]));
    for (int i = 0; i < 2 && sound; i++) {
        sides[i].own_unit = sides[sides[i].unit_mm > 0 ? i : !i].own_unit;
        sides[i].unit_mm = sides[sides[i].unit_mm > 0 ? i : !i].unit_mm;
        sound = !sides[i].dice && sides[i].unit_mm > 0;
    }
    if (!sound) {
        refuse(scope, node, "a size", "`6x4in`, or `6..12in` for a length in a range, with its unit");
        return fallback;
    }
    const int longer = sides[1].high * sides[1].unit_mm > sides[0].high * sides[0].unit_mm;
    const Typed *length = &sides[longer], *width = &sides[!longer];
    const SizeRange size = {
        {length->low * length->unit_mm, length->high * length->unit_mm},
        {width->low * width->unit_mm, width->high * width->unit_mm},
        .words = pair ? short_text("%s%s\u00a0×\u00a0%s%s", figures_of(scope, length).text,
                                   length->own_unit == width->own_unit ? "" : unit_of(scope, length).text,
                                   figures_of(scope, width).text, unit_of(scope, width).text)
                      : short_text("%s%s long", figures_of(scope, length).text, unit_of(scope, length).text)};
    const double shortest = pair ? MIN(size.length_mm.least, size.width_mm.least) : size.length_mm.least;
    return check_sides(scope, node, (Range){shortest, size.length_mm.most}) ? size : fallback;
}

SizeRange outline_read(const Scope *scope, const Node *node)
{
    const int faults = report_error_count(scope->report);
    g_autoptr(Path) ring = path_new();
    g_autoptr(GString) words = g_string_new("");
    for (int i = 0; i < read_count(scope->report, node, MOST_CORNERS); i++) {
        const Node *corner = node_at(node, i);
        if (corner->kind != NODE_LIST || node_count(corner) != 2) {
            diagnostic_hint(read_fault(scope->report, corner, "an `outline` is a list of corners"),
                            "write it like `[[0, 0], [8in, 0], [0, 6in]]`");
            break;
        }
        const Amount east = span_read(scope, node_at(corner, 0)), north = span_read(scope, node_at(corner, 1));
        path_add(ring, (Point){amount_least(&east), amount_least(&north)});
        prose_list(words, " ", "(%s,\u00a0%s)", east.words.text, north.words.text);
    }
    const Box box = path_bounds(ring);
    const double length = box_width(box), width = box_height(box);
    if (report_error_count(scope->report) == faults && (ring->count < 3 || !ring_is_valid(ring)))
        diagnostic_hint(read_fault(scope->report, node, "this outline crosses itself or has no area"),
                        "list three or more corners, in the order in which you would walk round it");
    if (report_error_count(scope->report) == faults)
        check_sides(scope, node, (Range){MIN(length, width), MAX(length, width)});
    if (report_error_count(scope->report) > faults)
        return (SizeRange){.length_mm = {100, 100}};
    path_move(ring, (Pose){point_scale(box_centre(box), -1), 0});
    return (SizeRange){{length, length},
                       {width, width},
                       .outline = g_steal_pointer(&ring),
                       g_string_chunk_insert(scope->texts, words->str)};
}

bool is_share(const Node *node)
{
    return node && node->text && (strpbrk(node->text, "%/") || strstr(node->text, " in "));
}

double share_read(const Scope *scope, const Node *node)
{
    if (!read_text(scope->report, node, NULL))
        return 0;
    g_auto(GStrv) parts = match("^\\s*" NUMBER "\\s*(?:%|(?:/|in)\\s*" NUMBER ")\\s*$", node->text);
    const double share = parts ? number_of(parts[1], -1) / number_of(parts[2], 100) : -1;
    if (share >= 0 && share <= 1)
        return share;
    refuse(scope, node, "a share of the whole", "`25%`, `1/3` or `1 in 3`");
    return 0;
}

/* The choice that `hexes` gives to the first force's landscape, or else the first. */
static int usual_choice(const Scope *scope, const Setting *setting, const Node *landscapes)
{
    const Landscape *own = scope->battle->forces[0].landscape;
    int usual = 0;
    for (int i = 0, count = read_entry_count(scope->report, landscapes, MOST_CHOICES); i < count; i++) {
        const Node *entry = landscapes->items->pdata[i], key = key_as_node(entry);
        const int choice = setting_choice(setting, key.text);
        if (choice < 0)
            read_fault(scope->report, &key, "`%s` is not one of the `choices`", key.text);
        else if (read_says(entry, "deserts")
                     ? own->desert
                     : rules_read_landscapes(scope->rules, scope->report, entry) & landscape_bit(scope->rules, own))
            usual = choice;
    }
    return usual;
}

static const Landscape *first_landscape(const Rules *rules, const Node *list)
{
    g_autoptr(Report) unheard = report_new();
    for (int i = 0; i < rules->landscape_count && read_says(list, "deserts"); i++)
        if (rules->landscapes[i].desert)
            return &rules->landscapes[i];
    return node_count(list) ? rules_read_landscape(rules, unheard, node_at(list, 0)) : NULL;
}

static void read_choices(const Scope *scope, const Node *node, const Node *given, Setting *setting)
{
    Report *report = scope->report;
    const int faults = report_error_count(report);
    const Node *list = node->kind == NODE_MAP && read_map(report, node, NAMES("choices", "hexes"))
                           ? read_required(report, node, "choices")
                           : node;
    const char *names[MOST_CHOICES + 1] = {0};
    for (int i = 0; i < read_count(report, list, MOST_CHOICES); i++)
        names[i] = read_short_text(report, node_at(list, i), LIMIT_NAME_CHARS, "");
    if (list && node_count(list) == 0)
        read_fault(report, list, "`%s` has nothing to choose from", setting->name);
    if (report_error_count(report) > faults)
        return;
    setting->choices = list;
    setting->choice = usual_choice(scope, setting, node_get(node, "hexes"));
    const int choice = read_text(report, given, NULL) ? words_find(given->text, names) : setting->choice;
    if (choice < 0)
        read_unknown(report, given, setting->name, names);
    setting->choice = MAX(choice, 0);
    g_autofree char *key = words_fold(names[setting->choice]);
    setting->landscape = first_landscape(scope->rules, node_get(node_get(node, "hexes"), key));
}

static void read_setting(const Scope *scope, const Node *node, const Node *given)
{
    Setting setting = {node->key, node_typed_key(node), .amount.unit = 1};
    Typed typed;
    if (node->items) {
        read_choices(scope, node, given, &setting);
    } else {
        setting.is_length = node->text && parse(scope, node->text, &typed) && typed.unit_mm > 0;
        setting.amount = (setting.is_length ? span_read : count_read)(scope, given ? given : node);
        /* Bases are sold in millimetres, even to those who measure their tables in inches. */
        const double mm = amount_least(&setting.amount);
        if (setting.is_length)
            setting.amount.words = length_precise(mm, scope->battle->units == UNITS_CM ? UNITS_CM : length_system(mm));
    }
    g_array_append_val(scope->settings, setting);
}

void settings_read(const Scope *scope, const Node *method)
{
    const Node *inputs = node_get(method, "inputs"), *with = node_get(method, "with");
    const char *names[MOST_SETTINGS + 1] = {0};
    for (int i = 0, count = read_entry_count(scope->report, inputs, MOST_SETTINGS); i < count; i++) {
        const Node *node = inputs->items->pdata[i];
        names[i] = node->key;
        read_setting(scope, node, node_get(with, node->key));
    }
    for (int i = 0, count = read_entry_count(scope->report, with, MOST_SETTINGS); i < count; i++) {
        const Node key = key_as_node(with->items->pdata[i]);
        if (!*names)
            read_fault(scope->report, &key, "this method has no inputs, so `%s` means nothing to it", key.text);
        else if (words_find(key.text, names) < 0)
            read_unknown(scope->report, &key, "input", names);
    }
}
