# docs/methods.md explains the format, and docs/games.md gives the sources and our rulings.
name: tournament
title: Tournament ruins
after: current Warhammer 40,000 events
about: Twelve ruins and five objectives, the same for both sides, with the zones hidden from each other.
table: 60x44in
symmetry: turn
deployment: edges
objectives:
  - {in: centre}
  - {count: 2}
  - {count: 2, in: zones}

terrain:
  ruin: {edge: 0, effects: Its whole footprint blocks sight through it.}

rules:
  - {gap: 4in, touch: yes}
  - {of: ruin, angles: 45, hide: 78%, lanes: 20in}

steps:
  - {name: Large, place: ruin, count: 6, size: 12x6in}
  - {name: Medium, place: ruin, count: 2, size: 10x5in}
  - {name: Small, place: ruin, count: 4, size: 6x4in}

notes: >-
  Unofficial. Events use fixed drawings, and this is none of theirs: it is generated from the same pieces. That two ruins
  may touch is our ruling.
