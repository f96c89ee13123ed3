/* The small signs that tell one kind of ground from another: tufts, saplings, hummocks, scree and cracks. */
#include "art/painters.h"

static Point offset(Point at, double size, double right, double up)
{
    return (Point){at.x + size * right, at.y - size * up};
}

static Point near(Brush *brush, Point at, double reach)
{
    const double angle = brush_between(brush, 0, 2 * G_PI);
    return point_step(at, point_heading(angle), reach * brush_between(brush, 0.3, 1));
}

void sign_tuft(Brush *brush, Plate *plate, Point foot, double height, int blades)
{
    for (int i = 0; i < blades; i++) {
        const double lean = (i - (blades - 1) / 2.0) / blades * 2,
                     tall = height * (1 - 0.45 * lean * lean) * brush_between(brush, 0.8, 1.1);
        const Point base = {foot.x + 0.3 * height * lean, foot.y};
        plate_taper(plate, base, (Point){base.x + 0.55 * tall * lean, base.y - tall},
                    MIN(1.35 * brush->pen, 0.2 * height));
    }
}

void sign_rushes(Brush *brush, Plate *stems, Plate *heads, Point foot, double height)
{
    for (int i = -1; i <= 1; i++) {
        const double tall = i ? brush_between(brush, 0.55, 0.8) : 1;
        const Point base = offset(foot, height, 0.12 * i, 0), tip = offset(foot, height, 0.36 * i * tall + 0.04, tall);
        plate_taper(stems, base, tip, 1.2 * brush->pen);
        if (i <= 0)
            plate_stroke(heads, point_mix(base, tip, 0.68), point_mix(base, tip, 0.88));
    }
}

void sign_bush(Brush *brush, Plate *plate, Point at, double radius)
{
    const double start = brush_between(brush, 0, 1);
    for (int i = 0; i < 7; i++)
        plate_taper(plate, at,
                    point_step(at, point_heading(start + 2 * G_PI * i / 7), radius * brush_between(brush, 0.65, 1.1)),
                    2 * brush->pen);
}

static void add_tuft(const Signs *signs, Point at, double size)
{
    const double height = size * brush_between(signs->brush, 0.9, 1.5);
    sign_tuft(signs->brush, signs->solids, at, height, height > 1.3 * size ? 5 : 3);
}

static void add_blades(const Signs *signs, Point at, double size)
{
    const double lean = brush_between(signs->brush, -0.15, 0.3);
    for (int i = 0; i < 2; i++)
        plate_taper(signs->solids, offset(at, size, 0.35 * i, 0),
                    offset(at, size, 0.55 * i + lean - 0.1, 0.95 - 0.2 * i), MIN(1.2 * signs->brush->pen, 0.2 * size));
}

static void add_flowers(const Signs *signs, Point at, double size)
{
    for (int i = 0; i < 3; i++)
        plate_dot(signs->flecks, near(signs->brush, at, 1.1 * size));
}

static void add_grit(const Signs *signs, Point at, double size)
{
    for (int i = 0; i < 4; i++)
        plate_dot(signs->dots, near(signs->brush, at, 1.7 * size));
}

static void add_leaves(const Signs *signs, Point at, double size)
{
    for (int i = 0; i < 3; i++) {
        const Point stalk = near(signs->brush, at, 1.6 * size);
        plate_stroke(signs->flecks, stalk,
                     point_step(stalk, point_heading(brush_between(signs->brush, 0, G_PI)), 0.3 * size));
    }
}

/* In profile, as old maps have them, so that it cannot be taken for a wood. */
static void add_sapling(const Signs *signs, Point at, double size)
{
    const double tall = size * brush_between(signs->brush, 0.9, 1.25);
    if (noise(signs->brush->scene->seed + 5, at.x / 14 / size, at.y / 14 / size) > 0) {
        Point fir[] = {{0, 1.5}, {0.36, 0.6}, {0.18, 0.62}, {0.55, -0.15}, {-0.55, -0.15}, {-0.18, 0.62}, {-0.36, 0.6}};
        for (int i = 0; i < COUNT_OF(fir); i++)
            fir[i] = offset(at, tall, fir[i].x, fir[i].y);
        plate_polygon(signs->wash, fir, COUNT_OF(fir));
    } else {
        plate_move(signs->wash, offset(at, tall, -0.4, 0.62));
        plate_bend(signs->wash, offset(at, tall, 0, 1.75), offset(at, tall, 0.4, 0.62));
        plate_bend(signs->wash, offset(at, tall, 1.05, -0.25), offset(at, tall, 0, -0.12));
        plate_bend(signs->wash, offset(at, tall, -1.05, -0.25), offset(at, tall, -0.4, 0.62));
    }
    plate_stroke(signs->lines, offset(at, tall, 0, 0.2), offset(at, tall, 0, -0.6));
    plate_line(signs->lines, offset(at, tall, 0.6, -0.6));
}

