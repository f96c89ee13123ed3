/* The rows that declare a scenario's keys, and the part of the schema that is recorded from them. */
#include "support.h"

#include "api/stored.h"
#include "base/words.h"
#include "scenario/keys.h"

#include <jansson.h>

static int count_names(const char *const *names)
{
    return names ? (int)g_strv_length((char **)names) : 0;
}

static void test_each_row_is_sound(void)
{
    static const size_t SIZES[] = {
        [KEY_LINE] = sizeof(char *), [KEY_TEXT] = sizeof(char *),   [KEY_CHOICE] = sizeof(int),
        [KEY_SWITCH] = sizeof(bool), [KEY_NUMBER] = sizeof(double), [KEY_LENGTH] = sizeof(double)};
    for (const Key *key = KEYS; key->name; key++) {
        g_test_message("%s", key->name);
        const bool plain = key->type != KEY_IRREGULAR, worded = key->type == KEY_LINE || key->type == KEY_TEXT;
        g_assert_true(key_find(key->name) == key);
        g_assert_cmpuint(key->field.size, ==, SIZES[key->type]);
        g_assert_cmpint(key->help != NULL, ==, plain);
        g_assert_cmpint(key->most_chars > 0, ==, worded);
        g_assert_cmpint(key->range.most > key->range.least, ==, key->type == KEY_NUMBER || key->type == KEY_LENGTH);
        g_assert_cmpint(key->choices != NULL, ==, key->type == KEY_CHOICE || key->type == KEY_SWITCH);
        g_assert_true(key->type != KEY_SWITCH || count_names(key->choices) == 2);
        g_assert_true(key->type != KEY_CHOICE || !key->label || count_names(key->labels) == count_names(key->choices));
        g_assert_true(key->form == FORM_NONE || key->label);
        g_assert_true(!key->saved || (plain && key->field.offset >= offsetof(Scenario, battle) &&
                                      key->field.offset < offsetof(Scenario, battle) + sizeof(Battle)));
    }
}

/* What is written for a value that was read by this row; or NULL, if it is refused. */
static char *rewritten(const Key *key, const char *yaml)
{
    g_autoptr(Fight) holder = fight_new("notes: %s", yaml);
    g_autoptr(Report) report = report_new();
    union {
        const char *text;
        double number;
        int index;
        bool flag;
    } field;
    key_read(key, &field, report, node_get(holder->tree, "notes"), MM_PER_INCH, holder->scenario->texts);
    g_autoptr(Node) written = key_write(key, &field);
    if (report_error_count(report))
        g_assert_true(key_is_usual(key, &field));
    return report_error_count(report) ? NULL : g_strdup(written->text);
}

