/* Tabletop Simulator cuts a picture into 2 to 10 columns and 2 to 7 rows of upright cards. It shows the last place to
 * other players in the stead of a card in hand, so the back goes there whenever it can be spared. */
#include "sheets/cards/card_run.h"

enum { LEAST_LINES = 2, MOST_COLUMNS = 10, MOST_ROWS = 7, MOST_PLACES = MOST_COLUMNS * MOST_ROWS };

#define SAFE_PIXELS 4096.0 /* on a side */

static double longer_side(const CardOrder *order, DeckSheet sheet)
{
    return MAX(sheet.columns * order->size.width_mm, sheet.rows * order->size.height_mm);
}

DeckSheet deck_sheet_plan(const CardOrder *order, int cards_left)
{
    DeckSheet best = {MOST_COLUMNS, MOST_ROWS, MIN(cards_left, MOST_PLACES)};
    for (int rows = MOST_ROWS; rows >= LEAST_LINES; rows--) {
        const DeckSheet sheet = {MAX(LEAST_LINES, best.count / rows + 1), rows, best.count};
        if (sheet.columns <= MOST_COLUMNS && longer_side(order, sheet) <= longer_side(order, best))
            best = sheet;
    }
    return best;
}

double deck_sheet_dpi(const CardOrder *order, double most_dpi)
{
    /* Rounding may add half a pixel to each card. */
    const double inches = longer_side(order, deck_sheet_plan(order, card_order_count(order))) / MM_PER_INCH;
    return MIN(most_dpi, floor((SAFE_PIXELS - MOST_COLUMNS / 2.0) / inches));
}

/* `card` is NULL for the back. */
static void draw_place(const CardRun *run, const Card *card, int columns, int place)
{
    Document *document = run->sheet.document;
    const int row = place / columns;
    const Box cell = box_at(place % columns * run->size.y, row * run->size.x, run->size.y, run->size.x);
    draw_within(document->cr, cell);
    card_draw(run, card, (Pose){box_centre(cell), G_PI / 2});
    cairo_restore(document->cr);
}

void print_deck_sheets(CardRun *run)
{
    Document *document = run->sheet.document;
    if (document->plan.format == FORMAT_PNG) { /* so that no pixel is shared by two cards */
        const double pixel = MM_PER_INCH / document->plan.resolution.dpi;
        run->size = (Point){round(run->size.x / pixel) * pixel, round(run->size.y / pixel) * pixel};
    }
    for (int first = 0; first < LENGTH(run->cards);) {
        const DeckSheet sheet = deck_sheet_plan(run->order, LENGTH(run->cards) - first);
        sheet_begin_bare(&run->sheet, (Point){sheet.columns * run->size.y, sheet.rows * run->size.x});
        for (int place = 0; place < sheet.count; place++)
            draw_place(run, &g_array_index(run->cards, Card, first++), sheet.columns, place);
        if (sheet.count < MOST_PLACES)
            draw_place(run, NULL, sheet.columns, sheet.columns * sheet.rows - 1);
    }
    sheet_begin_bare(&run->sheet, (Point){run->size.y, run->size.x});
    draw_place(run, NULL, 1, 0);
}
