/* What the editor can print, and with which options. */
#include "editor/requests.h"

#include "base/zip.h"
#include "editor/fields.h"

enum { MOST_PREVIEWS = 48 };

#define TILED_KEY "tiled" /* the one field that is no option: it gives the scenario's own paper as OPTION_PAPER */

/* One entry of the menu. Each product with a label has one, and the map has a second, for when it is bare. */
typedef struct {
    Product product;
    bool bare;
    const char *id, *label, *about;
    ShortText suffix; /* of its file's name */
} Printable;

static GArray *list_printables(void)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Printable));
    for (Product product = 0; product < PRODUCT_TOTAL; product++) {
        const ProductRow *row = &PRODUCTS[product];
        const OptionRow *bare = &OPTIONS[OPTION_BARE];
        const Printable both[] = {{product, false, row->id ? row->id : row->command, row->label, row->about,
                                   row->suffix ? short_text("%s", row->suffix) : short_text("-%s", row->command)},
                                  {product, true, bare->name, bare->label, bare->about, {"-mat"}}};
        if (row->label)
            g_array_append_vals(list, both, product == PRODUCT_LAYOUT ? 2 : 1);
    }
    return list;
}

static bool has_control(const Printable *part, Option option)
{
    if (part->product == PRODUCT_LAYOUT &&
        (option == OPTION_BARE || option == (part->bare ? OPTION_SINGLE_PAGE : OPTION_BLEED)))
        return false;
    return OPTIONS[option].label && !OPTIONS[option].in_scenario && product_takes(part->product, option);
}

/* Its kinds of page, or with none its JSON, as far as the option suits them. OPTION_OUTPUT suits all. */
static json_t *list_formats(Product product, Option option)
{
    json_t *formats = json_array();
    for (Format format = FORMAT_PDF; format <= FORMAT_JSON; format++)
        if (product_comes_as(product, format) && option_suits(option, format) &&
            (format_has_pages(format) || (format == FORMAT_JSON && !product_comes_as(product, FORMAT_SVG))))
            json_array_append_new(formats, json_string(format_extension(format)));
    return formats;
}

/* It starts on its default, or else its first choice; or with the pack's parts, on all. */
static json_t *offer_choices(json_t *fields, const Printable *part, Option option)
{
    const OptionRow *row = &OPTIONS[option];
    g_autoptr(GArray) choices = option_choices(option);
    if (part->bare && !*g_array_index(choices, OptionChoice, 0).name)
        g_array_remove_index(choices, 0); /* what a bare map has unasked is the next: full size, and no grid */
    g_autoptr(GString) value = g_string_new(row->usual);
    FOR_EACH_IN (const OptionChoice, choice, choices)
        if (row->type == VALUE_PARTS || (!row->usual && choice == (OptionChoice *)(void *)choices->data))
            prose_list(value, ",", "%s", choice->name);
    json_t *field = field_choice(fields, row->name, row->label, value->str, NULL);
    FOR_EACH_IN (const OptionChoice, choice, choices)
        field_offer(field, choice->name, choice->label);
    if (row->type == VALUE_PARTS)
        json_object_set_new(field, "type", json_string("several"));
    return field;
}

/* A field's key is the name of its option. */
static json_t *offer(json_t *fields, const Printable *part, Option option)
{
    const OptionRow *row = &OPTIONS[option];
    if (!row->value)
        return field_switch(fields, row->name, row->label, false, "yes", "");
    if (row->choices || row->type == VALUE_PARTS)
        return offer_choices(fields, part, option);
    if (row->type == VALUE_WHOLE)
        return field_count(fields, row->name, row->label,
                           (int)(row->usual ? g_ascii_strtod(row->usual, NULL) : row->range[0]),
                           (Range){row->range[0], row->range[1]});
    return field_text(fields, row->name, row->label, "",
                      row->like ? short_text("like %s", row->like).text : row->usual);
}

static json_t *list_fields(const Printable *part)
{
    json_t *fields = json_array();
    if (part->bare)
        field_switch(fields, TILED_KEY, "On sheets of your paper, to tape together", false, "yes", "");
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        json_t *field = has_control(part, option) ? offer(fields, part, option) : NULL;
        if (field && OPTIONS[option].about)
            field_explain(field, OPTIONS[option].about);
        if (field && OPTIONS[option].not_as)
            json_object_set_new(field, "formats", list_formats(part->product, option));
    }
    return fields;
}

json_t *printing_menu(void)
{
    g_autoptr(GArray) parts = list_printables();
    json_t *menu = json_array();
    FOR_EACH_IN (const Printable, part, parts)
        json_array_append_new(menu,
                              json_pack("{ss ss ss sb so so}", "id", part->id, "name", part->label, "about",
                                        part->about, "hills", product_takes(part->product, OPTION_THICKNESS), "formats",
                                        list_formats(part->product, OPTION_OUTPUT), "fields", list_fields(part)));
    return menu;
}

static Format read_format(const char *extension)
{
    Format format = FORMAT_JSON;
    while (format > FORMAT_PDF && !g_str_equal(extension, format_extension(format)))
        format--;
    return format;
}

/* Only those that have a control, so that a request can name no file. One left on its default is not given. */
static Options read_options(const Printable *part, const json_t *given, Format format)
{
    Options options = {.values[OPTION_BARE] = part->bare ? "" : NULL, .from_form = true};
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const char *value = wire_text(given, OPTIONS[option].name, "");
        const bool is_default = !*value || (OPTIONS[option].choices && g_strcmp0(value, OPTIONS[option].usual) == 0);
        if (has_control(part, option) && option_suits(option, format) && !is_default)
            options.values[option] = value;
    }
    return options;
}

