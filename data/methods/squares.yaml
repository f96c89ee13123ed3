# docs/methods.md explains the format, and docs/games.md gives the sources and our rulings.
name: squares
title: Terrain by squares
after: early Warhammer 40,000
about: Each square of the table gets D3 pieces from a 2D6 table, for green country or desert.
table: 6x4ft
deployment: edges
effects: desert

inputs:
  country:
    choices: [green, desert]
    hexes: {desert: deserts}

regions:
  square: {grid: 24in}

tables:
  terrain:
    roll: 2d6
    for: country
    2: {green: pond, desert: oasis}
    3: {green: marsh, desert: wadi}
    4: {green: field, desert: wadi}
    5: {green: hedge, desert: rough}
    6: {green: hill, desert: rough}
    7: {green: woods, desert: dune}
    8: {green: woods, desert: outcrop}
    9: {green: low-hill, desert: outcrop}
    10: {green: ruin, desert: dune}
    11: {green: building, desert: dune}
    12: {green: village, desert: outcrop}

steps:
  - {each: square, count: d3, place: terrain}

notes: >-
  Unofficial. Both columns of the table are ours, and so are the zones. The desert’s follows Arid Worlds, whose players
  laid their tables this way.
