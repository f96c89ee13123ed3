/* The sea along one edge, with bays and headlands; or for a method that gives it a size, one bay. */
#pragma once

#include "place/ground.h"

enum { COAST_TRIES = 12 };

/* The later tries are narrower. NULL if it is not clear of what is on the table. */
Feature *coast_try(const Ground *ground, const Request *request, Edge edge, int try, Random *random);
