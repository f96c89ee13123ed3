#include "editor/wire.h"

#define MOST_NUMBER (100 * MM_PER_FOOT)

const char *wire_text(const json_t *object, const char *key, const char *fallback)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : fallback;
}

static double number_of(const json_t *value, double fallback)
{
    return json_is_number(value) ? clamp(json_number_value(value), -MOST_NUMBER, MOST_NUMBER) : fallback;
}

double wire_number(const json_t *object, const char *key, double fallback)
{
    return number_of(json_object_get(object, key), fallback);
}

bool wire_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

int wire_index(const json_t *object, const char *key, int count)
{
    const json_t *value = json_object_get(object, key);
    const json_int_t index = json_is_integer(value) ? json_integer_value(value) : -1;
    return index >= 0 && index < count ? (int)index : -1;
}

static Point point_of(const json_t *pair, Point fallback)
{
    return (Point){number_of(json_array_get(pair, 0), fallback.x), number_of(json_array_get(pair, 1), fallback.y)};
}

Point wire_point(const json_t *object, const char *key, Point fallback)
{
    return point_of(json_object_get(object, key), fallback);
}

Path *wire_path(const json_t *object, const char *key)
{
    const json_t *list = json_object_get(object, key);
    Path *path = json_array_size(list) ? path_new() : NULL;
    /* One more than the limit is enough for the scenario's reader to refuse them by name. */
    for (size_t i = 0; i < MIN(json_array_size(list), LIMIT_POINTS + 1); i++)
        path_add(path, point_of(json_array_get(list, i), (Point){0, 0}));
    return path;
}

GBytes *wire_bytes(const json_t *object, const char *key)
{
    gsize size = 0;
    guchar *data = g_base64_decode(wire_text(object, key, ""), &size);
    return g_bytes_new_take(data, size);
}

json_t *wire_of_point(Point point)
{
    return json_pack("[ff]", point.x, point.y);
}

json_t *wire_of_box(Box box)
{
    return json_pack("[ffff]", box.x0, box.y0, box.x1, box.y1);
}

json_t *wire_of_path(const Path *path)
{
    json_t *list = json_array();
    for (int i = 0; i < path->count; i++)
        json_array_append_new(list, wire_of_point(path->at[i]));
    return list;
}

json_t *wire_of_prose(char *text)
{
    json_t *string = text ? json_string(text) : json_null();
    g_free(text);
    return string;
}

json_t *wire_of_bytes(GBytes *bytes)
{
    return wire_of_prose(g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
}

json_t *wire_of_diagnostic(const Diagnostic *diagnostic, const Source *source)
{
    const Span span = diagnostic->span;
    const bool own = span.source && span.source == source, in_file = span.source && !own && span.source->path;
    return json_pack("{sb ss ss* ss* si si}", "error", diagnostic->severity == SEVERITY_ERROR, "message",
                     diagnostic->message, "hint", diagnostic->hint, "file", in_file ? span.source->name : NULL, "line",
                     own || in_file ? span.line : 0, "column", span.column);
}

json_t *wire_of_report(const Report *report, const Source *source)
{
    enum { MOST_LISTED = 200 };
    g_autoptr(GPtrArray) diagnostics = report_list(report);
    json_t *list = json_array();
    for (int i = 0; i < MIN(LENGTH(diagnostics), MOST_LISTED); i++)
        json_array_append_new(list, wire_of_diagnostic(diagnostics->pdata[i], source));
    return list;
}
