# Settled country, and the lie of the land.
# These have the form of `terrain` in rules.yaml, but house rules are not merged into them: a house
# terrain that goes by one of their ids takes its place whole. None is in a deck, and their effects are our own.

stream:
  name: Stream
  aliases: [brook, creek, burn, ditch]
  shape: river
  painter: water
  tactic: hinder
  width: 1in
  line: yes
  water: yes
  movement: Costs 6″ of a move to cross.
  charge: No charges.
  effects: Typical of a stream or tributary; the players agree each one.
village:
  name: Village
  aliases: [hamlet, villages]
  styles:
    town: {name: Town, painter: town}
  shape: plot
  painter: houses
  tactic: hold
  size: 14x10in
  cover: yes
  screen: 20
  edge: 1in
  movement: Half speed; normal on a road.
  charge: No charges.
  effects: Hard cover. No formed bodies of troops.
  ruling: yes
building:
  name: Building
  aliases: [house, farm, farmhouse, buildings]
  styles:
    church: {name: Church, painter: church}
    tower: {name: Tower, painter: tower}
    barn: {name: Barn, painter: barn}
    mill: {name: Mill, painter: mill}
  shape: block
  painter: roof
  tactic: hold
  size: 5x3in
  cover: yes
  screen: 20
  movement: Foot only; half a move to enter or leave.
  charge: No charges.
  effects: Hard cover, and blocks sight.
  ruling: yes
ruin:
  name: Ruin
  aliases: [ruins]
  shape: block
  painter: ruin
  tactic: hold
  size: 6x4in
  cover: yes
  screen: 12
  edge: 1in
  movement: Foot only, at half speed.
  charge: No charges.
  effects: Hard cover. No formed bodies of troops.
  ruling: yes
field:
  name: Field
  aliases: [fields, ploughed-field, plowed-field, crops]
  shape: plot
  painter: furrows
  tactic: hinder
  size: 12x8in
  movement: Half speed for horse and wagons.
  charge: No mounted charges.
  ruling: yes
orchard:
  name: Orchard
  aliases: [orchards, grove]
  shape: plot
  painter: orchard
  tactic: hold
  size: 11x8in
  cover: yes
  screen: 15
  edge: 2in
  movement: Half speed for horse.
  charge: No mounted charges.
  effects: Soft cover. Figures see 2″ in or out.
  ruling: yes
hedge:
  name: Hedge
  aliases: [hedges, hedgerow]
  shape: hedge
  painter: hedge
  tactic: hold
  size: 12x0.625in
  cover: yes
  movement: Half a move to cross; no wagons.
  charge: No charges across it.
  effects: Soft cover for troops who line it.
  ruling: yes
wall:
  name: Wall
  aliases: [walls, stone-wall]
  shape: hedge
  painter: masonry
  tactic: hold
  size: 12x0.5in
  cover: yes
  movement: Half a move to cross; no wagons.
  charge: No charges across it.
  effects: Hard cover for troops who line it.
  ruling: yes
fence:
  name: Fence
  aliases: [fences, palisade, stakes]
  shape: hedge
  painter: fence
  tactic: hinder
  size: 12x0.4in
  movement: Costs 2″ of a move to cross; no wagons.
  charge: No mounted charges across it.
  ruling: yes
contour:
  name: Contour
  aliases: [contours]
  shape: contour
  painter: contours
  size: 14x9in
  movement: Half speed uphill; normal downhill and on the level.
  charge: No charges uphill.
  ruling: yes
hollow:
  name: Hollow
  aliases: [hollows, dip, depression, quarry]
  shape: hollow
  painter: contours
  size: 6x4in
