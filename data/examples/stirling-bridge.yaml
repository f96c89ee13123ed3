# A river in great loops, one narrow bridge and a causeway between two crags, on a 4 ft square.
title: Stirling Bridge, 1297
table: 4ft x 4ft
scale: 1in = 50yd
relief: {interval: 50ft, base: 25ft}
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
  - kind: contour
    outline: [[4, 48], [8, 44.5], [14, 43.5], [19, 41], [24, 41.5], [27.5, 40], [28.7, 35.5], [31, 31], [35.5, 29],
              [41, 29.3], [45, 28], [48, 28.5], [48, 48]]
  - {kind: contour, outline: [[10, 48], [14.5, 46], [19, 43.8], [22.5, 44.3], [23.5, 48]]}
  - kind: contour
    name: Abbey Craig
    outline: [[29.5, 41.5], [30, 36], [32, 32.2], [35.8, 30.5], [41, 31.2], [45.5, 31], [48, 32.5], [48, 40.5],
              [44, 42.5], [40, 45.7], [35, 46.7], [31.3, 45]]
  - {kind: contour, outline: [[30.9, 41.3], [31.4, 36.3], [33, 33.3], [36.2, 32.1], [41, 33.2], [45.5, 34], [46, 37.7],
                              [42.5, 40.5], [39, 44], [35, 45.1], [32.2, 43.8]]}
  - {kind: contour, outline: [[32.3, 41], [32.8, 36.7], [34.1, 34.4], [36.6, 33.9], [40, 35.2], [42.7, 36.3],
                              [40.6, 39.3], [37.8, 42.5], [35, 43.6], [33.1, 42.7]]}
  - {kind: contour, outline: [[33.7, 40.8], [34.2, 37.2], [35.6, 35.7], [38, 37], [37.8, 39.7], [35.5, 42]]}
  - {kind: woods, outline: [[37, 30], [48, 29], [48, 43], [42, 43.5], [41.5, 37], [38.5, 34]]}
  - kind: contour
    name: Castle rock
    outline: [[0, 15], [3, 18.5], [7, 19], [9.5, 16], [9.6, 12], [12, 8.7], [17, 7], [21.5, 4], [23, 0], [0, 0]]
  - {kind: contour, outline: [[0, 12.3], [2.5, 14], [4.7, 16.5], [7.3, 15.7], [7.6, 11.5], [10, 7.3], [14.5, 4.6],
                              [17, 0], [0, 0]]}
  - {kind: contour, outline: [[0, 10.7], [3.5, 11.8], [6, 10.5], [8, 6.5], [11, 3.5], [12, 0], [0, 0]]}
  - {kind: contour, outline: [[0, 9], [3, 9.8], [5, 8.7], [6.3, 5.5], [7, 2.5], [5, 1.4], [0, 2.5]]}
  - {kind: building, name: The castle, at: [3, 5.7], size: 4.5x3in, angle: 100}
  - {kind: village, name: Stirling, outline: [[14, 0], [30, 0], [29, 6], [15, 7]]}
  - {kind: building, name: Cambuskenneth Abbey, at: [37.5, 17], size: 4x2.5in, angle: 90}
  - {kind: marsh, name: The carse, at: [26, 17], size: 8x5in, angle: 60}
  - {kind: marsh, count: 2, in: north-west}
deployment:
  - {force: Warenne, outline: [[0, 0], [36, 0], [36, 8], [16, 8], [12, 18], [0, 18]]}
  - {force: Wallace and Moray, depth: 12in}
objectives:
  - {name: The bridgehead, at: [21, 21.5], reach: 2in}
