# Tests of the parts, in C. The end-to-end tests beside them are run by pytest: see ./dev.
foreach name : ['deck', 'tables', 'sight', 'reading']
  program = executable('test-' + name, 'test_' + name + '.c', 'support.c', 'guarantees.c', dependencies: core_dep, build_by_default: false)
  test(name, program, protocol: 'tap', args: '--tap', env: {'G_TEST_SRCDIR': meson.current_source_dir()}, timeout: 1200)
endforeach
executable('bench-engine', 'bench/engine.c', 'support.c', dependencies: core_dep, build_by_default: false)
