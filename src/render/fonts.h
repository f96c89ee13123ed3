/* The fonts that text is laid out in. The program's own are loaded alone, which takes 2 ms where the system's whole set
 * can take 200; those are loaded only when a text or a theme needs them. */
#pragma once

#include "render/theme.h"

#include <pango/pango.h>

typedef struct Fonts Fonts;

/* Opens none of the files yet. `files` ends with NULL. Without `may_use_system` there are no fonts but these. */
Fonts *fonts_new(const char *const *files, bool may_use_system);
void fonts_free(Fonts *fonts);

/* The family that a document is set in. */
typedef struct {
    Fonts *fonts;       /* borrowed */
    const char *family; /* borrowed, perhaps from the theme */
    bool needs_system;  /* the family is not among our own */
} Typeface;

/* Warns if the theme's typeface is not to be had, and names its substitute. */
Typeface typeface_choose(Fonts *fonts, Report *report, const Theme *theme);

/* Of letters that no font has. */
void typeface_warn_of_letters(const Typeface *typeface, Report *report, const char *letters);

/* A context that measures in points, with true spacing. It belongs to the fonts. */
PangoContext *typeface_context(const Typeface *typeface, bool with_system_fonts);
