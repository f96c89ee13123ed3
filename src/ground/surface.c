#include "ground/surface.h"

#include "ground/atlas.h"
#include "ground/coordinates.h"

#define FINEST_CELL_MM (MM_PER_INCH / 4)
#define MOST_CELLS 200000.0
#define MOST_VOID_SHARE 0.1
#define MOST_VOID_DEPTH_MM (5 * MM_PER_INCH) /* from its rim */
#define HIGHEST_M 8900.0
#define LEAST_SEA_MM2 (16 * MM_PER_INCH * MM_PER_INCH)

static ShortText percent(int part, const Raster *whole)
{
    const double share = 100.0 * part / raster_size(whole);
    return share < 1 ? short_text("under 1%%") : short_text("%.0f%%", share > 99 && share < 100 ? 99 : share);
}

static void refuse_uncovered(const GroundSources *sources, Report *report, const Georeference *where, ShortText share,
                             bool wholly)
{
    FOR_EACH (const HeightGrid, grid, sources->grids) {
        if (grid->absent) {
            diagnostic_hint(report_error(report, NOWHERE, "the tile `%s` is missing, so %s of the table has no heights",
                                         grid->absent, share.text),
                            "check the place, or move the table to where there are tiles");
            return;
        }
    }
    const Box bounds = sampling_bounds(sources);
    const bool on_plane = where->plane_m > 0;
    g_autofree char *what = sources->grids->len == 1
                                ? prose("`%s`, which runs", ((const HeightGrid *)sources->grids->pdata[0])->name)
                                : g_strdup("these files, which run");
    Diagnostic *fault = report_error(report, NOWHERE, "%s is off %s from %s to %s",
                                     wholly ? coordinates_tell(where->centre, on_plane).text
                                            : short_text("%s of the table", share.text).text,
                                     what, coordinates_tell((Point){bounds.x0, bounds.y0}, on_plane).text,
                                     coordinates_tell((Point){bounds.x1, bounds.y1}, on_plane).text);
    if (!wholly)
        diagnostic_hint(
            fault, "move the table, choose a `--scale` that takes in less ground, or add the file that lies beside it");
    else if (!on_plane && box_depth(bounds, (Point){where->centre.y, where->centre.x}) > 0)
        diagnostic_hint(fault, "the latitude comes first, and then the longitude");
    else if (!on_plane && (box_depth(bounds, (Point){-where->centre.x, where->centre.y}) > 0 ||
                           box_depth(bounds, (Point){where->centre.x, -where->centre.y}) > 0))
        diagnostic_hint(fault, "south and west take a minus sign");
    else if (((const HeightGrid *)sources->grids->pdata[0])->is_standard)
        diagnostic_hint(fault, "check the place; its SRTM file is `%c%02.0f%c%03.0f.hgt`",
                        where->centre.y < 0 ? 'S' : 'N', fabs(floor(where->centre.y)),
                        remainder(where->centre.x, 360) < 0 ? 'W' : 'E', fabs(floor(remainder(where->centre.x, 360))));
    else
        diagnostic_hint(fault, "check the place, or leave out `--centre` for the middle of the file");
}

static bool is_covered(const GroundSources *sources, Report *report, const Georeference *where,
                       const SampledHeights *sampled)
{
    int lacking = 0;
    for (int i = 0; i < raster_size(sampled->heights_m); i++)
        lacking += !sampled->covered[i] && box_depth(where->table, raster_point(sampled->heights_m, i)) >= 0;
    if (lacking)
        refuse_uncovered(sources, report, where, percent(lacking, sampled->heights_m), sampled->used->len == 0);
    return lacking == 0;
}

/* False after an error. */
static bool mend_voids(Surface *surface, Report *report, const Georeference *where, const SampledHeights *sampled,
                       GString *remarks)
{
    Raster *heights = surface->heights_m;
    voids_flood(heights, sampled->covered, surface->sea_level);
    g_autoptr(Raster) depths = raster_fill_gaps(heights);
    int count = 0, deepest = 0;
    for (int i = 0; i < raster_size(heights); i++) {
        count += (depths->values[i] > 0 || isnan(heights->values[i])) && sampled->covered[i];
        deepest = depths->values[i] > depths->values[deepest] ? i : deepest;
    }
    const double one_cell_mm = surface->cell_m * 1000 / where->ratio;
    if (count <= MOST_VOID_SHARE * raster_size(heights) &&
        depths->values[deepest] <= MAX(MOST_VOID_DEPTH_MM, one_cell_mm)) {
        if (count)
            prose_append(
                remarks,
                "the source has small voids in %s of the table, which are filled in from the ground round them\n",
                percent(count, heights).text);
        return true;
    }
    const Point place =
        count == raster_size(heights) ? where->centre : georeference_place(where, raster_point(heights, deepest));
    diagnostic_hint(report_error(report, NOWHERE, "`%s` has a void at %s, so %s of the table has no heights",
                                 ((const HeightGrid *)sampled->used->pdata[0])->name,
                                 coordinates_tell(place, where->plane_m > 0).text, percent(count, heights).text),
                    "that is too much to fill in, so move the table or add other heights for that ground; if it is the "
                    "sea, say `--sea-level 0m`");
    return false;
}

