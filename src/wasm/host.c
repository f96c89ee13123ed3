#include "wasm/host.h"

#include <fontconfig/fontconfig.h>
#include <time.h>

static gint64 now(void)
{
    return time(NULL);
}

Editor *host_start(const char *font_files, const char *locale)
{
    /* Pango and Cairo would look for a system's fonts, and complain that there are none. */
    FcConfigSetCurrent(FcConfigCreate());
    g_auto(GStrv) fonts = g_strsplit(font_files, "\n", -1);
    const Host host = {.font_files = (const char *const *)fonts, .letter_paper = sandtable_is_letter_locale(locale)};
    return editor_new(sandtable_new(&host), &(Folder){.now = now});
}

char *host_answer(Editor *editor, char *request)
{
    g_autoptr(GBytes) asked = g_bytes_new_take(request, strlen(request));
    g_autoptr(GBytes) answer = editor_answer(editor, asked);
    return g_strndup(g_bytes_get_data(answer, NULL), g_bytes_get_size(answer));
}

char *host_font_name(const char *file)
{
    FcPattern *font = FcFreeTypeQuery((const FcChar8 *)file, 0, NULL, &(int){0});
    FcBool outline = FcFalse;
    if (!font)
        return NULL;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcChar8 *name = outline ? FcPatternFormat(font, (const FcChar8 *)"%{family[0]} %{style[0]}") : NULL;
    FcPatternDestroy(font);
    return (char *)name;
}
