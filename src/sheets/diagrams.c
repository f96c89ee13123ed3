#include "sheets/diagrams.h"

#include "art/scene.h"
#include "sheets/vignette.h"

static Type caption(const Theme *theme, Align align)
{
    return (Type){theme->label_pt + 0.5, FACE_ITALIC, theme->text, align};
}

void diagram_creature(Document *document, Point foot, double height)
{
    static const Point HALF[] = {{0.03, 0.86},  {0.05, 0.82}, {0.15, 0.79}, {0.2, 0.6},    {0.19, 0.45},
                                 {0.145, 0.45}, {0.145, 0.6}, {0.11, 0.69}, {0.095, 0.54}, {0.125, 0.36},
                                 {0.1, 0.35},   {0.1, 0.04},  {0.15, 0},    {0.04, 0},     {0.025, 0.35}};
    g_autoptr(Path) body = path_new();
    for (int i = 0; i < 2 * COUNT_OF(HALF); i++) {
        const bool right = i < COUNT_OF(HALF);
        const Point at = HALF[right ? i : 2 * COUNT_OF(HALF) - 1 - i];
        path_add(body, (Point){foot.x + (right ? 1 : -1) * at.x * height * 0.92, foot.y - at.y * height});
    }
    const Style ink = style_both(document->theme->text, document->theme->text, 0.012 * height);
    draw_path(document->cr, body, true, ink);
    draw_circle(document->cr, (Point){foot.x, foot.y - 0.92 * height}, 0.075 * height, ink);
}

static void draw_hill_side(Document *document, Point foot, double width, double step, int layers)
{
    const Palette palette = document->theme->painters[PAINTER_CONTOURS];
    const double slope = width / 7.5;
    for (int i = 0; i < layers; i++) {
        const double half = width / 2 - (i + (layers < MOST_LAYERS)) * slope, y = foot.y - i * step;
        Point corners[] = {{foot.x - half, y},
                           {foot.x - half + 0.7 * slope, y - step},
                           {foot.x + half - 0.7 * slope, y - step},
                           {foot.x + half, y}};
        draw_path(document->cr, PATH_OF(corners), true,
                  style_both(colour_mix(palette.fill, palette.shade, i / 2.0), palette.line, 0.22));
    }
}

void diagram_heights(Document *document, Box box, const Picture *picture)
{
    const Units units = *(const Units *)picture->context;
    const Rules *rules = picture->subject;
    const Theme *theme = document->theme;
    double tallest = MOST_LAYERS * rules->layer_ft;
    for (int i = 0; i < rules->creature_count; i++)
        tallest = MAX(tallest, rules->creatures[i].height_ft);
    const double ground = box.y1 - 8, foot = (ground - box.y0 - 1) / tallest, left = box.x0 + 8,
                 hills = 0.56 * (box.x1 - left);
    for (int i = 1; i <= MOST_LAYERS; i++) {
        const double y = ground - i * rules->layer_ft * foot, x = left + hills * (i == 1 ? 0.135 : i == 2 ? 0.43 : 0.8);
        draw_line(document->cr, (Point){left, y}, (Point){box.x1, y}, style_dashed(theme->faint, 0.12, 1.2, 0.9));
        if (rules->layer_ft * foot > 2.6 || i == MOST_LAYERS)
            text_put(document, caption(theme, ALIGN_RIGHT), (Point){left - 1, y}, "%s",
                     length_height(i * rules->layer_ft, units).text);
        draw_hill_side(document, (Point){x, ground}, 0.36 * hills, rules->layer_ft * foot, i);
        text_put_fitted(document, (Type){theme->small_pt, FACE_BOLD, theme->text, ALIGN_CENTRE},
                        box_at(x - 0.135 * hills, ground + 1, 0.27 * hills, 8), 0, rules->classes[i - 1].name,
                        "the name of a class of hill");
    }
    const double pitch = (box.x1 - left - hills) / MAX(1, rules->creature_count);
    for (int i = 0; i < rules->creature_count; i++) {
        const Creature *creature = &rules->creatures[i];
        const double x = left + hills + (i + 0.5) * pitch;
        g_autofree char *words = prose("%s\n%s", creature->name, length_height(creature->height_ft, units).text);
        diagram_creature(document, (Point){x, ground}, creature->height_ft * foot);
        text_put_fitted(document, caption(theme, ALIGN_CENTRE),
                        box_at(x - pitch / 2 + 0.25, ground + 1, pitch - 0.5, 8), 0, words, "a creature's name");
    }
    draw_line(document->cr, (Point){left, ground}, (Point){box.x1, ground}, style_rule(theme->text, 0.35));
}

