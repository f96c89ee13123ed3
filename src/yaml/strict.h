/* Saved tables that were edited by hand. Version 1.0 opened some that are not quite JSON, so they must still open. */
#pragma once

#include "base/base.h"

/* The text with these put right: single quotes; tabs, line ends and stray backslashes within quotes; and numbers like
 * `.5`, `007` or one too large to hold. True JSON means the same afterwards, but a NUL becomes a space. */
char *strict_json(const char *text);
