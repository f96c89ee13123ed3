#include "sheets/cards/press.h"

#define SAFE_MM 3.2 /* that print shops want free of type, inside the cut */

typedef struct {
    Point size;
    double bleed, safe; /* as card_draw_face takes them */
} CardPage;

/* cairo_restore undoes it. */
static void begin_page(Press *press, CardPage page, Point offset)
{
    sheet_begin_bare(&press->sheet, page.size);
    draw_posed(press->sheet.document->cr,
               (Pose){point_step(offset, page.size, 0.5), page.size.y > page.size.x ? G_PI / 2 : 0});
}

static void print_back(Press *press, CardPage page)
{
    begin_page(press, page, press->order->back_offset_mm);
    card_draw_back(press->sheet.document, press->size);
    cairo_restore(press->sheet.document->cr);
}

static void print_pages(Press *press, CardPage page)
{
    Document *document = press->sheet.document;
    const Backs backs = press->order->backs;
    if (!document_has_room(document, LENGTH(press->cards) * (backs == BACKS_DUPLEX ? 2 : 1)))
        return;
    FOR_EACH_IN (const Card, card, press->cards) {
        begin_page(press, page, (Point){0, 0});
        card_draw_face(document, press->gallery, card, press->size, page.bleed, page.safe);
        cairo_restore(document->cr);
        if (backs == BACKS_DUPLEX)
            print_back(press, page);
    }
    if (backs == BACKS_ONCE)
        print_back(press, page);
}

void print_singles(Press *press, bool upright)
{
    Document *document = press->sheet.document;
    const double bleed = press->order->bleed_mm;
    const Point size = {press->size.x + 2 * bleed, press->size.y + 2 * bleed};
    document->trimmed = true;
    document->bleed_mm = bleed;
    print_pages(press, (CardPage){upright ? (Point){size.y, size.x} : size, bleed, SAFE_MM});
}

void print_index_cards(Press *press, Paper paper)
{
    const Point size = sheet_size(&press->sheet, paper.width_mm > paper.height_mm);
    const double margin = UNPRINTABLE_MM / MIN(press->sheet.zoom.x, press->sheet.zoom.y);
    press->size = (Point){MAX(size.x, size.y), MIN(size.x, size.y)};
    press->sheet.document->trimmed = true;
    print_pages(press, (CardPage){size, -margin, margin});
}
