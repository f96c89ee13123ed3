# The libFuzzer entries, which `./dev fuzz` builds and runs.
foreach entry : ['coordinates', 'edit', 'length', 'method', 'request', 'rules', 'saved', 'scenario', 'symbol', 'theme']
  executable(
    'fuzz-' + entry,
    entry + '.c',
    'fuzz.c',
    c_args: '-fsanitize=fuzzer',
    link_args: '-fsanitize=fuzzer',
    dependencies: core_dep,
  )
endforeach
foreach reader : ['asc', 'geotiff', 'hgt', 'osm', 'terrarium', 'zip']
  executable(
    'fuzz-' + reader,
    'ground.c',
    'fuzz.c',
    c_args: ['-fsanitize=fuzzer', '-DREADER="@0@"'.format(reader)],
    link_args: '-fsanitize=fuzzer',
    dependencies: core_dep,
  )
endforeach
