/* What the editor can print, and with which options. The battle's are stored in its text, under `print`; the printer's
 * come with each request. A field's key is the name of its option. */
#include "editor/requests.h"

#include "api/making.h"
#include "api/stored.h"
#include "base/words.h"
#include "base/zip.h"
#include "editor/change.h"
#include "editor/fields.h"

enum { MOST_PREVIEWS = 48 };

/* One entry of the menu. Each product with a label has one, and the map has a second, for when it is bare. */
typedef struct {
    Section section;
    const char *id, *label, *about;
    ShortText suffix; /* of its file's name */
} Printable;

static GArray *list_printables(void)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Printable));
    for (Product product = 0; product < PRODUCT_TOTAL; product++) {
        const ProductRow *row = &PRODUCTS[product];
        const OptionRow *bare = &OPTIONS[OPTION_BARE];
        const Printable both[] = {{{product, false},
                                   row->id ? row->id : row->command,
                                   row->label,
                                   row->about,
                                   row->suffix ? short_text("%s", row->suffix) : short_text("-%s", row->command)},
                                  {{product, true}, bare->name, bare->label, bare->about, {"-mat"}}};
        if (row->label)
            g_array_append_vals(list, both, product_takes(product, OPTION_BARE) ? 2 : 1);
    }
    return list;
}

json_t *printing_menu(void)
{
    g_autoptr(GArray) parts = list_printables();
    json_t *menu = json_array();
    FOR_EACH_IN (const Printable, part, parts)
        json_array_append_new(menu,
                              json_pack("{ss ss ss sb sb}", "id", part->id, "name", part->label, "about", part->about,
                                        "hills", product_takes(part->section.product, OPTION_THICKNESS), "pages",
                                        product_takes(part->section.product, OPTION_FORMAT)));
    return menu;
}

/* What the text alone asks of it. */
static Order order_of(Section section, const Node *print)
{
    static const Node ON = {NODE_TEXT, .text = (char *)""};
    const Order flags = {.given[OPTION_BARE] = section.bare ? &ON : NULL, .ranks[OPTION_BARE] = RANK_FLAG};
    g_autoptr(Report) unheard = report_new(); /* the preview tells of these */
    return stored_order(unheard, &flags, print, section.product);
}

/* Whether it could do anything, with the other options as they are. */
static bool applies(Section section, const Order *order, Option option)
{
    const OptionRow *row = &OPTIONS[option];
    const bool is_map = section.product == PRODUCT_LAYOUT;
    if (!row->label || row->rolls || !product_takes(section.product, option) || !option_suits(option, order->format) ||
        (section.product == PRODUCT_PACK && order_leaves_out(order, option)))
        return false;
    if (row->in_scenario) /* it has a control for the whole battle, so this one is only to undo what the text says */
        return order->given[option];
    /* A picture is for the screen, and a page of its own size for a shop, so neither must have this printer's error. */
    if (row->of_printer && (order->format != FORMAT_PDF || order_sizes_pages(order)))
        return false;
    switch (option) {
    case OPTION_BARE:
        return false;
    case OPTION_SINGLE_PAGE:
        return !section.bare;
    case OPTION_BLEED:
        return section.bare || !is_map;
    case OPTION_TILED:
        return section.bare && !order->given[OPTION_PAPER];
    case OPTION_BACK_OFFSET:
        return order->cards.backs == BACKS_DUPLEX;
    default:
        return true;
    }
}

/* Of OptionChoice. The first is what it has unasked, unless its row says. */
static GArray *list_choices(Section section, Option option)
{
    GArray *choices = option_choices(option);
    for (int i = LENGTH(choices) - 1; i >= 0; i--) {
        /* A bare map is full size and has no grid unless it is asked; and a pack has no single cards. */
        const bool is_idle =
            (section.bare && !*g_array_index(choices, OptionChoice, i).name) ||
            (option == OPTION_FORMAT && !product_comes_as(section.product, (Format)i)) ||
            (option == OPTION_BACKS && i == BACKS_ONCE && !product_takes(section.product, OPTION_EACH));
        if (is_idle)
            g_array_remove_index(choices, (guint)i);
    }
    return choices;
}

