/* Each edit is made twice: to the tree, which says what the file should then mean, and to the text. The new text is
 * parsed, and is taken only if it means just that. So an edit can be refused, but never goes astray, as it might where
 * an anchor makes one value stand in two places. */
#include "yaml/draft.h"

#include "base/source.h"
#include "base/words.h"
#include "yaml/parse.h"
#include "yaml/read.h"
#include "yaml/splice.h"

/* The file at one stage. */
typedef struct {
    Report *report; /* holds the source */
    const Source *source;
    Node *tree;
    SourceMap source_map;
} Stage;

struct Draft {
    Report *report;
    Stage stage;
};

/* One edit, at a place as far down its path as the file goes. */
typedef struct {
    Draft *draft;
    const char *path;
    Splicer splicer;
    Node *tree, *node;    /* a copy of the tree to edit, and the node reached in it */
    const Extent *extent; /* of that node; or else of the alias or merging map that it comes through */
    bool borrowed;        /* it does come through one */
    GStrv steps;
    char **rest; /* the steps that were not there to take */
} Place;

static void stage_clear(Stage *stage)
{
    source_map_clear(&stage->source_map);
    g_clear_pointer(&stage->tree, node_free);
    g_clear_pointer(&stage->report, report_free);
}

static Node *parse(Report *report, const char *name, GBytes *text, const Source **source)
{
    *source = source_fits(report, name, g_bytes_get_size(text), LIMIT_FILE_BYTES, NOWHERE)
                  ? source_decode(report, name, text)
                  : NULL;
    if (*source && (*source)->saved_table)
        report_error(report, NOWHERE, "`%s` is a saved table, and only a scenario can be edited", name);
    g_autoptr(Node) tree = *source && !(*source)->saved_table ? tree_parse(report, *source) : NULL;
    return read_map(report, tree, NULL) && report_error_count(report) == 0 ? g_steal_pointer(&tree) : NULL;
}

/* False if the text has a fault, and then the stage is empty. */
static bool stage_read(Stage *stage, const char *name, GBytes *text)
{
    *stage = (Stage){.report = report_new()};
    stage->tree = parse(stage->report, name, text, &stage->source);
    if (stage->tree)
        stage->source_map = source_map_new(stage->source);
    if (!stage->source_map.root)
        stage_clear(stage);
    return stage->tree;
}

Draft *draft_new(Report *report, const char *name, GBytes *text)
{
    g_autoptr(Draft) draft = g_new0(Draft, 1);
    draft->report = report;
    if (stage_read(&draft->stage, name, text))
        return g_steal_pointer(&draft);
    const Source *source = NULL;
    node_free(parse(report, name, text, &source)); /* again, to be heard */
    if (report_error_count(report) == 0)
        report_error(report, NOWHERE, "cannot read `%s`: there is not enough memory", name);
    return NULL;
}

void draft_free(Draft *draft)
{
    if (!draft)
        return;
    stage_clear(&draft->stage);
    g_free(draft);
}

const char *draft_text(const Draft *draft)
{
    return draft->stage.source->typed;
}

static int index_of(const char *step)
{
    guint64 index = 0;
    return g_ascii_string_to_unsigned(step, 10, 0, G_MAXINT, &index, NULL) ? (int)index : -1;
}

/* Unlike node_get, it finds a key that has no value. */
static Node *child_of(Node *node, const char *step)
{
    g_autofree char *key = words_fold(step);
    FOR_EACH (Node, child, node_children(node))
        if (node->kind == NODE_LIST ? (int)child_at == index_of(step) : g_str_equal(child->key, key))
            return child;
    return node->kind != NODE_LIST && node->kind != NODE_EMPTY && node->parent && index_of(step) == 0 ? node : NULL;
}

static const Extent *extent_of(const Extent *parent, const Node *child, const char *step)
{
    for (int i = 0; parent->items && i < LENGTH(parent->items); i++) {
        const Extent *item = parent->items->pdata[i];
        if (item->key ? g_strcmp0(item->key, child->key) == 0 : i == index_of(step))
            return item;
    }
    return NULL;
}

static void place_clear(Place *place)
{
    splicer_clear(&place->splicer);
    node_free(place->tree);
    g_strfreev(place->steps);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Place, place_clear)

static Place find(Draft *draft, const char *path)
{
    Place place = {draft,
                   path,
                   splicer_new(draft->report, &draft->stage.source_map),
                   node_copy(draft->stage.tree),
                   .extent = draft->stage.source_map.root,
                   .steps = g_strsplit(path, ".", LIMIT_DEPTH)};
    place.node = place.tree;
    Node *child = NULL;
    for (place.rest = place.steps; *place.rest && (child = child_of(place.node, *place.rest)); place.rest++) {
        const Extent *extent = child == place.node ? place.extent
                               : place.borrowed    ? NULL
                                                   : extent_of(place.extent, child, *place.rest);
        place.borrowed = place.borrowed || !extent;
        place.extent = extent ? extent : place.extent;
        place.node = child;
    }
    return place;
}

