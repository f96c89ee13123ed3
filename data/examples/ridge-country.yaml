# The hills that the cards give are joined into ridges, and the river keeps to the valley.
title: Ridge Country
seed: 2
table: 6ft x 4ft
hills: landscape
forces:
  - {name: The Marchers, terrain: hills}
  - {name: The Uplanders, terrain: mountains}
lines: [river, trail]
