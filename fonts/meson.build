# The typeface is installed with the program, so that pages look the same wherever the system keeps its fonts.
fs = import('fs')
font_install_dir = get_option('datadir') / 'sandtable' / 'fonts'
typeface_files = ['LinLibertine_R.otf', 'LinLibertine_RI.otf', 'LinLibertine_RZ.otf']

typeface_dir = ''
foreach folder : [
  get_option('typeface_dir'),
  '/usr/share/fonts/opentype/linux-libertine',
  '/usr/share/fonts/linux-libertine',
  '/usr/share/fonts/linux-libertine-fonts',
  '/usr/share/fonts/libertine',
]
  if typeface_dir == '' and folder != '' and fs.exists(folder / typeface_files[0])
    typeface_dir = folder
  endif
endforeach

if typeface_dir == ''
  warning('Linux Libertine O was not found (Debian: fonts-linuxlibertine). Pages will use the system serif.')
else
  foreach file : typeface_files
    configure_file(input: typeface_dir / file, output: file, copy: true, install_dir: font_install_dir)
  endforeach
endif

# Fonts that a user drops in this folder.
install_subdir('.', install_dir: font_install_dir, strip_directory: true, exclude_files: ['meson.build', 'README.md'])
