/* A method's aims for the table as a whole: no wide empty span, no open lane, and zones hidden from each other. */
#pragma once

#include "place/ground.h"

/* A piece as it bears on the aims. */
typedef struct {
    const Terrain *terrain;
    const PathIndex *rim; /* about its own origin */
    Pose pose;
    bool twinned; /* its image counts too */
} Screen;

typedef struct Aims Aims;

/* With all that is on the table already, and `slots` for pieces that may yet move. NULL if the method has no aims. */
Aims *aims_new(const Ground *ground, int slots);
void aims_free(Aims *aims);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Aims, aims_free)

/* Puts a piece in a slot, in place of what was there. NULL empties it. */
void aims_put(Aims *aims, int slot, const Screen *screen);

/* Prepares to weigh places for the piece in a slot, by leaving it out. −1 leaves out none. */
void aims_lift(Aims *aims, int slot);

/* How far short the table falls with the lifted piece here, or nowhere for NULL. 0 once every aim is met. */
double aims_cost(Aims *aims, const Screen *screen);

/* A place where a piece would help, by a number from 0 to 1. False if there is none. */
bool aims_suggest(const Aims *aims, double choice, Point *at);

/* The work done since this was last asked. */
gint64 aims_take_work(Aims *aims);

/* The demands that a finished table misses by more than is fair to expect. */
GPtrArray *aims_missed(const Ground *ground);
