#include "ground/tracing.h"

GArray *tracing_gather(const GPtrArray *extracts, const Georeference *where, Box box)
{
    g_autoptr(Path) corners = ring_of_box(box);
    Box places = BOX_EMPTY;
    for (int i = 0; i < corners->count; i++)
        places = box_include(places, georeference_place(where, corners->at[i]));
    places = box_grow(places, 0.02 * box_height(places));
    GArray *things = mapped_list_new();
    FOR_EACH (const Extract, extract, extracts) {
        FOR_EACH_IN (const Mapped, thing, extract->things) {
            if (!box_meets(places, thing->bounds))
                continue;
            Mapped moved = {thing->kind, thing->name, paths_new(), BOX_EMPTY};
            FOR_EACH (const Path, path, thing->paths) {
                Path *own = path_copy(path);
                for (int i = 0; i < own->count; i++)
                    own->at[i] = georeference_on_table(where, own->at[i]);
                moved.bounds = box_union(moved.bounds, path_bounds(own));
                g_ptr_array_add(moved.paths, own);
            }
            if (box_meets(box, moved.bounds))
                g_array_append_val(things, moved);
            else
                g_ptr_array_unref(moved.paths);
        }
    }
    return things;
}

static void trace_ways(MapTracing *tracing, const bool *take, const Mask *built_up)
{
    if (take[TAKE_WATER])
        trace_streams(tracing);
    if (take[TAKE_RAILWAYS])
        trace_through_lines(tracing, MAPPED_RAILWAY, NULL);
    if (take[TAKE_MOTORWAYS])
        trace_through_lines(tracing, MAPPED_MOTORWAY, "Motorway");
    g_autoptr(Mask) spare = raster_copy(built_up);
    g_autoptr(GPtrArray) villages = trace_village_rings(tracing, spare, tracing->surface->sea);
    if (take[TAKE_ROADS])
        trace_roads(tracing, villages);
}

void tracing_run(MapTracing *tracing, const bool *take)
{
    g_autoptr(Mask) built_up = trace_built_up(tracing), taken = raster_copy(tracing->surface->sea);
    trace_ways(tracing, take, built_up);
    if (take[TAKE_WATER]) {
        trace_areas(tracing, MAPPED_LAKE, taken);
        trace_inflows(tracing);
    }
    if (take[TAKE_BUILDINGS]) {
        trace_villages(tracing, built_up, taken);
        trace_farms(tracing, taken);
    }
    if (take[TAKE_WATER])
        trace_areas(tracing, MAPPED_MARSH, taken);
    for (MappedKind kind = MAPPED_WOOD; kind <= MAPPED_SCRUB && take[TAKE_WOODS]; kind++)
        trace_areas(tracing, kind, taken);
}