const Node *draft_get(const Draft *draft, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", LIMIT_DEPTH);
    Node *node = draft->stage.tree;
    for (char **step = steps; node && *step; step++)
        node = child_of(node, *step);
    return node && node->kind != NODE_EMPTY ? node : NULL;
}

static bool is_nothing(const Node *node)
{
    return node->kind == NODE_EMPTY || (node->items && node->items->len == 0);
}

/* To a reader. A block of text that ended the file gains a line end when a key follows it. */
static bool means_the_same(const Node *a, const Node *b)
{
    if (is_nothing(a) || is_nothing(b) || a->kind != b->kind)
        return is_nothing(a) && is_nothing(b);
    if (a->kind == NODE_TEXT) {
        g_autofree char *first = g_strchomp(words_clean(a->text, strlen(a->text))),
                        *second = g_strchomp(g_strdup(b->text));
        return g_str_equal(first, second);
    }
    bool same = a->items->len == b->items->len;
    for (int i = 0; same && i < LENGTH(a->items); i++) {
        const Node *item = a->items->pdata[i], *other = b->items->pdata[i];
        g_autofree char *key = a->kind == NODE_MAP ? words_fold(item->key) : NULL;
        if (key && !g_str_equal(key, other->key))
            other = child_of((Node *)b, key);
        same = other && other != b && means_the_same(item, other);
    }
    return same;
}

/* The first anchor or alias within a value; or NULL. */
static const Extent *anchor_within(const Extent *extent)
{
    const Extent *found = extent->anchor ? extent : NULL;
    for (int i = 0; !found && extent->items && i < LENGTH(extent->items); i++)
        found = anchor_within(extent->items->pdata[i]);
    return found;
}

/* A place in the text as it now stands, for the caller's report. */
static Span span_now(const Draft *draft, Span span)
{
    span.source = report_add_source(draft->report, draft->stage.source->name, draft->stage.source->text);
    return span;
}

static bool refuse(const Place *place)
{
    const Draft *draft = place->draft;
    g_assert(place->extent);
    const Extent *anchor = place->extent;
    while (anchor && !anchor->anchor)
        anchor = anchor->parent;
    for (const Extent *around = place->extent; !anchor && around;
         around = around == place->extent ? around->parent : NULL)
        anchor = anchor_within(around);
    if (anchor)
        diagnostic_hint(
            report_error(draft->report, span_now(draft, anchor->span),
                         "`%s` cannot be edited safely: the anchor `&%s` makes it stand in more than one place",
                         place->path, anchor->anchor),
            "write the value out in full in place of each `*%s`, or change the text by hand", anchor->anchor);
    else
        diagnostic_hint(report_error(draft->report, span_now(draft, place->extent->span),
                                     "`%s` cannot be edited safely, as it is written", place->path),
                        "change the text by hand");
    return false;
}

static bool finish(Place *place)
{
    Draft *draft = place->draft;
    g_autoptr(GBytes) text = splicer_finish(&place->splicer);
    if (report_error_count(draft->report) ||
        !source_fits(draft->report, draft->stage.source->name, g_bytes_get_size(text), LIMIT_FILE_BYTES, NOWHERE))
        return false;
    Stage next;
    if (!stage_read(&next, draft->stage.source->name, text) || !means_the_same(place->tree, next.tree)) {
        stage_clear(&next);
        return refuse(place);
    }
    stage_clear(&draft->stage);
    draft->stage = next;
    return true;
}

/* Takes the value. */
static bool replace(Place *place, Node *value)
{
    node_replace(place->node, value);

    /* A key that comes by `<<` is overridden where it is used. */
    g_autoptr(Node) override = node_new(NODE_MAP, NOWHERE);
    node_append(override, node_copy(value));
    if (!place->borrowed)
        splice_replace(&place->splicer, place->extent, value);
    else if (place->extent->kind == NODE_MAP && value->key)
        splice_append(&place->splicer, place->extent, override);
    return finish(place);
}

/* `more` is a list or map, as the node is. */
static bool append(Place *place, const Node *more)
{
    FOR_EACH (const Node, child, more->items)
        node_append(place->node, node_copy(child));
    if (!place->borrowed && place->extent->items)
        splice_append(&place->splicer, place->extent, more);
    return finish(place);
}

static bool remove_one(Place *place)
{
    g_ptr_array_remove(place->node->parent->items, place->node);
    if (!place->borrowed) {
        const Extent *collection = place->extent->parent;
        g_autofree bool *gone = g_new(bool, collection->items->len);
        for (int i = 0; i < LENGTH(collection->items); i++)
            gone[i] = collection->items->pdata[i] == place->extent;
        splice_remove(&place->splicer, collection, gone);
    }
    return finish(place);
}

/* The value within a map for each of the steps. */
static Node *nest(char *const *steps, const Node *value)
{
    if (!*steps)
        return node_copy(value);
    g_autofree char *key = words_fold(*steps);
    Node *map = node_new(NODE_MAP, NOWHERE);
    node_set(map, key, nest(steps + 1, value));
    return map;
}

