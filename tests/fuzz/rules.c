#include "rules/rules.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Report *report = report_new();
    g_autoptr(Node) tree = fuzz_map(report, data, size);
    if (tree)
        rules_free(rules_load(NULL, report, tree, NULL));
    fuzz_finish(report);
    return 0;
}
