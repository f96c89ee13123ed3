/* A run of pages, made in memory as one PDF or as one SVG or PNG each. All drawing is in millimetres. */
#pragma once

#include "base/format.h"
#include "page/paper.h"
#include "render/fonts.h"

#include <cairo.h>

typedef struct {
    Format format;
    Paper paper;
    double dpi;        /* for PNG */
    const char *title; /* for the PDF's properties */
    gint64 made_at_s;  /* likewise, since 1970. Cairo repeats its bytes only if it is given the date */
} DocumentPlan;

typedef struct {
    DocumentPlan plan;
    const Theme *theme;
    Report *report;
    Typeface typeface;
    cairo_t *cr; /* NULL between pages */
    Box page;
    int page_count;
    bool duplex; /* asks the viewer to print on both sides */

    cairo_surface_t *pdf;
    GByteArray *bytes; /* of the file in hand */
    GPtrArray *files;
    int chapter; /* the last top-level bookmark */
} Document;

Document *document_new(Report *report, Fonts *fonts, const Theme *theme, DocumentPlan plan);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* Whether this many more pages are within the limit; reports an error if not. Ask before a long job. */
bool document_has_room(Document *document, int pages);

/* Reports any status of Cairo's but success. */
void document_check(Document *document, cairo_status_t status);

/* Ends any page in hand and starts another. */
void document_new_page(Document *document, double width_mm, double height_mm);

/* Bookmarks the page in hand, at the top level or under the last such bookmark. */
void document_bookmark(Document *document, const char *title, bool top_level);

/* The finished files, as GBytes, which belong to the document. NULL after an error. */
const GPtrArray *document_finish(Document *document);
