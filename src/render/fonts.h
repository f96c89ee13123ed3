/* The fonts that text is laid out in. The program's own are loaded alone, which takes 2 ms where the system's whole set
 * can take 200; those are loaded only when a text or a theme needs them. */
#pragma once

#include "render/theme.h"

#include <pango/pango.h>

typedef struct Fonts Fonts;

/* Warns if the theme's typeface is not to be had, and names its substitute. */
Fonts *fonts_new(Report *report, const Theme *theme);
void fonts_free(Fonts *fonts);

const char *fonts_family(const Fonts *fonts);

/* A context that measures in points, with true spacing. It belongs to `fonts`. */
PangoContext *fonts_context(Fonts *fonts, bool with_system_fonts);
