#include "sheets/markers/markers.h"

#include "sheets/markers/rows.h"
#include "sheets/true_size.h"

#define MOST_STRIP_MM 255.0
#define TAB_MM 8.0
#define WALL_HEIGHT_MM 14.0
#define GAUGE_WIDTH_MM 20.0

static void draw_fold(Document *document, Point from, Point to)
{
    draw_line(document->cr, from, to, style_rule(WHITE, 0.7)); /* so that it shows on masonry */
    draw_line(document->cr, from, to, style_dashed(document->theme->text, 0.25, 1.5, 1));
}

static void draw_masonry(Document *document, Box box, Random *random)
{
    enum { COURSES = 4 };
    const Palette palette = document->theme->painters[PAINTER_WALL];
    const double course = box_height(box) / COURSES;
    draw_within(document->cr, box);
    draw_box(document->cr, box, style_fill(palette.shade));
    for (int row = 0; row < COURSES; row++) {
        double x = box.x0 - random_between(random, 0, 3);
        while (x < box.x1) {
            const double length = random_between(random, 3.6, 7.5);
            g_autoptr(Path) stone = path_new();
            for (int i = 0; i < 8; i++) {
                const Point out = point_scale(point_heading((i + 0.5) * G_PI / 4), random_between(random, 0.98, 1.12));
                path_add(stone, (Point){x + length * (1 + out.x) / 2, box.y0 + course * (row + (1 + out.y) / 2)});
            }
            draw_path(document->cr, stone, true,
                      style_both(colour_mix(palette.fill, WHITE, random_between(random, 0, 0.5)), palette.line, 0.18));
            x += length;
        }
    }
    cairo_restore(document->cr);
}

/* From the top: tab, back, front, base. It folds into a tent. */
static void add_wall(MarkerRows *rows, const Table *table, const Feature *wall)
{
    Document *document = rows->sheet.document;
    const Theme *theme = document->theme;
    const double length = MIN(wall->terrain->length_mm, box_width(rows->room));
    const Box net = rows_take(rows, length, TAB_MM + 2 * WALL_HEIGHT_MM + MIN(wall->terrain->width_mm, 25));
    const double ridge = net.y0 + TAB_MM + WALL_HEIGHT_MM, foot = ridge + WALL_HEIGHT_MM, middle = box_centre(net).x;
    Random random = random_from(wall->art_seed);
    draw_masonry(document, (Box){net.x0, net.y0 + TAB_MM, net.x1, ridge}, &random);
    draw_masonry(document, (Box){net.x0, ridge, net.x1, foot}, &random);
    draw_box(document->cr, (Box){net.x0, foot - 3.2, net.x1, foot},
             style_both(theme->tints ? theme->accent : WHITE, theme->accent, 0.15));
    text_put(document, (Type){7, FACE_BOLD, theme->tints ? WHITE : theme->text, ALIGN_CENTRE},
             (Point){middle, foot - 1.8}, "FRONT");
    text_put(document, type_label(theme, ALIGN_CENTRE), (Point){middle, net.y0 + TAB_MM / 2}, "glue inside the base");
    g_autofree char *words =
        prose("%s %d · %s", feature_name(wall, &table->battle), wall->id, table->battle.forces[wall->owner].name);
    text_put_fitted(document, (Type){8, FACE_REGULAR, theme->text, ALIGN_CENTRE},
                    (Box){net.x0 + 1.5, foot + 1, net.x1 - 1.5, net.y1 - 1}, 0.5, words, "the name on a marker");
    for (int i = 0; i < 3; i++)
        draw_fold(document, (Point){net.x0, foot - i * WALL_HEIGHT_MM}, (Point){net.x1, foot - i * WALL_HEIGHT_MM});
    draw_box(document->cr, net, style_rule(theme->text, 0.25));
}

/* From one number on a strip's scale to the next: an inch, or two centimetres. */
static double step_mm(const MarkerRows *rows)
{
    return rows->sheet.units == UNITS_CM ? 20 : MM_PER_INCH;
}

