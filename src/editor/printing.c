#include "editor/printing.h"

#include "base/zip.h"
#include "editor/fields.h"
#include "editor/hold.h"

enum { MOST_PREVIEWS = 48 };

#define TILED_KEY "tiled" /* the one field that is no option: it gives the scenario's own paper as OPTION_PAPER */

/* A field's key is the name of its option. */
static void offer_calibration(json_t *fields)
{
    field_explain(
        field_text(fields, "calibrate", "Check bars measured", "", "like 99.6mm, 100.4mm"),
        "Only if your printer’s 100 mm bars come out wrong. Give the one along the sheet’s short side first.");
}

static void offer_switch(json_t *fields, Option option, const char *label)
{
    field_switch(fields, sandtable_option_name(option), label, false, "yes", "");
}

static void offer_no_effects(json_t *fields)
{
    offer_switch(fields, OPTION_NO_EFFECTS, "Leave terrain rules off the setup sheet");
}

static void offer_pack(json_t *fields)
{
    json_t *parts =
        field_choice(fields, "only", "With", "setup,layout,chart,cards,stencils,markers",
                     NAMES("setup", "Setup sheet", "layout", "Map", "chart", "Charts", "cards",
                           "Cards that this fight adds", "stencils", "Hill stencils", "markers", "Markers"));
    json_object_set_new(parts, "type", json_string("several"));
    offer_no_effects(fields);
    offer_calibration(fields);
}

static void offer_setup(json_t *fields)
{
    offer_no_effects(fields);
    offer_switch(fields, OPTION_RECON, "For a card draw: only the cards, not the terrain");
    field_explain(field_count(fields, "count", "Tables, for an event", 1, (Range){1, LIMIT_COUNT}),
                  "The first is this one. The rest are rolled round any pieces that you have locked, moved or added. "
                  "If you roll only what you own and that is too little for all, they share it, the first included.");
}

static void offer_grid(json_t *fields, const char *usual)
{
    field_choice(fields, "grid", "Grid", "",
                 NAMES("", usual, "1in", "1 in squares", "6in", "6 in squares", "5cm", "5 cm squares", "10cm",
                       "10 cm squares", "hex:1in", "1 in hexes", "hex:2in", "2 in hexes", "hex:4in", "4 in hexes",
                       "hex:10cm", "10 cm hexes", "hex-columns:1in", "1 in hexes, flat-topped", "hex-columns:2in",
                       "2 in hexes, flat-topped", "hex-columns:4in", "4 in hexes, flat-topped", "hex-columns:10cm",
                       "10 cm hexes, flat-topped"));
}

static void offer_layout(json_t *fields)
{
    field_choice(fields, "ratio", "Size", "",
                 NAMES("", "To fit one sheet", "1:6", "1:6, tiled", "1:4", "1:4, tiled", "1:2", "Half size, tiled",
                       "1:1", "Full size, tiled"));
    offer_switch(fields, OPTION_SINGLE_PAGE, "One large page, for a copy shop");
    offer_grid(fields, "Faint, by the foot");
    offer_calibration(fields);
}

static void offer_bare(json_t *fields)
{
    field_choice(fields, "ratio", "Size", "", NAMES("", "Full size", "1:2", "Half size", "1:4", "1:4", "1:10", "1:10"));
    field_switch(fields, TILED_KEY, "On sheets of your paper, to tape together", false, "yes", "");
    offer_grid(fields, "None");
    field_text(fields, "bleed", "Bleed", "", "like 10 mm");
    offer_calibration(fields);
}

static void offer_cards(json_t *fields)
{
    field_choice(fields, "set", "Which", "kit",
                 NAMES("kit", "The whole kit", "needed", "Those that this fight adds", "deck", "This fight’s deck",
                       "base", "The base deck", "replacements", "The replacements", "desert", "The desert set"));
    field_choice(fields, "size", "Size", "",
                 NAMES("", "3 × 5 in", "poker", "Poker", "bridge", "Bridge", "tarot", "Tarot"));
    field_choice(fields, "backs", "Backs", "",
                 NAMES("", "None", "duplex", "On the other side", "fold", "To fold over"));
    field_text(fields, "bleed", "Bleed", "", "like 3 mm");
    offer_switch(fields, OPTION_EACH, "One card to a page, for a print shop");
    offer_switch(fields, OPTION_DECK_SHEET, "Deck sheet for Tabletop Simulator");
    offer_calibration(fields);
}

