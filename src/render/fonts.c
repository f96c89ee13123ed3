/* Every call here names its own configuration. Fontconfig's current one belongs to the host. */
#include "render/fonts.h"

#include "base/words.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

struct Fonts {
    GStrv files;
    bool may_use_system;
    PangoContext *own, *all; /* each is NULL until it is needed */
};

Fonts *fonts_new(const char *const *files, bool may_use_system)
{
    Fonts *fonts = g_new(Fonts, 1);
    *fonts = (Fonts){.files = g_strdupv((char **)files), .may_use_system = may_use_system};
    return fonts;
}

static PangoFcFontMap *map_of(PangoContext *context)
{
    return PANGO_FC_FONT_MAP(pango_context_get_font_map(context));
}

/* Pango sorts fonts in threads that it never joins. Each holds a reference to the map until it ends, and must not find
 * the map emptied, or the process gone. */
static void await_threads(PangoFcFontMap *map)
{
    enum { STEP_US = 200, MOST_STEPS = 25000 };
    for (int step = 0; step < MOST_STEPS && g_atomic_int_get(&G_OBJECT(map)->ref_count) > 1; step++)
        g_usleep(STEP_US);
}

static void close_context(PangoContext *context)
{
    await_threads(map_of(context));
    pango_fc_font_map_set_config(map_of(context), NULL); /* Pango 1.50 never lets go of it otherwise */
    g_object_unref(context);
}

void fonts_free(Fonts *fonts)
{
    g_clear_pointer(&fonts->own, close_context);
    g_clear_pointer(&fonts->all, close_context);
    g_strfreev(fonts->files);
    g_free(fonts);
}

/* Takes the configuration. */
static PangoContext *open_context(const Fonts *fonts, FcConfig *config)
{
    /* File by file, because adding a whole folder makes Fontconfig complain about its cache. */
    for (char **file = fonts->files; file && *file; file++)
        FcConfigAppFontAddFile(config, (const FcChar8 *)*file);
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    FcConfigDestroy(config);

    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_cairo_context_set_resolution(context, 72);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

static PangoContext *fonts_context(Fonts *fonts, bool with_system_fonts)
{
    const bool system = with_system_fonts && fonts->may_use_system;
    PangoContext **context = system ? &fonts->all : &fonts->own;
    if (!*context)
        *context = open_context(fonts, system ? FcInitLoadConfigAndFonts() : FcConfigCreate());
    return *context;
}

static FcConfig *fonts_config(Fonts *fonts, bool with_system_fonts)
{
    return pango_fc_font_map_get_config(map_of(fonts_context(fonts, with_system_fonts)));
}

static bool has_family(FcConfig *config, const char *family)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    FcFontSet *found = FcFontList(config, pattern, NULL);
    const bool any = found && found->nfont > 0;
    g_clear_pointer(&found, FcFontSetDestroy);
    FcPatternDestroy(pattern);
    return any;
}

static bool has_any(FcConfig *config)
{
    const FcFontSet *own = FcConfigGetFonts(config, FcSetApplication), *system = FcConfigGetFonts(config, FcSetSystem);
    return (own && own->nfont > 0) || (system && system->nfont > 0);
}

static const char *system_serif(FcConfig *config)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "serif", NULL);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(config, pattern, &result);
    FcChar8 *name = NULL;
    const char *family = g_intern_string(
        match && FcPatternGetString(match, FC_FAMILY, 0, &name) == FcResultMatch ? (const char *)name : "serif");
    g_clear_pointer(&match, FcPatternDestroy);
    FcPatternDestroy(pattern);
    return family;
}

Typeface typeface_choose(Fonts *fonts, Report *report, const Theme *theme)
{
    static const char USUAL[] = "Linux Libertine O";
    Typeface typeface = {fonts, .family = theme->font,
                         .needs_system = !has_family(fonts_config(fonts, false), theme->font)};
    FcConfig *config = fonts_config(fonts, typeface.needs_system);
    if (has_family(config, theme->font))
        return typeface;
    if (!has_any(config))
        report_error(report, NOWHERE, "there are no fonts to print with");
    /* Pango would substitute without a word. */
    typeface.family = has_family(config, USUAL) ? USUAL : system_serif(config);
    diagnostic_hint(report_warning(report, theme->font_span, "the font `%s` is not installed, so `%s` stands in for it",
                                   theme->font, typeface.family),
                    fonts->may_use_system ? "install it, or put its files in ~/.local/share/sandtable/fonts"
                                          : "add its files");
    return typeface;
}

void typeface_warn_of_letters(const Typeface *typeface, Report *report, const char *letters)
{
    enum { MOST_NAMED = 40 };
    g_autofree char *named = words_one_line(letters, MOST_NAMED);
    diagnostic_hint(report_warning(report, NOWHERE, "no font has the characters `%s`, so they print as `?`", named),
                    "%s a font for that script, such as one of the Noto family",
                    typeface->fonts->may_use_system ? "install" : "add");
}

PangoContext *typeface_context(const Typeface *typeface, bool with_system_fonts)
{
    return fonts_context(typeface->fonts, with_system_fonts || typeface->needs_system);
}
