/* What placement is given, and what it gives back. */
#pragma once

#include "table/description.h"
#include "table/request.h"
#include "table/siting.h"
#include "table/table.h"

/* It borrows all of these. */
typedef struct {
    const Rules *rules;
    const Battle *battle; /* with the seed */
    const Deployment *deployment;
    const Preferences *preferences;
    const GArray *requests;                   /* of Request; pieces are laid in this order */
    const GArray *demands, *objective_bounds; /* a method's; either may be empty */
} Task;

typedef struct {
    Table *table;
    Outcome *outcomes; /* one for each request */
} Placement;

/* A bare table, with each token where its request has it. */
Placement placement_new(const Task *task);
void placement_clear(Placement *placement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Placement, placement_clear)

static inline Outcome *placement_outcome(const Placement *placement, const Task *task, const Request *request)
{
    return &placement->outcomes[request - &g_array_index(task->requests, Request, 0)];
}
