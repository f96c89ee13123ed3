/* A run of pages, made in memory as one PDF or as one SVG or PNG each. All drawing is in millimetres. */
#pragma once

#include "base/format.h"
#include "page/paper.h"
#include "render/fonts.h"

#include <cairo.h>

/* Of a PNG. */
typedef struct {
    double dpi;
    Span span;     /* where it was asked for, if it was */
    bool may_fall; /* for a page that is too large at it, which is otherwise refused */
} Resolution;

#define NO_ZOOM ((Point){1, 1})

typedef struct {
    Format format;
    Paper paper;
    Point zoom; /* that makes up for the printer, along the sheet's short and long sides, on pages at true size */
    Resolution resolution;
    const char *title; /* for the PDF's properties */
    gint64 made_at_s;  /* likewise, since 1970. Cairo repeats its bytes only if it is given the date */
} DocumentPlan;

typedef struct {
    DocumentPlan plan;
    const Theme *theme;
    Report *report;
    Typeface typeface;
    cairo_t *cr; /* NULL between pages */
    Box page;    /* as it is drawn on */
    Point zoom;  /* from there to the file */
    int page_count;
    bool duplex;     /* asks the viewer to print on both sides */
    bool trimmed;    /* its pages are all of one size, and a print shop will cut off their bleed */
    double bleed_mm; /* if so */
    bool clear;      /* it is to lie over another picture, and so has no white under it */
    bool refused;    /* a page was too large */

    cairo_surface_t *pdf;
    GString *bytes; /* of the file in hand */
    GPtrArray *files;
    int chapter; /* the last top-level bookmark */
} Document;

Document *document_new(Report *report, Fonts *fonts, const Theme *theme, DocumentPlan plan);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* Whether this many more pages are within the limit; reports an error if not. False too once a page has been refused.
 * Ask before a long job. */
bool document_has_room(Document *document, int pages);

/* Reports any status of Cairo's but success. */
void document_check(Document *document, cairo_status_t status);

/* Ends any page in hand and starts another. In the file, it and all that is drawn on it are `zoom` times as large. */
void document_new_page(Document *document, Point size_mm, Point zoom);

/* The size of the last page in the file; and of its picture, in whole pixels. */
Point document_page_mm(const Document *document);
Point document_page_pixels(const Document *document);

/* Bookmarks the page in hand, at the top level or under the last such bookmark. */
void document_bookmark(Document *document, const char *title, bool top_level);

/* The finished files, as GBytes, which belong to the document. NULL after an error. */
const GPtrArray *document_finish(Document *document);