static void test_each_type_is_read_and_written(void)
{
    const Key line = {"a", KEY_LINE, .most_chars = 5}, text = {"a", KEY_TEXT, .most_chars = 5},
              choice = {"a", KEY_CHOICE, .choices = NAMES("summer", "autumn|fall", "winter")},
              flag = {"a", KEY_SWITCH, .choices = NAMES("no", "yes"), .usual = true},
              number = {"a", KEY_NUMBER, .range = {0, 360}}, length = {"a", KEY_LENGTH, .range = {1, 100}, .usual = 5};
    const struct {
        const Key *key;
        const char *typed, *written;
    } cases[] = {
        {&line, "\" a\\nb\"", "a b"}, {&line, "abcdef", NULL},   {&text, "[ab, cd]", "ab\ncd"},
        {&text, "[abc, def]", NULL},  {&text, "", ""},           {&choice, "Fall", "autumn"},
        {&choice, "spring", NULL},    {&choice, "", "summer"},   {&flag, "no", "no"},
        {&flag, "", "yes"},           {&number, "22.5", "22.5"}, {&number, "361", NULL},
        {&length, "2", "50.8"},       {&length, "3cm", "30"},    {&length, "1ft", NULL},
        {&length, "", "5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *written = rewritten(cases[i].key, cases[i].typed);
        g_assert_cmpstr(written, ==, cases[i].written);
    }
}

static void test_saved_keys_come_back(void)
{
    g_autoptr(Fight) plain = fight_new("seed: 1"), mirrored = fight_new("symmetry: mirror");
    g_autoptr(Node) root = node_new(NODE_MAP, NOWHERE);
    keys_save(root, &plain->scenario->battle);
    g_assert_cmpint(LENGTH(root->items), ==, 0);
    keys_save(root, &mirrored->scenario->battle);
    g_autoptr(Table) table = table_new(plain->rules, &plain->scenario->battle);
    keys_load(table, plain->report, root);
    g_assert_cmpint(table->battle.symmetry, ==, SYMMETRY_MIRROR);
}

static json_t *schema_of_value(const Key *key)
{
    json_t *names = json_array();
    for (int i = 0; i < count_names(key->choices); i++)
        json_array_append_new(names, json_string(choice_name(key->choices, i).text));
    if (key->choices)
        return json_pack("{so}", "enum", names);
    json_decref(names);
    if (key->type == KEY_NUMBER)
        return json_pack("{ss sf sf}", "type", "number", "minimum", key->range.least, "maximum", key->range.most);
    const char *definition = key->type == KEY_LENGTH ? "length" : key->type == KEY_TEXT ? "lines" : "text";
    return json_pack("{s[{ss+}]}", "allOf", "$ref", "#/definitions/", definition);
}

static void add_plain_keys(GString *schema)
{
    for (const Key *key = KEYS; key->name; key++) {
        if (key->type == KEY_IRREGULAR)
            continue;
        json_t *entry = json_pack("{ss}", "description", key->help), *value = schema_of_value(key);
        json_object_update(entry, value);
        g_autofree char *text = json_dumps(entry, JSON_REAL_PRECISION(12));
        g_string_append_printf(schema, "    \"%s\": %s,\n", key->name, text);
        json_decref(value);
        json_decref(entry);
    }
}

static json_t *schema_of_option(Section section, Option option)
{
    const OptionRow *row = &OPTIONS[option];
    if (!row->value)
        return json_pack("{s[{ss}{s[ss]}]}", "anyOf", "type", "boolean", "enum", "yes", "no");
    if (row->type == VALUE_WHOLE || row->type == VALUE_NUMBER)
        return json_pack("{ss si si}", "type", row->type == VALUE_WHOLE ? "integer" : "number", "minimum",
                         (int)row->range[0], "maximum", (int)row->range[1]);
    if (row->type != VALUE_CHOICE && row->type != VALUE_PARTS)
        return json_pack("{s[{ss}]}", "allOf", "$ref", "#/definitions/lines");
    g_autoptr(GArray) choices = option_choices(option);
    json_t *names = json_array();
    for (int i = 0; i < LENGTH(choices); i++)
        if (option != OPTION_FORMAT || product_comes_as(section.product, (Format)i))
            json_array_append_new(names, json_string(g_array_index(choices, OptionChoice, i).name));
    return row->type == VALUE_CHOICE
               ? json_pack("{so}", "enum", names)
               : json_pack("{s[{ss}{ss s{so}}]}", "anyOf", "type", "string", "type", "array", "items", "enum", names);
}

static void add_section(GString *schema, Section section)
{
    g_string_append_printf(schema,
                           "      \"%s\": {\"type\": \"object\", \"additionalProperties\": false, \"properties\": {",
                           section_name(section));
    const char *comma = "";
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        if (!section_takes(section, option))
            continue;
        g_autofree char *help = option_help(option), *sentence = words_capitalise(help);
        json_auto_t *entry = json_pack("{ss+}", "description", sentence, ".");
        json_object_update_new(entry, schema_of_option(section, option));
        g_autofree char *text = json_dumps(entry, 0);
        g_string_append_printf(schema, "%s\n        \"%s\": %s", comma, OPTIONS[option].name, text);
        comma = ",";
    }
    g_string_append(schema, "\n      }}");
}

static void add_print(GString *schema)
{
    g_autoptr(GArray) sections = stored_sections();
    g_string_append(schema,
                    "    \"print\": {\"description\": \"A command's name, then its flags without their dashes.\", "
                    "\"type\": \"object\", \"additionalProperties\": false, \"properties\": {\n");
    for (int i = 0; i < LENGTH(sections); i++) {
        add_section(schema, g_array_index(sections, Section, i));
        g_string_append(schema, i + 1 < LENGTH(sections) ? ",\n" : "\n    }},\n");
    }
}

/* The schema's `properties` open with the plain keys and `print`, and then an empty line. The rest is written by hand.
 * To record those lines again: SANDTABLE_RECORD=1 meson test -C build keys */
static void test_the_schema_has_the_plain_keys(void)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "..", "data", "scenario.schema.json", NULL);
    const char *opening = "\n  \"properties\": {\n";
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    const char *start = strstr(text, opening), *end = strstr(text, "\n\n");
    g_assert_true(start && end && start < end);
    g_autoptr(GString) schema = g_string_new_len(text, start + strlen(opening) - text);
    add_plain_keys(schema);
    add_print(schema);
    g_string_append(schema, end + 1);
    if (setting("SANDTABLE_RECORD", 0))
        g_assert_true(g_file_set_contents(path, schema->str, -1, NULL));
    else if (!g_str_equal(schema->str, text))
        g_error("The schema is out of date. Run: SANDTABLE_RECORD=1 meson test -C build keys");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keys/each-row-is-sound", test_each_row_is_sound);
    g_test_add_func("/keys/each-type-is-read-and-written", test_each_type_is_read_and_written);
    g_test_add_func("/keys/saved-keys-come-back", test_saved_keys_come_back);
    g_test_add_func("/keys/the-schema-has-the-plain-keys", test_the_schema_has_the_plain_keys);
    return g_test_run();
}
