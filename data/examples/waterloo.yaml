# Two ridges and three farms, in centimetres. The positions follow the usual book maps, squeezed to fit the table.
title: Waterloo, 1815
table: 240cm x 120cm
scale: 1cm = 20m
ledge: 1cm
method: none
forces:
  - {name: Napoleon, edge: south}
  - name: Wellington
    edge: north
    enters: {name: The Prussians, at: [240, 30], turn: 9}
features:
  - kind: hill
    name: Mont-Saint-Jean
    outline: [[26, 84], [75, 87], [120, 90], [185, 88], [208, 99], [180, 112], [115, 114], [52, 108]]
    layers:
      - [[48, 92], [118, 95], [182, 94], [192, 100], [174, 107], [112, 109], [64, 104]]
  - {kind: low-hill, name: French ridge, at: [104, 30], size: 120x22}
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
