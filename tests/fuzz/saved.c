#include "cli/input.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Report *report = report_new();
    const Source *source = fuzz_source(report, "fuzz.table.json", data, size);
    Input input = {0};
    if (source && input_read(&input, report, source, (Overrides){0}) && input.saved) {
        g_free(input_save(&input, input.saved));
        input_scenario(&input, report);
    }
    input_clear(&input);
    fuzz_finish(report);
    return 0;
}
