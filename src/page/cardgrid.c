#include "page/cardgrid.h"

/* Of the room. One way, it must hold a line of type and the ends of the crop marks; the other way, next to nothing. */
#define WIDE_MARGIN_MM 4.2
#define NARROW_MARGIN_MM 0.2

static CardGrid fill(Box room, bool upright, Point cell, double bleed, Point margin)
{
    const Point pitch = {cell.x + 2 * bleed, cell.y + 2 * bleed};
    const int columns = MAX(0, (int)((box_width(room) - 2 * margin.x) / pitch.x + 1e-6));
    const int rows = MAX(0, (int)((box_height(room) - 2 * margin.y) / pitch.y + 1e-6));
    const Box block = box_around(box_centre(room), columns * pitch.x, rows * pitch.y);
    return (CardGrid){columns, rows, upright, cell.x, cell.y, bleed, block};
}

CardGrid card_grid_plan(Box room, double short_mm, double long_mm, double bleed_mm)
{
    const Point margins[] = {{NARROW_MARGIN_MM, WIDE_MARGIN_MM}, {WIDE_MARGIN_MM, NARROW_MARGIN_MM}};
    CardGrid best = {0};
    for (int upright = 1; upright >= 0; upright--) {
        for (int i = 0; i < COUNT_OF(margins); i++) {
            const CardGrid grid = fill(room, upright, upright ? (Point){short_mm, long_mm} : (Point){long_mm, short_mm},
                                       bleed_mm, margins[i]);
            if (grid.columns * grid.rows > best.columns * best.rows)
                best = grid;
        }
    }
    return best;
}

Box card_grid_cell(const CardGrid *grid, int slot)
{
    const int column = slot % grid->columns, row = slot / grid->columns;
    return box_at(grid->block.x0 + grid->bleed + column * (grid->width + 2 * grid->bleed),
                  grid->block.y0 + grid->bleed + row * (grid->height + 2 * grid->bleed), grid->width, grid->height);
}

int card_grid_behind(const CardGrid *grid, int slot)
{
    return slot - slot % grid->columns + grid->columns - 1 - slot % grid->columns;
}
