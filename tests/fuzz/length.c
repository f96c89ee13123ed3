#include "base/length.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    Measure one, sides[2];
    double ratio = 0;
    if (measure_parse(text, &one) && !isfinite(one.value))
        g_error("a length is not finite");
    if (measure_parse_size(text, sides) && !(isfinite(sides[0].value) && isfinite(sides[1].value)))
        g_error("a size is not finite");
    if (measure_parse_ratio(text, &ratio) && !(isfinite(ratio) && ratio > 0))
        g_error("a ratio is not a positive number");
    return 0;
}
