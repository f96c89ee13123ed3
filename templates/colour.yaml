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
