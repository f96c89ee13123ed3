#include "api/making.h"

#include "base/words.h"
#include "sheets/sheet.h"
#include "yaml/json.h"

static void named_bytes_free(void *data)
{
    NamedBytes *file = data;
    g_free(file->name);
    g_bytes_unref(file->bytes);
    g_free(file);
}

Output *output_new(void)
{
    Output *output = g_new(Output, 1);
    *output = (Output){g_ptr_array_new_with_free_func(named_bytes_free), g_string_new(""), g_string_new(""), 0, false};
    return output;
}

void output_free(Output *output)
{
    if (!output)
        return;
    g_ptr_array_unref(output->files);
    g_string_free(output->contents, TRUE);
    g_string_free(output->remarks, TRUE);
    g_free(output);
}

/* Takes both. */
static void add_file(Output *output, char *name, GBytes *bytes)
{
    NamedBytes *file = g_new(NamedBytes, 1);
    *file = (NamedBytes){name, bytes};
    g_ptr_array_add(output->files, file);
}

void making_add_files(const Making *making, const GPtrArray *files)
{
    g_autofree char *stem = name_without_extension(making->name);
    const int count = LENGTH(files), digits = count < 100 ? 2 : count < 1000 ? 3 : 4;
    for (int i = 0; i < count; i++)
        add_file(making->output,
                 count == 1 ? g_strdup(making->name)
                            : g_strdup_printf("%s-%0*d%s", stem, digits, i + 1, making->name + strlen(stem)),
                 g_bytes_ref(files->pdata[i]));
}

void making_add_text(const Making *making, const char *text)
{
    add_file(making->output, g_strdup(making->name), g_bytes_new(text, strlen(text)));
}

void making_add_json(const Making *making, Node *root)
{
    g_autofree char *text = tree_to_json(root);
    making_add_text(making, text);
    node_free(root);
}

bool making_open_any_paper(Making *making, const char *title)
{
    const Job *job = making->job;
    const DocumentPlan plan = {making->format,           making->paper, making->order.zoom,
                               making->order.resolution, title,         job->now_s};
    if (job_is_sound(job) && !making->is_trial)
        making->document = document_new(job->report, job->core->fonts, making->theme, plan);
    if (!job_is_sound(job))
        g_clear_pointer(&making->document, document_free);
    return making->document;
}

bool making_check_paper(const Making *making, Severity severity)
{
    const Paper paper = paper_upright(making->paper);
    const bool ample = paper.width_mm >= LEAST_PAPER_WIDTH_MM && paper.height_mm >= LEAST_PAPER_HEIGHT_MM;
    if (!ample)
        (severity == SEVERITY_ERROR ? report_error : report_warning)(
            making->job->report, NOWHERE, "%s paper is too small for any pages but cards: they need %g × %g mm or more",
            paper.name.text, LEAST_PAPER_WIDTH_MM, LEAST_PAPER_HEIGHT_MM);
    return ample;
}

bool making_open(Making *making, const char *untitled)
{
    return making_check_paper(making, SEVERITY_ERROR) &&
           making_open_any_paper(making, making->table ? making->table->battle.title : untitled);
}

static bool tells_inches(const Job *job)
{
    return job->in_battle_units && job->has_input && job_dealt_table(job)->battle.units == UNITS_INCH;
}

void making_close(Making *making)
{
    g_autoptr(Document) document = g_steal_pointer(&making->document);
    const GPtrArray *files = document ? document_finish(document) : NULL;
    if (!files)
        return;
    making_add_files(making, files);
    GString *contents = making->output->contents;
    prose_append(contents, "%d page%s", document->page_count, plural(document->page_count));
    const Point size = document_page_mm(document), pixels = document_page_pixels(document);
    const bool on_paper = !order_sizes_pages(&making->order),
               own_size = !on_paper && !making->order.given[OPTION_DECK_SHEET];
    if (own_size && tells_inches(making->job))
        prose_append(contents, " of %s", length_size_fine(size.x, size.y, UNITS_INCH).text);
    else if (own_size)
        prose_append(contents, " of %.0f × %.0f mm", size.x, size.y);
    else if (on_paper)
        prose_append(contents, " on %s", document->plan.paper.name.text);
    if (own_size && making->format == FORMAT_PNG)
        prose_append(contents, ", %.0f × %.0f pixels", pixels.x, pixels.y);
    making_tell_seed(making);
}

void making_tell_seed(const Making *making)
{
    if (making->table)
        prose_append(making->output->contents, ", seed %s", making->table->battle.seed);
}
