/* Makes the man page and the bash completion, when the program is built.
 *
 *     fill-template TEMPLATE RESULT
 *
 * Each line of the template that is one of the marks in PARTS gives way to text from the rows of PRODUCTS and OPTIONS.
 */
#include "base/words.h"
#include "method/choice.h"
#include "rules/rules.h"
#include "sandtable.h"

/* A line of a man page, with what is in backticks set in bold. Nothing for NULL. */
static void add_roff(GString *page, const char *text, const char *end)
{
    if (!text)
        return;
    bool bold = false;
    for (const char *at = text; *at; at++) {
        bold ^= *at == '`';
        if (*at == '`')
            g_string_append(page, bold ? "\\fB" : "\\fR");
        else if (*at == '-')
            g_string_append(page, "\\-");
        else
            g_string_append_c(page, *at);
    }
    g_string_append(page, end);
}

/* `takers` are the commands that take a flag, or "". */
static void add_entry(GString *page, const char *name, const char *value, const char *takers, const char *phrase,
                      const char *more)
{
    g_autofree char *sentence = words_capitalise(phrase);
    g_string_append(page, ".TP\n.BI \"");
    add_roff(page, name, "\" \" ");
    add_roff(page, value ? value : "", "\"\n");
    if (*takers)
        g_string_append_printf(page, "(%s) ", takers);
    add_roff(page, sentence, ".\n");
    add_roff(page, more, "\n");
}

static void add_commands(GString *page)
{
    for (const ProductRow *row = PRODUCTS; row < PRODUCTS + PRODUCT_TOTAL; row++)
        add_entry(page, row->command, operand_name(row->operand), "", row->summary, row->more);
}

static void add_flag(GString *page, Option option)
{
    const OptionRow *row = &OPTIONS[option];
    g_autoptr(GString) commands = g_string_new("");
    for (Product product = 0; product < PRODUCT_TOTAL && !row->common; product++)
        if (product_takes(product, option))
            prose_list(commands, ", ", "%s", PRODUCTS[product].command);
    g_autofree char *help = option_help(option);
    const ShortText name =
        row->letter ? short_text("-%c, --%s", row->letter, row->name) : short_text("--%s", row->name);
    add_entry(page, name.text, row->value, commands->str, help, row->more);
}

static void add_flags(GString *page)
{
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        if (option == 0 || OPTIONS[option].common != OPTIONS[option - 1].common)
            g_string_append(page, OPTIONS[option].common ? ".SH COMMON FLAGS\n" : ".SH OTHER FLAGS\n");
        add_flag(page, option);
    }
}

/* The values of two options are in the built-in data, and not in their rows. */
static void list_built_in(GString *words, Option option, const Rules *rules)
{
    for (int i = 0; option == OPTION_TERRAIN && i < rules->landscape_count; i++)
        prose_list(words, " ", "%s", rules->landscapes[i].id);
    for (int i = 0; option == OPTION_METHOD && METHOD_NAMES[i]; i++)
        prose_list(words, " ", "%s", choice_name(METHOD_NAMES, i).text);
    for (int i = 0; option == OPTION_METHOD && BUILT_IN_METHODS[i]; i++)
        prose_list(words, " ", "%s", BUILT_IN_METHODS[i]);
}

/* The arms of a shell's `case`. */
static void add_values(GString *script)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Rules) rules = rules_load(NULL, report, NULL, NULL);
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        g_autoptr(GString) words = g_string_new(OPTIONS[option].words);
        g_autoptr(GArray) choices = option_choices(option);
        list_built_in(words, option, rules);
        FOR_EACH_IN (const OptionChoice, choice, choices)
            if (*choice->name)
                prose_list(words, " ", "%s", choice->name);
        if (words->len)
            g_string_append_printf(script, "    --%s) echo %s ;;\n", OPTIONS[option].name, words->str);
    }
}

static const struct {
    const char *mark;
    void (*add)(GString *text);
} PARTS[] = {{"@COMMANDS@\n", add_commands}, {"@FLAGS@\n", add_flags}, {"    # @VALUES@\n", add_values}};

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *template = NULL;
    if (argc == 3 && g_file_get_contents(argv[1], &template, NULL, &error)) {
        g_autoptr(GString) result = g_string_new(template);
        for (int i = 0; i < COUNT_OF(PARTS); i++) {
            g_autoptr(GString) part = g_string_new("");
            PARTS[i].add(part);
            g_string_replace(result, PARTS[i].mark, part->str, 1);
        }
        if (g_file_set_contents(argv[2], result->str, -1, &error))
            return 0;
    }
    g_printerr("%s\n", error ? error->message : "usage: fill-template TEMPLATE RESULT");
    return 1;
}
