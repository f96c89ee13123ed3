/* Names as people type them, and small pieces of English. Every `char *` result belongs to the caller. */
#pragma once

#include "base/base.h"

/* The form in which names are compared: `Forested Hills` and `forested_hills` both give `forested-hills`. */
char *words_fold(const char *text);

/* The same, without a closing full stop, and with plain letters for such as full-width ones. It is for a second try at
 * a name that is not known, since two names that differ only so are still two. */
char *words_fold_plain(const char *text);

/* Whether two names fold to the same. Either may be NULL, which matches only NULL. */
bool words_match(const char *a, const char *b);

/* The index of the name that this one matches, or else matches plainly; −1 for none. `names` ends with NULL. */
int words_find(const char *name, const char *const *names);

/* Whether these whole words are in the text, once both are folded. */
bool words_contain(const char *text, const char *words);

/* The name that `folded` is most likely a slip for, or NULL. `names` ends with NULL. */
const char *words_nearest(const char *folded, const char *const *names);

/* Valid UTF-8 on one line, ending in an ellipsis if it ran past `most_chars`. */
char *words_one_line(const char *text, int most_chars);

/* Composed UTF-8, with no control characters but line ends. */
char *words_clean(const char *text, size_t length);

/* For sorting a GPtrArray of texts. */
int words_compare(const void *a, const void *b);

/* To start a sentence or heading with. A first word that has a capital already, such as `eBay`, is left as it is. */
char *words_capitalise(const char *text);

/* How many columns of a terminal a character takes. */
int words_columns(gunichar c);

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}
