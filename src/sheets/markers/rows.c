#include "sheets/markers/rows.h"

#include "sheets/true_size.h"

void rows_start_page(MarkerRows *rows)
{
    const Box room = true_begin(&rows->sheet);
    true_draw_whole_margins(&rows->sheet, room);
    const Box window = true_window(room);
    rows->room = (Box){window.x0 + 0.5, window.y0 + 2, window.x1 - 0.5, window.y1 - 2};
    rows->at = (Point){rows->room.x0, rows->room.y0};
    rows->bottom = rows->room.y0 - ROW_GAP_MM;
}

Box rows_take(MarkerRows *rows, double width, double height)
{
    if (rows->at.x + width > rows->room.x1 + 0.01)
        rows->at = (Point){rows->room.x0, rows->bottom + ROW_GAP_MM};
    if (rows->at.y + height > rows->room.y1)
        rows_start_page(rows);
    const Box box = box_at(rows->at.x, rows->at.y, width, height);
    rows->at.x = box.x1 + ROW_GAP_MM;
    rows->bottom = MAX(rows->bottom, box.y1);
    return box;
}

void rows_introduce(MarkerRows *rows, const char *heading, const char *words, double next_height)
{
    Document *document = rows->sheet.document;
    g_autoptr(Column) column = column_new(document, box_width(rows->room));
    column_heading(column, heading);
    column_text(column, column->body, NULL, "%s", words);
    const double height = column_height(column);
    if (rows->bottom + 2 * ROW_GAP_MM + height + next_height > rows->room.y1 && rows->bottom > rows->room.y0)
        rows_start_page(rows);
    column_pour(column, &(Cursor){0}, rows_take(rows, box_width(rows->room), height), true);
}
