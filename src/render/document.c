#include "render/document.h"

#include "render/amend.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#define MOST_PIXELS 320e6          /* a 6 × 4 ft mat at 300 dpi, in 1.3 GB */
#define MOST_PIXELS_ACROSS 30000.0 /* Cairo stops at 32,767 */
#define LARGEST_PDF_MM 5080.0      /* 200 in: the most that Adobe's programs open */

/* Cairo 1.16 does not notice a full disk, so it only ever writes to memory. */
static cairo_status_t collect(void *document, const unsigned char *data, unsigned length)
{
    g_string_append_len(((Document *)document)->bytes, (const char *)data, (gssize)length);
    return CAIRO_STATUS_SUCCESS;
}

Document *document_new(Report *report, Fonts *fonts, const Theme *theme, DocumentPlan plan)
{
    Document *document = g_new(Document, 1);
    *document = (Document){.plan = plan,
                           .theme = theme,
                           .zoom = NO_ZOOM,
                           .report = report,
                           .typeface = typeface_choose(fonts, report, theme),
                           .bytes = g_string_new(""),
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
    g_string_free(document->bytes, TRUE);
    g_ptr_array_unref(document->files);
    g_free(document);
}

bool document_has_room(Document *document, int pages)
{
    if (document->page_count + pages <= LIMIT_PAGES)
        return !document->refused;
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
    g_ptr_array_add(document->files, g_string_free_to_bytes(document->bytes));
    document->bytes = g_string_new("");
}

Point document_page_mm(const Document *document)
{
    return (Point){document->page.x1 * document->zoom.x, document->page.y1 * document->zoom.y};
}

static double most_dpi(const Document *document)
{
    const Point size = document_page_mm(document);
    return floor(MM_PER_INCH * MIN(sqrt(MOST_PIXELS / size.x / size.y), MOST_PIXELS_ACROSS / MAX(size.x, size.y)));
}

static double pixels_per_mm(const Document *document)
{
    return MIN(document->plan.resolution.dpi, most_dpi(document)) / MM_PER_INCH;
}

Point document_page_pixels(const Document *document)
{
    const Point exact = point_scale(document_page_mm(document), pixels_per_mm(document));
    return document->refused ? (Point){1, 1} : (Point){MAX(1, round(exact.x)), MAX(1, round(exact.y))};
}

static void check_size(Document *document)
{
    const Resolution resolution = document->plan.resolution;
    const Point size = document_page_mm(document);
    if (document->plan.format == FORMAT_PDF && MAX(size.x, size.y) > LARGEST_PDF_MM + 0.01)
        diagnostic_hint(report_warning(document->report, NOWHERE,
                                       "this page is over 200 in on a side, which some PDF programs cannot open"),
                        "ask your print shop; or use a smaller `--ratio`, or write an SVG or PNG");
    if (document->plan.format != FORMAT_PNG || document->refused || resolution.dpi <= most_dpi(document))
        return;
    document->refused = !resolution.may_fall;
    if (document->refused)
        diagnostic_hint(
            report_error(document->report, resolution.span,
                         "at %g dpi this picture would be %.0f × %.0f pixels, past the limit of %.0f million, "
                         "or %.0f on a side",
                         resolution.dpi, size.x * resolution.dpi / MM_PER_INCH, size.y * resolution.dpi / MM_PER_INCH,
                         MOST_PIXELS / 1e6, MOST_PIXELS_ACROSS),
            "the largest that fits is `--dpi %.0f`", most_dpi(document));
    else
        report_warning(document->report, NOWHERE, "this page is so large that its PNG has only %.0f dpi",
                       most_dpi(document));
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
    } else {
        document_check(document, cairo_surface_write_to_png_stream(surface, collect, document));
        amend_png(document->bytes, pixels_per_mm(document));
    }
    if (!document->pdf)
        close_file(document);
    g_clear_pointer(&document->cr, cairo_destroy);
}

/* A new reference to the surface for the page in hand. `size` is in its own units. */
static cairo_surface_t *page_surface(Document *document, Point size)
{
    if (document->plan.format == FORMAT_PDF) {
        cairo_pdf_surface_set_size(document->pdf, size.x, size.y);
        return cairo_surface_reference(document->pdf);
    }
    if (document->plan.format == FORMAT_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
    /* One surface for each page, as Cairo 1.16 keeps only the last; and a unit, or 1.18 prints at 75%. */
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(collect, document, size.x, size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return surface;
}

void document_new_page(Document *document, Point size_mm, Point zoom)
{
    end_page(document);
    document_has_room(document, 1);
    document->page = (Box){0, 0, size_mm.x, size_mm.y};
    document->zoom = zoom;
    document->page_count++;
    check_size(document);
    /* A picture's page fills its whole pixels, so that art to the edge leaves no pale sliver. */
    const Point size = document->plan.format == FORMAT_PNG ? document_page_pixels(document)
                                                           : point_scale(document_page_mm(document), 1 / MM_PER_POINT);
    cairo_surface_t *surface = page_surface(document, size);
    cairo_t *cr = document->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, size.x / size_mm.x, size.y / size_mm.y);
    if (document->plan.format != FORMAT_PDF && !document->clear) { /* a viewer's own background may be dark */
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

/* The entries that tell a print shop where to cut. */
static char *page_boxes(const Document *document)
{
    const Point size = point_scale(document_page_mm(document), 1 / MM_PER_POINT),
                bleed = point_scale(document->zoom, document->bleed_mm / MM_PER_POINT);
    return prose("   /BleedBox [ 0 0 %f %f ]\n   /TrimBox [ %f %f %f %f ]\n", size.x, size.y, bleed.x, bleed.y,
                 size.x - bleed.x, size.y - bleed.y);
}

const GPtrArray *document_finish(Document *document)
{
    end_page(document);
    if (document->pdf && document->page_count > 0) {
        cairo_surface_finish(document->pdf);
        document_check(document, cairo_surface_status(document->pdf));
        g_autofree char *boxes = document->trimmed ? page_boxes(document) : NULL;
        if (!amend_pdf(document->bytes, document->duplex, boxes))
            report_warning(document->report, NOWHERE,
                           "this PDF cannot ask for true size itself, so take care to print it at 100%%");
        close_file(document);
    }
    return report_error_count(document->report) ? NULL : document->files;
}
