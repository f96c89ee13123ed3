#include "rules/material.h"

enum { MOST_PLIES = 24 }; /* in a layer */

#define FIGURE_FT 6.0     /* the man whose height figures are sold by */
#define LEAST_FOAM_MM 7.5 /* thicker than any corrugated card */
#define SLACK_MM 0.01

double thickness_read(Report *report, const Node *node, double fallback)
{
    /* A bare `10` can only be millimetres, but `1` or `1/2` is as likely to be inches. */
    Measure measure;
    const bool doubtful = node && node->text && measure_parse(node->text, &measure) && measure.value <= 2;
    return read_length(report, node, doubtful ? 0 : 1, (Range){0.3, 102}, fallback);
}

double figures_read(Report *report, const Node *node, double fallback)
{
    static const Range HEIGHTS = {2, 200};
    double ratio = 0;
    if (node && node->text && measure_parse_ratio(node->text, &ratio)) {
        const double mm = round(10 * FIGURE_FT * MM_PER_FOOT / ratio) / 10;
        if (mm >= HEIGHTS.least && mm <= HEIGHTS.most)
            return mm;
        diagnostic_hint(read_fault(report, node, "at `%s` a man is not from %g to %g mm tall", node->text,
                                   HEIGHTS.least, HEIGHTS.most),
                        "give his height, like `28mm`, or a scale like `1/72`");
        return fallback;
    }
    return read_length(report, node, 1, HEIGHTS, fallback);
}

double material_scaled_mm(const Material *material, double feet)
{
    return feet * material->figure_mm / FIGURE_FT;
}

/* The fewest plies that are as tall as a creature. */
static int plies_to_hide(const Material *material, const Creature *creature)
{
    return (int)ceil((material_scaled_mm(material, creature->height_ft) - SLACK_MM) / material->thickness_mm);
}

/* The nearest to the hill's true height that hide the right creatures. Where none do, it had better hide too much. */
static int count_plies(const Material *material, const Rules *rules, int layers, int least)
{
    const double feet = layers * rules->layer_ft;
    int plies = (int)lround(material_scaled_mm(material, feet) / material->thickness_mm);
    for (const Creature *creature = rules->creatures; creature < rules->creatures + rules->creature_count; creature++) {
        if (creature->height_ft > feet)
            plies = MIN(plies, plies_to_hide(material, creature) - 1);
        else
            least = MAX(least, plies_to_hide(material, creature));
    }
    return MAX(least, plies);
}

Material material_plan(const Rules *rules, double thickness_mm, double figure_mm)
{
    Material material = {thickness_mm, figure_mm, {0}, rules->chainmail, NOWHERE};
    for (int i = 0; i < LIMIT_LAYERS; i++) {
        const int least = 1 + (i ? material.plies[i - 1] : 0);
        material.plies[i] = material_counts_plies(&material) ? count_plies(&material, rules, i + 1, least) : least;
    }
    return material;
}

void material_even_out(Material *material, const Rules *rules)
{
    const double each =
        material_counts_plies(material) ? material_scaled_mm(material, rules->layer_ft) / material->thickness_mm : 1;
    for (int i = 0; i < LIMIT_LAYERS; i++)
        material->plies[i] = (i + 1) * MAX(1, (int)lround(each));
    material->true_to_rules = false;
}

void material_check(const Material *material, Report *report)
{
    const Stack high = {.count = MOST_LAYERS};
    int most = 0;
    for (int layer = 0; layer < MOST_LAYERS; layer++)
        most = MAX(most, material_plies(material, &high, layer));
    if (most > MOST_PLIES)
        diagnostic_hint(report_error(report, material->span,
                                     "for %g mm figures a layer would take %d plies, past the limit of %d",
                                     material->figure_mm, most, MOST_PLIES),
                        "use a thicker material, or leave out `figures` for one ply to a layer");
}

int material_level_plies(const Material *material, int level)
{
    level = MIN(level, LIMIT_LAYERS - 1); /* hills upon hills may go higher than contours can */
    return material->plies[level] - (level ? material->plies[level - 1] : 0);
}

int material_plies(const Material *material, const Stack *stack, int layer)
{
    /* The foot is the last to be added, though it goes underneath. */
    return material_level_plies(material, stack->count < MOST_LAYERS ? layer : (layer + MOST_LAYERS - 1) % MOST_LAYERS);
}

double material_height_mm(const Material *material, int layers)
{
    int plies = 0;
    for (int level = 0; level < layers; level++)
        plies += material_level_plies(material, level);
    return plies * material->thickness_mm;
}

ShortText material_length(const Material *material, double mm)
{
    return length_precise(mm, length_system(material->thickness_mm));
}

const Creature *material_overshoot(const Material *material, const Rules *rules, int layers)
{
    const Creature *tallest = NULL;
    if (!material_counts_plies(material) || !material->true_to_rules)
        return NULL;
    for (const Creature *creature = rules->creatures; creature < rules->creatures + rules->creature_count; creature++)
        if (creature->height_ft > (tallest ? tallest->height_ft : layers * rules->layer_ft) &&
            plies_to_hide(material, creature) <= material->plies[layers - 1])
            tallest = creature;
    return tallest;
}

bool material_is_foam(const Material *material)
{
    return material->thickness_mm >= LEAST_FOAM_MM;
}
