/* Making a product as its row says: alone, or as a part of the pack. */
#include "api/making.h"
#include "api/stored.h"
#include "sheets/markers/markers.h"

/* A product has either `make`, with `add` if it is a part of the pack; or, if it is simply pages about the table,
 * `print`, which serves for both. */
typedef struct {
    void (*make)(Making *making);
    void (*add)(Making *making);
    bool shows_table; /* always, if there is one; so it is rolled first */

    void (*print)(Document *document, const Table *table);
    bool (*is_needed)(const Table *table); /* NULL if every table has something to print */
    const char *unneeded;                  /* what to say otherwise */
} Maker;

static void make_pack(Making *making);
static void check_all(Making *making);

static const Maker MAKERS[PRODUCT_TOTAL] = {
#define FIELDS(...) __VA_ARGS__
#define PRODUCT(id, command, summary, example, maker, ...) {FIELDS maker},
#include "api/products.def"
#undef PRODUCT
};

static bool is_needed(const Maker *maker, const Table *table)
{
    return !maker->is_needed || maker->is_needed(table);
}

static void make_pack(Making *making)
{
    const Table *table = making->table;
    if (making->order.parts[PRODUCT_LAYOUT])
        making_read_grid(making);
    if (making->order.parts[PRODUCT_CARDS])
        making_choose_cards(making);
    if (!making_open(making, NULL))
        return;
    for (Product part = 0; part < PRODUCT_TOTAL; part++) {
        const Maker *maker = &MAKERS[part];
        if (!making->order.parts[part] || !is_needed(maker, table))
            continue;
        if (maker->print)
            maker->print(making->document, table);
        else
            maker->add(making);
    }
    if (making->document->page_count == 0)
        g_string_append(making->output->remarks, "this fight needs none of those parts, so no pages were written\n");
}

static void choose_material(Making *making)
{
    const Job *job = making->job;
    const Material *own = &job->input.material;
    const Node *thickness = making->order.given[OPTION_THICKNESS];
    making->material = material_plan(job->input.rules, thickness_read(job->report, thickness, own->thickness_mm),
                                     making->theme->figure_mm);
    making->material.span = thickness ? thickness->span : own->span;
    /* No figure is to scale with a layer that stands for 15 m. */
    const Table *table = job_dealt_table(job);
    if (table && battle_has_own_interval(&table->battle, job->input.rules))
        material_even_out(&making->material, job->input.rules);
}

/* `making` comes with its job, formats, name and output. */
static void make(Making making, Product product)
{
    const Maker *maker = &MAKERS[product];
    Job *job = making.job;
    making.order = stored_order(job->report, &job->flags, job->input.print, product);
    making.table = maker->shows_table || maker->print ? job_table(job) : NULL;
    if (!job_is_sound(job))
        return;
    const Node *const *given = making.order.given;
    const bool is_restyled =
        given[OPTION_THEME] && !order_flag(&making.order, OPTION_THEME); /* the input has a flag's */
    const Theme usual = job->input.theme ? *job->input.theme : (Theme){0};
    Theme *theme = is_restyled ? theme_load(NULL, job->report, given[OPTION_THEME], usual.season) : NULL;
    Theme own = theme ? *theme : usual; /* it borrows that one's trees */
    own.figure_mm = figures_read(job->report, given[OPTION_FIGURES], usual.figure_mm);
    making.theme = &own;
    making.paper = given[OPTION_PAPER] ? paper_read(job->report, given[OPTION_PAPER], false) : job->input.paper;
    if (job->input.rules)
        choose_material(&making);
    making.output->shows_table = making.table;
    if (maker->make)
        maker->make(&making);
    else if (!is_needed(maker, making.table))
        g_string_append_printf(making.output->remarks, "%s; nothing was written\n", maker->unneeded);
    else if (making_open(&making, NULL))
        maker->print(making.document, making.table);
    g_clear_pointer(&making.artwork, sketch_free);
    making_close(&making);
    g_clear_pointer(&making.series, g_ptr_array_unref);
    g_clear_pointer(&theme, theme_free);
}

void making_try(Job *job, Product product)
{
    g_autoptr(Output) output = output_new();
    const Format format = sandtable_format(job, product);
    make((Making){job, format, "", format, .is_trial = true, .output = output}, product);
}

/* The stored options are tried too, for the faults that need the table and for those that do not go together. Each
 * section has a report of its own, since a job does nothing more after an error. */
static void check_all(Making *making)
{
    const Job *job = making->job;
    make_check(making);
    g_autoptr(GArray) sections = stored_sections();
    g_autoptr(Node) yes = node_new_flag(true);
    FOR_EACH_IN (const Section, section, sections) {
        if (!node_get(job->input.print, section_name(*section)))
            continue;
        g_autoptr(Report) own = report_new();
        Job trial = *job;
        trial.report = own;
        order_take(own, &trial.flags, OPTION_BARE, section->bare ? yes : NULL, RANK_FLAG);
        making_try(&trial, section->product);
        report_copy(job->report, own);
    }
}

static Output *make_output(Job *job, Product product, Format format, Format wanted, const char *name)
{
    if (product_reads_input(product) && !job_is_ready(job))
        return NULL;
    if (!product_comes_as(product, format))
        report_error(job->report, NOWHERE, "this cannot be made in that format");
    else if (PRODUCTS[product].operand == OPERAND_INPUT && !job->has_input)
        report_error(job->report, NOWHERE, "this needs a scenario or a saved table");
    g_autoptr(Output) output = output_new();
    if (job_is_sound(job))
        make((Making){job, format, name ? name : "", wanted, .output = output}, product);
    return job_is_sound(job) ? g_steal_pointer(&output) : NULL;
}

Output *sandtable_make(Job *job, Product product, Format format, const char *name)
{
    return make_output(job, product, format, format, name);
}

Output *sandtable_preview(Job *job, Product product, Format format, const char *name)
{
    return make_output(job, product, FORMAT_SVG, format, name);
}
