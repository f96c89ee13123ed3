sources += files(
  'owned.c',
  'pins.c',
  'saved.c',
  'seed.c',
  'theme.c',
)
