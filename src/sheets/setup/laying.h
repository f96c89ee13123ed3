/* The part of the setup sheet that says where everything goes. */
#pragma once

#include "sheets/column.h"
#include "sheets/map/frame.h"

/* The column must be empty. */
void laying_add(Column *column, const Map *map);
