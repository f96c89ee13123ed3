/* The sea along one edge, with bays and headlands. */
#pragma once

#include "place/ground.h"

bool lay_coast(Ground *ground, const Request *request, Edge edge, Random *random);