/* A low mound in profile, hatched on the side away from the light. */
static void add_hummock(const Signs *signs, Point at, double size)
{
    const double half = size * brush_between(signs->brush, 1.5, 2.3), rise = brush_between(signs->brush, 0.42, 0.55);
    plate_move(signs->lines, offset(at, half, -1, 0));
    plate_bend(signs->lines, offset(at, half, -0.15, 2 * rise), offset(at, half, 1, 0));
    for (int i = 0; i < 3; i++) {
        const double t = 0.58 + 0.13 * i, x = 2 * t - 1 - 0.3 * t * (1 - t), y = 4 * rise * t * (1 - t);
        plate_taper(signs->solids, offset(at, half, x, y), offset(at, half, x - 0.16, 0.2 * y - 0.06),
                    1.2 * signs->brush->pen);
    }
}

static void add_heather(const Signs *signs, Point at, double size)
{
    sign_tuft(signs->brush, signs->solids, at, 0.75 * size, 3);
    for (int i = -1; i <= 1; i++)
        plate_dot(signs->flecks, offset(at, size, 0.55 * i, 0.95 - 0.25 * i * i));
}

static void add_rushes(const Signs *signs, Point at, double size)
{
    sign_rushes(signs->brush, signs->solids, signs->flecks, at, size * brush_between(signs->brush, 1.7, 2.3));
}

/* With no line beneath it, which would make it the sign for marsh. */
static void add_sedge(const Signs *signs, Point at, double size)
{
    for (int i = 0; i < 4; i++) {
        const Point foot = offset(at, size, 0.5 * i - 0.75, brush_between(signs->brush, -0.25, 0.25));
        plate_taper(signs->solids, foot, offset(foot, size, 0.3, brush_between(signs->brush, 0.8, 1.7)),
                    1.1 * signs->brush->pen);
    }
}

/* A tooth of rock in profile. */
static void add_tor(const Signs *signs, Point at, double size)
{
    const double half = size * brush_between(signs->brush, 0.85, 1.45), way = brush_between(signs->brush, -0.15, 0.15);
    const Point top = offset(at, half, way, 1), foot = offset(at, half, 1, 0);
    plate_polygon(signs->wash, (Point[]){top, foot, offset(at, half, 0.25, -0.1), offset(at, half, way - 0.1, 0.45)},
                  4);
    plate_stroke(signs->lines, offset(at, half, -1.05, 0), offset(at, half, -0.55, 0.55));
    plate_line(signs->lines, offset(at, half, -0.38, 0.45));
    plate_line(signs->lines, top);
    plate_line(signs->lines, foot);
}

static void add_chips(const Signs *signs, Point at, double size)
{
    for (int i = 0; i < 3; i++) {
        const Point base = near(signs->brush, at, 1.6 * size);
        const double length = size * brush_between(signs->brush, 0.28, 0.55);
        plate_taper(signs->solids, base, point_step(base, point_heading(brush_between(signs->brush, 0, 6.3)), length),
                    0.9 * length);
    }
}

/* A corner of a crooked honeycomb that covers the whole paper, so that patches of it join up. */
static Point crack_corner(const Scene *scene, int column, int row, double size)
{
    const Point plain = {0.87 * column, 1.5 * row + ((column + row) % 2 ? 0 : 0.5)};
    const Point stray = {noise(scene->seed, 0.9 * plain.x, 0.9 * plain.y),
                         noise(scene->seed + 1, 0.9 * plain.x, 0.9 * plain.y)};
    return point_scale(point_step(plain, stray, 0.62), size);
}

/* A patch of baked mud. */
static void add_cracks(const Signs *signs, Point at, double size)
{
    const Scene *scene = signs->brush->scene;
    const double cell = 0.82 * size, reach = size * brush_between(signs->brush, 1.7, 2.8);
    for (int row = (int)(at.y / cell / 1.5) - 3, rows = 7; rows > 0; row++, rows--) {
        bool drawing = false;
        for (int column = (int)(at.x / cell / 0.87) - 5, columns = 11; columns > 0; column++, columns--) {
            const Point corner = crack_corner(scene, column, row, cell);
            const bool within = point_distance(corner, at) < reach;
            if (within && !drawing)
                plate_move(signs->lines, point_mix(corner, crack_corner(scene, column - 1, row, cell), 0.6));
            if (within)
                plate_line(signs->lines, corner);
            drawing = within;
            if (within && (column + row) % 2 == 0)
                plate_taper(signs->solids, corner, crack_corner(scene, column, row + 1, cell),
                            0.95 * signs->brush->pen);
        }
    }
}

