/* The list of built-in methods. */
#pragma once

#include "api/making.h"

/* The built-in ones, as `methods --json` gives them. */
Node *methods_list(Report *report);

void make_method_list(const Making *making);
