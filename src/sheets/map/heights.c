/* The heights that are written on a map. */
#include "geom/curve.h"
#include "sheets/map/labeller.h"
#include "sheets/phrases.h"

#define SIGN_MM 1.9      /* the side of a summit's triangle */
#define STRETCH_MM 130.0 /* of a long contour, that has one label */
#define ON_ART_COST 3.0  /* of a height that is written over a feature or a line */

typedef struct {
    const Path *line; /* with its points a millimetre apart */
    bool closed;
    int first, end; /* of the points that it may be centred on */
    bool windward;
    bool spare; /* the line has a label already, and can do without a badly placed one */
} Stretch;

static bool is_on_a_feature(const Labeller *labeller, Point at)
{
    FOR_EACH (const Path, outline, labeller->outlines)
        if (box_depth(path_bounds(outline), at) > -2 && ring_depth(outline, at) > -2)
            return true;
    return false;
}

/* On the line, where it runs most nearly straight and level, and rather on the lit side, which has less ink.
 * A dune has room only on its back, since its layers crowd together in the hollow. */
static bool place_on_line(const Labeller *labeller, Stretch stretch, ShortText text, Colour colour)
{
    const Path *rim = stretch.line;
    const double width = text_measure(labeller->document, type_label(labeller->theme, ALIGN_CENTRE), text.text) + 0.6;
    const int half = (int)(width / 2), margin = stretch.closed ? 0 : half;
    Label best = {.cost = HUGE_VAL};
    for (int i = MAX(stretch.first, margin); i < MIN(stretch.end, rim->count - margin) && rim->count > 2 * half; i++) {
        const Point before = rim->at[(i + rim->count - half) % rim->count], after = rim->at[(i + half) % rim->count];
        const Pose pose = {point_mix(rim->at[i], point_mix(before, after, 0.5), 0.35),
                           remainder(point_angle(point_sub(after, before)), G_PI)};
        const Box box = labeller_box(pose, (Point){width, 2.9});
        double cost = fabs(pose.angle) + 2 * point_distance(rim->at[i], point_mix(before, after, 0.5)) +
                      0.6 * (after.x > before.x) + (2 * half - point_distance(before, after));
        if (stretch.windward && cost < best.cost && !ring_contains(rim, point_mix(before, after, 0.5)))
            cost += 4;
        if (!stretch.closed && cost < best.cost &&
            (is_on_a_feature(labeller, before) || is_on_a_feature(labeller, after) ||
             labeller_lines_through(labeller, box)))
            cost += ON_ART_COST;
        if (cost < best.cost && !(stretch.spare && cost >= ON_ART_COST) && labeller_is_free(labeller, box))
            best = (Label){CONTOUR, box, pose, text, .colour = colour, .cost = cost};
    }
    return labeller_add(labeller, best);
}

/* The top layer first, as it has least choice. Where there is no room for a name, the height alone must do. */
static void label_layers(const Labeller *labeller, const Feature *feature)
{
    const Table *table = labeller->map->table;
    const Painter ground = table->battle.forces[table_nearest_force(table, feature->mark)].landscape->ground;
    const Colour colour = colour_mix(palette_on_ground(labeller->theme, feature->terrain, ground).fill, WHITE, 0.2);
    for (int layer = feature->stack.count - 1; layer >= 0; layer--) {
        g_autoptr(Path) ring = map_path(labeller->map, feature->stack.layers[layer]),
                        rim = curve_resample(ring, 1, true);
        const Stretch whole = {rim, true, 0, rim->count, feature_has(feature, TRAIT_WINDWARD), false};
        const ShortText height = phrase_altitude(table, feature->base_layers + layer + 1);
        const bool measured = heights_are_measured(table);
        const char *name = stack_layer_name(&feature->stack, layer);
        const ShortText full = measured ? short_text("%s %s", name, height.text) : short_text("%s", name);
        if (!(rim->count > 32 && place_on_line(labeller, whole, full, colour)) && measured)
            place_on_line(labeller, whole, height, colour);
    }
}

static bool has_spot_height(const Labeller *labeller, const Polygon *on_map)
{
    FOR_EACH_IN (const Label, label, labeller->labels)
        if (label->kind == SUMMIT && polygon_contains(on_map, label->pose.at))
            return true;
    return false;
}

static Colour tint_of(const Labeller *labeller, int level)
{
    const Table *table = labeller->map->table;
    return level_tint(labeller->theme, table->battle.forces[0].landscape->ground, level,
                      landforms_height(table->relief));
}

