#include "place/task.h"

Placement placement_new(const Task *task)
{
    const Placement placement = {table_new(task->rules, task->battle), g_new(Outcome, task->requests->len)};
    deployment_clear(&placement.table->deployment);
    placement.table->deployment = deployment_copy(task->deployment);
    FOR_EACH_IN (const Request, request, task->requests)
        *placement_outcome(&placement, task, request) = (Outcome){.reason = request->left_out,
                                                                  .taken_off = request->taken_off,
                                                                  .at = request->at,
                                                                  .angle_deg = request->angle_deg};
    return placement;
}

void placement_clear(Placement *placement)
{
    g_clear_pointer(&placement->table, table_free);
    g_clear_pointer(&placement->outcomes, g_free);
}
