#include "sheets/country/fields.h"

#define FINEST_CELL_MM 0.3
enum { MOST_CELLS_ACROSS = 200, HEM_CELLS = 3 };

static Cover cover_at(const Country *country, int index)
{
    return country->cover ? (Cover)country->cover->values[index] : COVER_OPEN;
}

/* NAN under water, whose depths would take the tints from the hills. */
static double dry_height(const Country *country, int index)
{
    return cover_at(country, index) == COVER_WATER ? NAN : country->heights_m->values[index];
}

Range fields_height_range(const Country *country)
{
    Range range = {NAN, NAN};
    for (int i = 0; i < raster_size(country->heights_m); i++)
        range = (Range){fmin(range.least, dry_height(country, i)), fmax(range.most, dry_height(country, i))};
    return range;
}

static Raster *samples_new(const Country *country)
{
    return raster_new(box_at(0, 0, country->heights_m->columns - 1, country->heights_m->rows - 1), 1, 0);
}

/* The four samples that a cubic B-spline blends at one place in a row or column. */
typedef struct {
    int index[4];
    double weight[4];
} Blend;

static Blend blend_at(double share, int count)
{
    const double place = share * (count - 1), t = place - floor(place), u = 1 - t;
    Blend blend = {
        .weight = {u * u * u / 6, 2.0 / 3 - t * t * (1 - t / 2), 2.0 / 3 - u * u * (1 - u / 2), t * t * t / 6}};
    for (int i = 0; i < 4; i++)
        blend.index[i] = (int)clamp(floor(place) + i - 1, 0, count - 1);
    return blend;
}

static double blend_of(const Blend *blend, const double *values, ptrdiff_t stride)
{
    double sum = 0;
    for (int i = 0; i < 4; i++)
        sum += blend->weight[i] * values[blend->index[i] * stride];
    return sum;
}

/* A spline through the samples, which it turns over: their rows go up, and the page's go down. */
static Raster *spread(const Raster *samples, Box frame)
{
    const double cell = MAX(FINEST_CELL_MM, box_width(frame) / MOST_CELLS_ACROSS);
    Raster *field = raster_new(box_grow(frame, HEM_CELLS * cell), cell, 0);
    g_autofree Blend *across = g_new(Blend, (gsize)field->columns);
    g_autofree double *line = g_new(double, (gsize)samples->columns);
    for (int i = 0; i < field->columns; i++)
        across[i] = blend_at((i - HEM_CELLS) * cell / box_width(frame), samples->columns);
    for (int row = 0; row < field->rows; row++) {
        const Blend up = blend_at(1 - (row - HEM_CELLS) * cell / box_height(frame), samples->rows);
        for (int i = 0; i < samples->columns; i++)
            line[i] = blend_of(&up, &samples->values[i], samples->columns);
        for (int i = 0; i < field->columns; i++)
            field->values[row * field->columns + i] = blend_of(&across[i], line, 1);
    }
    return field;
}

static Raster *heights_field(const Country *country, Box frame)
{
    g_autoptr(Raster) samples = samples_new(country);
    for (int i = 0; i < raster_size(samples); i++)
        samples->values[i] = dry_height(country, i);
    raster_free(raster_fill_gaps(samples)); /* so that no cliff rings a gap */
    raster_blur(samples);
    return spread(samples, frame);
}

/* Takes the samples. NULL if all are 0. */
static Raster *share_field(Raster *taken, Box frame)
{
    g_autoptr(Raster) samples = taken;
    for (int i = 0; i < raster_size(samples); i++) {
        if (samples->values[i] > 0) {
            Raster *field = spread(samples, frame);
            raster_blur(field);
            return field;
        }
    }
    return NULL;
}

static Raster *cover_field(const Country *country, Box frame, Cover cover)
{
    Raster *samples = samples_new(country);
    for (int i = 0; i < raster_size(samples); i++)
        samples->values[i] = cover_at(country, i) == cover;
    return share_field(samples, frame);
}

/* A survey of the land often has no heights for the sea, which is known all the same. */
static Raster *unknown_field(const Country *country, Box frame)
{
    Raster *samples = samples_new(country);
    for (int i = 0; i < raster_size(samples); i++)
        samples->values[i] = isnan(country->heights_m->values[i]) && cover_at(country, i) != COVER_WATER;
    return share_field(samples, frame);
}

Fields fields_new(const Country *country, Box frame)
{
    return (Fields){heights_field(country, frame), cover_field(country, frame, COVER_WOOD),
                    cover_field(country, frame, COVER_VILLAGE), cover_field(country, frame, COVER_WATER),
                    unknown_field(country, frame)};
}

void fields_clear(Fields *fields)
{
    raster_free(fields->heights_m);
    raster_free(fields->wood);
    raster_free(fields->village);
    raster_free(fields->water);
    raster_free(fields->unknown);
}
