/* The products that are scenarios. */
#pragma once

#include "api/making.h"
#include "api/pins.h"

/* The scenario of a job that has its table, standing alone and with these pins. NULL after an error. */
char *pinned_text(Job *job, PinOrder order);

/* The scenario of a job that has loaded one, standing alone. NULL after an error. */
char *self_contained_text(Job *job);

void make_pins(const Making *making);
void make_starter(const Making *making);
