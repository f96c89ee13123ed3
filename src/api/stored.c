#include "api/stored.h"

#include "render/theme.h"
#include "scenario/keys.h"

GArray *stored_sections(void)
{
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(Section));
    for (Product product = 0; product < PRODUCT_TOTAL; product++)
        if (product_takes(product, OPTION_FORMAT))
            g_array_append_vals(sections, (Section[]){{product, false}, {product, true}},
                                product_takes(product, OPTION_BARE) ? 2 : 1);
    return sections;
}

bool section_takes(Section section, Option option)
{
    return option_is_storable(option) && product_takes(section.product, option) &&
           !(section.bare && option == OPTION_BARE);
}

/* Any flag is known by its name, so that one which has no place here can be told why. */
static void refuse_option(Report *report, Section section, Option option, Span span)
{
    const OptionRow *row = &OPTIONS[option];
    g_autoptr(GArray) sections = stored_sections();
    g_autoptr(GString) takers = g_string_new("");
    FOR_EACH_IN (const Section, other, sections)
        if (section_takes(*other, option))
            prose_list(takers, " or ", "`%s`", section_name(*other));
    if (takers->len)
        diagnostic_hint(report_error(report, span, "`%s` does not take `%s`", section_name(section), row->name),
                        "put it under %s", takers->str);
    else if (row->of_printer)
        diagnostic_hint(report_error(report, span,
                                     "`%s` belongs to a printer, not to a battle: on another printer it would be wrong",
                                     row->name),
                        "give it as `--%s` when you print", row->name);
    else if (row->rolls && key_find(row->name))
        diagnostic_hint(report_error(report, span, "`%s` changes the table, and not how it is printed", row->name),
                        "take it out of `print`, and give it a line of its own");
    else if (option == OPTION_OUTPUT || option == OPTION_JSON)
        diagnostic_hint(report_error(report, span, "a scenario cannot say where its pages are written"),
                        "`format` picks the kind of file; `-o` names one");
    else
        report_error(report, span, "`%s` is for the command line alone", row->name);
}

static void check_section(Report *report, Section section, const Node *map)
{
    if (!map)
        return;
    g_autoptr(Node) rest = node_copy(map);
    rest->parent = map->parent; /* for the path that locates a fault in a saved table */
    const char *names[OPTION_TOTAL + 1] = {0};
    int count = 0;
    Order order = {0};
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const Node *value = node_get(map, OPTIONS[option].name);
        if (section_takes(section, option)) {
            names[count++] = OPTIONS[option].name;
            order_take(report, &order, option, value, RANK_STORED);
        } else if (value) {
            refuse_option(report, section, option, value->key_span);
            node_unset(rest, value->key);
        }
    }
    read_map(report, rest, names);
    order_read(report, &order);

    const Node *theme = order.given[OPTION_THEME];
    if (theme && (!theme->text || theme_names_a_file(theme)))
        diagnostic_hint(read_fault(report, theme, "under `print`, a theme is `colour` or `ink-saver`"),
                        "for one of your own, give `theme` a line of its own");
    else if (theme)
        theme_free(theme_load(NULL, report, theme, SEASON_SUMMER));
}

void stored_check(Report *report, const Node *print)
{
    if (!print)
        return;
    g_autoptr(GArray) sections = stored_sections();
    g_autofree const char **names = g_new0(const char *, sections->len + 1);
    for (int i = 0; i < LENGTH(sections); i++) {
        const Section section = g_array_index(sections, Section, i);
        names[i] = section_name(section);
        check_section(report, section, node_get(print, names[i]));
    }
    read_map(report, print, names);
}

static Node *write_value(Option option, const Node *value)
{
    g_autoptr(Report) unheard = report_new();
    if (!OPTIONS[option].value)
        return node_new_flag(!option_is_turned_off(unheard, option, value));
    Node *copy = node_copy(value);
    g_clear_pointer(&copy->typed_key, g_free);
    copy->literal =
        copy->text && g_regex_match_simple("^(0|[1-9][0-9]*)([.][0-9]+)?$", copy->text, G_REGEX_DOLLAR_ENDONLY, 0);
    return copy;
}

Node *stored_write(const Node *print)
{
    g_autoptr(Node) written = node_new(NODE_MAP, NOWHERE);
    g_autoptr(GArray) sections = stored_sections();
    FOR_EACH_IN (const Section, section, sections) {
        g_autoptr(Node) map = node_new_flow();
        for (Option option = 0; option < OPTION_TOTAL; option++) {
            const Node *value = node_get(node_get(print, section_name(*section)), OPTIONS[option].name);
            if (value)
                node_set(map, OPTIONS[option].name, write_value(option, value));
        }
        if (map->items->len)
            node_set(written, section_name(*section), g_steal_pointer(&map));
    }
    return written->items->len ? g_steal_pointer(&written) : NULL;
}

static void take_section(Report *report, Order *order, const Node *print, Section section, Rank rank)
{
    for (Option option = 0; option < OPTION_TOTAL; option++)
        order_take(report, order, option, node_get(node_get(print, section_name(section)), OPTIONS[option].name), rank);
}

static void borrow_from_part(Report *report, Order *pack, const Node *print, Product part)
{
    Order own = {0};
    take_section(report, &own, print, (Section){part, false}, RANK_STORED);
    for (Option option = 0; option < OPTION_TOTAL && !own.given[OPTION_BARE]; option++) /* a mat is no part of it */
        if (part_takes(part, option))
            order_take(report, pack, option, own.given[option], RANK_LENT);
}

Order stored_order(Report *report, const Order *flags, const Node *print, Product product)
{
    Order order = {0};
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        if (product_takes(product, option)) {
            order.given[option] = flags->given[option];
            order.ranks[option] = flags->ranks[option];
        }
    }
    const Node *bare = node_get(node_get(print, PRODUCTS[product].command), OPTIONS[OPTION_BARE].name);
    order_take(report, &order, OPTION_BARE, bare, RANK_STORED);
    const Section own = {product, order.given[OPTION_BARE] && node_get(print, OPTIONS[OPTION_BARE].name)};
    take_section(report, &order, print, own, RANK_STORED);
    if (own.bare)
        take_section(report, &order, print, (Section){product, false}, RANK_LENT);
    for (Product part = 0; part < PRODUCT_TOTAL && product == PRODUCT_PACK; part++)
        borrow_from_part(report, &order, print, part);
    order_settle(report, &order, product);
    return order;
}
