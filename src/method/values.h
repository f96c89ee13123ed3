/* A method's numbers: counts, lengths, sizes and shares, with its inputs, which may stand for them or be their unit. */
#pragma once

#include "base/random.h"
#include "table/battle.h"

/* So many dice and a number, times a unit. A range is one die that nobody throws. */
typedef struct {
    int dice, sides;
    double plus, unit; /* the unit is 1, or for a length its millimetres */
    bool thrown;
    ShortText words; /* "2D6″", "2 to 3" */
} Amount;

static inline double amount_least(const Amount *amount)
{
    return (amount->dice + amount->plus) * amount->unit;
}

static inline double amount_most(const Amount *amount)
{
    return (amount->dice * amount->sides + amount->plus) * amount->unit;
}

/* What the dice show, with the number added: the value, in its unit. */
double amount_throw(const Amount *amount, Random *random);

typedef struct {
    Range length_mm, width_mm; /* a width of 0 is in the terrain's own proportion */
    ShortText words;
    Path *outline;       /* about the middle of its extent, which is the size; or NULL. Its term owns it */
    const char *corners; /* of that outline, in words */
    bool across;         /* it is no size, but sends a line from edge to edge */
} SizeRange;

/* One of the method's `inputs`, with the value that it has for this fight. */
typedef struct {
    const char *key, *name; /* folded, and as typed */
    const Node *choices;    /* a list of texts; or NULL if it is a number or a length */
    int choice;
    const Landscape *landscape; /* the first that `hexes` gives for that choice; or NULL */
    Amount amount;
    bool is_length;
    bool used; /* some value of the method names it */
} Setting;

/* All that reading a value or a region needs. */
typedef struct {
    Report *report;
    const Rules *rules;
    const Battle *battle;
    GArray *settings, *regions; /* of Setting, and of NamedRegion */
    GStringChunk *texts;
    const Node *tables; /* a map, or NULL */
} Scope;

enum { MOST_SETTINGS = 20, MOST_CHOICES = 20, MOST_PIECES = 300 };

/* Fills in the scope's settings from the method's `inputs` and `with`. */
void settings_read(const Scope *scope, const Node *method);

/* NULL if there is no such input. It is then `used`. */
const Setting *setting_find(const Scope *scope, const char *name);

/* The index of a choice, or −1. */
int setting_choice(const Setting *setting, const char *name);

/* Each gives 0 for NULL, or after a fault. A count is `3`, `2..3`, `d3+2` or `1 per 12in` of the table's length. */
Amount count_read(const Scope *scope, const Node *node);
Amount dice_read(const Scope *scope, const Node *node);
Amount distance_read(const Scope *scope, const Node *node);

/* A distance with no chance in it. */
Amount span_read(const Scope *scope, const Node *node);

/* `6x4in`, `6..12in` or `4..6 x 3bw`. */
SizeRange size_read(const Scope *scope, const Node *node);

/* A list of corners, each like `[8in, 0]`. */
SizeRange outline_read(const Scope *scope, const Node *node);

/* `25%`, `1/3` or `1 in 3`. */
bool is_share(const Node *node);
double share_read(const Scope *scope, const Node *node);

/* A key as a node of its own, so that it can be read, and blamed, as a value is. It borrows the text. */
Node key_as_node(const Node *entry);
