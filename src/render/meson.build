sources += files(
  'amend.c',
  'cutfile.c',
  'document.c',
  'draw.c',
  'dxf.c',
  'fonts.c',
  'plates.c',
  'text.c',
  'theme.c',
)
