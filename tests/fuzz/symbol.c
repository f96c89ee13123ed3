/* The input is one terrain of a club's. If it is sound, it is painted too: for a legend and for a card. */
#include "fuzz.h"
#include "sheets/vignette.h"

static void paint(Report *report, const Terrain *terrain, size_t size)
{
    g_autoptr(Node) choice = node_new_text(size % 2 ? "colour" : "ink-saver");
    g_autoptr(Theme) theme = theme_load(NULL, report, choice, (Season)(size % SEASON_COUNT));
    const Box card = {0, 0, 127, 45};
    g_autoptr(Scene) small = swatch_scene(terrain, NULL, (Box){0, 0, 13, 8}, PAINTER_GRASS),
                     large = vignette_scene(terrain, (Vignette){card, box_grow(card, -4), 22, 2.2, PAINTER_WAVES});
    large->figure_mm = (double)(size % 40);
    sketch_free(scene_paint(small, theme));
    sketch_free(scene_paint(large, theme));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Report *report = report_new();
    Node *entry = fuzz_map(report, data, size);
    if (entry) {
        g_autoptr(Node) house = node_new(NODE_MAP, NOWHERE);
        node_set(node_set_map(house, "terrain"), "own", entry);
        g_autoptr(Rules) rules = rules_load(NULL, report, house, NULL);
        if (report_error_count(report) == 0)
            paint(report, rules_find_terrain(rules, "own", WANT_ANY), size);
        g_free(region_take_failure());
    }
    fuzz_finish(report);
    return 0;
}
