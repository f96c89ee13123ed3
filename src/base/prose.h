/* Putting words and numbers together for people to read. These work as printf does, with two differences:
 *
 *   - A number has a decimal point, whatever the locale.
 *   - Each `%s` keeps to its place. Text that runs right to left is put between Unicode's invisible isolating marks,
 *     or it would carry the numbers and stops beside it along with it.
 *
 * Because of those marks, never use them to copy a name, key or path. Every `char *` result belongs to the caller. */
#pragma once

#include "base/base.h"

char *prose(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *prose_v(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);

void prose_append(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the text, and gives a copy that lives as long as `texts`. */
const char *prose_keep(GStringChunk *texts, char *text);

/* Appends to a running list, after `separator` unless the list is empty. */
void prose_list(GString *list, const char *separator, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Appends after a space. Sentences that both run right to left then read on as one passage. */
void prose_add_sentence(GString *text, const char *sentence);

/* "a, b and c", with `last` before the last. `items` ends with NULL. */
char *prose_join(const char *const *items, const char *last);

/* Valid UTF-8 that cannot steer a terminal: no marks of direction, and no control characters but line ends. */
char *prose_for_terminal(const char *text);

/* A short text returned by value, so that it can stand in an argument list: `length_tape(mm, units).text`. It has room
 * for numbers and our own words, but not for a user's. */
typedef struct {
    char text[64];
} ShortText;

ShortText short_text(const char *format, ...) G_GNUC_PRINTF(1, 2);