/* As its control shows it. */
static char *value_of(Section section, const Order *order, Option option)
{
    const OptionRow *row = &OPTIONS[option];
    const Node *given = order->given[option];
    GString *value = g_string_new("");
    g_autoptr(GArray) choices = list_choices(section, option);
    if (!row->value) {
        g_string_assign(value, given ? "yes" : "");
    } else if (row->type == VALUE_PARTS) {
        for (Product part = 0; part < PRODUCT_TOTAL; part++)
            if (order->parts[part])
                prose_list(value, ",", "%s", PRODUCTS[part].command);
    } else if (row->type == VALUE_CHOICE) {
        const unsigned index =
            option == OPTION_SET && !given ? SET_NEEDED : *(const unsigned *)((const char *)order + row->offset);
        g_string_assign(value, row->choices[index].name);
    } else if (given) {
        const GPtrArray *items = node_children(given);
        g_string_assign(value, given->text ? given->text : "");
        FOR_EACH (const Node, item, items)
            prose_list(value, option == OPTION_PIECES ? "," : " x ", "%s", item->text ? item->text : "");
        FOR_EACH_IN (const OptionChoice, choice, choices)
            if (words_match(choice->name, value->str))
                g_string_assign(value, choice->name);
    } else if (choices->len) {
        g_string_assign(value, row->usual ? row->usual : g_array_index(choices, OptionChoice, 0).name);
    } else if (row->type == VALUE_WHOLE) {
        g_string_assign(value, row->usual ? row->usual : short_text("%g", row->range[0]).text);
    }
    return g_string_free(value, FALSE);
}

static char *label_of(Section section, Option option)
{
    const OptionRow *row = &OPTIONS[option];
    if (row->in_scenario)
        return prose("%s, for this alone", row->label);
    for (Product part = 0; part < PRODUCT_TOTAL && section.product == PRODUCT_PACK && (row->choices || row->for_hills);
         part++)
        if (part_takes(part, option))
            return prose("%s: %s", PRODUCTS[part].label, row->label);
    return g_strdup(row->label);
}

static json_t *offer(json_t *fields, Section section, const Order *order, Option option)
{
    const OptionRow *row = &OPTIONS[option];
    g_autofree char *label = label_of(section, option), *value = value_of(section, order, option);
    g_autoptr(GArray) choices = list_choices(section, option);
    if (!row->value)
        return field_switch(fields, row->name, label, *value, "yes", "");
    if (row->type == VALUE_WHOLE)
        return field_count(fields, row->name, label, (int)g_ascii_strtod(value, NULL),
                           (Range){row->range[0], row->range[1]});
    if (choices->len == 0)
        return field_text(fields, row->name, label, value,
                          row->like ? short_text("like %s", row->like).text : row->usual);
    json_t *field = field_choice(fields, row->name, label, value, NULL);
    FOR_EACH_IN (const OptionChoice, choice, choices)
        field_offer(field, choice->name, choice->label);
    if (row->type == VALUE_PARTS)
        json_object_set_new(field, "type", json_string("several"));
    else
        field_offer_own(field, value);
    return field;
}

static json_t *write_form(Section section, const Node *print)
{
    const Order order = order_of(section, print);
    json_t *fields = json_array();
    for (int common = 0; common <= 1; common++) {
        for (Option option = 0; option < OPTION_TOTAL; option++) {
            if (OPTIONS[option].common != common || !applies(section, &order, option))
                continue;
            json_t *field = offer(fields, section, &order, option);
            if (OPTIONS[option].about)
                field_explain(field, OPTIONS[option].about);
            if (OPTIONS[option].of_printer)
                json_object_set_new(field, "printer", json_true());
        }
    }
    return fields;
}

static Options options_for(Section section)
{
    return (Options){.values[OPTION_BARE] = section.bare ? "" : "no"};
}

static Job *load(Editor *editor, Report *report, const Options *options, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    Job *job = sandtable_start(&editor->core, report, options);
    sandtable_load(job, BOARD_NAME, bytes);
    return job;
}

/* As the text should have it; NULL if it is what the part has without it. */
static Node *write_choice(Section section, const Node *print, Option option, const char *value)
{
    g_autoptr(Node) without = node_copy(print);
    node_unset((Node *)node_get(without, section_name(section)), OPTIONS[option].name);
    const Order order = order_of(section, without);
    g_autofree char *unsaid = value_of(section, &order, option);
    if (g_str_equal(value, unsaid))
        return NULL;
    if (OPTIONS[option].type == VALUE_PARTS) {
        Node *list = node_new(NODE_LIST, NOWHERE);
        g_auto(GStrv) words = g_strsplit(value, ",", -1);
        for (char **word = words; *word; word++)
            node_append(list, node_new_text(*word));
        return list;
    }
    Node *node = node_new_text(*value ? value : OPTIONS[option].value ? "default" : "no");
    node->literal = !OPTIONS[option].value || node->text[strspn(node->text, "0123456789")] == '\0';
    return node;
}

