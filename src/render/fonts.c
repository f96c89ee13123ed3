#include "render/fonts.h"

#include "base/words.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

struct Fonts {
    char *family;
    bool needs_system; /* the family is not among our own */
    PangoContext *own, *all;
};

/* File by file, because adding a whole folder makes Fontconfig complain about its cache. */
static void add_folder(FcConfig *config, const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *lower = g_ascii_strdown(name, -1);
        if (g_str_has_suffix(lower, ".otf") || g_str_has_suffix(lower, ".ttf") || g_str_has_suffix(lower, ".ttc"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    g_ptr_array_sort(paths, words_compare);
    FOR_EACH (const char, path, paths)
        FcConfigAppFontAddFile(config, (const FcChar8 *)path);
}

static void add_own_fonts(FcConfig *config)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *bin = g_path_get_dirname(program ? program : ".");
    g_autofree char *users = g_build_filename(g_get_user_data_dir(), "sandtable", "fonts", NULL);
    g_autofree char *installed = g_build_filename(bin, "..", "share", "sandtable", "fonts", NULL);
    g_autofree char *built = g_build_filename(bin, "fonts", NULL),
                    *checkout = g_build_filename(bin, "..", "fonts", NULL);
    add_folder(config, users);
    if (g_file_test(built, G_FILE_TEST_IS_DIR)) { /* run from the build folder */
        add_folder(config, built);
        add_folder(config, checkout);
    } else {
        add_folder(config, g_file_test(installed, G_FILE_TEST_IS_DIR) ? installed : FONT_DIR);
    }
}

static PangoContext *open_context(FcConfig *config)
{
    add_own_fonts(config);
    FcConfigSetCurrent(config); /* or Cairo loads the system's configuration behind our back */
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

PangoContext *fonts_context(Fonts *fonts, bool with_system_fonts)
{
    if (!with_system_fonts && !fonts->needs_system)
        return fonts->own;
    if (!fonts->all)
        fonts->all = open_context(FcInitLoadConfigAndFonts());
    return fonts->all;
}

/* Whether the configuration that open_context last made current has this family. */
static bool has_family(const char *family)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    FcFontSet *found = FcFontList(NULL, pattern, NULL);
    const bool any = found && found->nfont > 0;
    if (found)
        FcFontSetDestroy(found);
    FcPatternDestroy(pattern);
    return any;
}

static char *system_serif(void)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "serif", NULL);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcChar8 *name = NULL;
    char *family = g_strdup(
        match && FcPatternGetString(match, FC_FAMILY, 0, &name) == FcResultMatch ? (const char *)name : "serif");
    if (match)
        FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    return family;
}

Fonts *fonts_new(Report *report, const Theme *theme)
{
    static const char USUAL[] = "Linux Libertine O";
    Fonts *fonts = g_new0(Fonts, 1);
    fonts->own = open_context(FcConfigCreate());
    fonts->needs_system = !has_family(theme->font);
    fonts_context(fonts, false);
    /* Pango would substitute without a word. */
    if (has_family(theme->font)) {
        fonts->family = g_strdup(theme->font);
    } else {
        fonts->family = has_family(USUAL) ? g_strdup(USUAL) : system_serif();
        diagnostic_hint(report_warning(report, theme->font_span,
                                       "the font `%s` is not installed, so `%s` stands in for it", theme->font,
                                       fonts->family),
                        "install it, or put its files in ~/.local/share/sandtable/fonts");
    }
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    g_clear_object(&fonts->own);
    g_clear_object(&fonts->all);
    g_free(fonts->family);
    g_free(fonts);
}

const char *fonts_family(const Fonts *fonts)
{
    return fonts->family;
}
