/* When the table's size or units change, the positions and bare lengths in the text must still mean something. */
#pragma once

#include "table/battle.h"
#include "yaml/draft.h"

/* Every position keeps its place on the table, in proportion, and every piece and length stays as large as it was. */
bool reframe(Draft *draft, const Battle *from, const Battle *to);
