/* The passes that lay a table. attempt.c gives their order, and place.c adds the objectives to the best. */
#pragma once

#include "place/ground.h"

/* pins.c. Lays what is given exactly. Also holds the places that are to be kept clear, and settles the wind, which any
 * dune whose direction is given implies. */
void lay_pins(Ground *ground);

/* lines.c. Returns the first line that found no course, or NULL. */
const Request *lay_lines(Ground *ground);

/* Whether it is a method's line that is to lie by one of its pieces, and so waits for lay_sited. */
static inline bool line_waits(const Request *request)
{
    return request->kind == REQUEST_LINE && request->siting && request->siting->company->len;
}

/* A method's line that finds no course is dropped. */
void lay_method_line(Ground *ground, const Request *request);

/* pieces.c. The hills, woods and open ground whose place is given. They go down before the lines, which can bend round
 * them. */
void lay_given_areas(Ground *ground);

/* The watercourses whose place is given, what `features` asks for, and then every other piece in its turn. */
void lay_other_pieces(Ground *ground);

/* grow.c. Flat features spread from their claims into the ground round them. */
void grow_areas(Ground *ground);

/* sited.c. A method's pieces, with its fords and bridges, and the lines that had to wait for what they are to lie
 * beside. */
void lay_sited(Ground *ground);

/* borders.c. Lays the hedges, walls and fences that run `along` a feature; or else the rest, such as a towpath. Each
 * unbroken stretch is a feature. */
void lay_borders(Ground *ground, bool hedges);

/* walls.c. Returns the first length of sangar that found no ground, or NULL. */
const Request *lay_walls(Ground *ground);

/* numbers.c. Sorts the features into the order in which players lay them, numbers them, and letters each stacked piece
 * and landform that has none. The table must have its relief. */
void number_features(Table *table);

/* Whether a piece on the table has it. */
bool letter_is_taken(const Table *table, const char *letter);

/* objectives.c. Spreads those that have no position evenly between the zones of a finished table, on ground that can be
 * reached. The two sides are served alike unless the terrain is in the way. */
void lay_objectives(Ground *ground);

/* A rule of the method that the objective would break at this place, or NULL. */
const Clause *objective_breaks(const Ground *ground, const Objective *objective, Point at);

/* attempt.c. One try at a whole table. */
typedef struct {
    Ground *ground;
    int unplaced;             /* how many pieces */
    const Request *lost_line; /* one that found no course, after which nothing more was laid; or NULL */
    const Request *lost_wall; /* one that found no ground, or NULL */
    bool cut_off;             /* some ground cannot be reached */
    int cramped_zones;        /* how many have too little ground to deploy on */
    gint64 work;              /* what it cost */
    gint64 work_before;       /* with the ground's effort, this would make it again */
} Attempt;

/* The caller frees its ground. */
Attempt attempt_table(const Task *task, Effort effort);

/* 0 if it can be played on, and higher the worse it is. */
int attempt_faults(const Attempt *attempt);
