/* For `hills: landscape`, the contours that join a table's hills into ridges. */
#pragma once

#include "place/ground.h"

/* The last pass, since it shapes the ground round all else. */
void lay_ridges(Ground *ground);
