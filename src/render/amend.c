#include "render/amend.h"

#include <zlib.h>

static const char *find_last(const GByteArray *bytes, const char *word)
{
    const size_t length = strlen(word);
    for (size_t at = bytes->len; at >= length; at--)
        if (memcmp(bytes->data + at - length, word, length) == 0)
            return (const char *)bytes->data + at - length;
    return NULL;
}

/* The dictionary that opens after `from`, without its closing `>>`, which is the last before `end_word`. */
static char *open_dictionary(const GByteArray *pdf, const char *from, const char *end_word)
{
    const char *end =
        from ? memmem(from, (size_t)((const char *)pdf->data + pdf->len - from), end_word, strlen(end_word)) : NULL;
    g_autofree char *text = end ? g_strndup(from, (gsize)(end - from)) : NULL;
    const char *open = text ? strstr(text, "<<") : NULL, *close = open ? g_strrstr(open, ">>") : NULL;
    return close ? g_strndup(open, (gsize)(close - open)) : NULL;
}

/* An incremental update: a new copy of the catalog, and a cross-reference section that points to it. It needs the
 * plain trailer of PDF 1.4. */
bool amend_pdf(GByteArray *pdf, bool duplex)
{
    g_autofree char *trailer = open_dictionary(pdf, find_last(pdf, "trailer"), "startxref");
    const char *root = trailer ? strstr(trailer, "/Root") : NULL, *start = find_last(pdf, "startxref");
    if (!root || !start)
        return false;
    const guint64 number = g_ascii_strtoull(root + strlen("/Root"), NULL, 10);
    const guint64 previous = g_ascii_strtoull(start + strlen("startxref"), NULL, 10);
    g_autofree char *header = g_strdup_printf("\n%" G_GUINT64_FORMAT " 0 obj", number);
    g_autofree char *catalog = open_dictionary(pdf, find_last(pdf, header), "endobj");
    if (!catalog)
        return false;

    g_autoptr(GString) update = g_string_new(header + 1);
    g_string_append_printf(update,
                           "\n%s   /ViewerPreferences << /PrintScaling /None /DisplayDocTitle true%s >>\n>>\nendobj\n",
                           catalog, duplex ? " /Duplex /DuplexFlipLongEdge" : "");
    const gsize table_at = pdf->len + update->len;
    g_string_append_printf(update, "xref\n0 1\n0000000000 65535 f \n%" G_GUINT64_FORMAT " 1\n%010u 00000 n \n", number,
                           pdf->len);
    g_string_append_printf(update, "trailer\n%s   /Prev %" G_GUINT64_FORMAT "\n>>\nstartxref\n%zu\n%%%%EOF\n", trailer,
                           previous, table_at);
    g_byte_array_append(pdf, (const guint8 *)update->str, (guint)update->len);
    return true;
}

static void insert(GByteArray *bytes, guint at, const void *data, guint length)
{
    const guint tail = bytes->len - at;
    g_byte_array_set_size(bytes, bytes->len + length);
    memmove(bytes->data + at + length, bytes->data + at, tail);
    memcpy(bytes->data + at, data, length);
}

void amend_svg(GByteArray *svg, const char *stamp)
{
    const guint8 *line_end = svg->len ? memchr(svg->data, '\n', svg->len) : NULL; /* after the XML declaration */
    g_autofree char *comment = g_strdup_printf("<!-- %s -->\n", stamp);
    if (line_end)
        insert(svg, (guint)(line_end + 1 - svg->data), comment, (guint)strlen(comment));
}

static void insert_chunk(GByteArray *png, const char *type, const void *data, guint length)
{
    enum { AFTER_HEADER = 33 };
    if (png->len < AFTER_HEADER)
        return;
    const guint32 size = GUINT32_TO_BE(length);
    const guint32 check = GUINT32_TO_BE((guint32)crc32(crc32(0, (const Bytef *)type, 4), data, length));
    insert(png, AFTER_HEADER, &check, 4);
    insert(png, AFTER_HEADER, data, length);
    insert(png, AFTER_HEADER, type, 4);
    insert(png, AFTER_HEADER, &size, 4);
}

void amend_png(GByteArray *png, const char *stamp, double pixels_per_mm)
{
    const guint32 per_metre = GUINT32_TO_BE((guint32)lround(pixels_per_mm * 1000));
    const guint32 density[] = {per_metre, per_metre, GUINT32_TO_BE(1U << 24)}; /* the ninth byte says "metres" */
    g_autoptr(GString) comment = g_string_append(g_string_new_len("Comment", sizeof "Comment"), stamp);
    insert_chunk(png, "pHYs", density, 9);
    insert_chunk(png, "tEXt", comment->str, (guint)comment->len);
}
