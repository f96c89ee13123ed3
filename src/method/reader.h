/* What the files that read a method share. */
#pragma once

#include "method/method.h"

enum { MOST_LOOKUPS = 200 };

typedef struct {
    Report *report;
    const Rules *rules;
    Scope scope;
    RegionNames region_names;
    const Node *tables, *tags; /* maps, or NULL */
    Method *method;
    const Node *within; /* the entry of `tables` that is being read, or NULL */
    bool overgrown;     /* it has passed the limit of terms, and said so */
} MethodReader;

/* read.c. An author's own words, with their lengths in the table's units. The method owns them. NULL for NULL. */
const char *say_read(const MethodReader *reader, const Node *node, int most_chars);

/* terms.c. NULL for NULL. The method owns the result, which after a fault gives nothing. */
const Term *term_read(MethodReader *reader, const Node *node, Sort sort);
Term *term_new(MethodReader *reader, TermKind kind, const Node *node);
void term_free(Term *term);
PlacingTerms placing_read(MethodReader *reader, const Node *entry);

/* The entries of `each`. A NULL flag is one that cannot be named here. */
void each_read(MethodReader *reader, const Node *list, bool *kind, bool *player, bool *cell, MethodRegion *cells);

/* lookups.c */
bool is_lookup(const Node *node);
const Term *lookup_read(MethodReader *reader, const Node *node, Sort sort);
void lookup_free(Lookup *lookup);

/* The input that a `for` names; NULL for NULL, or after a fault. */
const Setting *choices_read(const MethodReader *reader, const Node *name);

/* Reports each table that nothing uses, or that can never come to an end. */
void lookups_check(MethodReader *reader);

/* limits.c. A terrain, a tag or a list of them; NULL is every piece. */
Kinds kinds_read(const MethodReader *reader, const Node *list);
void method_rules_read(MethodReader *reader, const Node *list);

/* idle.c. Reports each key that could do nothing, whatever the dice gave, and each input or region that nothing uses.
 */
void report_idle_keys(const MethodReader *reader, const Node *tree);

/* Does nothing unless the entry has that key. */
void warn_of_idle_key(const MethodReader *reader, const Node *entry, const char *key, const char *why);
