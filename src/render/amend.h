/* What Cairo cannot put in a file, added afterwards. */
#pragma once

#include "base/base.h"

/* Appends the viewer preferences that turn off print scaling, and mends some slips of Cairo's. Every page gains
 * `page_entries`, unless that is NULL. False if the file is not laid out as expected. */
bool amend_pdf(GString *pdf, bool duplex, const char *page_entries);

/* Adds the resolution, so that the picture prints at its true size. */
void amend_png(GString *png, double pixels_per_mm);
