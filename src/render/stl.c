#include "render/stl.h"

/* It must not start with "solid", which marks the text form. */
static const char HEADER[80] = "STL in millimetres, from sandtable";

static void add_word(GByteArray *file, guint32 word)
{
    word = GUINT32_TO_LE(word);
    g_byte_array_append(file, (const guint8 *)&word, sizeof word);
}

static void add_vertex(GByteArray *file, Vertex vertex)
{
    guint32 words[3];
    memcpy(words, &vertex, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i++)
        add_word(file, words[i]);
}

static Vertex normal_of(const Facet *facet)
{
    const Vertex *at = facet->corners;
    const double a[] = {at[1].x - at[0].x, at[1].y - at[0].y, at[1].z - at[0].z},
                 b[] = {at[2].x - at[0].x, at[2].y - at[0].y, at[2].z - at[0].z};
    const double x = a[1] * b[2] - a[2] * b[1], y = a[2] * b[0] - a[0] * b[2], z = a[0] * b[1] - a[1] * b[0],
                 length = sqrt(x * x + y * y + z * z);
    return (Vertex){(float)(x / length), (float)(y / length), (float)(z / length)};
}

GBytes *facets_to_stl(const GArray *facets)
{
    static const guint8 NO_ATTRIBUTES[2] = {0};
    GByteArray *file = g_byte_array_append(g_byte_array_new(), (const guint8 *)HEADER, sizeof HEADER);
    add_word(file, facets->len);
    FOR_EACH_IN (const Facet, facet, facets) {
        add_vertex(file, normal_of(facet));
        for (int i = 0; i < COUNT_OF(facet->corners); i++)
            add_vertex(file, facet->corners[i]);
        g_byte_array_append(file, NO_ATTRIBUTES, sizeof NO_ATTRIBUTES);
    }
    return g_byte_array_free_to_bytes(file);
}
