#include "sheets/grid.h"

#define CELL_GAP_MM 1.2
#define ROW_PAD_MM 0.75
#define MOST_FOR_A_WORD 0.4 /* of the width; a longer word is set smaller rather than crush the other cells */

typedef struct {
    const char *cells[MOST_CELLS];
    double least_height;
    Picture picture; /* its `draw` is NULL if there is none */
    int picture_cell;
    double picture_height, picture_inset;
} Row;

struct Grid {
    Column *column;
    Type type;
    int count;
    Heading headings[MOST_CELLS];
    GArray *rows; /* the header first */
    GStringChunk *texts;
    double edges[MOST_CELLS + 1];
};

Grid *grid_new(Column *column, Type type, const Heading *headings)
{
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){.column = column,
                   .type = type,
                   .rows = g_array_new(FALSE, FALSE, sizeof(Row)),
                   .texts = g_string_chunk_new(1024)};
    const char *titles[MOST_CELLS] = {0};
    for (; headings[grid->count].title; grid->count++) {
        grid->headings[grid->count] = headings[grid->count];
        titles[grid->count] = headings[grid->count].title;
    }
    grid_row(grid, titles, 0);
    return grid;
}

void grid_row(Grid *grid, const char *const *cells, double least_height)
{
    Row row = {.least_height = least_height};
    for (int i = 0; i < grid->count; i++)
        row.cells[i] = cells[i] ? g_string_chunk_insert(grid->texts, cells[i]) : NULL;
    g_array_append_val(grid->rows, row);
}

void grid_picture(Grid *grid, int cell, double height, double inset, Picture picture)
{
    Row *row = &g_array_index(grid->rows, Row, grid->rows->len - 1);
    row->picture = picture;
    row->picture_cell = cell;
    row->picture_height = height;
    row->picture_inset = inset;
}

void grid_drop_empty_cells(Grid *grid)
{
    int kept = 1;
    for (int i = 1; i < grid->count; i++) {
        bool used = false;
        for (int row = 1; row < LENGTH(grid->rows); row++)
            used = used || *g_array_index(grid->rows, Row, row).cells[i];
        FOR_EACH_IN (Row, row, grid->rows)
            row->cells[kept] = row->cells[i];
        grid->headings[kept] = grid->headings[i];
        kept += used;
    }
    grid->count = kept;
}

/* Shares out the width, giving each cell no less than `least`, which must not add up to more than there is. */
static void set_edges(Grid *grid, const double least[MOST_CELLS])
{
    bool fixed[MOST_CELLS] = {0};
    double per_share = 0;
    for (int round = 0; round < grid->count; round++) {
        double room = grid->column->width, shares = 0;
        for (int i = 0; i < grid->count; i++) {
            room -= fixed[i] ? least[i] : 0;
            shares += fixed[i] ? 0 : grid->headings[i].share;
        }
        per_share = shares > 0 ? room / shares : 0;
        for (int i = 0; i < grid->count; i++)
            fixed[i] = per_share * grid->headings[i].share < least[i];
    }
    for (int i = 0; i < grid->count; i++)
        grid->edges[i + 1] = grid->edges[i] + MAX(least[i], per_share * grid->headings[i].share);
}

static Box cell_box(const Grid *grid, int index, double height)
{
    return (Box){grid->edges[index] + (index > 0) * CELL_GAP_MM, ROW_PAD_MM,
                 grid->edges[index + 1] - (index < grid->count - 1) * CELL_GAP_MM, height - ROW_PAD_MM};
}

/* The last of the cells that this one runs on into. */
static int run_end(const Grid *grid, const Row *row, int index)
{
    while (index + 1 < grid->count && !row->cells[index + 1])
        index++;
    return index;
}

/* NULL for an empty cell. The type shrinks as far as `least_pt` to keep a word whole. */
static Text *cell_text(const Grid *grid, const Row *row, int index, double least_pt)
{
    if (!row->cells[index] || !*row->cells[index])
        return NULL;
    const int last = run_end(grid, row, index);
    const bool header = row == &g_array_index(grid->rows, Row, 0);
    Type type = grid->type;
    type.face = header ? FACE_ITALIC : grid->headings[index].bold ? FACE_BOLD : FACE_REGULAR;
    type.ink = header ? grid->column->document->theme->faint : type.ink;
    type.align = last > index ? ALIGN_LEFT : grid->headings[index].align;
    const Point size = {cell_box(grid, last, 0).x1 - cell_box(grid, index, 0).x0, HUGE_VAL};
    return text_fit(grid->column->document, type, least_pt, size, row->cells[index], "a cell");
}

void grid_draw_rule(Document *document, Box box, const Picture *picture)
{
    const Theme *theme = document->theme;
    draw_line(document->cr, (Point){box.x0, box.y0}, (Point){box.x1, box.y0},
              picture->index ? style_rule(theme->text, 0.2) : style_rule(theme->rule, 0.12));
}

/* False if some word was too long for its cell. */
static bool add_strips(const Grid *grid, double least_pt)
{
    bool whole = true;
    const Strip *header = NULL;
    FOR_EACH_IN (const Row, row, grid->rows) {
        Strip *strip = column_strip(grid->column, header ? 0 : 1.2, 0);
        for (int i = 0; i < grid->count; i++) {
            Text *text = cell_text(grid, row, i, least_pt);
            if (!text)
                continue;
            whole = whole && !text_breaks_a_word(text);
            strip_add_text(
                strip, text,
                (Point){cell_box(grid, i, 0).x0, MAX(ROW_PAD_MM, (row->least_height - text_height(text)) / 2)});
        }
        strip->height = MAX(row->least_height, strip->height + 0.7 * ROW_PAD_MM);
        strip->header = header;
        strip->keeps_next = !header;
        strip_add_picture(strip, box_at(0, strip->height, grid->column->width, 0),
                          (Picture){.draw = grid_draw_rule, .index = !header});
        if (row->picture.draw)
            strip_add_picture(strip,
                              box_grow(cell_box(grid, row->picture_cell, row->picture_height), -row->picture_inset),
                              row->picture);
        header = header ? header : strip;
    }
    return whole;
}

static void widen_for_words(Grid *grid)
{
    double least[MOST_CELLS] = {0}, total = 0;
    for (int i = 0; i < grid->count; i++) {
        FOR_EACH_IN (const Row, row, grid->rows) {
            g_autoptr(Text) text = run_end(grid, row, i) == i ? cell_text(grid, row, i, grid->type.size_pt) : NULL;
            least[i] = MAX(least[i], text ? text_longest_word(text) + 2 * CELL_GAP_MM : 0);
        }
        least[i] = MIN(least[i], MOST_FOR_A_WORD * grid->column->width);
        least[i] = least[i] > 0 ? least[i] : grid->edges[i + 1] - grid->edges[i]; /* pictures keep their size */
        total += least[i];
    }
    for (int i = 0; i < grid->count; i++)
        least[i] *= MIN(1, grid->column->width / total);
    set_edges(grid, least);
}

void grid_finish(Grid *grid)
{
    const int before = LENGTH(grid->column->strips) + (grid->column->heading != NULL);
    set_edges(grid, (const double[MOST_CELLS]){0});
    if (grid->rows->len > 1 && !add_strips(grid, grid->type.size_pt)) {
        g_ptr_array_set_size(grid->column->strips, before);
        widen_for_words(grid);
        add_strips(grid, LEAST_RULE_PT);
    }
    g_array_unref(grid->rows);
    g_string_chunk_free(grid->texts);
    g_free(grid);
}
