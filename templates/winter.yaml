# The colours that `season: winter` lays over a theme's. See docs/themes.md.

winter:
  grass: {fill: "#f8fafc", shade: "#e2e9f1", line: "#93a4b8"}
  litter: {fill: "#f5f7f9", shade: "#dde3ea", line: "#8b97a6"}
  heath: {fill: "#f7f7f8", shade: "#e2e2e8", line: "#9896a2"}
  bracken: {fill: "#f6f5f4", shade: "#e2dfdf", line: "#9b928f"}
  sedge: {fill: "#f3f8fa", shade: "#d6e5ec", line: "#86a0ad"}
  scree: {fill: "#f6f7f9", shade: "#dfe2e8", line: "#8a8d96"}
  sand: {fill: "#f8f3ea", shade: "#eae1d4", line: "#ac9c88"}
  ripples: {fill: "#faf5e8", shade: "#ece4d0", line: "#b5a583"}
  ferns: {fill: "#f1f6f4", shade: "#d9e5e1", line: "#819b93"}
  paving: {fill: "#eff1f4", shade: "#dadee4", line: "#9299a4"}
  mud: {fill: "#efedeb", shade: "#d6d0ca", line: "#857a70"}
  waves: {fill: "#dbe6ea", shade: "#a7bdc8", line: "#5b7887"}
  contours: &slopes {fill: "#f4f7fa", shade: "#b7c5d6", line: "#4f5b6e"}
  wooded-contours: *slopes
  island: {fill: "#f3f1ec", shade: "#e3edf0", line: "#8a8478"}
  trees: {fill: "#eceef2", shade: "#b3b0b4", line: "#43383a"}
  hedge: {fill: "#e7e8ec", shade: "#c2bcbe", line: "#43383a"}
  pines: {fill: "#e9eff1", shade: "#4f6f68", line: "#263a38"}
  jungle: {fill: "#d5e2de", shade: "#648479", line: "#2a403a"}
  orchard: {fill: "#f0f3f6", shade: "#cfd5de", line: "#5a5660"}
  palms: {fill: "#eef2f0", shade: "#94aca0", line: "#38504a"}
  reeds: {fill: "#e8eff3", shade: "#8fadc0", line: "#6b5c48"}
  water: {fill: "#c3d6e0", shade: "#8fb1c5", line: "#38586e"}
  ice: {fill: "#dfedf4", shade: "#b7d4e4"}
  shoal: {fill: "#e4ebea", shade: "#ddd9cb"}
  banks: &earth {fill: "#e9ebef", shade: "#b9bcc4", line: "#4a4446"}
  trench: {fill: "#f1f2f5", shade: "#8f8580", line: "#38302e"}
  crater: {fill: "#e4e2e2", shade: "#8f8580", line: "#38302e"}
  redoubt: *earth
  dry-bed: {fill: "#e9e4de", shade: "#f3f2f1", line: "#5e5148"}
  stones: {fill: "#eef0f3", shade: "#aeb2ba", line: "#54565e"}
  crags: {fill: "#f3f5f8", shade: "#858a96", line: "#33353e"}
  rocks: {fill: "#f5f1ee", shade: "#a38a7c", line: "#47352c"}
  dunes: {fill: "#f8f5ec", shade: "#cfc4b0", line: "#70624c"}
  furrows: {fill: "#f3f2f1", shade: "#cfc8c2", line: "#6a5f58"}
  paddy: {fill: "#e6eef2", shade: "#cfc9bf", line: "#5f5a52"}
  mines: {fill: "#f0eef0"}
  tents: {fill: "#fbfbf9", shade: "#e2e2e4"}
  houses: &roofs {fill: "#eceae8", shade: "#e4eaf2", line: "#47383a"}
  town: *roofs
  roof: *roofs
  church: *roofs
  tower: *roofs
  barn: *roofs
  mill: *roofs
  flat-roofs: {fill: "#f4f6f9", shade: "#b9b6b8"}
  road: {fill: "#e6e1da", shade: "#d9d8d8", line: "#5c524c"}
  trail: {fill: "#efece8", shade: "#dcdcde", line: "#5e5048"}
  street: {fill: "#eceef1", shade: "#b4b7bd"}
  railway: {fill: "#eceef1", shade: "#8d8280"}
  wall: &stone {fill: "#f0f2f5", shade: "#9a9ba2"}
  ruin: *stone
  masonry: *stone
  bunker: {fill: "#f1f3f6", shade: "#a5a8ad"}
