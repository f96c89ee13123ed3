sources += files(
  'controls.c',
  'fit.c',
  'outline.c',
  'shape.c',
  'stack.c',
  'winding.c',
)
