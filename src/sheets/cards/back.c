/* A compass rose among contour lines. It looks the same either way up, and fades to white well inside the edge. */
#include "sheets/cards/card_run.h"

static void draw_contours(Document *document, Point size, double rose)
{
    enum { RINGS = 7, POINTS = 120 };
    const Palette palette = document->theme->painters[PAINTER_CONTOURS];
    const Point reach = {size.x / 2 - 6, size.y / 2 - 6};
    for (int ring = RINGS; ring > 0; ring--) {
        const double out = (double)ring / RINGS;
        g_autoptr(Path) contour = path_new();
        for (int i = 0; i < POINTS; i++) {
            /* Even harmonics only, which a half turn leaves as they were. */
            const double angle = 2 * G_PI * i / POINTS;
            const double swell = 1 - out * (0.1 + 0.055 * sin(4 * angle + 1 + out) + 0.03 * sin(6 * angle - 2 * out) +
                                            0.015 * sin(10 * angle + 3 * out));
            path_add(contour, (Point){mix(rose, reach.x, out) * swell * cos(angle),
                                      mix(rose, reach.y, out) * swell * sin(angle)});
        }
        const Colour fill = colour_mix(WHITE, colour_mix(palette.fill, palette.shade, 0.35), 1 - out);
        draw_path(
            document->cr, contour, true,
            style_both(fill, colour_mix(palette.line, WHITE, document->theme->tints ? 0.25 + 0.5 * out : 0), 0.16));
    }
}

static void draw_points(Document *document, double start, double length, Colour ink)
{
    for (int i = 0; i < 4; i++) {
        const Pose pose = {{0, 0}, start + i * G_PI / 2};
        for (int side = -1; side <= 1; side += 2) {
            Point half[] = {{0, 0},
                            pose_apply(pose, (Point){length, 0}),
                            pose_apply(pose, (Point){0.16 * length, side * 0.16 * length})};
            draw_path(document->cr, PATH_OF(half), true, style_both(side > 0 ? ink : WHITE, ink, 0.15));
        }
    }
}

void card_draw_back(Document *document, Point size)
{
    const Theme *theme = document->theme;
    const double rose = 0.2 * size.y;
    draw_contours(document, size, rose);
    draw_circle(document->cr, (Point){0, 0}, 0.86 * rose, style_both(WHITE, theme->text, 0.3));
    draw_circle(document->cr, (Point){0, 0}, 0.78 * rose, style_line(theme->text, 0.12));
    for (int i = 0; i < 32; i++)
        draw_line(document->cr, point_scale(point_heading(i * G_PI / 16), 0.78 * rose),
                  point_scale(point_heading(i * G_PI / 16), 0.86 * rose), style_rule(theme->text, 0.15));
    draw_points(document, G_PI / 4, 0.72 * rose, theme->text);
    draw_points(document, 0, 1.15 * rose, theme->accent);
}
