/* The kinds of file that the program makes. */
#pragma once

#include <stdbool.h>

typedef enum { FORMAT_PDF, FORMAT_SVG, FORMAT_PNG, FORMAT_DXF, FORMAT_STL, FORMAT_TEXT, FORMAT_JSON } Format;

static inline const char *format_extension(Format format)
{
    return (const char *const[]){"pdf", "svg", "png", "dxf", "stl", "txt", "json"}[format];
}

static inline bool format_has_pages(Format format)
{
    return format < FORMAT_TEXT;
}