/* Takes the value. With NULL it leaves nothing empty behind. */
static void store(Draft *draft, Section section, Option option, Node *value)
{
    const ShortText place = short_text("print.%s", section_name(section));
    if (value && !draft_get(draft, place.text)) {
        Node *map = node_new_flow();
        node_set(map, OPTIONS[option].name, value);
        draft_set(draft, place.text, map);
        return;
    }
    const ShortText path = short_text("%s.%s", place.text, OPTIONS[option].name);
    const char *whole = path.text;
    for (const char *const *outer = NAMES(place.text, "print"); !value && *outer; outer++)
        if (draft_get(draft, whole) && LENGTH(node_children(draft_get(draft, *outer))) == 1)
            whole = *outer;
        else
            break;
    draft_set(draft, whole, value);
}

/* It is tried as a flag, so whatever a flag would overrule leaves the text, and a fault in it is refused. */
static json_t *choose(Board *board, Report *report, Section section, Option option, const char *typed)
{
    g_autofree char *value = g_strstrip(g_strdup(typed));
    const bool is_off = !*value || g_strcmp0(value, OPTIONS[option].usual) == 0;
    Options options = options_for(section);
    options.values[option] = !is_off ? value : OPTIONS[option].of_printer ? NULL : "default";
    g_autoptr(Report) tried = report_new(); /* a fault in another option must not keep this one from being mended */
    g_autoptr(Job) job = load(board->editor, tried, &options, board->text);
    const Order after = stored_order(tried, &job->flags, job->input.print, section.product);
    if (job_is_sound(job))
        making_try(job, section.product);
    g_autoptr(GPtrArray) faults = report_list(tried);
    FOR_EACH (const Diagnostic, fault, faults) {
        if (fault->severity != SEVERITY_ERROR || !job->typed[option] ||
            fault->span.source != job->typed[option]->span.source)
            continue;
        Diagnostic *refusal = report_error(report, NOWHERE, "%s", fault->message);
        if (fault->hint)
            diagnostic_hint(refusal, "%s", fault->hint);
    }
    if (report_error_count(report) || OPTIONS[option].of_printer)
        return report_error_count(report) ? NULL : json_pack("{ss}", "text", board->text);

    const Node *print = board->job->input.print;
    const Order before = order_of(section, print);
    g_auto(Change) change = change_begin(report, board);
    store(change.draft, section, option, write_choice(section, print, option, value));
    for (Option other = 0; other < OPTION_TOTAL; other++)
        if (other != option && before.given[other] && !after.given[other] && before.ranks[other] == RANK_STORED)
            store(change.draft, section, other, NULL);
    g_autoptr(Board) changed = change_finish(&change);
    return changed ? json_pack("{ss}", "text", changed->text) : NULL;
}

static void add_previews(json_t *answer, const Output *output)
{
    json_t *pages = json_array();
    FOR_EACH (const NamedBytes, file, output->files)
        if (file_at < MOST_PREVIEWS)
            json_array_append_new(pages,
                                  json_stringn(g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes)));
    json_object_set_new(answer, "pages", pages);
    json_object_set_new(answer, "count", json_integer(LENGTH(output->files)));
    json_object_set_new(answer, "sheets", json_integer(LENGTH(output->files) - output->back_count));
}

static void add_download(json_t *answer, const Output *output, const char *name)
{
    const NamedBytes *first = output->files->pdata[0];
    g_autofree char *stem = name_without_extension(name), *zip_name = g_strconcat(stem, ".zip", NULL);
    g_autoptr(GBytes) bytes = output->files->len > 1 ? zip_files(output->files) : g_bytes_ref(first->bytes);
    json_object_set_new(answer, "name", json_string(output->files->len > 1 ? zip_name : first->name));
    json_object_set_new(answer, "data", wire_of_bytes(bytes));
}

/* A request's options are as flags, but none can name a file; and the printer's count only where they apply. */
static Options read_options(Editor *editor, Section section, const json_t *request)
{
    const json_t *given = json_object_get(request, "options");
    g_autoptr(Board) board = json_object_size(given) ? board_open(editor, wire_text(request, "text", "")) : NULL;
    const Order order = order_of(section, board ? board->job->input.print : NULL);
    Options options = options_for(section);
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const char *value = wire_text(given, OPTIONS[option].name, "");
        if (*value && (OPTIONS[option].of_printer ? applies(section, &order, option)
                                                  : section_takes(section, option) && !OPTIONS[option].in_scenario))
            options.values[option] = value;
    }
    if (g_strcmp0(options.values[OPTION_COUNT], "1") == 0) /* as in the form, one table is no event */
        options.values[OPTION_COUNT] = "default";
    return options;
}

