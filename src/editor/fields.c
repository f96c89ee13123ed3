#include "editor/fields.h"

#include "base/words.h"

static json_t *add_field(json_t *fields, const char *type, const char *key, const char *label, const char *value)
{
    json_t *field = json_pack("{ss ss ss ss}", "type", type, "key", key, "label", label, "value", value ? value : "");
    json_array_append_new(fields, field);
    return field;
}

static json_t *with_hint(json_t *field, const char *hint)
{
    json_object_set_new(field, "hint", json_string(hint ? hint : ""));
    return field;
}

json_t *field_text(json_t *fields, const char *key, const char *label, const char *value, const char *hint)
{
    return with_hint(add_field(fields, "text", key, label, value), hint);
}

json_t *field_words(json_t *fields, const char *key, const char *label, const char *value, const char *hint)
{
    return with_hint(add_field(fields, "words", key, label, value), hint);
}

json_t *field_lines(json_t *fields, const char *key, const char *label, const char *value, const char *hint)
{
    return with_hint(add_field(fields, "lines", key, label, value), hint);
}

json_t *field_length(json_t *fields, const char *key, const char *label, double mm, Units units)
{
    const double parts = units == UNITS_CM ? 10 : 20; /* about a millimetre, either way */
    json_t *field = add_field(fields, "length", key, label,
                              short_text("%g", round(mm / units_mm(units) * parts) / parts + 0.0).text);
    json_object_set_new(field, "unit", json_string(choice_name(UNITS_NAMES, (int)units).text));
    return field;
}

json_t *field_count(json_t *fields, const char *key, const char *label, int count, Range range)
{
    json_t *field = add_field(fields, "count", key, label, count < 0 ? "" : short_text("%d", count).text);
    json_object_set_new(field, "range", json_pack("[ff]", range.least, range.most));
    return field;
}

json_t *field_switch(json_t *fields, const char *key, const char *label, bool is_on, const char *on, const char *off)
{
    json_t *field = add_field(fields, "switch", key, label, is_on ? on : off);
    json_object_set_new(field, "states", json_pack("[ss]", off, on));
    return field;
}

json_t *field_choice(json_t *fields, const char *key, const char *label, const char *value, const char *const *choices)
{
    json_t *field = add_field(fields, "choice", key, label, value);
    json_object_set_new(field, "choices", json_array());
    for (; choices && *choices; choices += 2)
        field_offer(field, choices[0], choices[1]);
    return field;
}

void field_offer(json_t *choice, const char *value, const char *label)
{
    json_array_append_new(json_object_get(choice, "choices"), json_pack("[ss]", value, label));
}

void field_offer_word(json_t *choice, const char *value, const char *word)
{
    g_autofree char *label = words_capitalise(word);
    field_offer(choice, value, label);
}

void field_offer_own(json_t *choice, const char *label)
{
    const json_t *choices = json_object_get(choice, "choices"), *value = json_object_get(choice, "value");
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (json_equal(json_array_get(json_array_get(choices, i), 0), value))
            return;
    field_offer(choice, json_string_value(value), label);
}

void field_explain(json_t *field, const char *words)
{
    json_object_set_new(field, "about", json_string(words));
}

json_t *field_button(json_t *fields, const char *key, const char *label)
{
    return add_field(fields, "button", key, label, "");
}

json_t *form_section(json_t *form, const char *title, bool open)
{
    json_t *rows = json_array();
    json_array_append_new(form, json_pack("{ss sb so}", "title", title, "open", open, "rows", rows));
    return rows;
}

json_t *form_row(json_t *rows, const char *title)
{
    json_t *fields = json_array();
    json_array_append_new(rows, json_pack("{ss* so}", "title", title, "fields", fields));
    return fields;
}

static const char *find_label(json_t *offered, const char *key)
{
    if (g_strcmp0(wire_text(offered, "key", NULL), key) == 0)
        return wire_text(offered, "label", NULL);
    const char *label = NULL;
    for (size_t i = 0; !label && i < json_array_size(offered); i++)
        label = find_label(json_array_get(offered, i), key);
    for (void *at = json_object_iter(offered); !label && at; at = json_object_iter_next(offered, at))
        label = find_label(json_object_iter_value(at), key);
    return label;
}

void fields_label_faults(json_t *offered, const char *key, const Report *report)
{
    const char *label = find_label(offered, key), *dot = strrchr(key, '.');
    if (!label)
        return;
    g_autofree char *old = g_strconcat("`", dot ? dot + 1 : key, "`", NULL), *new = prose("`%s`", label);
    g_autoptr(GPtrArray) faults = report_list(report);
    FOR_EACH (Diagnostic, fault, faults) {
        GString *message = g_string_new(fault->message);
        g_string_replace(message, old, new, 1);
        g_free(fault->message);
        fault->message = g_string_free(message, FALSE);
    }
}
