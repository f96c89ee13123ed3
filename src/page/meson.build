sources += files(
  'cardgrid.c',
  'joints.c',
  'nest.c',
  'paper.c',
  'tiling.c',
)
