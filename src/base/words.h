/* Names as people type them, and small pieces of English. Every `char *` result belongs to the caller. */
#pragma once

#include "base/base.h"

/* The form in which names are compared: `Forested Hills` and `forested_hills` both give `forested-hills`. */
char *words_fold(const char *text);

/* The name that `folded` is most likely a slip for, or NULL. `names` ends with NULL. */
const char *words_nearest(const char *folded, const char *const *names);

/* "a, b and c", with `last` before the last. `items` ends with NULL. */
char *words_join(const char *const *items, const char *last);

/* Valid UTF-8 on one line, ending in an ellipsis if it ran past `most_chars`. */
char *words_one_line(const char *text, int most_chars);

/* For sorting a GPtrArray of texts. */
int words_compare(const void *a, const void *b);

char *words_capitalise(const char *text);

/* Appends to a running text, after `separator` unless the text is empty. */
void words_append(GString *text, const char *separator, const char *format, ...) G_GNUC_PRINTF(3, 4);

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}
