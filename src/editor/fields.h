/* The controls of a form, for the page to show. Each is added to a JSON list, and sends back its `key` with a text. */
#pragma once

#include "editor/board.h"

/* Each result belongs to the list. `hint` stands in an empty box, and may be NULL. */
json_t *field_text(json_t *fields, const char *key, const char *label, const char *value, const char *hint);
json_t *field_length(json_t *fields, const char *key, const char *label, double mm, Units units);
json_t *field_count(json_t *fields, const char *key, const char *label, int count, Range range);

/* Any part of what is typed in these makes sense, so the page sends it as it goes. The second takes several lines. */
json_t *field_words(json_t *fields, const char *key, const char *label, const char *value, const char *hint);
json_t *field_lines(json_t *fields, const char *key, const char *label, const char *value, const char *hint);

/* It sends `on` or `off`. */
json_t *field_switch(json_t *fields, const char *key, const char *label, bool is_on, const char *on, const char *off);

/* `choices` are pairs of a value and its label, and end with NULL; or it is NULL. */
json_t *field_choice(json_t *fields, const char *key, const char *label, const char *value, const char *const *choices);
void field_offer(json_t *choice, const char *value, const char *label);

/* The same, with a capital. */
void field_offer_word(json_t *choice, const char *value, const char *word);

/* Makes sure that the value which it has is among its choices. */
void field_offer_own(json_t *choice, const char *label);

/* A line of help under it. */
void field_explain(json_t *field, const char *words);

/* It sends an empty text when it is pressed. */
json_t *field_button(json_t *fields, const char *key, const char *label);

/* Adds a section to a form, and returns the list of its rows. */
json_t *form_section(json_t *form, const char *title, bool open);

/* Adds a row, and returns the list of its fields. With a title, it is set apart as one of several like it. */
json_t *form_row(json_t *rows, const char *title);

/* Where the report's messages name that key, gives the label of its field, which is somewhere within `offered`. */
void fields_label_faults(json_t *offered, const char *key, const Report *report);

/* fight.c: the form that sets up a fight. settings.c carries out what it sends. */
json_t *fight_form(const Editor *editor, const Board *board);

/* The fields that every page depends on, and those for hills alone. They are kept in the scenario. */
json_t *paper_fields(const Board *board);
json_t *material_fields(const Board *board);
