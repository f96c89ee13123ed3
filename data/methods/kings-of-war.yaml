# docs/methods.md explains the format, and docs/games.md gives the sources and our rulings.
name: kings-of-war
title: Rank-and-flank battlefield
after: the common Kings of War map packs
about: Two each of hills, woods, blocking terrain, difficult ground and obstacles, never symmetrical.
table: 6x4ft
deployment: edges
objectives: {count: d3+2}

terrain:
  woods: {effects: "Difficult terrain, which blocks sight through it."}
  building: {passable: no, effects: Blocking terrain.}
  field: {effects: Flat difficult terrain.}
  marsh: {effects: Flat difficult terrain.}
  wall: {effects: An obstacle.}
  hedge: {effects: An obstacle.}

rules:
  - {gap: 1in}
  - {of: hill, outside: {within: 15in, of: long-edges}, measure: middle}
  - {outside: {within: 3in, of: edges}}
  - {of: objectives, gap: 12in, outside: {within: 3in, of: edges}}
  - {of: objectives, from: building, gap: 3in}

steps:
  - {name: Hills, place: hill, count: 2, size: 8..12in}
  - {name: Woods, place: woods, count: 2, size: 8..11in}
  - {name: Blocking, place: building, count: 2, size: [5x4in, 6x4in]}
  - {name: Difficult, place: {pick: [field, marsh]}, count: 2, size: 7..9in}
  - name: Obstacles
    place: {pick: [wall, hedge, {place: wall, beside: building}, {place: hedge, beside: [building, field]}]}
    count: 2
    size: 6x1in
    say: 2 × a wall or hedge, 6 × 1″. Half the time it lies beside a building or field.

notes: >-
  Unofficial, and none of the packs’ own maps. The pieces and their spread were measured on twenty of those. The sizes,
  the gaps between pieces and from the edges, the zones and the number of objectives are ours.
