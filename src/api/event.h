/* The tables of an event, which are all laid at the same time. */
#pragma once

#include "api/job.h"

typedef struct {
    GPtrArray *tables; /* NULL after an error */
    bool shared;       /* each had only a share of the club's pieces, so its seed alone does not give it again */
} Event;

/* With seeds counting up from the input's. */
Event event_roll(Job *job, int count);
void event_clear(Event *event);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Event, event_clear)
