#include "sheets/vignette.h"

#include "art/scene.h"
#include "geom/curve.h"
#include "geom/offset.h"
#include "land/winding.h"

/* Shapes are made at the size of real pieces, since that is what their makers expect, and then shrunk to the paper. */
#define MODEL_WIDTH_MM 300.0

static Patch area_patch(const Terrain *terrain, Box box, int layers, guint32 seed)
{
    const double most_aspect = terrain->shape == SHAPE_CRESCENT ? 1.75 : 2.7;
    const double scale = box_height(box) / MODEL_WIDTH_MM,
                 length = MIN(box_width(box) / scale, most_aspect * MODEL_WIDTH_MM);
    Patch patch = {.terrain = terrain, .front = {0, 1}, .edge = 1.5 * terrain->edge_mm * scale, .seed = seed};
    patch.outline = shape_outline(terrain->shape, length, MODEL_WIDTH_MM, seed);
    patch.pose.at = point_step(box_centre(box), box_centre(path_bounds(patch.outline)), -scale);
    if (layers) {
        g_autoptr(Path) lean = curve_simplify(patch.outline, 0.3);
        patch.stack = stack_from_bottom(lean, layers, layers > 2 ? 33 : 50, terrain->shape);
    }
    for (int i = -1; i < patch.stack.count; i++) {
        Path *ring = i < 0 ? patch.outline : patch.stack.layers[i];
        path_scale(ring, scale, scale);
        path_move(ring, patch.pose);
    }
    return patch;
}

Patch vignette_line(const Terrain *terrain, const Path *knots, double width, guint32 seed)
{
    const double model_width = clamp(terrain->width_mm, 45, 100), scale = width / model_width;
    g_autoptr(Path) model = path_copy(knots);
    path_scale(model, 1 / scale, 1 / scale);
    g_autoptr(Path) guide = curve_through(model, winding_step(model_width), false);
    g_autofree double *freedom = g_new(double, (gsize)guide->count);
    for (int i = 0; i < guide->count; i++)
        freedom[i] = 0.5 * ease(0.04, 0.3, MIN(i, guide->count - 1 - i) / (double)guide->count);

    Patch patch = {.terrain = terrain, .width = width, .front = {0, -1}, .seed = seed};
    patch.path = winding_path(guide, freedom, terrain->shape, model_width, seed);
    const Tip tip = terrain_has(terrain, TRAIT_FINITE) ? TIP_SPRING : TIP_EVEN;
    patch.outline = winding_banks(patch.path, terrain->shape, model_width, tip, tip, seed);
    path_scale(patch.path, scale, scale);
    path_scale(patch.outline, scale, scale);
    patch.pose.at = patch.path->at[patch.path->count / 2];
    return patch;
}

static Patch line_patch(const Terrain *terrain, Vignette vignette, guint32 seed)
{
    const Box box = vignette.subject;
    const double middle = box_centre(box).y, height = box_height(box);
    const double width = height * (terrain_has(terrain, TRAIT_SURVEYED)  ? clamp(terrain->width_mm / 150, 0.22, 0.5)
                                   : terrain_has(terrain, TRAIT_TRAFFIC) ? 0.22
                                   : terrain_has(terrain, TRAIT_FLOWS)   ? clamp(terrain->width_mm / 200, 0.14, 0.27)
                                                                         : 0.36);
    if (terrain_has(terrain, TRAIT_FINITE)) {
        g_autoptr(Path) knots = path_of((Point[]){{box.x0, middle + 0.1 * height}, {box.x1, middle - 0.1 * height}}, 2);
        return vignette_line(terrain, knots, width, seed);
    }
    /* Level at both sides, so that cards laid end to end join. */
    const double left = vignette.frame.x0, right = vignette.frame.x1, level = vignette.level;
    g_autoptr(Path) knots =
        path_of((Point[]){{left - 0.6 * width, level},
                          {box.x0, level},
                          {box_centre(box).x, mix(level, middle, 0.9 * winding_stray(terrain->shape))},
                          {box.x1, level},
                          {right + 0.6 * width, level}},
                5);
    return vignette_line(terrain, knots, width, seed);
}

