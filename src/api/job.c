#include "api/job.h"

#include "api/roll.h"
#include "api/stored.h"
#include "geom/region.h"
#include "table/check.h"
#include "yaml/parse.h"

Sandtable *sandtable_new(const Host *host)
{
    Sandtable *core = g_new(Sandtable, 1);
    *core = (Sandtable){*host, fonts_new(host->font_files, host->system_fonts), NULL};
    core->host.font_files = NULL;
    return core;
}

void sandtable_free(Sandtable *core)
{
    if (!core)
        return;
    fonts_free(core->fonts);
    g_free(core);
}

bool sandtable_is_letter_locale(const char *locale)
{
    return g_regex_match_simple("[_-](US|CA|MX|PH|CL|CO|CR|GT|PA|PR|SV|VE|NI)", locale, 0, 0);
}

Job *sandtable_start(Sandtable *core, Report *report, const Options *options)
{
    Job *job = g_new(Job, 1);
    *job = (Job){core,
                 report,
                 .sources = options->sources,
                 .now_s = options->now_s,
                 .in_battle_units = options->in_battle_units,
                 .input.stacks = core->stacks};
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        if (options->values[option])
            job->typed[option] =
                tree_from_flag(report, short_text("--%s", OPTIONS[option].name).text, options->values[option]);
        order_take(report, &job->flags, option, job->typed[option], RANK_FLAG);
    }
    order_read(report, &job->flags);
    return job;
}

void job_free(Job *job)
{
    if (!job)
        return;
    g_clear_pointer(&job->breaches, g_array_unref);
    table_free(job->rolled);
    input_clear(&job->input);
    for (Option option = 0; option < OPTION_TOTAL; option++)
        node_free(job->typed[option]);
    g_free(job);
}

bool job_is_sound(const Job *job)
{
    region_report_failure(job->report); /* now, or the next job would get the blame */
    return report_error_count(job->report) == 0;
}

static void check_options_have_input(const Job *job)
{
    const Node *const *given = job->flags.given;
    if (given[OPTION_SEED])
        read_fault(job->report, given[OPTION_SEED], "`--seed` needs a scenario or `--terrain` to roll");
    if (card_set_needs_fight(job->flags.set))
        read_fault(job->report, given[OPTION_SET], "this set needs a scenario, a saved table or `--terrain`");
}

bool sandtable_load(Job *job, const char *name, GBytes *text)
{
    if (job->loaded) {
        report_error(job->report, NOWHERE, "this job has its input already");
        return false;
    }
    job->loaded = true;
    name = name ? name : "scenario";
    job->has_input = text || job->flags.given[OPTION_TERRAIN] || job->flags.given[OPTION_METHOD];
    if (!job->has_input)
        check_options_have_input(job);
    if (!job_is_sound(job) ||
        (text && !source_fits(job->report, name, g_bytes_get_size(text), LIMIT_SAVED_BYTES, NOWHERE)))
        return false;
    const Source *source = text ? source_decode(job->report, name, text) : NULL;
    const bool read = job_is_sound(job) && input_read(&job->input, &job->core->host, job->report, source, &job->flags);
    return job_is_sound(job) && read;
}

bool job_is_ready(Job *job)
{
    return job->loaded ? job_is_sound(job) : sandtable_load(job, NULL, NULL);
}

bool sandtable_is_saved_table(const Job *job)
{
    return job->input.saved;
}

Format sandtable_format(const Job *job, Product product)
{
    g_autoptr(Report) unheard = report_new(); /* until it is made */
    return stored_order(unheard, &job->flags, job->input.print, product).format;
}

bool sandtable_blames_options(const Job *job)
{
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const Node *value = job->typed[option];
        const bool file = value && (OPTIONS[option].is_input || (option == OPTION_THEME && theme_names_a_file(value)));
        if (value && !file && report_blames(job->report, value->span.source))
            return true;
    }
    return false;
}

