# The colours that `season: autumn` lays over a theme's. See docs/themes.md.

autumn:
  grass: {fill: "#f0e9c6", shade: "#e0d9a4", line: "#a3975a"}
  litter: {fill: "#e8dfb6", shade: "#dbc794", line: "#a1804c"}
  heath: {fill: "#ece4c0", shade: "#dcc8ac", line: "#9a8060"}
  bracken: {fill: "#e9dcb2", shade: "#dcbf90", line: "#a07a4a"}
  sedge: {fill: "#e7e4c8", shade: "#cfd0b0", line: "#8a8a60"}
  scree: {fill: "#ebe6d8", shade: "#ddd4bc"}
  ferns: {fill: "#dcdfae", shade: "#c3c88c", line: "#7c8a4c"}
  wooded-contours: {fill: "#e6d49c", shade: "#b89658"}
  trees: {fill: "#dfb65e", shade: "#b06f38", line: "#55341c"}
  hedge: {fill: "#c9b768", shade: "#98793c", line: "#4c3a1e"}
  pines: {fill: "#8aa074", shade: "#55724f"}
  jungle: {fill: "#9db25c", shade: "#5c7a3c"}
  orchard: {fill: "#e8e0ae", shade: "#c9a355", line: "#65512a"}
  palms: {fill: "#dfdca0", shade: "#869a4e"}
  reeds: {fill: "#e4dfbc", shade: "#6d939a", line: "#6b5c30"}
  banks: {fill: "#d8c092", shade: "#b9a070"}
  furrows: {fill: "#e3cb9c", shade: "#b08a56", line: "#664a26"}
  paddy: {fill: "#ecd98e", shade: "#c5a84c", line: "#66541f"}
  mines: {fill: "#ebdcb4"}
  tents: {shade: "#dccb9c"}
