/* Every key at the top of a scenario, each declared once. The reader, the writer, the editor's plain controls and the
 * schema all follow these rows. */
#pragma once

#include "scenario/scenario.h"

/* What a plain key takes, and the type of its field. */
typedef enum {
    KEY_IRREGULAR, /* it has no field: read.c and write.c call code of its own */
    KEY_LINE,      /* const char *: text on one line; "" by default */
    KEY_TEXT,      /* const char *: text, or a list of its lines; "" by default */
    KEY_CHOICE,    /* an enum: the index of one of `choices` */
    KEY_SWITCH,    /* bool: whether it is the second of two `choices` */
    KEY_NUMBER,    /* double */
    KEY_LENGTH,    /* double: millimetres */
} KeyType;

/* The part of the editor's forms that has its control. */
typedef enum {
    FORM_NONE, /* it has none, or editor/fight.c places it by name */
    FORM_BATTLE,
    FORM_GROUND,
    FORM_MORE,
    FORM_MATERIAL,
} KeyForm;

/* What a change in the editor does to the terrain that is on the table. */
typedef enum {
    TERRAIN_UNTOUCHED, /* it has no bearing on that */
    TERRAIN_HELD,      /* it might move it, so the table is held first */
    TERRAIN_ROLLS,     /* but for what is locked */
} TerrainEffect;

typedef struct {
    size_t offset, size;
} KeyField;

#define KEY_FIELD(member) .field = {offsetof(Scenario, member), sizeof((Scenario *)0)->member}

typedef struct {
    const char *name;

    KeyType type;
    KeyField field;
    const char *const *choices; /* as read_choice takes them */
    const char *noun;           /* what a message calls a choice, if not by the key's name */
    Range range;                /* of a number or length */
    double usual;               /* the default number or length, or the index of the default choice */
    const char *help;           /* for the schema, which has an irregular key's by hand */
    int most_chars;             /* of a line or text */

    bool from_method; /* the method's value stands in for one that is left out */
    bool recorded;    /* a held table keeps the value that it was rolled with, whatever the key now says */
    bool always;      /* it is written even when it has its default */
    bool saved;       /* a saved table has it too, for the pages to read. Its field must be in `battle` */

    const char *label;         /* of its control. The editor can set any key that has one */
    const char *const *labels; /* one for each choice */
    const char *hint;          /* what stands in its empty box, or NULL */
    KeyForm form;
    TerrainEffect effect;
} Key;

/* Ends with one that has no name. */
extern const Key KEYS[];

/* NULL if there is none. */
const Key *key_find(const char *name);

/* Adds the keys that are `saved` to the root of a saved table, but for those that have their default. */
void keys_save(Node *root, const Battle *battle);

/* Reads them from there into the table's battle. */
void keys_load(Table *table, Report *report, const Node *root);

/* These are for plain keys, and `field` points to the value. */

/* `value` may be NULL. A bare length is in `bare_unit_mm`, and a text is kept in `texts`. */
void key_read(const Key *key, void *field, Report *report, const Node *value, double bare_unit_mm, GStringChunk *texts);

/* A length is a bare number of millimetres. */
Node *key_write(const Key *key, const void *field);

bool key_is_usual(const Key *key, const void *field);

static inline const void *key_field(const Key *key, const Scenario *scenario)
{
    return (const char *)scenario + key->field.offset;
}
