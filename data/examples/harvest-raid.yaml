# Both forces stand in farmland, a hex that the house rules add with its fields, orchards and hamlet.
title: Harvest Raid
seed: 4
table: 6ft x 4ft
rules: rules/farmland.yaml
terrain: farmland
forces: [Reivers, Militia]
draws: 5
lines: [road]
