# Other periods and climates. These have the form of rules.yaml, but house rules are not merged into them: a club's own
# terrain, hex, step or affinity that goes by one of their names takes its place whole. All of it is our own ruling.

terrain:
  railway:
    name: Railway
    aliases: [railroad, rail, railways]
    shape: railway
    painter: railway
    tactic: open
    width: 1.75in
    line: yes
    crossing: bridge
    movement: Normal speed; half for wheels.
    charge: No mounted charges across it.
    effects: Crosses water by a bridge, and roads on the level.
    ruling: yes
  street:
    name: Street
    aliases: [streets, paved-road, avenue, highway, motorway]
    shape: street
    painter: street
    tactic: open
    width: 3.5in
    line: yes
    crossing: bridge
    movement: As on a road.
    effects: No cover. Crosses water by a bridge.
    ruling: yes
  trench:
    name: Trench
    aliases: [trenches, entrenchment]
    shape: trench
    painter: trench
    tactic: hold
    size: 40x2in
    cover: yes
    depth: 6
    movement: Normal speed along; half a move to cross or leave. No wheels or horse.
    charge: No charges across it.
    effects: Hard cover. Hides troops who do not shoot.
    ruling: yes
  wire:
    name: Barbed wire
    aliases: [entanglement, razor-wire]
    shape: hedge
    traits: {faces: yes}
    painter: wire
    size: 20x1.25in
    movement: Foot halt at it, and take a whole move to cross. Tracks flatten it.
    charge: No charges across it.
    effects: No cover.
    ruling: yes
  minefield:
    name: Minefield
    aliases: [mines, minefields]
    shape: plot
    traits: {built: no, faces: yes}
    painter: mines
    size: 15x7in
    movement: Half speed. Each figure or vehicle that moves in it is hit on a 1 in 6.
    charge: No charges.
    ruling: yes
  crater:
    name: Crater
    aliases: [craters, shell-hole, shell-holes]
    group: Defences
    shape: round
    painter: crater
    size: 7x6.25in
    cover: yes
    depth: 4
    movement: Half speed; no wheels.
    effects: Hard cover for the troops within.
    ruling: yes
  bunker:
    name: Bunker
    aliases: [bunkers, pillbox, casemate]
    shape: block
    traits: {built: no, faces: yes}
    painter: bunker
    tactic: hold
    size: 5.5x4in
    cover: yes
    screen: 8
    movement: Foot only; half a move to enter or leave, by the rear.
    charge: No charges.
    effects: The hardest cover. Those within shoot only to its front.
    ruling: yes
  redoubt:
    name: Redoubt
    aliases: [redoubts, earthwork, lunette, fort]
    shape: lunette
    painter: redoubt
    tactic: hold
    size: 11x8in
    cover: yes
    screen: 6
    edge: 2in
    movement: A whole move to climb in, for foot only; normal speed by the open rear.
    charge: No mounted charges.
    effects: Hard cover, but for shots from the rear.
    ruling: yes
  camp:
    name: Camp
    aliases: [camps, encampment, tents]
    group: Defences
    shape: plot
    painter: tents
    tactic: hold
    size: 13x9in
    cover: yes
    screen: 8
    edge: 2in
    movement: Half speed.
    charge: No charges.
    effects: Soft cover. No formed bodies of troops.
    ruling: yes
  city-block:
    name: City block
    aliases: [city-blocks, tenement, tenements]
    shape: block
    traits: {rigid: no}
    painter: flat-roofs
    tactic: hold
    size: 17x11.5in
    cover: yes
    screen: 50
    movement: Foot only, at half speed.
    charge: No charges.
    effects: Hard cover, and blocks sight. Troops on the roofs see over all but other blocks.
    ruling: yes
  container:
    name: Container
    aliases: [containers, shipping-container]
    shape: block
    painter: container
    tactic: hold
    size: 6x2.5in
    cover: yes
    screen: 9
    movement: No entry; half a move for foot to climb.
    effects: Hard cover, and blocks sight.
    ruling: yes
  jungle:
    name: Jungle
    aliases: [jungles, rainforest, rain-forest]
    shape: sprawl
    painter: jungle
    tactic: hold
    size: 30x20in
    cover: yes
    screen: 50
    edge: 1in
    movement: Foot only, at half speed; normal on a trail.
    charge: No charges.
    effects: Soft cover. No formed bodies of troops.
    ruling: yes
  pine-wood:
    name: Pine wood
    aliases: [pine-woods, pines, pine-forest, conifers, firs]
    shape: sprawl
    painter: pines
    tactic: hold
    size: 28x18in
    cover: yes
    screen: 40
    edge: 1in
    movement: Half speed.
    charge: No charges.
    effects: No formed bodies of troops.
    ruling: yes
  paddy:
    name: Rice paddy
    aliases: [paddies, paddy-field, rice-field]
    shape: plot
    painter: paddy
    size: 20x14in
    movement: Half speed; no wheels.
    charge: No charges.
    effects: Its banks are soft cover.
    ruling: yes
  ice:
    name: Ice
    aliases: [frozen-lake, frozen-pond, frozen-river]
    group: Water and ditches
    shape: pool
    traits: {spring: yes}
    painter: ice
    size: 22x13in
    movement: Half speed. A gun or vehicle breaks through on a 1 in 6.
    charge: No charges.
    effects: No cover.
    ruling: yes
  island:
    name: Island
    aliases: [islands, isle, islet]
    group: Water and ditches
    shape: carved
    painter: island
    tactic: hold
    size: 17x11in
    layers: [1, 2]
    movement: No entry for ships; a whole move to land.
    effects: Blocks sight as a hill does.
    ruling: yes
  shoal:
    name: Shoal
    aliases: [shoals, reef, sandbank, shallows]
    group: Water and ditches
    shape: patch
    painter: shoal
    size: 22x12in
    movement: Half speed. A ship runs aground on a 1 in 3; boats never do.
    effects: No cover.
    ruling: yes

