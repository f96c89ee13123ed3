/* A sheet's outlines, set into data/sheet.dxf.in, which explains the form of the tags. They are plain POLYLINEs, which
 * the oldest software reads too. */
#include "render/cutfile.h"

#include "base/source.h"

enum { MODEL_SPACE = 1, FIRST_FREE_HANDLE = 0x1F };

typedef struct {
    GString *tags;
    unsigned next_handle;
    Box extents;
} Outlines;

/* Returns its handle. */
static unsigned begin_entity(Outlines *outlines, const char *type, unsigned owner, CutLayer layer)
{
    g_string_append_printf(outlines->tags, "0 %s|5 %X|330 %X|100 AcDbEntity|8 %s\n", type, outlines->next_handle, owner,
                           CUT_LAYERS[layer].name);
    return outlines->next_handle++;
}

static void add_ring(Outlines *outlines, const Path *ring, CutLayer layer, double sheet_height)
{
    const unsigned polyline = begin_entity(outlines, "POLYLINE", MODEL_SPACE, layer);
    /* Vertices follow, and it is closed. */
    g_string_append(outlines->tags, "100 AcDb2dPolyline|66 1|10 0|20 0|30 0|70 1\n");
    for (int i = 0; i < ring->count; i++) {
        const Point at = {ring->at[i].x, sheet_height - ring->at[i].y}; /* DXF has y up */
        outlines->extents = box_include(outlines->extents, at);
        begin_entity(outlines, "VERTEX", polyline, layer);
        g_string_append_printf(outlines->tags, "100 AcDbVertex|100 AcDb2dVertex|10 %s|20 %s|30 0\n",
                               cut_number(at.x).text, cut_number(at.y).text);
    }
    begin_entity(outlines, "SEQEND", polyline, layer);
}

/* The file has a line for each code and for each value. What starts with no code is a comment. */
static GBytes *write_tags(const char *tags)
{
    GString *file = g_string_new("");
    g_auto(GStrv) parts = g_strsplit_set(tags, "|\n", -1);
    for (char **tag = parts; *tag; tag++) {
        if (g_ascii_isdigit(**tag)) {
            *strchr(*tag, ' ') = '\n';
            g_string_append_c(g_string_append(file, *tag), '\n');
        }
    }
    return g_string_free_to_bytes(file);
}

GBytes *cut_sheet_to_dxf(const CutSheet *sheet)
{
    const Point size = sheet->size;
    g_autoptr(GString) tags = g_string_new(""), whole = g_string_new(source_builtin("data/sheet.dxf.in"));
    Outlines outlines = {tags, FIRST_FREE_HANDLE, BOX_EMPTY};
    for (CutLayer layer = 0; layer < LAYER_COUNT; layer++)
        FOR_EACH (const Path, ring, sheet->rings[layer])
            add_ring(&outlines, ring, layer, size.y);
    const struct {
        const char *blank;
        double value;
    } numbers[] = {
        {"{left}", outlines.extents.x0},
        {"{bottom}", outlines.extents.y0},
        {"{right}", outlines.extents.x1},
        {"{top}", outlines.extents.y1},
        {"{width}", size.x},
        {"{height}", size.y},
        {"{middle x}", size.x / 2},
        {"{middle y}", size.y / 2},
        {"{aspect}", size.x / size.y},
    };
    for (int i = 0; i < COUNT_OF(numbers); i++)
        g_string_replace(whole, numbers[i].blank, cut_number(numbers[i].value).text, 0);
    g_string_replace(whole, "{next handle}", short_text("%X", outlines.next_handle).text, 0);
    g_string_replace(whole, "{outlines}", tags->str, 1);
    return write_tags(whole->str);
}
