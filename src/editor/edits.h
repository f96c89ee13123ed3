/* What gestures.c and settings.c can do to a scenario, by the file that does it. A Node that is not const is taken, and
 * a NULL one removes its key. */
#pragma once

#include "editor/change.h"
#include "editor/handles.h"

/* adding.c: gestures that put a feature on the table, or take a feature or crossing off. The table must be held. */

/* Whether a new piece of this terrain can be put down whole, or drawn point by point. */
bool adding_drops(const Terrain *terrain);
bool adding_draws(const Terrain *terrain);

/* One point is the place of a piece, which reaches `size` east and north; or with no size, of the usual piece. More
 * points are its outline or its path. */
void adding_feature(Change *change, const Terrain *terrain, const Terrain *style, const Path *points, Point size);

/* A step away; or several, if other pieces stand there. */
Point adding_free_spot(const Board *board, Point from, Point step);

/* Beside the original. */
void adding_copy(Change *change, const Feature *feature);

void adding_remove(Change *change, const MapPiece *piece);

/* Puts a piece of another terrain in its place, with its outline and name. */
void adding_exchange(Change *change, const Feature *feature, const Terrain *terrain);

/* shaping.c: gestures that change where a feature lies, or its form. The table must be held. A twin follows. */

/* What stands on it goes with it. */
void shaping_move(Change *change, const Feature *feature, const Motion *motion);

/* The points take the place of its handles. */
void shaping_reshape(Change *change, const Feature *feature, const Path *points);

void shaping_widen(Change *change, const Feature *line, double width_mm);

/* Makes it that standard hill or owned piece; or with neither, a piece of its own. */
void shaping_use(Change *change, const Feature *feature, const StandardHill *hill, const Owned *owned);

/* Moves a description that may be in no scenario yet. `feature` is what it gave before. */
void shaping_carry(Description *description, const Feature *feature, const Motion *motion, const Battle *battle);

/* typing.c: the numbers in a piece's boxes. */

/* Along and across its arrow, about its mark. */
Box piece_extent(const MapPiece *piece);

/* The motion that makes its `east`, `north`, `angle`, `length` or `width` read as typed; after an error, any. */
Motion typing_motion(Change *change, const MapPiece *piece, const char *key, const Node *typed);

/* crossings.c: gestures on fords and bridges. The table must be held. Each is put on the nearest water, and on a road
 * that crosses there. */

/* It takes the place of one that is there already. Returns its entry, or −1 after an error. */
int crossing_add(Change *change, CrossingKind kind, Point at);
void crossing_move(Change *change, int index, Point to);

/* After a change to a road or watercourse, which made this motion, its crossings lie where the two now meet. */
void crossings_follow(Change *change, const Feature *line, const Motion *motion);

/* hosts.c: what stands upon what. A scenario says so by name, and a player by putting one piece on another. */

/* What a feature would stand upon, if its mark were there: a larger area, or a road that it straddles. Or NULL. */
const Feature *hosts_under(const Table *table, const Feature *feature, Point at);

/* After a move, an entry leaves a host that it is no longer by, and takes any new one that has a name. */
void hosts_follow(Change *change, int entry, const Feature *feature, Point at);

/* The feature, and then all that stands on it or along it, however deep. The result borrows them. */
GPtrArray *hosts_load(const Change *change, const Feature *feature);

/* Whether the piece is an objective that a player has put on part of this load. One that is `upon` it follows unasked,
 * and one that the game placed belongs to the table. */
bool hosts_bear(const Change *change, const GPtrArray *load, const MapPiece *piece);

/* After a change to its form, guests that it no longer reaches leave it, for whatever it stands upon; or `all` do. */
void hosts_shed(Change *change, const Feature *feature, bool all);

/* Says that it is meant to stand upon what is under it, which gets a name if it has none; or that it is not. */
void hosts_declare(Change *change, const Feature *feature, bool meant);

/* Names an entry, or with NULL takes its name away. Whatever rests on it follows. */
void hosts_rename(Change *change, int entry, const char *name);

/* Shows an entry's name on the map, or keeps it off. */
void hosts_label(Change *change, int entry, bool shown);

/* objectives.c: gestures on objectives. Before any, `objectives` is written as a list that has one entry for each. */

/* More or fewer, for the engine to place. */
void objectives_set_count(Change *change, int count);

/* The rest are for a table that is held. Under a symmetry they act on the objective at its image too. */
void objective_add(Change *change, Point at, double reach_mm);
void objective_move(Change *change, int index, Point to);
void objective_lock(Change *change, int index, bool locked);
void objective_remove(Change *change, int index);

void objective_set(Change *change, int index, const char *key, Node *value);

/* Those that stand upon a feature follow its new name; or with NULL, stay where they are. */
void objectives_rehost(Change *change, const char *old_name, const char *name);

/* zones.c: gestures on deployment zones. Before any, `deployment` is written as a list that has one entry for each.
 * Under a symmetry, a zone is added, reshaped and removed together with the one at its image. */

void zone_add(Change *change, int force, const Path *outline);
void zone_reshape(Change *change, int index, const Path *outline);
void zone_give(Change *change, int index, int force);
void zone_remove(Change *change, int index);

/* The motion that gives it this size east and north, or as much as the table has. It keeps to the edges that it lies
 * along, or else to its middle. */
Motion zone_sizing(const Battle *battle, const Zone *zone, Point size);

/* arrivals.c: gestures on the arrows of troops that come on later. */

/* Each is put on the nearest edge. */
void arrival_add(Change *change, int force, Point at);
void arrival_move(Change *change, int index, Point to);

void arrival_set(Change *change, int index, const char *key, Node *value);
void arrival_remove(Change *change, int index);

/* forces.c: changes to the list of forces. A force that had no name of its own is given the one that it had from its
 * edge. */

/* Writes a map for each, with its name; and with its landscape, if `terrain` lists them in turn. */
void forces_fix_names(Change *change);

void forces_add(Change *change);

/* With its zones, cards and sangars. */
void forces_remove(Change *change, int force);

/* Whatever names it follows. */
void forces_rename(Change *change, int force, const char *name);

void forces_set(Change *change, int force, const char *key, Node *value);

/* reframe.c: when the table's size or units change, the positions and bare lengths in the text must still mean
 * something. */

/* Every position keeps its place on the table, in proportion, and every length stays as long as it was. */
bool reframe(Draft *draft, const Battle *from, const Battle *to);

/* Afterwards, pieces and zones that are given by a size are scaled as outlines were; but not standard hills, or those
 * that people own. A map by hand that names its ground scale still covers as much ground.
 * A reference for the caller, or NULL after an error. */
Board *reframe_pieces(Report *report, Board *board, const Battle *from);
