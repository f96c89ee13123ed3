/* Choosing the things to cut. */
#pragma once

#include "sheets/stencils/piece.h"

/* An array that owns each Piece. */
GPtrArray *pieces_choose(Report *report, const PieceOrder *order);
