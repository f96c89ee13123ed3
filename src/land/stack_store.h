/* Remembers the stacks that have been made. The editor reads the whole text again after each gesture, and making every
 * piece's outline afresh would take much of its time. A stack from here is just what stack_of_size would give. */
#pragma once

#include "land/stack.h"

typedef GHashTable StackStore;

StackStore *stack_store_new(void);
void stack_store_free(StackStore *store);

/* As stack_of_size, for the caller. With a NULL store, nothing is remembered. */
Stack stack_store_get(StackStore *store, Shape shape, Point size, int count, double ledge_mm, guint32 seed);
