# The libFuzzer entries, which `./dev fuzz` builds and runs.
foreach entry : ['edit', 'length', 'method', 'request', 'rules', 'saved', 'scenario', 'theme']
  executable(
    'fuzz-' + entry,
    entry + '.c',
    'fuzz.c',
    c_args: '-fsanitize=fuzzer',
    link_args: '-fsanitize=fuzzer',
    dependencies: core_dep,
  )
endforeach
