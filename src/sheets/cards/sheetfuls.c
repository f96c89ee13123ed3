#include "sheets/cards/margins.h"
#include "sheets/cards/press.h"
#include "sheets/truesize.h"

static Pose cell_pose(const CardGrid *grid, int slot)
{
    return (Pose){box_centre(card_grid_cell(grid, slot)), grid->upright ? G_PI / 2 : 0};
}

static void draw_cell(const Press *press, const Card *card, const CardGrid *grid, int slot)
{
    Document *document = press->sheet.document;
    draw_posed(document->cr, cell_pose(grid, slot));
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
    card_draw_face(document, press->gallery, card, press->size, press->order->bleed_mm, 0);
    cairo_restore(document->cr);
    if (folds)
        draw_line(document->cr, (Point){face.x0, face.y0}, (Point){face.x1, face.y0},
                  style_dashed(document->theme->faint, 0.15, 2, 1.5));
    cairo_restore(document->cr);
    /* With bleed, a line would show on any card that is cut slightly off. */
    if (press->order->bleed_mm == 0)
        draw_box(document->cr, card_grid_cell(grid, slot), style_rule(document->theme->rule, 0.1));
}

static void print_fronts(Press *press, const CardGrid *grid, const Card *cards, int count)
{
    true_begin(&press->sheet);
    for (int slot = 0; slot < count; slot++)
        draw_cell(press, &cards[slot], grid, slot);
    const Backs backs = press->order->backs;
    card_margins_draw(&press->sheet, grid, count,
                      NAMES(CHECK_BAR_ADVICE, "Cut from mark to mark.",
                            backs == BACKS_FOLD     ? "Fold on the dashes, and glue."
                            : backs == BACKS_DUPLEX ? "Print both sides, flipping on the long edge."
                                                    : ""));
}

static void print_backs(Press *press, const CardGrid *grid, int count)
{
    Document *document = press->sheet.document;
    true_begin(&press->sheet);
    for (int slot = 0; slot < count; slot++) {
        Pose pose = cell_pose(grid, card_grid_behind(grid, slot));
        pose.at = point_add(pose.at, press->order->back_offset_mm);
        draw_posed(document->cr, pose);
        card_draw_back(document, press->size);
        cairo_restore(document->cr);
    }
    card_margins_draw(&press->sheet, grid, 0, NULL);
}

static void report_misfit(const Press *press)
{
    const Document *document = press->sheet.document;
    const CardOrder *order = press->order;
    diagnostic_hint(report_error(document->report, NOWHERE, "a %s card%s does not fit on %s paper, with margins",
                                 order->size.name.text,
                                 order->backs == BACKS_FOLD ? " with its folding back"
                                 : order->bleed_mm > 0      ? " with its bleed"
                                                            : "",
                                 document->plan.paper.name.text),
                    "choose a smaller `--size` or larger `--paper`; or `--each`, for one card to a page");
}

void print_sheetfuls(Press *press)
{
    const CardOrder *order = press->order;
    const CardGrid grid = card_grid_plan(true_room(&press->sheet), press->size.y * (order->backs == BACKS_FOLD ? 2 : 1),
                                         press->size.x, order->bleed_mm);
    const int each = grid.columns * grid.rows, total = LENGTH(press->cards);
    if (each == 0) {
        report_misfit(press);
        return;
    }
    if (!document_has_room(press->sheet.document, (total + each - 1) / each * (order->backs == BACKS_DUPLEX ? 2 : 1)))
        return;
    for (int first = 0; first < total; first += each) {
        const int count = MIN(each, total - first);
        print_fronts(press, &grid, &g_array_index(press->cards, Card, first), count);
        if (order->backs == BACKS_DUPLEX)
            print_backs(press, &grid, count);
    }
}
