#include "api/order.h"

#include "rules/material.h"
#include "yaml/parse.h"

/* The index of one of the option's choices, which may have a final `s` more or less. −1 after a fault. */
static int read_option_choice(Report *report, Option option, const Node *node)
{
    g_autoptr(GArray) choices = option_choices(option);
    g_auto(GStrv) spellings = g_new0(char *, choices->len + 1);
    for (int i = 0; i < LENGTH(choices); i++) {
        const char *name = g_array_index(choices, OptionChoice, i).name;
        spellings[i] = g_str_has_suffix(name, "s") ? g_strdup_printf("%s|%.*s", name, (int)strlen(name) - 1, name)
                                                   : g_strdup_printf("%s|%ss", name, name);
    }
    return read_choice(report, node, option == OPTION_ONLY ? "part" : "choice", (const char *const *)spellings, -1);
}

/* Puts the value, or else the default, where the option's row says. */
static void read_value(Report *report, Option option, Order *order)
{
    const OptionRow *row = &OPTIONS[option];
    const Node usual = {NODE_TEXT, .text = (char *)row->usual};
    const Node *node = order->given[option] ? order->given[option] : row->usual ? &usual : NULL;
    const Range range = {row->range[0], row->range[1]};
    void *field = (char *)order + row->offset;
    double sides[2];
    switch (node ? row->type : VALUE_OWN) {
    case VALUE_SWITCH:
        *(bool *)field = true;
        break;
    case VALUE_CHOICE: {
        const int choice = read_option_choice(report, option, node);
        *(unsigned *)field = (unsigned)MAX(0, choice);
        break;
    }
    case VALUE_WHOLE:
        *(int *)field = read_whole(report, node, range, 0);
        break;
    case VALUE_NUMBER:
        *(double *)field = read_number(report, node, range, 0);
        break;
    case VALUE_LENGTH:
        *(double *)field = read_length(report, node, 1, range, 0);
        break;
    case VALUE_SIZE:
        if (read_size(report, node, 1, range, sides))
            *(Point *)field = (Point){sides[0], sides[1]};
        break;
    case VALUE_PARTS:
    case VALUE_OWN:
        break;
    }
}

static void read_parts(Report *report, const Node *only, bool parts[PRODUCT_TOTAL])
{
    g_auto(GStrv) words = g_strsplit(only ? only->text : "", ",", -1);
    bool named[PRODUCT_TOTAL] = {0}; /* by their places among the parts */
    if (only && !*words)
        read_fault(report, only, "`--only` needs a part to print");
    for (char **word = words; only && *word; word++) {
        Node name = *only;
        name.text = *word;
        const int place = read_option_choice(report, OPTION_ONLY, &name);
        if (place >= 0)
            named[place] = true;
    }
    int place = 0;
    for (Product product = 0; product < PRODUCT_TOTAL; product++)
        parts[product] = PRODUCTS[product].part && (named[place++] || !only);
}

/* `1:4`, `1/4` or `4`; 0 if it is not given. */
static double read_ratio(Report *report, const Node *flag)
{
    Measure bare = {0};
    double ratio = 0;
    if (flag && !measure_parse_ratio(flag->text, &ratio) && measure_parse(flag->text, &bare) && bare.unit_mm == 0)
        ratio = bare.value;
    if (flag && (ratio < 1 || ratio > 200))
        read_fault(report, flag, "`--ratio` takes a ratio from `1:1` to `1:200`");
    return ratio;
}

