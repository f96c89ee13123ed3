/* Edits to a scenario's text change what they should, and keep every comment and every other byte. */
#include "edits.h"
#include "support.h"

#include "base/random.h"
#include "yaml/json.h"
#include "yaml/parse.h"

/* The new text; or else the diagnostics. */
static char *edited(const char *text, Edit edit)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(GBytes) before = g_bytes_new(text, strlen(text)), after = apply_edit(report, "s.yaml", before, &edit);
    return after ? g_strndup(g_bytes_get_data(after, NULL), g_bytes_get_size(after)) : report_render(report);
}

#define SET(key, value)                                                                                                \
    {                                                                                                                  \
        EDIT_SET, 0, key, value                                                                                        \
    }
#define ADD(value)                                                                                                     \
    {                                                                                                                  \
        EDIT_ADD_FEATURE, 0, NULL, value                                                                               \
    }
#define CHANGE(index, value)                                                                                           \
    {                                                                                                                  \
        EDIT_CHANGE_FEATURE, index, NULL, value                                                                        \
    }
#define REMOVE(index)                                                                                                  \
    {                                                                                                                  \
        EDIT_REMOVE_FEATURE, index, NULL, NULL                                                                         \
    }

typedef struct {
    const char *before;
    Edit edit;
    const char *after;
} Case;

