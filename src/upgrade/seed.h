/* A seed keeps its table, and version 1.0 read each wide space (U+3000) in a YAML file as a plain one. */
#pragma once

#include "yaml/node.h"

/* Makes them plain in the seed of a scenario that was just parsed, unless its file escapes them, as `pin` does. */
void upgrade_seed(Node *scenario);
