# Streets and a goods line, after the shelling. Few of the blocks still have their roofs.
title: The Goods Yard
table: 6ft x 4ft
terrain: city
figures: 20mm
method: none
spacing: 0.5in
forces:
  - {name: The Guards, edge: south}
  - {name: The Garrison, edge: north}
features:
  - {kind: street, name: Foundry Street, path: [[0, 19], [72, 19]], width: 4.5}
  - {kind: street, name: Station Road, path: [[27, 0], [27, 48]], width: 4.5}
  - {kind: street, path: [[53, 0], [53, 19]], width: 3.5}
  - {kind: railway, path: [[0, 42], [27, 41], [50, 36], [72, 27]]}
  - {kind: railway, path: [[32, 40.35], [50, 39.5], [69, 41]]}
  - {kind: city-block, name: The flats, outline: [[1, 3], [14, 3], [14, 16], [1, 16]]}
  - {kind: ruin, outline: [[15, 6], [24, 6], [24, 16], [15, 16]]}
  - {kind: ruin, name: The foundry, outline: [[2, 22], [24, 22], [24, 33], [15, 33], [15, 29], [2, 29]]}
  - {kind: ruin, outline: [[30, 9], [42, 9], [42, 16], [30, 16]]}
  - {kind: city-block, outline: [[43, 2], [50.5, 2], [50.5, 16], [43, 16]]}
  - {kind: city-block, outline: [[30, 22], [43, 22], [43, 31], [30, 31]]}
  - {kind: ruin, outline: [[56, 8], [70, 8], [70, 16], [56, 16]]}
  - {kind: ruin, at: [50, 25.5], size: 9x6}
  - {kind: ruin, outline: [[30, 1], [37, 1], [37, 7], [30, 7]]}
  - {kind: container, at: [45, 43.3]}
  - {kind: container, at: [52, 43.3], angle: 3, shape: 1}
  - {kind: container, at: [60, 44], angle: 12, shape: 2}
  - {kind: container, at: [67, 35.5], angle: -20, shape: 3}
  - {kind: crater, at: [8, 35], size: 6x5.5}
  - {kind: crater, at: [61, 25], size: 5.5x5}
  - {kind: crater, at: [63, 3.8], size: 5x4.5}
  - {kind: bunker, at: [20, 37], size: 4.5x3.2}
  - {kind: wire, path: [[3, 45.5], [22, 45]], width: 1}
objectives:
  - {name: The crossroads, at: [27, 19], reach: 3}
