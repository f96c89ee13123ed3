sources += files(
  'cost.c',
  'drawing.c',
  'painter.c',
  'symbol.c',
  'values.c',
)
