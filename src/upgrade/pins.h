/* Pins as earlier versions wrote them: under `pinned`, in full and in millimetres, by version 1.0; and by the editor of
 * version 1.1, which kept a method's dice in check with entries for the pieces that it had never rolled. */
#pragma once

#include "yaml/draft.h"

/* Turns them into today's, in a scenario's tree. Those under `pinned` go before the other `features`, as they were laid;
 * but with `last` they follow them, for a saved table that knows those by their indexes. */
void upgrade_pins(Report *report, Node *scenario, bool last);

/* The same for the text of a sound scenario, so that its entries are those that were read. It returns the draft, which
 * may be NULL. */
Draft *upgrade_draft(Draft *draft);
