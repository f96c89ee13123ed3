/*  +--------------------------------+
 *  |  its set      name, upside down|   for the player across the table
 *  |================================|
 *  |      art, from end to end      |
 *  |================================|
 *  |  Name ★           hill profile |
 *  |  Effects.                      |
 *  +--------------------------------+  */
#include "sheets/cards/card_run.h"

#include "art/scene.h"
#include "sheets/phrases.h"
#include "sheets/vignette.h"

#define LEAST_ART_MM 12.0
#define MOST_NAME_SHARE 0.26 /* of a card's height, for each of its two names */

/* Printing a picture costs far more than printing it again, so by sharing one, a terrain's cards can have a rich one.
 */
typedef struct {
    const Terrain *terrain;
    Box band;
    Scene *scene;
    Sketch *sketch;
} CardPicture;

typedef struct {
    Document *document;
    const Theme *theme;
    const CardRun *run;
    const Card *card;
    Box inner;    /* within the padding */
    double scale; /* against the 3 × 5 in card that the theme's sizes are for */
} CardFace;

void card_picture_free(void *data)
{
    CardPicture *picture = data;
    scene_free(picture->scene);
    sketch_free(picture->sketch);
    g_free(picture);
}

static Text *make_name(const CardFace *face, double size_pt, double width)
{
    const Terrain *terrain = face->card->terrain;
    g_autofree char *name = prose("%s%s", terrain_name(terrain, face->run->order->desert), terrain->star ? " ★" : "");
    g_autofree char *what = prose("the name on the `%s` card", terrain->id);
    const Type type = {size_pt, FACE_BOLD, face->theme->text, ALIGN_LEFT};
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
    const Palette palette = theme_palette(face->theme, terrain);
    const double step = 1.5 * face->scale, width = (9 + 4.5 * terrain->most_layers) * face->scale;
    for (int i = 0; i < terrain->most_layers; i++)
        draw_box(
            face->document->cr,
            box_around((Point){corner.x - width / 2, corner.y - (i + 0.5) * step}, width - 4.5 * i * face->scale, step),
            style_both(hill_tint(palette, i), palette.line, 0.18));
}

/* Solid for the base deck and open for a replacement, so that a deck can be sorted out after the game. */
static void draw_set_mark(const CardFace *face, Point left)
{
    const Theme *theme = face->theme;
    Point corners[] = {{left.x, left.y}, {left.x + 1, left.y - 1}, {left.x + 2, left.y}, {left.x + 1, left.y + 1}};
    draw_path(face->document->cr, PATH_OF(corners), true,
              style_both(face->card->replacement ? WHITE : theme->accent, theme->accent, 0.2));
}

/* What brings a replacement in, if that fits; else only its set; or NULL. */
static Text *make_set_words(const CardFace *face, double width)
{
    const Theme *theme = face->theme;
    const Card *card = face->card;
    g_autofree char *causes = card->replacement ? phrase_causes(face->run->rules, card->terrain) : g_strdup("");
    const char *const choices[] = {causes, card->replacement ? "replacement" : "base deck"};
    for (int i = !*causes; i < COUNT_OF(choices) && width > 5; i++) {
        const Type type = {i ? theme->label_pt : LEAST_RULE_PT, FACE_ITALIC, i ? theme->faint : theme->text,
                           ALIGN_LEFT};
        g_autoptr(Text) words = text_new(face->document, type, width, NULL, choices[i]);
        if (!text_breaks_a_word(words) && text_height(words) <= MOST_NAME_SHARE * box_height(face->inner))
            return g_steal_pointer(&words);
    }
    return NULL;
}

/* A surveyor's mark and the height, on a bare summit. */
static void draw_spot_height(const CardFace *face, const Patch *hill)
{
    const Palette palette = theme_palette(face->theme, hill->terrain);
    const Point pole = ring_pole(stack_top(&hill->stack)), at = {pole.x - 3.4, pole.y};
    if (ring_depth(stack_top(&hill->stack), pole) < 3.5)
        return;
    draw_line(face->document->cr, at, (Point){at.x + 7.5, at.y},
              style_line(colour_mix(hill_tint(palette, hill->stack.count - 1), WHITE, 0.35), 4.2));
    Point corners[] = {{at.x, at.y - 1.1}, {at.x + 1.15, at.y + 0.95}, {at.x - 1.15, at.y + 0.95}};
    draw_path(face->document->cr, PATH_OF(corners), true, style_both(WHITE, palette.line, 0.25));
    draw_circle(face->document->cr, (Point){at.x, at.y + 0.25}, 0.25, style_fill(palette.line));
    const CardRun *run = face->run;
    const ShortText height = run->heights ? phrase_rise(run->heights, hill->stack.count)
                                          : length_height(hill->stack.count * run->rules->layer_ft, run->order->units);
    text_put(face->document, (Type){face->theme->body_pt, FACE_BOLD, face->theme->text, ALIGN_LEFT},
             (Point){at.x + 2, at.y}, "%s", height.text);
}

