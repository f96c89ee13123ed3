/* Where a feature's outline is not what the writer of its entry would expect. */
#pragma once

#include "table/description.h"

/* For a description whose features have been derived. */
void warn_of_outlines(Report *report, const Description *description, const Battle *battle);
