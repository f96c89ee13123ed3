# Each folder lists its own files.
sources = []
cli_sources = []
foreach folder : [
  'base',
  'yaml',
  'geom',
  'land',
  'symbol',
  'rules',
  'table',
  'method',
  'scenario',
  'upgrade',
  'select',
  'place',
  'ground',
  'page',
  'render',
  'art',
  'sheets',
  'api',
  'editor',
  'serve',
  'cli',
]
  subdir(folder)
endforeach
subdir('web')

version_arg = '-DVERSION="@0@"'.format(meson.project_version())
core = static_library('core', sources, resources, c_args: version_arg, dependencies: libraries)
# Linked whole, because nothing names the resources' constructor.
core_dep = declare_dependency(link_whole: core, include_directories: '.', dependencies: libraries)
