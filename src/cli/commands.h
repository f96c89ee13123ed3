/* One function for each command. */
#pragma once

#include "cli/job.h"

/* print.c */
void run_build(Job *job);
void run_setup(Job *job);
void run_layout(Job *job);
void run_chart(Job *job);
void run_markers(Job *job);
void run_sight(Job *job);
void run_compare(Job *job);

/* make.c: things to cut out. */
void run_cards(Job *job);
void run_stencils(Job *job);
void run_cut(Job *job);

/* tell.c: text. */
void run_deck(Job *job);
void run_roll(Job *job);
void run_pin(Job *job);
void run_new(Job *job);
void run_check(Job *job);
