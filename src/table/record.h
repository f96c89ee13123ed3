/* A held table's record: what its cards or dice gave, for the sheets to tell. Nothing replays it. It is the value of a
 * scenario's `held` (docs/features.md), and says what it can as a saved table does. */
#pragma once

#include "table/table.h"

/* In place of a story that would not be true. */
#define UNTOLD_HEADING "The throws"
#define UNTOLD_STORY "not given, as the table has been changed since it was rolled"

/* Adds it to a map. `notes` are those that choosing the terrain gave, one to a line. */
void record_write(Node *record, const Table *table, const char *notes);

/* Gives a bare table its deal and notes, and adds to any procedure that it has. False after a fault. */
bool record_read(Report *report, const Node *record, Table *table);

/* The story tells of pieces by the numbers that they had, which their entries keep. Once the table is laid from these
 * descriptions, this puts in the numbers that they have now. */
void record_renumber(Table *table, const GPtrArray *descriptions);

/* What follows a piece in the story: its number and its twin's, in brackets; or for NULL, that it was taken off. */
ShortText record_mention(const Feature *feature);
