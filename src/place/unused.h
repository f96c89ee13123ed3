/* Telling the players why a piece is to be made when the club has one of its kind to spare. */
#pragma once

#include "place/task.h"

/* Adds a note to the placement's table for each such entry of the collection. */
void note_unused_pieces(const Task *task, const Placement *placement);
