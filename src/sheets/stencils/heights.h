/* The guide's account of low, medium and high hills: their layers, and what these come to in the material. */
#pragma once

#include "rules/material.h"
#include "sheets/column.h"

typedef struct {
    const Rules *rules;
    const Material *material;
    Units units;
} Heights;

/* The column borrows `heights` until it is poured. */
void heights_add(Column *column, const Heights *heights);

/* "3 plies" */
ShortText plies_text(int plies);