/* Ticks and their numbers, hanging from a line. `first` and `count` are in steps. */
static void draw_scale(const MarkerRows *rows, Point start, int first, int count)
{
    Document *document = rows->sheet.document;
    for (int i = 0; i <= 2 * count; i++) {
        const double x = start.x + i * step_mm(rows) / 2;
        draw_line(document->cr, (Point){x, start.y}, (Point){x, start.y + (i % 2 ? 2 : 4)},
                  style_rule(document->theme->text, 0.25));
        if (i % 2 == 0 && i > 0)
            text_put(document, (Type){9, FACE_BOLD, document->theme->text, ALIGN_RIGHT}, (Point){x - 1, start.y + 3.4},
                     "%s", length_figure((first + i / 2.0) * step_mm(rows), rows->sheet.units).text);
    }
}

static Box take_strip(MarkerRows *rows, int steps, double height)
{
    const Box whole = rows_take(rows, steps * step_mm(rows) + TAB_MM, height);
    return (Box){whole.x0, whole.y0, whole.x1 - TAB_MM, whole.y1};
}

/* One solid line round a strip and its tab, so that nobody cuts the tab off. */
static void outline_strip(Document *document, Box strip, bool tab)
{
    const double end = strip.x1 + (tab ? TAB_MM : 0);
    Point corners[] = {{strip.x0, strip.y0}, {strip.x1, strip.y0}, {end, strip.y0 + 3},
                       {end, strip.y1 - 3},  {strip.x1, strip.y1}, {strip.x0, strip.y1}};
    draw_path(document->cr, PATH_OF(corners), true, style_rule(document->theme->text, 0.25));
    if (!tab)
        return;
    draw_line(document->cr, corners[1], corners[4], style_dashed(document->theme->text, 0.3, 0, 1));
    draw_posed(document->cr, (Pose){{strip.x1 + TAB_MM / 2, box_centre(strip).y}, G_PI / 2});
    text_put(document, type_label(document->theme, ALIGN_CENTRE), (Point){0, 0}, "%s",
             box_height(strip) > 50 ? "lay the next strip over this tab" : "glue");
    cairo_restore(document->cr);
}

static void draw_billows(Document *document, Box cloud)
{
    const Palette sand = document->theme->painters[PAINTER_DUNES];
    Random random = random_from((guint32)box_height(cloud));
    draw_within(document->cr, cloud);
    const int ranks = (int)(box_height(cloud) / 9) + 1, files = (int)(box_width(cloud) / 17) + 1;
    for (int row = 0; row <= ranks; row++) {
        for (int file = 0; file <= files; file++) {
            const double x = cloud.x0 + 17 * (file + row % 2 / 2.0) + random_between(&random, -4, 4),
                         y = cloud.y0 + 9 * row + random_between(&random, 1, 7);
            const Colour fill = colour_mix(sand.fill, WHITE, random_between(&random, 0.25, 0.7));
            draw_circle(document->cr, (Point){x, y}, random_between(&random, 11, 15),
                        style_both(fill, colour_mix(sand.line, fill, 0.55), 0.2));
        }
    }
    cairo_restore(document->cr);
}

static void add_cloud(MarkerRows *rows, const Dust *dust, double width, int steps)
{
    Document *document = rows->sheet.document;
    const Theme *theme = document->theme;
    const Box strip = take_strip(rows, steps, width + 2 * dust->edge_mm),
              cloud = {strip.x0, strip.y0 + dust->edge_mm, strip.x1, strip.y1 - dust->edge_mm};
    const Point middle = box_centre(cloud);
    draw_billows(document, cloud);
    for (int side = 0; side <= 1; side++) {
        const double y = side ? cloud.y1 : cloud.y0;
        draw_line(document->cr, (Point){cloud.x0, y}, (Point){cloud.x1, y},
                  style_rule(theme->painters[PAINTER_DUNES].line, 0.4));
    }
    outline_strip(document, strip, true);
    draw_scale(rows, (Point){cloud.x0, cloud.y1}, 0, steps);
    draw_box(document->cr, box_around(middle, 62, 8), style_both(WHITE, theme->text, 0.15));
    text_put(document, (Type){11, FACE_BOLD, theme->text, ALIGN_CENTRE}, middle, "Dust, %s wide: blocks sight",
             length_fine(width, rows->sheet.units).text);
    /* The lower band's words lie below the scale, and a narrow band has room for neither. */
    for (int side = 0; side <= 1 && dust->edge_mm >= 12; side++)
        text_put(document, (Type){9, FACE_ITALIC, theme->faint, ALIGN_CENTRE},
                 (Point){middle.x, side ? strip.y1 - (dust->edge_mm - 5) / 2 : strip.y0 + dust->edge_mm / 2},
                 "edge band: within %s of the cloud", length_fine(dust->edge_mm, rows->sheet.units).text);
}

