#include "method/faces.h"

#include "base/words.h"

enum { RANKS = 13, SUITS = 4 };

static const char *const RANK_NAMES[] = {"ace|a|aces|1", "2|two",          "3|three",      "4|four", "5|five",
                                         "6|six",        "7|seven",        "8|eight",      "9|nine", "10|ten",
                                         "jack|j|jacks", "queen|q|queens", "king|k|kings", NULL};

/* The red suits first. The last two are the colours. */
static const char *const SUIT_NAMES[] = {
    "hearts|heart|♥", "diamonds|diamond|♦", "clubs|club|♣", "spades|spade|♠", "red", "black", NULL};

static const char *const PARITIES[] = {"even|evens", "odd|odds", NULL};

ShortText face_name(const Amount *dice, int face)
{
    return dice                    ? short_text("%g", amount_least(dice) + face)
           : face >= CARDS_IN_PACK ? (ShortText){"joker"}
                                   : short_text("%s of %s", choice_name(RANK_NAMES, face % RANKS).text,
                                                choice_name(SUIT_NAMES, face / RANKS).text);
}

/* Keys are folded, so each space and dash is a hyphen. This gives the words of each part between commas. */
static GStrv split_words(const char *part)
{
    g_autoptr(GString) text = g_string_new(part);
    for (const char *const *mark = NAMES("..", "…", "-to-", "-of-"); *mark; mark++)
        g_string_replace(text, *mark, "-", 0);
    g_string_replace(text, "-or-more", "+", 0);
    g_string_replace(text, "+", "-+", 0);
    g_autofree char *folded = words_fold(text->str);
    return g_strsplit(folded, "-", 5);
}

static GStrv split_parts(const char *key)
{
    g_autoptr(GString) text = g_string_new(key);
    g_string_replace(text, "-or-more", "+", 0);
    g_string_replace(text, "-or-", ",", 0);
    g_string_replace(text, "court", "jack-king", 0);
    return g_strsplit_set(text->str, ",/", MOST_FACES);
}

/* Sets `stray` to a total that the dice cannot give. */
static bool mark_totals(GStrv words, const Amount *dice, Faces *faces, int *stray)
{
    const int least = (int)amount_least(dice), most = (int)amount_most(dice), count = (int)g_strv_length(words);
    const int parity = count == 1 ? choice_find(words[0], PARITIES) : -1;
    guint64 ends[2] = {(guint64)least, (guint64)most};
    if (count < 1 || count > 2)
        return false;
    for (int i = 0; i < 2 && parity < 0; i++) {
        const char *word = words[MIN(i, count - 1)];
        if (!(i && g_str_equal(word, "+")) && !g_ascii_string_to_unsigned(word, 10, 0, G_MAXINT, &ends[i], NULL))
            return false;
        *stray = (int)ends[i] < least || (int)ends[i] > most ? (int)ends[i] : *stray;
    }
    for (int total = MAX(least, (int)ends[0]); total <= MIN(most, (int)ends[1]); total++)
        faces->has[total - least] |= parity < 0 || total % 2 == parity;
    return ends[0] <= ends[1] || *stray >= 0;
}

/* A range may run on past the king to the ace. */
static bool mark_cards(GStrv words, Faces *faces)
{
    enum { PIP_CARDS = 10 };
    int ranks[2] = {0, RANKS - 1}, rank_count = 0, suit = -1, parity = -1;
    for (char **word = words; *word; word++) {
        const int rank = choice_find(*word, RANK_NAMES);
        if (choice_find(*word, NAMES("joker|jokers")) == 0 && word == words && !word[1])
            return faces->has[CARDS_IN_PACK] = faces->has[CARDS_IN_PACK + 1] = true;
        if (parity < 0 && (parity = choice_find(*word, PARITIES)) >= 0)
            continue;
        if (rank >= 0 && rank_count < 2)
            ranks[1] = ranks[rank_count++] = rank;
        else if (suit >= 0 || (suit = choice_find(*word, SUIT_NAMES)) < 0)
            return false;
    }
    for (int face = 0; face < CARDS_IN_PACK; face++)
        faces->has[face] |= (face + RANKS - ranks[0]) % RANKS <= (ranks[1] + RANKS - ranks[0]) % RANKS &&
                            (parity < 0 || (face % RANKS < PIP_CARDS && (face % RANKS + 1) % 2 == parity)) &&
                            (suit < 0 || suit == face / RANKS || suit == SUITS + face / RANKS / 2);
    return *words && (ranks[0] <= ranks[1] || ranks[1] == 0);
}

bool faces_read(Report *report, const Node *row, const Amount *dice, Faces *faces)
{
    const Node key = key_as_node(row);
    g_auto(GStrv) parts = split_parts(row->key);
    bool sound = *parts;
    int stray = -1;
    *faces = (Faces){{0}};
    for (char **part = parts; *part && sound; part++) {
        g_auto(GStrv) words = split_words(*part);
        sound = dice ? mark_totals(words, dice, faces, &stray) : mark_cards(words, faces);
    }
    if (!sound)
        diagnostic_hint(read_fault(report, &key, "`%s` is not a row of this table", key.text), "write it like %s",
                        dice ? "`3`, `3..5`, `10+` or `odd`"
                             : "`ace`, `2..10`, `jack..king`, `hearts`, `red king` or `joker`");
    else if (stray >= 0)
        read_fault(report, &key, "%s cannot give %d", dice->words.text, stray);
    return sound && stray < 0;
}

char *faces_words(const Node *row)
{
    g_auto(GStrv) parts = split_parts(row->key);
    g_autoptr(GString) text = g_string_new("");
    for (char **part = parts; *part; part++) {
        g_auto(GStrv) words = split_words(*part);
        g_string_append(text, part == parts ? "" : ", ");
        for (char **word = words; *word; word++) {
            const bool suit = choice_find(*word, SUIT_NAMES) >= 0,
                       after_suit = word > words &&
                                    (choice_find(word[-1], SUIT_NAMES) >= 0 || choice_find(word[-1], PARITIES) >= 0);
            g_string_append(text, word == words || **word == '+' ? "" : after_suit ? " " : suit ? " of " : "–");
            g_string_append(text, *word);
        }
    }
    return words_capitalise(text->str);
}
