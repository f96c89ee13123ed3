/* The table as a model, seen from above its near corner. It is painted a level at a time, from the bottom up, which
 * hides what should be hidden; and then what stands on it, from the back to the front. */
#include "art/scene.h"
#include "geom/curve.h"
#include "geom/scatter.h"
#include "sheets/stencils/stencil.h"

#define TURN (-0.3)  /* of the table, so that two of its sides show */
#define SQUASH 0.52  /* of depth */
#define BOARD_MM 2.2 /* all the rest are on the paper too */
#define LAYER_MM 1.9
#define ALL_LAYERS_MM 15.0
#define HEADROOM_MM 9.0
#define TALLEST_MM 105.0
#define TREE_MM 1.35 /* the radius of a crown */
#define HOUSE_MM 1.5 /* half its length */

typedef struct {
    Document *document;
    const Table *table;
    Point origin; /* where the table's own is, on the paper */
    double scale, layer;
    Painter ground;
    GArray *cloths;
} Model;

/* A road, water or any other flat feature, which lies over the steps like cloth. */
typedef struct {
    const Terrain *terrain;
    PathIndex *rim;
    GPtrArray *areas; /* of Polygon */
} Cloth;

/* A tree or a house. */
typedef struct {
    const Feature *feature;
    Point at;
    double depth;  /* from the viewer */
    double chance; /* from 0 to 1, for its size and tone */
} Prop;

static Point flatten(Point at)
{
    const Point turned = point_turn(at, point_heading(TURN));
    return (Point){turned.x, -SQUASH * turned.y};
}

/* `rise` is on the paper. */
static Point project(const Model *model, Point at, double rise)
{
    return point_add(point_step(model->origin, flatten(at), model->scale), (Point){0, -rise});
}

static Box flat_bounds(const Table *table)
{
    g_autoptr(Path) corners = ring_of_box(battle_bounds(&table->battle));
    for (int i = 0; i < corners->count; i++)
        corners->at[i] = flatten(corners->at[i]);
    return path_bounds(corners);
}

static double layer_height(const Table *table)
{
    return MIN(LAYER_MM, ALL_LAYERS_MM / MAX(1, LENGTH(table->relief->levels)));
}

/* Above the table's far corner. */
static double headroom(const Table *table)
{
    return HEADROOM_MM + 0.5 * layer_height(table) * LENGTH(table->relief->levels);
}

double oblique_height(const Table *table, double width)
{
    const Box flat = flat_bounds(table);
    return MIN(TALLEST_MM, width * box_height(flat) / box_width(flat) + headroom(table) + BOARD_MM);
}

static void trace_ring(const Model *model, const Path *ring, double rise)
{
    g_autoptr(Path) plain = curve_simplify(ring, 0.05 / model->scale);
    for (int i = 0; i < plain->count; i++)
        plain->at[i] = project(model, plain->at[i], rise);
    draw_trace(model->document->cr, plain, true);
}

static void trace_level(const Model *model, const GPtrArray *level, double rise)
{
    FOR_EACH (const Polygon, polygon, level)
        FOR_EACH (const Path, ring, polygon)
            trace_ring(model, ring, rise);
}

/* One strip, up from a run of points on the table, which it empties. */
static void trace_wall(const Model *model, Path *run, double from, double to)
{
    if (run->count == 0)
        return;
    g_autoptr(Path) strip = path_new();
    for (int i = 0; i < run->count; i++)
        path_add(strip, project(model, run->at[i], from));
    for (int i = run->count - 1; i >= 0; i--)
        path_add(strip, project(model, run->at[i], to));
    draw_trace(model->document->cr, strip, true);
    run->count = 0;
}

/* Those sides that face the viewer, and are turned at least so far to the right, from the light. */
static void trace_walls(const Model *model, const Path *ring, double from, double to, double rightward)
{
    g_autoptr(Path) plain = curve_simplify(ring, 0.05 / model->scale), run = path_new();
    for (int i = 0; i < plain->count; i++) {
        const Point a = plain->at[i], b = plain->at[(i + 1) % plain->count],
                    along = point_unit(point_turn(point_sub(b, a), point_heading(TURN)));
        if (along.x <= 0 || along.y < rightward) {
            trace_wall(model, run, from, to);
            continue;
        }
        if (run->count == 0)
            path_add(run, a);
        path_add(run, b);
    }
    trace_wall(model, run, from, to);
}

static void draw_slab(const Model *model, const GPtrArray *level, double from, double to, Colour top)
{
    static const double TURNS[] = {-1, -0.35, 0.15, 0.6};
    cairo_t *cr = model->document->cr;
    const Theme *theme = model->document->theme;
    const Palette card = theme->painters[PAINTER_CONTOURS];
    trace_level(model, level, from);
    draw_current(cr, style_line(card.line, 0.2));
    for (int tone = 0; tone < COUNT_OF(TURNS); tone++) {
        FOR_EACH (const Polygon, polygon, level)
            FOR_EACH (const Path, ring, polygon)
                trace_walls(model, ring, from, to, TURNS[tone]);
        draw_current(cr, style_fill(theme->tints ? colour_mix(card.shade, card.line, 0.15 + 0.17 * tone)
                                                 : colour_mix(WHITE, card.line, 0.1 + 0.11 * tone)));
    }
    trace_level(model, level, to);
    draw_current(cr, style_both(top, card.line, 0.15));
}

