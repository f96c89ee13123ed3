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

/* A tag is a group code and its value. They are given as "code value|code value", and written a line to each part. */
G_GNUC_PRINTF(2, 3) static void put(Dxf *dxf, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *tags = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (char *tag = tags; tag; tag = strchr(tag + 1, '|'))
        tag[strcspn(tag, " ")] = '\n';
    g_string_append_c(g_string_append(dxf->out, g_strdelimit(tags, "|", '\n')), '\n');
}

/* Starts a record of any kind, with a fresh handle. Returns that. */
static unsigned begin(Dxf *dxf, const char *type, unsigned owner)
{
    put(dxf, "0 %s|%d %X|330 %X", type, g_str_equal(type, "DIMSTYLE") ? 105 : 5, dxf->next_handle, owner);
    return dxf->next_handle++;
}

static unsigned begin_entity(Dxf *dxf, const char *type, unsigned owner, const char *layer)
{
    const unsigned handle = begin(dxf, type, owner);
    put(dxf, "100 AcDbEntity|%s8 %s", owner == PAPER_SPACE ? "67 1|" : "", layer);
    return handle;
}

static void next_table(Dxf *dxf, const char *name, int count)
{
    if (dxf->table)
        put(dxf, "0 ENDTAB");
    dxf->table = dxf->next_handle++;
    put(dxf, "0 TABLE|2 %s|5 %X|330 %X|100 AcDbSymbolTable|70 %d", name, dxf->table, NO_OWNER, count);
}

static void begin_entry(Dxf *dxf, const char *type, const char *subclass, const char *name)
{
    begin(dxf, type, dxf->table);
    put(dxf, "100 AcDbSymbolTableRecord|100 %s|2 %s|70 0", subclass, name);
}

/* Its weight is a hairline: the usual one is 0.25 mm, which some lasers engrave. */
static void put_layer(Dxf *dxf, const char *name, int colour)
{
    begin_entry(dxf, "LAYER", "AcDbLayerTableRecord", name);
    put(dxf, "62 %d|6 Continuous|370 0|390 %X", colour, PLOT_STYLE);
}

static const char *const SPACES[] = {[MODEL_SPACE] = "*Model_Space", [PAPER_SPACE] = "*Paper_Space"};

static void put_tables(Dxf *dxf, Point size)
{
    static const char *const LINE_TYPES[] = {"ByBlock", "ByLayer", "Continuous"};
    put(dxf, "0 SECTION|2 TABLES");
    next_table(dxf, "VPORT", 1); /* it opens on the whole sheet */
    begin_entry(dxf, "VPORT", "AcDbViewportTableRecord", "*Active");
    put(dxf, "10 0|20 0|11 1|21 1");
    put(dxf, "12 %s|22 %s", cut_number(size.x / 2).text, cut_number(size.y / 2).text);
    put(dxf, "40 %s|41 %s", cut_number(size.y).text, cut_number(size.x / size.y).text);
    next_table(dxf, "LTYPE", COUNT_OF(LINE_TYPES));
    for (int i = 0; i < COUNT_OF(LINE_TYPES); i++) {
        begin_entry(dxf, "LTYPE", "AcDbLinetypeTableRecord", LINE_TYPES[i]);
        put(dxf, "3 Solid|72 65|73 0|40 0"); /* no dashes */
    }
    next_table(dxf, "LAYER", 1 + LAYER_COUNT);
    put_layer(dxf, "0", 7);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        put_layer(dxf, CUT_LAYERS[layer].name, CUT_LAYERS[layer].dxf_colour);
    next_table(dxf, "STYLE", 1);
    begin_entry(dxf, "STYLE", "AcDbTextStyleTableRecord", "Standard");
    put(dxf, "40 0|41 1|50 0|71 0|42 2.5|3 txt"); /* upright, in the usual font */
    next_table(dxf, "VIEW", 0);
    next_table(dxf, "UCS", 0);
    next_table(dxf, "APPID", 1);
    begin_entry(dxf, "APPID", "AcDbRegAppTableRecord", "ACAD");
    next_table(dxf, "DIMSTYLE", 1);
    put(dxf, "100 AcDbDimStyleTable");
    begin_entry(dxf, "DIMSTYLE", "AcDbDimStyleTableRecord", "Standard");
    next_table(dxf, "BLOCK_RECORD", 2);
    for (unsigned space = MODEL_SPACE; space <= PAPER_SPACE; space++)
        put(dxf, "0 BLOCK_RECORD|5 %X|330 %X|100 AcDbSymbolTableRecord|100 AcDbBlockTableRecord|2 %s", space,
            dxf->table, SPACES[space]);
    put(dxf, "0 ENDTAB|0 ENDSEC");
}

