sources += files(
  'draft.c',
  'emit.c',
  'json.c',
  'mistakes.c',
  'node.c',
  'parse.c',
  'read.c',
  'source_map.c',
  'splice.c',
)