static void warn_of_unplaced(const Job *job, const Table *table)
{
    FOR_EACH_IN (const Unplaced, unplaced, table->unplaced) {
        /* Laying a method's piece has named the rule that kept it off. */
        if (unplaced->taken_off || (unplaced->card < 0 && unplaced->entry < 0 && job->rolled && table->procedure))
            continue;
        if (unplaced->card < 0) {
            const Description *description =
                job->rolled && unplaced->entry >= 0 ? job->input.scenario->features->pdata[unplaced->entry] : NULL;
            int count = 0;
            FOR_EACH_IN (const Unplaced, other, table->unplaced)
                count += other->entry == unplaced->entry && g_strcmp0(other->kind, unplaced->kind) == 0;
            report_warning(job->report, description ? description->span : NOWHERE, "%s`%s` is not placed: %s",
                           count > 1 ? short_text("%d × ", count).text : "one ", unplaced->kind, unplaced->reason);
            continue;
        }
        const DrawnCard *card = table_card(table, unplaced->card);
        Diagnostic *warning = report_warning(job->report, card->span, "card %d (`%s`) is not placed: %s",
                                             unplaced->card + 1, card->terrain->id, unplaced->reason);
        /* Those that the players listed go together, and the rest by their reasons. */
        if (!card->span.source)
            diagnostic_set_sort(warning, unplaced->reason);
    }
}

static bool any_is_fixed(const GPtrArray *features)
{
    FOR_EACH (const Feature, feature, features)
        if (feature->fixed)
            return true;
    return false;
}

/* If one is always painted over the other, as a pond is, then the other would be hidden if it were the one `upon`. */
static void hint_at_meeting(Diagnostic *warning, const Feature *a, const Feature *b, const Battle *battle)
{
    const Feature *top = feature_lies_over(a, b) ? a : b, *under = top == a ? b : a;
    g_autofree char *which =
        painter_rank(a->terrain->painter) == painter_rank(b->terrain->painter)
            ? g_strdup("one `upon` or `along` the other")
            : prose("the %s `upon` or `along` the %s", feature_word(top, battle), feature_word(under, battle));
    diagnostic_hint(warning,
                    "both are laid as written; if they should meet, put %s by its `name`, as “Meant to stand upon” "
                    "does in the editor. `spacing` sets the gap that is wanted",
                    which);
}

void job_warn_of_breaches(Job *job, bool all)
{
    const Deployment *deployment = &job->table->deployment;
    const bool deployed = deployment->zones->len || deployment->objectives->len || deployment->arrivals->len;
    if (!all && !deployed && !any_is_fixed(job->table->features))
        return;
    if (!job->breaches)
        job->breaches = table_check(job->table, input_spacing_mm(&job->input));
    FOR_EACH_IN (const Breach, breach, job->breaches) {
        /* Laying the table has warned of a piece that is too small, and said why. */
        if ((breach->guarantee == GUARANTEE_LAYERS && !job->input.saved) ||
            !(all || breach->guarantee == GUARANTEE_FORCES || any_is_fixed(breach->features)))
            continue;
        Diagnostic *warning = report_warning(job->report, breach->span, "%s", breach->message);
        FOR_EACH (const Feature, feature, breach->features)
            if (!warning->other.source)
                *(warning->span.source ? &warning->other : &warning->span) = feature->span;
        diagnostic_set_sort(warning, short_text("guarantee %d", (int)breach->guarantee).text);
        if (breach->guarantee == GUARANTEE_SPACING && breach->features->len == 2 && any_is_fixed(breach->features))
            hint_at_meeting(warning, breach->features->pdata[0], breach->features->pdata[1], &job->table->battle);
        if (breach->guarantee == GUARANTEE_CONTOURS && breach->features->len == 2)
            diagnostic_hint(warning,
                            "the parts can still be cut, but figures have no room to stand between them there");
    }
}

void job_lay(Job *job)
{
    if (!job->input.saved)
        job->rolled = roll_selection(job->report, job->input.scenario, job->input.selection);
    job->table = job->input.saved ? job->input.saved : job->rolled;
    if (job->table)
        warn_of_unplaced(job, job->table);
}

const Table *job_table(Job *job)
{
    if (!job->has_input || !job_is_sound(job))
        return NULL;
    if (job->table)
        return job->table;
    job_lay(job);
    if (job->table)
        job_warn_of_breaches(job, false);
    return job->table;
}

bool sandtable_roll(Job *job)
{
    if (job_is_ready(job))
        job_table(job);
    return job_is_sound(job);
}

const Table *job_dealt_table(const Job *job)
{
    return job->input.saved || !job->has_input ? job->input.saved : job->input.selection->bare;
}

void job_progress(const Job *job, const char *doing, int done, int count)
{
    if (job->core->host.progress)
        job->core->host.progress(doing, done, count);
}
