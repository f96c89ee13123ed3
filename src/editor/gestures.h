/* What a player does to the table, as the page reports it. Each gesture makes one new text. */
#pragma once

#include "editor/board.h"

#define KIND_PREFIX "kind: " /* before a terrain's id, among the choices of `piece` */

/* What can be done to a piece. */
typedef enum {
    CAN_MOVE = 1 << 0,
    CAN_TURN = 1 << 1,
    CAN_STRETCH = 1 << 2,
    CAN_RESHAPE = 1 << 3,
    CAN_COPY = 1 << 4,
    CAN_REMOVE = 1 << 5,
    CAN_LOCK = 1 << 6,
    CAN_NAME = 1 << 7,
} Ability;

unsigned piece_abilities(const Board *board, const MapPiece *piece);

/* Along and across its arrow, about its mark. */
Box piece_extent(const MapPiece *piece);

/* The board after the gesture, and in `*selected` the index of the piece that it leaves in the player's hand, or −1.
 * NULL if it is refused, and then the report says why. The board must be sound. */
Board *gesture_make(Report *report, Board *board, const json_t *gesture, int *selected);
