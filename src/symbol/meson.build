sources += files(
  'cost.c',
  'drawing.c',
  'painter.c',
  'parts.c',
  'values.c',
)
