/* What placement is given. */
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
