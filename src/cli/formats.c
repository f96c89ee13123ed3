/* Which format a run writes. */
#include "cli/deliver.h"

#include "cli/disk.h"

/* What the text of a command may be called, besides having no extension. */
enum { TEXT_NAMES = 3 };
static const char *const ACCOUNT_EXTENSIONS[TEXT_NAMES] = {"txt", "md", "log"};
static const char *const SCENARIO_EXTENSIONS[TEXT_NAMES] = {"yaml", "yml", "txt"};

/* The ways in which a command's output may be named. The likeliest comes first. */
typedef struct {
    const char *extensions[FORMAT_JSON + TEXT_NAMES + 1]; /* ends with NULL */
    Format formats[FORMAT_JSON + TEXT_NAMES];
} Endings;

static Endings list_endings(const Arguments *arguments)
{
    if (arguments->values[OPTION_JSON])
        return (Endings){{"json", "txt"}, {FORMAT_JSON, FORMAT_JSON}};
    const char *const *of_text = arguments->command->is_scenario ? SCENARIO_EXTENSIONS : ACCOUNT_EXTENSIONS;
    Endings endings = {0};
    int count = 0;
    for (Format format = FORMAT_PDF; format <= FORMAT_JSON; format++) {
        const int names = format == FORMAT_TEXT ? TEXT_NAMES : 1;
        for (int i = 0; i < names && product_comes_as(arguments->product, format); i++) {
            endings.extensions[count] = format == FORMAT_TEXT ? of_text[i] : format_extension(format);
            endings.formats[count++] = format;
        }
    }
    return endings;
}

static void refuse_name(const Arguments *arguments, Report *report, const Endings *endings, const char *extension)
{
    g_autofree char *all = prose_join(endings->extensions, "or");
    const Span span = arguments->values[OPTION_OUTPUT] ? arguments_span(arguments, report, OPTION_OUTPUT) : NOWHERE;
    diagnostic_hint(*extension
                        ? report_error(report, span, "`%s%s` cannot write a `.%s` file", arguments->command->command,
                                       arguments->values[OPTION_JSON] ? " --json" : "", extension)
                        : report_error(report, span, "this name does not say which format to write"),
                    "give a file name whose extension is %s", all);
}

static Format format_by_name(const Arguments *arguments, Report *report, Format asked)
{
    const char *path = arguments_output(arguments);
    g_autofree char *stem = name_without_extension(path ? path : "");
    g_autofree char *extension = g_ascii_strdown(path && path[strlen(stem)] ? path + strlen(stem) + 1 : "", -1);
    g_strstrip(extension);
    const Endings endings = list_endings(arguments);
    for (int i = 0; endings.extensions[i]; i++)
        if (g_str_equal(extension, endings.extensions[i]))
            return endings.formats[i];
    const Format likeliest = arguments->values[OPTION_JSON] ? FORMAT_JSON : asked;
    if (path && !path_is_device(path) && (*extension || format_has_pages(likeliest)))
        refuse_name(arguments, report, &endings, extension);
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

Format choose_format(const Arguments *arguments, Report *report, const Job *job)
{
    const Format asked = sandtable_format(job, arguments->product), format = format_by_name(arguments, report, asked);
    if (arguments->values[OPTION_FORMAT] && format != asked && format_has_pages(format))
        report_error(report, arguments_span(arguments, report, OPTION_FORMAT), "`-o` names a `.%s` file",
                     format_extension(format));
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
