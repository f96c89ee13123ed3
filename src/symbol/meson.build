sources += files(
  'cost.c',
  'drawing.c',
  'named_signs.c',
  'painter.c',
  'parts.c',
  'values.c',
)
