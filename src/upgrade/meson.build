sources += files(
  'owned.c',
  'saved.c',
  'seed.c',
  'theme.c',
)
