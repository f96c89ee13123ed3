/* The cells that a search for a route has yet to visit: a binary heap, least promise first. GLib's ordered containers
 * allocate for each entry, and this is a hot loop. */
#pragma once

#include "base/base.h"

typedef struct {
    double promise; /* the cost so far, and any guess at what is left */
    int cell;
} Lead;

static inline void leads_push(GArray *heap, Lead lead)
{
    guint at = heap->len;
    g_array_append_val(heap, lead);
    for (; at > 0 && g_array_index(heap, Lead, (at - 1) / 2).promise > lead.promise; at = (at - 1) / 2)
        g_array_index(heap, Lead, at) = g_array_index(heap, Lead, (at - 1) / 2);
    g_array_index(heap, Lead, at) = lead;
}

static inline int leads_pop(GArray *heap)
{
    Lead *leads = &g_array_index(heap, Lead, 0);
    const int cell = leads[0].cell;
    const guint count = heap->len - 1;
    guint at = 0;
    for (guint child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && leads[child + 1].promise < leads[child].promise;
        if (leads[child].promise >= leads[count].promise)
            break;
        leads[at] = leads[child];
    }
    leads[at] = leads[count];
    g_array_set_size(heap, count);
    return cell;
}
