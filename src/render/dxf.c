/* DXF of release 2000, the first that can state its units: without them, a cutter's software may read millimetres as
 * inches. That release wants a handle on everything, and all the standard tables, even empty. The outlines are plain
 * POLYLINEs, which the oldest software reads too. */
#include "render/cutfile.h"

/* The handles that others refer to. */
enum { NO_OWNER, MODEL_SPACE, PAPER_SPACE, ROOT, GROUPS, PLOT_STYLES, PLOT_STYLE, FIRST_FREE_HANDLE };

typedef struct {
    GString *out;
    unsigned next_handle;
    unsigned table; /* the handle of the one in hand */
} Dxf;

/* Each tag is a line with its group code, then a line with its value. */
static void put(Dxf *dxf, int code, const char *value)
{
    g_string_append_printf(dxf->out, "%d\n%s\n", code, value);
}

static void put_number(Dxf *dxf, int code, double value)
{
    put(dxf, code, cut_number(value).text);
}

static void put_handle(Dxf *dxf, int code, unsigned handle)
{
    g_string_append_printf(dxf->out, "%d\n%X\n", code, handle);
}

static void put_pair(Dxf *dxf, int code, Point point)
{
    put_number(dxf, code, point.x);
    put_number(dxf, code + 10, point.y);
}

static void put_point(Dxf *dxf, Point point)
{
    put_pair(dxf, 10, point);
    put(dxf, 30, "0");
}

/* Starts a record of any kind, with a fresh handle if `handle` is 0. Returns its handle. */
static unsigned begin(Dxf *dxf, const char *type, unsigned handle, unsigned owner)
{
    handle = handle ? handle : dxf->next_handle++;
    put(dxf, 0, type);
    put_handle(dxf, g_str_equal(type, "DIMSTYLE") ? 105 : 5, handle);
    put_handle(dxf, 330, owner);
    return handle;
}

static unsigned begin_entity(Dxf *dxf, const char *type, unsigned owner, const char *layer)
{
    const unsigned handle = begin(dxf, type, 0, owner);
    put(dxf, 100, "AcDbEntity");
    if (owner == PAPER_SPACE)
        put(dxf, 67, "1");
    put(dxf, 8, layer);
    return handle;
}

static void next_section(Dxf *dxf, const char *name)
{
    put(dxf, 0, "ENDSEC");
    put(dxf, 0, "SECTION");
    put(dxf, 2, name);
}

static void next_table(Dxf *dxf, const char *name, int count)
{
    if (dxf->table)
        put(dxf, 0, "ENDTAB");
    dxf->table = dxf->next_handle++;
    put(dxf, 0, "TABLE");
    put(dxf, 2, name);
    put_handle(dxf, 5, dxf->table);
    put_handle(dxf, 330, NO_OWNER);
    put(dxf, 100, "AcDbSymbolTable");
    put_number(dxf, 70, count);
}

static void begin_entry(Dxf *dxf, const char *type, const char *subclass, const char *name)
{
    begin(dxf, type, 0, dxf->table);
    put(dxf, 100, "AcDbSymbolTableRecord");
    put(dxf, 100, subclass);
    put(dxf, 2, name);
    put(dxf, 70, "0");
}

static void put_layer(Dxf *dxf, const char *name, int colour)
{
    begin_entry(dxf, "LAYER", "AcDbLayerTableRecord", name);
    put_number(dxf, 62, colour);
    put(dxf, 6, "Continuous");
    put_number(dxf, 370, 0); /* a hairline: the usual weight is 0.25 mm, which some lasers engrave */
    put_handle(dxf, 390, PLOT_STYLE);
}

static const char *const SPACES[] = {[MODEL_SPACE] = "*Model_Space", [PAPER_SPACE] = "*Paper_Space"};

static void put_tables(Dxf *dxf, Point size)
{
    static const char *const LINE_TYPES[] = {"ByBlock", "ByLayer", "Continuous"};
    next_section(dxf, "TABLES");
    next_table(dxf, "VPORT", 1); /* it opens on the whole sheet */
    begin_entry(dxf, "VPORT", "AcDbViewportTableRecord", "*Active");
    put_pair(dxf, 10, (Point){0, 0});
    put_pair(dxf, 11, (Point){1, 1});
    put_pair(dxf, 12, point_scale(size, 0.5));
    put_number(dxf, 40, size.y);
    put_number(dxf, 41, size.x / size.y);
    next_table(dxf, "LTYPE", COUNT_OF(LINE_TYPES));
    for (int i = 0; i < COUNT_OF(LINE_TYPES); i++) {
        begin_entry(dxf, "LTYPE", "AcDbLinetypeTableRecord", LINE_TYPES[i]);
        g_string_append(dxf->out, "3\nSolid\n72\n65\n73\n0\n40\n0\n"); /* no dashes */
    }
    next_table(dxf, "LAYER", 1 + LAYER_COUNT);
    put_layer(dxf, "0", 7);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        put_layer(dxf, CUT_LAYERS[layer].name, CUT_LAYERS[layer].dxf_colour);
    next_table(dxf, "STYLE", 1);
    begin_entry(dxf, "STYLE", "AcDbTextStyleTableRecord", "Standard");
    g_string_append(dxf->out, "40\n0\n41\n1\n50\n0\n71\n0\n42\n2.5\n3\ntxt\n"); /* upright, in the usual font */
    next_table(dxf, "VIEW", 0);
    next_table(dxf, "UCS", 0);
    next_table(dxf, "APPID", 1);
    begin_entry(dxf, "APPID", "AcDbRegAppTableRecord", "ACAD");
    next_table(dxf, "DIMSTYLE", 1);
    put(dxf, 100, "AcDbDimStyleTable");
    begin_entry(dxf, "DIMSTYLE", "AcDbDimStyleTableRecord", "Standard");
    next_table(dxf, "BLOCK_RECORD", 2);
    for (unsigned space = MODEL_SPACE; space <= PAPER_SPACE; space++) {
        begin(dxf, "BLOCK_RECORD", space, dxf->table);
        put(dxf, 100, "AcDbSymbolTableRecord");
        put(dxf, 100, "AcDbBlockTableRecord");
        put(dxf, 2, SPACES[space]);
    }
    put(dxf, 0, "ENDTAB");
}

