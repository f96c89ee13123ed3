/* The options that a scenario or saved table stores under `print`. That has a section for each command that makes
 * pages, and one for the bare map. Any `print` here may be NULL. */
#pragma once

#include "api/order.h"

typedef struct {
    Product product;
    bool bare;
} Section;

/* For the caller. */
GArray *stored_sections(void);

static inline const char *section_name(Section section)
{
    return section.bare ? OPTIONS[OPTION_BARE].name : PRODUCTS[section.product].command;
}

bool section_takes(Section section, Option option);

/* Reports each fault that can be told from a value alone. Whether options go together matters only to their own
 * command. The rest of these need a `print` that has passed this. */
void stored_check(Report *report, const Node *print);

/* The same in one fixed form, however it was typed. NULL if it says nothing. */
Node *stored_write(const Node *print);

/* What the product is to be made with: those of the flags that it takes, then its own section, then what others lend.
 * The parts lend to the pack whatever acts on them there, and the map lends to the bare map. It borrows from both. */
Order stored_order(Report *report, const Order *flags, const Node *print, Product product);