/* A block of troops; the enemy's is open. */
static void draw_troops(Document *document, Point at, bool enemy)
{
    draw_box(document->cr, box_around(at, 9, 1.7),
             style_both(enemy ? WHITE : document->theme->accent, document->theme->accent, 0.3));
}

static void add_line(Scene *scene, const Terrain *terrain, Point from, Point to, double width, guint32 seed)
{
    g_autoptr(Path) knots = path_of((Point[]){from, to}, 2);
    if (terrain)
        scene_add(scene, vignette_line(terrain, knots, width, seed));
}

void diagram_line(Document *document, Box box, const Picture *picture)
{
    enum { ALONG, THROUGH, COAST, ROAD };
    const Rules *rules = picture->subject;
    const Terrain *river = rules_find_trait(rules, TRAIT_FLOWS), *sea = rules_find_trait(rules, TRAIT_COASTAL);
    const Point middle = box_centre(box);
    const double height = box_height(box), west = box.x0 + 4.5;
    g_autoptr(Scene) scene = scene_new(box, 0.6, PAINTER_GRASS, (guint32)picture->index);
    if (picture->index == ALONG)
        add_line(scene, river, (Point){west, box.y0 - 1}, (Point){west, box.y1 + 1}, 2.3, 3);
    else if (picture->index != COAST)
        add_line(scene, river, (Point){box.x0 - 1, middle.y + 1}, (Point){box.x1 + 1, middle.y - 1}, 2.3, 5);
    else if (sea)
        scene_add(scene, vignette_sea(sea, box, box.y1 - 0.3 * height, 4));
    if (picture->index == ROAD && river) {
        const Point bridge = path_nearest(g_array_index(scene->patches, Patch, 0).path, middle, false).at;
        const CrossingPatch patch = {CROSSING_BRIDGE, {bridge, G_PI / 2}, 4.2, 2};
        add_line(scene, rules_find_trait(rules, TRAIT_TRAFFIC), (Point){bridge.x + 1, box.y0 - 1}, bridge, 1.5, 1);
        add_line(scene, rules_find_trait(rules, TRAIT_TRAFFIC), bridge, (Point){bridge.x - 2, box.y1 + 1}, 1.5, 2);
        g_array_append_val(scene->crossings, patch);
    }
    scene_draw(document, scene, box);
    const double aside = picture->index == ROAD ? 0.24 * box_width(box) : 0;
    draw_troops(document, (Point){middle.x + aside, box.y1 - 2.4}, false);
    draw_troops(document, (Point){middle.x - aside, box.y0 + 2.4}, true);
    draw_box(document->cr, box, style_rule(document->theme->text, 0.25));
}

/* A line of fire with a word at its start. A shot that cannot be made is dashed. */
static void draw_shot(Document *document, Point from, Point to, bool possible, const char *word)
{
    const Theme *theme = document->theme;
    const Type type = caption(theme, ALIGN_CENTRE);
    draw_arrow(document->cr, from, to, 1.8,
               possible ? style_line(theme->accent, 0.35) : style_dashed(theme->accent, 0.3, 0.9, 0.7));
    const Point at = point_step(from, point_unit(point_sub(from, to)), 1.9);
    draw_box(document->cr, box_around((Point){at.x, at.y + 0.2}, text_measure(document, type, word) + 1.4, 3),
             style_both(WHITE, theme->accent, 0.15));
    text_put(document, type, at, "%s", word);
}

static void draw_figure(Document *document, Point at)
{
    draw_circle(document->cr, at, 0.9, style_both(document->theme->accent, WHITE, 0.3));
}