/* A house with a wing, and a barn across the yard. A legend has room for the house alone. */
static void add_farm(Scene *scene, const Terrain *terrain, Vignette vignette)
{
    static const Point HOUSE[] = {{-1.2, -0.47}, {0.35, -0.47}, {0.35, 0.03}, {-0.7, 0.03}, {-0.7, 0.47}, {-1.2, 0.47}},
                       BARN[] = {{0.62, -0.3}, {1.1, -0.38}, {1.22, 0.38}, {0.74, 0.46}};
    const Box box = vignette.subject;
    const bool alone = vignette.unit < 1.1;
    const double size = MIN(box_height(box), box_width(box) / (alone ? 1.6 : 2.5));
    for (int i = 0; i < 2 - alone; i++) {
        Path *outline = i ? path_of(BARN, COUNT_OF(BARN)) : path_of(HOUSE, COUNT_OF(HOUSE));
        path_scale(outline, size, size);
        path_move(outline, (Pose){point_step(box_centre(box), (Point){1, 0}, alone * 0.425 * size), 0});
        scene_add(scene, (Patch){terrain, outline, .pose = {ring_pole(outline), ring_axis(outline)}, .front = {0, 1},
                                 .seed = scene->seed + (guint32)i});
    }
}

/* Models of one size keep their proportions, and face up the page. As many stand in a row as there is room for. */
static void add_models(Scene *scene, const Terrain *terrain, Box box)
{
    const double aspect = terrain->length_mm / terrain->width_mm,
                 depth = fmin(box_height(box), box_width(box) / aspect) * (terrain->shape == SHAPE_BLOCK ? 0.82 : 0.92);
    const int count = CLAMP((int)(box_width(box) / (depth * aspect) + 0.25), 1, 3);
    const double pitch = box_width(box) / count;
    for (int i = 0; i < count; i++) {
        const double size = fmin(depth, (count > 1 ? 0.88 : 1) * pitch / aspect) * (i == count / 2 ? 1 : 0.86);
        const Pose pose = {{box.x0 + (i + 0.5) * pitch, box_centre(box).y}, count > 1 ? 0.07 * (i % 2 ? 1 : -1) : 0};
        Path *outline =
            shape_outline(terrain->shape, aspect * MODEL_WIDTH_MM, MODEL_WIDTH_MM, scene->seed + (guint32)i);
        path_scale(outline, size / MODEL_WIDTH_MM, -size / MODEL_WIDTH_MM);
        path_move(outline, pose);
        scene_add(scene, (Patch){terrain, outline, .pose = pose, .front = {0, -1}, .seed = scene->seed + (guint32)i});
    }
}

static bool is_farm(const Terrain *terrain)
{
    return terrain->shape == SHAPE_BLOCK && !terrain->symbol &&
           (terrain->painter == PAINTER_ROOF || terrain->painter == PAINTER_RUIN);
}

/* One crescent is too short to fill a card, so a smaller one goes off each of its horns. */
static void add_dunes(Scene *scene, const Terrain *terrain, Box box)
{
    const double height = box_height(box), small = MIN(0.55 * height, 0.15 * box_width(box));
    scene_add(scene, area_patch(terrain, box_grow(box, 0.07 * height), terrain->most_layers, scene->seed));
    for (int side = 0; side < 2 && box_width(box) > 2.4 * height; side++) {
        const Box corner = box_at(side ? box.x1 - 1.6 * small : box.x0 - 0.15 * small, box.y0 + 0.12 * height * side,
                                  1.75 * small, small);
        scene_add(scene, area_patch(terrain, corner, terrain->least_layers, scene->seed + 1 + (guint32)side));
    }
}

