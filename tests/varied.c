#include "varied.h"

#include "base/random.h"

#define PICK(random, ...)                                                                                              \
    (((const char *const[]){__VA_ARGS__})[random_below(random, COUNT_OF(((const char *const[]){__VA_ARGS__})))])

static const char *any_landscape(Random *random)
{
    return PICK(random, "clear", "forest", "hills", "forested-hills", "swamp", "mountains", "arid", "dune-sea");
}

static const char *other_landscape(Random *random)
{
    return PICK(random, "jungle", "city", "open-sea", "no-mans-land");
}

/* `landscapes` has one for each force, or is NULL for the older ones by chance. */
static GString *across_everything(int index, Random *random, const char *const *landscapes)
{
    GString *text = g_string_new("");
    const char *size = PICK(random, "8x4", "8x4", "6x4", "6x4", "6x4", "180x120cm", "4x4", "60x44in", "3x3", "2x2",
                            "12x6", "8x2", "20x10");
    g_string_append_printf(text, "seed: %d\n", index);
    g_string_append_printf(text, "table: %s\n", index % 97 == 96 ? "40x40ft" : size);
    const bool small = strchr("23", size[strlen(size) - 1]);
    const int forces = random_chance(random, 0.75) ? 2 : 3 + random_below(random, 6);
    g_string_append(text, "forces:\n");
    for (int i = 0; i < forces; i++) {
        g_string_append_printf(text, "  - {terrain: %s", landscapes ? landscapes[i] : any_landscape(random));
        g_string_append(text, i == 0 && random_chance(random, 0.1) ? ", afloat: yes" : "");
        g_string_append(text, random_chance(random, 0.1) ? PICK(random, ", edge: west", ", edge: east", ", edge: north")
                                                         : "");
        g_string_append(text, i < 2 && !small && random_chance(random, 0.12) ? ", sangars: 3}\n" : "}\n");
    }
    g_string_append_printf(text, "lines: [%s]\n",
                           landscapes && random_chance(random, 0.25)
                               ? PICK(random, "railway", "street", "railway, road",
                                      "{kind: river, banks: opposite}, railway", "street, {kind: railway, from: west}")
                               : PICK(random, "", "", "", "river", "road", "trail", "coast", "wadi",
                                      "{kind: river, banks: opposite}", "{kind: river, banks: opposite}, road",
                                      "coast, road", "coast, coast", "coast, river", "road, {kind: trail, from: west}",
                                      "coast, {kind: river, banks: opposite}, road", "river, wadi",
                                      "river, river, trail", "{kind: river, banks: opposite}, wadi",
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
    return text;
}

char *varied_scenario(int index)
{
    Random stream = random_stream("tables", "scenario", index);
    return g_string_free(across_everything(index, &stream, NULL), FALSE);
}

/* One time in `odds`, adds a line. */
static void sometimes(GString *text, Random *random, int odds, const char *line)
{
    if (random_below(random, odds) == 0)
        g_string_append_printf(text, "%s\n", line);
}

char *varied_periods(int index)
{
    Random stream = random_stream("periods", "scenario", index), *random = &stream;
    const char *landscapes[LIMIT_FORCES] = {other_landscape(random)};
    const int mixing = random_below(random, 4);
    for (int i = 1; i < LIMIT_FORCES; i++)
        landscapes[i] = mixing < 2 ? landscapes[0] : mixing == 2 ? other_landscape(random) : any_landscape(random);
    GString *text = across_everything(index, random, landscapes);
    sometimes(text, random, 4,
              PICK(random, "rules: {deck: {redoubt: 2, camp: 2}}", "rules: {deck: {pine-wood: 2, ice: 2}}",
                   "rules: {deck: {railway: 2, minefield: 2}}"));
    return g_string_free(text, FALSE);
}

char *varied_deal(int index)
{
    Random stream = random_stream("deals", "scenario", index), *random = &stream;
    GString *text = g_string_new("");
    g_string_printf(text, "seed: %s%d\nforces:\n", PICK(random, "", "", "autumn ", "é"), index);
    const int forces = random_chance(random, 0.6) ? 2 : 3 + random_below(random, 6);
    for (int i = 0; i < forces; i++) {
        g_string_append_printf(text, "  - name: F%d\n    terrain: %s\n", i, any_landscape(random));
        sometimes(text, random, 5, PICK(random, "    contact: 1", "    contact: 3", "    contact: 6"));
    }
    sometimes(text, random, 3, PICK(random, "draws: all", "draws: 0", "draws: 1", "draws: 3", "draws: 7"));
    sometimes(text, random, 4,
              PICK(random, "prefer: [rough]", "prefer: [pond, marsh]", "prefer: [gully, rough, pond]"));
    sometimes(text, random, 4,
              PICK(random, "substitute: {out: blank, in: oasis}",
                   "substitute: [{out: pond, in: hill}, {out: hill, in: dune}]"));
    sometimes(text, random, 4,
              PICK(random, "cards: [blank, blank]", "cards: [{force: F1}, {force: F1}, {force: F0}]",
                   "cards: [{card: blank, force: F0}, {at: [20, 20]}, {angle: 30}]"));
    sometimes(text, random, 6,
              PICK(random, "rules: {deck: {blank: 3, hill: 9, wadi: 1}}", "rules: {draw: {die: 10, cards: 3}}",
                   "rules: {terrain: {abbey: {like: woods}}, deck: {abbey: 3}}"));
    sometimes(text, random, 6,
              "shortage: redraw\ncollection: [{kind: woods, size: 8x5in}, {kind: hill, size: 9x7in, count: 2}]");
    sometimes(text, random, 5, PICK(random, "lines: [river]", "lines: [coast, road]", "balance: fair"));
    return g_string_free(text, FALSE);
}

/* One feature with a position, within `reach` of the middle of its cell. */
static void add_positioned(GString *text, Random *random, int number, double x, double y, double reach)
{
    const char *kind = PICK(random, "hill", "low-hill", "high-hill", "wooded-hill", "woods", "marsh", "pond", "rough",
                            "impassable", "dune", "oasis", "outcrop", "village", "building", "ruin", "field", "orchard",
                            "hedge", "wall", "fence", "gully");
    const bool line = g_strv_contains((const char *const[]){"hedge", "wall", "fence", "gully", NULL}, kind);
    const double length = reach * random_between(random, 1.2, 1.5), width = length * random_between(random, 0.7, 0.8);
    g_string_append_printf(text, "  - {kind: %s, name: F%d, at: [%.1fmm, %.1fmm], angle: %d, ", kind, number, x, y,
                           random_below(random, 360));
    if (random_chance(random, 0.3))
        g_string_append_printf(text, "shape: %d, ", random_below(random, 1000));
    if (line)
        g_string_append_printf(text, "size: %.0fmm}\n", length);
    else if (random_chance(random, 0.7))
        g_string_append_printf(text, "size: %.0fx%.0fmm}\n", length, width);
    else
        g_string_append_printf(text,
                               "size: %.0fx%.0fmm, outline: [[-5, -3], [1, -4], [5, -2], [4, 3], [-1, 4], [-4, 2]]}\n",
                               length, width);
}

char *varied_features(int index)
{
    Random stream = random_stream("features", "scenario", index), *random = &stream;
    GString *text = g_string_new("");
    static const int SIZES_MM[][2] = {{1800, 1200}, {2400, 1200}, {1500, 1200}, {1200, 1200}, {3600, 1800}};
    const int *size = SIZES_MM[random_below(random, COUNT_OF(SIZES_MM))];
    g_string_append_printf(text, "seed: %d\ntable: %dx%dmm\nunits: %s\n", index, size[0], size[1],
                           PICK(random, "in", "cm"));
    g_string_append(text, random_chance(random, 0.4) ? "method: none\n" : "");
    g_string_append_printf(text, "terrain: %s\n", PICK(random, "clear", "forest", "hills", "swamp", "mountains"));
    sometimes(text, random, 2,
              PICK(random, "deployment: edges", "deployment: ends", "deployment: stepped", "deployment: wedges",
                   "deployment: quarters", "deployment: diagonal", "deployment: baselines"));
    sometimes(text, random, 2,
              PICK(random, "objectives: 1", "objectives: 2", "objectives: 3", "objectives: 5", "objectives: 6"));
    sometimes(text, random, 3, PICK(random, "lines: [river]", "lines: [road]", "lines: [trail, stream]"));
    g_string_append(text, "features:\n");
    enum { CELL_MM = 600 };
    int count = 0;
    for (int cell = 0, across = size[0] / CELL_MM; cell < across * (size[1] / CELL_MM); cell++) {
        const int column = cell % across, row = cell / across;
        if (random_chance(random, 0.35) || cell == 0)
            add_positioned(text, random, count++, CELL_MM * (column + 0.5), CELL_MM * (row + 0.5),
                           random_between(random, 225, 255));
    }
    sometimes(text, random, 3,
              PICK(random, "  - {kind: marsh, count: 2, in: south}", "  - {kind: field, count: 4, in: north-east}",
                   "  - {kind: hill, in: North}", "  - {kind: ruin, size: 4x3in, count: 3}",
                   "  - {kind: hedge, count: 2}", "  - {kind: gully, in: east}"));
    sometimes(text, random, 3,
              PICK(random, "  - {kind: road, name: Way}\n  - {kind: hedge, along: Way}",
                   "  - {kind: road, name: Way}\n  - {kind: building, along: Way, count: 3}",
                   "  - {kind: trail, name: Way}\n  - {kind: village, upon: Way}",
                   "  - {kind: field, name: Acre, count: 2}\n  - {kind: wall, along: Acre}",
                   "  - {kind: hill, name: Down, size: 12x9in}\n  - {kind: woods, upon: Down}"));
    return g_string_free(text, FALSE);
}

char *varied_method(int index)
{
    Random stream = random_stream("methods", "scenario", index), *random = &stream;
    GString *text = g_string_new("");
    g_string_printf(text, "seed: %d\nterrain: %s\n", index, any_landscape(random));
    g_string_append_printf(text, "method: %s\n",
                           PICK(random, "dba", "{name: dba, home: littoral}", "{name: dba, home: steppe}", "old-world",
                                "{name: old-world, style: scattered}", "squares", "squares", "tournament",
                                "kings-of-war", "one-page-rules"));
    sometimes(text, random, 3, PICK(random, "table: 4x4", "table: 8x4", "table: 180x120cm", "table: 3x3"));
    sometimes(text, random, 3,
              PICK(random, "deployment: ends", "deployment: quarters", "deployment: diagonal", "deployment: none"));
    sometimes(text, random, 4,
              PICK(random, "lines: [road]", "lines: [stream]", "features: [{kind: building, count: 2}]"));
    sometimes(text, random, 5,
              "collection: [{kind: woods, size: 8x5in, count: 3}, {kind: hill, size: 9x7in, count: 2}]");
    sometimes(text, random, 5, PICK(random, "hills: unique", "placement: random", "objectives: 4"));
    return g_string_free(text, FALSE);
}

/* Rings of one shape, well apart, that may run off the table. */
static void add_landform(GString *text, Random *random, int x)
{
    const int y = 6 + random_below(random, 36), angle = random_below(random, 180), shape = random_below(random, 1000);
    for (int level = 0, levels = 1 + random_below(random, 3); level < levels; level++)
        g_string_append_printf(text, "  - {kind: contour, at: [%d, %d], size: %dx%d, angle: %d, shape: %d}\n", x, y,
                               26 - 9 * level, 22 - 8 * level, angle, shape);
}

char *varied_relief(int index)
{
    Random stream = random_stream("relief", "scenario", index), *random = &stream;
    GString *text = g_string_new("");
    const bool drawn = index % 3 == 2;
    g_string_printf(text, "seed: %d\n", index);
    g_string_append_printf(
        text, "terrain: %s\n",
        PICK(random, "hills", "mountains", "forested-hills", "[hills, swamp]", "[mountains, forest]", "clear"));
    g_string_append_printf(text, "table: %s\n",
                           drawn ? "6x4" : PICK(random, "6x4", "6x4", "8x4", "4x4", "180x120cm", "3x3", "12x6"));
    g_string_append_printf(
        text, "lines: [%s]\n",
        PICK(random, "", "river", "stream", "road", "river, road", "coast", "{kind: river, banks: opposite}"));
    sometimes(text, random, 4,
              PICK(random, "method: dba", "method: kings-of-war", "method: old-world", "method: squares"));
    sometimes(text, random, 6, PICK(random, "relief: 10m", "facing: 200", "ledge: 0.5in"));
    g_string_append(text, drawn ? "features:\n" : "hills: landscape\n");
    for (int x = 17; drawn && x < 72; x += 38)
        add_landform(text, random, x);
    return g_string_free(text, FALSE);
}
