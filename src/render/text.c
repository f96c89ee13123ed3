#include "render/text.h"

#include "base/words.h"
#include "render/draw.h"
#include "render/plates.h"

#include <pango/pangocairo.h>

/* Pango takes quadratic time on a paragraph, and no page needs one as long as this. */
enum { MOST_CHARS = 20000 };

#define CAP_HEIGHT 0.65 /* of the type size */

struct Text {
    PangoLayout *layout;
    Colour ink;
};

static double to_mm(int pango_units)
{
    return pango_units * MM_PER_POINT / PANGO_SCALE;
}

static int to_pango(double mm)
{
    return (int)(mm / MM_PER_POINT * PANGO_SCALE);
}

/* A line may otherwise end at the dash of "12–15". */
static void keep_ranges_whole(PangoAttrList *attributes, const char *text)
{
    for (const char *dash = text; (dash = strstr(dash, "–")); dash++) {
        const char *after = g_utf8_next_char(dash);
        if (!g_ascii_isdigit(*after))
            continue;
        PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);
        whole->start_index = (guint)(dash - text);
        whole->end_index = (guint)(after + 1 - text);
        pango_attr_list_insert(attributes, whole);
    }
}

static PangoLayout *lay_out(const Typeface *typeface, bool with_system_fonts, Type type, double width, const char *text,
                            size_t lead_bytes)
{
    PangoLayout *layout = pango_layout_new(typeface_context(typeface, with_system_fonts));
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, typeface->family);
    pango_font_description_set_size(font, (int)(type.size_pt * PANGO_SCALE));
    pango_font_description_set_style(font, type.face == FACE_ITALIC ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_weight(font, type.face == FACE_BOLD ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    /* Libertine's ligatures and alternates cannot be copied or searched for. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0, clig=0, calt=0"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    keep_ranges_whole(attributes, text);
    if (lead_bytes) {
        PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_SEMIBOLD);
        bold->end_index = (guint)lead_bytes;
        pango_attr_list_insert(attributes, bold);
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_width(layout, width > 0 ? to_pango(width) : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout, (PangoAlignment)type.align);
    pango_layout_set_spacing(layout, (int)(0.04 * type.size_pt * PANGO_SCALE));
    pango_layout_set_text(layout, text, -1);
    return layout;
}

bool text_breaks_a_word(const Text *text)
{
    PangoLayout *layout = text->layout;
    const char *words = pango_layout_get_text(layout), *at = words;
    long offset = 0;
    for (const GSList *line = pango_layout_get_lines_readonly(layout)->next; line; line = line->next) {
        const char *start = words + ((const PangoLayoutLine *)line->data)->start_index;
        offset += g_utf8_pointer_to_offset(at, start);
        at = start;
        if (!pango_layout_get_log_attrs_readonly(layout, NULL)[offset].is_line_break)
            return true;
    }
    return false;
}

/* Warns of each character that no font has, and returns the text with a question mark in its place. */
static char *replace_missing(const Document *document, PangoLayout *layout)
{
    g_autoptr(GHashTable) missing = g_hash_table_new(NULL, NULL);
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (const GSList *run = ((const PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < glyphs->num_glyphs; i++)
                if (glyphs->glyphs[i].glyph != PANGO_GLYPH_EMPTY && glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                    g_hash_table_add(missing, GUINT_TO_POINTER(glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG));
        }
    }
    GString *text = g_string_new("");
    g_autoptr(GString) named = g_string_new("");
    for (const char *at = pango_layout_get_text(layout); *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        const bool lost = g_hash_table_contains(missing, GUINT_TO_POINTER(c));
        g_string_append_unichar(text, lost ? '?' : c);
        if (lost && !g_utf8_strchr(named->str, -1, c))
            g_string_append_unichar(named, c);
    }
    typeface_warn_of_letters(&document->typeface, document->report, named->str);
    return g_string_free(text, FALSE);
}

Text *text_new(Document *document, Type type, double width, const char *lead, const char *body)
{
    g_autofree char *bold = prose("%s", lead ? lead : "");
    g_autofree char *whole = prose("%s%s%s", bold, lead && *body ? " " : "", body);
    if (strlen(whole) > MOST_CHARS && g_utf8_strlen(whole, -1) > MOST_CHARS) {
        g_autofree char *start = words_one_line(whole, 30);
        report_warning(document->report, NOWHERE, "the text `%s` is cut at the limit of 20,000 characters", start);
        *g_utf8_offset_to_pointer(whole, MOST_CHARS) = '\0';
    }
    /* A page that is drawn smaller, for a printer that enlarges, must still have no type that is too small. */
    type.size_pt = MAX(type.size_pt, LEAST_LABEL_PT / MIN(1, MIN(document->zoom.x, document->zoom.y)));
    const size_t lead_bytes = strlen(bold);
    PangoLayout *layout = lay_out(&document->typeface, false, type, width, whole, lead_bytes);
    if (pango_layout_get_unknown_glyphs_count(layout) > 0) {
        g_object_unref(layout);
        layout = lay_out(&document->typeface, true, type, width, whole, lead_bytes);
    }
    if (pango_layout_get_unknown_glyphs_count(layout) > 0) {
        g_autofree char *printable = replace_missing(document, layout);
        const long lead_chars = MIN(g_utf8_strlen(bold, -1), MOST_CHARS);
        g_object_unref(layout);
        layout = lay_out(&document->typeface, true, type, width, printable,
                         (size_t)(g_utf8_offset_to_pointer(printable, lead_chars) - printable));
    }
    Text *text = g_memdup2(&(Text){layout, type.ink}, sizeof(Text));
    if (!strstr(whole, "\u00a0") || !text_breaks_a_word(text))
        return text;
    /* Words that no-break spaces bind had better part than be broken. */
    g_autoptr(GString) loose_lead = g_string_new(bold), loose_body = g_string_new(body);
    g_string_replace(loose_lead, "\u00a0", " ", 0);
    g_string_replace(loose_body, "\u00a0", " ", 0);
    text_free(text);
    return text_new(document, type, width, lead ? loose_lead->str : NULL, loose_body->str);
}

Text *text_fit(Document *document, Type type, double least_pt, Point size, const char *body, const char *what)
{
    Text *text = text_new(document, type, size.x, NULL, body);
    while ((text_height(text) > size.y || text_breaks_a_word(text)) && type.size_pt > least_pt) {
        type.size_pt = MAX(least_pt, type.size_pt - (type.size_pt > 12 ? 1.5 : 0.5));
        text_free(text);
        text = text_new(document, type, size.x, NULL, body);
    }
    if (text_height(text) <= size.y || pango_layout_get_line_count(text->layout) == 1)
        return text;

    report_warning(document->report, NOWHERE, "%s does not fit even at %g pt, so its end is left off", what,
                   type.size_pt);
    const int lines = pango_layout_get_line_count(text->layout),
              kept = MAX(1, (int)(lines * size.y / text_height(text)));
    const PangoLayoutLine *last = pango_layout_get_line_readonly(text->layout, kept - 1);
    g_autoptr(GString) shorter =
        g_string_new_len(pango_layout_get_text(text->layout), last->start_index + last->length);
    do {
        g_string_truncate(shorter, (gsize)(g_utf8_prev_char(shorter->str + MAX(1, shorter->len)) - shorter->str));
        g_autofree char *ended = g_strconcat(shorter->str, "…", NULL);
        text_free(text);
        text = text_new(document, type, size.x, NULL, ended);
    } while (pango_layout_get_line_count(text->layout) > kept && g_utf8_strlen(shorter->str, -1) > 1);
    return text;
}

void text_free(Text *text)
{
    if (text)
        g_object_unref(text->layout);
    g_free(text);
}

double text_width(const Text *text)
{
    int width = 0;
    pango_layout_get_size(text->layout, &width, NULL);
    return to_mm(width);
}

double text_height(const Text *text)
{
    int height = 0;
    pango_layout_get_size(text->layout, NULL, &height);
    return to_mm(height);
}

double text_baseline(const Text *text)
{
    return to_mm(pango_layout_get_baseline(text->layout));
}

double text_longest_word(const Text *text)
{
    g_autoptr(PangoLayout) narrow = pango_layout_copy(text->layout);
    pango_layout_set_wrap(narrow, PANGO_WRAP_WORD);
    pango_layout_set_width(narrow, 1);
    return text_width(&(Text){narrow, text->ink}) + 0.1; /* to spare, since Pango rounds the width that it wraps at */
}

/* In a picture, Cairo 1.16 moves each glyph to a whole pixel and 1.18 to a quarter. An outline stays where it is put.
 * But it has no colours, which the emoji of a fallback font may have. */
static bool goes_as_outlines(const Document *document, const Text *text)
{
    return plates_are_diverted(document->cr) ||
           (document->plan.format == FORMAT_PNG &&
            pango_layout_get_context(text->layout) == typeface_context(&document->typeface, false));
}

void text_draw_part(Document *document, const Text *text, Point corner, double from, double to)
{
    cairo_t *cr = document->cr;
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, MM_PER_POINT, MM_PER_POINT);
    cairo_set_source_rgb(cr, text->ink.red, text->ink.green, text->ink.blue);
    const bool outlined = goes_as_outlines(document, text);
    PangoLayoutIter *lines = pango_layout_get_iter(text->layout);
    do {
        PangoRectangle line;
        pango_layout_iter_get_line_extents(lines, NULL, &line);
        if (to_mm(line.y) >= from && to_mm(line.y) < to) {
            cairo_move_to(cr, pango_units_to_double(line.x),
                          pango_units_to_double(pango_layout_iter_get_baseline(lines)));
            (outlined ? pango_cairo_layout_line_path
                      : pango_cairo_show_layout_line)(cr, pango_layout_iter_get_line_readonly(lines));
        }
    } while (pango_layout_iter_next_line(lines));
    pango_layout_iter_free(lines);
    if (outlined)
        draw_current(cr, style_fill(text->ink));
    cairo_new_path(cr);
    cairo_restore(cr);
}

void text_draw(Document *document, const Text *text, Point corner)
{
    text_draw_part(document, text, corner, -HUGE_VAL, HUGE_VAL);
}

void text_draw_halo(Document *document, const Text *text, Point corner, Colour colour)
{
    cairo_t *cr = document->cr;
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, MM_PER_POINT, MM_PER_POINT);
    cairo_move_to(cr, 0, 0);
    pango_cairo_layout_path(cr, text->layout);
    draw_current(cr, style_both(colour, colour, 2.2));
    /* Specks of the art that showed between the words would read as punctuation, so each line has a bar behind it. */
    PangoLayoutIter *line = pango_layout_get_iter(text->layout);
    do {
        PangoRectangle ink;
        pango_layout_iter_get_line_extents(line, &ink, NULL);
        const double top = pango_units_to_double(ink.y),
                     base = pango_units_to_double(pango_layout_iter_get_baseline(line));
        cairo_rectangle(cr, pango_units_to_double(ink.x), mix(top, base, 0.2), pango_units_to_double(ink.width),
                        0.8 * (base - top) + 0.8);
    } while (pango_layout_iter_next_line(line));
    pango_layout_iter_free(line);
    draw_current(cr, style_fill(colour));
    cairo_restore(cr);
}

static Point corner_for(const Text *text, Type type, Point at)
{
    return (Point){at.x - text_width(text) * (int)type.align / 2,
                   at.y + CAP_HEIGHT * type.size_pt * MM_PER_POINT / 2 - text_baseline(text)};
}

double text_put(Document *document, Type type, Point at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = prose_v(format, arguments);
    va_end(arguments);
    g_autoptr(Text) text = text_new(document, type, 0, NULL, line);
    text_draw(document, text, corner_for(text, type, at));
    return text_width(text);
}

void text_put_fitted(Document *document, Type type, Box box, double down, const char *body, const char *what)
{
    g_autoptr(Text) text =
        text_fit(document, type, LEAST_LABEL_PT, (Point){box_width(box), box_height(box)}, body, what);
    text_draw(document, text, (Point){box.x0, mix(box.y0, box.y1 - text_height(text), down)});
}

double text_measure(Document *document, Type type, const char *line)
{
    g_autoptr(Text) text = text_new(document, type, 0, NULL, line);
    return text_width(text);
}

GPtrArray *text_outlines(Document *document, Type type, const char *line)
{
    type.align = ALIGN_CENTRE;
    g_autoptr(Text) text = text_new(document, type, 0, NULL, line);
    const Point corner = corner_for(text, type, (Point){0, 0});
    cairo_surface_t *scratch = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(scratch);
    pango_cairo_layout_path(cr, text->layout);
    cairo_path_t *flat = cairo_copy_path_flat(cr);
    document_check(document, flat->status);

    GPtrArray *rings = paths_new();
    g_autoptr(Path) ring = path_new();
    for (int i = 0; i < flat->num_data; i += flat->data[i].header.length) {
        const cairo_path_data_type_t kind = flat->data[i].header.type;
        if (kind == CAIRO_PATH_CLOSE_PATH && ring->count > 2)
            g_ptr_array_add(rings, path_copy(ring));
        if (kind != CAIRO_PATH_LINE_TO)
            ring->count = 0;
        if (kind != CAIRO_PATH_CLOSE_PATH)
            path_add(ring,
                     point_step(corner, (Point){flat->data[i + 1].point.x, flat->data[i + 1].point.y}, MM_PER_POINT));
    }
    cairo_path_destroy(flat);
    cairo_destroy(cr);
    cairo_surface_destroy(scratch);
    return rings;
}
