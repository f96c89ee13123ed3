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
    const bool json = arguments->values[OPTION_JSON];
    GArray *endings = g_array_new(FALSE, FALSE, sizeof(Ending));
    for (Format format = FORMAT_PDF; format <= FORMAT_JSON; format++) {
        if (!product_comes_as(arguments->product, format) || (json && format != FORMAT_JSON))
            continue;
        if (format != FORMAT_TEXT)
            add_ending(endings, format_extension(format), format);
        else
            for (const char *const *extension = arguments->command->is_scenario ? SCENARIO_EXTENSIONS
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
    const Span span = arguments->values[OPTION_OUTPUT] ? arguments_span(arguments, report, OPTION_OUTPUT) : NOWHERE;
    diagnostic_hint(*extension
                        ? report_error(report, span, "`%s%s` cannot write a `.%s` file", arguments->command->command,
                                       arguments->values[OPTION_JSON] ? " --json" : "", extension)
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

/* For one that would do nothing in the format that is written. */
static void refuse_flag(const Arguments *arguments, Report *report, Option option)
{
    const char *extensions[FORMAT_JSON + 2] = {0};
    int count = 0;
    for (Format format = FORMAT_PDF; format <= FORMAT_JSON; format++)
        if (option_suits(option, format) && product_comes_as(arguments->product, format))
            extensions[count++] = format_extension(format);
    g_autofree char *all = prose_join(extensions, "or");
    diagnostic_hint(report_error(report, arguments_span(arguments, report, option), "`--%s` applies only to a %s file",
                                 OPTIONS[option].name, all),
                    "name one, like `-o NAME.%s`", extensions[0]);
}

Format choose_format(const Arguments *arguments, Report *report)
{
    const Format format = format_by_name(arguments, report);
    if (format == FORMAT_JSON && arguments->product != PRODUCT_TABLE && arguments_output(arguments) &&
        g_str_has_suffix(arguments_output(arguments), TABLE_SUFFIX))
        diagnostic_hint(report_error(report, arguments_span(arguments, report, OPTION_OUTPUT),
                                     "this is the name of a saved table, and `%s` writes none",
                                     arguments->command->command),
                        "leave out `.table`");
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (arguments->values[option] && !option_suits(option, format))
            refuse_flag(arguments, report, option);
    return format;
}
