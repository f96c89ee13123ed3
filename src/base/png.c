#include "base/png.h"

#include <zlib.h>

GString *png_chunk(const char type[4], const void *data, size_t length)
{
    const guint32 size = GUINT32_TO_BE((guint32)length);
    const guint32 check = GUINT32_TO_BE((guint32)crc32(crc32(0, (const Bytef *)type, 4), data, (uInt)length));
    GString *chunk = g_string_new_len((const char *)&size, 4);
    g_string_append_len(chunk, type, 4);
    g_string_append_len(chunk, data, (gssize)length);
    return g_string_append_len(chunk, (const char *)&check, 4);
}
