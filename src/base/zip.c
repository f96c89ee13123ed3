#include "base/zip.h"

#include <zlib.h>

enum { VERSION_NEEDED = 10, NAMES_IN_UTF8 = 1 << 11, FIRST_OF_1980 = 0x21 };

/* Info-ZIP's unzip takes the names of an archive from MS-DOS to be in its code page, whatever their flags say. */
enum { MADE_ON_UNIX = 3 << 8, PLAIN_FILE_MODE = 0100644 };

static void put(GByteArray *out, guint64 number, int size)
{
    for (int i = 0; i < size; i++)
        g_byte_array_append(out, &(guint8){(guint8)(number >> 8 * i)}, 1);
}

/* What a file's own header and its entry in the directory have in common. */
static void put_facts(GByteArray *out, const NamedBytes *file)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(file->bytes, &size);
    put(out, VERSION_NEEDED, 2);
    put(out, NAMES_IN_UTF8, 2);
    put(out, 0, 4); /* not compressed, and at midnight */
    put(out, FIRST_OF_1980, 2);
    put(out, crc32_z(0, data, size), 4);
    put(out, size, 4);
    put(out, size, 4);
    put(out, strlen(file->name), 2);
    put(out, 0, 2);
}

GBytes *zip_files(const GPtrArray *files)
{
    GByteArray *out = g_byte_array_new();
    g_autoptr(GByteArray) directory = g_byte_array_new();
    FOR_EACH (const NamedBytes, file, files) {
        put(directory, 0x02014b50, 4);
        put(directory, MADE_ON_UNIX | VERSION_NEEDED, 2);
        put_facts(directory, file);
        put(directory, 0, 6); /* no comment, disk number or inner attributes */
        put(directory, (guint64)PLAIN_FILE_MODE << 16, 4);
        put(directory, out->len, 4);
        g_byte_array_append(directory, (const guint8 *)file->name, (guint)strlen(file->name));

        put(out, 0x04034b50, 4);
        put_facts(out, file);
        g_byte_array_append(out, (const guint8 *)file->name, (guint)strlen(file->name));
        g_byte_array_append(out, g_bytes_get_data(file->bytes, NULL), (guint)g_bytes_get_size(file->bytes));
    }
    const guint start = out->len;
    g_byte_array_append(out, directory->data, directory->len);
    put(out, 0x06054b50, 8);
    put(out, files->len, 2);
    put(out, files->len, 2);
    put(out, directory->len, 4);
    put(out, start, 4);
    put(out, 0, 2);
    return g_byte_array_free_to_bytes(out);
}
