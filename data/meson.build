resources = import('gnome').compile_resources('resources', 'resources.xml', source_dir: '..', c_name: 'sandtable')

install_subdir('examples', install_dir: get_option('datadir') / 'sandtable')
install_data('scenario.schema.json', install_dir: get_option('datadir') / 'sandtable')
