# The man page and the bash completion are made from the rows of the commands and flags.
fill = [executable('fill-template', 'fill_template.c', dependencies: core_dep), '@INPUT@', '@OUTPUT@']
custom_target(
  'man-page',
  input: '../data/sandtable.1.in',
  output: 'sandtable.1',
  command: fill,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
custom_target(
  'completion',
  input: '../data/sandtable.bash',
  output: 'sandtable',
  command: fill,
  install: true,
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