static void label_level(const Labeller *labeller, const Levels *levels, int level)
{
    const Table *table = labeller->map->table;
    const Colour colour = tint_of(labeller, level);
    FOR_EACH (const Polygon, polygon, (const GPtrArray *)levels->pdata[level]) {
        g_autoptr(Polygon) on_map = map_polygon(labeller->map, polygon);
        if (polygon->len == 1 && levels_is_summit(levels, level, polygon) && has_spot_height(labeller, on_map))
            continue;
        g_autoptr(GPtrArray) contours = level_contours(&(GPtrArray){(void *[]){on_map}, 1}, labeller->map->frame);
        FOR_EACH (const Path, contour, contours) {
            g_autoptr(Path) line = curve_resample(contour, 1, false);
            const int count =
                line->count < 16 ? 0 : 1 + (int)(line->count / STRETCH_MM / MAX(1, 8 / labeller->map->ratio));
            bool labelled = false;
            for (int i = 0; i < count; i++) {
                const Stretch stretch = {line, .first = (int)((i + 0.2) * line->count / count),
                                         .end = (int)((i + 0.8) * line->count / count), .spare = labelled};
                labelled |= place_on_line(labeller, stretch, phrase_altitude(table, level + 1), colour);
            }
        }
    }
}

void heights_place_contours(const Labeller *labeller)
{
    const Map *map = labeller->map;
    FOR_EACH (const Feature, feature, map->table->features)
        if (map_shows(map, feature) && !feature->foot)
            label_layers(labeller, feature);
    FOR_EACH_IN (const Landform, landform, map->table->relief->landforms)
        for (int level = LENGTH(landform->surface) - 1; level >= 0; level--)
            label_level(labeller, landform->surface, level);
}

/* The triangle is as near the middle of the top as there is room, and the figure is by it. */
static void place_summit(const Labeller *labeller, const Polygon *top, int level)
{
    enum { WAYS = 8, RINGS = 12 };
    const ShortText height = phrase_altitude(labeller->map->table, level + 1);
    const Colour tint = tint_of(labeller, level);
    const Point pole = polygon_pole(top);
    Label sign = {.cost = HUGE_VAL}, figure = {.caption = labeller_figure(labeller, labeller->theme->label_pt + 1,
                                                                          labeller->theme->text, height.text),
                                               .cost = HUGE_VAL};
    const Point size = {text_width(figure.caption) + 0.6, 0.85 * text_height(figure.caption)};
    const Point places[] = {{(size.x + SIGN_MM) / 2 + 0.3, 0},
                            {0, (size.y + SIGN_MM) / 2 + 0.2},
                            {-(size.x + SIGN_MM) / 2 - 0.3, 0},
                            {0, -(size.y + SIGN_MM) / 2 - 0.2}};
    for (int i = WAYS - 1; i < WAYS * RINGS; i++) {
        const int ring = i / WAYS;
        const Point at = point_step(pole, point_heading(2 * G_PI * i / WAYS), 1.3 * ring);
        const Box own = box_around(at, SIGN_MM, SIGN_MM);
        if (0.5 * ring >= figure.cost || (ring && polygon_depth(top, at) < SIGN_MM / 2) ||
            !labeller_is_free(labeller, own))
            continue;
        for (int side = 0; side < COUNT_OF(places); side++) {
            const Box box = box_around(point_add(at, places[side]), size.x, size.y);
            const double cost =
                0.5 * ring + 0.2 * side + 2 * !polygon_contains(top, point_step(at, places[side], 1.7)) +
                2 * labeller_lines_through(labeller, box) + ON_ART_COST * is_on_a_feature(labeller, box_centre(box));
            if (cost < figure.cost && labeller_is_free(labeller, box)) {
                sign = (Label){SUMMIT, own, {at, 0}, .cost = cost};
                figure = (Label){SPOT_HEIGHT, box, {box_centre(box), 0}, .colour = tint, .caption = figure.caption,
                                 .cost = cost};
            }
        }
    }
    labeller_add(labeller, sign);
    labeller_add(labeller, figure);
}

void heights_place_summits(const Labeller *labeller)
{
    const Table *table = labeller->map->table;
    FOR_EACH_IN (const Landform, landform, table->relief->landforms) {
        for (int level = LENGTH(landform->surface) - 1; level >= 0; level--) {
            FOR_EACH (const Polygon, polygon, (const GPtrArray *)landform->surface->pdata[level]) {
                g_autoptr(Polygon) on_map =
                    levels_is_summit(landform->surface, level, polygon) ? map_polygon(labeller->map, polygon) : NULL;
                if (on_map)
                    place_summit(labeller, on_map, level);
            }
        }
    }
}

void heights_draw_summit(Document *document, const Label *label)
{
    Point corners[3];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = point_step(point_add(label->pose.at, (Point){0, 0.25}), point_heading(radians(120 * i - 90)),
                                0.55 * SIGN_MM);
    draw_path(document->cr, PATH_OF(corners), true, style_line(WHITE, 0.5));
    draw_path(document->cr, PATH_OF(corners), true, style_fill(document->theme->text));
}

void heights_draw_contour(Document *document, const Label *label)
{
    const Type type = {document->theme->label_pt, FACE_ITALIC, document->theme->text, ALIGN_CENTRE};
    const double half = text_measure(document, type, label->text.text) / 2 - 0.5;
    draw_posed(document->cr, label->pose);
    draw_line(document->cr, (Point){-half, 0.1}, (Point){half, 0.1}, style_line(label->colour, 1.9));
    text_put(document, type, (Point){0, 0}, "%s", label->text.text);
    cairo_restore(document->cr);
}
