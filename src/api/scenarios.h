/* The products that are scenarios. */
#pragma once

#include "api/making.h"

/* The scenario of a job that has its table, standing alone and holding that table. NULL after an error. */
char *held_text(Job *job);

/* The scenario of a job that has loaded one, standing alone. NULL after an error. */
char *self_contained_text(Job *job);

void make_pins(const Making *making);
void make_starter(const Making *making);