static const CardPicture *find_picture(const CardFace *face, Box band, double card_width)
{
    const Terrain *terrain = face->card->terrain;
    FOR_EACH (const CardPicture, old, face->run->gallery)
        if (old->terrain == terrain && box_holds(old->band, band) && box_holds(band, old->band))
            return old;
    const double inset = (terrain_has(terrain, TRAIT_STACKED) ? 0.11 : 0.06) * box_height(band);
    const Box subject = {-0.44 * card_width, band.y0 + 0.85 * inset, 0.44 * card_width, band.y1 - 1.15 * inset};
    Scene *scene =
        vignette_scene(terrain, (Vignette){band, subject, 0, 2.2 * face->scale,
                                           home_ground(face->run->rules, terrain, face->run->order->desert)});
    CardPicture *picture = g_new(CardPicture, 1);
    *picture = (CardPicture){terrain, band, scene, scene_paint(scene, face->theme)};
    g_ptr_array_add(face->run->gallery, picture);
    return picture;
}

static void draw_art(const CardFace *face, Box band, double card_width)
{
    Document *document = face->document;
    const Card *card = face->card;
    const CardPicture *picture = find_picture(face, band, card_width);
    sketch_stamp(picture->sketch, document->cr, band);
    if (terrain_has(card->terrain, TRAIT_GRADED) && card->terrain->painter == PAINTER_CONTOURS)
        draw_spot_height(face, &g_array_index(picture->scene->patches, Patch, 0));
    for (int side = -1; side <= 1; side += 2) {
        const double y = side < 0 ? band.y0 : band.y1;
        draw_line(document->cr, (Point){band.x0, y}, (Point){band.x1, y}, style_rule(document->theme->text, 0.15));
        draw_line(document->cr, (Point){band.x0, y + side * 0.65}, (Point){band.x1, y + side * 0.65},
                  style_rule(theme_palette(document->theme, card->terrain).line, 0.55));
    }
}

static void draw_face(const CardRun *run, const Card *card)
{
    Document *document = run->sheet.document;
    const Point size = run->size;
    const double bleed = run->bleed, safe = run->safe;
    const Theme *theme = document->theme;
    const Terrain *terrain = card->terrain;
    const double scale = clamp(sqrt(size.x * size.y / (CARD_LENGTH_MM * CARD_WIDTH_MM)), 0.55, 3);
    const double padding = MAX(theme->card_padding_mm * MIN(1, scale), safe + 0.3);
    const CardFace face = {document,
                           theme,
                           run,
                           card,
                           box_around((Point){0, 0}, size.x - 2 * padding, size.y - 2 * MAX(0.72 * padding, safe)),
                           scale};
    const double width = box_width(face.inner), name_pt = MAX(10, theme->card_name_pt * pow(scale, 0.6));
    const bool hill = terrain_has(terrain, TRAIT_GRADED), wordy = width > 60;

    g_autoptr(Text) far_name = make_name(&face, MAX(LEAST_RULE_PT, 0.82 * name_pt), width - (wordy ? 18 : 3));
    g_autoptr(Text) name = make_name(&face, name_pt, width - (hill ? 24 * scale : 0));
    g_autoptr(Text) set = make_set_words(&face, width - text_width(far_name) - 6.5);
    const double head = MAX(text_height(far_name), set ? text_height(set) : 0), top = face.inner.y0 + head + 1.4;
    g_autofree char *words = run->heights
                                 ? phrase_effects_here(run->heights, terrain, false, &(GPtrArray){0})
                                 : phrase_effects(run->rules, terrain, run->order->desert, false, run->order->units);
    g_autofree char *what = prose("the rule text on the `%s` card", terrain->id);
    const Type type = {MAX(LEAST_RULE_PT, theme->body_pt * (scale < 1 ? pow(scale, 0.4) : scale)), FACE_REGULAR,
                       theme->text, ALIGN_LEFT};
    const double line = 1.2 * type.size_pt * MM_PER_POINT,
                 most = MAX(line, face.inner.y1 - top - text_height(name) - 1.8 - LEAST_ART_MM);
    g_autoptr(Text) effects = text_fit(document, type, LEAST_RULE_PT, (Point){width, most}, words, what);

    const double effects_top = face.inner.y1 - text_height(effects),
                 name_top = effects_top - text_height(name) - 0.5 * MIN(1, scale);
    draw_art(&face, (Box){-size.x / 2 - bleed, top, size.x / 2 + bleed, MAX(top + 3, name_top - 1.8)},
             size.x + 2 * MIN(0, bleed));
    text_draw(document, name, (Point){face.inner.x0, name_top});
    text_draw(document, effects, (Point){face.inner.x0, effects_top});
    if (hill)
        draw_profile(&face, (Point){face.inner.x1, name_top + text_baseline(name)});
    draw_set_mark(&face, (Point){face.inner.x0 + 0.2, face.inner.y0 + 0.48 * head});
    if (set)
        text_draw(document, set, (Point){face.inner.x0 + 3.4, face.inner.y0 + 0.48 * head - 0.52 * text_height(set)});

    draw_posed(document->cr, (Pose){{0, 0}, G_PI});
    text_draw(document, far_name, (Point){face.inner.x0, face.inner.y1 - text_height(far_name)});
    cairo_restore(document->cr);
}

void card_draw(const CardRun *run, const Card *card, Pose pose)
{
    draw_posed(run->sheet.document->cr, pose);
    if (card)
        draw_face(run, card);
    else
        card_draw_back(run->sheet.document, run->size);
    cairo_restore(run->sheet.document->cr);
}
