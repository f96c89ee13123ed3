/* Making a product as its row says: alone, or as a part of the pack. */
#include "api/making.h"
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
    if (!making_open(making, NULL))
        return;
    for (Product part = 0; part < PRODUCT_TOTAL; part++) {
        const Maker *maker = &MAKERS[part];
        if (!making->job->order.parts[part] || !is_needed(maker, table))
            continue;
        if (maker->print)
            maker->print(making->document, table);
        else
            maker->add(making);
    }
    if (making->document->page_count == 0)
        g_string_append(making->output->remarks, "this fight needs none of those parts, so no pages were written\n");
}

Output *sandtable_make(Job *job, Product product, Format format, const char *name)
{
    const Maker *maker = &MAKERS[product];
    if (product_reads_input(product) && !job_is_ready(job))
        return NULL;
    if (!product_comes_as(product, format))
        report_error(job->report, NOWHERE, "this cannot be made in that format");
    else if (PRODUCTS[product].operand == OPERAND_INPUT && !job->has_input)
        report_error(job->report, NOWHERE, "this needs a scenario or a saved table");
    const Table *table = maker->shows_table || maker->print ? job_table(job) : NULL;
    if (!job_is_sound(job))
        return NULL;
    g_autoptr(Output) output = output_new();
    output->shows_table = table;
    Making making = {job, format, name ? name : "", table, .output = output};
    if (maker->make)
        maker->make(&making);
    else if (!is_needed(maker, table))
        g_string_append_printf(output->remarks, "%s; nothing was written\n", maker->unneeded);
    else if (making_open(&making, NULL))
        maker->print(making.document, table);
    g_clear_pointer(&making.artwork, sketch_free);
    making_close(&making);
    g_clear_pointer(&making.series, g_ptr_array_unref);
    return job_is_sound(job) ? g_steal_pointer(&output) : NULL;
}
