# docs/methods.md explains the format, and docs/games.md gives the sources and our rulings.
name: one-page-rules
title: Skirmish battlefield
after: One Page Rules
about: 15 to 20 pieces cover a quarter of the table, and leave no wide open span.
table: 6x4ft
deployment: edges
objectives: {count: d3+2}

terrain:
  ruin: {effects: Blocks sight; cover.}
  building: {effects: Blocks sight.}
  woods: {effects: Blocks sight through it; cover; difficult.}
  hill: {effects: Blocks sight.}
  rough: {name: Rubble, effects: Cover; difficult.}
  marsh: {effects: Difficult.}
  wall: {effects: Cover.}

tags:
  blocking: [ruin, building, woods, hill]
  cover: [ruin, woods, rough, wall]
  difficult: [woods, rough, marsh]

tables:
  scenery:
    roll: d10
    1..2: {place: ruin, size: 6..12in}
    3: {place: building, size: 5..8in}
    4..5: {place: woods, size: 8..15in}
    6..7: {place: hill, size: 8..14in}
    8: {place: rough, size: 7..14in}
    9: {place: marsh, size: 7..14in}
    10: {place: wall, size: 8x0.5in}

rules:
  - {of: blocking, least: 1/2}
  - {of: cover, least: 1/3}
  - {of: difficult, least: 1/3}
  - {of: [hill, building, wall], most: 4, each: kind}
  - {cover: 25%, span: 12in, gap: 2in}
  - {of: objectives, gap: 9in, outside: zones}

steps:
  - {name: Scenery, place: scenery, count: 15..20}

notes: >-
  Unofficial. The figures come from players’ pages, not the rulebook. Their copies of the rules give a gap of 6″ between
  pieces, and make two of them dangerous. Here the gap is 2″, and none is dangerous unless you agree it. The table of
  scenery and its sizes are ours.
