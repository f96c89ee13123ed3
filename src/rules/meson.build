sources += files(
  'affinity.c',
  'landscape.c',
  'load.c',
  'material.c',
  'method_terrain.c',
  'rules.c',
  'terrain.c',
  'traits.c',
)
