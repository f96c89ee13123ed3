# House rules that add settled country: three kinds of terrain, and a hex that brings them into the deck.
# docs/house-rules.md walks through this file.

terrain:
  field:
    name: Ploughed field
    aliases: [fields]
    shape: plot
    painter: furrows
    tactic: hinder
    size: 14x9in
    movement: Half speed for horse and wagons.
    charge: No mounted charges.
  orchard:
    name: Orchard
    shape: plot
    painter: orchard
    tactic: hold
    size: 12x8in
    cover: yes
    screen: 15
    edge: 2in
    movement: Half speed for horse.
    charge: No mounted charges.
    effects: Soft cover. Figures can see 2″ in or out.
  hamlet:
    name: Hamlet
    aliases: [village]
    shape: plot
    painter: houses
    tactic: hold
    size: 11x8in
    cover: yes
    screen: 20
    edge: 1in
    movement: Half speed.
    charge: No charges.
    effects: Hard cover. No formed bodies of troops.

hexes:
  farmland: {name: farmland, aliases: [farms]}

# These steps have no `order`, so they run after the built-in ones.
exchange:
  tillage:
    hexes: farmland
    when: each
    swap:
      - {out: blank, in: field, count: 2}
      - {out: woods, in: orchard}
  settlement:
    hexes: farmland
    when: any
    swap: {out: star, in: hamlet}
