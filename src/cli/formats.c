#include "cli/formats.h"

#include "cli/disk.h"

/* What the text of a command may be called, besides having no extension. */
static const char *const ACCOUNT_EXTENSIONS[] = {"txt", "md", "log", NULL};
static const char *const SCENARIO_EXTENSIONS[] = {"yaml", "yml", "txt", NULL};

/* One way in which a command's output may be named. */
typedef struct {
    const char *extension;
    Format format;
} Ending;

static void add_ending(GArray *endings, const char *extension, Format format)
{
    g_array_append_vals(endings, &(Ending){extension, format}, 1);
}

/* The likeliest comes first. */
static GArray *list_endings(const Arguments *arguments)
{
    const Command *command = arguments->command;
    const bool starter = command->writes == WRITES_STARTER, json = arguments->values[FLAG_JSON];
    GArray *endings = g_array_new(FALSE, FALSE, sizeof(Ending));
    for (Format format = FORMAT_PDF; format <= FORMAT_JSON; format++) {
        const bool possible = starter ? format == FORMAT_TEXT : sandtable_can_make(command->product, format);
        if (!possible || (json && format != FORMAT_JSON))
            continue;
        if (format != FORMAT_TEXT)
            add_ending(endings, format_extension(format), format);
        else
            for (const char *const *extension = starter || command->product == PRODUCT_PINS ? SCENARIO_EXTENSIONS
                                                                                            : ACCOUNT_EXTENSIONS;
                 *extension; extension++)
                add_ending(endings, *extension, format);
    }
    if (json)
        add_ending(endings, format_extension(FORMAT_TEXT), FORMAT_JSON);
    return endings;
}

static void refuse_name(const Arguments *arguments, Report *report, const GArray *endings, const char *extension)
{
    g_autoptr(GPtrArray) possible = g_ptr_array_new();
    FOR_EACH_IN (const Ending, ending, endings)
        g_ptr_array_add(possible, (void *)ending->extension);
    g_ptr_array_add(possible, NULL);
    g_autofree char *all = prose_join((const char *const *)possible->pdata, "or");
    const Span span = arguments->values[FLAG_OUTPUT] ? arguments_span(arguments, report, FLAG_OUTPUT) : NOWHERE;
    diagnostic_hint(*extension
                        ? report_error(report, span, "`%s%s` cannot write a `.%s` file", arguments->command->name,
                                       arguments->values[FLAG_JSON] ? " --json" : "", extension)
                        : report_error(report, span, "this name does not say which format to write"),
                    "give a file name whose extension is %s", all);
}

static Format format_by_name(const Arguments *arguments, Report *report)
{
    const char *path = arguments_output(arguments);
    g_autofree char *stem = name_without_extension(path ? path : "");
    g_autofree char *extension = g_ascii_strdown(path && path[strlen(stem)] ? path + strlen(stem) + 1 : "", -1);
    g_strstrip(extension);
    g_autoptr(GArray) endings = list_endings(arguments);
    FOR_EACH_IN (const Ending, ending, endings)
        if (g_str_equal(extension, ending->extension))
            return ending->format;
    const Format likeliest =
        arguments->values[OPTION_DECK_SHEET] ? FORMAT_PNG : g_array_index(endings, Ending, 0).format;
    if (path && !path_is_device(path) && (*extension || format_has_pages(likeliest)))
        refuse_name(arguments, report, endings, extension);
    return likeliest;
}

Format choose_format(const Arguments *arguments, Report *report)
{
    static const Option OF_PAGES[] = {OPTION_PAPER, OPTION_THEME};
    const Format format = format_by_name(arguments, report);
    if (format == FORMAT_JSON && arguments->command->product != PRODUCT_TABLE && arguments_output(arguments) &&
        g_str_has_suffix(arguments_output(arguments), TABLE_SUFFIX))
        diagnostic_hint(report_error(report, arguments_span(arguments, report, FLAG_OUTPUT),
                                     "this is the name of a saved table, and `%s` writes none",
                                     arguments->command->name),
                        "leave out `.table`");
    if (format != FORMAT_PNG && arguments->values[OPTION_DPI])
        report_error(report, arguments_span(arguments, report, OPTION_DPI),
                     "`--dpi` applies only to PNG: add `-o NAME.png`");
    for (int i = 0; i < COUNT_OF(OF_PAGES) && format == FORMAT_JSON; i++)
        if (arguments->values[OF_PAGES[i]])
            report_error(report, arguments_span(arguments, report, (int)OF_PAGES[i]),
                         "`--%s` applies only to pages, and this writes JSON", sandtable_option_name(OF_PAGES[i]));
    return format;
}
