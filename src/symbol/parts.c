/* Reads a symbol's parts, a club's and our own alike. */
#include "symbol/reader.h"

#include "yaml/parse.h"

enum { MOST_PARTS = 100, MOST_NESTING = 3 };

#define LEAST_SPACING_MM 1.0
#define LEAST_CELL_MM 10.0
#define LEAST_MARK_MM 0.2

struct SymbolStore {
    GPtrArray *symbols, *drawings;
};

typedef struct {
    GOnce once;
    SymbolStore *store;
} BuiltInSymbol;

/* In the order of SymbolPartKind. */
static const char *const PART_KEYS[] = {"fill",  "stroke", "hatch",  "scatter", "rows",  "repeat",
                                        "chain", "place",  "divide", "one-of",  "paint", NULL};

#define ANY_PART "only", "chance", "figures"
#define ANY_SIGN ANY_PART, "size", "inset", "ragged"

static const char *const *const OPTIONS[] = {
    [PART_FILL] = NAMES("fill", ANY_PART, "inset", "shadow", "lobes"),
    [PART_STROKE] = NAMES("stroke", ANY_PART, "inset", "pen", "width", "dash", "aside", "lobes"),
    [PART_HATCH] = NAMES("hatch", ANY_PART, "inset", "pen", "width", "dash", "every", "angle"),
    [PART_SCATTER] = NAMES("scatter", ANY_SIGN, "every", "turn", "angle", "clumps"),
    [PART_ROWS] = NAMES("rows", ANY_SIGN, "every", "turn", "angle", "clumps", "staggered"),
    [PART_REPEAT] = NAMES("repeat", ANY_SIGN, "every", "turn", "angle", "clumps", "aside"),
    [PART_CHAIN] = NAMES("chain", ANY_SIGN, "every", "aside"),
    [PART_PLACE] = NAMES("place", ANY_SIGN, "turn", "angle", "at"),
    [PART_DIVIDE] = NAMES("divide", ANY_PART, "inset", "gap", "parts"),
    [PART_ONE_OF] = NAMES("one-of", ANY_PART),
    [PART_PAINT] = NAMES("paint", "only", "chance"),
};

/* Where in a symbol the reader is. */
typedef struct {
    int depth;
    bool in_cell;
    int *parts; /* so far, in all */
} Nesting;

static const Symbol *read_parts(SymbolReader *reader, const Node *list, Nesting nesting);

static void symbol_free(void *symbol)
{
    g_array_unref(((Symbol *)symbol)->parts);
    g_free(symbol);
}

SymbolStore *symbol_store_new(void)
{
    SymbolStore *store = g_new(SymbolStore, 1);
    *store = (SymbolStore){g_ptr_array_new_with_free_func(symbol_free),
                           g_ptr_array_new_with_free_func((GDestroyNotify)drawing_free)};
    return store;
}

void symbol_store_free(SymbolStore *store)
{
    g_ptr_array_unref(store->symbols);
    g_ptr_array_unref(store->drawings);
    g_free(store);
}

/* One length does for both. */
static void read_pair(Report *report, const Node *node, double least_mm, SymbolLength pair[2])
{
    const int count = read_count(report, node, 2);
    if (node && node->kind == NODE_LIST && node_count(node) == 0)
        read_fault(report, node, "`%s` needs a length", node->key);
    for (int i = 0; i < 2 && count; i++)
        pair[i] = i < count ? symbol_length_read(report, node_at(node, i), least_mm, pair[i]) : pair[0];
}

static void read_lengths(Report *report, const Node *map, SymbolPart *part)
{
    const SymbolLength none = {0};
    const Node *asides = node_get(map, "aside"), *dash = node_get(map, "dash");
    part->width = symbol_length_read(report, node_get(map, "width"), LEAST_MARK_MM, none);
    part->pens = read_number(report, node_get(map, "pen"), (Range){0.3, 10}, node_get(map, "width") ? 0.5 : 1);
    part->inset = symbol_length_read(report, node_get(map, "inset"), -100, none);
    part->shadow = symbol_length_read(report, node_get(map, "shadow"), 0, none);
    part->lobes = symbol_length_read(report, node_get(map, "lobes"), 2 * LEAST_SPACING_MM, none);
    part->gap = symbol_length_read(report, node_get(map, "gap"), 0, none);
    part->clumps = symbol_length_read(report, node_get(map, "clumps"), LEAST_CELL_MM, none);
    read_pair(report, node_get(map, "size"), LEAST_SPACING_MM, part->sizes);
    part->aside_count = MAX(1, read_count(report, asides, MOST_ASIDES));
    for (int i = 0; i < MIN(node_count(asides), part->aside_count); i++)
        part->asides[i] = symbol_length_read(report, node_at(asides, i), -500, none);
    /* A dash of nothing is a dot, but there must be a gap. */
    for (int i = 0, count = read_count(report, dash, 2); i < 2 && count; i++)
        part->dash[i] = symbol_length_read(report, node_at(dash, MIN(i, count - 1)), i ? LEAST_SPACING_MM : 0, none);
}

