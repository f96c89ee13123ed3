# CC=clang meson setup build-fuzz -Dfuzz=true -Db_sanitize=address,undefined -Db_lundef=false -Dc_args=-fsanitize=fuzzer-no-link
# build-fuzz/tests/fuzz/fuzz-scenario -dict=tests/fuzz/words.dict -max_total_time=300 SCRATCH data/examples
foreach entry : ['length', 'rules', 'saved', 'scenario', 'theme']
  executable(
    'fuzz-' + entry,
    entry + '.c',
    'fuzz.c',
    c_args: '-fsanitize=fuzzer',
    link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=source_load'],
    dependencies: core_dep,
  )
endforeach
