# A river in great loops, one narrow bridge and a causeway under a wooded crag, on a 4 ft square.
title: Stirling Bridge, 1297
table: 4ft x 4ft
method: none
forces:
  - {name: Warenne, edge: south}
  - {name: Wallace and Moray, edge: north}
features:
  - kind: river
    name: River Forth
    width: 2.5in
    path: [[0, 27], [8, 28], [15, 24], [18, 16], [24, 11], [31, 13], [32, 20], [36, 25], [42, 22], [43, 14], [48, 9]]
  - {kind: trail, name: The causeway, path: [[9, 0], [13, 12], [18, 17], [25, 27], [27, 38], [25, 48]]}
  - {kind: bridge, name: Stirling Bridge, upon: The causeway}
  - {kind: ford, name: Drip ford, at: [3, 27.5]}
  - {kind: high-hill, name: Abbey Craig, at: [40, 42], size: 22x14in, angle: -15}
  - {kind: woods, upon: Abbey Craig}
  - {kind: impassable, name: Castle rock, at: [2, 4], size: 13x11in, angle: 30}
  - {kind: village, name: Stirling, outline: [[13, 0], [30, 0], [29, 6], [14, 7]]}
  - {kind: building, name: Cambuskenneth Abbey, at: [37.5, 17], size: 4x2.5in, angle: 90}
  - {kind: marsh, name: The carse, at: [26, 17], size: 8x5in, angle: 60}
  - {kind: marsh, count: 2, in: north-west}
deployment:
  - {force: Warenne, outline: [[0, 0], [36, 0], [36, 8], [16, 8], [12, 18], [0, 18]]}
  - {force: Wallace and Moray, depth: 12in}
objectives:
  - {name: The bridgehead, at: [21, 21.5], reach: 2in}