static void put_blocks(Dxf *dxf)
{
    put(dxf, "0 SECTION|2 BLOCKS");
    for (unsigned space = MODEL_SPACE; space <= PAPER_SPACE; space++) {
        begin_entity(dxf, "BLOCK", space, "0");
        put(dxf, "100 AcDbBlockBegin|2 %s|70 0|10 0|20 0|30 0|3 %s|1 ", SPACES[space], SPACES[space]);
        begin_entity(dxf, "ENDBLK", space, "0");
        put(dxf, "100 AcDbBlockEnd");
    }
    put(dxf, "0 ENDSEC");
}

/* Returns the extents. */
static Box put_rings(Dxf *dxf, const CutSheet *sheet)
{
    Box extents = BOX_EMPTY;
    put(dxf, "0 SECTION|2 ENTITIES");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const char *name = CUT_LAYERS[layer].name;
        FOR_EACH (const Path, ring, sheet->rings[layer]) {
            const unsigned polyline = begin_entity(dxf, "POLYLINE", MODEL_SPACE, name);
            put(dxf, "100 AcDb2dPolyline|66 1|10 0|20 0|30 0|70 1"); /* vertices follow, and it is closed */
            for (int i = 0; i < ring->count; i++) {
                const Point at = {ring->at[i].x, sheet->size.y - ring->at[i].y}; /* DXF has y up */
                extents = box_include(extents, at);
                begin_entity(dxf, "VERTEX", polyline, name);
                put(dxf, "100 AcDbVertex|100 AcDb2dVertex|10 %s|20 %s|30 0", cut_number(at.x).text,
                    cut_number(at.y).text);
            }
            begin_entity(dxf, "SEQEND", polyline, name);
        }
    }
    put(dxf, "0 ENDSEC");
    return extents;
}

static void put_objects(Dxf *dxf)
{
    put(dxf, "0 SECTION|2 OBJECTS");
    put(dxf, "0 DICTIONARY|5 %X|330 %X|100 AcDbDictionary", ROOT, NO_OWNER);
    put(dxf, "3 ACAD_GROUP|350 %X|3 ACAD_PLOTSTYLENAME|350 %X", GROUPS, PLOT_STYLES);
    put(dxf, "0 DICTIONARY|5 %X|330 %X|100 AcDbDictionary", GROUPS, ROOT);
    put(dxf, "0 ACDBDICTIONARYWDFLT|5 %X|330 %X|100 AcDbDictionary", PLOT_STYLES, ROOT);
    put(dxf, "3 Normal|350 %X|100 AcDbDictionaryWithDefault|340 %X", PLOT_STYLE, PLOT_STYLE);
    put(dxf, "0 ACDBPLACEHOLDER|5 %X|330 %X", PLOT_STYLE, PLOT_STYLES);
    put(dxf, "0 ENDSEC");
}

static void put_classes(Dxf *dxf)
{
    put(dxf, "0 SECTION|2 CLASSES");
    put(dxf, "0 CLASS|1 ACDBDICTIONARYWDFLT|2 AcDbDictionaryWithDefault|3 ObjectDBX Classes|90 0|280 0|281 0");
    put(dxf, "0 CLASS|1 ACDBPLACEHOLDER|2 AcDbPlaceHolder|3 ObjectDBX Classes|90 0|280 0|281 0");
    put(dxf, "0 ENDSEC");
}

static void put_header(Dxf *dxf, Point size, Box extents)
{
    put(dxf, "0 SECTION|2 HEADER|9 $ACADVER|1 AC1015");
    put(dxf, "9 $INSUNITS|70 4|9 $MEASUREMENT|70 1"); /* millimetres; metric */
    put(dxf, "9 $EXTMIN|10 %s|20 %s|30 0", cut_number(extents.x0).text, cut_number(extents.y0).text);
    put(dxf, "9 $EXTMAX|10 %s|20 %s|30 0", cut_number(extents.x1).text, cut_number(extents.y1).text);
    put(dxf, "9 $LIMMIN|10 0|20 0");
    put(dxf, "9 $LIMMAX|10 %s|20 %s", cut_number(size.x).text, cut_number(size.y).text);
    put(dxf, "9 $HANDSEED|5 %X", dxf->next_handle);
    put(dxf, "0 ENDSEC");
}

GBytes *cut_sheet_to_dxf(const CutSheet *sheet)
{
    g_autoptr(GString) body = g_string_new("");
    Dxf dxf = {body, FIRST_FREE_HANDLE, 0};
    put_classes(&dxf);
    put_tables(&dxf, sheet->size);
    put_blocks(&dxf);
    const Box extents = put_rings(&dxf, sheet);
    put_objects(&dxf);
    put(&dxf, "0 EOF");

    /* The header comes first, but needs the extents and the last handle. */
    dxf.out = g_string_new("");
    put_header(&dxf, sheet->size, extents);
    return g_string_free_to_bytes(g_string_append(dxf.out, body->str));
}
