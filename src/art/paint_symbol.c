/* The one painter of every symbol. It takes each part in turn, and paints it on all the subjects at once: so merged
 * patches join, and the cells of a divided one need few plates. */
#include "art/easel.h"

#define LEAST_LINE_UNITS 0.75 /* a narrower line is drawn this wide, to show its pattern */
#define LEAST_HATCH_PENS 2.6  /* between lines, beyond their own width */
#define LEAST_SCALE_SHARE 0.4 /* of the usual scale, below which a part does not follow small figures */

enum { MOST_CORNERS = 12 }; /* of an outline whose sides give it its direction */

static void paint_parts(ArtEasel *easel, const Symbol *symbol, const GArray *subjects);

static GArray *subjects_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(ArtSubject));
}

static void add_ring(Plate *plate, const ArtEasel *easel, const ArtSubject *subject, const Path *ring)
{
    const double lobe = easel_length(easel, subject, easel->part->lobes);
    if (lobe > 0)
        plate_scallops(plate, ring, fmax(lobe, 3 * easel->brush.pen));
    else
        plate_path(plate, ring, true);
}

static void paint_fill(ArtEasel *easel, const GArray *subjects)
{
    for (int over = !symbol_length_is_given(easel->part->shadow); over < 2; over++) {
        FOR_EACH_IN (const ArtSubject, subject, subjects) {
            double reach = over ? 0 : easel_length(easel, subject, easel->part->shadow);
            Style style = easel_shadow(easel, &reach);
            if (over && !easel_fill(easel, easel_pick(&easel->part->inks, subject->seed), &style))
                continue;
            g_autoptr(GPtrArray) areas = subject_areas(easel, subject);
            FOR_EACH (Path, area, areas) {
                path_move(area, (Pose){point_scale(SHADOW, reach), 0});
                add_ring(easel_plate(easel, style), easel, subject, area);
            }
        }
        easel_next_layer(easel);
    }
}

/* For a stroke or hatching. Its dots stay apart, however small the map. */
static Style pen_of(const ArtEasel *easel, const ArtSubject *subject, const SymbolInk *ink)
{
    const SymbolPart *part = easel->part;
    Style style =
        easel_line(easel, ink, fmax(part->pens * easel->brush.pen, easel_length(easel, subject, part->width)));
    style.dash = easel_length(easel, subject, part->dash[0]);
    style.gap = easel_length(easel, subject, part->dash[1]);
    if (style.gap > 0)
        style.gap = fmax(style.gap, easel->brush.pen + (style.dash > 0 ? 0 : style.width));
    style.square = (style.gap == 0 || style.dash > 0) && !symbol_length_is_given(part->lobes);
    return style;
}

static void paint_stroke(ArtEasel *easel, const ArtSubject *subject, const SymbolInk *ink)
{
    g_autoptr(GPtrArray) lines = subject_lines(easel, subject);
    FOR_EACH (Path, line, lines) {
        Plate *plate = easel_plate(easel, pen_of(easel, subject, ink));
        if (line->count > 3 && point_length(path_chord(line)) == 0)
            add_ring(plate, easel, subject, &(Path){line->at, line->count - 1, 0});
        else
            plate_path(plate, line, false);
    }
}

static void paint_hatch(ArtEasel *easel, const ArtSubject *subject, const SymbolInk *ink)
{
    const Style style = pen_of(easel, subject, ink);
    const double pitch = fmax(easel->brush.thinning * easel_length(easel, subject, easel->part->every[0]),
                              fmin(style.width, 2 * easel->brush.pen) + LEAST_HATCH_PENS * easel->brush.pen);
    g_autoptr(GPtrArray) areas = subject_areas(easel, subject);
    const Pose pose = {subject->pose.at, subject->pose.angle - radians(easel->part->angle_deg)};
    FOR_EACH (const Path, area, areas)
        brush_rule(easel_plate(easel, style), POLYGON_OF(area), pose, pitch);
}

/* A subject that is being parted into cells. */
typedef struct {
    const ArtSubject *whole;
    Region *area; /* in the subject's own frame */
    Point most;   /* along and across, of a cell */
    double gap;
    Random random;
    GPtrArray *outlines; /* owns the cells' */
    GArray *cells;
} Division;

