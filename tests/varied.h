/* Scenarios of every sort, by number. Each gives the same text under any compiler. */
#pragma once

/* Across landscapes, lines, sizes and draws. Its seed is its number. */
char *varied_scenario(int index);

/* The same in the landscapes of other periods, alone and mixed, and with the cards that none of those brings. */
char *varied_periods(int index);

/* Across everything that bears on the deal: landscapes, throws, substitutes, recorded cards, house decks and
 * collections. */
char *varied_deal(int index);

/* A scenario with features by hand, and often zones, objectives and a card draw round them. The features that have a
 * position keep to cells of their own, so that they break no guarantee. */
char *varied_features(int index);

/* A built-in method on some table, often with zones, lines, features or owned pieces of the scenario's own. */
char *varied_method(int index);

/* Rolled hills that join into a landscape, by cards or a method; or cards and rivers on a landform that is drawn. */
char *varied_relief(int index);
