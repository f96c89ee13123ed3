#include "fuzz.h"

#include "api/input.h"
#include "scenario/write.h"
#include "yaml/json.h"
#include "yaml/parse.h"

GBytes *fuzz_bytes(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    return g_bytes_new(data, size);
}

void fuzz_input(Report *report, const char *name, const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = fuzz_bytes(data, size);
    const Source *source = source_decode(report, name, bytes);
    g_auto(Input) input = {0};
    if (!source || !input_read(&input, &(Host){0}, report, source, &(Order){0}))
        return;
    if (input.saved)
        g_free(input_save(&input, input.saved));
    const Scenario *scenario = input_scenario(&input, report);
    if (scenario) {
        g_autoptr(Node) written = scenario_write(scenario);
        input_complete(&input, written);
        g_free(tree_to_yaml(report, written));
    }
}

Node *fuzz_map(Report *report, const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = fuzz_bytes(data, size);
    const Source *source = source_decode(report, "fuzz.yaml", bytes);
    g_autoptr(Node) tree = source ? tree_parse(report, source) : NULL;
    return tree && tree->kind == NODE_MAP ? g_steal_pointer(&tree) : NULL;
}

void fuzz_finish(Report *report)
{
    g_autofree char *text = report_render(report);
    if (!g_utf8_validate(text, -1, NULL))
        g_error("a message is not UTF-8");
    report_free(report);
}
