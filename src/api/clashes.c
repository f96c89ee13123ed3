/* Options that would do nothing, because of another or for want of one. Among equals in rank that is a fault. Otherwise
 * the lower gives way, so that a flag need not undo all that the scenario says. */
#include "api/order.h"

static void overrule(Order *order, Option option, Rank by)
{
    order->given[option] = NULL;
    order->ranks[option] = by;
}

/* True if it is a fault. */
static bool clash(Order *order, Option option, Option other)
{
    const Rank own = order->ranks[option], others = order->ranks[other];
    if (order->given[option] && order->given[other] && own != others)
        overrule(order, own < others ? option : other, MAX(own, others));
    return order->given[option] && order->given[other];
}

/* For an option that is without the `other` that it needs. True if it is a fault. */
static bool lack(Order *order, Option option, Option other)
{
    if (order->ranks[option] < MAX(RANK_STORED, order->ranks[other]))
        order->given[option] = NULL;
    return order->given[option];
}

static void settle_clashes(Report *report, Order *order)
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
        {OPTION_TILED, OPTION_SINGLE_PAGE, "that page is as large as the map, which `--ratio` sets"},
        {OPTION_SEPARATE, OPTION_PLAN, "a plan has each layer on its own already"},
    };
    for (int i = 0; i < COUNT_OF(CLASHES); i++)
        if (clash(order, CLASHES[i].option, CLASHES[i].beside))
            diagnostic_hint(read_fault(report, order->given[CLASHES[i].option], "`--%s` does not go with `--%s`",
                                       OPTIONS[CLASHES[i].option].name, OPTIONS[CLASHES[i].beside].name),
                            "%s", CLASHES[i].why);
}

static void settle_backs(Report *report, Order *order)
{
    const Node *const *given = order->given;
    const Backs backs = given[OPTION_BACKS] ? order->cards.backs : BACKS_NONE;
    if (backs != BACKS_DUPLEX && lack(order, OPTION_BACK_OFFSET, OPTION_BACKS))
        read_fault(report, given[OPTION_BACK_OFFSET], "`--back-offset` applies only with `--backs duplex`");
    if (backs == BACKS_ONCE && !given[OPTION_EACH] && !given[OPTION_DECK_SHEET] &&
        lack(order, OPTION_BACKS, OPTION_EACH))
        read_fault(report, given[OPTION_BACKS], "`--backs once` applies only with `--each`");
    if (backs == BACKS_FOLD && clash(order, OPTION_BACKS, OPTION_EACH))
        diagnostic_hint(read_fault(report, given[OPTION_BACKS], "with `--each`, a back cannot fold"),
                        "`--backs duplex` follows every card with its back; `--backs once` adds one, at the end");
}

static void settle_map(Report *report, Order *order)
{
    static const Option OF_A_BARE_MAP[] = {OPTION_BLEED, OPTION_TILED};
    for (int i = 0; i < COUNT_OF(OF_A_BARE_MAP) && !order->given[OPTION_BARE]; i++)
        if (lack(order, OF_A_BARE_MAP[i], OPTION_BARE))
            read_fault(report, order->given[OF_A_BARE_MAP[i]], "on a map, `--%s` applies only with `--bare`",
                       OPTIONS[OF_A_BARE_MAP[i]].name);
}

/* Refuses a flag that acts only on parts of the pack that `--only` leaves out. */
static void check_parts(Report *report, const Order *order, Option option)
{
    const char *names[PRODUCT_TOTAL + 1] = {0};
    int count = 0;
    for (Product part = 0; part < PRODUCT_TOTAL; part++)
        if (part_takes(part, option))
            names[count++] = PRODUCTS[part].command;
    g_autofree char *all = prose_join(names, "and");
    if (order_flag(order, option) && order_leaves_out(order, option))
        read_fault(report, order->given[option], "`--%s` applies only to what this pack leaves out: %s",
                   OPTIONS[option].name, all);
}

static void check_set(Report *report, const Order *order)
{
    static const Option OF_A_FIGHT[] = {OPTION_TERRAIN, OPTION_SEED};
    for (int i = 0; i < COUNT_OF(OF_A_FIGHT) && order_flag(order, OPTION_SET) && !card_set_needs_fight(order->set); i++)
        if (order->given[OF_A_FIGHT[i]])
            diagnostic_hint(read_fault(report, order->given[OPTION_SET],
                                       "`--%s` does nothing to this set, which is the same for every fight",
                                       OPTIONS[OF_A_FIGHT[i]].name),
                            "`--set needed` and `--set deck` give a fight's own cards");
}

void order_settle(Report *report, Order *order, Product product)
{
    order_read(report, order);
    settle_clashes(report, order);
    settle_backs(report, order);
    if (product == PRODUCT_LAYOUT)
        settle_map(report, order);
    for (Option option = 0; option < OPTION_TOTAL && product == PRODUCT_PACK; option++)
        check_parts(report, order, option);
    check_set(report, order);
    order_read(report, order);

    Format likeliest = order->given[OPTION_DECK_SHEET] ? FORMAT_PNG : FORMAT_PDF;
    while (likeliest < FORMAT_JSON && !product_comes_as(product, likeliest))
        likeliest++;
    if (order->given[OPTION_FORMAT] && !product_comes_as(product, order->format))
        read_fault(report, order->given[OPTION_FORMAT], "`%s` cannot write a `.%s` file", PRODUCTS[product].command,
                   format_extension(order->format));
    if (!order->given[OPTION_FORMAT] || !product_comes_as(product, order->format))
        order->format = likeliest;
}
