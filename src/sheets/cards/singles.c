#include "sheets/cards/card_run.h"

#define SAFE_MM 3.2 /* that print shops want free of type, inside the cut */

/* `card` is NULL for the back. */
static void print_page(CardRun *run, const Card *card, Point size)
{
    const Point offset = card ? (Point){0, 0} : run->order->back_offset_mm;
    sheet_begin_bare(&run->sheet, size);
    card_draw(run, card, (Pose){point_step(offset, size, 0.5), size.y > size.x ? G_PI / 2 : 0});
}

static void print_pages(CardRun *run, Point size)
{
    Document *document = run->sheet.document;
    const Backs backs = run->order->backs;
    document->trimmed = true;
    if (!document_has_room(document, LENGTH(run->cards) * (backs == BACKS_DUPLEX ? 2 : 1)))
        return;
    FOR_EACH_IN (const Card, card, run->cards) {
        print_page(run, card, size);
        if (backs == BACKS_DUPLEX)
            print_page(run, NULL, size);
    }
    if (backs == BACKS_ONCE)
        print_page(run, NULL, size);
}

void print_singles(CardRun *run, bool upright)
{
    run->bleed = run->sheet.document->bleed_mm = run->order->bleed_mm;
    run->safe = SAFE_MM;
    const Point size = {run->size.x + 2 * run->bleed, run->size.y + 2 * run->bleed};
    print_pages(run, upright ? (Point){size.y, size.x} : size);
}

void print_index_cards(CardRun *run, Paper paper)
{
    const Point size = sheet_size(&run->sheet, paper.width_mm > paper.height_mm);
    run->safe = UNPRINTABLE_MM / MIN(run->sheet.zoom.x, run->sheet.zoom.y);
    run->size = (Point){MAX(size.x, size.y), MIN(size.x, size.y)};
    run->bleed = -run->safe;
    print_pages(run, size);
}