# What `cards --set periods` prints: all that two forces in one of these hexes need besides the kit, and one of each other.
set:
  {railway: 1, street: 1, trench: 2, wire: 2, minefield: 1, crater: 5, bunker: 2, redoubt: 1, camp: 1, city-block: 6,
   container: 2, jungle: 6, pine-wood: 1, paddy: 2, ice: 1, island: 3, shoal: 4, ruin: 4, blank: 5}

hexes:
  jungle: {name: jungle, aliases: [jungles, rainforest, rain-forest], ground: ferns, lays: {jungle: 1}}
  no-mans-land:
    name: no man’s land
    aliases: [no-man's-land, trenches, front-line]
    ground: mud
    lays: {trench: 2, wire: 2, crater: 3}
  city: {name: city, aliases: [urban, cities], ground: paving, spread: 1.2, lays: {street: 1, city-block: 3}}
  open-sea: {name: open sea, aliases: [sea, ocean, at-sea], ground: waves, lays: {island: 1}}

exchange:
  jungle-each:
    order: 21
    hexes: jungle
    ruling: yes
    swap:
      - {out: woods, in: jungle}
      - {out: blank, in: jungle, count: 2}
      - {out: blank, in: paddy}
      - {out: hill, in: wooded-hill}
  city-each:
    order: 22
    hexes: city
    ruling: yes
    swap:
      - {out: hill, in: city-block, count: 2}
      - {out: blank, in: city-block}
      - {out: woods, in: ruin}
      - {out: blank, in: ruin}
      - {out: blank, in: container}
  city-second:
    order: 23
    hexes: city
    when: two
    ruling: yes
    swap:
      - {out: river, in: railway}
      - {out: river, in: street}
      - {out: marsh, in: crater}
      - {out: gully, in: crater}
  open-sea-first:
    order: 24
    hexes: open-sea
    when: any
    ruling: yes
    swap:
      - {out: river, in: shoal, count: all}
      - {out: hill, in: island, count: 2}
      - {out: gully, in: blank}
  open-sea-second:
    order: 25
    hexes: open-sea
    when: two
    ruling: yes
    swap:
      - {out: hill, in: island}
      - {out: marsh, in: shoal}
      - {out: rough, in: shoal}
      - {out: hill, in: blank}
      - {out: woods, in: blank, count: 2}
      - {out: pond, in: blank}
  no-mans-land-each:
    order: 26
    hexes: no-mans-land
    ruling: yes
    swap:
      - {out: woods, in: crater}
      - {out: hill, in: low-hill}
      - {out: hill, in: bunker}
      - {out: river, in: trench}
      - {out: blank, in: wire}
      - {out: blank, in: crater}
  no-mans-land-second:
    order: 27
    hexes: no-mans-land
    when: two
    ruling: yes
    swap:
      - {out: gully, in: minefield}
      - {out: pond, in: crater}

affinities:
  frontage: {of: flat-roofs, against: street, weight: 4}
  city-ruins: {of: [ruin, roof], against: street, hexes: city, weight: 1.5}
  goods-yard: {of: container, near: [railway, container], weight: 1.5}
  entanglement: {of: mines, near: trench, weight: 2.5}
  strongpoint: {of: bunker, near: trench, weight: 1.5}
  reefs: {of: shoal, near: island, weight: 0.6}
  irrigation: {of: paddy, near: water, weight: 1.2}
