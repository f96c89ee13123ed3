title: A New Battle
seed: 30
table: 6x4ft
forces:
  - {name: Red, terrain: forest}
  - {name: Blue, terrain: hills}
