#include "api/check.h"

#include "base/words.h"

void make_check(const Making *making)
{
    Job *job = making->job;
    const Table *table = making->table;
    Typeface typeface = typeface_choose(job->core->fonts, job->report, job->input.theme); /* for its warning */
    typeface_clear(&typeface);
    making_check_paper(making, SEVERITY_WARNING);
    material_check(&job->input.material, job->report);
    job_warn_of_breaches(job, true);
    prose_append(making->output->contents, "%d forces and %d feature%s", table->battle.force_count,
                 LENGTH(table->features), plural(LENGTH(table->features)));
    making_tell_seed(making, table);
}
