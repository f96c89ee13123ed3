#include "api/order.h"

#include "rules/material.h"
#include "yaml/parse.h"

static const char *const OPTION_NAMES[OPTION_TOTAL] = {
    [OPTION_TERRAIN] = "terrain",
    [OPTION_SEED] = "seed",
    [OPTION_PAPER] = "paper",
    [OPTION_THEME] = "theme",
    [OPTION_RULES] = "rules",
    [OPTION_METHOD] = "method",
    [OPTION_DPI] = "dpi",
    [OPTION_ONLY] = "only",
    [OPTION_COUNT] = "count",
    [OPTION_RECON] = "recon",
    [OPTION_NO_EFFECTS] = "no-effects",
    [OPTION_RATIO] = "ratio",
    [OPTION_SINGLE_PAGE] = "single-page",
    [OPTION_BARE] = "bare",
    [OPTION_GRID] = "grid",
    [OPTION_SET] = "set",
    [OPTION_SIZE] = "size",
    [OPTION_BACKS] = "backs",
    [OPTION_BLEED] = "bleed",
    [OPTION_BACK_OFFSET] = "back-offset",
    [OPTION_EACH] = "each",
    [OPTION_DECK_SHEET] = "deck-sheet",
    [OPTION_PIECES] = "pieces",
    [OPTION_LEDGE] = "ledge",
    [OPTION_THICKNESS] = "thickness",
    [OPTION_FIGURES] = "figures",
    [OPTION_SEPARATE] = "separate",
    [OPTION_CALIBRATE] = "calibrate",
    [OPTION_SHEET] = "sheet",
    [OPTION_KERF] = "kerf",
    [OPTION_CREATURE] = "creature",
    [OPTION_KEEP] = "keep",
};

const char *sandtable_option_name(Option option)
{
    return OPTION_NAMES[option];
}

static unsigned read_parts(Report *report, const Node *only)
{
    if (!only)
        return ~0U;
    g_auto(GStrv) words = g_strsplit(only->text, ",", -1);
    unsigned parts = 0;
    for (char **word = words; *word; word++) {
        Node name = *only;
        name.text = *word;
        parts |= 1U << read_choice(report, &name, "part",
                                   NAMES("setup", "layout", "chart|charts", "cards", "stencils|stencil", "markers"),
                                   PART_COUNT);
    }
    if (parts == 0)
        read_fault(report, only, "`--only` needs a part to print");
    return parts;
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
                                       OPTION_NAMES[CLASHES[i].option], OPTION_NAMES[CLASHES[i].beside]),
                            "%s", CLASHES[i].why);
}

/* Options for parts of the pack that `--only` leaves out. */
static void check_parts(Report *report, Node *const *given, unsigned parts)
{
    static const struct {
        Option option;
        unsigned parts;
        const char *names;
    } NEEDS[] = {
        {OPTION_NO_EFFECTS, 1U << PART_SETUP, "the setup sheet"},
        {OPTION_THICKNESS, 1U << PART_STENCILS, "the stencils"},
        {OPTION_FIGURES, 1U << PART_STENCILS, "the stencils"},
        {OPTION_CALIBRATE, 1U << PART_CARDS | 1U << PART_STENCILS | 1U << PART_MARKERS,
         "the cards, stencils and markers"},
    };
    for (int i = 0; i < COUNT_OF(NEEDS); i++)
        if (given[NEEDS[i].option] && !(parts & NEEDS[i].parts))
            read_fault(report, given[NEEDS[i].option], "`--%s` applies only to %s, which this pack leaves out",
                       OPTION_NAMES[NEEDS[i].option], NEEDS[i].names);
}

