/* The pieces to cut: as stencils, or as files for a cutter or a 3D printer. */
#include "api/making.h"
#include "base/words.h"
#include "sheets/stencils/solid.h"
#include "sheets/stencils/stencil.h"

#define USUAL_SHEET_MM ((Point){600, 400})
#define USUAL_BED_MM ((Point){220, 220})
#define USUAL_LAYER_MM 10.0 /* of a solid */

static void warn_unless_any_is_hill(const Making *making, const GPtrArray *pieces)
{
    FOR_EACH (const Piece, piece, pieces)
        if (!piece->flat)
            return;
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (order_flag(&making->order, option) && OPTIONS[option].for_hills)
            report_warning(making->job->report, making->order.given[option]->span,
                           "`--%s` does nothing here, as there is no hill to cut", OPTIONS[option].name);
}

/* With no table, the standard hills. */
static GPtrArray *list_pieces(const Making *making, const Table *table)
{
    const Job *job = making->job;
    const Battle *battle = table ? &table->battle : &job->input.scenario->battle;
    const PieceOrder order = {table, job->input.rules, battle->ledge_mm, making->material,
                              making->order.given[OPTION_PIECES]};
    GPtrArray *pieces = pieces_choose(job->report, &order);
    warn_unless_any_is_hill(making, pieces);
    return pieces;
}

static void print_pieces(const Making *making, const Table *table, const GPtrArray *pieces, StencilOrder order)
{
    order.pieces = pieces;
    order.material = making->material;
    if (pieces->len > 0)
        print_stencils(making->document, making->job->input.rules, table, &order);
}

/* Among other pages, a landform of many sheets is given as a plan, unless that has been turned off. */
static StencilOrder order_among_pages(const Making *making, int table_number)
{
    StencilOrder order = making->order.stencils;
    order.may_plan = making->order.ranks[OPTION_PLAN] == RANK_UNSAID;
    order.table_number = table_number;
    return order;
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
    g_autoptr(GPtrArray) pieces = list_pieces(making, making->table);
    const bool all = read_says(making->order.given[OPTION_PIECES], "all");
    if (all && making->table)
        tell_of_owned(making);
    if (pieces->len == 0)
        g_string_append(
            making->output->remarks,
            all ? "this table has no pieces to make, so nothing was written\n"
                : "this table has no stacked pieces to make, so nothing was written; `--pieces all` adds flat ones\n");
    return pieces->len && job_is_sound(job) ? g_steal_pointer(&pieces) : NULL;
}

void make_stencils(Making *making)
{
    g_autoptr(GPtrArray) pieces = choose_pieces(making);
    if (making->order.stencils.plan && !making->table)
        diagnostic_hint(read_fault(making->job->report, making->order.given[OPTION_PLAN],
                                   "`--plan` draws the levels of a table, so it needs a scenario"),
                        "the standard hills are small enough to print at full size");
    else if (pieces && making_open(making, "The standard hills"))
        print_pieces(making, making->table, pieces, making->order.stencils);
}

void add_stencils(Making *making)
{
    g_autoptr(GPtrArray) pieces = list_pieces(making, making->table);
    print_pieces(making, making->table, pieces, order_among_pages(making, 0));
}

void print_own_stencils(const Making *making, const Table *table, int number)
{
    g_autoptr(GPtrArray) pieces = list_pieces(making, table);
    for (int i = LENGTH(pieces) - 1; i >= 0; i--)
        if (feature_is_standard(table->features->pdata[((const Piece *)pieces->pdata[i])->number - 1]))
            g_ptr_array_remove_index(pieces, (guint)i);
    print_pieces(making, table, pieces, order_among_pages(making, number));
}

static void sum_up_cut(const Making *making, const CutPlan *plan, const GPtrArray *pieces)
{
    const Point sheet = making->order.cut.sheet_mm;
    const int count = LENGTH(plan->sheets);
    const double area = sheet.x * sheet.y;
    Output *output = making->output;
    const Material *material = &making->material;
    prose_append(output->contents, "%d layer%s", plan->layer_count, plural(plan->layer_count));
    if (plan->ply_count > plan->layer_count)
        prose_append(output->contents, " in %d plies", plan->ply_count);
    const bool inches = length_system(sheet.x) == UNITS_INCH && length_system(sheet.y) == UNITS_INCH;
    const double unit = inches ? MM_PER_INCH : 1;
    prose_append(output->contents, " on %d sheet%s of %g × %g %s, %.1f%% of the material used", count, plural(count),
                 sheet.x / unit, sheet.y / unit, inches ? "in" : "mm", 100 * plan->area_mm2 / (count * area));
    if (count > 1)
        prose_append(output->contents, " (%.1f%% not counting the last sheet)",
                     100 * (plan->area_mm2 - plan->last_sheet_area_mm2) / ((count - 1) * area));
    making_tell_seed(making);
    if (plan->split_count)
        prose_append(output->remarks, "%d too large for the sheet %s split into keyed parts\n", plan->split_count,
                     plan->split_count == 1 ? "was" : "were");
    const Stack high = {.count = MOST_LAYERS};
    bool landforms = false;
    FOR_EACH (const Piece, piece, pieces)
        landforms = landforms || piece->is_landform;
    if (plan->ply_count > plan->layer_count && landforms)
        g_string_append(output->remarks,
                        "each ply bears its part's name and its own number; ply 1 goes at the bottom\n");
    else if (plan->ply_count > plan->layer_count)
        prose_append(output->remarks, "plies to a layer: foot %d, body %d, crown %d; ply 1 goes at the bottom\n",
                     material_plies(material, &high, 0), material_plies(material, &high, 1),
                     material_plies(material, &high, 2));
    if (material->figure_mm > 0 && material->thickness_mm == 0)
        g_string_append(output->remarks,
                        "each layer is cut once: to count plies for these figures, give `--thickness`\n");
}

