/* From a tree to a method. */
#include "method/reader.h"

enum { MOST_NAMED = 100, MOST_NOTES = 20 };

/* NULL unless it is a map, and within the limit. */
static const Node *read_section(Report *report, const Node *tree, const char *key, int most)
{
    const Node *map = node_get(tree, key);
    const int count = read_entry_count(report, map, most);
    return count && count == LENGTH(map->items) ? map : NULL;
}

static void read_goal(MethodReader *reader, const Node *entry)
{
    Report *report = reader->report;
    const Node *count = read_entry(report, entry, "count", NAMES("count", "in", "name", "reach")),
               *reach = node_get(entry, "reach");
    const Amount reach_length = span_read(&reader->scope, reach);
    if (amount_least(&reach_length) > REACH_RANGE_MM.most)
        report_warning(report, reach->span, "`%s` is past the limit of a reach, so it is taken as %s", reach->text,
                       length_tape(REACH_RANGE_MM.most, reader->scope.battle->units).text);
    Goal goal = {.count = count ? count_read(&reader->scope, count) : (Amount){.plus = 1, .unit = 1, .words = {"1"}},
                 .reach_mm = reach ? MIN(amount_least(&reach_length), REACH_RANGE_MM.most) : USUAL_REACH_MM,
                 .span = entry->span};
    goal.post = (Post)read_choice(report, node_get(entry, "in"), "place for an objective",
                                  NAMES("between", "centre|center|middle", "zones|zone"), POST_BETWEEN);
    goal.name = read_short_text(report, node_get(entry, "name"), LIMIT_NAME_CHARS, "");
    g_array_append_val(reader->method->goals, goal);
}

static void read_goals(MethodReader *reader, const Node *list)
{
    for (int i = 0; !read_says(list, "none|no") && i < read_count(reader->report, list, LIMIT_OBJECTIVES); i++)
        read_goal(reader, node_at(list, i));
    double most = 0;
    FOR_EACH_IN (const Goal, goal, reader->method->goals)
        most += amount_most(&goal->count);
    if (most > LIMIT_OBJECTIVES)
        read_fault(reader->report, list, "these are up to %g objectives, past the limit of %d", most, LIMIT_OBJECTIVES);
}

/* The inputs, regions, tables and tags that the steps and rules may name. False after a fault. */
static bool read_names(MethodReader *reader, const Node *tree)
{
    Report *report = reader->report;
    const int faults = report_error_count(report);
    settings_read(&reader->scope, tree);
    named_regions_read(&reader->scope, read_section(report, tree, "regions", MOST_NAMED));
    reader->scope.tables = read_section(report, tree, "tables", MOST_LOOKUPS);
    const Node *tags = read_section(report, tree, "tags", MOST_NAMED);
    FOR_EACH (const Node, tag, node_children(tags))
        kinds_read(reader, tag);
    reader->tags = tags; /* only now, since one tag cannot name another */
    return report_error_count(report) == faults;
}

static void read_words(Report *report, const Node *tree)
{
    const Node *notes = node_get(tree, "notes");
    for (const char *const *key = NAMES("title", "after", "about"); *key; key++)
        read_short_text(report, node_get(tree, *key), LIMIT_TITLE_CHARS, NULL);
    for (int i = 0; i < read_count(report, notes, MOST_NOTES); i++)
        read_text(report, node_at(notes, i), NULL);
}

static void term_free(Term *term)
{
    g_ptr_array_unref(term->all);
    g_free(term->action);
    path_free(term->size.outline);
    g_free(term);
}

static void lookup_free(Lookup *lookup)
{
    g_array_unref(lookup->rows);
    g_free(lookup);
}

Method *method_read(Report *report, const Node *tree, const Rules *rules, const Battle *battle, bool objectives)
{
    const int faults = report_error_count(report);
    Method *method = g_new(Method, 1);
    *method = (Method){.settings = g_array_new(FALSE, FALSE, sizeof(Setting)),
                       .terms = g_ptr_array_new_with_free_func((GDestroyNotify)term_free),
                       .lookups = g_ptr_array_new_with_free_func((GDestroyNotify)lookup_free),
                       .rules = g_ptr_array_new_with_free_func(g_free),
                       .demands = g_array_new(FALSE, FALSE, sizeof(Demand)),
                       .goals = g_array_new(FALSE, FALSE, sizeof(Goal)),
                       .texts = g_string_chunk_new(256)};
    read_map(report, tree,
             NAMES("name", "title", "after", "about", "notes", "inputs", "with", "table", "deployment", "objectives",
                   "symmetry", "terrain", "effects", "tags", "regions", "tables", "rules", "steps"));
    method->name = read_short_text(report, node_get(tree, "name"), LIMIT_NAME_CHARS, "house method");
    read_words(report, tree);
    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(NamedRegion));
    MethodReader reader = {
        report, rules, {report, rules, battle, method->settings, regions, .texts = method->texts}, .method = method};
    if (!read_names(&reader, tree)) /* each use of a faulty name would be a second message for the same mistake */
        return method;

    const Node *steps = node_get(tree, "steps");
    Term *all = term_new(&reader, TERM_ALL, steps);
    method->steps = all;
    for (int i = 0; i < read_count(report, steps, MOST_NAMED); i++)
        g_ptr_array_add(all->all, (void *)term_read(&reader, node_at(steps, i), SORT_PIECE));
    method_rules_read(&reader, node_get(tree, "rules"));
    read_goals(&reader, node_get(tree, "objectives"));
    if (!objectives)
        g_array_set_size(method->goals, 0);
    if (report_error_count(report) == faults)
        lookups_check(&reader);
    if (report_error_count(report) == faults)
        report_idle_keys(&reader, tree);
    if (report_error_count(report) == faults)
        write_chart_text(method, tree, rules, battle);
    return method;
}

void method_free(Method *method)
{
    if (!method)
        return;
    g_array_unref(method->settings);
    g_ptr_array_unref(method->terms);
    g_ptr_array_unref(method->lookups);
    g_ptr_array_unref(method->rules);
    g_array_unref(method->demands);
    g_array_unref(method->goals);
    node_free(method->procedure);
    g_string_chunk_free(method->texts);
    g_free(method);
}
