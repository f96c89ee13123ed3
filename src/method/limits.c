/* A method's `rules`: caps and floors, gaps, where kinds may lie, and aims for the table as a whole. */
#include "base/words.h"
#include "method/explain.h"
#include "method/reader.h"

static Quota read_quota(const MethodReader *reader, const Node *node, GString *words, const char *lead)
{
    Quota quota = {.share = is_share(node), .given = node};
    const Amount count = count_read(&reader->scope, quota.share ? NULL : node);
    quota.amount = quota.share ? share_read(&reader->scope, node) : amount_least(&count);
    if (count.dice)
        read_fault(reader->report, node, "a cap or floor is a fixed number, or a share of the pieces");
    if (node)
        prose_list(words, ", ", "%s %s", lead,
                   quota.share ? short_text("%.0f%% of the pieces", 100 * quota.amount).text : count.words.text);
    return quota;
}

static void read_quotas(MethodReader *reader, const Node *entry, Rule *rule, GString *words)
{
    Report *report = reader->report;
    rule->least = read_quota(reader, node_get(entry, "least"), words, "at least");
    rule->most = read_quota(reader, node_get(entry, "most"), words, "at most");
    rule->most_kinds = read_whole(report, node_get(entry, "kinds"), (Range){1, MOST_TERRAINS}, 0);
    each_read(reader, node_get(entry, "each"), &rule->each_kind, &rule->each_player, &rule->each_cell, &rule->cells);
    rule->drops = read_choice(report, node_get(entry, "else"), "`else`", NAMES("redraw|reroll|again", "drop"), 0);
    if (!rule->least.given && !rule->most.given)
        read_refuse_keys(report, entry, NAMES("each"), "needs `most` or `least`");
    if ((!rule->most.given || rule->most.share) && !rule->most_kinds)
        read_refuse_keys(report, entry, NAMES("else"), "needs a number for `most`");
    prose_append(words, "%s%s", rule->each_kind ? " of each kind" : "", rule->each_player ? " for each player" : "");
    if (rule->each_cell)
        prose_append(words, " in %s%s", rule->cells.name ? "each " : "",
                     rule->cells.name ? rule->cells.name : rule->cells.words);
    if (rule->most_kinds)
        prose_list(words, "; ", "no more than %d of these kinds on the table", rule->most_kinds);
    if ((rule->most.given && !rule->most.share) || rule->most_kinds)
        g_string_append(words, rule->drops       ? " (leave out any more)"
                               : rule->each_cell ? ""
                                                 : " (choose again in place of any more)");
}

static void add_demand(const MethodReader *reader, const Rule *rule, Demand demand)
{
    demand.clause = &rule->clause;
    g_array_append_val(reader->method->demands, demand);
}

static void read_gap(const MethodReader *reader, const Node *entry, const Rule *rule, GString *words)
{
    const Node *gap = node_get(entry, "gap"), *from = node_get(entry, "from");
    if (!gap) {
        read_refuse_keys(reader->report, entry, NAMES("from", "touch"), "needs `gap`");
        return;
    }
    const Amount length = span_read(&reader->scope, gap);
    Demand demand = {DEMAND_GAP, amount_least(&length), rule->of, .enemy = read_says(from, "enemy|opponent"),
                     .middle = rule->placing.middle};
    demand.from = from ? kinds_read(reader, demand.enemy ? NULL : from) : rule->of;
    demand.touch = read_flag(reader->report, node_get(entry, "touch"), false);
    add_demand(reader, rule, demand);
    g_autofree char *others = demand.enemy ? g_strdup("the opponent’s pieces") : explain_kinds(reader->rules, from);
    prose_list(words, "; ", "at least %s %s%s%s%s", length.words.text, from ? "from " : "apart", from ? others : "",
               demand.middle ? ", middle to middle" : "", demand.touch ? ", or else two may touch" : "");
}

static void read_aims(const MethodReader *reader, const Node *entry, const Rule *rule, GString *words)
{
    const Node *cover = node_get(entry, "cover"), *span = node_get(entry, "span"), *hide = node_get(entry, "hide"),
               *lanes = node_get(entry, "lanes");
    const double covered = share_read(&reader->scope, cover), hidden = share_read(&reader->scope, hide);
    const Amount widest = span_read(&reader->scope, span), band = span_read(&reader->scope, lanes);
    Kinds screens = rule->of;
    for (int i = 0; i < reader->rules->terrain_count; i++)
        screens.of[i] &= reader->rules->terrains[i].screen_ft > 0 || reader->rules->terrains[i].most_layers > 0;
    if (cover) {
        add_demand(reader, rule, (Demand){DEMAND_COVER, covered, .of = rule->of});
        prose_list(words, "; ", "cover about %.0f%% of the table", 100 * covered);
    }
    if (span) {
        add_demand(reader, rule, (Demand){DEMAND_SPAN, amount_least(&widest), .of = rule->of});
        prose_list(words, "; ", "leave no empty span wider than %s", widest.words.text);
    }
    if (hide) {
        add_demand(reader, rule, (Demand){DEMAND_HIDE, hidden, .of = screens});
        prose_list(words, "; ", "aim to hide %.0f%% of each zone from the other", 100 * hidden);
    }
    if (lanes) {
        add_demand(reader, rule, (Demand){DEMAND_LANES, amount_least(&band), .of = screens});
        prose_list(words, "; ", "leave no lane open from zone to zone in the middle %s", band.words.text);
    }
}

