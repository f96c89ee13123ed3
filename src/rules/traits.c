#include "rules/traits.h"

#include "yaml/parse.h"

/* In the order of their bits. */
static const char *const TRAIT_NAMES[] = {
    "area",   "linear",   "coastal",  "bought",   "channel", "traffic", "encloses", "stacked", "angular",
    "raises", "lowers",   "surveyed", "grows",    "yields",  "spring",  "basin",    "built",   "solid",
    "rigid",  "windward", "graded",   "standard", "flows",   "finite",  "faces",    NULL};
G_STATIC_ASSERT(TRAIT_FACES == 1 << (G_N_ELEMENTS(TRAIT_NAMES) - 2));

/* Those before `grows` settle what its features hold, or how they are drawn, and so go with the shape. */
enum { FIXED_TRAITS = TRAIT_GROWS - 1 };

/* The traits that a terrain may change. */
static const struct {
    Trait trait;
    Traits needs;    /* its shape has one of these */
    Traits excludes; /* it cannot have these as well, nor a shape that always has one */
} CHOICES[] = {
    {TRAIT_GROWS, TRAIT_GROWS, TRAIT_BUILT | TRAIT_RIGID | TRAIT_WINDWARD},
    {TRAIT_YIELDS, TRAIT_AREA, TRAIT_SOLID},
    {TRAIT_SPRING, TRAIT_AREA, TRAIT_SOLID},
    {TRAIT_BASIN, TRAIT_AREA, TRAIT_SOLID},
    {TRAIT_BUILT, TRAIT_AREA, TRAIT_WINDWARD},
    {TRAIT_SOLID, TRAIT_AREA, 0},
    {TRAIT_RIGID, TRAIT_AREA, TRAIT_STACKED},
    {TRAIT_WINDWARD, TRAIT_AREA, 0},
    {TRAIT_GRADED, TRAIT_STACKED, 0},
    {TRAIT_STANDARD, TRAIT_STACKED, 0},
    {TRAIT_FLOWS, TRAIT_CHANNEL, TRAIT_FINITE},
    {TRAIT_FINITE, TRAIT_CHANNEL, 0},
    {TRAIT_FACES, TRAIT_AREA | TRAIT_LINEAR, TRAIT_WINDWARD | TRAIT_TRAFFIC},
};

/* Of the first of them. */
static const char *trait_name(Traits traits)
{
    return TRAIT_NAMES[g_bit_nth_lsf(traits, -1)];
}

static void *load_shapes(G_GNUC_UNUSED void *unused)
{
    static Traits usual[SHAPE_COUNT];
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) tree = tree_load_builtin(report, "data/shapes.yaml");
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const Node *list = read_required(report, tree, SHAPE_NAMES[shape]);
        for (int i = 0; i < node_count(list); i++)
            usual[shape] |= 1U << read_choice(report, node_at(list, i), "trait", TRAIT_NAMES, 0);
    }
    g_assert(report_error_count(report) == 0);
    return usual;
}

Traits traits_of_shape(Shape shape)
{
    static GOnce once = G_ONCE_INIT;
    const Traits *usual = g_once(&once, load_shapes, NULL);
    return usual[shape];
}

static Traits changeable(Shape shape)
{
    Traits traits = 0;
    const Traits usual = traits_of_shape(shape), fixed = usual & FIXED_TRAITS;
    for (int i = 0; i < COUNT_OF(CHOICES); i++)
        if (usual & CHOICES[i].needs && !(fixed & (CHOICES[i].excludes | TRAITS_OF_CONTOURS)))
            traits |= CHOICES[i].trait;
    return traits;
}

static void report_clashes(Report *report, const Node *map, Traits traits)
{
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        const Traits clash = traits & CHOICES[i].trait ? traits & CHOICES[i].excludes : 0;
        if (!clash)
            continue;
        const char *one = trait_name(CHOICES[i].trait), *other = trait_name(clash);
        const Node *given = node_get(map, other) ? node_get(map, other) : node_get(map, one);
        Diagnostic *fault =
            read_fault(report, given, "a terrain cannot have both the traits `%s` and `%s`", one, other);
        diagnostic_hint(fault, "write `%s: no` under its `traits`", node_get(map, other) ? one : other);
    }
}

Traits traits_read(Report *report, const Node *map, Shape shape, Traits traits)
{
    const int faults = report_error_count(report);
    if (!read_map(report, map, TRAIT_NAMES))
        return traits;
    for (int i = 0; TRAIT_NAMES[i]; i++) {
        const Node *given = node_get(map, TRAIT_NAMES[i]);
        const Traits trait = 1U << i;
        const bool has = traits & trait;
        if (read_flag(report, given, has) == has)
            continue;
        if (trait & changeable(shape))
            traits ^= trait;
        else
            diagnostic_hint(read_fault(report, given, "a `%s` shape %s has the trait `%s`", SHAPE_NAMES[shape],
                                       has ? "always" : "never", TRAIT_NAMES[i]),
                            "give the terrain another `shape`");
    }
    report_clashes(report, map, traits);
    return report_error_count(report) == faults ? traits : traits_of_shape(shape);
}
