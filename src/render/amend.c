#include "render/amend.h"

#include "base/png.h"

static const char *find_last(const GString *bytes, const char *word)
{
    const size_t length = strlen(word);
    for (size_t at = bytes->len; at >= length; at--)
        if (memcmp(bytes->str + at - length, word, length) == 0)
            return bytes->str + at - length;
    return NULL;
}

static char *find_from(const GString *bytes, const char *from, const char *word)
{
    return memmem(from, (size_t)(bytes->str + bytes->len - from), word, strlen(word));
}

/* The dictionary that opens after `from`, without its closing `>>`, which is the last before `end_word`. */
static char *open_dictionary(const GString *pdf, const char *from, const char *end_word)
{
    const char *end = from ? find_from(pdf, from, end_word) : NULL;
    g_autofree char *text = end ? g_strndup(from, (gsize)(end - from)) : NULL;
    const char *open = text ? strstr(text, "<<") : NULL, *close = open ? g_strrstr(open, ">>") : NULL;
    return close ? g_strndup(open, (gsize)(close - open)) : NULL;
}

/* Writes `right` over the first `wrong` within the last object that holds `mark`. They are of one length, so that no
 * offset moves. */
static void correct(GString *pdf, const char *mark, const char *wrong, const char *right)
{
    const char *from = find_last(pdf, mark);
    char *end = from ? find_from(pdf, from, "endobj") : NULL, *at = end ? find_from(pdf, from, wrong) : NULL;
    if (at && at < end)
        memcpy(at, right, strlen(wrong));
}

/* Cairo names a picture in a page's resources once for each use, and PDF forbids a key to repeat. */
static void blank_repeated_pictures(GString *pdf)
{
    for (char *list = pdf->str; (list = find_from(pdf, list, "\n   /XObject <<")); list++) {
        const char *end = find_from(pdf, list, " >>");
        for (char *entry = list; end && (entry = memmem(entry + 1, (size_t)(end - entry), " /x", 3));) {
            const char *last = memchr(entry, 'R', (size_t)(end - entry));
            const size_t length = last ? (size_t)(last + 1 - entry) : 0;
            if (last && memmem(list, (size_t)(entry - list), entry, length))
                memset(entry, ' ', length);
        }
    }
}

/* New copies of objects to go at the end of a file, and the cross-reference section that points to them. */
typedef struct {
    const GString *pdf;
    GString *objects, *table;
} Update;

/* `header` is the start of the object's "12 0 obj", or NULL. */
static bool add_entries(const Update *update, const char *header, const char *entries)
{
    g_autofree char *dictionary = open_dictionary(update->pdf, header, "endobj");
    if (!dictionary)
        return false;
    const guint64 number = g_ascii_strtoull(header, NULL, 10);
    g_string_append_printf(update->table, "%" G_GUINT64_FORMAT " 1\n%010" G_GSIZE_FORMAT " 00000 n \n", number,
                           update->pdf->len + update->objects->len);
    g_string_append_printf(update->objects, "%" G_GUINT64_FORMAT " 0 obj\n%s%s>>\nendobj\n", number, dictionary,
                           entries);
    return true;
}

static bool add_to_pages(const Update *update, const char *entries)
{
    const char *const start = update->pdf->str;
    bool added = false;
    for (const char *page = start; (page = find_from(update->pdf, page, " 0 obj\n<< /Type /Page ")); page++) {
        const char *header = page;
        while (header > start && g_ascii_isdigit(header[-1]))
            header--;
        added = add_entries(update, header, entries);
    }
    return added;
}

/* An incremental update. It needs the plain trailer of PDF 1.4; `/Version` then overrides the header, since
 * `/PrintScaling` is of 1.6 and `/Duplex` of 1.7. */
bool amend_pdf(GString *pdf, bool duplex, const char *page_entries)
{
    /* Cairo 1.16 gives the outline a count below zero and the date no prefix, both of which PDF forbids. */
    correct(pdf, "\n<< /Type /Outlines", "/Count -", "/Count  ");
    if (!find_last(pdf, "/CreationDate (D:"))
        correct(pdf, "\n   /CreationDate (", "   /CreationDate (", " /CreationDate (D:");
    blank_repeated_pictures(pdf);
    g_autofree char *trailer = open_dictionary(pdf, find_last(pdf, "trailer"), "startxref");
    const char *root = trailer ? strstr(trailer, "/Root") : NULL, *start = find_last(pdf, "startxref");
    if (!root || !start)
        return false;
    const guint64 number = g_ascii_strtoull(root + strlen("/Root"), NULL, 10);
    const guint64 previous = g_ascii_strtoull(start + strlen("startxref"), NULL, 10);
    g_autofree char *header = g_strdup_printf("\n%" G_GUINT64_FORMAT " 0 obj", number);
    g_autofree char *preferences =
        g_strdup_printf("   /Version /1.7\n   /ViewerPreferences << /PrintScaling /None /DisplayDocTitle true%s >>\n",
                        duplex ? " /Duplex /DuplexFlipLongEdge" : "");
    g_autoptr(GString) objects = g_string_new(""), table = g_string_new("xref\n0 1\n0000000000 65535 f \n");
    const Update update = {pdf, objects, table};
    if ((page_entries && !add_to_pages(&update, page_entries)) ||
        !add_entries(&update, find_last(pdf, header), preferences))
        return false;
    g_string_append_printf(table,
                           "trailer\n%s   /Prev %" G_GUINT64_FORMAT "\n>>\nstartxref\n%" G_GSIZE_FORMAT "\n%%%%EOF\n",
                           trailer, previous, pdf->len + objects->len);
    g_string_append(g_string_append(pdf, objects->str), table->str);
    return true;
}

void amend_png(GString *png, double pixels_per_mm)
{
    if (png->len < PNG_HEADER_BYTES) /* Cairo failed, and has said so */
        return;
    const guint32 per_metre = GUINT32_TO_BE((guint32)lround(pixels_per_mm * 1000));
    const guint32 density[] = {per_metre, per_metre, GUINT32_TO_BE(1U << 24)}; /* the ninth byte says "metres" */
    g_autoptr(GString) chunk = png_chunk("pHYs", density, 9);
    g_string_insert_len(png, PNG_HEADER_BYTES, chunk->str, (gssize)chunk->len);
}
