/* The passes that lay a table, in the order in which they run, and the tools that they share. */
#pragma once

#include "place/ground.h"

/* cards.c: pinned features, and the wind that they and the recorded dunes imply. */
void lay_pins(Ground *ground);
/* cards.c: the hills, woods and blanks that the players laid themselves. */
void lay_recorded_areas(Ground *ground);
/* lines.c: returns the first line that found no course, or NULL. */
const Line *lay_lines(Ground *ground);
/* cards.c: recorded watercourses, and then the cards that the commanders choose ground for. */
void lay_other_cards(Ground *ground);
/* grow.c: flat features spread from their claims into the ground round them. */
void grow_areas(Ground *ground);
/* crossings.c: bridges and fords. False if some ground stays out of reach. */
bool lay_crossings(Ground *ground);
/* walls.c: returns the first force whose sangars found no ground, or −1. */
int lay_walls(Ground *ground);

/* A place where a commander might lay a card. */
typedef struct {
    Pose pose;
    double score;
} Spot;

/* tactics.c: spots for a card, best first. */
GArray *tactics_spots(const Ground *ground, int draw, Random *random);

/* pieces.c and streams.c: each models a card at the first spot that works, and moves the card there. */
bool lay_piece(Ground *ground, int draw, const GArray *spots, Random *random);
bool lay_stream(Ground *ground, int draw, const GArray *spots, Random *random);

/* coast.c */
bool lay_coast(Ground *ground, int line, Edge edge, Random *random);

/* owned.c: how many of an entry in the collection are still free. */
int owned_left(const Ground *ground, int entry);
/* The feature takes `count` of an entry; for entry −1, it is one to make. */
void owned_take(Ground *ground, Feature *feature, int entry, int count);
/* The entry with most lengths left for a linear terrain, or −1. */
int owned_lengths(const Ground *ground, const Terrain *terrain);
/* Takes the lengths for a linear feature if there are enough, and otherwise marks it as one to make. */
void owned_take_lengths(Ground *ground, Feature *feature, int entry);
/* Counts a pinned feature's pieces as used. */
void owned_take_pinned(Ground *ground, Feature *feature);
