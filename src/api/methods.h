/* The list of built-in methods. */
#pragma once

#include "api/making.h"

void make_method_list(const Making *making);
