#include "editor/lettering.h"

#include "render/text.h"

enum { MOST_BYTES = 16000 }; /* less than one text may hold; the pages warn of anything after that */

static void add_words(GString *words, const char *text)
{
    if (text && !g_str_is_ascii(text))
        g_string_append_printf(words, "%s\n", text);
}

/* From the values alone, since comments are not printed. */
static void add_tree(GString *words, const Node *node)
{
    if (node && node->items) {
        FOR_EACH (const Node, item, node->items)
            add_tree(words, item);
    } else if (node) {
        add_words(words, node->text);
    }
}

void lettering_check(const Board *board, Report *report)
{
    const Input *input = &board->job->input;
    const GArray *collection = board->scenario->preferences.collection;
    g_autoptr(GString) words = g_string_new("");
    add_tree(words, input->tree);
    add_tree(words, input->rules->house);
    for (int i = 0; collection && i < LENGTH(collection); i++)
        add_words(words, g_array_index(collection, Owned, i).name);
    if (words->len > MOST_BYTES)
        g_string_truncate(words, (gsize)(g_utf8_prev_char(words->str + MOST_BYTES) - words->str));
    g_autoptr(Document) document =
        document_new(report, board->core.fonts, input->theme, (DocumentPlan){.format = FORMAT_SVG});
    if (words->len && report_error_count(report) == 0)
        text_free(text_new(document, (Type){.size_pt = LEAST_LABEL_PT}, 0, NULL, words->str));
}
