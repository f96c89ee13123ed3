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
# Without tints, painters leave out shadows and ground texture, and shade with hatching.
tints: yes

inks:
  text: "#26211c"
  faint: "#6f665a"
  rule: "#c9bfae"
  accent: "#8c2f1d"
  band: "#f5f0e4"
  grid: "#b9b193"
  dead-ground: "#3d3a52"

# For each painter: the ground colour, its shaded or darker parts, and the pen. Unless they are given, roof is as
# houses, ruin and masonry as wall, hedge as trees, and fence as trail.
painters:
  grass: {fill: "#f3f2dc", shade: "#e6e9c6", line: "#93a061"}
  sand: {fill: "#f9efd3", shade: "#f1e1b8", line: "#bf9d5c"}
  ripples: {fill: "#f9ebc6", shade: "#f1ddab", line: "#c9a561"}
  contours: {fill: "#e9d9a8", shade: "#c19658", line: "#6b4a26"}
  wooded-contours: {fill: "#dfd9a2", shade: "#b0985a", line: "#5f4a26"}
  trees: {fill: "#a9c27f", shade: "#6f9558", line: "#2f4a2a"}
  orchard: {fill: "#dfe7b8", shade: "#8fb066", line: "#46602f"}
  reeds: {fill: "#d6e4cd", shade: "#5b93a3", line: "#3d5f42"}
  water: {fill: "#d9ebee", shade: "#a3c9d8", line: "#2f6485"}
  banks: {fill: "#dcc9a0", shade: "#b39868", line: "#584026"}
  dry-bed: {fill: "#ecd2a0", shade: "#fbf3dc", line: "#74491f"}
  stones: {fill: "#e6dfc2", shade: "#b5ab94", line: "#5d5340"}
  crags: {fill: "#e4dccd", shade: "#877c70", line: "#3a322b"}
  rocks: {fill: "#ecc9a2", shade: "#ad7048", line: "#542f1a"}
  dunes: {fill: "#f7dfa0", shade: "#d9a653", line: "#85571f"}
  palms: {fill: "#d5e0a4", shade: "#6c9c52", line: "#2d4d26"}
  furrows: {fill: "#efe2b0", shade: "#c4a766", line: "#6d5a2e"}
  houses: {fill: "#ece2cc", shade: "#bd6f52", line: "#47302a"}
  road: {fill: "#f6e6c0", shade: "#e0d6c4", line: "#5a422a"}
  trail: {fill: "#fbf6e4", shade: "#e0d6c4", line: "#6e3f1e"}
  wall: {fill: "#d2c8ba", shade: "#8b8580", line: "#2e2925"}
