/* The input is one request from the editor's page. Whatever it is, the answer must be a JSON object; and the text that
 * a gesture gives must have a table. */
#include "fuzz.h"

#include "sandtable.h"

#include <fontconfig/fontconfig.h>
#include <jansson.h>

#define TYPEFACE "/usr/share/fonts/opentype/linux-libertine/LinLibertine_" /* where Debian has it */
static const char *const FONTS[] = {TYPEFACE "R.otf", TYPEFACE "RI.otf", TYPEFACE "RZ.otf", NULL};

static Sandtable *core; /* its fonts are too slow to load for each input */

static void open_core(void)
{
    /* Or Pango loads the system's, in which LeakSanitizer takes a few of Fontconfig's offsets for leaks. */
    FcConfig *empty = FcConfigCreate();
    FcConfigSetCurrent(empty);
    FcConfigDestroy(empty);
    core = sandtable_new(&(Host){.font_files = FONTS});
}

static void close_core(void)
{
    g_clear_pointer(&core, sandtable_free);
}

static GBytes *read_file(G_GNUC_UNUSED void *context, G_GNUC_UNUSED Report *report, G_GNUC_UNUSED const char *name)
{
    return g_bytes_new_static("draws: 0\n", strlen("draws: 0\n"));
}

static bool write_file(G_GNUC_UNUSED void *context, G_GNUC_UNUSED Report *report, const char *name,
                       G_GNUC_UNUSED GBytes *text, G_GNUC_UNUSED bool keep_old)
{
    if (strpbrk(name, "/\\") || *name == '.')
        g_error("`%s` is not a plain file in the folder", name);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!core && atexit(close_core) == 0)
        open_core();
    g_autoptr(Editor) editor = editor_new(core, &(Folder){"club", "fight.yaml", read_file, write_file, NULL, NULL});
    g_autoptr(GBytes) request = fuzz_bytes(data, size), bytes = editor_answer(editor, request);
    json_auto_t *answer = json_loadb(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL);
    if (!json_is_object(answer))
        g_error("the answer is not a JSON object");
    if (json_object_get(answer, "selected") && !json_is_object(json_object_get(answer, "table")))
        g_error("a gesture gave a text that has no table");
    return 0;
}
