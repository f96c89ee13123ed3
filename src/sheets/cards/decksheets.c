/* Tabletop Simulator cuts a picture into 2 to 10 columns and 2 to 7 rows of upright cards. It shows the last place to
 * other players in the stead of a card in hand, so the back goes there whenever it can be spared. */
#include "sheets/cards/press.h"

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
static void draw_place(const Press *press, const Card *card, int columns, int place)
{
    Document *document = press->sheet.document;
    const int row = place / columns;
    const Box cell = box_at(place % columns * press->size.y, row * press->size.x, press->size.y, press->size.x);
    draw_within(document->cr, cell);
    draw_posed(document->cr, (Pose){box_centre(cell), G_PI / 2});
    if (card)
        card_draw_face(document, press->gallery, card, press->size, 0, 0);
    else
        card_draw_back(document, press->size);
    cairo_restore(document->cr);
    cairo_restore(document->cr);
}

void print_deck_sheets(Press *press)
{
    Document *document = press->sheet.document;
    if (document->plan.format == FORMAT_PNG) { /* so that no pixel is shared by two cards */
        const double pixel = MM_PER_INCH / document->plan.resolution.dpi;
        press->size = (Point){round(press->size.x / pixel) * pixel, round(press->size.y / pixel) * pixel};
    }
    for (int first = 0; first < LENGTH(press->cards);) {
        const DeckSheet sheet = deck_sheet_plan(press->order, LENGTH(press->cards) - first);
        sheet_begin_bare(&press->sheet, (Point){sheet.columns * press->size.y, sheet.rows * press->size.x});
        for (int place = 0; place < sheet.count; place++)
            draw_place(press, &g_array_index(press->cards, Card, first++), sheet.columns, place);
        if (sheet.count < MOST_PLACES)
            draw_place(press, NULL, sheet.columns, sheet.columns * sheet.rows - 1);
    }
    sheet_begin_bare(&press->sheet, (Point){press->size.y, press->size.x});
    draw_place(press, NULL, 1, 0);
}
