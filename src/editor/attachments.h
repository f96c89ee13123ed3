/* The files that go with a scenario: its house rules, theme, collection and method. A file's kind is the key that names
 * it. Each result belongs to the caller. */
#pragma once

#include "editor/board.h"

/* Known by what the text holds. Besides those four, it may be a "scenario", or "unknown". */
const char *attachment_kind(const char *text);

/* The path and kind of each file that a text names, with its bytes if they can be read. The text need not be sound. */
json_t *attachments_named(Editor *editor, const char *text);

/* The board's text with a file's written in, under the key for its kind. Any table is held first. NULL after an error.
 */
char *attachment_write_in(Report *report, Board *board, const char *name, const char *text);

/* It changes when any of the files that the board has read does. */
json_t *attachments_stamp(const Board *board);

/* The paths of those that it could not read. */
json_t *attachments_lacking(const Board *board);