static Props props_of(const Feature *feature)
{
    return painter_row(feature_look(feature)->painter)->props;
}

static bool is_wooded(const Feature *feature)
{
    return props_of(feature) == PROPS_TREES || props_of(feature) == PROPS_WOOD;
}

/* It is clipped only to the parts that it lies across, since a PDF repeats a clip for all that is drawn within it. */
static void drape_feature(const Model *model, const Cloth *cloth, const GPtrArray *level, double rise)
{
    g_auto(Met) met = level_meet(level, cloth->rim);
    if (met.polygons->len == 0)
        return;
    cairo_t *cr = model->document->cr;
    const Palette palette = theme_palette(model->document->theme, cloth->terrain);
    cairo_save(cr);
    if (!met.holds) {
        trace_level(model, met.polygons, rise);
        cairo_clip(cr);
    }
    trace_level(model, cloth->areas, rise);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    draw_current(cr, style_both(palette.fill, colour_mix(palette.fill, palette.line, 0.6), 0.12));
    cairo_restore(cr);
}

static void drape(const Model *model, const GPtrArray *level, int height)
{
    FOR_EACH_IN (const Cloth, cloth, model->cloths)
        drape_feature(model, cloth, level, height * model->layer);
}

static void cloth_clear(void *data)
{
    Cloth *cloth = data;
    index_free(cloth->rim);
    g_ptr_array_unref(cloth->areas);
}

/* In the order in which they are painted. */
static GArray *list_cloths(const Table *table)
{
    GArray *cloths = g_array_new(FALSE, FALSE, sizeof(Cloth));
    g_array_set_clear_func(cloths, cloth_clear);
    for (int rank = 0; rank < PAINTER_RANKS; rank++) {
        FOR_EACH (const Feature, feature, table->features) {
            if (painter_rank(feature->terrain->painter) != rank || feature_is_raised(feature) ||
                feature_is_contour(feature))
                continue;
            const Cloth cloth = {feature->terrain, rim_within(feature->outline, battle_bounds(&table->battle)),
                                 table_covered_by(table, feature)};
            g_array_append_val(cloths, cloth);
        }
    }
    return cloths;
}

static double rise_at(const Model *model, Point at)
{
    return model->layer * levels_height(model->table->relief->levels, at);
}

/* Whether higher ground stands between the viewer and the middle of something small. */
static bool is_hidden(const Model *model, Point at)
{
    const Point toward = point_heading(-G_PI / 2 - TURN);
    const double top = model->layer * LENGTH(model->table->relief->levels), own = rise_at(model, at) + TREE_MM;
    for (int step = 1; own + step * model->layer / 2 < top; step++) {
        const double climb = step * model->layer / 2;
        if (rise_at(model, point_step(at, toward, climb / (SQUASH * model->scale))) > own + climb)
            return true;
    }
    return false;
}

static void draw_tree(const Model *model, const Prop *prop)
{
    cairo_t *cr = model->document->cr;
    const Theme *theme = model->document->theme;
    const Palette palette = theme->painters[PAINTER_TREES];
    const double radius = TREE_MM * mix(0.8, 1.15, prop->chance);
    const Point foot = project(model, prop->at, rise_at(model, prop->at)), crown = {foot.x, foot.y - 1.45 * radius};
    draw_line(cr, foot, crown, style_line(palette.line, 0.25));
    draw_circle(cr, crown, radius,
                style_both(colour_mix(palette.shade, palette.line, theme->tints ? 0.25 * prop->chance : 0),
                           palette.line, 0.12));
    if (theme->tints)
        draw_circle(cr, point_step(crown, (Point){-0.24, -0.27}, radius), 0.56 * radius,
                    style_wash(palette.fill, 0.55));
}

/* Its two near walls and its roof. It is square to the table, with its ridge either way. */
static void draw_house(const Model *model, const Prop *prop)
{
    cairo_t *cr = model->document->cr;
    const Theme *theme = model->document->theme;
    const Palette palette = theme->painters[PAINTER_ROOF];
    const double half = HOUSE_MM / model->scale, ground = rise_at(model, prop->at), eaves = ground + 1.3,
                 ridge = eaves + 1.2;
    const bool endways = prop->chance < 0.4;
    const Point along = endways ? (Point){0, -half} : (Point){half, 0},
                out = endways ? (Point){0.65 * half, 0} : (Point){0, -0.65 * half};
    const Point near = point_add(prop->at, along), far = point_sub(prop->at, along);
    const Point a = point_add(far, out), b = point_add(near, out), c = point_sub(near, out), d = point_sub(far, out);
    Point back[] = {project(model, d, eaves), project(model, c, eaves), project(model, near, ridge),
                    project(model, far, ridge)},
          side[] = {project(model, a, ground), project(model, b, ground), project(model, b, eaves),
                    project(model, a, eaves)},
          gable[] = {project(model, b, ground), project(model, c, ground), project(model, c, eaves),
                     project(model, near, ridge), project(model, b, eaves)},
          roof[] = {project(model, a, eaves), project(model, b, eaves), project(model, near, ridge),
                    project(model, far, ridge)};
    const Colour shaded = colour_mix(WHITE, palette.line, theme->tints ? 0.25 : 0);
    draw_path(cr, PATH_OF(back), true, style_both(palette.fill, palette.line, 0.12));
    draw_path(cr, PATH_OF(side), true, style_both(endways ? shaded : WHITE, palette.line, 0.12));
    draw_path(cr, PATH_OF(gable), true, style_both(endways ? WHITE : shaded, palette.line, 0.12));
    draw_path(cr, PATH_OF(roof), true, style_both(palette.shade, palette.line, 0.12));
}

