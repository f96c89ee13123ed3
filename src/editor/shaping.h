/* Gestures that change where a feature or crossing lies, or its form. The table must be held. A twin follows. */
#pragma once

#include "editor/change.h"
#include "editor/handles.h"

void shaping_move(Change *change, const MapPiece *piece, const Motion *motion);

/* The points take the place of its handles. */
void shaping_reshape(Change *change, const Feature *feature, const Path *points);

void shaping_widen(Change *change, const Feature *line, double width_mm);

/* Makes it that standard hill or owned piece; or with neither, a piece of its own. */
void shaping_use(Change *change, const Feature *feature, const StandardHill *hill, const Owned *owned);

/* Moves a description that may be in no scenario yet. `feature` is what it gave before. */
void shaping_carry(Description *description, const Feature *feature, const Motion *motion, const Battle *battle);
