#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Report *report = report_new();
    fuzz_input(report, "fuzz.yaml", data, size);
    fuzz_finish(report);
    return 0;
}
