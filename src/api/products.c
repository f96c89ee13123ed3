/* What each product needs, and which function makes it. */
#include "api/makers.h"
#include "api/methods.h"
#include "api/scenarios.h"

#define AS(format) (1U << FORMAT_##format)
#define AS_PAGES (AS(PDF) | AS(SVG) | AS(PNG))

static const struct {
    void (*make)(const Making *making);
    unsigned formats;
    bool needs_input;
    bool shows_table; /* always, if there is one; so it is rolled first */
} PRODUCTS[PRODUCT_TOTAL] = {
    [PRODUCT_PACK] = {make_pack, AS_PAGES, .needs_input = true, .shows_table = true},
    [PRODUCT_SETUP] = {make_setup, AS_PAGES, .needs_input = true},
    [PRODUCT_LAYOUT] = {make_layout, AS_PAGES, .needs_input = true, .shows_table = true},
    [PRODUCT_CARDS] = {make_cards, .formats = AS_PAGES},
    [PRODUCT_CHARTS] = {make_charts, AS_PAGES, .shows_table = true},
    [PRODUCT_STENCILS] = {make_stencils, AS_PAGES, .shows_table = true},
    [PRODUCT_CUT_FILES] = {make_cut_files, AS(SVG) | AS(DXF), .shows_table = true},
    [PRODUCT_MARKERS] = {make_markers, AS_PAGES, .needs_input = true, .shows_table = true},
    [PRODUCT_SIGHT] = {make_sight, AS_PAGES | AS(JSON), .needs_input = true},
    [PRODUCT_CONTACT_SHEET] = {make_contact_sheet, AS_PAGES, .needs_input = true},
    [PRODUCT_DECK] = {make_deck_account, AS(TEXT) | AS(JSON), .needs_input = true},
    [PRODUCT_TABLE] = {make_table_account, AS(TEXT) | AS(JSON), .needs_input = true, .shows_table = true},
    [PRODUCT_PINS] = {make_pins, AS(TEXT), .needs_input = true, .shows_table = true},
    [PRODUCT_CHECK] = {make_check, AS(TEXT), .needs_input = true, .shows_table = true},
    [PRODUCT_METHODS] = {make_method_list, .formats = AS(TEXT) | AS(JSON)},
};

bool sandtable_can_make(Product product, Format format)
{
    return PRODUCTS[product].formats >> format & 1;
}

static Output *run(void (*make)(const Making *making), Making making)
{
    if (!job_is_sound(making.job))
        return NULL;
    making.name = making.name ? making.name : "";
    g_autoptr(Output) output = making.output = output_new();
    output->shows_table = making.table;
    make(&making);
    return job_is_sound(making.job) ? g_steal_pointer(&output) : NULL;
}

Output *sandtable_make(Job *job, Product product, Format format, const char *name)
{
    if (!job_is_ready(job))
        return NULL;
    if (!sandtable_can_make(product, format))
        report_error(job->report, NOWHERE, "this cannot be made in that format");
    else if (PRODUCTS[product].needs_input && !job->has_input)
        report_error(job->report, NOWHERE, "this needs a scenario or a saved table");
    return run(PRODUCTS[product].make,
               (Making){job, format, name, .table = PRODUCTS[product].shows_table ? job_table(job) : NULL});
}

Output *sandtable_starter(Job *job, const char *name)
{
    return run(make_starter, (Making){job, FORMAT_TEXT, .name = name});
}
