# The core for a browser's worker: see recipe/build.sh. A native build only lints these.
wasm_sources = files('host.c', 'threads.c')
if not for_web
  static_library('wasm', wasm_sources, dependencies: core_dep.partial_dependency(compile_args: true, includes: true), build_by_default: false)
  subdir_done()
endif

executable(
  'core',
  wasm_sources,
  dependencies: core_dep,
  link_language: 'cpp', # GEOS is
  link_args: [
    '-O2',
    '--no-entry',
    '-Wl,--wrap=g_thread_new,--wrap=g_thread_unref,--wrap=g_async_queue_pop,--wrap=g_cond_wait,--wrap=pthread_getname_np',
    '-sEMULATE_FUNCTION_POINTER_CASTS', # GLib calls functions through pointers of other types
    '-sSTACK_SIZE=8MB',
    '-sALLOW_MEMORY_GROWTH',
    '-sABORTING_MALLOC', # or Jansson would quietly leave things out of an answer
    '-sDYNAMIC_EXECUTION=0',
    '-sENVIRONMENT=worker',
    '-sMODULARIZE',
    '-sEXPORT_NAME=loadCore',
    '-sEXPORTED_FUNCTIONS=_host_start,_host_answer,_host_font_name,_free,_sbrk',
    '-sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8',
  ],
)
