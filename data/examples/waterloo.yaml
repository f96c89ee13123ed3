# Two ridges, the saddle between them and three farms, in centimetres.
# The positions follow the usual book maps, squeezed to fit the table.
title: Waterloo, 1815
table: 240cm x 120cm
scale: 1cm = 20m
relief: {interval: 5m, base: 115m}
ledge: 1cm
method: none
forces:
  - {name: Napoleon, edge: south}
  - name: Wellington
    edge: north
    enters: {name: The Prussians, at: [240, 30], turn: 9}
features:
  - kind: contour
    outline: [[34, 120], [25, 108], [14, 99], [17, 88], [34, 84], [50, 83], [66, 81], [82, 78], [89, 69], [85, 58],
              [70, 50], [55, 41], [40, 36], [27, 27], [30, 16], [42, 9], [45, 0], [150, 0], [152, 11], [160, 24],
              [174, 33], [186, 41], [183, 52], [168, 55], [152, 51], [138, 53], [124, 52], [111, 56], [103, 64],
              [102, 74], [108, 84], [124, 87], [140, 84], [154, 80], [167, 83], [178, 89], [192, 87], [207, 89],
              [222, 97], [240, 99], [240, 120]]
  - kind: contour
    outline: [[46, 120], [38, 108], [27, 98], [31, 91], [48, 89], [68, 87], [84, 85], [95, 82], [104, 89], [124, 92],
              [141, 90], [154, 87], [166, 90], [178, 95], [193, 93], [206, 96], [214, 104], [208, 113], [192, 116],
              [184, 120]]
  - kind: contour
    name: Mont-Saint-Jean
    outline: [[62, 120], [56, 110], [46, 102], [50, 95], [68, 93], [86, 91], [96, 90], [106, 94.5], [124, 96.5],
              [142, 95.5], [155, 94], [168, 97], [180, 100], [194, 99], [200, 104], [190, 109], [168, 110], [148, 112],
              [134, 115], [128, 120]]
  - {kind: contour, outline: [[68, 100], [80, 97], [94, 96], [104, 100], [101, 108], [92, 114], [80, 113], [73, 107]]}
  - kind: contour
    outline: [[58, 0], [54, 12], [42, 20], [43, 28], [58, 34], [74, 43], [88, 51], [96, 57], [104, 52], [114, 47],
              [128, 46], [140, 46], [153, 44], [167, 48], [177, 46], [172, 39], [157, 31], [146, 20], [141, 9],
              [139, 0]]
  - kind: contour
    name: French ridge
    outline: [[72, 0], [69, 12], [63, 22], [72, 32], [84, 40], [95, 47], [106, 43], [120, 40], [134, 40], [147, 39],
              [148, 33], [138, 24], [131, 12], [128, 0]]
  - {kind: contour, outline: [[88, 0], [85, 12], [88, 24], [98, 34], [112, 35], [126, 35], [130, 29], [122, 17],
                              [119, 0]]}
  - {kind: contour, outline: [[240, 72], [226, 68], [212, 62], [202, 52], [204, 40], [216, 33], [228, 30], [240, 22]]}
  - {kind: contour, outline: [[240, 63], [226, 61], [215, 55], [213, 46], [224, 39], [240, 34]]}
  - {kind: road, name: Brussels road, path: [[112, 0], [116, 32], [118, 76], [114, 120]], width: 3}
  - {kind: trail, name: Ohain lane, path: [[0, 78], [56, 97], [117, 102], [175, 102], [240, 106]]}
  - {kind: hedge, along: Ohain lane, side: south}
  - {kind: building, name: Hougoumont, outline: [[48, 64], [60, 64], [60, 68], [53, 68], [53, 74], [48, 74]]}
  - {kind: orchard, name: Great orchard, outline: [[62, 63], [82, 64], [81, 76], [62, 75]]}
  - {kind: woods, at: [30, 54], size: 30x15}
  - {kind: building, name: La Haye Sainte, at: [111, 76], size: 10x7, angle: 90}
  - {kind: building, name: Papelotte, at: [186, 76], size: 10x7, angle: 15}
  - {kind: stream, name: Smohain brook, path: [[194, 68], [216, 75], [240, 86]]}
  - {kind: village, name: Plancenoit, at: [190, 16], size: 36x24, angle: 15}
  - {kind: woods, name: Bois de Paris, outline: [[240, 38], [220, 40], [211, 52], [222, 65], [240, 68]]}
deployment:
  - {force: Napoleon, outline: [[30, 0], [210, 0], [210, 43], [30, 43]]}
  - {force: Wellington, depth: 34}
objectives:
  - {name: The crossroads, at: [116, 102], reach: 7}
  - {name: La Belle Alliance, at: [122, 30], reach: 7}
