/* The guide's account of low, medium and high hills. */
#include "art/scene.h"
#include "sheets/diagrams.h"
#include "sheets/stencils/stencil.h"

#define CARD_MM 4.0 /* ordinary corrugated card, for an example */
#define STEP_MM 4.6 /* of a layer in the picture, or of the thinnest */
#define CAPTION_MM 6.2

enum { MANY_PLIES = 4 };

ShortText plies_text(int plies)
{
    return short_text("%d\u00a0%s", plies, plies == 1 ? "ply" : "plies");
}

/* How tall the picture draws one ply. */
static double ply_step(const Material *material)
{
    const Stack high = {.count = MOST_LAYERS};
    int fewest = G_MAXINT;
    for (int i = 0; i < MOST_LAYERS; i++)
        fewest = MIN(fewest, material_plies(material, &high, i));
    return MIN(STEP_MM / fewest, 8 * STEP_MM / material->plies[MOST_LAYERS - 1]);
}

/* How tall it draws a man, or 0 for none. */
static double man_height(const Material *material)
{
    return material_counts_plies(material) ? ply_step(material) * material->figure_mm / material->thickness_mm : 0;
}

/* The layers of a hill of `index` layers, from the side. Heights are to scale, with a man's if it is known. */
static void draw_stack(Document *document, Box box, const Picture *picture)
{
    const Heights *heights = picture->subject;
    const Material *material = heights->material;
    const Theme *theme = document->theme;
    const Palette palette = theme->painters[PAINTER_CONTOURS];
    const Stack stack = {.count = picture->index};
    const double ground = box.y1 - 5.5, slope = material_is_foam(material) ? 2.5 : 0, ply = ply_step(material);
    const double man = man_height(material);
    const double width = box_width(box) - 0.5 * man, x = box.x0 + width / 2;
    double y = ground;
    for (int i = 0; i < stack.count; i++) {
        const int plies = material_plies(material, &stack, i);
        const double half = width * (0.47 - 0.12 * (i + (stack.count < MOST_LAYERS))), top = y - plies * ply;
        Point corners[] = {{x - half, y}, {x - half + slope, top}, {x + half - slope, top}, {x + half, y}};
        draw_path(document->cr, PATH_OF(corners), true, style_both(hill_tint(palette, i), palette.line, 0.25));
        text_put(document, (Type){theme->small_pt, FACE_ITALIC, theme->text, ALIGN_CENTRE}, (Point){x, (y + top) / 2},
                 "%s%s", stack_layer_name(&stack, i), man > 0 ? short_text(" × %d", plies).text : "");
        y = top;
    }
    if (man > 0)
        diagram_creature(document, (Point){box.x1 - 0.25 * man, ground}, man);
    draw_line(document->cr, (Point){box.x0, ground}, (Point){box.x1, ground}, style_rule(theme->text, 0.35));
    g_autoptr(GString) words = g_string_new("");
    prose_append(words, "%s", heights->rules->classes[stack.count - 1].name);
    if (material->true_to_rules)
        prose_append(words, " · %s", length_height(stack.count * heights->rules->layer_ft, heights->units).text);
    if (material->thickness_mm > 0)
        prose_append(words, " · %s tall", material_length(material, material_height_mm(material, stack.count)).text);
    text_put_fitted(document, (Type){theme->body_pt, FACE_BOLD, theme->text, ALIGN_CENTRE},
                    box_at(box.x0, ground + 1, box_width(box), 5.4), 0, words->str, "the name of a class of hill");
}

static void explain_plies(GString *words, const Heights *heights)
{
    const Material *material = heights->material;
    const Rules *rules = heights->rules;
    const ShortText layer = short_text("the rules’ %s layer is", length_height(rules->layer_ft, heights->units).text);
    prose_append(words, "Beside %g\u00a0mm figures, %s %.3g\u00a0mm.", material->figure_mm,
                 material->true_to_rules ? layer.text : "a layer looks right at about",
                 material_scaled_mm(material, rules->layer_ft));
    if (material->thickness_mm == 0) {
        const Material card = material_plan(rules, CARD_MM, material->figure_mm);
        prose_append(words, " In %g\u00a0mm card, the three hills below would take %d, %d and %s in all.", CARD_MM,
                     card.plies[0], card.plies[1], plies_text(card.plies[2]).text);
        return;
    }
    g_autoptr(GString) excess = g_string_new("");
    for (int layers = 1; layers <= MOST_LAYERS; layers++) {
        const Creature *creature = material_overshoot(material, rules, layers);
        if (creature)
            prose_list(excess, "; ", "%s hides the %s", rules->classes[layers - 1].name, creature->name);
    }
    if (excess->len)
        prose_append(words, " These plies are too thick to match that, so some hills hide more than in the rules: %s.",
                     excess->str);
    else if (material->true_to_rules)
        g_string_append(words, " With these plies, each hill hides on the table just what it hides in the rules.");
    if (material->plies[0] >= MANY_PLIES)
        g_string_append(words, " A thicker material, such as foam, would save much cutting.");
}

void heights_add(Column *column, const Heights *heights)
{
    const Material *material = heights->material;
    const double share = column->width / MOST_LAYERS,
                 height = CAPTION_MM + MAX(man_height(material), ply_step(material) * material->plies[MOST_LAYERS - 1]);
    if (material->figure_mm > 0) {
        g_autoptr(GString) words = g_string_new("");
        explain_plies(words, heights);
        column_heading(column, "How tall they stand");
        column_text(column, column->body, NULL, "%s", words->str)->keeps_next = true;
    }
    Strip *strip = column_strip(column, material->figure_mm > 0 ? 2 : 4, 0);
    for (int layers = 1; layers <= MOST_LAYERS; layers++)
        strip_add_picture(strip, box_at((layers - 1) * share + 3, 0, share - 6, height),
                          (Picture){draw_stack, heights, NULL, layers});
}
