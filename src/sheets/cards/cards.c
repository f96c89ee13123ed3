/* Printing a set of cards, in whichever form it is wanted. */
#include "sheets/cards/card_run.h"
#include "sheets/true_size.h"

static GArray *list_cards(const Rules *rules, const CardOrder *order)
{
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(Card));
    for (int added = 0; added <= 1; added++) {
        /* The blank, which is first in the rules, comes last in each set, so that the first sheet shows terrain. */
        for (int i = 1; i <= rules->terrain_count; i++) {
            const int index = i % rules->terrain_count;
            for (int copy = 0; copy < (added ? order->added : order->base).of[index]; copy++)
                g_array_append_vals(cards, &(Card){&rules->terrains[index], added}, 1);
        }
    }
    return cards;
}

static bool is_one_card(Paper paper, const CardOrder *order)
{
    const Paper bled = {.width_mm = order->size.width_mm + 2 * order->bleed_mm,
                        .height_mm = order->size.height_mm + 2 * order->bleed_mm};
    return paper_same_size(paper, bled) && order->backs != BACKS_FOLD;
}

bool cards_fit(const CardOrder *order, Paper paper, Point zoom)
{
    const CardGrid grid = cards_grid(order, true_room_on(paper, zoom));
    return order->form != CARDS_ON_PAPER || is_one_card(paper, order) || grid.columns * grid.rows > 0;
}

void print_cards(Document *document, const Rules *rules, const Table *table, const CardOrder *order)
{
    const Sheet sheet = true_sheet_new(document, "Terrain cards", table, order->name);
    const Paper paper = document->plan.paper;
    g_autoptr(GArray) cards = list_cards(rules, order);
    g_autoptr(GPtrArray) gallery = g_ptr_array_new_with_free_func(card_picture_free);
    const Table *heights = table && battle_has_own_interval(&table->battle, rules) ? table : NULL;
    CardRun run = {sheet,
                   rules,
                   order,
                   heights,
                   {order->size.height_mm, order->size.width_mm},
                   .cards = cards,
                   .gallery = gallery};
    if (order->form == CARDS_DECK_SHEET)
        print_deck_sheets(&run);
    else if (order->form == CARDS_EACH)
        print_singles(&run, true);
    else if (!is_one_card(paper, order))
        print_on_paper(&run);
    else if (order->bleed_mm > 0)
        print_singles(&run, paper.height_mm >= paper.width_mm);
    else
        print_index_cards(&run, paper);
}