/* `1mm,-0.5mm`, `1mm x 2mm`, or one length for a drift sideways. */
static Point read_offset(Report *report, const Node *flag)
{
    Measure sides[2] = {{0}};
    if (!flag)
        return (Point){0, 0};
    /* A comma may be a decimal one, so each is tried as the divider; a lone length with a unit has none. */
    bool found = measure_parse_size(flag->text, sides) ||
                 (measure_parse(flag->text, &sides[0]) && (sides[0].unit_mm > 0 || !strchr(flag->text, ',')));
    for (const char *comma = flag->text; !found && (comma = strchr(comma, ',')); comma++) {
        g_autofree char *pair = g_strdup(flag->text);
        pair[comma - flag->text] = 'x';
        found = measure_parse_size(pair, sides);
    }
    const Point offset = {measure_mm(sides[0], 1), measure_mm(sides[1], 1)};
    if (!found || fabs(offset.x) > 10 || fabs(offset.y) > 10)
        diagnostic_hint(read_fault(report, flag, "`--back-offset` takes two lengths of up to 10 mm each"),
                        "write it like `1mm,-0.5mm`: right, then down");
    return offset;
}

/* Options that would do nothing beside another. */
static void check_clashes(Report *report, Node *const *given)
{
    static const struct {
        Option option, beside;
        const char *why;
    } CLASHES[] = {
        {OPTION_EACH, OPTION_DECK_SHEET, "a deck sheet has many cards to a picture"},
        {OPTION_BACKS, OPTION_DECK_SHEET, "a deck sheet has its own back"},
        {OPTION_BLEED, OPTION_DECK_SHEET, "a deck sheet is for the screen, and is never cut"},
        {OPTION_CALIBRATE, OPTION_DECK_SHEET, "a deck sheet is for the screen, and has no size to be true to"},
        {OPTION_PAPER, OPTION_DECK_SHEET, "a deck sheet is as large as its cards"},
        {OPTION_PAPER, OPTION_EACH, "each page is as large as its card, which `--size` sets"},
        {OPTION_PAPER, OPTION_SINGLE_PAGE, "that page is as large as the map, which `--ratio` sets"},
    };
    for (int i = 0; i < COUNT_OF(CLASHES); i++)
        if (given[CLASHES[i].option] && given[CLASHES[i].beside])
            diagnostic_hint(read_fault(report, given[CLASHES[i].option], "`--%s` does not go with `--%s`",
                                       OPTIONS[CLASHES[i].option].name, OPTIONS[CLASHES[i].beside].name),
                            "%s", CLASHES[i].why);
}

/* Refuses an option that acts only on parts of the pack that `--only` leaves out. */
static void check_parts(Report *report, const Order *order, Option option)
{
    const char *names[PRODUCT_TOTAL + 1] = {0};
    int count = 0;
    for (Product part = 0; part < PRODUCT_TOTAL; part++) {
        if (!part_takes(part, option))
            continue;
        if (order->parts[part])
            return;
        names[count++] = PRODUCTS[part].command;
    }
    g_autofree char *all = prose_join(names, "and");
    read_fault(report, order->given[option], "`--%s` applies only to what this pack leaves out: %s",
               OPTIONS[option].name, all);
}

static void check_set(Report *report, const Order *order)
{
    static const Option OF_A_FIGHT[] = {OPTION_TERRAIN, OPTION_SEED};
    for (int i = 0; i < COUNT_OF(OF_A_FIGHT) && order->given[OPTION_SET] && !card_set_needs_fight(order->set); i++)
        if (order->given[OF_A_FIGHT[i]])
            diagnostic_hint(read_fault(report, order->given[OF_A_FIGHT[i]],
                                       "`--%s` does nothing to this set, which is the same for every fight",
                                       OPTIONS[OF_A_FIGHT[i]].name),
                            "`--set needed` and `--set deck` give a fight's own cards");
}

static void check_backs(Report *report, Node *const *given, const CardOrder *cards)
{
    if (given[OPTION_BACK_OFFSET] && cards->backs != BACKS_DUPLEX)
        read_fault(report, given[OPTION_BACK_OFFSET], "`--back-offset` applies only with `--backs duplex`");
    if (cards->backs == BACKS_ONCE && cards->form == CARDS_ON_PAPER)
        read_fault(report, given[OPTION_BACKS], "`--backs once` applies only with `--each`");
    else if (cards->backs == BACKS_FOLD && cards->form == CARDS_EACH)
        diagnostic_hint(read_fault(report, given[OPTION_BACKS], "with `--each`, a back cannot fold"),
                        "`--backs duplex` follows every card with its back; `--backs once` adds one, at the end");
}

