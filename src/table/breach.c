/* The list of ways in which a table breaks its guarantees. */
#include "table/check.h"

static void breach_clear(void *data)
{
    Breach *breach = data;
    g_ptr_array_unref(breach->features);
    g_free(breach->message);
}

GArray *breaches_new(void)
{
    GArray *breaches = g_array_new(FALSE, FALSE, sizeof(Breach));
    g_array_set_clear_func(breaches, breach_clear);
    return breaches;
}

Breach *breaches_add(GArray *breaches, Guarantee guarantee, Span span, const Feature *feature, char *message)
{
    Breach breach = {guarantee, g_ptr_array_new(), .span = span};
    breach.message = message;
    if (feature)
        g_ptr_array_add(breach.features, (void *)feature);
    g_array_append_val(breaches, breach);
    return &g_array_index(breaches, Breach, breaches->len - 1);
}