bool draft_set(Draft *draft, const char *path, Node *value)
{
    g_autoptr(Node) taken = value;
    g_auto(Place) place = find(draft, path);
    bool makeable = *place.steps && (!*place.rest || place.node->kind == NODE_MAP || place.node->kind == NODE_EMPTY);
    for (char **step = place.rest; *step; step++)
        makeable = makeable && **step && index_of(*step) < 0;
    if (!taken && *place.rest)
        return true;
    if (!makeable) {
        report_error(draft->report, span_now(draft, place.extent->span), "this file has no place for `%s`", path);
        return false;
    }
    if (!taken)
        return remove_one(&place);
    g_autoptr(Node) nested = nest(place.rest, taken);
    return *place.rest && place.node->kind == NODE_MAP ? append(&place, nested)
                                                       : replace(&place, g_steal_pointer(&nested));
}

/* Whether one can become the other child by child. A list of plain values, such as a position, changes whole. */
static bool runs_parallel(const Node *old, const Node *value)
{
    if (!old || !old->items || old->kind != value->kind || (is_nothing(value) && old->parent))
        return false;
    bool has_maps = old->kind == NODE_MAP;
    for (int i = 0; !has_maps && old->items->len == value->items->len && i < LENGTH(old->items); i++)
        has_maps = node_at(old, i)->kind == NODE_MAP || node_at(value, i)->kind == NODE_MAP;
    return has_maps;
}

static char *step_to(const Node *child, guint index)
{
    return child->parent->kind == NODE_MAP ? g_strdup(child->key) : g_strdup_printf("%u", index);
}

/* Values that stand plainly in the text are all replaced at once, since each edit costs a reading of the whole file. */
static void replace_within(Splicer *splicer, Node *node, const Extent *extent, const Node *value)
{
    if (node_equal(node, value) || extent->anchor)
        return;
    if (!runs_parallel(node, value)) {
        splice_replace(splicer, extent, value);
        node_replace(node, node_copy(value));
        return;
    }
    FOR_EACH (const Node, wanted, value->items) {
        g_autofree char *step = step_to(wanted, wanted_at);
        Node *child = child_of(node, step);
        const Extent *own = child && child != node ? extent_of(extent, child, step) : NULL;
        if (own)
            replace_within(splicer, child, own, wanted);
    }
}

static char *path_to(const char *path, const char *step)
{
    return g_strconcat(path, *path ? "." : "", step, NULL);
}

/* Keys that come and go, and whatever an anchor shares. */
static bool update_rest(Draft *draft, const char *path, const Node *value)
{
    const Node *now = draft_get(draft, path);
    if (now ? means_the_same(value, now) : value->kind == NODE_EMPTY)
        return true;
    if (!runs_parallel(now, value))
        return draft_set(draft, path, node_copy(value));
    g_autoptr(Node) old = node_copy(now);
    bool done = true;
    FOR_EACH (const Node, wanted, value->items) {
        g_autofree char *step = step_to(wanted, wanted_at), *inner = path_to(path, step);
        done = done && update_rest(draft, inner, wanted);
        node_unset(old, step);
    }
    FOR_EACH (const Node, spare, old->items) {
        g_autofree char *inner = old->kind == NODE_MAP ? path_to(path, spare->key) : NULL;
        done = done && (!inner || draft_set(draft, inner, NULL));
    }
    return done;
}

bool draft_update(Draft *draft, const char *path, Node *value)
{
    if (!value)
        return draft_set(draft, path, NULL);
    g_autoptr(Node) taken = value;
    g_auto(Place) place = find(draft, path);
    if (!*place.rest && !place.borrowed && runs_parallel(place.node, taken))
        replace_within(&place.splicer, place.node, place.extent, taken);
    return (place.splicer.splices->len == 0 || finish(&place)) && update_rest(draft, path, taken);
}

bool draft_append(Draft *draft, const char *path, Node *entries)
{
    g_autoptr(Node) taken = entries, list = node_new(NODE_LIST, NOWHERE);
    if (node_count(taken) == 0)
        return true;
    g_auto(Place) place = find(draft, path);
    const bool found = !*place.rest && !is_nothing(place.node), listed = found && place.node->kind == NODE_LIST;
    if (found && !listed)
        node_append(list, node_copy(place.node));
    for (int i = 0; i < node_count(taken); i++)
        node_append(list, node_copy(node_at(taken, i)));
    return listed ? append(&place, list) : draft_set(draft, path, g_steal_pointer(&list));
}

bool draft_remove(Draft *draft, const char *path, const bool *gone)
{
    int left = node_count(draft_get(draft, path));
    for (int i = 0, count = left; i < count; i++)
        left -= gone[i];
    if (left == node_count(draft_get(draft, path)))
        return true;
    g_auto(Place) place = find(draft, path);
    if (left == 0 && place.node->kind != NODE_LIST)
        return draft_set(draft, path, NULL);
    for (int i = LENGTH(place.node->items) - 1; i >= 0; i--)
        if (gone[i])
            g_ptr_array_remove_index(place.node->items, (guint)i);
    if (!place.borrowed && place.extent->items)
        splice_remove(&place.splicer, place.extent, gone);
    return finish(&place);
}
