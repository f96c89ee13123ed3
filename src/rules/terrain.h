/* One kind of terrain. Code asks about its properties and never about its name, so that house rules need no C. */
#pragma once

#include "rules/traits.h"
#include "symbol/symbol.h"

/* What a commander wants a card for: to keep ground open, to stand on, or to get in the enemy's way. */
typedef enum { TACTIC_OPEN, TACTIC_HOLD, TACTIC_HINDER } Tactic;

typedef enum { CROSSING_FORD, CROSSING_BRIDGE } CrossingKind;

extern const char *const CROSSING_NAMES[];

/* Every text in the rules belongs to the rules' tree, and is "" rather than NULL unless it says otherwise. */

typedef struct {
    const char *name, *word; /* as a heading has it, and as a sentence does */
    const char *movement, *charge, *effects;
    bool usual_charge; /* `charge` is the built-in text */
} Effects;

enum { DESERT_COLUMNS = 5 };

/* A row of the desert chart. */
typedef struct {
    const char *name, *word;         /* NULL if there is no row */
    const char *row[DESERT_COLUMNS]; /* type, cover, hide, to hit, special */
    const char *effects, *footnote;
    bool from_text; /* the published chart lacks this row */
} DesertEntry;

typedef struct {
    const char *id;
    const Node *aliases;  /* may be NULL */
    const Node *styles;   /* likewise: other looks that it may have, each under a name that is an alias too */
    const char *style;    /* the name of the one that this is; NULL for the terrain itself */
    const char *group;    /* its heading in the editor's palette; NULL to go by its traits */
    const char *stand_in; /* for a method's own terrain, the id of the one that it is like; else NULL */
    Effects text;
    Effects branch; /* for a tributary */
    DesertEntry desert;
    bool ruling; /* the effects are our ruling */

    Shape shape; /* makes its outline */
    Traits traits;
    Painter painter;
    const Symbol *symbol; /* drawn in the painter's colours, in place of its art; or NULL */
    bool coloured;
    Colour colour;
    double length_mm, width_mm; /* typical; a stacked piece's body */
    bool own_size;              /* that size is a user's */
    int least_layers, most_layers;

    Tactic tactic;
    bool star, line, water, passable, cover, shuns_desert;
    double screen_ft;      /* height of what grows or towers on it */
    double depth_ft;       /* below the table */
    double edge_mm;        /* how far in one can see */
    double unfortified_mm; /* how far behind it no sangar may stand */
    CrossingKind crossing; /* how a road of this kind crosses water */
    int points;            /* for one length of wall */
} Terrain;

/* Reads an entry of the rules' `terrain` map. `like` is the terrain that it starts from, or NULL. */
Terrain terrain_read(Report *report, SymbolStore *symbols, const Node *node, const Terrain *like);

/* Reads an entry of its `styles`. The result is the terrain in all but its name and art. */
Terrain terrain_read_style(Report *report, SymbolStore *symbols, const Node *node, const Terrain *plain);

/* What its symbol is checked on. A line may run the length of a large table. */
SymbolSubject terrain_usual_piece(const Terrain *terrain);

/* The keys that a terrain's `desert` entry and a weather entry share. */
DesertEntry desert_entry_read(Report *report, const Node *node, DesertEntry fallback, const char *name,
                              const char *word);

/* Whether it has any of these traits. A NULL terrain, such as a ford's, has none. */
static inline bool terrain_has(const Terrain *terrain, Traits traits)
{
    return terrain && terrain->traits & traits;
}

/* Whether it makes no feature, and only keeps its ground open. */
static inline bool terrain_is_blank(const Terrain *terrain)
{
    return !terrain_has(terrain, TRAIT_AREA | TRAIT_LINEAR | TRAIT_COASTAL | TRAIT_BOUGHT);
}

/* Whether it is a contour or a hollow, which shapes the ground and is no piece that lies on it. */
static inline bool terrain_is_contour(const Terrain *terrain)
{
    return terrain_has(terrain, TRAITS_OF_CONTOURS);
}

/* Whether a club can own pieces of it. */
static inline bool terrain_can_be_owned(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_AREA | TRAIT_LINEAR) && !terrain_is_contour(terrain);
}

/* What a scenario asks for it by. */
static inline const char *terrain_kind(const Terrain *terrain)
{
    return terrain->style ? terrain->style : terrain->id;
}

/* Whether a card can show it. */
static inline bool terrain_is_card(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_SURVEYED) ||
           !terrain_has(terrain, TRAIT_TRAFFIC | TRAIT_COASTAL | TRAIT_BOUGHT | TRAITS_OF_CONTOURS);
}

/* Whether it can be sent from one edge of the table to another. */
static inline bool terrain_can_run(const Terrain *terrain)
{
    return terrain_has(terrain, TRAIT_CHANNEL | TRAIT_TRAFFIC | TRAIT_COASTAL);
}

/* Whether a club's piece of one terrain will do for another. */
static inline bool terrain_serves(const Terrain *owned, const Terrain *wanted)
{
    return owned == wanted || (wanted && g_strcmp0(wanted->stand_in, owned->id) == 0);
}

/* Whether it stops a march, except at a ford or bridge. */
static inline bool terrain_is_closed(const Terrain *terrain)
{
    return terrain->water || !terrain->passable;
}

/* Whether a fight uses this terrain's desert rules: in a desert, or where it has no others. */
bool terrain_uses_desert_rules(const Terrain *terrain, bool desert);

const char *terrain_name(const Terrain *terrain, bool desert);

/* The card as running text calls it: "wooded hill", "blank". */
static inline const char *terrain_word(const Terrain *terrain)
{
    return terrain->text.word;
}

/* The other names of a terrain or landscape: the list itself, or NULL after a fault. */
const Node *aliases_read(Report *report, const Node *list);
