sources += files(
  'chart_text.c',
  'choice.c',
  'explain.c',
  'faces.c',
  'idle.c',
  'limits.c',
  'lookups.c',
  'method.c',
  'read.c',
  'regions.c',
  'terms.c',
  'values.c',
)
