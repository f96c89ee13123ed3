/* libyaml gives the place of each value, and nothing else. But whatever lies outside the values is punctuation or
 * comment, so the rest can be found by looking. */
#include "yaml/source_map.h"

#include "base/source.h"
#include "base/words.h"
#include "yaml/mistakes.h"

#include <yaml.h>

/* In `bare`, for each character of a value, so that it is never taken for punctuation. */
#define IN_VALUE 'x'

typedef struct {
    SourceMap *source_map;
    const Source *source;
    GArray *offsets;
    yaml_parser_t parser;
    yaml_event_t event;
} Surveyor;

static void extent_free(void *data)
{
    Extent *extent = data;
    if (!extent)
        return;
    g_clear_pointer(&extent->items, g_ptr_array_unref);
    g_free(extent->anchor);
    g_free(extent->key);
    g_free(extent);
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == UNSEEN;
}

size_t source_map_skip_spaces(const SourceMap *source_map, size_t at)
{
    while (is_blank(source_map->bare[at]))
        at++;
    return at;
}

size_t source_map_next_token(const SourceMap *source_map, size_t at)
{
    while (is_blank(source_map->bare[at]) || source_map->bare[at] == '\n' || source_map->bare[at] == '#')
        at++;
    return at;
}

size_t source_map_line_end(const SourceMap *source_map, size_t at)
{
    const size_t end = at + strcspn(source_map->bare + at, "\n");
    return end > at && source_map->typed[end - 1] == '\r' ? end - 1 : end;
}

/* Just past the character before the mark, and so before any that tidying dropped. */
static size_t end_at(const Surveyor *surveyor, yaml_mark_t mark)
{
    const size_t index = MIN(mark.index, surveyor->offsets->len);
    const char *typed = surveyor->source_map->typed;
    return index ? (size_t)(g_utf8_next_char(typed + g_array_index(surveyor->offsets, size_t, index - 1)) - typed) : 0;
}

static size_t start_at(const Surveyor *surveyor, yaml_mark_t mark)
{
    return mark.index < surveyor->offsets->len ? g_array_index(surveyor->offsets, size_t, mark.index)
                                               : end_at(surveyor, mark);
}

/* False at the end of a list, a map or the file. */
static bool advance(Surveyor *surveyor)
{
    yaml_event_delete(&surveyor->event);
    const yaml_event_type_t type =
        yaml_parser_parse(&surveyor->parser, &surveyor->event) ? surveyor->event.type : YAML_NO_EVENT;
    return type != YAML_NO_EVENT && type != YAML_SEQUENCE_END_EVENT && type != YAML_MAPPING_END_EVENT &&
           type != YAML_STREAM_END_EVENT;
}

static void survey_scalar(const Surveyor *surveyor, Extent *extent)
{
    char *bare = surveyor->source_map->bare;
    const yaml_scalar_style_t style =
        surveyor->event.type == YAML_SCALAR_EVENT ? surveyor->event.data.scalar.style : YAML_PLAIN_SCALAR_STYLE;
    extent->start = MIN(extent->start, extent->end);
    size_t from = extent->start;
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE) {
        /* Its first line may end in a comment, and it takes in the blank lines after it. */
        while (extent->end > from && (is_blank(bare[extent->end - 1]) || bare[extent->end - 1] == '\n'))
            extent->end--;
        while ((surveyor->source_map->typed[extent->end] & 0xc0) == 0x80)
            extent->end++;
        from = source_map_line_end(surveyor->source_map, from);
    }
    for (size_t i = from; i < extent->end; i++)
        if (bare[i] != '\n' && !is_blank(bare[i]))
            bare[i] = IN_VALUE;
    extent->kind = extent->end > extent->start ? NODE_TEXT : NODE_EMPTY;
}