static void add_cells(Division *division, Box box)
{
    const ArtSubject *whole = division->whole;
    g_autoptr(Region) window = region_of_box(box), within = region_intersect(division->area, window);
    g_autoptr(GPtrArray) parts = region_parts(within);
    FOR_EACH (const Path, part, parts) {
        const Box extent = path_bounds(part);
        const bool across = box_height(extent) > box_width(extent);
        Path *outline = path_moved(part, whole->pose);
        const ArtSubject cell = {whole->patch,
                                 outline,
                                 {pose_apply(whole->pose, box_centre(extent)), whole->pose.angle + across * G_PI / 2},
                                 fmin(box_width(extent), box_height(extent)),
                                 random_next(&division->random)};
        g_ptr_array_add(division->outlines, outline);
        g_array_append_val(division->cells, cell);
    }
}

/* The box is parted in two, and each part again, until they are small enough. */
static void divide(Division *division, Box box)
{
    const Point share = {box_width(box) / division->most.x, box_height(box) / division->most.y};
    const double limit = random_between(&division->random, 0.8, 1.2),
                 cut = random_between(&division->random, 0.38, 0.62);
    if (share.x * share.y < limit * limit && fmax(share.x, share.y) < 1.8) {
        add_cells(division, box);
        return;
    }
    Box first = box, second = box;
    const double half_gap = fmin(division->gap, fmin(division->most.x, division->most.y) / 2) / 2;
    if (share.x > share.y) {
        first.x1 = mix(box.x0, box.x1, cut) - half_gap;
        second.x0 = first.x1 + 2 * half_gap;
    } else {
        first.y1 = mix(box.y0, box.y1, cut) - half_gap;
        second.y0 = first.y1 + 2 * half_gap;
    }
    divide(division, first);
    divide(division, second);
}

static void paint_cells(ArtEasel *easel, const GArray *subjects)
{
    const SymbolPart *part = easel->part;
    g_autoptr(GPtrArray) outlines = paths_new();
    g_autoptr(GArray) cells = subjects_new();
    FOR_EACH_IN (const ArtSubject, subject, subjects) {
        g_autoptr(GPtrArray) rings = subject_areas(easel, subject);
        Box bounds = BOX_EMPTY;
        FOR_EACH (Path, ring, rings) {
            path_move(ring, pose_invert(subject->pose));
            bounds = box_union(bounds, path_bounds(ring));
        }
        if (rings->len == 0)
            continue;
        g_autoptr(Region) area = region_of_rings(rings);
        const double sparse = sqrt(easel->brush.thinning), least = easel->brush.fine;
        const Point most = {sparse * fmax(least, easel_length(easel, subject, part->every[0])),
                            sparse * fmax(least, easel_length(easel, subject, part->every[1]))};
        divide(&(Division){subject, area, most, easel_length(easel, subject, part->gap), random_from(subject->seed),
                           outlines, cells},
               bounds);
    }
    paint_parts(easel, part->inner[0], cells);
}

static void paint_choices(ArtEasel *easel, const GArray *subjects)
{
    const SymbolPart *part = easel->part;
    for (int choice = 0; choice < part->inner_count; choice++) {
        g_autoptr(GArray) chosen = subjects_new();
        FOR_EACH_IN (const ArtSubject, subject, subjects) {
            Random random = random_from(subject->seed);
            if (random_below(&random, part->inner_count) == choice)
                g_array_append_vals(chosen, subject, 1);
        }
        paint_parts(easel, part->inner[choice], chosen);
    }
}

/* In that painter's colours, unless the terrain has its own. */
static void paint_other(const ArtEasel *easel, const GArray *subjects)
{
    g_autoptr(GPtrArray) patches = g_ptr_array_new();
    FOR_EACH_IN (const ArtSubject, subject, subjects)
        g_ptr_array_add(patches, (void *)subject->patch);
    const Painter painter = easel->part->painter;
    FOR_EACH (const Patch, patch, patches) {
        Brush brush = patch->terrain->coloured ? easel->brush : brush_with(&easel->brush, painter);
        const bool together = painter_row(painter)->merges;
        brush.patch = patch;
        brush.merged = together ? patches : &(GPtrArray){&patches->pdata[patch_at], 1};
        if (patch_at == 0 || !together)
            easel->other(&brush, painter);
    }
}

/* Each part has its own chances. For signs, those are of each sign, and not of each subject. */
static GArray *choose_subjects(const SymbolPart *part, int index, const GArray *subjects)
{
    GArray *chosen = subjects_new();
    FOR_EACH_IN (const ArtSubject, subject, subjects) {
        Random random = random_from(subject->seed + 7919 * (guint32)(index + 1));
        ArtSubject own = *subject;
        own.seed = random_next(&random);
        if (part->drawing_count || random_chance(&random, part->chance))
            g_array_append_val(chosen, own);
    }
    return chosen;
}

