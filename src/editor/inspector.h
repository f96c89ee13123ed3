/* A piece, as the page needs to show it and to let a player pick it up. */
#pragma once

#include "editor/board.h"
#include "editor/wire.h"

json_t *piece_write(const Board *board, const MapPiece *piece);
