cli_sources += files(
  'server.c',
)
