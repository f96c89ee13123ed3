/* A user's theme cannot name a painter that came after it, and should suit that painter all the same. */
#pragma once

#include "yaml/node.h"

/* Gives each later painter the colours that the theme has for an earlier one like it, where it has none of its own. */
void upgrade_theme(Node *theme);
