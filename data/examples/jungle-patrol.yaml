# A rolled table: it asks for a river, a trail, a paddy and a camp, and the cards do the rest.
title: Patrol to the River
seed: 3
table: 6ft x 4ft
figures: 15mm
terrain: jungle
forces:
  - {name: The patrol}
  - {name: The guerrillas}
lines:
  - {kind: river, banks: opposite}
  - {kind: trail, from: south, to: north}
features:
  - {kind: paddy, in: south}
  - {kind: camp, in: north, size: 9x6.5in}
