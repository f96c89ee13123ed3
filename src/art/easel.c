/* A symbol's inks, and the plates that they go on. */
#include "art/easel.h"

#define SHADOW_STRENGTH 0.3

void easel_next_layer(ArtEasel *easel)
{
    g_ptr_array_set_size(easel->plates, 0);
}

static bool colours_match(Colour a, Colour b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

static bool styles_match(const Style *a, const Style *b)
{
    return colours_match(a->fill, b->fill) && colours_match(a->line, b->line) && a->width == b->width &&
           a->dash == b->dash && a->gap == b->gap && a->sheer == b->sheer && a->filled == b->filled &&
           a->square == b->square;
}

Plate *easel_plate(ArtEasel *easel, Style style)
{
    FOR_EACH (Plate, plate, easel->plates)
        if (styles_match(plate_style(plate), &style))
            return plate;
    Plate *plate = brush_plate(&easel->brush, style);
    g_ptr_array_add(easel->plates, plate);
    return plate;
}

const SymbolInk *easel_pick(const SymbolInks *inks, guint32 seed)
{
    Random random = random_from(seed);
    return inks->count ? &inks->of[random_below(&random, inks->count)] : NULL;
}

static Colour pigment_colour(const Brush *brush, const SymbolInk *ink, int index)
{
    const int owner = ink->pigments[index].palette;
    const Palette palette = owner == PALETTE_OWN      ? brush->ink
                            : owner == PALETTE_GROUND ? brush->theme->painters[brush_ground(brush)]
                                                      : brush->theme->painters[owner];
    const Colour tones[] = {palette.fill, palette.shade, palette.line, WHITE};
    return tones[ink->pigments[index].tone];
}

/* With no tints there is no mixing either, and the first colour stands for all. */
Colour easel_colour(const ArtEasel *easel, const SymbolInk *ink)
{
    Colour mixed = pigment_colour(&easel->brush, ink, 0);
    for (int i = 1; i < ink->count && easel->brush.tints; i++)
        mixed = colour_mix(mixed, pigment_colour(&easel->brush, ink, i), 1.0 / (i + 1));
    return mixed;
}

bool easel_fill(const ArtEasel *easel, const SymbolInk *ink, Style *style)
{
    if (!ink || (ink->strength < 1 && !easel->brush.tints))
        return false;
    *style = style_wash(easel_colour(easel, ink), ink->strength);
    return true;
}

Style easel_line(const ArtEasel *easel, const SymbolInk *ink, double width)
{
    Style style = style_line(easel_colour(easel, ink), width);
    style.sheer = easel->brush.tints ? 1 - ink->strength : 0;
    return style;
}

Style easel_shadow(const ArtEasel *easel, double *reach)
{
    const bool tints = easel->brush.tints;
    *reach = tints ? *reach : fmin(*reach / 2, 2.5 * easel->brush.pen);
    return style_wash(easel->brush.ink.line, tints ? SHADOW_STRENGTH : 1);
}
