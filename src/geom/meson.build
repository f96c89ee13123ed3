sources += files(
  'curve.c',
  'index.c',
  'mask.c',
  'mesh.c',
  'offset.c',
  'path.c',
  'polygon.c',
  'raster.c',
  'raster_gaps.c',
  'region.c',
  'scatter.c',
)