/* For a flag in backticks, with any value: `--backs duplex` becomes `Backs: On the other side`. */
static gboolean write_label(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *unused)
{
    g_autofree char *flag = g_match_info_fetch(match, 0), *name = g_match_info_fetch(match, 1),
                    *value = g_match_info_fetch(match, 2);
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        if (!OPTIONS[option].label || !g_str_equal(OPTIONS[option].name, name))
            continue;
        const char *shown = value;
        for (const OptionChoice *choice = OPTIONS[option].choices; *value && choice && choice->name; choice++)
            shown = g_str_equal(choice->name, value) ? choice->label : shown;
        g_string_append_printf(text, "`%s%s%s`", OPTIONS[option].label, *value ? ": " : "", shown);
        return FALSE;
    }
    g_string_append(text, flag);
    return FALSE;
}

/* Messages name an option by its flag, but here the user knows it by its label. Takes the text, which may be NULL. */
static char *with_labels(char *text)
{
    g_autofree char *old = text;
    g_autoptr(GRegex) flag = g_regex_new("`--([a-z-]+) ?([^`]*)`", 0, 0, NULL);
    return old ? g_regex_replace_eval(flag, old, -1, 0, 0, write_label, NULL, NULL) : NULL;
}

static void label_diagnostics(const Job *job)
{
    g_autoptr(GPtrArray) diagnostics = report_list(job->report);
    FOR_EACH (Diagnostic, diagnostic, diagnostics) {
        g_autofree char *message = diagnostic->message;
        const char *place = NULL; /* a terminal points to the flag at fault, but a form cannot */
        for (Option option = 0; option < OPTION_TOTAL; option++) {
            const Node *given = job->order.given[option];
            if (given && given->span.source == diagnostic->span.source && !strstr(message, given->key))
                place = given->key;
        }
        diagnostic->message = with_labels(place ? g_strdup_printf("in `%s`, %s", place, message) : g_strdup(message));
        diagnostic->hint = with_labels(diagnostic->hint);
    }
}

static void add_previews(json_t *answer, const Output *output, bool duplex)
{
    json_t *pages = json_array();
    FOR_EACH (const NamedBytes, file, output->files)
        if (file_at < MOST_PREVIEWS)
            json_array_append_new(pages,
                                  json_stringn(g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes)));
    json_object_set_new(answer, "pages", pages);
    json_object_set_new(answer, "count", json_integer(LENGTH(output->files)));
    json_object_set_new(answer, "sheets",
                        json_integer(duplex ? (LENGTH(output->files) + 1) / 2 : LENGTH(output->files)));
}

static void add_download(json_t *answer, const Output *output, const char *name)
{
    const NamedBytes *first = output->files->pdata[0];
    g_autofree char *stem = name_without_extension(name), *zip_name = g_strconcat(stem, ".zip", NULL);
    g_autoptr(GBytes) bytes = output->files->len > 1 ? zip_files(output->files) : g_bytes_ref(first->bytes);
    json_object_set_new(answer, "name", json_string(output->files->len > 1 ? zip_name : first->name));
    json_object_set_new(answer, "data", wire_of_bytes(bytes));
}

static json_t *make(Editor *editor, Report *report, const Printable *part, const json_t *request)
{
    const bool preview = wire_flag(request, "preview");
    const Format format = preview ? FORMAT_SVG : read_format(wire_text(request, "format", ""));
    Options options = read_options(part, json_object_get(request, "options"), format);
    options.now_s = editor->folder.now ? editor->folder.now() : 0;
    const char *text = wire_text(request, "text", "");
    g_autoptr(Board) tiled =
        part->bare && *wire_text(json_object_get(request, "options"), TILED_KEY, "") ? board_open(editor, text) : NULL;
    if (tiled && tiled->table)
        options.values[OPTION_PAPER] = tiled->job->input.paper.key.text;
    if (g_strcmp0(options.values[OPTION_COUNT], "1") == 0)
        options.values[OPTION_COUNT] = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autofree char *stem = g_strdelimit(g_strdup(wire_text(request, "stem", "battle")), "/\\", '-'),
                    *name = g_strconcat(stem, part->suffix.text, ".", format_extension(format), NULL);
    g_autoptr(Job) job = sandtable_start(&editor->core, report, &options);
    g_autoptr(Output) output =
        sandtable_load(job, BOARD_NAME, bytes) ? sandtable_make(job, part->product, format, name) : NULL;
    label_diagnostics(job);
    if (!output)
        return NULL;
    json_t *answer = json_pack("{ss so so}", "contents", output->contents->str, "remarks",
                               wire_of_prose(with_labels(g_strdup(output->remarks->str))), "diagnostics",
                               wire_of_report(report, NULL));
    if (preview)
        add_previews(answer, output, job->order.cards.backs == BACKS_DUPLEX);
    else if (output->files->len)
        add_download(answer, output, name);
    return answer;
}

json_t *printing_make(Editor *editor, Report *report, const json_t *request)
{
    g_autoptr(GArray) parts = list_printables();
    FOR_EACH_IN (const Printable, part, parts)
        if (g_str_equal(part->id, wire_text(request, "part", "")))
            return make(editor, report, part, request);
    return NULL;
}
