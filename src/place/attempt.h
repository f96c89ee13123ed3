/* One try at laying a whole table. */
#pragma once

#include "place/ground.h"

typedef struct {
    Ground *ground;
    int unplaced;             /* how many pieces */
    const Request *lost_line; /* one that found no course, after which nothing more was laid; or NULL */
    const Request *lost_wall; /* one that found no ground, or NULL */
    bool cut_off;             /* some ground cannot be reached */
    int cramped_zones;        /* how many have too little ground to deploy on */
    gint64 work;              /* what it cost */
    gint64 work_before;       /* with the ground's effort, this would make it again */
} Attempt;

/* The caller frees its ground. */
Attempt attempt_table(const Task *task, Effort effort);

/* 0 if it can be played on, and higher the worse it is. */
int attempt_faults(const Attempt *attempt);
