#include "cli/input.h"
#include "fuzz.h"
#include "scenario/write.h"
#include "yaml/parse.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Report *report = report_new();
    const Source *source = fuzz_source(report, "fuzz.yaml", data, size);
    Input input = {0};
    if (source && input_read(&input, report, source, (Overrides){0}) && input.scenario) {
        g_autoptr(Node) written = scenario_write(input.scenario);
        input_complete(&input, written);
        g_free(tree_to_yaml(report, written));
    }
    input_clear(&input);
    fuzz_finish(report);
    return 0;
}
