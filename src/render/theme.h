/* Inks, type and spacing: templates/colour.yaml, with a theme laid over it (docs/themes.md). */
#pragma once

#include "base/source.h"
#include "rules/terrain.h"

#define WHITE ((Colour){1, 1, 1})

/* The least sizes that any page uses, in points. */
#define LEAST_RULE_PT 8.0
#define LEAST_LABEL_PT 6.0

typedef struct {
    Colour fill, shade, line;
} Palette;

typedef struct {
    Node *tree;
    Node *own; /* what a saved table keeps: a built-in theme's name, or the user's overrides; NULL for the default */
    const char *font;
    Span font_span;
    double title_pt, heading_pt, body_pt, small_pt, label_pt, card_name_pt;
    double margin_mm, map_margin_mm, card_padding_mm, line_weight;
    bool tints, texture;
    Colour text, faint, rule, accent, band, grid, dead_ground;
    Season season;
    Palette painters[PAINTER_COUNT]; /* in that season */
    double figure_mm; /* the height of the figures that houses are to suit, or 0. It is for the theme's owner to set */
} Theme;

/* `choice` is a built-in theme's name, a file's name, a map of overrides, or NULL. Usable even after faults. */
Theme *theme_load(const Files *files, Report *report, const Node *choice, Season season);
void theme_free(Theme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theme, theme_free)

/* Those at the top of a theme's file. */
extern const char *const THEME_KEYS[];

/* Whatever is not plainly a file's name must be a built-in theme. */
bool theme_names_a_file(const Node *choice);

/* Sides that have zones take turns at two inks, as the armies in a history book do. */
static inline Colour theme_side_ink(const Theme *theme, int force)
{
    return force % 2 ? theme->dead_ground : theme->accent;
}

/* The painter's palette, or one made from the terrain's own colour. */
Palette theme_palette(const Theme *theme, const Terrain *terrain);

Colour colour_mix(Colour from, Colour to, double share);