static void put_blocks(Dxf *dxf)
{
    next_section(dxf, "BLOCKS");
    for (unsigned space = MODEL_SPACE; space <= PAPER_SPACE; space++) {
        begin_entity(dxf, "BLOCK", space, "0");
        put(dxf, 100, "AcDbBlockBegin");
        put(dxf, 2, SPACES[space]);
        put(dxf, 70, "0");
        put_point(dxf, (Point){0, 0});
        put(dxf, 3, SPACES[space]);
        put(dxf, 1, "");
        begin_entity(dxf, "ENDBLK", space, "0");
        put(dxf, 100, "AcDbBlockEnd");
    }
}

/* Returns the extents. */
static Box put_rings(Dxf *dxf, const CutSheet *sheet)
{
    Box extents = BOX_EMPTY;
    next_section(dxf, "ENTITIES");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const char *name = CUT_LAYERS[layer].name;
        FOR_EACH (const Path, ring, sheet->rings[layer]) {
            const unsigned polyline = begin_entity(dxf, "POLYLINE", MODEL_SPACE, name);
            put(dxf, 100, "AcDb2dPolyline");
            put(dxf, 66, "1"); /* vertices follow */
            put_point(dxf, (Point){0, 0});
            put(dxf, 70, "1"); /* closed */
            for (int i = 0; i < ring->count; i++) {
                const Point at = {ring->at[i].x, sheet->size.y - ring->at[i].y}; /* DXF has y up */
                extents = box_include(extents, at);
                begin_entity(dxf, "VERTEX", polyline, name);
                put(dxf, 100, "AcDbVertex");
                put(dxf, 100, "AcDb2dVertex");
                put_point(dxf, at);
            }
            begin_entity(dxf, "SEQEND", polyline, name);
        }
    }
    return extents;
}

static void put_key(Dxf *dxf, const char *key, unsigned handle)
{
    put(dxf, 3, key);
    put_handle(dxf, 350, handle);
}

static void put_objects(Dxf *dxf)
{
    next_section(dxf, "OBJECTS");
    begin(dxf, "DICTIONARY", ROOT, NO_OWNER);
    put(dxf, 100, "AcDbDictionary");
    put_key(dxf, "ACAD_GROUP", GROUPS);
    put_key(dxf, "ACAD_PLOTSTYLENAME", PLOT_STYLES);
    begin(dxf, "DICTIONARY", GROUPS, ROOT);
    put(dxf, 100, "AcDbDictionary");
    begin(dxf, "ACDBDICTIONARYWDFLT", PLOT_STYLES, ROOT);
    put(dxf, 100, "AcDbDictionary");
    put_key(dxf, "Normal", PLOT_STYLE);
    put(dxf, 100, "AcDbDictionaryWithDefault");
    put_handle(dxf, 340, PLOT_STYLE);
    begin(dxf, "ACDBPLACEHOLDER", PLOT_STYLE, PLOT_STYLES);
}

static void put_class(Dxf *dxf, const char *type, const char *name)
{
    g_string_append_printf(dxf->out, "0\nCLASS\n1\n%s\n2\n%s\n3\nObjectDBX Classes\n90\n0\n280\n0\n281\n0\n", type,
                           name);
}

static void put_header(Dxf *dxf, Point size, Box extents)
{
    g_string_append(dxf->out, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1015\n"
                              "9\n$INSUNITS\n70\n4\n9\n$MEASUREMENT\n70\n1\n"); /* millimetres; metric */
    put(dxf, 9, "$EXTMIN");
    put_point(dxf, (Point){extents.x0, extents.y0});
    put(dxf, 9, "$EXTMAX");
    put_point(dxf, (Point){extents.x1, extents.y1});
    put(dxf, 9, "$LIMMIN");
    put_pair(dxf, 10, (Point){0, 0});
    put(dxf, 9, "$LIMMAX");
    put_pair(dxf, 10, size);
    put(dxf, 9, "$HANDSEED");
    put_handle(dxf, 5, dxf->next_handle);
}

GBytes *cut_sheet_to_dxf(const CutSheet *sheet)
{
    g_autoptr(GString) body = g_string_new("");
    Dxf dxf = {body, FIRST_FREE_HANDLE, 0};
    next_section(&dxf, "CLASSES");
    put_class(&dxf, "ACDBDICTIONARYWDFLT", "AcDbDictionaryWithDefault");
    put_class(&dxf, "ACDBPLACEHOLDER", "AcDbPlaceHolder");
    put_tables(&dxf, sheet->size);
    put_blocks(&dxf);
    const Box extents = put_rings(&dxf, sheet);
    put_objects(&dxf);
    put(&dxf, 0, "ENDSEC");
    put(&dxf, 0, "EOF");

    /* The header comes first, but needs the extents and the last handle. */
    dxf.out = g_string_new("");
    put_header(&dxf, sheet->size, extents);
    return g_string_free_to_bytes(g_string_append(dxf.out, body->str));
}
