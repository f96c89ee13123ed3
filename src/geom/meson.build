sources += files(
  'curve.c',
  'index.c',
  'offset.c',
  'path.c',
  'polygon.c',
  'raster.c',
  'region.c',
  'scatter.c',
)
