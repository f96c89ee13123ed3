# docs/methods.md explains the format, and docs/games.md gives the sources and our rulings.
name: old-world
title: Fantasy battlefield
after: "Warhammer: The Old World"
about: Points of terrain by the length of the table, laid in turn or scattered, and clear of the centre.
table: 6x4ft
deployment: edges

inputs:
  style: [alternating, scattered]

tables:
  scenery:
    collection:
      pick:
        - {place: hill, size: 9..11in}
        - {place: low-hill, size: 6..7in}
        - {place: woods, size: [6..7in, 9..11in]}
        - {place: building, size: [5x3in, 6x4in]}
        - {place: wall, size: 6x0.5in}
        - {place: marsh, size: 6..7in}

rules:
  - {from: enemy, gap: 12in, say: A piece lies 12″ clear of those that the opponent laid.}

steps:
  - for: style
    alternating:
      name: In turn
      say: >-
        the players spend a point for each 12″ of the long edge, on pieces that lie 12″ clear of the centre. A piece up to
        8″ across costs 1, one up to 12″ costs 2, and a larger one 3.
      place: scenery
      by: turns
      spend: 1 per 12in
      costs: &costs {8in: 1, 12in: 2, larger: 3}
      outside: &centre {within: 12in, of: centre}
    scattered:
      - name: Laid
        say: >-
          one player spends a point for each 12″ of the long edge, on pieces that lie 12″ clear of the centre. A piece up to
          8″ across costs 1, one up to 12″ costs 2, and a larger one 3.
        place: scenery
        by: first
        spend: 1 per 12in
        costs: *costs
        outside: *centre
      - {name: Scattered, move: d3, slide: 2d6in, stay: 1 in 3}

notes: >-
  Unofficial. The figures come from players’ pages, not the rulebook. The game lets the players choose the kinds, or
  throw for them on its random tables. Those tables are not used here: the kinds are the club’s collection, or else our own
  list. The zones are ours.