/* The player set these once, perhaps long ago. */
static char *tell_printer(const Options *options)
{
    GString *words = g_string_new("");
    if (options->values[OPTION_CALIBRATE])
        prose_append(words, "It is calibrated for your printer, whose check bars measured %s.",
                     options->values[OPTION_CALIBRATE]);
    if (options->values[OPTION_BACK_OFFSET])
        prose_list(words, " ", "The cards’ backs are moved by %s.", options->values[OPTION_BACK_OFFSET]);
    return g_string_free(words, FALSE);
}

static gboolean write_inches(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *unused)
{
    g_autofree char *width = g_match_info_fetch(match, 1), *height = g_match_info_fetch(match, 2);
    g_string_append(text, length_size_fine(g_ascii_strtod(width, NULL), g_ascii_strtod(height, NULL), UNITS_INCH).text);
    return FALSE;
}

/* A command gives the size of a page in millimetres, as a print shop wants it. */
static char *restate_size(const char *contents, Units units)
{
    g_autoptr(GRegex) size = g_regex_new("(?<=page of |pages of )([0-9]+) × ([0-9]+) mm", 0, 0, NULL);
    return units == UNITS_INCH ? g_regex_replace_eval(size, contents, -1, 0, 0, write_inches, NULL, NULL)
                               : g_strdup(contents);
}

static json_t *make(Editor *editor, Report *report, const Printable *part, const json_t *request)
{
    const Folder *folder = &editor->folder;
    const Product product = part->section.product;
    const bool preview = wire_flag(request, "preview");
    Options options = read_options(editor, part->section, request);
    if (product_takes(product, OPTION_FORMAT))
        options.values[OPTION_FORMAT] = wire_text(request, "format", NULL);
    options.now_s = folder->now ? folder->now() : 0;
    g_autoptr(Job) job = load(editor, report, &options, wire_text(request, "text", ""));
    /* A preview is SVG, but speaks of the files that the download will have. */
    const Format wanted = product_takes(product, OPTION_FORMAT) ? sandtable_format(job, product) : FORMAT_JSON,
                 format = preview && wanted != FORMAT_JSON ? FORMAT_SVG : wanted;
    g_autofree char *stem = g_strdelimit(g_strdup(wire_text(request, "stem", "battle")), "/\\", '-'),
                    *name = g_strconcat(stem, part->suffix.text, ".", format_extension(wanted), NULL);
    g_autoptr(Output) output = sandtable_make(job, product, format, name);
    if (!output)
        return NULL;
    json_t *answer = json_pack("{so so so so}", "contents",
                               wire_of_prose(restate_size(output->contents->str, job_dealt_table(job)->battle.units)),
                               "remarks", wire_of_words(output->remarks->str), "printer",
                               wire_of_prose(tell_printer(&options)), "diagnostics", wire_of_report(report, NULL));
    if (preview)
        add_previews(answer, output);
    else if (output->files->len)
        add_download(answer, output, name);
    return answer;
}

static json_t *set_option(Editor *editor, Report *report, Section section, const json_t *request)
{
    g_autoptr(Board) board = board_open(editor, wire_text(request, "text", ""));
    for (Option option = 0; option < OPTION_TOTAL && board->table; option++)
        if (g_str_equal(OPTIONS[option].name, wire_text(request, "key", "")) &&
            (section_takes(section, option) || OPTIONS[option].of_printer))
            return choose(board, report, section, option, wire_text(request, "value", ""));
    if (!board->table)
        report_error(report, NOWHERE, "the scenario’s text has a mistake: mend that first, or undo");
    return NULL;
}

json_t *printing_make(Editor *editor, Report *report, const json_t *request)
{
    g_autoptr(GArray) parts = list_printables();
    if (!json_object_get(request, "part")) {
        g_autoptr(Board) board = board_open(editor, wire_text(request, "text", ""));
        json_t *forms = json_object();
        FOR_EACH_IN (const Printable, part, parts)
            json_object_set_new(forms, part->id, write_form(part->section, board->job->input.print));
        return json_pack("{so}", "forms", forms);
    }
    FOR_EACH_IN (const Printable, part, parts)
        if (g_str_equal(part->id, wire_text(request, "part", "")))
            return json_object_get(request, "key") ? set_option(editor, report, part->section, request)
                                                   : make(editor, report, part, request);
    return NULL;
}
