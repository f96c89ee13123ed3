#include "api/verdict.h"

#include "base/words.h"
#include "table/check.h"

static void warn_of_breaches(const Job *job, const Table *table)
{
    g_autoptr(GArray) breaches = table_check(table, input_spacing_mm(&job->input));
    FOR_EACH_IN (const Breach, breach, breaches) {
        /* Laying the table has warned of a piece that is too small, and said why. */
        if (breach->guarantee == GUARANTEE_LAYERS && !job->input.saved)
            continue;
        Span span = NOWHERE;
        FOR_EACH (const Feature, feature, breach->features)
            span = span.source ? span : feature->span;
        diagnostic_set_sort(report_warning(job->report, span, "%s", breach->message),
                            short_text("guarantee %d", (int)breach->guarantee).text);
    }
}

void make_verdict(const Making *making)
{
    const Job *job = making->job;
    const Table *table = making->table;
    Typeface typeface = typeface_choose(job->core->fonts, job->report, job->input.theme); /* for its warning */
    typeface_clear(&typeface);
    warn_of_breaches(job, table);
    prose_append(making->output->contents, "%d forces and %d feature%s", table->battle.force_count,
                 LENGTH(table->features), plural(LENGTH(table->features)));
    making_tell_seed(making, table);
}
