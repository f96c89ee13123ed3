/* The products that tell of a table in text or JSON. */
#pragma once

#include "api/making.h"

void make_deck_account(const Making *making);
void make_table_account(const Making *making);