void diagram_desert(Document *document, Box box, const Picture *picture)
{
    const Terrain *terrain = picture->context;
    const Point middle = box_centre(box);
    const double width = box_width(box), height = box_height(box), left = box.x0 + 0.27 * width,
                 right = box.x1 - 0.27 * width;
    const Box subject = terrain_has(terrain, TRAIT_BOUGHT)
                            ? box_around((Point){middle.x, middle.y + 1}, width, 0.5 * height)
                            : (Box){box.x0 + 3, box.y0 + 0.26 * height, box.x1 - 3, box.y1 - 1.5};
    g_autoptr(Scene) scene =
        vignette_scene(terrain, (Vignette){box, subject, box_centre(subject).y, 0.85, PAINTER_SAND});
    scene_draw(document, scene, box);
    const Patch *patch = &g_array_index(scene->patches, Patch, 0);
    if (terrain_has(terrain, TRAIT_BOUGHT)) {
        const Point figure = {middle.x, patch->pose.at.y + 4.5};
        draw_shot(document, (Point){middle.x, box.y0 + 4.5}, (Point){middle.x, patch->pose.at.y - 5.5}, true,
                  "across the front: hard cover");
        draw_shot(document, (Point){box.x1 - 0.2 * width, box.y1 - 5}, (Point){figure.x + 2, figure.y + 0.3}, true,
                  "no cover");
        draw_figure(document, figure);
    } else if (patch->path) {
        const Point first = path_nearest(patch->path, (Point){left, middle.y}, false).at,
                    second = path_nearest(patch->path, (Point){right, middle.y}, false).at;
        draw_shot(document, (Point){left, box.y0 + 4.5}, (Point){first.x, first.y - 1.3}, false, "hidden from outside");
        draw_shot(document, (Point){second.x - 3, second.y}, (Point){first.x + 1.5, first.y}, true, "seen");
        draw_figure(document, first);
    } else {
        const Pose rim = path_nearest(patch->outline, (Point){left, box.y0}, true);
        const Point edge = point_step(rim.at, point_left(point_heading(rim.angle)), patch->edge / 2),
                    deep = {middle.x + 0.14 * width, box_centre(subject).y};
        draw_shot(document, (Point){left, box.y0 + 4.5}, (Point){edge.x, edge.y - 1.2}, true, "edge: soft cover");
        draw_shot(document, (Point){right, box.y0 + 4.5}, (Point){deep.x + 0.2, deep.y - 1.3}, false, "deeper: unseen");
        draw_figure(document, edge);
        draw_figure(document, deep);
    }
    draw_box(document->cr, box, style_rule(document->theme->text, 0.25));
}

void diagram_dust(Document *document, Box box, const Picture *picture)
{
    const Units units = *(const Units *)picture->context;
    const Rules *rules = picture->subject;
    const Theme *theme = document->theme;
    const Palette sand = theme->painters[PAINTER_DUNES];
    cairo_t *cr = document->cr;
    const double y = box_centre(box).y, width = box_width(box);
    const Box cloud = {box.x0 + 0.1 * width, y - 4, box.x1 - 0.24 * width, y + 4},
              vehicle = {cloud.x1, cloud.y0, cloud.x1 + 0.15 * width, cloud.y1};
    draw_box(cr, box, style_both(theme->painters[PAINTER_SAND].fill, theme->text, 0.25));
    draw_box(cr, box_grow(cloud, 3.6), style_dashed(sand.line, 0.2, 1.2, 0.8));
    draw_box(cr, cloud, style_both(sand.fill, sand.line, 0.25));
    Random random = random_from(1);
    for (int i = 0; i < 150; i++) {
        const double x = mix(cloud.x1 - 0.6, cloud.x0 + 0.6, pow(random_between(&random, 0, 1), 1.3));
        draw_circle(cr, (Point){x, y + random_between(&random, -3.4, 3.4)}, 0.13, style_fill(sand.line));
    }
    draw_box(cr, vehicle, style_both(theme->tints ? theme->faint : WHITE, theme->text, 0.3));
    for (int side = -1; side <= 1; side += 2)
        draw_box(cr, box_around((Point){box_centre(vehicle).x, y + side * 3.2}, box_width(vehicle), 1.6),
                 style_fill(theme->text));
    draw_arrow(cr, (Point){vehicle.x0 + 2, y}, (Point){vehicle.x1 + 0.06 * width, y}, 2, style_line(theme->text, 0.4));
    text_put(document, caption(theme, ALIGN_CENTRE), (Point){box_centre(cloud).x, cloud.y1 + 6.3},
             "the length of the move; %s high", length_tape(rules->dust.height_mm, units).text);
    text_put(document, caption(theme, ALIGN_CENTRE), (Point){box_centre(cloud).x, cloud.y1 + 1.7}, "within %s",
             length_fine(rules->dust.edge_mm, units).text);
    const double near = mix(cloud.x0, cloud.x1, 0.8), far = mix(cloud.x0, cloud.x1, 0.15);
    draw_shot(document, (Point){far, box.y0 + 4.5}, (Point){far, y}, false, "sight blocked");
    draw_shot(document, (Point){near, box.y0 + 4.5}, (Point){near, cloud.y0 - 2.8}, true,
              rules->weather[WEATHER_DUST].row[3]);
    draw_figure(document, (Point){near, cloud.y0 - 1.8});
}
