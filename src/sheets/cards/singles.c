#include "sheets/cards/card_run.h"

#define SAFE_MM 3.2 /* that print shops want free of type, inside the cut */

typedef struct {
    Point size;
    double bleed, safe; /* as card_draw_face takes them */
} CardPage;

/* cairo_restore undoes it. */
static void begin_page(CardRun *run, CardPage page, Point offset)
{
    sheet_begin_bare(&run->sheet, page.size);
    draw_posed(run->sheet.document->cr,
               (Pose){point_step(offset, page.size, 0.5), page.size.y > page.size.x ? G_PI / 2 : 0});
}

static void print_back(CardRun *run, CardPage page)
{
    begin_page(run, page, run->order->back_offset_mm);
    card_draw_back(run->sheet.document, run->size);
    cairo_restore(run->sheet.document->cr);
}

static void print_pages(CardRun *run, CardPage page)
{
    Document *document = run->sheet.document;
    const Backs backs = run->order->backs;
    if (!document_has_room(document, LENGTH(run->cards) * (backs == BACKS_DUPLEX ? 2 : 1)))
        return;
    FOR_EACH_IN (const Card, card, run->cards) {
        begin_page(run, page, (Point){0, 0});
        card_draw_face(document, run->gallery, card, run->size, page.bleed, page.safe);
        cairo_restore(document->cr);
        if (backs == BACKS_DUPLEX)
            print_back(run, page);
    }
    if (backs == BACKS_ONCE)
        print_back(run, page);
}

void print_singles(CardRun *run, bool upright)
{
    Document *document = run->sheet.document;
    const double bleed = run->order->bleed_mm;
    const Point size = {run->size.x + 2 * bleed, run->size.y + 2 * bleed};
    document->trimmed = true;
    document->bleed_mm = bleed;
    print_pages(run, (CardPage){upright ? (Point){size.y, size.x} : size, bleed, SAFE_MM});
}

void print_index_cards(CardRun *run, Paper paper)
{
    const Point size = sheet_size(&run->sheet, paper.width_mm > paper.height_mm);
    const double margin = UNPRINTABLE_MM / MIN(run->sheet.zoom.x, run->sheet.zoom.y);
    run->size = (Point){MAX(size.x, size.y), MIN(size.x, size.y)};
    run->sheet.document->trimmed = true;
    print_pages(run, (CardPage){size, -margin, margin});
}
