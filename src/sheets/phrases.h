/* A battlefield in words, for the setup sheet and for the terminal. Every result belongs to the caller. */
#pragma once

#include "table/battlefield.h"

/* "22″ from west, 14″ from south": from the two nearest edges. */
char *phrase_place(const Brief *brief, Point at);

/* A line's edge points, bends and crossings, in the short form that phrase_key explains. */
char *phrase_course(const Battlefield *field, const Feature *feature);
char *phrase_key(const Brief *brief);

/* The ends and bends that phrase_course lists. */
Path *course_bends(const Feature *feature);

char *phrase_size(const Brief *brief, const Feature *feature);

/* "C: body, crown", the club's name for the piece, or "". */
char *phrase_piece(const Battlefield *field, const Feature *feature);

/* The arrow's clock hour, or the way that a wall faces. */
char *phrase_direction(const Feature *feature);

/* All that a terrain does, in a sentence or two; for a hill, with its layers and what it hides. */
char *phrase_effects(const Rules *rules, const Terrain *terrain, bool desert, bool branch);

/* For each cause in turn, "Forest" and then "rough → woods, hill → woods (×2)". Ends with NULL. */
GStrv phrase_exchanges(const Battlefield *field);

/* "hill (1), blank (3)": a force's cards, each with its turn. */
char *phrase_draws(const Battlefield *field, int force);

/* "8 × 4 ft table · ground scale 1″ = 10 yd" */
char *phrase_table(const Brief *brief);
