# The default theme, and the base of every other: a theme file overrides only what it names. See docs/themes.md.

font: Linux Libertine O

# Sizes in points.
type:
  title: 21
  heading: 11
  body: 9
  small: 8
  label: 6.5
  card-name: 17

page:
  margin: 13mm
card:
  padding: 4.5mm
line-weight: 1
# Without tints, painters leave out shadows and washes, and shade with hatching. The signs on open ground go too,
# unless `texture` is yes.
tints: yes

inks:
  text: "#26211c"
  faint: "#6f665a"
  rule: "#c9bfae"
  accent: "#8c2f1d"
  band: "#f5f0e4"
  grid: "#b9b193"
  dead-ground: "#3d3a52"

# For each painter: the ground colour, its shaded or darker parts, and the pen.
painters:
  grass: {fill: "#eef0cf", shade: "#d9e3ac", line: "#8fa35c"}
  litter: {fill: "#dbe4bd", shade: "#c1d09c", line: "#7b9760"}
  heath: {fill: "#e9ebc2", shade: "#d8d5ab", line: "#92905a"}
  bracken: {fill: "#e0e2b6", shade: "#cdcb96", line: "#84915a"}
  sedge: {fill: "#dfe8d3", shade: "#b9d3c6", line: "#67907c"}
  scree: {fill: "#ebe8dc", shade: "#d9dac5", line: "#8f8a7c"}
  sand: {fill: "#f5e6c8", shade: "#ecd0a6", line: "#b98f5e"}
  ripples: {fill: "#fbebbd", shade: "#f4db9e", line: "#cfa458"}
  contours: {fill: "#efdca8", shade: "#c5a566", line: "#5f421f"}
  wooded-contours: {fill: "#dfdca4", shade: "#aba262", line: "#544421"}
  trees: &trees {fill: "#a9c27f", shade: "#6f9558", line: "#2f4a2a"}
  orchard: {fill: "#dfe7b8", shade: "#8fb066", line: "#46602f"}
  reeds: {fill: "#d6e4cd", shade: "#5b93a3", line: "#3d5f42"}
  water: {fill: "#d9ebee", shade: "#a3c9d8", line: "#2f6485"}
  banks: {fill: "#d6c698", shade: "#b5ab7a", line: "#4f3d24"}
  dry-bed: {fill: "#e2bf8b", shade: "#ead3a6", line: "#74491f"}
  stones: {fill: "#e6dfc2", shade: "#b5ab94", line: "#5d5340"}
  crags: {fill: "#e4dccd", shade: "#877c70", line: "#3a322b"}
  rocks: {fill: "#ecc9a2", shade: "#ad7048", line: "#542f1a"}
  dunes: {fill: "#f7dfa0", shade: "#d9a653", line: "#85571f"}
  palms: {fill: "#d5e0a4", shade: "#6c9c52", line: "#2d4d26"}
  furrows: {fill: "#efe2b0", shade: "#c4a766", line: "#6d5a2e"}
  houses: &houses {fill: "#ece2cc", shade: "#bd6f52", line: "#47302a"}
  road: {fill: "#f6e6c0", shade: "#e0d6c4", line: "#5a422a"}
  trail: &trail {fill: "#fbf6e4", shade: "#e0d6c4", line: "#6e3f1e"}
  wall: &wall {fill: "#d2c8ba", shade: "#8b8580", line: "#2e2925"}
  roof: *houses
  ruin: *wall
  masonry: *wall
  hedge: *trees
  fence: *trail
  town: {fill: "#efe6d4", shade: "#b56a52", line: "#47302a"}
  church: {fill: "#e6dfd0", shade: "#7f8a99", line: "#2f3038"}
  tower: {fill: "#dcd4c5", shade: "#a39a8d", line: "#332d28"}
  barn: {fill: "#ece2cc", shade: "#c9a45c", line: "#4f3a1e"}
  mill: {fill: "#e9dfc6", shade: "#9b7355", line: "#3d2b20"}
  ferns: {fill: "#d3e3b2", shade: "#b3d092", line: "#5f8f52"}
  paving: {fill: "#e6e3dc", shade: "#d3d0ca", line: "#99948c"}
  mud: {fill: "#ddd2b8", shade: "#c5b596", line: "#85735a"}
  waves: {fill: "#e0f0f1", shade: "#aed3e1", line: "#5a93b0"}
  island: {fill: "#f9edc4", shade: "#dff2ee", line: "#a07c44"}
  pines: {fill: "#86a878", shade: "#4a7358", line: "#21392c"}
  jungle: {fill: "#8dbd62", shade: "#3f7f48", line: "#1c3c24"}
  paddy: {fill: "#cfe5d2", shade: "#93b866", line: "#44622f"}
  ice: {fill: "#eaf4f8", shade: "#c4deeb", line: "#4f7f9c"}
  shoal: {fill: "#d6eee9", shade: "#eae9c6", line: "#35657f"}
  mines: {fill: "#eadfc2", shade: "#b8402c", line: "#3a322b"}
  crater: {fill: "#cdbb98", shade: "#8a7354", line: "#3f3121"}
  trench: {fill: "#dcc9a0", shade: "#7d6648", line: "#3a2c1c"}
  redoubt: {fill: "#e9dcb6", shade: "#b9b67a", line: "#4a3b22"}
  tents: {fill: "#fbf7ea", shade: "#e2d6ac", line: "#4f4230"}
  wire: {fill: "#cfc6b4", shade: "#7a5c40", line: "#2e2b2a"}
  bunker: {fill: "#d2d1c9", shade: "#92928a", line: "#2b2c2a"}
  container: {fill: "#5f8ba3", shade: "#b9583c", line: "#2b2a2c"}
  flat-roofs: {fill: "#d9d2c6", shade: "#a5928a", line: "#332f2e"}
  street: {fill: "#ebe7df", shade: "#a9a8a8", line: "#45423f"}
  railway: {fill: "#d5cdbf", shade: "#8a6c4e", line: "#2b2826"}