/* Either check bar may have been measured: a length in inches is taken for the 4 in one. */
static double zoom_for(Report *report, const Node *flag, Measure measured)
{
    const double bar_mm = measured.unit_mm == MM_PER_INCH ? 4 * MM_PER_INCH : 100;
    const bool sound = read_check_length(report, flag, measured, 1, (Range){0.9 * bar_mm, 1.1 * bar_mm});
    return sound ? bar_mm / measure_mm(measured, 1) : 1;
}

/* One length for both ways, or along the sheet's short side and then its long one. Only a comma after a unit parts
 * them: any other is a decimal one. */
static Point read_zoom(Report *report, const Node *flag)
{
    Measure sides[2];
    if (!flag)
        return NO_ZOOM;
    g_autofree char *pair = g_strdup(flag->text);
    for (const char *comma = flag->text; (comma = strchr(comma, ',')); comma++) {
        g_autofree char *first = g_strndup(flag->text, (gsize)(comma - flag->text));
        if (measure_parse(first, &sides[0]) && sides[0].unit_mm > 0)
            pair[comma - flag->text] = 'x';
    }
    const bool two = measure_parse_size(pair, sides);
    if (!two && !measure_parse(pair, &sides[0])) {
        diagnostic_hint(read_fault(report, flag, "`%s` is not a length, or two of them", flag->text),
                        "write what the check bars measured, along the sheet's short side and then its long one, "
                        "like `99.6mm,100.4mm`");
        return NO_ZOOM;
    }
    const double across = zoom_for(report, flag, sides[0]);
    return (Point){across, two ? zoom_for(report, flag, sides[1]) : across};
}

/* Those that have readers of their own. */
static void read_irregular(Report *report, Order *order)
{
    Node *const *given = order->given;
    paper_read(report, given[OPTION_PAPER], false); /* these three for their faults alone: the input has them */
    thickness_read(report, given[OPTION_THICKNESS], 0);
    figures_read(report, given[OPTION_FIGURES], 0);
    read_parts(report, given[OPTION_ONLY], order->parts);
    order->layout.ratio = read_ratio(report, given[OPTION_RATIO]);
    order->layout.on_paper = given[OPTION_PAPER];
    order->cards.size = card_size_read(report, given[OPTION_SIZE]);
    order->cards.form = given[OPTION_DECK_SHEET] ? CARDS_DECK_SHEET : given[OPTION_EACH] ? CARDS_EACH : CARDS_ON_PAPER;
    order->cards.back_offset_mm = read_offset(report, given[OPTION_BACK_OFFSET]);
    order->zoom = read_zoom(report, given[OPTION_CALIBRATE]);
    order->resolution.span = given[OPTION_DPI] ? given[OPTION_DPI]->span : NOWHERE;
    /* A bare map's pixels are counted on, to the inch, so its resolution never falls. */
    order->resolution.may_fall = !given[OPTION_DPI] && !given[OPTION_BARE];
}

Order order_read(Report *report, const Options *options)
{
    Order order = {.now_s = options->now_s, .from_form = options->from_form};
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        if (options->values[option])
            order.given[option] =
                tree_from_flag(report, short_text("--%s", OPTIONS[option].name).text, options->values[option]);
        read_value(report, option, &order);
    }
    read_irregular(report, &order);
    check_clashes(report, order.given);
    if (report_error_count(report)) /* the rest look at values, and one at fault would mislead them */
        return order;
    check_set(report, &order);
    check_backs(report, order.given, &order.cards);
    for (Option option = 0; option < OPTION_TOTAL && !order.from_form; option++)
        if (order.given[option] && OPTIONS[option].in_pack)
            check_parts(report, &order, option);
    return order;
}

void order_clear(Order *order)
{
    for (Option option = 0; option < OPTION_TOTAL; option++)
        g_clear_pointer(&order->given[option], node_free);
}
