#include "api/cutouts.h"

#include "base/words.h"
#include "sheets/markers/markers.h"
#include "sheets/stencils/stencils.h"

/* `table` is needed only for the last two sets. */
static void choose_cards(CardOrder *order, CardSet set, const Rules *rules, const Table *table)
{
    switch (set) {
    case SET_BASE:
        order->name = "Terrain cards: the base deck";
        order->base = rules->base;
        break;
    case SET_REPLACEMENTS:
        order->name = "Terrain cards: the replacements";
        order->added = rules->replacements;
        break;
    case SET_DESERT:
        order->name = "Terrain cards: the desert set";
        order->added = rules->desert_set;
        order->desert = true;
        break;
    case SET_NEEDED:
    case SET_DECK:
        order->name = table->battle.title;
        order->added = deck_beyond(&table->deal.deck, &rules->base);
        order->base = set == SET_DECK ? deck_beyond(&table->deal.deck, &order->added) : (Deck){0};
        order->desert = battle_is_desert(&table->battle);
        break;
    default:
        order->name = "Terrain cards: the kit";
        order->base = rules->base;
        order->added = rules->replacements;
    }
}

/* What to type into the game. The faces' files come first, and the back's last. */
static void explain_deck_sheets(const Making *making, const CardOrder *order)
{
    const GPtrArray *files = making->output->files;
    GString *remarks = making->output->remarks;
    g_string_append(remarks, "in Tabletop Simulator, make a Custom Deck; tick Sideways and Back is Hidden\n");
    int page = 0;
    for (int left = card_order_count(order); left > 0; page++) {
        const DeckSheet sheet = deck_sheet_plan(order, left);
        prose_append(remarks, "Face: %s, with %d columns (Width), %d rows (Height) and %d card%s (Number)\n",
                     files->len > 1 ? ((const NamedBytes *)files->pdata[page])->name
                                    : short_text("page %d", page + 1).text,
                     sheet.columns, sheet.rows, sheet.count, plural(sheet.count));
        left -= sheet.count;
    }
    prose_append(remarks, "Back: %s\n",
                 files->len > 1 ? ((const NamedBytes *)files->pdata[page])->name : "the last page");
}

void make_cards(const Making *making)
{
    const Job *job = making->job;
    const CardSet set = job->order.set != SET_UNSAID ? job->order.set : job->has_input ? SET_NEEDED : SET_KIT;
    const Table *table = set == SET_NEEDED || set == SET_DECK ? job_dealt_table(job) : NULL;
    CardOrder order = job->order.cards;
    order.units = job->has_input ? job_dealt_table(job)->battle.units : UNITS_INCH;
    order.bleed_mm = read_length(job->report, job->order.given[OPTION_BLEED], 1, (Range){0, MM_PER_INCH / 2}, 0);
    choose_cards(&order, set, job->input.rules, table);
    if (card_order_count(&order) == 0) {
        g_string_append(making->output->remarks,
                        table && !battle_has_cards(&table->battle)
                            ? "this fight uses no cards, so nothing was written\n"
                        : table ? "this fight needs no new cards: the base deck will do, so nothing was written\n"
                                : "this set has no cards, so nothing was written\n");
        return;
    }
    g_autoptr(Document) document = making_open_any_paper(making, order.name);
    if (!document)
        return;
    Resolution *resolution = &document->plan.resolution;
    if (order.form == CARDS_DECK_SHEET && resolution->may_fall)
        resolution->dpi = deck_sheet_dpi(&order, resolution->dpi);
    document->duplex = order.backs == BACKS_DUPLEX;
    print_cards(document, job->input.rules, table, &order);
    making_close(making, document, table);
    if (order.form == CARDS_DECK_SHEET && job_is_sound(job))
        explain_deck_sheets(making, &order);
    if (document->duplex)
        g_string_append(making->output->remarks, "print on both sides, flipping on the long edge\n");
}

static void tell_of_owned(const Making *making)
{
    g_autoptr(GString) numbers = g_string_new("");
    FOR_EACH (const Feature, feature, making->table->features)
        if (feature->owned)
            prose_list(numbers, ", ", "%d", feature->id);
    if (numbers->len)
        prose_append(making->output->remarks, "the pieces that you own are left out: no. %s on the map\n",
                     numbers->str);
}