/* Cells, and whatever follows the figures, are true to scale, so that a map shows the very houses that a mat has. Other
 * lengths shrink more slowly than the map, as trees do. */
static double scale_of(const Scene *scene, const SymbolPart *part)
{
    const double usual = scene->unit / FULL_SIZE_UNIT;
    return part->figure_mm == 0 && part->kind != PART_DIVIDE
               ? usual
               : fmax(LEAST_SCALE_SHARE * usual,
                      scene->foot / MM_PER_FOOT * symbol_part_growth(part, scene->figure_mm));
}

static void paint_part(ArtEasel *easel, const GArray *subjects)
{
    const SymbolPart *part = easel->part;
    if (part->kind == PART_STROKE || part->kind == PART_HATCH) {
        FOR_EACH_IN (const ArtSubject, subject, subjects)
            if (part->inks.count)
                (part->kind == PART_STROKE ? paint_stroke : paint_hatch)(easel, subject,
                                                                         easel_pick(&part->inks, subject->seed));
    } else if (part->kind == PART_PAINT) {
        paint_other(easel, subjects);
    } else {
        (part->kind == PART_FILL     ? paint_fill
         : part->kind == PART_DIVIDE ? paint_cells
         : part->kind == PART_ONE_OF ? paint_choices
                                     : symbol_signs_paint)(easel, subjects);
    }
}

static void paint_parts(ArtEasel *easel, const Symbol *symbol, const GArray *subjects)
{
    for (int i = 0; i < LENGTH(symbol->parts) && subjects->len; i++) {
        easel->part = &g_array_index(symbol->parts, SymbolPart, i);
        easel->scale = scale_of(easel->brush.scene, easel->part);
        if (!easel_is_time(easel, easel->part->occasions))
            continue;
        g_autoptr(GArray) chosen = choose_subjects(easel->part, i, subjects);
        paint_part(easel, chosen);
        easel_next_layer(easel);
    }
}

/* A piece with straight sides lies square to the longest, though its arrow may not. */
static ArtSubject subject_of(const Scene *scene, const Patch *patch)
{
    ArtSubject subject = {patch, patch->outline, patch->pose, fmax(patch->width, LEAST_LINE_UNITS * scene->unit),
                          patch->seed};
    if (patch->width > 0)
        return subject;
    if (patch->outline->count <= MOST_CORNERS)
        subject.pose.angle += remainder(point_angle(ring_longest_side(patch->outline)) - patch->pose.angle, G_PI / 2);
    const Box extent = path_extent(patch->outline, subject.pose);
    if (box_height(extent) > 1.05 * box_width(extent) && !terrain_has(patch->terrain, TRAIT_FACES))
        subject.pose.angle += G_PI / 2;
    subject.width = fmin(box_width(extent), box_height(extent));
    return subject;
}

void paint_symbol(Brush *brush, const Symbol *symbol, PaintAs *other)
{
    g_autoptr(GPtrArray) plates = g_ptr_array_new();
    g_autoptr(GArray) subjects = subjects_new();
    FOR_EACH (const Patch, patch, brush->merged) {
        const ArtSubject subject = subject_of(brush->scene, patch);
        g_array_append_val(subjects, subject);
    }
    const Occasions now = (brush->tints ? WHEN_TINTED : WHEN_UNTINTED) |
                          (brush->unit > DETAIL_UNIT ? WHEN_LARGE : WHEN_SMALL) |
                          (Occasions)WHEN_SUMMER << brush->theme->season;
    paint_parts(&(ArtEasel){*brush, now, .plates = plates, .other = other}, symbol, subjects);
}

double symbol_points_on(const Scene *scene, const Patch *patch, const Symbol *symbol)
{
    const double to_full_size = FULL_SIZE_UNIT / scene->unit;
    const SymbolSubject subject = {fabs(ring_area(patch->outline)) * to_full_size * to_full_size,
                                   path_length(patch->width > 0 ? patch->path : patch->outline) * to_full_size,
                                   subject_of(scene, patch).width * to_full_size};
    return subject.area_mm2 > 0 ? symbol_points(symbol, subject, scene->figure_mm) : 0;
}
