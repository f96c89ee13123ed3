/* Checking an input without printing it. */
#pragma once

#include "api/making.h"

void make_check(const Making *making);
