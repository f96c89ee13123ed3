/* What a player does to the table, as the page reports it. Each gesture makes one new text. */
#pragma once

#include "editor/board.h"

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

/* A line with a front, which the player has drawn. An area is turned instead, and a pin is its own force's. */
bool piece_can_change_sides(const MapPiece *piece);

/* The board after the gesture, and in `*selected` the index of the piece that it leaves in the player's hand, or −1.
 * NULL if it is refused, and then the report says why. The board must be sound. */
Board *gesture_make(Report *report, Board *board, const json_t *gesture, int *selected);

/* settings.c: changes to the fight, from the fields that fight.c offers. */

/* One way in which a river, road or coast may run, by the keys of `lines`. */
typedef struct {
    const char *name, *words;
    Banks banks;
    Edge edge, from, to;
} Way;

/* Ends with one that has no name. */
extern const Way WAYS[];

/* `key` is one of the scenario's, like `title` or `forces.1.edge`; or `forces.add`, `forces.1.remove` and the like. An
 * empty value leaves it unsaid. The board must be sound. NULL if the change is refused, as the report says. */
Board *settings_change(Report *report, Board *board, const char *key, const char *value);

/* What else a setting did, which the player may not have expected; or NULL. */
char *settings_tell(const Board *before, const Board *after, const char *key);
