#include "varied.h"

#include "base/random.h"

#define PICK(random, ...)                                                                                              \
    (((const char *const[]){__VA_ARGS__})[random_below(random, COUNT_OF(((const char *const[]){__VA_ARGS__})))])

char *varied_scenario(int index)
{
    Random stream = random_stream("tables", "scenario", index), *random = &stream;
    GString *text = g_string_new("");
    const char *size = PICK(random, "8x4", "8x4", "6x4", "6x4", "6x4", "180x120cm", "4x4", "60x44in", "3x3", "2x2",
                            "12x6", "8x2", "20x10");
    g_string_append_printf(text, "seed: %d\n", index);
    g_string_append_printf(text, "table: %s\n", index % 97 == 96 ? "40x40ft" : size);
    const bool small = strchr("23", size[strlen(size) - 1]);
    const int forces = random_chance(random, 0.75) ? 2 : 3 + random_below(random, 6);
    g_string_append(text, "forces:\n");
    for (int i = 0; i < forces; i++) {
        g_string_append_printf(
            text, "  - {terrain: %s",
            PICK(random, "clear", "forest", "hills", "forested-hills", "swamp", "mountains", "arid", "dune-sea"));
        g_string_append(text, i == 0 && random_chance(random, 0.1) ? ", afloat: yes" : "");
        g_string_append(text, random_chance(random, 0.1) ? PICK(random, ", edge: west", ", edge: east", ", edge: north")
                                                         : "");
        g_string_append(text, i < 2 && !small && random_chance(random, 0.12) ? ", sangars: 3}\n" : "}\n");
    }
    g_string_append_printf(text, "lines: [%s]\n",
                           PICK(random, "", "", "", "river", "road", "trail", "coast", "wadi",
                                "{kind: river, banks: opposite}", "{kind: river, banks: opposite}, road", "coast, road",
                                "coast, coast", "coast, river", "road, {kind: trail, from: west}",
                                "coast, {kind: river, banks: opposite}, road", "river, wadi", "river, river, trail",
                                "{kind: river, banks: opposite}, wadi",
                                "{kind: coast, edge: west}, {kind: road, edge: west}"));
    g_string_append(text, random_chance(random, 0.12) ? "draws: all\n" : "");
    g_string_append(text, random_chance(random, 0.25) ? "placement: random\n" : "");
    g_string_append(text, random_chance(random, 0.2) ? "hills: unique\n" : "");
    g_string_append(text, random_chance(random, 0.1)
                              ? PICK(random, "spacing: 0in\n", "spacing: 4in\n", "ledge: 0.5in\n", "ledge: 1.5in\n")
                              : "");
    for (int i = 0, count = random_chance(random, 0.15) ? 1 + random_below(random, 6) : 0; i < count; i++) {
        const int x = 20 + random_below(random, 570), y = 20 + random_below(random, 570);
        g_string_append_printf(text, "%s  - {at: [%dmm, %dmm], angle: %d}\n", i ? "" : "cards:\n", x * (small ? 1 : 2),
                               y * (small ? 1 : 3) / (small ? 1 : 2), random_below(random, 360));
    }
    return g_string_free(text, FALSE);
}