/* The corner of an enclosure, with a gate in it; or if it faces the enemy, one belt. */
static void add_enclosure(Scene *scene, const Terrain *terrain, Vignette vignette)
{
    static const Point CORNER[][4] = {{{-0.2, 0.8}, {0.22, 0.84}, {0.3, 0.16}, {0.56, 0.2}},
                                      {{0.66, 0.22}, {0.88, 0.26}, {0.84, 0.74}, {1.2, 0.8}}},
                       BELT[] = {{-0.2, 0.68}, {0.3, 0.36}, {0.68, 0.62}, {1.2, 0.34}};
    const Box box = vignette.subject;
    const bool belt = terrain_has(terrain, TRAIT_FACES);
    const double width = MAX(0.8, box_height(box) * (belt ? 0.34 : clamp(terrain->width_mm / 130, 0.08, 0.16)));
    for (int run = 0; run < (belt ? 1 : COUNT_OF(CORNER)); run++) {
        Path *path = path_of(belt ? BELT : CORNER[run], COUNT_OF(BELT));
        path_scale(path, box_width(box), box_height(box));
        path_move(path, (Pose){{box.x0, box.y0}, 0});
        scene_add(scene, (Patch){terrain, path_band(path, width), .path = path, .width = width,
                                 .pose = {path->at[1], 0}, .front = {0, -1}, .seed = scene->seed + (guint32)run});
    }
}

Patch vignette_sea(const Terrain *terrain, Box frame, double shore_y, guint32 seed)
{
    g_autoptr(Path) knots = path_new();
    for (int i = 0; i <= 7; i++)
        path_add(knots, (Point){mix(frame.x0 - 1, frame.x1 + 1, i / 7.0),
                                shore_y + 0.12 * box_height(frame) * noise(seed, i * 0.7, 0)});
    Path *shore = curve_through(knots, 0.3, false), *outline = path_copy(shore);
    path_add(outline, (Point){frame.x1 + 1, frame.y1 + 1});
    path_add(outline, (Point){frame.x0 - 1, frame.y1 + 1});
    return (Patch){terrain, outline, .path = shore, .pose = {box_centre(frame), 0}, .front = {0, 1}, .seed = seed};
}

/* A spur of three layers that comes in from the top right; or a plateau with a hollow in it. */
static void add_contours(Scene *scene, const Terrain *terrain, Box box)
{
    static const Point SPUR[] = {{0.1, 0.62}, {0.36, 0.86}, {0.62, 0.66}, {0.88, 0.8},
                                 {1.3, 0.5},  {1.2, -0.4},  {0.6, -0.3},  {0.4, 0.24}};
    g_autoptr(Levels) levels = levels_new();
    const Box beyond = box_grow(scene->frame, 100);
    const double width = box_width(box), height = box_height(box);
    scene->foot = 0.75 * height;
    if (terrain_has(terrain, TRAIT_LOWERS)) {
        g_autoptr(Path) plateau = ring_of_box(box_grow(scene->frame, 1)),
                        pit = shape_outline(terrain->shape, 0.8 * width, 0.8 * height, 3);
        path_move(pit, (Pose){box_centre(box), 0});
        levels_raise(levels, plateau, beyond);
        levels_lower(levels, POLYGON_OF(pit), beyond);
    }
    for (int level = 0; level < 3 && terrain_has(terrain, TRAIT_RAISES); level++) {
        g_autoptr(Path) knots = path_new();
        for (int i = 0; i < COUNT_OF(SPUR); i++) {
            const Point at = point_mix(SPUR[i], (Point){0.9, 0}, 0.31 * level);
            path_add(knots, (Point){box.x0 + at.x * width, box.y0 + at.y * height});
        }
        g_autoptr(Path) ring = curve_through(knots, height / 20, true);
        levels_raise(levels, ring, beyond);
    }
    scene_add_landform(scene, levels);
}

