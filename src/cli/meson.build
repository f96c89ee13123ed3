cli_sources += files(
  'arguments.c',
  'deliver.c',
  'disk.c',
  'edit.c',
  'formats.c',
  'host.c',
  'main.c',
  'outbox.c',
  'seal.c',
)
