# docs/methods.md explains the format, and docs/games.md gives the sources and our rulings.
name: tournament
title: Tournament ruins
after: Warhammer 40,000 events of the 10th and 11th editions
about: The ruins of either edition and five objectives, the same for both sides, with the zones hidden from each other.
table: 60x44in
symmetry: turn
deployment: edges
objectives:
  - {in: centre}
  - {count: 2}
  - {count: 2, in: zones}

inputs:
  edition: [10, 11]

terrain:
  ruin: {edge: 0, effects: Its whole footprint blocks sight through it.}

regions:
  strip: {grid: 9x1}

rules:
  - for: edition
    10:
      - {gap: 4in, touch: yes}
      - {of: ruin, angles: 45, hide: 78%, lanes: 20in}
    11:
      - {gap: 3in, touch: yes, outside: {within: 1in, of: edges}}
      - {of: ruin, angles: 45, hide: 75%, lanes: 20in}

steps:
  - for: edition
    10:
      - {name: Large, place: ruin, count: 6, size: 12x6in}
      - {name: Medium, place: ruin, count: 2, size: 10x5in}
      - {name: Small, place: ruin, count: 4, size: 6x4in}
    11:
      - name: Large
        place: [{place: ruin, count: 2, in: strip 5, measure: middle}, {place: ruin, count: 2}]
        size: 11.5x7in
        say: lay 4 × ruin, 11½ × 7″, two of them half way along the table.
      - {name: Trapezoids, place: ruin, count: 2, outline: [[0, 0], [8in, 0], [2in, 11.5in], [0, 11.5in]]}
      - {name: Medium, place: ruin, count: 4, size: 6x4in}
      - {name: Long, place: ruin, count: 2, size: 10x2.5in}
      - {name: Short, place: ruin, count: 4, size: 6x2in}

notes: >-
  Unofficial. Events use fixed drawings, and this is none of theirs: it is generated from the pieces of the edition that
  you choose. The 11th edition’s bases are from players’ data, without their ragged edges. That two ruins may touch is
  our ruling, and so are the 11th edition’s gaps.