static void read_ground(MethodReader *reader, const Node *entry, Rule *rule, GString *words)
{
    static const char *const STRADDLE_WORDS[] = {"", "stays in its own part of the table",
                                                 "may reach into one neighbouring part of the table",
                                                 "must reach into one neighbouring part of the table"};
    rule->straddle = (Straddle)(STRADDLE_NEVER + read_choice(reader->report, node_get(entry, "cross"), "`cross`",
                                                             NAMES("never|no", "may|yes", "must"), -1));
    rule->angle_step_deg = read_number(reader->report, node_get(entry, "angles"), (Range){1, 180}, 0);
    g_autofree char *placing = explain_placing(&rule->placing);
    for (const char *const *part = NAMES(placing, STRADDLE_WORDS[rule->straddle]); *part; part++)
        if (**part)
            prose_list(words, "; ", "%s", *part);
    if (rule->angle_step_deg > 0)
        prose_list(words, "; ", "turned by multiples of %g°", rule->angle_step_deg);
}

static void read_rule(MethodReader *reader, const Node *entry)
{
    Report *report = reader->report;
    const int faults = report_error_count(report);
    if (!read_map(report, entry,
                  NAMES("of", "most", "least", "kinds", "each", "else", "gap", "from", "touch", "in", "outside",
                        "measure", "size", "outline", "cross", "angles", "cover", "span", "hide", "lanes", "say")))
        return;
    Rule *rule = g_new(Rule, 1);
    g_ptr_array_add(reader->method->rules, rule);
    *rule = (Rule){{"", entry->span, true}, entry, .of = kinds_read(reader, node_get(entry, "of"))};
    rule->placing = placing_read(reader, entry);
    if (report_error_count(report) > faults)
        return;
    g_autoptr(GString) words = g_string_new("");
    read_quotas(reader, entry, rule, words);
    read_gap(reader, entry, rule, words);
    read_ground(reader, entry, rule, words);
    read_aims(reader, entry, rule, words);
    if (rule->of.objectives)
        read_refuse_keys(
            report, entry,
            NAMES("most", "least", "kinds", "size", "outline", "cross", "angles", "cover", "span", "hide", "lanes"),
            "does not apply to objectives");
    if (words->len == 0 && report_error_count(report) == faults)
        diagnostic_hint(read_fault(report, entry, "this rule asks for nothing"),
                        "give it `most`, `least`, `gap` or the like");
    g_autofree char *kinds = explain_kinds(reader->rules, node_get(entry, "of")), *subject = words_capitalise(kinds);
    const char *say = say_read(reader, node_get(entry, "say"), LIMIT_TITLE_CHARS);
    rule->clause.words = say ? say : prose_keep(reader->method->texts, prose("%s: %s.", subject, words->str));
}

/* The rules for each choice of an input. All are checked, and this fight's are kept. */
static void read_chosen_rules(MethodReader *reader, const Node *entry)
{
    Method *method = reader->method;
    const Setting *input = choices_read(reader, node_get(entry, "for"));
    for (int i = 0; input && i < read_entry_count(reader->report, entry, MOST_CHOICES + 1); i++) {
        const Node *list = entry->items->pdata[i], key = key_as_node(list);
        const int choice = setting_choice(input, key.text), rules = LENGTH(method->rules);
        const guint demands = method->demands->len;
        if (g_str_equal(list->key, "for"))
            continue;
        if (choice < 0)
            read_fault(reader->report, &key, "`%s` is not one of the choices for `%s`", key.text, input->name);
        for (int j = 0; choice >= 0 && j < read_count(reader->report, list, MOST_RULES); j++)
            read_rule(reader, node_at(list, j));
        if (choice != input->choice) {
            g_ptr_array_set_size(method->rules, rules);
            g_array_set_size(method->demands, demands);
        }
    }
}

void method_rules_read(MethodReader *reader, const Node *list)
{
    for (int i = 0; i < read_count(reader->report, list, MOST_RULES); i++)
        (node_get(node_at(list, i), "for") ? read_chosen_rules : read_rule)(reader, node_at(list, i));
    if (LENGTH(reader->method->rules) > MOST_RULES)
        read_fault(reader->report, list, "these are %d rules, past the limit of %d", LENGTH(reader->method->rules),
                   MOST_RULES);
}
