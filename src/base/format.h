/* The kinds of file that the program makes. */
#pragma once

typedef enum { FORMAT_PDF, FORMAT_SVG, FORMAT_PNG, FORMAT_DXF, FORMAT_TEXT, FORMAT_JSON } Format;
