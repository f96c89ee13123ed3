# The second day, seen from the French side. The positions follow the usual book maps, squeezed to fit the table.
title: Eylau, 8 February 1807
table: 6ft x 4ft
scale: 1in = 100yd
relief: {interval: 8m, base: 80m}
facing: 60
season: winter
figures: 6mm
ledge: 0.75in
method: none
spacing: 1in
forces:
  - name: Napoleon
    edge: bottom
    enters: {name: Davout, at: [72, 15], turn: 3}
  - name: Bennigsen
    edge: top
    enters: {name: L’Estocq, at: [0, 33], turn: 8}
features:
  - kind: contour
    name: Russian ridge
    outline: [[9, 31], [15, 27], [26, 28], [38, 25.5], [48, 27], [58, 28], [66, 31], [65, 38], [56, 38.5], [46, 35],
              [36, 35], [26, 37], [14, 37]]
  - {kind: contour, name: Kreegeberg, outline: [[52, 31], [58, 30.5], [63, 33], [61, 36], [54, 35]]}
  - {kind: contour, outline: [[29, 12], [35, 10.5], [41, 12], [40.5, 17], [34, 18.5], [29.5, 17]]}
  - {kind: road, name: Königsberg road, path: [[23, 0], [21, 12], [12, 20], [6, 32], [4, 48]], width: 1.1}
  - {kind: road, name: Friedland road, path: [[21, 12], [27, 24], [34, 38], [37, 48]], width: 1.1}
  - {kind: trail, path: [[23, 4.5], [40, 6.5], [56, 12], [72, 13]], width: 0.8}
  - {kind: town, name: Eylau, outline: [[14, 9], [26.5, 7], [28, 16], [22, 20], [14, 17]]}
  - {kind: church, name: The cemetery, at: [35, 14.5], size: 4x2.4}
  - {kind: mill, at: [8, 13.5], size: 3.6x2.2}
  - {kind: village, name: Schloditten, at: [5, 41], size: 8x7, angle: 95}
  - {kind: village, name: Serpallen, at: [61, 21], size: 9x6, angle: 10}
  - {kind: village, name: Auklappen, at: [44, 42], size: 8x5.5}
  - {kind: ice, name: Long Lake, at: [46, 2.8], size: 17x4.6, angle: 8}
  - {kind: ice, at: [7.5, 4.5], size: 12x6.5}
  - {kind: ice, at: [47, 19.5], size: 9x5, angle: 15}
  - {kind: pine-wood, outline: [[72, 48], [56, 48], [58, 42.5], [66, 41], [72, 37]]}
  - {kind: pine-wood, outline: [[72, 0], [72, 9], [64, 8], [59, 4], [60, 0]]}
  - {kind: woods, name: Birch wood, at: [21, 43], size: 17x7}
  - {kind: field, at: [33.5, 22.3], size: 7x3.6, angle: -10}
