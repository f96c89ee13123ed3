# The built-in rules. A file named by a scenario's `rules` key is laid over this one: see docs/house-rules.md.
# Sizes are typical ones for an 8 x 4 ft table; the engine scales them to the room it has.

terrain:
  blank:
    name: Clear ground
    aliases: [clear, open, open-ground]
    shape: none
    painter: grass
    tactic: open
    effects: A blank, with no terrain. Lay it to keep the ground open.
    desert:
      name: Open ground
      row: [open, none, "no", "0", ""]
      effects: "No cover, and nowhere to hide. Nothing may be dug in: no trenches, emplacements or hidden bunkers."
  hill:
    name: Hill
    aliases: [medium-hill, hills]
    shape: hill
    painter: contours
    tactic: hold
    size: 14x9in
    layers: 2
    movement: Half speed; normal downhill.
    charge: No charges.
  low-hill: {like: hill, name: Low hill, layers: 1, size: 12x8in}
  high-hill: {like: hill, name: High hill, layers: 3}
  wooded-hill:
    like: hill
    name: Wooded hill
    aliases: [forested-hill]
    painter: wooded-contours
    cover: yes
    screen: 30
    edge: 1in
    movement: Half speed.
    effects: Both hill and woods. No formed bodies of troops.
  woods:
    name: Woods
    aliases: [wood, forest, trees]
    shape: sprawl
    painter: trees
    tactic: hold
    size: 28x18in
    cover: yes
    screen: 30
    edge: 1in
    movement: Half speed.
    charge: No charges.
    effects: No formed bodies of troops.
  river:
    name: River
    shape: river
    painter: water
    tactic: hinder
    width: 2.75in
    line: yes
    water: yes
    passable: no
    movement: A whole move to cross; halt before and after.
    charge: No charges.
    effects: Typical; the players agree each river.
    branch:
      name: Stream
      movement: Costs 6″ of a move to cross.
      effects: Typical of a stream or tributary; the players agree each one.
  marsh:
    name: Marsh
    aliases: [swamp, bog]
    shape: bog
    painter: reeds
    tactic: hinder
    size: 26x15in
    movement: Half speed.
    charge: No charges.
    effects: No heavy equipment.
  pond:
    name: Pond
    aliases: [lake]
    shape: pool
    painter: water
    tactic: hinder
    size: 18x11.5in
    water: yes
    passable: no
    movement: No entry.
    charge: No charges.
    ruling: yes
  gully:
    name: Gully
    aliases: [gulley]
    shape: ravine
    painter: banks
    tactic: hinder
    size: 32x3.5in
    cover: yes
    depth: 7
    movement: Half speed across; normal along.
    charge: No charges.
    effects: Hides the troops within.
    ruling: yes
  rough:
    name: Rough ground
    shape: patch
    painter: stones
    tactic: hinder
    size: 25x16in
    movement: Normal speed.
    charge: No charges.
    desert:
      row: [open, "–", "yes", "–", ""]
      from-text: yes
      effects: Scrub and stones. Open for movement; troops may hide.
  impassable:
    name: Impassable
    aliases: [impassable-ground, peak, escarpment]
    shape: crag
    painter: crags
    tactic: hinder
    size: 16x10in
    layers: 3
    screen: 30
    passable: no
    movement: No entry.
    charge: No charges.
    effects: A peak or an escarpment.
    ruling: yes
  dune:
    name: Dunes
    shape: crescent
    painter: dunes
    tactic: hold
    size: 16x9.5in
    layers: [1, 3]
    cover: yes
    unfortified: 4in
    desert:
      row: [very difficult, hard, "yes", "–", no fortifications]
      footnote: >-
        The chart calls dunes very difficult for all. The text makes them so only for wheeled vehicles, and difficult
        for all others. Agree which to use before you play.
      effects: >-
        Very difficult for wheeled vehicles, difficult for all others. Hard cover; troops may hide in or behind them.
        No ground fortifications in or behind them, and no buildings in them.
  oasis:
    name: Oasis
    shape: pool
    painter: palms
    tactic: hold
    size: 16x11in
    cover: yes
    screen: 30
    edge: 1in
    desert:
      row: [difficult, soft, "yes", "−1", as woods]
      effects: >-
        Plants round water, played as a small wood; difficult. Figures within 1″ of its edge can shoot and be shot, in
        soft cover (−1 to hit). Deeper in they neither see nor are seen.
  outcrop:
    name: Rocky outcrop
    shape: carved
    painter: rocks
    tactic: hold
    size: 12x8.5in
    layers: [1, 2]
    cover: yes
    desert:
      row: [very difficult, hard, "yes", "−2", ""]
      effects: Wind-carved rock. Very difficult; hard cover (−2 to hit) for troops behind it, who may hide.
  wadi:
    name: Wadi
    shape: wadi
    painter: dry-bed
    tactic: hinder
    width: 3in
    line: yes
    cover: yes
    depth: 7
    desert:
      row: [difficult, hard, "yes", "0", ""]
      effects: >-
        A steep dry gully. Difficult to cross, open to move along. Troops inside may hide from those outside, and have
        hard cover against them. They cannot hide from others in the same wadi.
  coast:
    name: Sea
    aliases: [shore]
    shape: sea
    painter: water
    width: 7in
    line: yes
    water: yes
    passable: no
    movement: No entry.
    charge: No charges.
    ruling: yes
  road:
    name: Road
    shape: road
    painter: road
    width: 1.75in
    line: yes
    crossing: bridge
    effects: Crosses water by a bridge.
  trail:
    name: Trail
    aliases: [track, path]
    shape: road
    painter: trail
    width: 1in
    line: yes
    crossing: ford
    effects: Crosses water at a ford.
  sangar:
    name: Sangar
    shape: wall
    painter: wall
    size: 2x0.5in
    cover: yes
    points: 10
    desert:
      row: [fortification, hard, "yes", "−2", AV 15]
      effects: >-
        A low wall of piled rocks, bought at 10 points for each 2″. Hard cover (−2 to hit) against attacks across its
        front. AV 15; a penetrating shot removes it.