/* Of the value that starts at the current event. */
static Extent *survey(Surveyor *surveyor, Extent *parent)
{
    const yaml_event_t *event = &surveyor->event;
    const bool list = event->type == YAML_SEQUENCE_START_EVENT, map = event->type == YAML_MAPPING_START_EVENT,
               alias = event->type == YAML_ALIAS_EVENT;
    Extent *extent = g_new(Extent, 1);
    *extent =
        (Extent){list ? NODE_LIST : NODE_MAP, .start = start_at(surveyor, event->start_mark),
                 .end = end_at(surveyor, event->end_mark),
                 .span = {surveyor->source, (int)event->start_mark.line + 1, (int)event->start_mark.column + 1, 1},
                 .parent = parent};
    extent->anchor = g_strdup((const char *)(alias  ? event->data.alias.anchor
                                             : list ? event->data.sequence_start.anchor
                                             : map  ? event->data.mapping_start.anchor
                                                    : event->data.scalar.anchor));
    if (!list && !map) {
        survey_scalar(surveyor, extent);
        extent->entry = extent->start;
        return extent;
    }
    extent->entry = extent->start;
    extent->flow = list ? event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE
                        : event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    extent->items = g_ptr_array_new_with_free_func(extent_free);
    while (advance(surveyor)) {
        g_autofree char *name =
            map ? words_fold(event->type == YAML_SCALAR_EVENT ? (const char *)event->data.scalar.value : "") : NULL;
        Extent *key = map ? survey(surveyor, NULL) : NULL;
        Extent *item = !key || advance(surveyor) ? survey(surveyor, extent) : NULL;
        if (item && key) {
            item->key = g_steal_pointer(&name);
            item->entry = key->start;
            item->colon = key->end; /* for now */
        }
        extent_free(key);
        if (item) {
            extent->end = item->end;
            g_ptr_array_add(extent->items, item);
        }
    }
    if (extent->flow)
        extent->end = MAX(extent->end, end_at(surveyor, event->end_mark));
    return extent;
}

/* Once the comments are known. */
static void find_punctuation(const SourceMap *source_map, Extent *extent)
{
    for (int i = 0; extent->items && i < LENGTH(extent->items); i++) {
        Extent *item = extent->items->pdata[i];
        const size_t colon = source_map_next_token(source_map, item->colon);
        if (item->key && source_map->bare[colon] == ':')
            item->colon = colon + 1;
        while (extent->kind == NODE_LIST && !extent->flow && item->entry > 0 &&
               (item->entry == item->start || source_map->bare[item->entry] != '-'))
            item->entry--;
        find_punctuation(source_map, item);
    }
}

static void blank_comments(char *bare)
{
    for (char *mark = strchr(bare, '#'); mark; mark = strchr(mark, '#')) {
        const size_t length = strcspn(++mark, "\n");
        memset(mark, UNSEEN, length);
    }
}

SourceMap source_map_new(const Source *source)
{
    const char *typed = source->typed, *line_end = strpbrk(typed, "\r\n");
    SourceMap source_map = {typed, g_strnfill(strlen(typed), UNSEEN),
                            !line_end || *line_end == '\n' ? "\n"
                            : line_end[1] == '\n'          ? "\r\n"
                                                           : "\r",
                            NULL};
    g_autoptr(GArray) offsets = source_typed_offsets(source);
    g_autofree char *unfenced = mistakes_blank_fences(source->text);
    g_autoptr(GString) text = g_string_new("");
    const char *at = source->text;
    FOR_EACH_IN (const size_t, offset, offsets) {
        /* A character of the fence becomes one blank, however many bytes it has. */
        const char kept = unfenced[at - source->text];
        g_string_append_unichar(text, kept == *at ? g_utf8_get_char(at) : (gunichar)kept);
        source_map.bare[*offset] = (char)(*at & 0x80 || *at == UNSEEN ? IN_VALUE : *at);
        at = g_utf8_next_char(at);
    }

    Surveyor surveyor = {&source_map, source, offsets, .event = {0}};
    if (yaml_parser_initialize(&surveyor.parser)) {
        yaml_parser_set_input_string(&surveyor.parser, (const unsigned char *)text->str, text->len);
        while (advance(&surveyor)) {
            Extent *root =
                surveyor.event.type == YAML_DOCUMENT_START_EVENT && advance(&surveyor) ? survey(&surveyor, NULL) : NULL;
            if (root && root->items && !source_map.root)
                source_map.root = g_steal_pointer(&root);
            extent_free(root);
        }
        yaml_event_delete(&surveyor.event);
        yaml_parser_delete(&surveyor.parser);
    }
    blank_comments(source_map.bare);
    if (source_map.root)
        find_punctuation(&source_map, source_map.root);
    return source_map;
}

void source_map_clear(SourceMap *source_map)
{
    g_clear_pointer(&source_map->bare, g_free);
    g_clear_pointer(&source_map->root, extent_free);
}