static void offer_pieces(json_t *fields)
{
    field_choice(fields, "pieces", "Pieces", "", NAMES("", "The hills", "all", "Flat pieces too"));
}

static void offer_stencils(json_t *fields)
{
    offer_pieces(fields);
    offer_switch(fields, OPTION_SEPARATE, "Each layer on its own");
    offer_calibration(fields);
}

static void offer_cut(json_t *fields)
{
    offer_pieces(fields);
    field_text(fields, "sheet", "Sheet of material", "", "600 x 400 mm");
    field_text(fields, "kerf", "Width of the cut", "", "like 0.2 mm");
}

static void offer_sight(json_t *fields)
{
    offer_switch(fields, OPTION_CREATURE, "For creatures of every height");
    json_object_set_new(json_array_get(fields, 0), "states", json_pack("[ss]", "", "all"));
}

typedef struct {
    const char *id, *name, *about;
    const char *suffix;            /* of its file's name */
    void (*offer)(json_t *fields); /* may be NULL */
    Product product;
    bool has_hills, bare;
} Printable;

static const Printable PRINTABLES[] = {
    {"pack", "The pack", "All that this fight needs, in one file.", "", offer_pack, PRODUCT_PACK, true, false},
    {"setup", "Setup sheet", "Where each piece goes, and what to bring: for one table, or for an event.", "-setup",
     offer_setup, PRODUCT_SETUP, false, false},
    {"layout", "Map", "The map, with its legend.", "-layout", offer_layout, PRODUCT_LAYOUT, false, false},
    {"bare", "Bare map", "The ground alone, for a printed mat or a virtual table.", "-mat", offer_bare, PRODUCT_LAYOUT,
     false, true},
    {"cards", "Terrain cards", "To draw by hand at the table.", "-cards", offer_cards, PRODUCT_CARDS, false, false},
    {"chart", "Charts", "What each terrain does, and how it is chosen.", "-chart", NULL, PRODUCT_CHARTS, false, false},
    {"stencils", "Hill stencils", "At full size, to cut the hills from cardboard.", "-stencils", offer_stencils,
     PRODUCT_STENCILS, true, false},
    {"cut", "Cut files", "The same pieces, for a laser or craft cutter.", "-cut", offer_cut, PRODUCT_CUT_FILES, true,
     false},
    {"markers", "Markers", "Objectives, sangars and dust, at full size.", "-markers", offer_calibration,
     PRODUCT_MARKERS, false, false},
    {"sight", "Sight lines", "What each force can see from where it starts.", "-sight", offer_sight, PRODUCT_SIGHT,
     false, false},
    {"table", "Saved table", "This very table, for any later version to print.", ".table", NULL, PRODUCT_TABLE, false,
     false},
};

static json_t *list_formats(Product product)
{
    json_t *formats = json_array();
    for (Format format = FORMAT_PDF; format <= FORMAT_JSON; format++)
        if (sandtable_can_make(product, format) &&
            (format_has_pages(format) || (product == PRODUCT_TABLE && format == FORMAT_JSON)))
            json_array_append_new(formats, json_string(format_extension(format)));
    return formats;
}

json_t *printing_menu(void)
{
    json_t *menu = json_array();
    for (const Printable *part = PRINTABLES; part < PRINTABLES + COUNT_OF(PRINTABLES); part++) {
        json_t *fields = json_array();
        if (part->offer)
            part->offer(fields);
        json_array_append_new(menu, json_pack("{ss ss ss sb so so}", "id", part->id, "name", part->name, "about",
                                              part->about, "hills", part->has_hills, "formats",
                                              list_formats(part->product), "fields", fields));
    }
    return menu;
}

static Format read_format(const char *extension)
{
    Format format = FORMAT_JSON;
    while (format > FORMAT_PDF && !g_str_equal(extension, format_extension(format)))
        format--;
    return format;
}