deck: {blank: 8, hill: 4, river: 2, woods: 2, marsh: 1, pond: 1, gully: 1, rough: 1}
stars: [marsh, pond, gully, rough]
sets:
  replacements: {woods: 4, marsh: 2, river: 1, hill: 2, wooded-hill: 4, low-hill: 4, high-hill: 4, impassable: 1}
  desert: {wadi: 2, outcrop: 3, dune: 12, oasis: 1, rough: 2}

hexes:
  clear: {name: clear, aliases: [plains, plain, open]}
  forest: {name: forest, aliases: [woods, wood, forests], ground: litter}
  hills: {name: hills, aliases: [hill], ground: heath}
  forested-hills: {name: forested hills, aliases: [wooded-hills, wooded-hill, forested-hill], ground: bracken}
  swamp: {name: swamp, aliases: [marsh, swamps], ground: sedge}
  mountains: {name: mountains, aliases: [mountain], ground: scree, bulk: 1.35}
  arid: {name: arid, aliases: [desert], desert: yes, ground: sand}
  dune-sea: {name: dune sea, aliases: [dunes, sea-of-dunes], desert: yes, ground: ripples, spread: 1.4}

# Steps run by rising `order`, so the order of the forces never matters.
exchange:
  peak:
    {order: 1, hexes: mountains, when: any, swap: {out: marsh, in: impassable}}
  flood:
    {order: 2, hexes: swamp, when: two, swap: {out: gully, in: river}}
  hill-country:
    {order: 3, hexes: [hills, forested-hills], when: each, swap: {out: star, in: hill, first: marsh}}
  forest-edge:
    {order: 4, hexes: forest, when: each, swap: {out: star, in: woods}}
  range:
    {order: 5, hexes: mountains, when: two, swap: {out: star, in: hill}}
  deep-forest:
    {order: 6, hexes: forest, when: each, swap: {out: hill, in: woods}}
  fen:
    {order: 7, hexes: swamp, when: each, swap: {out: hill, in: marsh}}
  wooded-heights:
    {order: 8, hexes: forested-hills, when: each, swap: {out: hill, in: wooded-hill, count: 2}}
  lowland:
    {order: 9, hexes: swamp, when: one, swap: {out: hill, in: low-hill, count: 2}}
  flatland:
    {order: 9, hexes: swamp, when: two, swap: {out: hill, in: low-hill, count: all}}
  highland:
    order: 10
    hexes: mountains
    when: each
    swap: {out: hill, in: high-hill, count: 2, else: {out: low-hill, in: hill}}
  arid-first:
    order: 11
    hexes: arid
    when: any
    ruling: yes
    swap:
      - {out: river, in: wadi}
      - {out: woods, in: outcrop}
      - {out: hill, in: dune, count: 2}
      - {out: marsh, in: rough}
  arid-second:
    order: 12
    hexes: arid
    when: two
    ruling: yes
    swap:
      - {out: river, in: wadi}
      - {out: woods, in: outcrop}
      - {out: hill, in: dune}
      - {out: hill, in: outcrop}
      - {out: gully, in: rough}
      - {out: pond, in: oasis}
  dune-sea-first:
    order: 13
    hexes: dune-sea
    when: any
    ruling: yes
    swap:
      - {out: river, in: dune}
      - {out: woods, in: dune}
      - {out: hill, in: dune, count: 2}
      - {out: pond, in: dune}
      - {out: gully, in: dune}
  dune-sea-second:
    order: 14
    hexes: dune-sea
    when: two
    ruling: yes
    swap:
      - {out: river, in: dune}
      - {out: woods, in: dune}
      - {out: hill, in: dune, count: 2}
      - {out: marsh, in: dune}
      - {out: rough, in: dune}