static void test_edits_look_as_a_person_would_make_them(void)
{
    static const Case CASES[] = {
        {"seed:   1   # why\ntitle: A\n", SET("seed", "22"), "seed:   22   # why\ntitle: A\n"},
        {"Seed: 1", SET("title", "'No'"), "Seed: 1\ntitle: \"No\""},
        {"seed:\n", SET("seed", "4"), "seed: 4\n"},
        {"{seed: 1}", SET("table", "6x4"), "{seed: 1, table: 6x4}"},
        {"{}", SET("rules.draw.die", "8"), "{rules: {draw: {die: 8}}}"},
        {"a: 1 # one\nb: 2\n", SET("a", NULL), "# one\nb: 2\n"},
        {"a: 1\nb: 2\n", SET("c", NULL), "a: 1\nb: 2\n"},
        {"forces: [A, {name: B}]\n", SET("forces.1.edge", "east"), "forces: [A, {name: B, edge: east}]\n"},
        {"notes: | # kept\n  Dawn # text\n\nseed: 1\n", SET("notes", "Dusk"), "notes: Dusk  # kept\n\nseed: 1\n"},
        {"notes: |\n  Dawn", SET("seed", "2"), "notes: |\n  Dawn\nseed: 2"},
        {"```yaml\nseed: 1\n```\n", SET("draws", "2"), "```yaml\nseed: 1\ndraws: 2\n```\n"},
        {"```\nnotes: >-\n  Wet.\n```\n", SET("draws", "2"), "```\nnotes: >-\n  Wet.\ndraws: 2\n```\n"},
        {"\ufeffseed:\u00a01\r\n", ADD("{kind: woods}"), "\ufeffseed:\u00a01\r\nfeatures:\r\n  - {kind: woods}\r\n"},
        {"features:\n- woods # a\n# end\nseed: 1\n", ADD("hill"), "features:\n- woods # a\n- hill\n# end\nseed: 1\n"},
        {"features: [woods]\n", ADD("hill"), "features: [woods, hill]\n"},
        {"features: [\n  woods # a\n]\n", ADD("hill"), "features: [\n  woods, # a\n  hill\n]\n"},
        {"features: woods\n", ADD("hill"), "features: [woods, hill]\n"},
        {"features: [woods]\n", CHANGE(0, "{in: south}"), "features: [{kind: woods, in: south}]\n"},
        {"features:\n  - kind: woods\n    at: [1,  2] # here\n", CHANGE(0, "{at: [3, 4], angle: 5}"),
         "features:\n  - kind: woods\n    at: [3, 4] # here\n    angle: 5\n"},
        {"features:\n  - name: A\n    kind: woods\n", CHANGE(0, "{name: null}"), "features:\n  - kind: woods\n"},
        {"features: [a, b, c]\n", REMOVE(1), "features: [a, c]\n"},
        {"features: [a, b, c]\n", REMOVE(2), "features: [a, b]\n"},
        {"features: [a, b, c]\n", REMOVE(3), "features: [a, b, c]\n"},
        {"features:\n  - a\n  - kind: b # why\n    at: [1, 2]\n  - c\n", REMOVE(1),
         "features:\n  - a\n  # why\n  - c\n"},
        {"features:\n  - &w {kind: woods}\n  - *w\n", REMOVE(1), "features:\n  - &w {kind: woods}\n"},
        {"features:\n  - &w {kind: woods}\n  - {<<: *w}\n", CHANGE(1, "{kind: hill}"),
         "features:\n  - &w {kind: woods}\n  - {<<: *w, kind: hill}\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *after = edited(CASES[i].before, CASES[i].edit);
        g_assert_cmpstr(after, ==, CASES[i].after);
    }
}

static void test_an_unsafe_edit_is_refused_with_its_reason(void)
{
    static const char SHARED[] = "features:\n  - &w {kind: woods, size: &s 5x3}\n  - *w\n  - {<<: *w, name: A}\n";
    static const Case CASES[] = {
        {SHARED, CHANGE(0, "{angle: 9}"), "the anchor `&w` makes it stand in more than one place\n  --> s.yaml:2:5"},
        {SHARED, CHANGE(1, "{angle: 9}"), "the anchor `&w` makes it stand in more than one place\n  --> s.yaml:3:5"},
        {SHARED, CHANGE(2, "{size: null}"), "the anchor `&w`"},
        {SHARED, REMOVE(0), "the anchor `&w`"},
        {SHARED, CHANGE(3, "{angle: 9}"), "no place for `features.3.angle`"},
        {"seed: 1\n", SET("seed.x", "1"), "no place for `seed.x`"},
        {"seed: [1\n", SET("seed", "1"), "s.yaml:1:"},
        {"{\"format\": 1}", SET("seed", "1"), "is a saved table"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *said = edited(CASES[i].before, CASES[i].edit);
        if (!g_str_has_prefix(said, "error: ") || !strstr(said, CASES[i].after))
            g_error("case %d: %s", i, said);
    }
}

/* A scenario in a random mixture of styles, with a numbered comment wherever one may stand. */
typedef struct {
    GString *text;
    Random random;
    int comments;
} Typist;

static void end_line(Typist *typist, int indent)
{
    if (random_chance(&typist->random, 0.4))
        g_string_append_printf(typist->text, " # note %d, [é] - a: b;", typist->comments++);
    if (random_chance(&typist->random, 0.15))
        g_string_append_printf(typist->text, "\n\n%*s# note %d,;", random_below(&typist->random, 7), "",
                               typist->comments++);
    g_string_append_printf(typist->text, "\n%*s", indent, "");
}

static void type_line(Typist *typist, const char *words, int next_indent)
{
    g_string_append(typist->text, words);
    end_line(typist, next_indent);
}

static void type_comma(Typist *typist)
{
    g_string_append(typist->text, random_chance(&typist->random, 0.8) ? ", " : " ,");
    if (random_chance(&typist->random, 0.25))
        end_line(typist, 8);
}

static void type_feature(Typist *typist, int number, bool flow, int indent)
{
    static const char *const PAIRS[] = {"name: 'Bois #1, [森]'", "size:\u00a08x5in", "Angle: \"20\"", "at: [1,  2]"};
    GString *text = typist->text;
    g_string_append_printf(text, "%skind: k%d", flow ? "{" : "", number);
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        if (random_chance(&typist->random, 0.5))
            continue;
        if (flow)
            type_comma(typist);
        else
            end_line(typist, indent);
        if (!flow && i == 3 && random_chance(&typist->random, 0.5)) {
            type_line(typist, "at:", indent);
            type_line(typist, "- 1", indent);
            g_string_append(text, "- 2");
        } else {
            g_string_append(text, PAIRS[i]);
        }
    }
    g_string_append(text, flow ? "}" : "");
}

static char *type_scenario(int index)
{
    Typist typist = {g_string_new(""), random_stream("edit", "text", index), 0};
    GString *text = typist.text;
    const bool flow = index % 3 == 0;
    const int indent = random_below(&typist.random, 4);
    g_string_append(text, index % 4 == 1 ? "\ufeff" : index % 4 == 2 ? "# note top,;\n---\n" : "");
    type_line(&typist, "seed: 7", 0);
    g_string_append(text, flow ? "features: [" : "features:");
    for (int i = 0, count = 1 + random_below(&typist.random, 4); i < count; i++) {
        if (!flow)
            end_line(&typist, indent);
        else if (i > 0)
            type_comma(&typist);
        g_string_append(text, flow ? "" : "- ");
        type_feature(&typist, i, flow || random_chance(&typist.random, 0.5), indent + 2);
    }
    type_line(&typist, flow ? "]" : "", 0);
    g_string_append(text, index % 5 ? "title: A  title\n" : "title: >\n  A # title");
    if (index % 2)
        g_string_replace(text, "\n", "\r\n", 0);
    return g_string_free(text, FALSE);
}

static Node *tree_of(Report *report, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    Node *tree = tree_parse(report, source_decode(report, "s.yaml", bytes));
    if (!tree || report_error_count(report))
        g_error("%s\n%s", text, report_render(report));
    return tree;
}

static char *comments_of(const char *text)
{
    GString *comments = g_string_new("");
    for (const char *at = text; (at = strstr(at, "# note ")); at++)
        g_string_append_len(comments, at, strchr(at, ';') + 1 - at);
    return g_string_free(comments, FALSE);
}

/* Makes a random edit to the tree, and returns the same edit for the text. */
static Edit choose_edit(Random *random, Node *tree)
{
    static const char *const KEYS[] = {"name", "size", "angle", "at"};
    static const char *const CHANGES[][2] = {{"{name: 'x: y'}", "{name: null}"},
                                             {"{size: 'x: y'}", "{size: ~}"},
                                             {"{angle: 'x: y'}", "{angle: }"},
                                             {"{at: 'x: y'}", "{at: null}"}};
    Node *features = node_list_in(tree, "features");
    const int count = node_count(features), index = count ? random_below(random, count) : 0,
              key = random_below(random, COUNT_OF(KEYS));
    Node *feature = count ? features->items->pdata[index] : NULL;
    switch (count ? random_below(random, 5) : 0) {
    case 0:
        node_set_text(node_append_map(features), "kind", "new");
        return (Edit)ADD("{kind: new}");
    case 1:
        g_ptr_array_remove_index(features->items, (guint)index);
        return (Edit)REMOVE(index);
    case 2:
        node_set_text(feature, KEYS[key], "x: y");
        return (Edit)CHANGE(index, CHANGES[key][0]);
    case 3:
        g_ptr_array_remove(feature->items, (void *)node_get(feature, KEYS[key]));
        return (Edit)CHANGE(index, CHANGES[key][1]);
    default:
        node_set_text(tree, key % 2 ? "seed" : "table", "6x4");
        return (Edit)SET(key % 2 ? "seed" : "table", "6x4");
    }
}

static char *meaning_of(Node *tree)
{
    node_list_in(tree, "features");
    g_strchomp(node_get(tree, "title")->text);
    return tree_to_json(tree);
}

/* Each line that holds nothing of the feature or key that was edited is still there, in order. */
static void expect_other_lines_kept(const char *before, const char *after, const Node *tree, const Edit *edit)
{
    const Node *features = tree->items->pdata[1], *title = node_get(tree, "title");
    const int count = features->items ? LENGTH(features->items) : 0,
              index = edit->kind == EDIT_ADD_FEATURE ? count - 1 : edit->feature;
    const bool within = edit->kind != EDIT_SET;
    /* A flow list's comma or bracket may lie on a neighbour's line. */
    const int first = !within ? 0 : index > 0 ? node_at(features, index - 1)->span.line : features->key_span.line;
    const int last = !within             ? 0
                     : index + 1 < count ? node_at(features, index + 1)->span.line
                                         : title->key_span.line - 1;
    g_auto(GStrv) lines = g_strsplit(before, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        if ((i + 1 >= first && i + 1 <= last) || (!within && strstr(lines[i], "seed:")))
            continue;
        const char *found = strstr(after, lines[i]);
        if (!found)
            g_error("line %d is changed:\n%s", i + 1, before);
        after = found + strlen(lines[i]);
    }
}

static void test_random_edits(void)
{
    enum { EDITS = 8 };
    for (int i = 0; i < setting("SANDTABLE_TABLES", 600); i++) {
        g_autofree char *text = type_scenario(i), *comments = comments_of(text);
        Random random = random_stream("edit", "edits", i);
        for (int n = 0; n < EDITS; n++) {
            g_autoptr(Report) report = report_new();
            g_autoptr(Node) before = tree_of(report, text), wanted = node_copy(before);
            const Edit edit = choose_edit(&random, wanted);
            char *after = edited(text, edit);
            if (g_str_has_prefix(after, "error"))
                g_error("text %d, edit %d of %d %s:\n%s\n%s", i, edit.kind, edit.feature, edit.value, text, after);
            g_autoptr(Node) got = tree_of(report, after);
            g_autofree char *meant = meaning_of(wanted), *means = meaning_of(got), *kept = comments_of(after);
            g_assert_cmpstr(means, ==, meant);
            g_assert_cmpstr(kept, ==, comments);
            expect_other_lines_kept(text, after, before, &edit);
            g_assert_cmpint(g_str_has_prefix(after, "\ufeff"), ==, i % 4 == 1);
            g_assert_false(g_regex_match_simple(i % 2 ? "(?<!\r)\n|\r(?!\n)" : "\r", after, G_REGEX_NEWLINE_LF, 0));
            g_free(text);
            text = after;
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edit/cases", test_edits_look_as_a_person_would_make_them);
    g_test_add_func("/edit/refusals", test_an_unsafe_edit_is_refused_with_its_reason);
    g_test_add_func("/edit/random", test_random_edits);
    return g_test_run();
}