/* A dead bush. */
static void add_thorn(const Signs *signs, Point at, double size)
{
    const double height = size * brush_between(signs->brush, 1, 1.6);
    for (int side = -1; side <= 1; side++) {
        const Point tip = offset(at, height, 0.6 * side + brush_between(signs->brush, -0.15, 0.15), side ? 0.65 : 1),
                    fork = point_mix(at, tip, 0.5);
        plate_taper(signs->solids, at, tip, 1.2 * signs->brush->pen);
        plate_taper(signs->solids, fork, offset(fork, height, side ? 0.45 * side : 0.3, side ? -0.02 : 0.3),
                    signs->brush->pen);
    }
    plate_stroke(signs->lines, offset(at, height, -0.2, 0), offset(at, height, 0.6, 0));
}

/* A few wavering lines across the wind. */
static void add_ripples(const Signs *signs, Point at, double size)
{
    const Scene *scene = signs->brush->scene;
    const Point wind =
        point_turn(scene->wind, point_heading(0.4 * noise(scene->seed, at.x / scene->foot, at.y / scene->foot)));
    const double length = size * brush_between(signs->brush, 4, 7.5), curl = brush_between(signs->brush, 0.08, 0.2);
    for (int i = 0; i < 2; i++) {
        const Point middle = point_step(at, wind, (i - 0.5) * 0.9 * size),
                    across = point_scale(point_left(wind), length / 2 * (1 - 0.3 * i)),
                    bow = point_scale(wind, -curl * length);
        plate_move(signs->lines, point_sub(middle, across));
        plate_bend(signs->lines, point_add(point_step(middle, across, -0.5), bow), middle);
        plate_bend(signs->lines, point_step(point_step(middle, across, 0.5), bow, -1), point_add(middle, across));
    }
}

/* Fronds that arch out from one root. */
static void add_fern(const Signs *signs, Point at, double size)
{
    const double tall = size * brush_between(signs->brush, 1.1, 1.7);
    for (int i = -2; i <= 2; i++) {
        const Point tip = offset(at, tall, 0.5 * i, 1 - 0.19 * i * i);
        plate_move(signs->solids, at);
        plate_bend(signs->solids, offset(at, tall, 0.14 * i - 0.13 * !i, 1.02 - 0.45 * !i), tip);
        plate_bend(signs->solids, offset(at, tall, 0.2 * i + 0.13 * !i, 0.68), at);
    }
}

/* In profile, so that it cannot be taken for jungle. */
static void add_palm(const Signs *signs, Point at, double size)
{
    const double tall = size * brush_between(signs->brush, 1.7, 2.3), lean = brush_between(signs->brush, -0.2, 0.2);
    const Point crown = offset(at, tall, lean, 0.6);
    plate_move(signs->lines, offset(at, tall, 0, -0.3));
    plate_bend(signs->lines, offset(at, tall, 0, 0.25), crown);
    for (int i = 0; i < 6; i++) {
        const double side = i % 2 ? 1 : -1, lift = 0.24 * (i >> 1);
        plate_move(signs->solids, crown);
        plate_bend(signs->solids, offset(crown, tall, side * (0.36 - 0.5 * lift), 0.12 + 0.7 * lift),
                   offset(crown, tall, side * (0.46 - 0.3 * lift * lift / 0.24), lift * 1.15 - 0.24));
        plate_bend(signs->solids, offset(crown, tall, side * (0.26 - 0.3 * lift), 0.55 * lift - 0.03), crown);
    }
}

/* A patch of flagstones. They lie in courses that cover the whole paper, so that patches join up. */
static void add_flagstones(const Signs *signs, Point at, double size)
{
    const Point stone = {1.7 * size, 1.05 * size};
    const int rows = 2 + random_below(&signs->brush->random, 2), top = (int)floor(at.y / stone.y) - 1;
    for (int row = top; row <= top + rows; row++) {
        const double half = size * brush_between(signs->brush, 1.4, 2.8), y = row * stone.y,
                     shift = row % 2 * stone.x / 2;
        plate_stroke(signs->lines, (Point){at.x - half, y}, (Point){at.x + half, y});
        for (int file = (int)ceil((at.x - 1.7 * size - shift) / stone.x);
             row < top + rows && file * stone.x + shift < at.x + 1.7 * size; file++)
            plate_stroke(signs->lines, (Point){file * stone.x + shift, y},
                         (Point){file * stone.x + shift, y + stone.y});
    }
}

