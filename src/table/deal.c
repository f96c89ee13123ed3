#include "table/deal.h"

Deal deal_new(void)
{
    return (Deal){.exchanges = g_array_new(FALSE, FALSE, sizeof(Exchange)),
                  .skipped = g_array_new(FALSE, FALSE, sizeof(Exchange)),
                  .cards = g_array_new(FALSE, FALSE, sizeof(DrawnCard))};
}

Deal deal_copy(const Deal *deal)
{
    Deal copy = *deal;
    copy.exchanges = g_array_copy(deal->exchanges);
    copy.skipped = g_array_copy(deal->skipped);
    copy.cards = g_array_copy(deal->cards);
    return copy;
}

void deal_clear(Deal *deal)
{
    g_array_unref(deal->exchanges);
    g_array_unref(deal->skipped);
    g_array_unref(deal->cards);
}

char *deck_describe(const Deck *deck, const Rules *rules)
{
    GString *text = g_string_new("");
    for (int i = 0; i < rules->terrain_count; i++)
        if (deck->of[i])
            prose_list(text, ", ", "%d\u00a0%s", deck->of[i], terrain_word(&rules->terrains[i]));
    return g_string_free(text, FALSE);
}
