#pragma once

#include "base/prose.h"

/* A short name for a long text, by which to tell whether it has changed. It is quick, and no defence against forgery.
 */
ShortText fingerprint_of(const char *text);
