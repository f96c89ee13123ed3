#include "render/theme.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Report *report = report_new();
    g_autoptr(Node) tree = fuzz_map(report, data, size);
    if (tree)
        theme_free(theme_load(NULL, report, tree, SEASON_WINTER));
    fuzz_finish(report);
    return 0;
}
