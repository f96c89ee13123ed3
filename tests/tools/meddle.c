/* Loaded into the program with LD_PRELOAD, to bring about what no input can. It takes up the environment's locale, as a
 * host program might; and the library function that MEDDLE names fails from its MEDDLE_AFTER'th call on.
 * FcFontSetSort is slow instead. */
#define GEOS_USE_ONLY_R_API
#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <geos_c.h>
#include <locale.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <yaml.h>

__attribute__((constructor)) static void take_up_locale(void)
{
    (void)setlocale(LC_NUMERIC, "");
}

static bool fails(const char *function)
{
    static atomic_long calls;
    const char *chosen = getenv("MEDDLE"), *after = getenv("MEDDLE_AFTER");
    return chosen && strcmp(chosen, function) == 0 && calls++ >= strtol(after ? after : "0", NULL, 10);
}

static atomic_int sorting;

FcFontSet *FcFontSetSort(FcConfig *config, FcFontSet **sets, int nsets, FcPattern *p, FcBool trim, FcCharSet **csp,
                         FcResult *result)
{
    __typeof__(FcFontSetSort) *real = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "FcFontSetSort");
    sorting++;
    if (fails("FcFontSetSort"))
        sleep(1);
    FcFontSet *sorted = real(config, sets, nsets, p, trim, csp, result);
    sorting--;
    return sorted;
}

__attribute__((destructor)) static void abort_if_sorting(void)
{
    if (sorting)
        abort();
}

/* NOLINTBEGIN(bugprone-macro-parentheses,readability-inconsistent-declaration-parameter-name): it makes a definition.
 */
#define STAND_IN(Result, function, failure, parameters, arguments)                                                     \
    Result function parameters                                                                                         \
    {                                                                                                                  \
        Result(*real) parameters = NULL;                                                                               \
        *(void **)&real = dlsym(RTLD_NEXT, #function);                                                                 \
        return fails(#function) ? (failure) : real arguments;                                                          \
    }

typedef GEOSContextHandle_t Geos;
typedef const GEOSGeometry *Shape;

STAND_IN(GEOSGeometry *, GEOSIntersection_r, NULL, (Geos geos, Shape a, Shape b), (geos, a, b))
STAND_IN(GEOSGeometry *, GEOSDifference_r, NULL, (Geos geos, Shape a, Shape b), (geos, a, b))
STAND_IN(GEOSGeometry *, GEOSBuffer_r, NULL, (Geos geos, Shape shape, double width, int steps),
         (geos, shape, width, steps))
STAND_IN(char, GEOSisValid_r, (char)2, (Geos geos, Shape shape), (geos, shape))
STAND_IN(char, GEOSisEmpty_r, (char)2, (Geos geos, Shape shape), (geos, shape))
STAND_IN(int, GEOSPreparedDistance_r, 0, (Geos geos, const GEOSPreparedGeometry *a, Shape b, double *distance),
         (geos, a, b, distance))
STAND_IN(int, yaml_emitter_emit, (yaml_event_delete(event), 0), (yaml_emitter_t * emitter, yaml_event_t *event),
         (emitter, event))
STAND_IN(int, yaml_emitter_flush, 0, (yaml_emitter_t * emitter), (emitter))
/* NOLINTEND(bugprone-macro-parentheses,readability-inconsistent-declaration-parameter-name) */
