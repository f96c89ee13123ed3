#include "page/cardgrid.h"

static CardGrid fill(Paper paper, bool upright, Point cell, double bleed, Point margin)
{
    const Point pitch = {cell.x + 2 * bleed, cell.y + 2 * bleed};
    const int columns = MAX(0, (int)((paper.width_mm - 2 * margin.x) / pitch.x + 1e-6));
    const int rows = MAX(0, (int)((paper.height_mm - 2 * margin.y) / pitch.y + 1e-6));
    return (CardGrid){columns,
                      rows,
                      upright,
                      cell.x,
                      cell.y,
                      bleed,
                      box_around((Point){paper.width_mm / 2, paper.height_mm / 2}, columns * pitch.x, rows * pitch.y)};
}

CardGrid card_grid_plan(Paper paper, double short_mm, double long_mm, double bleed_mm)
{
    /* The footer needs room either below or beside; the other way needs only the shortest of crop ticks. */
    const double tick = UNPRINTABLE_MM + 0.7;
    const Point margins[] = {{tick, FOOT_MARGIN_MM}, {SIDE_MARGIN_MM, tick}, {tick, SIDE_MARGIN_MM}};
    CardGrid best = {0};
    for (int upright = 1; upright >= 0; upright--) {
        for (int i = 0; i < COUNT_OF(margins); i++) {
            const CardGrid grid =
                fill(paper, upright, upright ? (Point){short_mm, long_mm} : (Point){long_mm, short_mm}, bleed_mm,
                     margins[i]);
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
