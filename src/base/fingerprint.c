#include "base/fingerprint.h"

#include <zlib.h>

ShortText fingerprint_of(const char *text)
{
    const size_t length = strlen(text);
    return short_text("%lx-%zx", crc32_z(0, (const Bytef *)text, length), length);
}
