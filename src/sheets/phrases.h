/* A table in words, for the setup sheet and for the terminal. Every result belongs to the caller. */
#pragma once

#include "table/table.h"

/* "22″ from west, 14″ from south": from the two nearest edges. */
char *phrase_place(const Battle *battle, Point at);

/* The same; or for a point on an edge, "the south edge, 22″ from west" or "the south-west corner". */
char *phrase_spot(const Battle *battle, Point at);

/* For words that stand by the point on a map, and so need not name its edge: "22″ from west". */
char *phrase_short_spot(const Battle *battle, Point at);

/* "Senlac ridge (hill)", "London road" or "Hill". */
char *phrase_title(const Battle *battle, const Feature *feature);

/* "upon Senlac ridge (3)", with the host's number if `numbered`; or "". */
char *phrase_host(const Battle *battle, const Feature *feature, bool numbered);

/* A line's edge points, bends and crossings, in the short form that phrase_key explains. */
char *phrase_course(const Table *table, const Feature *feature);
char *phrase_key(const Battle *battle);

/* The ends and bends that phrase_course lists. */
Path *course_bends(const Feature *feature);

char *phrase_size(const Battle *battle, const Feature *feature);

/* "C: body, crown", the club's name for the piece, or "". */
char *phrase_piece(const Table *table, const Feature *feature);

/* The arrow's clock hour, or the way that a wall faces. */
char *phrase_direction(const Feature *feature);

/* All that a terrain does, in a sentence or two; for a hill, with its layers and what it hides. */
char *phrase_effects(const Rules *rules, const Terrain *terrain, bool desert, bool branch);

/* For each cause in turn, "Forest" and then "rough → woods, hill → woods (×2)". Ends with NULL. */
GStrv phrase_exchanges(const Table *table);

/* "hill (1), blank (3)": a force's cards, each with its turn. */
char *phrase_draws(const Table *table, int force);

/* "8 × 4 ft table · ground scale 1″ = 10 yd" */
char *phrase_table(const Battle *battle);