static CardSet read_set(Report *report, Node *const *given)
{
    static const Option OF_A_FIGHT[] = {OPTION_TERRAIN, OPTION_SEED};
    const CardSet set =
        (CardSet)read_choice(report, given[OPTION_SET], "set",
                             NAMES("kit", "base", "replacements|replacement", "desert", "needed", "deck"), SET_UNSAID);
    for (int i = 0; i < COUNT_OF(OF_A_FIGHT) && set < SET_NEEDED; i++)
        if (given[OF_A_FIGHT[i]])
            diagnostic_hint(read_fault(report, given[OF_A_FIGHT[i]],
                                       "`--%s` does nothing to this set, which is the same for every fight",
                                       OPTION_NAMES[OF_A_FIGHT[i]]),
                            "`--set needed` and `--set deck` give a fight's own cards");
    return set;
}

static CardOrder read_card_order(Report *report, Node *const *given)
{
    CardOrder order = {.size = card_size_read(report, given[OPTION_SIZE])};
    order.form = given[OPTION_DECK_SHEET] ? CARDS_DECK_SHEET : given[OPTION_EACH] ? CARDS_EACH : CARDS_ON_PAPER;
    order.backs = (Backs)read_choice(report, given[OPTION_BACKS], "kind of backs",
                                     NAMES("none", "duplex", "fold", "once"), BACKS_NONE);
    order.back_offset_mm = read_offset(report, given[OPTION_BACK_OFFSET]);
    if (given[OPTION_BACK_OFFSET] && order.backs != BACKS_DUPLEX)
        read_fault(report, given[OPTION_BACK_OFFSET], "`--back-offset` applies only with `--backs duplex`");
    if (order.backs == BACKS_ONCE && order.form == CARDS_ON_PAPER)
        read_fault(report, given[OPTION_BACKS], "`--backs once` applies only with `--each`");
    else if (order.backs == BACKS_FOLD && order.form == CARDS_EACH)
        diagnostic_hint(read_fault(report, given[OPTION_BACKS], "with `--each`, a back cannot fold"),
                        "`--backs duplex` follows every card with its back; `--backs once` adds one, at the end");
    return order;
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

static Resolution read_resolution(Report *report, Node *const *given)
{
    /* A bare map's pixels are counted on, to the inch, so its resolution never falls. */
    const Node *flag = given[OPTION_DPI];
    return (Resolution){read_number(report, flag, (Range){10, 1200}, 150), flag ? flag->span : NOWHERE,
                        !flag && !given[OPTION_BARE]};
}

Order order_read(Report *report, const Options *options)
{
    Order order = {.now_s = options->now_s, .from_form = options->from_form};
    Node **given = order.given;
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (options->values[option])
            given[option] =
                tree_from_flag(report, short_text("--%s", OPTION_NAMES[option]).text, options->values[option]);

    paper_read(report, given[OPTION_PAPER], false); /* these three for their faults alone: the input has them */
    thickness_read(report, given[OPTION_THICKNESS], 0);
    figures_read(report, given[OPTION_FIGURES], 0);
    order.parts = read_parts(report, given[OPTION_ONLY]);
    if (!order.from_form)
        check_parts(report, given, order.parts);
    check_clashes(report, given);
    order.count = read_whole(report, given[OPTION_COUNT], (Range){1, LIMIT_COUNT}, 0);
    order.layout = (LayoutOrder){read_ratio(report, given[OPTION_RATIO]), .single_page = given[OPTION_SINGLE_PAGE],
                                 .on_paper = given[OPTION_PAPER]};
    order.set = read_set(report, given);
    order.cards = read_card_order(report, given);
    order.resolution = read_resolution(report, given);
    order.zoom = read_zoom(report, given[OPTION_CALIBRATE]);
    double sides[2] = {600, 400};
    read_size(report, given[OPTION_SHEET], 1, (Range){100, 5000}, sides);
    order.cut.sheet_mm = (Point){sides[0], sides[1]};
    order.cut.kerf_mm = read_length(report, given[OPTION_KERF], 1, (Range){0, 6.35}, 0);
    return order;
}

void order_clear(Order *order)
{
    for (Option option = 0; option < OPTION_TOTAL; option++)
        g_clear_pointer(&order->given[option], node_free);
}
