/* The charts about cards: the exchange, the draw and the odds. */
#include "sheets/charts/chart.h"

#include "base/words.h"

static void describe_swap(GString *text, const Swap *swap)
{
    if (swap->count == ALL_CARDS)
        g_string_append(text, "every\u00a0");
    prose_append(text, "%s\u00a0→\u00a0%s", swap->out ? terrain_word(swap->out) : "★", terrain_word(swap->in));
    if (swap->count > 1)
        prose_append(text, "\u00a0(×%d)", swap->count);
    if (swap->first)
        prose_append(text, " (%s first, with two such forces)", terrain_word(swap->first));
    if (swap->else_out)
        prose_append(text, ", or else %s\u00a0→\u00a0%s", terrain_word(swap->else_out), terrain_word(swap->else_in));
}

/* The steps that the first or second force in a landscape brings about, one to a line. */
static char *describe_steps(const Rules *rules, int landscape, bool second)
{
    GString *text = g_string_new("");
    FOR_EACH_IN (const Step, step, rules->steps) {
        if (!(step->landscapes >> landscape & 1) || (step->when != WHEN_EACH && second != (step->when == WHEN_TWO)))
            continue;
        prose_list(text, "\n", "%g.\u2002", step->order);
        if (step->ruling || step->when == WHEN_ONE)
            prose_append(text, "%s ", step->ruling ? rules->ruling_prefix : "If alone:");
        for (int i = 0; i < LENGTH(step->swaps); i++)
            describe_swap(g_string_append(text, i ? ", " : ""), &g_array_index(step->swaps, Swap, i));
    }
    return g_string_free(text->len ? text : g_string_append(text, "no change"), FALSE);
}

static bool is_occupied(const Chart *chart, const Landscape *landscape)
{
    for (int i = 0; chart->table && i < chart->table->battle.force_count; i++)
        if (chart->table->battle.forces[i].landscape == landscape)
            return true;
    return !chart->table;
}

void chart_exchange(const Chart *chart, Column *column)
{
    const Rules *rules = chart->rules;
    g_autoptr(GString) stars = g_string_new("");
    for (int i = 0; i < rules->terrain_count; i++)
        if (rules->terrains[i].star)
            prose_list(stars, ", ", "%s", terrain_word(&rules->terrains[i]));
    g_autofree char *base = deck_describe(&rules->base, rules);
    column_text(column, column->body, "The base deck", "has %d cards: %s. The ★ cards: %s.", deck_size(&rules->base),
                base, stars->len ? stars->str : "none");
    Grid *grid = grid_new(column, column->body,
                          (Heading[]){{"Hex", 1, ALIGN_LEFT, true},
                                      {"First force: step, card out → card in", 3.2, ALIGN_LEFT, false},
                                      {"Second force", 3.2, ALIGN_LEFT, false},
                                      {0}});
    for (int i = 0; i < rules->landscape_count; i++) {
        g_autofree char *name = words_capitalise(rules->landscapes[i].name), *first = describe_steps(rules, i, false),
                        *second = describe_steps(rules, i, true);
        if (is_occupied(chart, &rules->landscapes[i]))
            grid_row(grid, (const char *[]){name, first, second}, 0);
    }
    grid_finish(grid);
    chart_add_texts(chart, column, "exchange");
}

/* A row of little cards, solid for the winner. `index` is the margin. */
static void draw_turn_order(Document *document, Box box, const Picture *picture)
{
    const Rules *rules = picture->subject;
    const Theme *theme = document->theme;
    g_autoptr(GArray) order = turn_order(2, picture->index, rules->cards_each, deck_size(&rules->base));
    const double pitch =
        MIN(3.6, box_width(box) / MAX(2 * rules->cards_each, rules->die_sides - 1 + rules->cards_each));
    for (int i = 0; i < LENGTH(order); i++) {
        const bool winner = g_array_index(order, int, i) == 0;
        const Point middle = {box.x0 + (i + 0.5) * pitch, box_centre(box).y};
        draw_box(document->cr, box_around(middle, 0.86 * pitch, box_height(box)),
                 style_both(winner ? theme->accent : WHITE, theme->accent, MIN(0.2, pitch / 6)));
        if (pitch > 2.6)
            text_put(document, (Type){theme->label_pt, FACE_BOLD, winner ? WHITE : theme->text, ALIGN_CENTRE}, middle,
                     winner ? "W" : "L");
    }
}