Scene *vignette_scene(const Terrain *terrain, Vignette vignette)
{
    const guint32 seed = g_str_hash(terrain->id);
    Scene *scene = scene_new(vignette.frame, vignette.unit, vignette.ground, seed);
    scene->wind = (Point){0, 1};
    if (terrain->shape == SHAPE_CRESCENT) /* a dune rises out of blown sand */
        scene->ground = PAINTER_RIPPLES;
    const Point middle = box_centre(vignette.subject);
    const double height = box_height(vignette.subject);
    if (terrain_is_contour(terrain))
        add_contours(scene, terrain, vignette.subject);
    else if (is_farm(terrain))
        add_farm(scene, terrain, vignette);
    else if (terrain_has(terrain, TRAIT_RIGID))
        add_models(scene, terrain, vignette.subject);
    else if (terrain->shape == SHAPE_CRESCENT && vignette.unit > 1.1)
        add_dunes(scene, terrain, vignette.subject);
    else if (terrain_has(terrain, TRAIT_AREA))
        scene_add(scene, area_patch(terrain, vignette.subject, terrain->most_layers, seed));
    else if (terrain_has(terrain, TRAIT_ENCLOSES))
        add_enclosure(scene, terrain, vignette);
    else if (terrain_has(terrain, TRAIT_LINEAR))
        scene_add(scene, line_patch(terrain, vignette, seed));
    else if (terrain_has(terrain, TRAIT_COASTAL))
        scene_add(scene, vignette_sea(terrain, vignette.frame, mix(vignette.frame.y0, vignette.frame.y1, 0.3), seed));
    else if (terrain_has(terrain, TRAIT_BOUGHT))
        scene_add(scene, (Patch){terrain, ring_of_box(box_around(middle, 1.3 * height, 1)),
                                 .pose = {{middle.x, middle.y + 0.12 * height}, 0}, .front = {0, -1}, .seed = seed});
    else
        scene_add(scene,
                  (Patch){terrain, ring_of_box(vignette.frame), .pose = {middle, 0}, .front = {0, 1}, .seed = seed});
    return scene;
}

void scene_draw(Document *document, const Scene *scene, Box window)
{
    g_autoptr(Sketch) sketch = scene_paint(scene, document->theme);
    sketch_stamp(sketch, document->cr, window);
}

Scene *swatch_scene(const Terrain *terrain, const CrossingKind *crossing, Box box, Painter ground)
{
    const Point centre = box_centre(box);
    const Box subject = box_around(centre, box_width(box) - 1.6, (box_height(box) - 1.4) * (crossing ? 1.3 : 1));
    Scene *scene = vignette_scene(
        terrain, (Vignette){box, subject, centre.y, 0.62 * pow(MAX(1, box_height(box) / 8), 0.6), ground});
    if (crossing) {
        const Pose middle = path_nearest(g_array_index(scene->patches, Patch, 0).path, centre, false);
        const CrossingPatch patch = {*crossing,
                                     {middle.at, middle.angle + G_PI / 2},
                                     0.55 * box_height(box),
                                     *crossing == CROSSING_FORD ? 4.5 : 2.8};
        g_array_append_val(scene->crossings, patch);
    }
    return scene;
}

Painter home_ground(const Rules *rules, const Terrain *terrain, bool desert)
{
    desert = desert || terrain_uses_desert_rules(terrain, false);
    const bool anywhere = terrain->water || terrain_is_blank(terrain) || terrain->painter == PAINTER_RAILWAY;
    for (const Landscape *landscape = rules->landscapes; landscape < rules->landscapes + rules->landscape_count;
         landscape++)
        if (landscape->desert == desert && !anywhere && landscape_brings(rules, landscape, terrain))
            return landscape->ground;
    return swatch_ground(terrain, desert);
}

Painter swatch_ground(const Terrain *terrain, bool desert)
{
    return painter_row(terrain->painter)->afloat                 ? PAINTER_WAVES
           : desert || terrain_uses_desert_rules(terrain, false) ? PAINTER_SAND
                                                                 : PAINTER_GRASS;
}

static void draw_swatch(Document *document, Box box, const Picture *picture)
{
    const Painter ground = (Painter)picture->index;
    g_autoptr(Scene) scene = picture->subject ? swatch_scene(picture->subject, picture->context, box, ground)
                                              : scene_new(box, 0.8, ground, 2);
    scene_draw(document, scene, box);
    draw_box(document->cr, box, style_rule(document->theme->rule, 0.12));
}

Picture swatch_of(const Terrain *terrain, const CrossingKind *crossing, Painter ground)
{
    return (Picture){draw_swatch, terrain, crossing, (int)ground};
}
