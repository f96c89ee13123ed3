/* The commands for things to cut out: cards, stencils and cut files. */
#include "cli/commands.h"

#include "base/words.h"
#include "cli/output.h"
#include "sheets/cards/cards.h"
#include "sheets/stencils/cut.h"
#include "sheets/stencils/pieces.h"
#include "sheets/stencils/stencils.h"

typedef enum { SET_KIT, SET_BASE, SET_REPLACEMENTS, SET_DESERT, SET_NEEDED, SET_DECK } CardSet;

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

static CardOrder read_card_order(Job *job)
{
    Node *const *flags = job->flags;
    CardOrder order = {.size = card_size_read(job->report, flags[FLAG_SIZE])};
    order.backs = (Backs)read_choice(job->report, flags[FLAG_BACKS], "kind of backs", NAMES("none", "duplex", "fold"),
                                     BACKS_NONE);
    order.bleed_mm = read_length(job->report, flags[FLAG_BLEED], 1, (Range){0, 12.7}, 0);
    order.back_offset_mm = read_offset(job->report, flags[FLAG_BACK_OFFSET]);
    if (flags[FLAG_BACK_OFFSET] && order.backs != BACKS_DUPLEX)
        read_fault(job->report, flags[FLAG_BACK_OFFSET], "`--back-offset` applies only with `--backs duplex`");
    return order;
}

static void choose_cards(CardOrder *order, CardSet set, const Rules *rules, const Table *table)
{
    static const char *const TITLES[] = {"Terrain cards: the kit",
                                         "Terrain cards: the base deck",
                                         "Terrain cards: the replacements",
                                         "Terrain cards: the desert set",
                                         "",
                                         ""};
    order->name = TITLES[set];
    order->desert = set == SET_DESERT || (set >= SET_NEEDED && battle_is_desert(&table->battle));
    order->added = set >= SET_NEEDED   ? deck_beyond(&table->deal.deck, &rules->base)
                   : set == SET_DESERT ? rules->desert_set
                   : set == SET_BASE   ? (Deck){0}
                                       : rules->replacements;
    order->base = set == SET_DECK   ? deck_beyond(&table->deal.deck, &order->added)
                  : set <= SET_BASE ? rules->base
                                    : (Deck){0};
}

void run_cards(Job *job)
{
    CardOrder order = read_card_order(job);
    const CardSet set =
        (CardSet)read_choice(job->report, job->flags[FLAG_SET], "set",
                             NAMES("kit", "base", "replacements|replacement", "desert", "needed", "deck"),
                             job_has_input(job) ? SET_NEEDED : SET_KIT);
    if (set >= SET_NEEDED && !job_has_input(job))
        read_fault(job->report, job->flags[FLAG_SET], "this set needs a scenario, a saved table or `--terrain`");
    if (!job_read_for_print(job))
        return;
    const Table *table = set >= SET_NEEDED ? job_deal(job) : NULL;
    choose_cards(&order, set, job->input.rules, table);
    if (deck_size(&order.base) + deck_size(&order.added) == 0) {
        g_string_append(job->summary,
                        table ? "this fight needs no new cards: the base deck will do, so nothing was written\n"
                              : "this set has no cards, so nothing was written\n");
        return;
    }
    g_autoptr(Document) document = job_open(job, table ? table->battle.title : order.name, true);
    if (!document)
        return;
    document->duplex = order.backs == BACKS_DUPLEX;
    print_cards(document, job->input.rules, table, &order);
    job_close(job, document, table);
    if (document->duplex)
        g_string_append(job->summary, "print on both sides, flipping on the long edge\n");
}

/* NULL after a fault, or if there is nothing to cut, which it says. */
static GPtrArray *choose_pieces(Job *job, const Table *table)
{
    if (report_error_count(job->report))
        return NULL;
    g_autoptr(GPtrArray) pieces =
        pieces_choose(job->report, table, table ? 0 : job->input.scenario->battle.ledge_mm, job->flags[FLAG_PIECES]);
    job->misused = report_error_count(job->report) > 0;
    if (pieces->len == 0)
        g_string_append(
            job->summary,
            "this table has no stacked pieces to make, so nothing was written; `--pieces all` adds flat ones\n");
    return pieces->len && !job->misused ? g_steal_pointer(&pieces) : NULL;
}

/* Either check bar may have been measured: a length in inches is taken for the 4 in one. */
static double read_zoom(Report *report, const Node *flag)
{
    Measure measure;
    const double bar_mm =
        flag && measure_parse(flag->text, &measure) && measure.unit_mm == MM_PER_INCH ? 4 * MM_PER_INCH : 100;
    return bar_mm / read_length(report, flag, 1, (Range){0.9 * bar_mm, 1.1 * bar_mm}, bar_mm);
}

void run_stencils(Job *job)
{
    const StencilOrder order = {job->flags[FLAG_SEPARATE], read_zoom(job->report, job->flags[FLAG_CALIBRATE])};
    const Table *table = job_read_for_print(job) ? job_roll(job) : NULL;
    g_autoptr(GPtrArray) pieces = choose_pieces(job, table);
    g_autoptr(Document) document =
        pieces ? job_open(job, table ? table->battle.title : "The standard hills", false) : NULL;
    if (!document)
        return;
    print_stencils(document, job->input.rules, table, pieces, order);
    job_close(job, document, table);
}

static void sum_up_cut(Job *job, const CutPlan *plan, const char *names, Point sheet, const Table *table)
{
    const int count = LENGTH(plan->sheets);
    const double area = sheet.x * sheet.y;
    prose_append(job->summary, "wrote %s: %d layer%s on %d sheet%s of %g × %g mm, %.1f%% of the material used", names,
                 plan->layer_count, plural(plan->layer_count), count, plural(count), sheet.x, sheet.y,
                 100 * plan->area_mm2 / (count * area));
    if (count > 1)
        prose_append(job->summary, " (%.1f%% not counting the last sheet)",
                     100 * (plan->area_mm2 - plan->last_sheet_area_mm2) / ((count - 1) * area));
    prose_append(job->summary, "%s%s\n", table ? ", seed " : "", table ? table->battle.seed : "");
    if (plan->split_count)
        prose_append(job->summary, "%d too large for the sheet %s split into keyed parts\n", plan->split_count,
                     plan->split_count == 1 ? "was" : "were");
}

void run_cut(Job *job)
{
    double sides[2] = {600, 400};
    read_size(job->report, job->flags[FLAG_SHEET], 1, (Range){100, 5000}, sides);
    const double kerf = read_length(job->report, job->flags[FLAG_KERF], 1, (Range){0, 6.35}, 0);
    const bool dxf = job_output_format(job, NAMES("svg", "dxf"));
    const Table *table = job_read(job) ? job_roll(job) : NULL;
    g_autoptr(GPtrArray) pieces = choose_pieces(job, table);
    if (!pieces)
        return;
    g_autoptr(Document) lettering = document_new(job->report, job->input.theme, (DocumentPlan){.format = FORMAT_SVG});
    g_auto(CutPlan) plan = cut_plan(lettering, pieces, (Point){sides[0], sides[1]}, kerf);
    if (report_error_count(job->report))
        return;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    FOR_EACH (const CutSheet, sheet, plan.sheets)
        g_ptr_array_add(files, (dxf ? cut_sheet_to_dxf : cut_sheet_to_svg)(sheet));
    g_autofree char *names = job_add_files(job, "svg", files);
    sum_up_cut(job, &plan, names, (Point){sides[0], sides[1]}, table);
}