static void read_spacing(Report *report, const Node *map, SymbolPart *part)
{
    const Node *every = read_required(report, map, "every");
    if (node_count(every) > 1 && part->kind != PART_ROWS)
        read_fault(report, every, "`every` takes one length here; only `rows` may have two");
    else
        read_pair(report, every, LEAST_SPACING_MM, part->every);
}

/* A list of shapes is one sign. Any other list is of signs to choose from. */
static void read_signs(SymbolReader *reader, const Node *map, const Node *value, SymbolPart *part)
{
    Report *report = reader->report;
    const bool several = value->kind == NODE_LIST && node_count(value) && node_at(value, 0)->kind != NODE_MAP;
    for (int i = 0, count = several ? read_count(report, value, MOST_PICKS) : 1; i < count; i++) {
        const Node *sign = several ? node_at(value, i) : value;
        const Drawing *drawing = sign->kind == NODE_TEXT ? drawing_of_name(report, sign) : drawing_read(reader, sign);
        if (drawing)
            part->drawings[part->drawing_count++] = drawing;
    }
    part->turn = (Turn)read_choice(report, node_get(map, "turn"), "`turn`", NAMES("along", "upright", "any|random"),
                                   part->kind == PART_SCATTER ? TURN_UPRIGHT : TURN_ALONG);
    part->staggered = read_flag(report, node_get(map, "staggered"), false);
    part->ragged = read_number(report, node_get(map, "ragged"), (Range){0, 10}, 0);
    part->at = symbol_point_read(report, node_get(map, "at"));
    if (part->kind == PART_PLACE) {
        if (!node_get(map, "size"))
            read_refuse_keys(report, map, NAMES("at", "turn", "angle"),
                             "needs a `size`; without one, the sign fills the piece");
        return;
    }
    read_spacing(report, map, part);
    if (!node_get(map, "size"))
        part->sizes[0] = part->sizes[1] = part->kind == PART_REPEAT || part->kind == PART_CHAIN
                                              ? (SymbolLength){.share = 1}
                                              : (SymbolLength){0.7 * part->every[0].mm, 0.7 * part->every[0].share};
}

static void read_inner(SymbolReader *reader, const Node *map, const Node *value, SymbolPart *part, Nesting nesting)
{
    Report *report = reader->report;
    const bool divides = part->kind == PART_DIVIDE;
    if (nesting.depth == MOST_NESTING || (divides && nesting.in_cell)) {
        read_fault(report, value,
                   divides && nesting.in_cell ? "a cell cannot be divided again"
                                              : "these parts lie too deep within one another");
        return;
    }
    const Nesting inner = {nesting.depth + 1, nesting.in_cell || divides, nesting.parts};
    if (divides) {
        const Node *parts = read_required(report, map, "parts");
        read_pair(report, value, LEAST_CELL_MM, part->every);
        part->inner[part->inner_count++] = read_parts(reader, parts, inner);
    }
    for (int i = 0, count = divides ? 0 : read_count(report, value, MOST_PICKS); i < count; i++)
        part->inner[part->inner_count++] = read_parts(reader, node_at(value, i), inner);
}

static void read_painter(const SymbolReader *reader, const Node *value, SymbolPart *part)
{
    part->painter = (Painter)read_choice(reader->report, value, "painter", PAINTER_NAMES, 0);
    part->inner[0] = symbol_of_painter(part->painter);
}

