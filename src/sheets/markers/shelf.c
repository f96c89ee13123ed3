#include "sheets/markers/shelf.h"

#include "sheets/truesize.h"

void shelf_start_page(Shelf *shelf)
{
    const Box room = true_begin(&shelf->sheet);
    true_draw_whole_margins(&shelf->sheet, room);
    const Box window = true_window(room);
    shelf->room = (Box){window.x0 + 0.5, window.y0 + 2, window.x1 - 0.5, window.y1 - 2};
    shelf->at = (Point){shelf->room.x0, shelf->room.y0};
    shelf->bottom = shelf->room.y0 - SHELF_GAP_MM;
}

Box shelf_take(Shelf *shelf, double width, double height)
{
    if (shelf->at.x + width > shelf->room.x1 + 0.01)
        shelf->at = (Point){shelf->room.x0, shelf->bottom + SHELF_GAP_MM};
    if (shelf->at.y + height > shelf->room.y1)
        shelf_start_page(shelf);
    const Box box = box_at(shelf->at.x, shelf->at.y, width, height);
    shelf->at.x = box.x1 + SHELF_GAP_MM;
    shelf->bottom = MAX(shelf->bottom, box.y1);
    return box;
}

void shelf_introduce(Shelf *shelf, const char *heading, const char *words, double next_height)
{
    Document *document = shelf->sheet.document;
    g_autoptr(Column) column = column_new(document, box_width(shelf->room));
    column_heading(column, heading);
    column_text(column, column->body, NULL, "%s", words);
    const double height = column_height(column);
    if (shelf->bottom + 2 * SHELF_GAP_MM + height + next_height > shelf->room.y1 && shelf->bottom > shelf->room.y0)
        shelf_start_page(shelf);
    column_pour(column, &(Cursor){0}, shelf_take(shelf, box_width(shelf->room), height), true);
}