/* NULL after an error, or if there is nothing to cut, which it says. */
static GPtrArray *choose_pieces(const Making *making)
{
    const Job *job = making->job;
    const Battle *battle = making->table ? &making->table->battle : &job->input.scenario->battle;
    const PieceOrder order = {making->table, job->input.rules, battle->ledge_mm, job->input.material,
                              job->order.given[OPTION_PIECES]};
    g_autoptr(GPtrArray) pieces = pieces_choose(job->report, &order);
    making_check_for_hills(making, pieces);
    const bool all = read_says(order.choice, "all");
    if (all && making->table)
        tell_of_owned(making);
    if (pieces->len == 0)
        g_string_append(
            making->output->remarks,
            all ? "this table has no pieces to make, so nothing was written\n"
                : "this table has no stacked pieces to make, so nothing was written; `--pieces all` adds flat ones\n");
    return pieces->len && job_is_sound(job) ? g_steal_pointer(&pieces) : NULL;
}

void make_stencils(const Making *making)
{
    const Table *table = making->table;
    g_autoptr(GPtrArray) pieces = choose_pieces(making);
    g_autoptr(Document) document =
        pieces ? making_open(making, table ? table->battle.title : "The standard hills") : NULL;
    if (!document)
        return;
    const Job *job = making->job;
    print_stencils(document, job->input.rules, table,
                   &(StencilOrder){pieces, job->input.material, job->order.given[OPTION_SEPARATE], 0});
    making_close(making, document, table);
}

static void sum_up_cut(const Making *making, const CutPlan *plan)
{
    const Point sheet = making->job->order.cut.sheet_mm;
    const int count = LENGTH(plan->sheets);
    const double area = sheet.x * sheet.y;
    Output *output = making->output;
    const Material *material = &making->job->input.material;
    prose_append(output->contents, "%d layer%s", plan->layer_count, plural(plan->layer_count));
    if (plan->ply_count > plan->layer_count)
        prose_append(output->contents, " in %d plies", plan->ply_count);
    prose_append(output->contents, " on %d sheet%s of %g × %g mm, %.1f%% of the material used", count, plural(count),
                 sheet.x, sheet.y, 100 * plan->area_mm2 / (count * area));
    if (count > 1)
        prose_append(output->contents, " (%.1f%% not counting the last sheet)",
                     100 * (plan->area_mm2 - plan->last_sheet_area_mm2) / ((count - 1) * area));
    making_tell_seed(making, making->table);
    if (plan->split_count)
        prose_append(output->remarks, "%d too large for the sheet %s split into keyed parts\n", plan->split_count,
                     plan->split_count == 1 ? "was" : "were");
    const Stack high = {.count = MOST_LAYERS};
    if (plan->ply_count > plan->layer_count)
        prose_append(output->remarks, "plies to a layer: foot %d, body %d, crown %d; ply 1 goes at the bottom\n",
                     material_plies(material, &high, 0), material_plies(material, &high, 1),
                     material_plies(material, &high, 2));
    if (material->figure_mm > 0 && material->thickness_mm == 0)
        g_string_append(output->remarks,
                        "each layer is cut once: to count plies for these figures, give `--thickness`\n");
}

void make_cut_files(const Making *making)
{
    const Job *job = making->job;
    g_autoptr(GPtrArray) pieces = choose_pieces(making);
    if (!pieces)
        return;
    g_autoptr(Document) lettering =
        document_new(job->report, job->core->fonts, job->input.theme, (DocumentPlan){.format = FORMAT_SVG});
    CutOrder order = job->order.cut;
    order.holes = job->input.material.thickness_mm > 0;
    g_auto(CutPlan) plan = cut_plan(lettering, pieces, order);
    if (!job_is_sound(job))
        return;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    FOR_EACH (const CutSheet, sheet, plan.sheets)
        g_ptr_array_add(files, (making->format == FORMAT_DXF ? cut_sheet_to_dxf : cut_sheet_to_svg)(sheet));
    making_add_files(making, files);
    sum_up_cut(making, &plan);
}

void make_markers(const Making *making)
{
    if (!needs_markers(making->table)) {
        g_string_append(making->output->remarks,
                        "this fight has no sangars, objectives or dust, so it needs no markers; nothing was written\n");
        return;
    }
    g_autoptr(Document) document = making_open(making, making->table->battle.title);
    if (!document)
        return;
    print_markers(document, making->table);
    making_close(making, document, making->table);
}