# How pieces lie together. A word stands for every terrain of that shape or painter. A `weight` is set against a
# commander's own aims, which come to about 1.
affinities:
  pass: {of: [hill, crag], flank: road, hexes: mountains, weight: 3.5}
  range: {of: [hill, crag], near: [hill, crag], hexes: mountains, weight: 1.7}
  downs: {of: hill, near: hill, hexes: [hills, forested-hills], weight: 0.8}
  wet-ground: {of: bog, near: water, weight: 0.8}
  standing-water: {of: pool, near: [bog, wadi], weight: 0.5}
  street: {of: houses, astride: road, weight: 2.4}
  wayside: {of: roof, near: road, weight: 0.9}
  farmland: {of: plot, against: [road, plot], weight: 1}
  breastwork: {of: wall, before: [hill, carved, palms, plot, block, road, wadi]}
  own-country: {toward: hex, weight: 1.15}

draw: {die: 6, cards: 4}

# Heights are in feet; `grade` is the least slope that makes a hill, in per cent.
heights:
  layer: 5
  grade: 7
  classes:
    - {name: Low, blocks: creatures smaller than a man}
    - {name: Medium, blocks: creatures up to ogres and trolls}
    - {name: High, blocks: "creatures up to 14\_ft giants"}
  creatures:
    small: {name: Halfling, height: 4}
    man: {name: Man, height: 6}
    ogre: {name: Ogre, height: 9}
    giant: {name: Giant, height: 14}
    huge: {name: Huge giant, height: 18}
  usual: man  # whose sight the maps show, and balance counts

# Terrain that a desert does not have. Players may still ask for it, and get a warning.
not-in-desert: [woods, wooded-hill, river]

weather:
  haze:
    name: Haze
    row: [climate, none, "no", "−1 / −2", short / long range]
    effects: Wind and haze make shooting −1 to hit at short range and −2 at long range.
  dust:
    name: Dust
    row: [climate, none, "no", "−1", blocks sight]
    from-text: yes
    effects: >-
      A moving vehicle leaves a cloud 12″ high that blocks sight until its owner’s next turn begins. Shooting from or
      at units within 1″ of it is −1 to hit.
    details:
      cause: Any move by a vehicle on wheels or tracks, a hovercraft or a skimmer. For a walker, running or charging only.
      size: The vehicle’s width × the length of its move × 12″ high.
      removed: As its owner’s next turn begins.
      sight: Blocked through the cloud.
      shooting: −1 to hit outward, for units within 1″ of the cloud; −1 inward, at targets within 1″ of its edge.
    height: 12in
    edge: 1in
    widths: [2in, 3in, 4in]

# This starts a note or paragraph that is ours, where the published rules are silent or collide.
ruling-prefix: "Ruling:"

# Paragraphs for the charts.
texts:
  exchange:
    - >-
      Each force stands in one hex of the campaign map and exchanges cards for it, so the deck keeps its size. No more
      than two forces count for one type of hex, and clear changes nothing. A hex with a river or coast counts as its
      main terrain.
    - >-
      “Hill” is the plain, medium hill. Chance picks which ★ card leaves, unless the players agree an order. If a card
      is no longer there to take out, skip that exchange.
    - >-
      Ruling: work through the steps by their numbers. Wooded hills stay medium. A hill is lowered once and raised once
      at most; raise unlowered hills first, and one that is both lowered and raised is medium.
  draw:
    - >-
      Each force throws a contact die. The winner first draws and lays as many cards as it won by. Then the forces
      take turns, a card at a time, until each has drawn its share. Blanks count, and no card goes back. On a tie,
      chance picks who starts.
    - >-
      A card marks an area. Its place and direction say where the feature lies; then scale it up to fill the ground
      round it. You may also play out the whole deck.
    - >-
      Ruling: with three or more forces the margin is over the runner-up, and turns go by falling throw.
  lines:
    - Rivers, coasts, roads and trails on the campaign map go on the table before any card is drawn.
    - >-
      With a river or coast on the table, river cards become its tributaries or inlets. Without one, they make a river
      of their own, and two may join. Roads cross water by bridges, and trails at fords.
  line-pictures:
    - All forces on one bank. The river runs along an edge of the battlefield.
    - A force on the far bank, or arriving by water. The river runs through it.
    - A coast. The sea lies along a landing force’s edge, or else a free one.
    - A road or trail crosses the table, usually between the forces’ edges.
  hills:
    - >-
      The crown is smaller than the body and sits on top. The foot is larger and goes underneath, so a high hill is
      broader too. Each layer leaves a ledge for figures to stand on. Bigger giants see over every hill.
  desert:
    - >-
      Ruling: a sangar stands in its owner’s zone, or with none its half, facing the enemy and clear of other features.
      “Behind a dune” is within 4″ of one, on the side away from the enemy.
    - >-
      Ruling: haze, dust and the ban on digging apply when every force is in a desert hex. Only then is all the ground sand.
  weather:
    - Games are not played in sandstorms, and there are no rules for breakdown or heat.
