#include "editor/print_form.h"

#include "api/making.h"
#include "base/words.h"
#include "editor/change.h"
#include "editor/fields.h"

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

json_t *print_form(Section section, const Board *board)
{
    const Order order = order_of(section, board->job->input.print);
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

bool print_form_has(Section section, const Board *board, Option option)
{
    const Order order = order_of(section, board->job->input.print);
    return applies(section, &order, option);
}

Job *print_job(Editor *editor, Report *report, Section section, Options options, const char *text)
{
    options.values[OPTION_BARE] = section.bare ? "" : "no";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    Job *job = sandtable_start(&editor->core, report, &options);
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
json_t *print_form_choose(Board *board, Report *report, Section section, Option option, const char *typed)
{
    g_autofree char *value = g_strstrip(g_strdup(typed));
    const bool is_off = !*value || g_strcmp0(value, OPTIONS[option].usual) == 0;
    Options options = {0};
    options.values[option] = !is_off ? value : OPTIONS[option].of_printer ? NULL : "default";
    g_autoptr(Report) tried = report_new(); /* a fault in another option must not keep this one from being mended */
    g_autoptr(Job) job = print_job(board->editor, tried, section, options, board->text);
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
