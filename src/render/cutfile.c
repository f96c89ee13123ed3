#include "render/cutfile.h"

static const struct {
    const char *name, *colour;
    int dxf_colour;
} LAYERS[LAYER_COUNT] = {{"cut", "#ff0000", 1}, {"score", "#0000ff", 5}, {"label", "#000000", 7}};

CutSheet *cut_sheet_new(Point size)
{
    CutSheet *sheet = g_new(CutSheet, 1);
    *sheet = (CutSheet){size, {paths_new(), paths_new(), paths_new()}};
    return sheet;
}

void cut_sheet_free(CutSheet *sheet)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        g_ptr_array_unref(sheet->rings[layer]);
    g_free(sheet);
}

static void append_mm(GString *out, const char *before, double mm)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, before);
    g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%.9g", round(mm * 1000) / 1000 + 0.0));
}

GBytes *cut_sheet_to_svg(const CutSheet *sheet)
{
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append(out, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    append_mm(out, " width=\"", sheet->size.x);
    append_mm(out, "mm\" height=\"", sheet->size.y);
    append_mm(out, "mm\" viewBox=\"0 0 ", sheet->size.x);
    append_mm(out, " ", sheet->size.y);
    g_string_append(out, "\">\n");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        g_string_append_printf(out, "<g id=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"0.1\">\n",
                               LAYERS[layer].name, LAYERS[layer].colour);
        FOR_EACH (const Path, ring, sheet->rings[layer]) {
            for (int i = 0; i < ring->count; i++) {
                append_mm(out, i ? " L " : "<path d=\"M ", ring->at[i].x);
                append_mm(out, " ", ring->at[i].y);
            }
            g_string_append(out, " Z\"/>\n");
        }
        g_string_append(out, "</g>\n");
    }
    g_string_append(out, "</svg>\n");
    return g_string_free_to_bytes(out);
}

/* Release 12, which every cutter's software reads. It has no units of its own, but readers honour $INSUNITS in it. */
GBytes *cut_sheet_to_dxf(const CutSheet *sheet)
{
    GString *out = g_string_new("");
    g_string_append(out,
                    "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n9\n$MEASUREMENT\n70\n1\n");
    append_mm(out, "9\n$LIMMIN\n10\n0\n20\n0\n9\n$LIMMAX\n10\n", sheet->size.x);
    append_mm(out, "\n20\n", sheet->size.y);
    g_string_append(
        out, "\n0\nENDSEC\n0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n"
             "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n0\nTABLE\n2\nLAYER\n70\n3\n");
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        g_string_append_printf(out, "0\nLAYER\n2\n%s\n70\n0\n62\n%d\n6\nCONTINUOUS\n", LAYERS[layer].name,
                               LAYERS[layer].dxf_colour);
    g_string_append(out, "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const char *name = LAYERS[layer].name;
        FOR_EACH (const Path, ring, sheet->rings[layer]) {
            g_string_append_printf(out, "0\nPOLYLINE\n8\n%s\n66\n1\n10\n0\n20\n0\n30\n0\n70\n1\n", name);
            for (int i = 0; i < ring->count; i++) {
                g_string_append_printf(out, "0\nVERTEX\n8\n%s\n", name);
                append_mm(out, "10\n", ring->at[i].x);
                append_mm(out, "\n20\n", sheet->size.y - ring->at[i].y); /* DXF has y up */
                g_string_append_c(out, '\n');
            }
            g_string_append_printf(out, "0\nSEQEND\n8\n%s\n", name);
        }
    }
    g_string_append(out, "0\nENDSEC\n0\nEOF\n");
    return g_string_free_to_bytes(out);
}
