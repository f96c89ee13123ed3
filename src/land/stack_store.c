#include "land/stack_store.h"

enum { MOST_STACKS = 200 }; /* of a few kilobytes each; then it starts again */

static void stack_free(void *stack)
{
    stack_clear(stack);
    g_free(stack);
}

StackStore *stack_store_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, stack_free);
}

void stack_store_free(StackStore *store)
{
    g_hash_table_unref(store);
}

Stack stack_store_get(StackStore *store, Shape shape, Point size, int count, double ledge_mm, guint32 seed)
{
    if (!store)
        return stack_of_size(shape, size, count, ledge_mm, seed);
    const double arguments[] = {shape, size.x, size.y, count, ledge_mm, seed};
    g_autoptr(GBytes) key = g_bytes_new(arguments, sizeof arguments);
    Stack *stack = g_hash_table_lookup(store, key);
    if (!stack) {
        if (g_hash_table_size(store) == MOST_STACKS)
            g_hash_table_remove_all(store);
        stack = g_new(Stack, 1);
        *stack = stack_of_size(shape, size, count, ledge_mm, seed);
        g_hash_table_insert(store, g_steal_pointer(&key), stack);
    }
    return stack_moved(stack, (Pose){{0, 0}, 0});
}