void chart_turns(const Chart *chart, Column *column)
{
    const Rules *rules = chart->rules;
    chart_add_texts(chart, column, "draw");
    column_text(column, column->body, "The order",
                "for the winner (W) and loser (L), with one d%d each (a ruling) and a share of %d cards:",
                rules->die_sides, rules->cards_each);
    const int across = MIN(rules->die_sides - 1, column->width > 160 ? 5 : 3);
    const double pitch = column->width / across;
    const Type faint = {chart->sheet.theme->small_pt, FACE_ITALIC, chart->sheet.theme->faint, ALIGN_LEFT};
    Strip *strip = NULL;
    for (int margin = 1; margin < rules->die_sides; margin++) {
        const double x = (margin - 1) % across * pitch;
        strip = x == 0 ? column_strip(column, 1.5, 0) : strip;
        const ShortText words = margin == 1 ? (ShortText){"Tie, or won by 1"} : short_text("Won by %d", margin);
        strip_add_text(strip, text_new(column->document, faint, 0, NULL, words.text), (Point){x + 0.2, 0});
        strip_add_picture(strip, box_at(x, 4.4, pitch - 3, 4.6), (Picture){draw_turn_order, rules, NULL, margin});
    }
}

/* The fight's chance of a terrain as a bar, with a tick at the base deck's. `index` is the terrain's. */
static void draw_odds(Document *document, Box box, const Picture *picture)
{
    const Table *table = picture->subject;
    const Theme *theme = document->theme;
    const Palette palette = theme_palette(theme, &table->rules->terrains[picture->index]);
    const int draws = LENGTH(table->deal.cards);
    const double clear = mix(box.x0, box.x1, deck_odds(&table->rules->base, picture->index, draws));
    draw_box(document->cr, box, style_both(theme->band, theme->rule, 0.1));
    draw_box(document->cr,
             (Box){box.x0, box.y0, mix(box.x0, box.x1, deck_odds(&table->deal.deck, picture->index, draws)), box.y1},
             style_both(theme->tints ? palette.shade : colour_mix(theme->rule, WHITE, 0.55), palette.line, 0.15));
    draw_line(document->cr, (Point){clear, box.y0 - 0.6}, (Point){clear, box.y1 + 0.6}, style_rule(theme->text, 0.5));
}

void chart_odds(const Chart *chart, Column *column)
{
    const Table *table = chart->table;
    const int draws = LENGTH(table->deal.cards);
    column_heading(column, short_text("The odds of meeting each terrain in %d draw%s", draws, plural(draws)).text);
    Grid *grid = grid_new(column, column->small,
                          (Heading[]){{"Card", 3, ALIGN_LEFT, true},
                                      {"In the deck", 2, ALIGN_RIGHT, false},
                                      {"This fight", 2, ALIGN_RIGHT, false},
                                      {"In the clear", 2, ALIGN_RIGHT, false},
                                      {" ", 0.4, ALIGN_LEFT, false},
                                      {"The tick marks the odds in the clear", 8, ALIGN_LEFT, false},
                                      {0}});
    for (int i = 0; i < chart->rules->terrain_count; i++) {
        const Terrain *terrain = &chart->rules->terrains[i];
        if (terrain_is_blank(terrain) || table->deal.deck.of[i] == 0)
            continue;
        g_autofree char *count = prose("%d", table->deal.deck.of[i]),
                        *odds = prose("%.1f%%", 100 * deck_odds(&table->deal.deck, i, draws));
        g_autofree char *clear = prose("%.1f%%", 100 * deck_odds(&chart->rules->base, i, draws));
        grid_row(grid, (const char *[]){terrain_name(terrain, chart->desert), count, odds, clear, "", ""}, 0);
        grid_picture(grid, 5, 4.5, 0.4, (Picture){draw_odds, table, NULL, i});
    }
    grid_finish(grid);
}
