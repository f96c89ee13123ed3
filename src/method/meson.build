sources += files(
  'chart_text.c',
  'choice.c',
  'explain.c',
  'faces.c',
  'idle.c',
  'limits.c',
  'lookup_checks.c',
  'method.c',
  'read.c',
  'reader.c',
  'regions.c',
  'tags.c',
  'terms.c',
  'values.c',
)

# The built-in methods are those that are compiled in, in the same order.
method_ids = []
foreach entry : fs.read('../../data/resources.xml').split('<file>')
  if entry.startswith('data/methods/')
    method_ids += '"@0@"'.format(fs.stem(entry.split('<')[0]))
  endif
endforeach
configure_file(output: 'built_in.h', configuration: {'BUILT_IN_IDS': ', '.join(method_ids)})
