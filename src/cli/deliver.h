/* Where a command's product goes. Pages called `X` and the saved table `X.table.json` are a pair, and are never left to
 * disagree without a word. */
#pragma once

#include "cli/run.h"

/* Each has the core make the product, and queues it: one for each kind of Writes. */
void deliver_pages(const Run *run);
void deliver_pack(const Run *run);
void deliver_text(const Run *run);
void deliver_starter(const Run *run);
void deliver_check(const Run *run);