static void add_drain(const Signs *signs, Point at, double size)
{
    g_autoptr(Path) rim = ring_of_circle(at, 0.55 * size, 6);
    plate_rounded(signs->wash, rim, size);
    for (int i = -1; i <= 1; i++)
        plate_stroke(signs->lines, offset(at, size, -0.3, 0.22 * i), offset(at, size, 0.3, 0.22 * i));
}

/* A shell hole too small to shelter in: only its shaded wall, and the clods that it threw. */
static void add_pock(const Signs *signs, Point at, double size)
{
    const double radius = size * brush_between(signs->brush, 0.55, 1.25);
    const Point light = point_scale(SHADOW, -radius), across = point_left(light);
    plate_move(signs->wash, point_add(at, across));
    plate_bend(signs->wash, point_step(at, light, 2), point_sub(at, across));
    plate_bend(signs->wash, point_step(at, light, 0.7), point_add(at, across));
    plate_move(signs->lines, point_step(point_step(at, light, -0.3), across, 0.9));
    plate_bend(signs->lines, point_step(at, light, -1.6), point_step(point_step(at, light, -0.3), across, -0.9));
    for (int i = 0; i < 3; i++)
        plate_dot(signs->dots, point_step(at, point_heading(brush_between(signs->brush, 0, 6.3)), 1.55 * radius));
}

/* What is left of a tree. */
static void add_stump(const Signs *signs, Point at, double size)
{
    const double tall = size * brush_between(signs->brush, 1.2, 2.2), lean = brush_between(signs->brush, -0.2, 0.2),
                 side = random_sign(&signs->brush->random);
    const Point top = offset(at, tall, lean, 1), fork = point_mix(at, top, 0.45);
    plate_taper(signs->solids, at, top, 0.36 * size);
    plate_taper(signs->solids, fork, offset(fork, tall, 0.32 * side, 0.27), 0.18 * size);
    plate_stroke(signs->lines, offset(at, size, -0.5, 0), offset(at, size, 0.9, 0));
}

static void add_wave(const Signs *signs, Point at, double size)
{
    const double span = size * brush_between(signs->brush, 0.9, 1.4);
    const int troughs = 2 + random_below(&signs->brush->random, 2);
    plate_move(signs->lines, offset(at, span, -troughs / 2.0, -0.12));
    for (int i = 1; i <= troughs; i++)
        plate_bend(signs->lines, offset(at, span, i - 0.5 - troughs / 2.0, -0.5),
                   offset(at, span, i - troughs / 2.0, i < troughs ? 0.15 : -0.12));
}

static void add_glint(const Signs *signs, Point at, double size)
{
    for (int i = 0; i < 2; i++) {
        const Point from = near(signs->brush, at, 1.2 * size);
        plate_stroke(signs->lines, from, offset(from, size, brush_between(signs->brush, 0.5, 1.3), 0));
    }
}

/* The crest of a drift, with the blown snow in its lee. */
static void add_drift(const Signs *signs, Point at, double size)
{
    const double half = size * brush_between(signs->brush, 1.3, 2.4), rise = brush_between(signs->brush, 0.25, 0.4);
    plate_move(signs->lines, offset(at, half, -1, 0));
    plate_bend(signs->lines, offset(at, half, -0.45, 0), offset(at, half, -0.1, 0.6 * rise));
    plate_bend(signs->lines, offset(at, half, 0.35, 1.4 * rise), offset(at, half, 1, 0.05));
    for (int i = 0; i < 3; i++)
        plate_dot(signs->dots, offset(at, half, 0.1 + 0.27 * i, 0.25 * rise - 0.07 * i));
}

static void add_nothing(G_GNUC_UNUSED const Signs *signs, G_GNUC_UNUSED Point at, G_GNUC_UNUSED double size)
{
}

