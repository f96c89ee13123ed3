/* What Cairo cannot put in a file, added afterwards. */
#pragma once

#include "base/base.h"

/* Appends the viewer preferences that turn off print scaling. False if the file is not laid out as expected. */
bool amend_pdf(GByteArray *pdf, bool duplex);

/* Adds the stamp as a comment. */
void amend_svg(GByteArray *svg, const char *stamp);

/* Adds the stamp, and the resolution, so that the picture prints at its true size. */
void amend_png(GByteArray *png, const char *stamp, double pixels_per_mm);