static void add_cut_sheets(Making *making, const GPtrArray *pieces)
{
    const Job *job = making->job;
    g_autoptr(Document) lettering =
        document_new(job->report, job->core->fonts, making->theme, (DocumentPlan){.format = FORMAT_SVG});
    CutOrder order = making->order.cut;
    order.holes = making->material.thickness_mm > 0;
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    for (int i = 0; i < making->order.copies; i++)
        g_ptr_array_extend(copies, (GPtrArray *)pieces, NULL, NULL);
    g_auto(CutPlan) plan = cut_plan(lettering, copies, order);
    if (!job_is_sound(job))
        return;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    FOR_EACH (const CutSheet, sheet, plan.sheets)
        g_ptr_array_add(files, (making->format == FORMAT_DXF ? cut_sheet_to_dxf : cut_sheet_to_svg)(sheet));
    making_add_files(making, files);
    sum_up_cut(making, &plan, pieces);
}

/* Which file goes where: its number in each place of the piece's grid, from the back row to the front. */
static void tell_of_blocks(GString *remarks, const Piece *piece, const Solid *solid, int first_file)
{
    g_autoptr(GString) places = g_string_new("");
    for (int i = 0, file = first_file; i < LENGTH(solid->blocks); i++)
        prose_list(places, i % solid->columns ? " " : " / ", "%s",
                   solid->blocks->pdata[i] ? short_text("%d", file++).text : "–");
    prose_append(remarks,
                 solid->blocks->len == 1 ? "piece %s is file %s\n"
                                         : "piece %s is these files, in rows from the back: %s\n",
                 piece->name, places->str);
}

/* With no material to count plies of, a layer is to scale with any figures. */
static double solid_ply_mm(const Making *making)
{
    const Material *material = &making->material;
    return material->thickness_mm > 0 ? material->thickness_mm
           : material->figure_mm > 0 ? round(10 * material_scaled_mm(material, making->job->input.rules->layer_ft)) / 10
                                     : USUAL_LAYER_MM;
}

static ShortText tell_layer_heights(const GPtrArray *pieces, double ply_mm)
{
    int fewest = G_MAXINT, most = 0;
    FOR_EACH (const Piece, piece, pieces) {
        FOR_EACH (const Part, part, piece->parts) {
            fewest = piece->flat ? fewest : MIN(fewest, part->plies);
            most = MAX(most, part->plies);
        }
    }
    return fewest < most ? short_text("%g to %g", fewest * ply_mm, most * ply_mm) : short_text("%g", most * ply_mm);
}

static void add_solids(Making *making, const GPtrArray *pieces)
{
    const Job *job = making->job;
    const Battle *battle = making->table ? &making->table->battle : &job->input.scenario->battle;
    const SolidOrder order = {making->order.cut.sheet_mm, solid_ply_mm(making), battle->ledge_mm,
                              making->format != FORMAT_STL};
    if (solids_count_blocks(pieces, order) > LIMIT_PAGES) {
        report_error(job->report, NOWHERE, "on a bed of this size, these pieces would pass the limit of 2,000 files");
        return;
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GString) places = g_string_new("");
    FOR_EACH (const Piece, piece, pieces) {
        g_auto(Solid) solid = solid_of(piece, order);
        tell_of_blocks(places, piece, &solid, LENGTH(files) + 1);
        for (int i = 0; i < LENGTH(solid.blocks); i++)
            if (solid.blocks->pdata[i])
                g_ptr_array_add(files, g_bytes_ref(solid.blocks->pdata[i]));
    }
    if (!job_is_sound(job))
        return;
    making_add_files(making, files);
    prose_append(making->output->contents, "%d solid%s for a bed of %g × %g mm, with layers of %s mm", LENGTH(files),
                 plural(LENGTH(files)), order.bed_mm.x, order.bed_mm.y, tell_layer_heights(pieces, order.ply_mm).text);
    making_tell_seed(making);
    g_string_append(making->output->remarks, files->len > 1 ? places->str : "");
}

void make_cut_files(Making *making)
{
    g_autoptr(GPtrArray) pieces = choose_pieces(making);
    const bool solid = making->wanted == FORMAT_STL;
    if (!making->order.given[OPTION_SHEET])
        making->order.cut.sheet_mm = solid ? USUAL_BED_MM : USUAL_SHEET_MM;
    if (pieces && !making->is_trial)
        (solid ? add_solids : add_cut_sheets)(making, pieces);
}
