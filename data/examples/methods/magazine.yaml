# A club's own method, of the sort that magazines print: a playing card for each square, read in a column for the country.
title: Terrain by playing cards
table: 6x4ft
deployment: edges

inputs:
  country:
    choices: [farmland, highland]
    hexes: {highland: [hills, mountains]}

terrain:
  tarn: {like: pond, size: 7x5in, effects: No entry.}

regions:
  square: {grid: 24in}

tables:
  land:
    draw: cards
    for: country
    ace: {farmland: village, highland: tarn}
    2..4: {farmland: [field, hedge], highland: height}
    5..7: {farmland: woods, highland: {place: rough, count: 2}}
    8..10: height
    court: {farmland: orchard, highland: woods}
    joker: stream
    also: {hearts: wall}
  height: {roll: d6, 1..3: low-hill, 4..5: hill, 6: high-hill}

rules:
  - {of: [village, stream], most: 1, each: kind}

steps:
  - {each: square, place: land, at: centre, scatter: 2d6in, stay: 1 in 3}
