sources += files(
  'amend.c',
  'cutfile.c',
  'document.c',
  'draw.c',
  'dxf.c',
  'fonts.c',
  'plates.c',
  'stl.c',
  'text.c',
  'theme.c',
)
