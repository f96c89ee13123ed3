#include "editor/real_place.h"

#include "editor/parts.h"
#include "editor/requests.h"
#include "geom/curve.h"
#include "ground/coordinates.h"
#include "ground/surroundings.h"

#define OUTLINE_TOLERANCE_MM 1.0
enum { MOST_PIXELS = 800 }; /* on a side */

struct RealPlace {
    PartStore *parts;
    GroundSources *sources; /* or NULL */
    char *opened;           /* what they were opened from */
};

RealPlace *real_place_new(Host *host)
{
    RealPlace *place = g_memdup2(&(RealPlace){.parts = part_store_new()}, sizeof *place);
    host->big_files = part_store_files(place->parts);
    host->tiles = ""; /* the page knows where they are */
    return place;
}

void real_place_free(RealPlace *place)
{
    ground_sources_free(place->sources);
    part_store_free(place->parts);
    g_free(place->opened);
    g_free(place);
}

json_t *real_place_take_parts(Editor *editor, G_GNUC_UNUSED Report *report, const json_t *request)
{
    part_store_add(editor->place->parts, json_object_get(request, "parts"));
    return json_object();
}

/* Those of `ground` that have controls. The texts are the request's. */
static Options read_options(const json_t *request)
{
    Options options = {0};
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const char *value = wire_text(json_object_get(request, "options"), OPTIONS[option].name, "");
        if (*value && OPTIONS[option].label && product_takes(PRODUCT_GROUND, option))
            options.values[option] = value;
    }
    if (options.values[OPTION_INTERVAL])
        options.values[OPTION_LAYERS] = NULL;
    if (!options.values[OPTION_TABLE] && g_str_equal(wire_text(json_object_get(request, "habits"), "units", ""), "cm"))
        options.values[OPTION_TABLE] = METRIC_TABLE;
    return options;
}

/* NULL if there are none, or after a failure. */
static const GroundSources *open_sources(RealPlace *place, const Job *job, const json_t *request)
{
    const json_t *files = json_object_get(request, "sources");
    const GridUnits units = job->flags.grid_units;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GString) wanted = g_string_new(short_text("%d %d", (int)units.across, (int)units.up).text);
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        g_ptr_array_add(names, (void *)wire_text(file, "name", ""));
        g_string_append_printf(wanted, "\n%s %s", wire_text(file, "id", ""), wire_text(file, "name", ""));
    }
    if (wire_flag(request, "online"))
        g_ptr_array_add(names, (void *)"online");
    g_string_append_printf(wanted, "\n%u", names->len);
    part_store_begin(place->parts, files);
    if (!place->sources || !g_str_equal(place->opened, wanted->str)) {
        const bool any = names->len;
        g_ptr_array_add(names, NULL);
        g_clear_pointer(&place->sources, ground_sources_free);
        g_free(place->opened);
        place->opened = g_strdup(wanted->str);
        place->sources = any ? ground_open(job, (const char *const *)names->pdata) : NULL;
    }
    return place->sources;
}

static json_t *write_outline(const Path *path)
{
    g_autoptr(Path) plain = curve_simplify(path, OUTLINE_TOLERANCE_MM);
    return wire_of_path(plain);
}

static json_t *write_shapes(const RealGround *ground, const Theme *theme)
{
    json_t *levels = json_array(), *features = json_array();
    FOR_EACH (const GPtrArray, level, ground->layers.levels) {
        json_t *rings = json_array();
        FOR_EACH (const Polygon, polygon, level)
            FOR_EACH (const Path, ring, polygon)
                json_array_append_new(rings, write_outline(ring));
        json_array_append_new(levels, rings);
    }
    for (int i = LENGTH(ground->features) - 1; i >= 0; i--) { /* so that lines lie on top */
        const Feature *feature = ground->features->pdata[i];
        if (!feature_is_contour(feature))
            json_array_append_new(features,
                                  json_pack("{so so sf}", "points",
                                            write_outline(feature->path ? feature->path : feature->outline), "ink",
                                            wire_of_colour(theme_palette(theme, feature->terrain).shade), "width",
                                            feature->path ? feature->terrain->width_mm : 0));
    }
    return json_pack("{so so}", "levels", levels, "features", features);
}