static bool is_clear(const Model *model, const Feature *own, Point at)
{
    FOR_EACH (const Feature, feature, model->table->features)
        if (feature_lies_over(feature, own) && painter_rank(feature->terrain->painter) > 0 &&
            ring_contains(feature->outline, at))
            return false;
    return ring_contains(own->outline, at);
}

static void add_props(const Model *model, const Feature *feature, GArray *props)
{
    const Props kind = props_of(feature);
    const bool single = kind == PROPS_HOUSE;
    if (kind == PROPS_NONE)
        return;
    Random random = random_from(feature->art_seed);
    const double apart = kind == PROPS_HOUSES ? 3.3 * HOUSE_MM : kind == PROPS_WOOD ? 2 * TREE_MM : 3.2 * TREE_MM;
    g_autoptr(Path) places =
        single ? path_of(&feature->mark, 1) : scatter(path_bounds(feature->outline), apart / model->scale, &random);
    for (int i = 0; i < places->count; i++) {
        const Prop prop = {feature, places->at[i], -flatten(places->at[i]).y, random_between(&random, 0, 1)};
        if ((single || is_clear(model, feature, prop.at)) && !is_hidden(model, prop.at))
            g_array_append_val(props, prop);
    }
}

static int by_falling_depth(const void *a, const void *b)
{
    const double first = ((const Prop *)a)->depth, second = ((const Prop *)b)->depth;
    return (first < second) - (first > second);
}

/* Its letter, on a staff at its cross. */
static void draw_flag(const Model *model, const Feature *feature)
{
    Document *document = model->document;
    const Landform *landform = relief_landform(model->table->relief, feature);
    const Point at = landform ? landform_marks(landform).cross : feature->mark,
                foot = project(model, at, rise_at(model, at)), head = {foot.x, foot.y - 6.2};
    const Colour ink = document->theme->accent;
    draw_line(document->cr, foot, head, style_line(ink, 0.25));
    draw_circle(document->cr, foot, 0.35, style_fill(ink));
    draw_circle(document->cr, head, 2.2, style_both(WHITE, ink, 0.25));
    text_put(document, (Type){strlen(feature->piece) > 1 ? 6 : 8.5, FACE_BOLD, ink, ALIGN_CENTRE}, head, "%s",
             feature->piece);
}

void oblique_draw(Document *document, Box box, const Picture *picture)
{
    const Table *table = picture->subject;
    const Levels *levels = table->relief->levels;
    const Box flat = flat_bounds(table);
    const double scale =
        MIN(box_width(box) / box_width(flat), (box_height(box) - headroom(table) - BOARD_MM) / box_height(flat));
    g_autoptr(GArray) cloths = list_cloths(table);
    const Model model = {document,
                         table,
                         {box_centre(box).x - scale * box_centre(flat).x, box.y1 - BOARD_MM - scale * flat.y1},
                         scale,
                         layer_height(table),
                         table->battle.forces[0].landscape->ground,
                         cloths};
    g_autoptr(Path) rim = ring_of_box(battle_bounds(&table->battle));
    g_autoptr(GPtrArray) board = polygons_new();
    g_ptr_array_add(board, polygon_new(rim));
    draw_slab(&model, board, -BOARD_MM, 0, document->theme->painters[model.ground].fill);
    drape(&model, board, 0);
    for (int level = 0; level < LENGTH(levels); level++) {
        draw_slab(&model, levels->pdata[level], level * model.layer, (level + 1) * model.layer,
                  level_tint(document->theme, model.ground, level, LENGTH(levels)));
        drape(&model, levels->pdata[level], level + 1);
    }
    g_autoptr(GArray) props = g_array_new(FALSE, FALSE, sizeof(Prop));
    FOR_EACH (const Feature, feature, table->features)
        add_props(&model, feature, props);
    g_array_sort(props, by_falling_depth);
    FOR_EACH_IN (const Prop, prop, props)
        (is_wooded(prop->feature) ? draw_tree : draw_house)(&model, prop);
    FOR_EACH (const Feature, feature, table->features)
        if (feature_has_stencil(feature))
            draw_flag(&model, feature);
}
