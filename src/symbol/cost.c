/* How much a symbol draws, reckoned without drawing it. */
#include "symbol/symbol.h"

#define PAINTED_MM2 25.0 /* for each point that a painter in code draws, at its busiest */
#define SHADED_MM 3.0    /* of a sign's size, for each point that shades one of its slopes */
#define CELL_SHARE 0.6   /* of the largest cell, that the usual one covers */

static double in_mm(const SymbolPart *part, SymbolLength length, SymbolSubject subject, double figure_mm)
{
    return length.mm * symbol_part_growth(part, figure_mm) + length.share * subject.width_mm;
}

/* In black, a slope is shaded with lines, and a large one has many. */
static double points_in_sign(const SymbolPart *part, SymbolSubject subject, double figure_mm)
{
    const double size_mm =
        symbol_length_is_given(part->sizes[1]) ? in_mm(part, part->sizes[1], subject, figure_mm) : subject.width_mm;
    double most = 1;
    for (int i = 0; i < part->drawing_count; i++)
        most = fmax(most, part->drawings[i]->points + part->drawings[i]->slopes * size_mm / SHADED_MM);
    return most;
}

/* Of a line of this length, with its dashes or lobes. */
static double points_along(const SymbolPart *part, double length_mm, SymbolSubject subject, double figure_mm)
{
    const double dash = in_mm(part, part->dash[0], subject, figure_mm) + in_mm(part, part->dash[1], subject, figure_mm),
                 lobe = in_mm(part, part->lobes, subject, figure_mm);
    return length_mm * (1 / 20.0 + (dash > 0 ? 1 / dash : 0) + (lobe > 0 ? 2 / lobe : 0));
}

static double points_within(const SymbolPart *part, SymbolSubject subject, double figure_mm)
{
    double most = 0;
    for (int i = 0; i < part->inner_count; i++)
        most = fmax(most, symbol_points(part->inner[i], subject, figure_mm));
    return most;
}

double symbol_part_points(const SymbolPart *part, SymbolSubject subject, double figure_mm)
{
    const double outward = fmax(0, -in_mm(part, part->inset, subject, figure_mm));
    subject.area_mm2 += outward * (subject.line_mm + 4 * outward);
    subject.line_mm += 8 * outward;
    const double along = in_mm(part, part->every[0], subject, figure_mm),
                 across = in_mm(part, part->every[1], subject, figure_mm);
    switch (part->kind) {
    case PART_FILL:
    case PART_STROKE:
        return part->aside_count * points_along(part, subject.line_mm, subject, figure_mm);
    case PART_HATCH:
        return points_along(part, subject.area_mm2 / along, subject, figure_mm);
    case PART_SCATTER:
    case PART_ROWS:
        return subject.area_mm2 / along / across * points_in_sign(part, subject, figure_mm);
    case PART_REPEAT:
    case PART_CHAIN:
        return part->aside_count * (1 + subject.line_mm / along) * points_in_sign(part, subject, figure_mm);
    case PART_PLACE:
        return points_in_sign(part, subject, figure_mm);
    case PART_DIVIDE: {
        const double area = fmin(subject.area_mm2, CELL_SHARE * along * across), side = sqrt(area);
        return subject.area_mm2 / area * (4 + points_within(part, (SymbolSubject){area, 4 * side, side}, figure_mm));
    }
    case PART_ONE_OF:
        return points_within(part, subject, figure_mm);
    default:
        return part->inner[0] ? symbol_points(part->inner[0], subject, figure_mm)
                              : subject.area_mm2 / PAINTED_MM2 + subject.line_mm;
    }
}

double symbol_points(const Symbol *symbol, SymbolSubject subject, double figure_mm)
{
    double points = 0;
    FOR_EACH_IN (const SymbolPart, part, symbol->parts)
        points += symbol_part_points(part, subject, figure_mm);
    return points;
}
