# docs/methods.md explains the format, and docs/games.md gives the sources and our rulings.
name: dba
title: Ancient battlefield
after: De Bellis Antiquitatis 3
about: The defender chooses pieces for its homeland, and a die sends each to a quarter.
table: 24x24in
deployment: {map: edges, depth: 7in}

inputs:
  home:
    choices: [arable, forest, hilly, steppe, dry, tropical, littoral]
    hexes: {forest: [forest, forested-hills], hilly: [hills, mountains], tropical: [swamp, jungle], dry: deserts}
  BW: 40mm

terrain:
  gentle-hill: {like: hill, layers: [1, 2], effects: Good going.}
  difficult-hill: {like: hill, layers: [1, 2], painter: rocks, colour: "#b5ab8c", effects: Bad going.}
  rocky-ground: {like: rough, effects: Rough going.}
  scrub: {like: rough, colour: "#b9bd84", effects: Rough going.}
  boggy-ground: {like: marsh, colour: "#b3bf9a", effects: Rough going.}
  enclosures: {like: orchard, effects: Rough going.}
  woods: {effects: Bad going.}
  marsh: {effects: Bad going.}
  dune: {layers: 1, effects: Bad going.}
  oasis: {effects: Bad going.}
  gully: {effects: Bad going.}
  field: {effects: Plough.}
  village: {effects: A built-up area.}
  river: {width: 60mm}
  road: {width: 50mm}
  coast: {name: Coast, width: 6in, effects: A waterway.}

tags:
  hindrance: [water, difficult-hill, woods, marsh, dune, oasis, gully, rocky-ground, scrub, boggy-ground, enclosures]

tables:
  compulsory:
    for: home
    arable: {pick: [village, {place: field, count: 2}]}
    forest: {place: woods, count: 1..2}
    hilly: {place: difficult-hill, count: 1..2}
    steppe: {place: gentle-hill, count: 1..2}
    dry: {place: {pick: [rocky-ground, scrub]}, count: 1..2}
    tropical: {place: woods, count: 1..2}
    littoral: coast
  optional:
    for: home
    arable: {pick: [river, difficult-hill, gentle-hill, woods, field, enclosures, road, coast, scrub, boggy-ground]}
    forest: {pick: [river, marsh, gentle-hill, woods, village]}
    hilly: {pick: [river, woods, village, road, difficult-hill]}
    steppe: {pick: [river, rocky-ground, scrub, gully, village]}
    dry: {pick: [dune, difficult-hill, oasis, village]}
    tropical: {pick: [river, marsh, gully, village, enclosures, road, woods]}
    littoral: {pick: [difficult-hill, marsh, woods, dune, village, road, river]}
  quarters:
    roll: d6
    1: near-left
    2: far-left
    3: far-right
    4: near-right
    5: {pick: &any [near-left, far-left, far-right, near-right], say: the defender picks}
    6: {pick: *any, say: the attacker picks}

rules:
  - {of: [coast, river, oasis, gully, village], most: 1, each: kind}
  - {of: road, most: 2}
  - {of: areas, most: 3, each: kind}
  - for: home
    littoral:
      - {of: [difficult-hill, marsh], kinds: 1, say: "There may be difficult hills or marsh, but not both."}
      - {of: [woods, dune], kinds: 1, say: "There may be woods or dunes, but not both."}
  - {of: hindrance, least: 1, say: At least one piece must be water or a hindrance.}
  - {of: gully, size: [6x1.5bw, 5x1.25bw, 5x1bw]}
  - {of: areas, size: [6x3bw, 5x4bw, 5x3bw, 4x4bw, 4x3bw, 4x2bw, 3x3bw, 3x2bw]}
  - {of: areas, gap: 1bw}
  - {of: gentle-hill, cross: may, say: "An area stays in its quarter, but a gentle hill may cross into one neighbour."}
  - {of: [field, lines], cross: must, say: "A field, road, river or coast must cross into one neighbouring quarter."}

steps:
  - name: Compulsory
    place: compulsory
    by: first
    in: quarters
    say: the defender takes its homeland’s compulsory pieces, and throws for the quarter of each.
  - name: Optional
    place: optional
    count: 2..3
    by: first
    in: quarters
    say: it adds two or three optional pieces in the same way. A piece with no room is dropped.

notes: >-
  Unofficial. The first force is the defender, and near and far are as it sees them. The figures come from players’
  pages, not the rulebook. The base width, the zones and the gully’s sizes are ours, and chance makes each free choice.