/* Only those that the part offers, so that a request can name no file. */
static Options read_options(const Printable *part, const json_t *given, Format format)
{
    json_auto_t *fields = json_array();
    if (part->offer)
        part->offer(fields);
    if (format == FORMAT_PNG)
        field_text(fields, sandtable_option_name(OPTION_DPI), "", "", NULL);
    Options options = {.values[OPTION_BARE] = part->bare ? "" : NULL, .from_form = true};
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const char *name = sandtable_option_name(option), *value = wire_text(given, name, "");
        for (size_t i = 0; i < json_array_size(fields) && *value; i++)
            if (g_str_equal(wire_text(json_array_get(fields, i), "key", ""), name))
                options.values[option] = value;
    }
    return options;
}

static void add_previews(json_t *answer, const Output *output, bool duplex)
{
    json_t *pages = json_array();
    FOR_EACH (const NamedBytes, file, output->files)
        if (file_at < MOST_PREVIEWS)
            json_array_append_new(pages,
                                  json_stringn(g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes)));
    json_object_set_new(answer, "pages", pages);
    json_object_set_new(answer, "count", json_integer(LENGTH(output->files)));
    json_object_set_new(answer, "sheets",
                        json_integer(duplex ? (LENGTH(output->files) + 1) / 2 : LENGTH(output->files)));
}

static void add_download(json_t *answer, const Output *output, const char *name)
{
    const NamedBytes *first = output->files->pdata[0];
    g_autofree char *stem = name_without_extension(name), *zip_name = g_strconcat(stem, ".zip", NULL);
    g_autoptr(GBytes) bytes = output->files->len > 1 ? zip_files(output->files) : g_bytes_ref(first->bytes);
    json_object_set_new(answer, "name", json_string(output->files->len > 1 ? zip_name : first->name));
    json_object_set_new(answer, "data", wire_of_bytes(bytes));
}

/* What is held would be the same on every table of an event. NULL if the text has a fault. */
static Board *release(Editor *editor, Report *report, const char *text)
{
    g_autoptr(Board) board = board_open(editor, text);
    if (!board->table)
        return NULL;
    g_auto(Change) change = change_begin(editor, report, board);
    change_release(&change);
    return change_finish(&change);
}

json_t *printing_make(Editor *editor, Report *report, const json_t *request)
{
    const Printable *part = PRINTABLES + COUNT_OF(PRINTABLES) - 1;
    while (part > PRINTABLES && !g_str_equal(part->id, wire_text(request, "part", "")))
        part--;
    const bool preview = wire_flag(request, "preview");
    const Format format = preview ? FORMAT_SVG : read_format(wire_text(request, "format", ""));
    Options options = read_options(part, json_object_get(request, "options"), format);
    options.now_s = editor->folder.now ? editor->folder.now() : 0;
    const char *text = wire_text(request, "text", "");
    g_autoptr(Board) tiled =
        part->bare && *wire_text(json_object_get(request, "options"), TILED_KEY, "") ? board_open(editor, text) : NULL;
    if (tiled && tiled->table)
        options.values[OPTION_PAPER] = tiled->job->input.paper.key.text;
    if (g_strcmp0(options.values[OPTION_COUNT], "1") == 0)
        options.values[OPTION_COUNT] = NULL;
    g_autoptr(Board) rolling = options.values[OPTION_COUNT] ? release(editor, report, text) : NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autofree char *stem = g_strdelimit(g_strdup(wire_text(request, "stem", "battle")), "/\\", '-'),
                    *name = g_strconcat(stem, part->suffix, ".", format_extension(format), NULL);
    g_autoptr(Job) job = sandtable_start(&editor->core, report, &options);
    job->sequel = rolling ? rolling->scenario : NULL;
    g_autoptr(Output) output =
        sandtable_load(job, BOARD_NAME, bytes) ? sandtable_make(job, part->product, format, name) : NULL;
    if (!output)
        return NULL;
    json_t *answer = json_pack("{ss ss so}", "contents", output->contents->str, "remarks", output->remarks->str,
                               "diagnostics", wire_of_report(report, NULL));
    if (preview)
        add_previews(answer, output, job->order.cards.backs == BACKS_DUPLEX);
    else if (output->files->len)
        add_download(answer, output, name);
    return answer;
}
