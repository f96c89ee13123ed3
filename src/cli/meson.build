cli_sources += files(
  'arguments.c',
  'checksum.c',
  'deliver.c',
  'disk.c',
  'edit.c',
  'formats.c',
  'host.c',
  'main.c',
  'write_queue.c',
)
