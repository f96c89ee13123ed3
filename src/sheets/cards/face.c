/*  +--------------------------------+
 *  |  set mark     name, upside down|   for the player across the table
 *  |================================|
 *  |      art, from end to end      |
 *  |================================|
 *  |  Name ★           hill profile |
 *  |  Effects.                      |
 *  +--------------------------------+  */
#include "sheets/cards/card.h"

#include "sheets/phrases.h"
#include "sheets/vignette.h"

#define LEAST_ART_MM 12.0
#define MOST_NAME_SHARE 0.26 /* of a card's height, for each of its two names */

typedef struct {
    Document *document;
    const Card *card;
    Box inner;    /* within the padding */
    double scale; /* against the 3 × 5 in card that the theme's sizes are for */
} CardFace;

static Text *make_name(const CardFace *face, double size_pt, double width)
{
    const Terrain *terrain = face->card->terrain;
    g_autofree char *name = prose("%s%s", terrain_name(terrain, face->card->desert), terrain->star ? " ★" : "");
    g_autofree char *what = prose("the name on the `%s` card", terrain->id);
    const Type type = {size_pt, FACE_BOLD, face->document->theme->text, ALIGN_LEFT};
    const double line = 1.3 * size_pt * MM_PER_POINT;
    g_autoptr(Text) usual = text_new(face->document, type, width, NULL, name);
    if (text_height(usual) <= line)
        return g_steal_pointer(&usual);
    /* A long name is set smaller, and takes room from the art only when it is as small as it may be. */
    Type least = type;
    least.size_pt = LEAST_RULE_PT;
    g_autoptr(Text) smallest = text_new(face->document, least, width, NULL, name);
    const double height = MAX(line, MIN(text_height(smallest), MOST_NAME_SHARE * box_height(face->inner)));
    return text_fit(face->document, type, LEAST_RULE_PT, (Point){width, height}, name, what);
}

/* A hill from the side, one step for each layer. `corner` is its bottom right. */
static void draw_profile(const CardFace *face, Point corner)
{
    const Terrain *terrain = face->card->terrain;
    const Palette palette = theme_palette(face->document->theme, terrain);
    const double step = 1.25 * face->scale, width = (6 + 3 * terrain->most_layers) * face->scale;
    for (int i = 0; i < terrain->most_layers; i++)
        draw_box(
            face->document->cr,
            box_around((Point){corner.x - width / 2, corner.y - (i + 0.5) * step}, width - 3 * i * face->scale, step),
            style_both(colour_mix(palette.fill, palette.shade, i / 2.0), palette.line, 0.18));
}

/* Solid for the base deck and open for a replacement, so that a deck can be sorted out after the game. */
static void draw_set_mark(const CardFace *face, Point left, bool with_word)
{
    const Theme *theme = face->document->theme;
    Point corners[] = {{left.x, left.y}, {left.x + 1, left.y - 1}, {left.x + 2, left.y}, {left.x + 1, left.y + 1}};
    draw_path(face->document->cr, &(Path){corners, COUNT_OF(corners), 0}, true,
              style_both(face->card->replacement ? WHITE : theme->accent, theme->accent, 0.2));
    if (with_word)
        text_put(face->document, (Type){theme->label_pt, FACE_ITALIC, theme->faint, ALIGN_LEFT},
                 (Point){left.x + 3, left.y - 0.15}, face->card->replacement ? "replacement" : "base deck");
}

/* A surveyor's mark and the height, on a bare summit. */
static void draw_spot_height(const CardFace *face, const Patch *hill)
{
    const Palette palette = theme_palette(face->document->theme, hill->terrain);
    const Point pole = ring_pole(stack_top(&hill->stack)), at = {pole.x - 3.4, pole.y};
    if (ring_depth(stack_top(&hill->stack), pole) < 3.5)
        return;
    Point corners[] = {{at.x, at.y - 1.1}, {at.x + 1.15, at.y + 0.95}, {at.x - 1.15, at.y + 0.95}};
    draw_path(face->document->cr, &(Path){corners, COUNT_OF(corners), 0}, true, style_both(WHITE, palette.line, 0.25));
    draw_circle(face->document->cr, (Point){at.x, at.y + 0.25}, 0.25, style_fill(palette.line));
    text_put(face->document, (Type){face->document->theme->body_pt, FACE_BOLD, face->document->theme->text, ALIGN_LEFT},
             (Point){at.x + 2, at.y}, "%g ft", hill->stack.count * face->card->rules->layer_ft);
}

