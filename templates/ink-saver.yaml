# Black line on white, for laser printers and photocopies. Terrain differs by pattern alone.

tints: no
texture: yes

inks:
  text: black
  faint: black
  rule: "#808080"
  accent: black
  band: white
  grid: "#a0a0a0"
  dead-ground: black

painters:
  grass: &line {fill: white, shade: white, line: black}
  litter: *line
  heath: *line
  bracken: *line
  sedge: *line
  scree: *line
  sand: *line
  ripples: *line
  contours: *line
  wooded-contours: *line
  trees: *line
  orchard: *line
  reeds: *line
  water: *line
  banks: *line
  dry-bed: *line
  stones: *line
  crags: *line
  rocks: *line
  dunes: *line
  palms: *line
  furrows: *line
  houses: *line
  road: *line
  trail: *line
  wall: *line
  roof: *line
  ruin: *line
  masonry: *line
  hedge: *line
  fence: *line
  town: *line
  church: *line
  tower: *line
  barn: *line
  mill: *line
  ferns: *line
  paving: *line
  mud: *line
  waves: *line
  island: *line
  pines: *line
  jungle: *line
  paddy: *line
  ice: *line
  shoal: *line
  mines: *line
  crater: *line
  trench: *line
  redoubt: *line
  tents: *line
  wire: *line
  bunker: *line
  container: *line
  flat-roofs: *line
  street: *line
  railway: *line
