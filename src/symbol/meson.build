sources += files(
  'built_in.c',
  'cost.c',
  'drawing.c',
  'painter.c',
  'parts.c',
  'values.c',
)