static bool is_earthly(const Surface *surface, Report *report, const HeightGrid *grid)
{
    const double top = surface->heights_m->values[raster_highest(surface->heights_m)];
    if (top > HIGHEST_M)
        diagnostic_hint(report_error(report, NOWHERE, "`%s` gives a height of %.0f m, which is above any mountain",
                                     grid->name, top),
                        "if its heights are in feet, say so with `--up feet`");
    return top <= HIGHEST_M;
}

static bool reaches_edge(const Polygon *polygon, Box table)
{
    return !box_holds(box_grow(table, -1), path_bounds(polygon_outline(polygon)));
}

/* Low ground is sea only if it runs off the table. False after an error. */
static bool find_sea(Surface *surface, Report *report, Box table)
{
    Raster *heights = surface->heights_m;
    g_autoptr(Raster) wet = raster_like(heights, 0);
    int count = 0;
    for (int i = 0; i < raster_size(heights); i++) {
        wet->values[i] = surface_is_sea(heights->values[i], surface->sea_level.height_m);
        count += wet->values[i] > 0;
    }
    if (count == raster_size(heights)) {
        diagnostic_hint(report_error(report, NOWHERE, "all of this table is at sea level or below, so it has no land"),
                        "check the place; or if it is dry, say `--sea-level none`");
        return false;
    }
    if (count == 0)
        return true;
    raster_smooth(wet, 0.4 * MM_PER_INCH);
    g_autoptr(Mask) water = mask_above(wet, 0.5);
    g_autoptr(GPtrArray) parts =
        mask_tidy(water, (Tidiness){table, 1.5 * MM_PER_INCH, MAX(MM_PER_INCH, 2 * wet->cell), NULL});
    FOR_EACH (Polygon, part, parts) {
        if (polygon_area(part) > LEAST_SEA_MM2 && reaches_edge(part, table)) {
            g_ptr_array_add(surface->seas, g_ptr_array_ref(part));
            mask_add_rings(surface->sea, part);
        }
    }
    /* Its own values are more exact than a filled polygon's. */
    mask_grow(surface->sea, 2 * wet->cell);
    for (int i = 0; i < raster_size(heights) && surface->seas->len; i++) {
        surface->sea->values[i] = MIN(surface->sea->values[i], water->values[i]);
        heights->values[i] = MAX(heights->values[i], surface->sea_level.height_m);
    }
    return true;
}

static void add_credit(GString *credits, const char *credit)
{
    if (!strstr(credits->str, credit))
        prose_add_sentence(credits, credit);
}

static void note_sources(Surface *surface, const GPtrArray *used, Point place)
{
    GString *credits = g_string_new("");
    FOR_EACH (const HeightGrid, grid, used) {
        g_autofree char *own = grid->zoom ? atlas_tile_credit(place) : prose("Heights from %s.", grid->name);
        if (grid->credit || grid->zoom || !strstr(credits->str, "Heights from")) /* one name stands for a set */
            add_credit(credits, grid->credit ? grid->credit : own);
        surface->cell_m = MAX(surface->cell_m, height_grid_cell_m(grid, place));
        surface->survey_m = MAX(surface->survey_m, MAX(surface->cell_m, grid->zoom ? atlas_tile_survey_m(place) : 0));
    }
    surface->credits = g_string_free(credits, FALSE);
}

Surface *surface_take(const GroundSources *sources, Report *report, const Georeference *where, SeaLevel sea_level,
                      GString *remarks)
{
    g_auto(SampledHeights) sampled = {0};
    const double cell = MAX(FINEST_CELL_MM, sqrt(box_width(where->table) * box_height(where->table) / MOST_CELLS));
    if (!sampling_take(
            sources, report,
            &(HeightQuery){where, raster_grid(where->table, cell), 1, LIMIT_CELLS_READ, !isnan(sea_level.height_m)},
            &sampled) ||
        !is_covered(sources, report, where, &sampled))
        return NULL;
    g_autoptr(Surface) surface = g_new(Surface, 1);
    *surface =
        (Surface){raster_copy(sampled.heights_m), mask_new(sampled.heights_m), polygons_new(), .sea_level = sea_level};
    note_sources(surface, sampled.used, where->centre);
    FOR_EACH (const HeightGrid, grid, sampled.used)
        if (grid->doubt)
            diagnostic_hint(report_warning(report, NOWHERE, "%s", grid->doubt),
                            "`--across` and `--up` say what a file is in");
    const bool sound = mend_voids(surface, report, where, &sampled, remarks) &&
                       is_earthly(surface, report, sampled.used->pdata[0]) && find_sea(surface, report, where->table);
    return sound ? g_steal_pointer(&surface) : NULL;
}

void surface_free(Surface *surface)
{
    if (!surface)
        return;
    raster_free(surface->heights_m);
    raster_free(surface->sea);
    g_ptr_array_unref(surface->seas);
    g_free(surface->credits);
    g_free(surface);
}
