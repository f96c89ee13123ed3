#include "render/document.h"

#include "render/amend.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#define MOST_PIXELS 120e6
#define MOST_PIXELS_ACROSS 30000.0

/* Cairo 1.16 does not notice a full disk, so it only ever writes to memory. */
static cairo_status_t collect(void *document, const unsigned char *data, unsigned length)
{
    g_byte_array_append(((Document *)document)->bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

Document *document_new(Report *report, Fonts *fonts, const Theme *theme, DocumentPlan plan)
{
    Document *document = g_new(Document, 1);
    *document = (Document){.plan = plan,
                           .theme = theme,
                           .report = report,
                           .typeface = typeface_choose(fonts, report, theme),
                           .bytes = g_byte_array_new(),
                           .files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    if (plan.format == FORMAT_PDF) {
        g_autoptr(GDateTime) made = g_date_time_new_from_unix_utc(plan.made_at_s);
        g_autofree char *date = g_date_time_format(made, "%Y-%m-%dT%H:%M:%S+00:00");
        document->pdf = cairo_pdf_surface_create_for_stream(collect, document, 1, 1);
        cairo_pdf_surface_restrict_to_version(document->pdf, CAIRO_PDF_VERSION_1_4); /* for amend_pdf */
        cairo_pdf_surface_set_metadata(document->pdf, CAIRO_PDF_METADATA_TITLE, plan.title);
        cairo_pdf_surface_set_metadata(document->pdf, CAIRO_PDF_METADATA_CREATOR, "sandtable " VERSION);
        cairo_pdf_surface_set_metadata(document->pdf, CAIRO_PDF_METADATA_CREATE_DATE, date);
    }
    return document;
}

void document_free(Document *document)
{
    g_clear_pointer(&document->cr, cairo_destroy);
    g_clear_pointer(&document->pdf, cairo_surface_destroy);
    typeface_clear(&document->typeface);
    g_byte_array_unref(document->bytes);
    g_ptr_array_unref(document->files);
    g_free(document);
}

bool document_has_room(Document *document, int pages)
{
    if (document->page_count + pages <= LIMIT_PAGES)
        return true;
    report_error(document->report, NOWHERE, "this would take more than the limit of 2,000 pages in one run");
    return false;
}

void document_check(Document *document, cairo_status_t status)
{
    if (status != CAIRO_STATUS_SUCCESS)
        report_error(document->report, NOWHERE, "cannot draw the pages: %s", cairo_status_to_string(status));
}

static void close_file(Document *document)
{
    g_ptr_array_add(document->files, g_byte_array_free_to_bytes(document->bytes));
    document->bytes = g_byte_array_new();
}

static double pixels_per_mm(const Document *document)
{
    const double width = box_width(document->page), height = box_height(document->page);
    return MIN(document->plan.dpi / MM_PER_INCH,
               MIN(sqrt(MOST_PIXELS / width / height), MOST_PIXELS_ACROSS / MAX(width, height)));
}

static void end_page(Document *document)
{
    if (!document->cr)
        return;
    cairo_surface_t *surface = cairo_get_target(document->cr);
    document_check(document, cairo_status(document->cr));
    if (document->plan.format == FORMAT_PDF) {
        cairo_show_page(document->cr);
    } else if (document->plan.format == FORMAT_SVG) {
        cairo_surface_finish(surface);
        document_check(document, cairo_surface_status(surface));
        close_file(document);
    } else {
        document_check(document, cairo_surface_write_to_png_stream(surface, collect, document));
        amend_png(document->bytes, pixels_per_mm(document));
        close_file(document);
    }
    g_clear_pointer(&document->cr, cairo_destroy);
}

/* A new reference to the surface for the page in hand. `scale` is its units in a millimetre. */
static cairo_surface_t *page_surface(Document *document, double scale)
{
    const double width = box_width(document->page) * scale, height = box_height(document->page) * scale;
    if (document->plan.format == FORMAT_PDF) {
        cairo_pdf_surface_set_size(document->pdf, width, height);
        return cairo_surface_reference(document->pdf);
    }
    if (document->plan.format == FORMAT_PNG) {
        if (scale < document->plan.dpi / MM_PER_INCH)
            report_warning(document->report, NOWHERE, "this page is so large that its PNG has only %.0f dpi",
                           scale * MM_PER_INCH);
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(width), (int)lround(height));
    }
    /* One surface for each page, as Cairo 1.16 keeps only the last; and a unit, or 1.18 prints at 75%. */
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(collect, document, width, height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return surface;
}

void document_new_page(Document *document, double width_mm, double height_mm)
{
    end_page(document);
    document_has_room(document, 1);
    document->page = (Box){0, 0, width_mm, height_mm};
    document->page_count++;
    const double scale = document->plan.format == FORMAT_PNG ? pixels_per_mm(document) : 1 / MM_PER_POINT;
    cairo_surface_t *surface = page_surface(document, scale);
    cairo_t *cr = document->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, scale, scale);
    if (document->plan.format != FORMAT_PDF) { /* a viewer's own background may be dark */
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_paint(cr);
    }
}

void document_bookmark(Document *document, const char *title, bool top_level)
{
    if (!document->pdf)
        return;
    g_autofree char *link = g_strdup_printf("page=%d pos=[0 0]", document->page_count);
    const int id = cairo_pdf_surface_add_outline(document->pdf, top_level ? CAIRO_PDF_OUTLINE_ROOT : document->chapter,
                                                 title, link, 0);
    if (top_level)
        document->chapter = id;
}

const GPtrArray *document_finish(Document *document)
{
    end_page(document);
    if (document->pdf && document->page_count > 0) {
        cairo_surface_finish(document->pdf);
        document_check(document, cairo_surface_status(document->pdf));
        if (!amend_pdf(document->bytes, document->duplex))
            report_warning(document->report, NOWHERE,
                           "this PDF cannot ask for true size itself, so take care to print it at 100%%");
        close_file(document);
    }
    return report_error_count(document->report) ? NULL : document->files;
}