static void draw_art(const CardFace *face, Box band, double card_width)
{
    Document *document = face->document;
    const Card *card = face->card;
    const double inset = 0.065 * box_height(band);
    const Box subject = {-0.44 * card_width, band.y0 + inset, 0.44 * card_width, band.y1 - 1.2 * inset};
    g_autoptr(Scene) scene =
        vignette_scene(card->terrain, (Vignette){band, subject, 0, 2.45 * face->scale, card->copy, card->desert});
    scene_draw(document, scene, band);
    if (card->terrain->shape == SHAPE_HILL && card->terrain->painter == PAINTER_CONTOURS)
        draw_spot_height(face, &g_array_index(scene->patches, Patch, 0));
    for (int side = -1; side <= 1; side += 2) {
        const double y = side < 0 ? band.y0 : band.y1;
        draw_line(document->cr, (Point){band.x0, y}, (Point){band.x1, y}, style_rule(document->theme->text, 0.15));
        draw_line(document->cr, (Point){band.x0, y + side * 0.65}, (Point){band.x1, y + side * 0.65},
                  style_rule(theme_palette(document->theme, card->terrain).line, 0.55));
    }
}

void card_draw_face(Document *document, const Card *card, Point size, double bleed)
{
    const Theme *theme = document->theme;
    const Terrain *terrain = card->terrain;
    const double scale = clamp(sqrt(size.x * size.y / (CARD_LENGTH_MM * CARD_WIDTH_MM)), 0.55, 3);
    const double padding = MAX(theme->card_padding_mm * MIN(1, scale), -bleed + 0.3);
    const CardFace face = {document, card,
                           box_around((Point){0, 0}, size.x - 2 * padding, size.y - 2 * MAX(0.72 * padding, -bleed)),
                           scale};
    const double width = box_width(face.inner), name_pt = MAX(10, theme->card_name_pt * pow(scale, 0.6));
    const bool hill = terrain->shape == SHAPE_HILL, wordy = width > 60;

    g_autoptr(Text) far_name = make_name(&face, MAX(LEAST_RULE_PT, 0.82 * name_pt), width - (wordy ? 18 : 3));
    g_autoptr(Text) name = make_name(&face, name_pt, width - (hill ? 16 * scale : 0));
    const double top = face.inner.y0 + text_height(far_name) + 1.4;
    g_autofree char *words = phrase_effects(card->rules, terrain, card->desert, false);
    g_autofree char *what = prose("the rule text on the `%s` card", terrain->id);
    Type type = type_body(theme);
    type.size_pt = MAX(LEAST_RULE_PT, scale < 1 ? type.size_pt * pow(scale, 0.4) : type.size_pt * scale);
    const double line = 1.2 * type.size_pt * MM_PER_POINT,
                 most = MAX(line, face.inner.y1 - top - text_height(name) - 1.8 - LEAST_ART_MM);
    g_autoptr(Text) effects = text_fit(document, type, LEAST_RULE_PT, (Point){width, most}, words, what);

    /* Two lines are always allowed for, so that the art lies level on most cards. */
    const double effects_top = face.inner.y1 - MAX(text_height(effects), MIN(2 * line, most)),
                 name_top = effects_top - text_height(name);
    draw_art(&face, (Box){-size.x / 2 - bleed, top, size.x / 2 + bleed, MAX(top + 3, name_top - 1.8)},
             size.x + 2 * MIN(0, bleed));
    text_draw(document, name, (Point){face.inner.x0, name_top});
    text_draw(document, effects, (Point){face.inner.x0, effects_top});
    if (hill)
        draw_profile(&face, (Point){face.inner.x1, name_top + text_baseline(name)});
    draw_set_mark(&face, (Point){face.inner.x0 + 0.2, face.inner.y0 + 0.48 * text_height(far_name)}, wordy);

    draw_posed(document->cr, (Pose){{0, 0}, G_PI});
    text_draw(document, far_name, (Point){face.inner.x0, face.inner.y1 - text_height(far_name)});
    cairo_restore(document->cr);
}
