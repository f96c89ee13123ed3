# Hedged fields, a railway halt and a strongpoint behind the beaches. The place is made up.
title: Normandy, June 1944
table: 6ft x 4ft
figures: 15mm
method: none
spacing: 1in
forces:
  - {name: The Americans, edge: south}
  - name: The Germans
    edge: north
    enters: {name: Assault guns, at: [72, 41], turn: 4}
features:
  - {kind: stream, path: [[0, 20], [9, 17.5], [16, 11], [19, 0]]}
  - {kind: railway, path: [[0, 30.5], [26, 26.5], [50, 25.5], [72, 28]]}
  - {kind: road, path: [[37, 0], [39, 14], [38.5, 28], [35, 40], [35.5, 48]]}
  - {kind: trail, name: Sunken lane, path: [[39, 12], [50, 11], [61, 13], [72, 11.5]]}
  - {kind: hedge, along: Sunken lane, side: north}
  - {kind: village, name: Sainte-Anne, outline: [[26, 32], [45, 31], [46, 43], [26.5, 44.5]]}
  - {kind: tower, name: The old keep, at: [21, 38], angle: 5, size: 5x4}
  - {kind: building, at: [44.5, 22], size: 4.5x2.6}
  - {kind: orchard, name: Orchard, label: no, outline: [[2, 35], [15, 33.5], [16, 45], [3, 46]]}
  - {kind: hedge, along: Orchard}
  - {kind: field, name: Bocage, label: no, outline: [[22, 2], [34, 2], [35.5, 11], [21, 12]]}
  - {kind: field, name: Bocage, label: no, outline: [[19, 15], [35.5, 14], [35.5, 22], [14, 24]]}
  - {kind: field, name: Bocage, label: no, outline: [[42, 1.5], [56, 1.5], [55, 8.5], [42.5, 8.5]]}
  - {kind: hedge, along: Bocage}
  - {kind: barn, name: La Grange, at: [63, 6], angle: 10}
  - {kind: woods, at: [6.5, 7], size: 11x10}
  - {kind: bunker, name: The strongpoint, at: [59, 41], size: 5x3.6}
  - {kind: trench, path: [[49, 38], [54, 35.5], [64, 35.5], [70, 37.5]], width: 1.6}
  - {kind: wire, path: [[48.5, 33.5], [54, 31.5], [64, 31.5], [71, 33.5]], width: 1.1}
  - {kind: minefield, outline: [[50, 17], [69, 17.5], [69, 23], [50, 22]]}
  - {kind: crater, at: [51.5, 44], size: 3.6x3.2}
  - {kind: crater, at: [7, 24], size: 4x3.6}
objectives:
  - {name: The halt, at: [44.5, 18], reach: 3}
