/* What the files that read a method share. Each file calls only those that are listed before it. */
#pragma once

#include "method/method.h"

enum { MOST_LOOKUPS = 200 };

typedef struct {
    Report *report;
    const Rules *rules;
    Scope scope;
    const Node *tags; /* a map, or NULL */
    Method *method;
    const Node *within; /* the entry of `tables` that is being read, or NULL */
    bool overgrown;     /* it has passed the limit of terms, and said so */
} MethodReader;

/* reader.c. The method owns the term. */
Term *term_new(MethodReader *reader, TermKind kind, const Node *node);

/* An author's own words, with their lengths in the table's units. The method owns them. NULL for NULL. */
const char *say_read(const MethodReader *reader, const Node *node, int most_chars);

/* The input that a `for` names; NULL for NULL, or after a fault. */
const Setting *choices_read(const MethodReader *reader, const Node *name);

/* The entries of `each`. A NULL flag is one that cannot be named here. */
void each_read(MethodReader *reader, const Node *list, bool *kind, bool *player, bool *cell, MethodRegion *cells);

/* tags.c. A terrain, a tag or a list of them; NULL is every piece. */
Kinds kinds_read(const MethodReader *reader, const Node *list);

/* Reports that the node is no terrain, no key of `map` and none of `words`. */
void report_unknown_kind(const MethodReader *reader, const Node *node, const char *what, const Node *map,
                         const char *const *words);

/* idle.c. Reports each key that could do nothing, whatever the dice gave, and each input or region that nothing uses.
 */
void report_idle_keys(const MethodReader *reader, const Node *tree);

/* Does nothing unless the entry has that key. */
void warn_of_idle_key(const MethodReader *reader, const Node *entry, const char *key, const char *why);

/* lookup_checks.c. The table that was read from this node; or NULL. */
const Lookup *lookup_find(const MethodReader *reader, const Node *node);

/* Reports each face that has no row, or two. */
void lookup_check_faces(Report *report, const Lookup *lookup);

/* Reports each table that nothing uses, or that can never come to an end. */
void lookups_check(MethodReader *reader);

/* terms.c. NULL for NULL. The method owns the result, which after a fault gives nothing. */
const Term *term_read(MethodReader *reader, const Node *node, Sort sort);
PlacingTerms placing_read(MethodReader *reader, const Node *entry);

/* limits.c */
void method_rules_read(MethodReader *reader, const Node *list);

/* chart_text.c. Gives a sound method its `procedure`, and each step its words. */
void write_chart_text(Method *method, const Node *tree, const Rules *rules, const Battle *battle);