const GroundRow GROUNDS[PAINTER_COUNT] = {
    [PAINTER_GRASS] = {{add_tuft, add_tuft, add_tuft, add_blades, add_blades, add_flowers},
                       {add_blades, add_tuft},
                       .flecks = PAINTER_DUNES},
    [PAINTER_LITTER] = {{add_sapling, add_sapling, add_sapling, add_sapling, add_leaves, add_leaves},
                        {add_leaves, add_blades},
                        .flecks = PAINTER_CONTOURS},
    [PAINTER_HEATH] = {{add_hummock, add_hummock, add_heather, add_heather, add_blades, add_blades},
                       {add_blades, add_heather},
                       .flecks = PAINTER_HOUSES,
                       .folds = 0.2},
    [PAINTER_BRACKEN] = {{add_hummock, add_hummock, add_sapling, add_sapling, add_sapling, add_leaves},
                         {add_leaves, add_tuft},
                         .flecks = PAINTER_CONTOURS,
                         .folds = 0.2},
    [PAINTER_SEDGE] = {{add_rushes, add_rushes, add_rushes, add_sedge, add_sedge, add_blades},
                       {add_blades, add_tuft},
                       .flecks = PAINTER_BANKS},
    [PAINTER_SCREE] = {{add_tor, add_tor, add_chips, add_chips, add_grit, add_grit},
                       {add_chips, add_grit},
                       .flecks = PAINTER_CRAGS,
                       .folds = 0.3,
                       .crests = 1},
    [PAINTER_SAND] = {{add_cracks, add_thorn, add_thorn, add_chips, add_grit, add_grit},
                      {add_grit, add_chips},
                      .flecks = PAINTER_ROCKS,
                      .folds = 0.11,
                      .crests = 0.5},
    [PAINTER_RIPPLES] = {{add_ripples, add_ripples, add_ripples, add_ripples, add_ripples, add_grit},
                         {add_grit, add_ripples},
                         .flecks = PAINTER_DUNES,
                         .folds = 0.2,
                         .crests = 1},
    [PAINTER_FERNS] = {{add_fern, add_fern, add_fern, add_palm, add_palm, add_leaves},
                       {add_leaves, add_fern},
                       .flecks = PAINTER_JUNGLE,
                       .folds = 0.1},
    [PAINTER_PAVING] = {{add_flagstones, add_flagstones, add_flagstones, add_flagstones, add_drain, add_chips},
                        {add_grit, add_chips},
                        .flecks = PAINTER_WALL},
    [PAINTER_MUD] = {{add_pock, add_pock, add_pock, add_stump, add_chips, add_grit},
                     {add_grit, add_chips},
                     .flecks = PAINTER_BANKS,
                     .folds = 0.12},
    [PAINTER_WAVES] = {{add_wave, add_wave, add_wave, add_wave, add_wave, add_glint},
                       {add_glint, add_wave},
                       .flecks = PAINTER_WATER},
};

Signs signs_new(Brush *brush, Painter ground)
{
    const Theme *theme = brush->theme;
    const Palette ink = theme->painters[ground];
    const Colour line = theme->tints ? ink.line : theme->rule,
                 fleck =
                     theme->tints ? colour_mix(theme->painters[GROUNDS[ground].flecks].shade, ink.line, 0.25) : line;
    Signs signs = {.brush = brush, .ground = ground};
    signs.wash = brush_plate(brush, theme->tints ? style_wash(ink.line, 0.45) : style_line(line, 0.6 * brush->pen));
    signs.solids = brush_plate(brush, style_fill(line));
    signs.lines = brush_plate(brush, style_line(line, 0.62 * brush->pen));
    signs.dots = brush_plate(brush, style_line(line, 1.4 * brush->pen));
    signs.flecks = brush_plate(brush, style_line(fleck, (theme->tints ? 2.1 : 1.5) * brush->pen));
    return signs;
}

/* In autumn, fallen leaves take the place of flowers. In winter, snow buries those and much else. */
static Sign *in_season(const Signs *signs, Sign *sign)
{
    const Season season = signs->brush->theme->season;
    if (season == SEASON_SUMMER || painter_row(signs->ground)->afloat)
        return sign;
    if (season == SEASON_AUTUMN)
        return sign == add_flowers || sign == add_blades ? add_leaves : sign;
    const double luck = brush_between(signs->brush, 0, 1);
    return luck < 0.3 ? add_drift : luck < 0.62 || sign == add_flowers || sign == add_leaves ? add_nothing : sign;
}

void signs_add(const Signs *signs, Point at, double size)
{
    in_season(signs, GROUNDS[signs->ground].signs[random_below(&signs->brush->random, SIGN_MIX)])(signs, at, size);
}

void signs_add_grain(const Signs *signs, Point at, double size)
{
    in_season(signs, GROUNDS[signs->ground].grains[random_chance(&signs->brush->random, 0.3)])(signs, at, size);
}
