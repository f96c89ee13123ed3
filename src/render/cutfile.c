#include "render/cutfile.h"

const CutLayerStyle CUT_LAYERS[LAYER_COUNT] = {{"label", "#000000"}, {"score", "#0000ff"}, {"cut", "#ff0000"}};

CutSheet *cut_sheet_new(Point size)
{
    CutSheet *sheet = g_new(CutSheet, 1);
    *sheet = (CutSheet){size, {paths_new(), paths_new(), paths_new()}, 0};
    return sheet;
}

void cut_sheet_free(CutSheet *sheet)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        g_ptr_array_unref(sheet->rings[layer]);
    g_free(sheet);
}

ShortText cut_number(double mm)
{
    ShortText result;
    g_ascii_formatd(result.text, sizeof result.text, "%.9g", round(mm * 1000) / 1000 + 0.0);
    return result;
}

GBytes *cut_sheet_to_svg(const CutSheet *sheet)
{
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    const ShortText width = cut_number(sheet->size.x), height = cut_number(sheet->size.y);
    g_string_append_printf(
        out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%smm\" height=\"%smm\" viewBox=\"0 0 %s %s\">\n",
        width.text, height.text, width.text, height.text);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        g_string_append_printf(out, "<g id=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"" HAIRLINE_MM "\">\n",
                               CUT_LAYERS[layer].name, CUT_LAYERS[layer].colour);
        FOR_EACH (const Path, ring, sheet->rings[layer]) {
            for (int i = 0; i < ring->count; i++)
                g_string_append_printf(out, "%s %s %s", i ? " L" : "<path d=\"M", cut_number(ring->at[i].x).text,
                                       cut_number(ring->at[i].y).text);
            g_string_append(out, " Z\"/>\n");
        }
        g_string_append(out, "</g>\n");
    }
    g_string_append(out, "</svg>\n");
    return g_string_free_to_bytes(out);
}
