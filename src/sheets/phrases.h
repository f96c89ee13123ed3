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

/* The same for a list of the table's features, in which a contour stands for its whole landform. */
char *phrase_listed_title(const Table *table, const Feature *feature);

/* "upon Senlac ridge (3)", with the host's number if `numbered`; or "". */
char *phrase_host(const Battle *battle, const Feature *feature, bool numbered);

/* "Ford", "Stirling Bridge" or "Kildean (ford)". */
char *phrase_crossing(const Crossing *crossing);

/* A line's width, or a sea's mean depth, rounded as the sheets give it. */
double phrase_breadth(const Battle *battle, const Feature *feature);
char *phrase_size(const Table *table, const Feature *feature);

/* "3 × Big wood"; or "3 of the 12 × 8″ woods", where a second × would read as a third side. For one, just the name. */
char *phrase_count(int count, const char *name);

/* "C: body, crown" or the club's name for the piece, with phrase_host, or `plain` if it has neither; and then, for a
 * copy, "twin of 3". */
char *phrase_about(const Table *table, const Feature *feature, bool numbered, const char *plain);

/* Where the tape goes for a piece: to its middle or cross, or to its corners, with `between` those. */
char *phrase_piece_place(const Table *table, const Feature *feature, const char *between);

/* "arrow to 2 o’clock", "length 3:30–9:30" or "faces 12 o’clock". Where the hour is too coarse for a long piece, it
 * adds where that end lies. For a piece that is laid by its corners, it says which they are; and a landform is turned
 * by its triangle. */
char *phrase_direction(const Table *table, const Feature *feature);

/* All that a terrain does, in a sentence or two, but for its height. */
char *phrase_flat_effects(const Terrain *terrain, bool desert, bool branch, Units units);

/* The same for a card or chart: a hill has its usual layers, and what they hide. */
char *phrase_effects(const Rules *rules, const Terrain *terrain, bool desert, bool branch, Units units);

/* "Forest: replaces a ★ card or hill." Which landscapes bring a card in, and in place of what; or "". */
char *phrase_causes(const Rules *rules, const Terrain *terrain);

/* For each cause in turn, "Forest" and then "rough → woods, hill → woods (×2)". Ends with NULL. */
GStrv phrase_exchanges(const Table *table);

/* "threw 3, and drew hill (5), blank": a force's cards, each with its number on the map. That is its feature's, or on
 * a reconnaissance its own. */
char *phrase_draws(const Table *table, int force, bool recon);

/* A method's name, and then a paragraph on each of its steps, as pairs of a lead and its text. Ends with NULL. */
GStrv phrase_story(const Table *table);

/* "8 × 4 ft table · ground scale 1″ = 10 yd" */
char *phrase_table(const Battle *battle);

/* "2, 5–8": the places that are `used`, numbered from `first`. A range has `shortest` places or more. */
char *phrase_runs(const bool *used, int count, int first, int shortest);

/* height_text.c: whether a layer stands for any height. Another game's has none, unless the scenario gives one. */
bool heights_are_measured(const Table *table);

/* What so many layers stand for: "20 ft". */
ShortText phrase_rise(const Table *table, int layers);

/* Their top, as a map has it: "275′" or "165 m"; or "+2" where heights are not measured. */
ShortText phrase_altitude(const Table *table, int layers);

/* What ground of this height blocks sight for: "creatures up to ogres and trolls". */
char *phrase_blocks(const Rules *rules, double feet);

/* What a terrain does on this table, with the heights of these features of it. With none, it has its usual layers. */
char *phrase_effects_here(const Table *table, const Terrain *terrain, bool branch, const GPtrArray *features);

/* deployment_text.c: where each force sets up, who comes later, and the objectives. */
enum { MOST_ZONE_CORNERS = 12 }; /* that are worth measuring one by one */

/* A zone's corners. If part of its rim is an arc round the table's centre, only the arc's ends are among them, and
 * `radius_mm` is set. */
Path *zone_corners(const Battle *battle, const Zone *zone, double *radius_mm);

/* For each zone and arrival in turn, a force's name and then the rest of a sentence about it. Ends with NULL. */
GStrv phrase_deployment(const Table *table);

/* The same for each objective. */
GStrv phrase_objectives(const Table *table);
