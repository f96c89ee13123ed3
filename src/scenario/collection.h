/* One entry of `collection`, by itself. */
#pragma once

#include "table/request.h"

/* Its name lives as long as `texts`. False if it has no kind or size. */
bool owned_read(Report *report, const Node *entry, const Rules *rules, Units units, GStringChunk *texts, Owned *owned);

/* What it is called if it has no `name`: by its size and kind. */
char *owned_usual_name(const Owned *owned, Units units);
