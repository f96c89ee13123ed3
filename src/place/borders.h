/* Lines that run `along` another feature: a hedge beside a road, or a wall round a field. */
#pragma once

#include "place/ground.h"

/* Lays the hedges, walls and fences; or else the rest, such as a towpath. Each unbroken stretch is a feature. */
void lay_borders(Ground *ground, bool hedges);
