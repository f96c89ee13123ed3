#include "sheets/cards/card_run.h"
#include "sheets/true_size.h"

static Pose cell_pose(const CardGrid *grid, int slot)
{
    return (Pose){box_centre(card_grid_cell(grid, slot)), grid->upright ? G_PI / 2 : 0};
}

static void draw_cell(const CardRun *run, const Card *card, const CardGrid *grid, int slot)
{
    Document *document = run->sheet.document;
    draw_posed(document->cr, cell_pose(grid, slot));
    const bool folds = run->order->backs == BACKS_FOLD;
    if (folds) {
        cairo_translate(document->cr, 0, -run->size.y / 2);
        card_draw_back(document, run->size);
        cairo_translate(document->cr, 0, run->size.y);
    }
    /* Bleed must not run over a fold, where it would mark the back. */
    Box face = box_grow(box_around((Point){0, 0}, run->size.x, run->size.y), run->order->bleed_mm);
    face.y0 = folds ? -run->size.y / 2 : face.y0;
    draw_within(document->cr, face);
    card_draw(run, card, (Pose){{0, 0}, 0});
    cairo_restore(document->cr);
    if (folds)
        draw_line(document->cr, (Point){face.x0, face.y0}, (Point){face.x1, face.y0},
                  style_dashed(document->theme->faint, 0.15, 2, 1.5));
    cairo_restore(document->cr);
    /* With bleed, a line would show on any card that is cut slightly off. */
    if (run->order->bleed_mm == 0)
        draw_box(document->cr, card_grid_cell(grid, slot), style_rule(document->theme->rule, 0.1));
}

static void print_fronts(CardRun *run, const CardGrid *grid, const Card *cards, int count)
{
    true_begin(&run->sheet);
    for (int slot = 0; slot < count; slot++)
        draw_cell(run, &cards[slot], grid, slot);
    const Backs backs = run->order->backs;
    card_margins_draw(&run->sheet, grid, count,
                      NAMES(CHECK_BAR_ADVICE, "Cut from mark to mark.",
                            backs == BACKS_FOLD     ? "Fold on the dashes, and glue."
                            : backs == BACKS_DUPLEX ? "Print both sides, flipping on the long edge."
                                                    : ""));
}

static void print_backs(CardRun *run, const CardGrid *grid, int count)
{
    true_begin(&run->sheet);
    for (int slot = 0; slot < count; slot++) {
        Pose pose = cell_pose(grid, card_grid_behind(grid, slot));
        pose.at = point_add(pose.at, run->order->back_offset_mm);
        card_draw(run, NULL, pose);
    }
    card_margins_draw(&run->sheet, grid, 0, NULL);
}

CardGrid cards_grid(const CardOrder *order, Box room)
{
    return card_grid_plan(room, order->size.width_mm * (order->backs == BACKS_FOLD ? 2 : 1), order->size.height_mm,
                          order->bleed_mm);
}

void print_on_paper(CardRun *run)
{
    Document *document = run->sheet.document;
    const CardOrder *order = run->order;
    run->bleed = order->bleed_mm;
    const CardGrid grid = cards_grid(order, true_room(&run->sheet));
    const int each = grid.columns * grid.rows, total = LENGTH(run->cards);
    if (!document_has_room(document, (total + each - 1) / each * (order->backs == BACKS_DUPLEX ? 2 : 1)))
        return;
    for (int first = 0; first < total; first += each) {
        const int count = MIN(each, total - first);
        print_fronts(run, &grid, &g_array_index(run->cards, Card, first), count);
        if (order->backs == BACKS_DUPLEX)
            print_backs(run, &grid, count);
    }
}
