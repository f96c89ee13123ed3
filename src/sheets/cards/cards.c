#include "sheets/cards/cards.h"

#include "page/cardgrid.h"
#include "sheets/cards/card.h"

#define CROP_MM 4.0
#define CROP_GAP_MM 1.0
#define LEAST_CROP_MM 2.2

typedef struct {
    Sheet sheet;
    const CardOrder *order;
    Paper paper;
    Point size; /* of a card on its long side */
    CardGrid grid;
    GArray *gallery;
} Press;

static GArray *list_cards(const Rules *rules, const CardOrder *order, Units units)
{
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(Card));
    for (int added = 0; added <= 1; added++) {
        /* The blank, which is first in the rules, comes last in each set, so that the first sheet shows terrain. */
        for (int i = 1; i <= rules->terrain_count; i++) {
            const int index = i % rules->terrain_count;
            for (int copy = 0; copy < (added ? order->added : order->base).of[index]; copy++) {
                const Card card = {rules, &rules->terrains[index], added, order->desert, units};
                g_array_append_val(cards, card);
            }
        }
    }
    return cards;
}

/* The printable room outside the cards, beside them or else above and below. */
static double margin(const Press *press, bool beside)
{
    return (beside ? press->grid.block.x0 : press->grid.block.y0) - UNPRINTABLE_MM;
}

typedef enum { FOOT_BELOW, FOOT_BESIDE, FOOT_ABOVE_AND_BELOW } FootPlace;

static FootPlace foot_place(const Press *press)
{
    const Box block = press->grid.block;
    if (block.y0 >= FOOT_MARGIN_MM - 1e-6 && press->paper.width_mm > CHECK_BAR_ROOM_MM + 2 * UNPRINTABLE_MM)
        return FOOT_BELOW;
    return block.x0 >= SIDE_MARGIN_MM - 1e-6 ? FOOT_BESIDE : FOOT_ABOVE_AND_BELOW;
}

static void draw_foot(const Press *press)
{
    const Sheet *sheet = &press->sheet;
    const Box room = box_grow(sheet->document->page, -UNPRINTABLE_MM);
    if (foot_place(press) == FOOT_BELOW) {
        const double inset = clamp(margin(press, true), 0, (box_width(room) - CHECK_BAR_ROOM_MM) / 2);
        sheet_true_foot(sheet, (Box){room.x0 + inset, room.y0, room.x1 - inset, room.y1});
        return;
    }
    /* The bars run along one margin, and the footer along the opposite one. If that is too short for both bars, they
     * lie side by side where there is room, or else the second goes beside the footer. */
    const bool beside = foot_place(press) == FOOT_BESIDE;
    const double length = beside ? box_height(room) : box_width(room),
                 across = (beside ? box_width(room) : box_height(room)) - LANE_MM;
    const Pose lane =
        beside ? (Pose){{room.x0 + LANE_MM / 2, room.y1}, -G_PI / 2} : (Pose){{room.x0, room.y0 + LANE_MM / 2}, 0};
    const double inset = clamp((length - 2 * CHECK_BAR_ROOM_MM - 4) / 2, 0, 12);
    const bool in_line = length > 2 * CHECK_BAR_ROOM_MM + 4, stacked = margin(press, beside) > 2 * LANE_MM + 0.2;
    const bool shares = !in_line && !stacked && length > CHECK_BAR_ROOM_MM + 60;
    const Point second =
        in_line ? (Point){length - inset - CHECK_BAR_ROOM_MM + 5, 0} : (Point){0, stacked ? LANE_MM : across};
    if (length > CHECK_BAR_ROOM_MM)
        sheet_check_bar(sheet, (Pose){pose_apply(lane, (Point){inset, 0}), lane.angle}, UNITS_CM);
    if (length > CHECK_BAR_ROOM_MM && (in_line || stacked || shares))
        sheet_check_bar(sheet, (Pose){pose_apply(lane, second), lane.angle}, UNITS_INCH);
    const double start = shares ? CHECK_BAR_ROOM_MM : inset;
    sheet_footer(sheet, (Pose){pose_apply(lane, (Point){start, across}), lane.angle}, length - inset - start, true);
}

/* How long a crop mark may be in a margin, leaving room for whatever else is there. */
static double crop_room(const Press *press, bool sideways)
{
    const FootPlace place = foot_place(press);
    const double spare = margin(press, sideways), lanes = place == FOOT_BELOW ? 3 : spare > 3 * LANE_MM ? 2 : 1;
    return clamp(spare - (sideways == (place == FOOT_BESIDE) ? lanes * LANE_MM + 0.2 : 0), 0.7, CROP_MM + CROP_GAP_MM);
}

static void draw_crop_marks(const Press *press, int count, bool sideways)
{
    const CardGrid *grid = &press->grid;
    const Box block = grid->block;
    /* Where the margin is too small for a mark, it carries on inward along the cut. */
    const double room = crop_room(press, sideways), gap = MIN(CROP_GAP_MM, room - LEAST_CROP_MM);
    const int used = sideways ? (count + grid->columns - 1) / grid->columns : MIN(count, grid->columns);
    for (int i = 0; i < 2 * used; i++) {
        const Box cell = card_grid_cell(grid, sideways ? i / 2 * grid->columns : i / 2);
        const double at = sideways ? (i % 2 ? cell.y1 : cell.y0) : (i % 2 ? cell.x1 : cell.x0);
        const bool shared_with_last = grid->bleed == 0 && i > 0 && i % 2 == 0;
        for (int side = -1; side <= 1 && !shared_with_last; side += 2) {
            const double edge = sideways ? (side < 0 ? block.x0 : block.x1) : (side < 0 ? block.y0 : block.y1);
            const double from = edge + side * gap, to = edge + side * room;
            draw_line(press->sheet.document->cr, sideways ? (Point){from, at} : (Point){at, from},
                      sideways ? (Point){to, at} : (Point){at, to}, style_rule(press->sheet.theme->text, 0.15));
        }
    }
}

