# One force comes out of the desert and one out of the hills. The deck mixes both, the ground stays green, and the
# pack has both charts. Haze and dust would not apply here, so the players ask for the dust.
title: The Last Wells
seed: 8
table: 6ft x 4ft
forces:
  - {name: Desert Riders, terrain: arid}
  - {name: Hill Tribes, terrain: hills}
lines: [trail]
conditions: [dust]
