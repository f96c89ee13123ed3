sources += files(
  'controls.c',
  'fit.c',
  'levels.c',
  'outline.c',
  'shape.c',
  'stack.c',
  'stack_store.c',
  'winding.c',
)
