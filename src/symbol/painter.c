#include "symbol/painter.h"

const char *const PAINTER_NAMES[] = {
#define PAINTER(id, name, ...) name,
#include "symbol/painters.def"
#undef PAINTER
    NULL};

const char *const SEASON_NAMES[] = {"summer|spring", "autumn|fall", "winter", NULL};

const PainterRow *painter_row(Painter painter)
{
    static const PainterRow ROWS[] = {
#define PAINTER(id, name, ...) {__VA_ARGS__},
#include "symbol/painters.def"
#undef PAINTER
    };
    return &ROWS[painter];
}
