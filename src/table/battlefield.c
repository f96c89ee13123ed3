#include "table/battlefield.h"

static void crossing_clear(void *crossing)
{
    path_free(((Crossing *)crossing)->outline);
}

Battlefield *battlefield_new(const Rules *rules, const Brief *brief)
{
    Battlefield *field = g_new(Battlefield, 1);
    *field = (Battlefield){
        .rules = rules,
        .brief = *brief,
        .exchanges = g_array_new(FALSE, FALSE, sizeof(Exchange)),
        .skipped = g_array_new(FALSE, FALSE, sizeof(Exchange)),
        .draws = g_array_new(FALSE, FALSE, sizeof(Draw)),
        .features = g_ptr_array_new_with_free_func((GDestroyNotify)feature_free),
        .crossings = g_array_new(FALSE, FALSE, sizeof(Crossing)),
        .unplaced = g_array_new(FALSE, FALSE, sizeof(Unplaced)),
        .notes = g_string_new(""),
        .texts = g_string_chunk_new(256),
    };
    g_array_set_clear_func(field->crossings, crossing_clear);
    return field;
}

void battlefield_free(Battlefield *field)
{
    if (!field)
        return;
    g_array_unref(field->exchanges);
    g_array_unref(field->skipped);
    g_array_unref(field->draws);
    g_ptr_array_unref(field->features);
    g_array_unref(field->crossings);
    g_array_unref(field->unplaced);
    g_string_free(field->notes, TRUE);
    g_string_chunk_free(field->texts);
    g_free(field);
}

const char *battlefield_text(Battlefield *field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = prose_v(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert_const(field->texts, text);
}

void battlefield_note(Battlefield *field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = prose_v(format, arguments);
    va_end(arguments);
    if (!strstr(field->notes->str, text))
        prose_list(field->notes, "\n", "%s", text);
}

int battlefield_count_shape(const Battlefield *field, Shape shape)
{
    int count = 0;
    FOR_EACH (const Feature, feature, field->features)
        count += feature->terrain->shape == shape;
    return count;
}

char *deck_describe(const Deck *deck, const Rules *rules)
{
    GString *text = g_string_new("");
    for (int i = 0; i < rules->terrain_count; i++)
        if (deck->of[i])
            prose_list(text, ", ", "%d\u00a0%s", deck->of[i], terrain_word(&rules->terrains[i]));
    return g_string_free(text, FALSE);
}