static json_t *write_table(const GroundSetting *setting)
{
    const Georeference *where = &setting->order.where;
    const Node *title = node_get(setting->tree, "title");
    return json_pack("{ss ss ss* sf sf so}", "centre", coordinates_write(where->centre, where->plane_m > 0).text,
                     "scale", node_get(setting->tree, "scale")->text, "title", title ? title->text : NULL, "facing",
                     where->facing_deg, "ratio", where->ratio, "size",
                     wire_of_point((Point){where->table.x1, where->table.y1}));
}

/* With north at the top, and the table's place in its middle. */
static json_t *write_picture(const GroundSetting *setting, Report *report, const GroundSources *sources,
                             const json_t *wanted, const Theme *theme)
{
    const Point size = wire_point(wanted, "pixels", (Point){2, 2});
    const Box pixels = {0, 0, clamp(round(size.x), 2, MOST_PIXELS) - 1, clamp(round(size.y), 2, MOST_PIXELS) - 1};
    const double cell_m = clamp(wire_number(wanted, "metres", 1), 0.001, 2000);
    const Georeference where = {setting->order.where.centre, setting->order.where.plane_m, 0, 1000 * cell_m, pixels};
    g_autoptr(Country) country =
        surroundings_take(sources, report, &where, raster_grid(pixels, 1), setting->order.sea_level);
    double source_m = HUGE_VAL;
    FOR_EACH (const HeightGrid, grid, sources->grids)
        source_m = MIN(source_m, height_grid_cell_m(grid, where.centre));
    if (!country)
        return NULL;
    json_t *places = json_array();
    FOR_EACH_IN (const CountryPlace, place, country->places)
        json_array_append_new(places, json_pack("{ss so}", "name", place->name, "at", wire_of_point(place->at)));
    return json_pack("{so so}", "pixels", shading_write(country, cell_m, source_m, theme), "places", places);
}

static void add_ground(json_t *answer, Editor *editor, Report *report, const json_t *request,
                       const GroundSetting *setting, GString *remarks)
{
    const GroundSources *sources = editor->place->sources;
    const json_t *picture = json_object_get(request, "picture");
    Theme *theme = theme_load(NULL, report, NULL, SEASON_SUMMER);
    g_autoptr(RealGround) ground =
        picture ? NULL : real_ground_new(sources, report, setting->rules, &setting->order, remarks);
    if (picture)
        json_object_set_new(answer, "picture", write_picture(setting, report, sources, picture, theme));
    if (ground) {
        json_object_set_new(answer, "shapes", write_shapes(ground, theme));
        json_object_set_new(answer, "words", wire_of_prose(ground_tell(setting, ground)));
    }
    g_autofree char *text =
        ground && wire_flag(request, "finish") ? ground_text(setting, report, sources, ground, remarks) : NULL;
    if (text)
        json_object_set_new(answer, "text",
                            wire_of_prose(opening_personal(editor, text, json_object_get(request, "habits"))));
    theme_free(theme);
}

/* A fault is a part of the answer, and no refusal, since the table must still be there to drag away from it. */
json_t *real_place_answer(Editor *editor, G_GNUC_UNUSED Report *refusals, const json_t *request)
{
    RealPlace *place = editor->place;
    const Options options = read_options(request);
    g_autoptr(Report) report = report_new();
    g_autoptr(Job) job = sandtable_start(&editor->core, report, &options);
    const GroundSources *sources = open_sources(place, job, request);
    g_autoptr(GString) remarks = g_string_new("");
    g_auto(GroundSetting) setting = {0};
    const Point shift_m = point_scale(wire_point(request, "shift", (Point){0, 0}), 1000);
    const bool is_set = sources && job_is_sound(job) && ground_setting_read(&setting, job, sources, shift_m, remarks);
    json_auto_t *answer = json_pack("{so so*}", "form", place_form(&options, is_set ? &setting : NULL, sources),
                                    "table", is_set ? write_table(&setting) : NULL);
    if (is_set)
        add_ground(answer, editor, report, request, &setting, remarks);
    if (json_object_size(part_store_wants(place->parts)) && job_is_sound(job))
        return json_pack("{so}", "wants", json_copy(part_store_wants(place->parts)));
    json_object_set_new(answer, "remarks", wire_of_words(remarks->str));
    json_object_set_new(answer, "diagnostics", wire_of_report(report, NULL));
    return json_incref(answer);
}
