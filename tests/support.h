/* Scenarios from text, for the tests. */
#pragma once

#include "api/roll.h"

typedef struct {
    Report *report;
    Node *tree;
    Rules *rules;
    Scenario *scenario;
} Fight;

/* Fails the test if the scenario has a fault. */
Fight *fight_new(const char *format, ...) G_GNUC_PRINTF(1, 2);
void fight_free(Fight *fight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fight, fight_free)

/* Each fails the test on an error. */
Table *fight_deal(const Fight *fight, int seed);
Table *fight_roll(const Fight *fight, int seed);

int count_of_shape(const Table *table, Shape shape);

/* In layers, from the outlines alone; for a table on which no contours cross and nothing cuts them. */
int height_by_outlines(const Table *table, Point at);

/* What a table is saved as, without its scenario or style. The keys are in the order that the digests were made in. */
Node *saved_tree(const Table *table);
char *saved_text(const Table *table);

/* Eight hexadecimal digits. */
ShortText digest_of(const char *text);

/* Fails the test if it cannot be read. */
GBytes *file_bytes(const char *path);

/* A whole number from the environment, for a longer run. */
int setting(const char *name, int fallback);

/* The median, which reorders the values. */
double median(double *values, int count);

/* guarantees.c: the first promise about a table that this one breaks, or NULL. */
char *broken_guarantee(const Scenario *scenario, const Table *table);