static bool has_room_below(const MarkerRows *rows, double height)
{
    return rows->bottom + ROW_GAP_MM + height <= rows->room.y1;
}

/* Long moves take several strips, so what is left of a page gets the widest spare one that fits. */
static void add_spare_cloud(MarkerRows *rows, const Dust *dust, int steps)
{
    double widest = 0;
    for (int i = 0; i < dust->width_count; i++)
        if (has_room_below(rows, dust->widths_mm[i] + 2 * dust->edge_mm))
            widest = MAX(widest, dust->widths_mm[i]);
    if (widest > 0)
        add_cloud(rows, dust, widest, steps);
}

static void add_dust(MarkerRows *rows, const Rules *rules)
{
    Document *document = rows->sheet.document;
    const Dust *dust = &rules->dust;
    const int steps = (int)(MIN(MOST_STRIP_MM, box_width(rows->room) - TAB_MM) / step_mm(rows)),
              high = (int)ceil(dust->height_mm / step_mm(rows) - 0.25);
    const int parts = MAX(2, (high + steps - 1) / steps), each = (high + parts - 1) / parts;
    g_autofree char *effects = length_restate(rules->weather[WEATHER_DUST].effects, rows->sheet.units);
    g_autofree char *words = prose("%s Lay the strip nearest the vehicle’s width along its move. For a "
                                   "longer move, print more and tape each over the tab of the last.",
                                   effects);
    rows_introduce(rows, "Dust clouds", words, dust->widths_mm[0] + 2 * dust->edge_mm);
    for (int i = 0; i < dust->width_count; i++) {
        const double height = dust->widths_mm[i] + 2 * dust->edge_mm;
        if (height > box_height(rows->room)) {
            diagnostic_hint(report_warning(document->report, NOWHERE,
                                           "the dust strip %s wide does not fit on %s paper, and is left out",
                                           length_fine(dust->widths_mm[i], rows->sheet.units).text,
                                           document->plan.paper.name.text),
                            "choose a larger `--paper`");
            continue;
        }
        if (!has_room_below(rows, height))
            add_spare_cloud(rows, dust, steps);
        add_cloud(rows, dust, dust->widths_mm[i], steps);
    }
    rows_introduce(rows, "Height gauge",
                   "Glue the parts end to end, fold along the middle to stiffen it, and stand it in the cloud.",
                   GAUGE_WIDTH_MM);
    for (int done = 0; done < high; done += each) {
        const Box strip = take_strip(rows, MIN(each, high - done), GAUGE_WIDTH_MM);
        draw_box(document->cr, strip, style_fill(document->theme->painters[PAINTER_SAND].fill));
        draw_scale(rows, (Point){strip.x0, strip.y0}, done, MIN(each, high - done));
        draw_fold(document, (Point){strip.x0, box_centre(strip).y}, (Point){strip.x1, box_centre(strip).y});
        outline_strip(document, strip, done + each < high);
        text_put(document, (Type){8, FACE_ITALIC, document->theme->text, ALIGN_LEFT},
                 (Point){strip.x0 + 2, strip.y1 - 4.5}, "Dust height in %s, part %d of %d",
                 rows->sheet.units == UNITS_CM ? "centimetres" : "inches", done / each + 1, (high + each - 1) / each);
    }
}

bool needs_markers(const Table *table)
{
    return table->battle.weather[WEATHER_DUST] || features_have(table->features, TRAIT_BOUGHT) ||
           table->deployment.objectives->len;
}

void print_markers(Document *document, const Table *table)
{
    MarkerRows rows = {.sheet = true_sheet_new(document, "Markers", table, NULL)};
    rows_start_page(&rows);
    if (features_have(table->features, TRAIT_BOUGHT))
        rows_introduce(
            &rows, "Sangars",
            "Cut on the solid line, fold back on the dashed ones, and glue into a tent. Stand each with its front "
            "towards the enemy.",
            50);
    FOR_EACH (const Feature, feature, table->features)
        if (feature_is_wall(feature))
            add_wall(&rows, table, feature);
    add_objective_markers(&rows, table);
    if (table->battle.weather[WEATHER_DUST])
        add_dust(&rows, table->rules);
}
