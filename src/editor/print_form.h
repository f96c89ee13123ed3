/* The options of one thing to print, as a form. The battle's are stored in its text, under `print`; the printer's come
 * with each request. A field's key is the name of its option. Each result belongs to the caller. */
#pragma once

#include "api/stored.h"
#include "editor/board.h"

/* Its fields: those that could do anything, with the other options as they are. */
json_t *print_form(Section section, const Board *board);
bool print_form_has(Section section, const Board *board, Option option);

/* The answer to a choice there, with the text that stores it. NULL if it is refused. The board must be sound. */
json_t *print_form_choose(Board *board, Report *report, Section section, Option option, const char *typed);

/* A job for it, with these options as flags and the text loaded. */
Job *print_job(Editor *editor, Report *report, Section section, Options options, const char *text);