static Pose cell_pose(const Press *press, Box cell)
{
    return (Pose){box_centre(cell), press->grid.upright ? G_PI / 2 : 0};
}

static void draw_cell(const Press *press, const Card *card, Box cell)
{
    Document *document = press->sheet.document;
    draw_posed(document->cr, cell_pose(press, cell));
    const bool folds = press->order->backs == BACKS_FOLD;
    if (folds) {
        cairo_translate(document->cr, 0, -press->size.y / 2);
        card_draw_back(document, press->size);
        cairo_translate(document->cr, 0, press->size.y);
    }
    /* Bleed must not run over a fold, where it would mark the back. */
    Box face = box_grow(box_around((Point){0, 0}, press->size.x, press->size.y), press->order->bleed_mm);
    face.y0 = folds ? -press->size.y / 2 : face.y0;
    draw_within(document->cr, face);
    card_draw_face(document, press->gallery, card, press->size, press->order->bleed_mm);
    cairo_restore(document->cr);
    if (folds)
        draw_line(document->cr, (Point){face.x0, face.y0}, (Point){face.x1, face.y0},
                  style_dashed(document->theme->faint, 0.15, 2, 1.5));
    cairo_restore(document->cr);
    /* With bleed, a line would show on any card that is cut slightly off. */
    if (press->order->bleed_mm == 0)
        draw_box(document->cr, cell, style_rule(document->theme->rule, 0.1));
}

static bool is_one_card(const Press *press)
{
    return press->grid.block.x0 == 0;
}

static void print_fronts(Press *press, const Card *cards, int count)
{
    Document *document = press->sheet.document;
    sheet_begin_bare(&press->sheet, (Point){press->paper.width_mm, press->paper.height_mm});
    if (is_one_card(press)) {
        draw_posed(document->cr, cell_pose(press, document->page));
        card_draw_face(document, press->gallery, cards, press->size, -UNPRINTABLE_MM);
        cairo_restore(document->cr);
        return;
    }
    for (int slot = 0; slot < count; slot++)
        draw_cell(press, &cards[slot], card_grid_cell(&press->grid, slot));
    draw_crop_marks(press, count, false);
    draw_crop_marks(press, count, true);
    draw_foot(press);
}

static void print_backs(Press *press, int count)
{
    Document *document = press->sheet.document;
    sheet_begin_bare(&press->sheet, (Point){press->paper.width_mm, press->paper.height_mm});
    for (int slot = 0; slot < count; slot++) {
        Pose pose = cell_pose(press, card_grid_cell(&press->grid, card_grid_behind(&press->grid, slot)));
        pose.at = point_add(pose.at, press->order->back_offset_mm);
        draw_posed(document->cr, pose);
        card_draw_back(document, press->size);
        cairo_restore(document->cr);
    }
    if (!is_one_card(press))
        draw_foot(press);
}

static bool plan_grid(Press *press)
{
    const CardOrder *order = press->order;
    const Paper paper = press->paper;
    if (paper_same_size(paper, order->size) && order->bleed_mm == 0 && order->backs != BACKS_FOLD) {
        press->size = (Point){MAX(paper.width_mm, paper.height_mm), MIN(paper.width_mm, paper.height_mm)};
        press->grid = (CardGrid){1,
                                 1,
                                 paper.height_mm > paper.width_mm,
                                 paper.width_mm,
                                 paper.height_mm,
                                 0,
                                 {0, 0, paper.width_mm, paper.height_mm}};
        return true;
    }
    press->paper = paper_upright(paper);
    press->grid = card_grid_plan(press->paper, press->size.y * (order->backs == BACKS_FOLD ? 2 : 1), press->size.x,
                                 order->bleed_mm);
    if (press->grid.columns > 0)
        return true;
    diagnostic_hint(report_error(press->sheet.document->report, NOWHERE,
                                 "a %s card%s does not fit on %s paper, with margins", order->size.name.text,
                                 order->backs == BACKS_FOLD ? " with its folding back"
                                 : order->bleed_mm > 0      ? " with its bleed"
                                                            : "",
                                 paper.name.text),
                    "choose a smaller `--size` or larger `--paper`; paper of exactly the card's size takes one plain "
                    "card to a page");
    return false;
}

void print_cards(Document *document, const Rules *rules, const Table *table, const CardOrder *order)
{
    g_autoptr(GArray) gallery = card_gallery_new();
    Press press = {sheet_new(document, "Terrain cards", table, order->name),
                   order,
                   document->plan.paper,
                   {order->size.height_mm, order->size.width_mm},
                   {0},
                   gallery};
    if (!plan_grid(&press))
        return;
    g_autoptr(GArray) cards = list_cards(rules, order, press.sheet.units);
    const int each = press.grid.columns * press.grid.rows, sheets = (LENGTH(cards) + each - 1) / each;
    if (!document_has_room(document, sheets * (order->backs == BACKS_DUPLEX ? 2 : 1)))
        return;
    for (int first = 0; first < LENGTH(cards); first += each) {
        const int count = MIN(each, LENGTH(cards) - first);
        print_fronts(&press, &g_array_index(cards, Card, first), count);
        if (order->backs == BACKS_DUPLEX)
            print_backs(&press, count);
    }
}
