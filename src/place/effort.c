#include "place/effort.h"

enum {
    EASY_WORK = 800000,     /* up to this much, no try is passed over */
    DOUBLING_WORK = 200000, /* then the stride doubles after each such stint */
    MOST_DOUBLINGS = 5,
    AFFORDABLE_WORK = 1800000,
};

bool effort_is_hasty(const Effort *effort)
{
    return *effort->work >= EASY_WORK;
}

int effort_next(const Effort *effort, int try, int count)
{
    const gint64 doublings = effort_is_hasty(effort) ? 1 + (*effort->work - EASY_WORK) / DOUBLING_WORK : 0;
    return try + 1 >= count ? count : MIN(count - 1, try + (1 << MIN(doublings, MOST_DOUBLINGS)));
}

bool effort_can_afford(const Effort *effort, gint64 work)
{
    return *effort->work + work < AFFORDABLE_WORK;
}

void effort_allow(const Effort *effort, gint64 work)
{
    *effort->work = MIN(*effort->work, AFFORDABLE_WORK - work);
}