static void read_part(SymbolReader *reader, const Node *map, Nesting nesting, GArray *parts)
{
    Report *report = reader->report;
    const int faults = report_error_count(report), kind = symbol_kind_read(report, map, "part", PART_KEYS);
    if (kind < 0)
        return;
    read_map(report, map, OPTIONS[kind]);
    const Node *value = read_required(report, map, PART_KEYS[kind]);
    if (report_error_count(report) > faults)
        return;
    SymbolPart part = {.kind = (SymbolPartKind)kind};
    const bool inked = kind <= PART_HATCH, has_signs = !inked && kind <= PART_PLACE;
    part.occasions =
        symbol_occasions_read(report, node_get(map, "only"), kind == PART_STROKE || (has_signs && kind != PART_PLACE));
    part.chance = symbol_share_read(report, node_get(map, "chance"), 1);
    part.figure_mm = read_length(report, node_get(map, "figures"), 0, (Range){2, 100}, 0);
    part.angle_deg = read_number(report, node_get(map, "angle"), (Range){-360, 360}, 0);
    read_lengths(report, map, &part);
    if (kind == PART_HATCH)
        read_spacing(report, map, &part);
    if (inked)
        part.inks = symbol_inks_read(report, value);
    else if (has_signs)
        read_signs(reader, map, value, &part);
    else if (kind != PART_PAINT)
        read_inner(reader, map, value, &part, nesting);
    else if (nesting.in_cell)
        read_fault(report, value, "`paint` draws a whole piece, and not one cell of it");
    else
        read_painter(reader, value, &part);
    g_array_append_val(parts, part);
}

static const Symbol *read_parts(SymbolReader *reader, const Node *list, Nesting nesting)
{
    Symbol *symbol = g_new(Symbol, 1);
    symbol->parts = g_array_new(FALSE, FALSE, sizeof(SymbolPart));
    g_ptr_array_add(reader->symbols, symbol);
    for (int i = 0; i < node_count(list) && *nesting.parts <= MOST_PARTS; i++) {
        if (++*nesting.parts > MOST_PARTS)
            read_fault(reader->report, node_at(list, i), "this part passes the limit of %d in a symbol", MOST_PARTS);
        else
            read_part(reader, node_at(list, i), nesting, symbol->parts);
    }
    return symbol;
}

static const Symbol *read_whole_symbol(const SymbolStore *store, Report *report, const Node *list)
{
    return read_parts(&(SymbolReader){report, store->symbols, store->drawings, 0}, list, (Nesting){.parts = &(int){0}});
}

/* To read them all takes 3 ms, so each is read when it is first wanted, on any thread. They are never freed. */
static BuiltInSymbol built_in[PAINTER_COUNT];

static void *read_built_in(void *empty)
{
    BuiltInSymbol *slot = empty;
    const ShortText path = short_text("data/symbols/%s.yaml", choice_name(PAINTER_NAMES, (int)(slot - built_in)).text);
    if (!source_builtin(path.text))
        return NULL;
    g_autoptr(Report) report = report_new();
    g_autoptr(Node) tree = tree_load_builtin(report, path.text);
    slot->store = symbol_store_new();
    const Symbol *symbol = read_whole_symbol(slot->store, report, tree);
    if (report_error_count(report))
        g_error("%s", report_render(report));
    return (void *)symbol;
}

const Symbol *symbol_of_painter(Painter painter)
{
    return g_once(&built_in[painter].once, read_built_in, &built_in[painter]);
}

/* It blames the part that draws most. */
static void check_cost(Report *report, const Node *list, const Symbol *symbol, SymbolSubject usual)
{
    const double points = symbol_points(symbol, usual, 0);
    double most = -1;
    const Node *worst = NULL;
    for (int i = 0; i < LENGTH(symbol->parts) && points > LIMIT_SYMBOL_POINTS; i++) {
        const double own = symbol_part_points(&g_array_index(symbol->parts, SymbolPart, i), usual, 0);
        worst = own > most ? node_at(list, i) : worst;
        most = MAX(most, own);
    }
    if (worst)
        diagnostic_hint(read_fault(report, node_get(worst, "every") ? node_get(worst, "every") : worst,
                                   "on a piece of the usual size, this symbol would pass the limit of 500,000 points, "
                                   "and draw %.1f times as many",
                                   points / LIMIT_SYMBOL_POINTS),
                        "space this part more widely, or give it a simpler sign");
}

const Symbol *symbol_read(SymbolStore *store, Report *report, const Node *node, SymbolSubject usual)
{
    const int faults = report_error_count(report);
    if (node->kind == NODE_TEXT || node_count(node) == 0) {
        diagnostic_hint(read_fault(report, node, "a `symbol` is a list of parts, such as `- {fill: shade}`"),
                        "to use one of the built-in symbols, name it as the terrain’s `painter`");
        return NULL;
    }
    const Symbol *symbol = read_whole_symbol(store, report, node);
    if (report_error_count(report) == faults)
        check_cost(report, node, symbol, usual);
    return report_error_count(report) == faults ? symbol : NULL;
}
