#include "cli/disk.h"

#include "base/png.h"
#include "base/source.h"

#define SIGNATURE "sandtable "

/* Where a file's format has room for a comment, and what goes round the comment's text. */
typedef struct {
    size_t at;
    const char *before, *after; /* NULL for a PNG, whose comment is a chunk */
    bool overwrites;            /* the room is there already, in a header of fixed size */
} CommentSlot;

/* The same for a file with or without its checksum. */
static CommentSlot find_slot(GBytes *file)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(file, &size);
    if (bytes_start_with(file, "\x89PNG"))
        return (CommentSlot){PNG_HEADER_BYTES, NULL, NULL, false};
    if (bytes_start_with(file, "STL "))
        return (CommentSlot){strlen("STL "), "", "", true};
    if (bytes_start_with(file, "%PDF")) { /* after the last trailer, where it moves nothing that an offset points to */
        size_t at = size;
        while (at > 0 && data[at - 1] != '>')
            at--;
        return (CommentSlot){at, "\n% ", "", false};
    }
    const char *tag_end = bytes_start_with(file, "<?xml") ? memchr(data, '>', size) : NULL;
    return tag_end ? (CommentSlot){(size_t)(tag_end + 1 - data), "\n<!-- ", " -->", false}
                   : (CommentSlot){0, "999\n", "\n", false};
}

/* The checksum of a file, as a comment, leaving out of account the `gap` bytes in its slot. */
static GString *make_comment(const char *data, size_t size, CommentSlot slot, size_t gap, const char *name)
{
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(digest, (const guchar *)name, (gssize)strlen(name) + 1);
    g_checksum_update(digest, (const guchar *)data, (gssize)slot.at);
    g_checksum_update(digest, (const guchar *)data + slot.at + gap, (gssize)(size - slot.at - gap));
    g_autoptr(GString) text = slot.before ? g_string_new(slot.before) : g_string_new_len("Comment", sizeof "Comment");
    g_string_append_printf(text, SIGNATURE "%s%s", g_checksum_get_string(digest), slot.after ? slot.after : "");
    return slot.before ? g_steal_pointer(&text) : png_chunk("tEXt", text->str, text->len);
}

/* All are one length. */
static size_t comment_length(CommentSlot slot)
{
    g_autoptr(GString) sample = make_comment("", 0, (CommentSlot){0, slot.before, slot.after, false}, 0, "");
    return sample->len;
}

GBytes *checksum_add(GBytes *file, const char *name)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(file, &size);
    const CommentSlot slot = find_slot(file);
    const size_t gap = slot.overwrites ? comment_length(slot) : 0;
    g_autoptr(GString) comment = make_comment(data, size, slot, gap, name);
    GString *marked = g_string_erase(g_string_new_len(data, (gssize)size), (gssize)slot.at, (gssize)gap);
    return g_string_free_to_bytes(g_string_insert_len(marked, (gssize)slot.at, comment->str, (gssize)comment->len));
}

bool checksum_matches(GBytes *file, const char *name)
{
    gsize size = 0;
    const char *data = file ? g_bytes_get_data(file, &size) : NULL;
    if (!data)
        return false;
    const CommentSlot slot = find_slot(file);
    const size_t length = comment_length(slot);
    if (slot.at + length > size)
        return false;
    g_autoptr(GString) comment = make_comment(data, size, slot, length, name);
    return memcmp(data + slot.at, comment->str, comment->len) == 0;
}
