# Tests of the parts, in C. The end-to-end tests beside them are run by pytest: see ./dev.
support = declare_dependency(
  link_with: static_library('support', 'support.c', 'guarantees.c', 'varied.c', dependencies: core_dep.partial_dependency(compile_args: true, includes: true), build_by_default: false),
  dependencies: core_dep,
)
# Slowest first, so that no core waits for the last.
foreach name : ['core', 'pins', 'tables', 'seeds', 'features', 'methods', 'periods', 'traits', 'land', 'edit', 'geometry', 'deck', 'check', 'relief', 'sight', 'reading', 'keys']
  program = executable(
    'test-' + name,
    'test_' + name + '.c',
    c_args: '-DFONT_DIR="@0@"'.format(meson.project_build_root() / 'fonts'),
    dependencies: support,
    build_by_default: false,
  )
  test(name, program, protocol: 'tap', args: '--tap', env: {'G_TEST_SRCDIR': meson.current_source_dir()}, timeout: 1200)
endforeach
executable('bench-engine', 'bench/engine.c', dependencies: support, build_by_default: false)
executable('digest-tables', 'tools/tables.c', dependencies: support, build_by_default: false)
