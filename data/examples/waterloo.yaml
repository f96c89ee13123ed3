# Two ridges and three farms, in centimetres. The positions follow the usual book maps, squeezed to fit the table.
title: Waterloo, 1815
table: 240cm x 180cm
scale: 1cm = 20m
ledge: 1cm
method: none
forces:
  - {name: Napoleon, edge: south}
  - name: Wellington
    edge: north
    enters:
      - {name: Bülow, at: [240, 45], turn: 9}
      - {name: Zieten, at: [240, 142], turn: 14}
features:
  - kind: hill
    name: Mont-Saint-Jean ridge
    outline: [[30, 120], [75, 122], [120, 127], [185, 124], [208, 138], [180, 154], [115, 157], [55, 149]]
    layers:
      - [[52, 130], [118, 133], [182, 132], [192, 139], [174, 147], [112, 149], [66, 143]]
  - {kind: low-hill, name: La Belle Alliance ridge, at: [118, 52], size: 125x26}
  - {kind: road, name: Brussels road, path: [[112, 0], [116, 52], [118, 110], [114, 180]], width: 3}
  - {kind: road, name: Nivelles road, path: [[0, 78], [45, 118], [85, 152], [115, 170]], width: 3}
  - {kind: trail, name: Ohain lane, path: [[66, 136], [117, 137], [175, 137], [240, 142]]}
  - {kind: hedge, along: Ohain lane, side: south}
  - {kind: building, name: Hougoumont, outline: [[48, 96], [60, 96], [60, 100], [53, 100], [53, 106], [48, 106]]}
  - {kind: orchard, name: Great orchard, outline: [[62, 94], [82, 95], [81, 108], [62, 107]]}
  - {kind: wall, along: Great orchard}
  - {kind: woods, at: [62, 80], size: 30x16}
  - {kind: building, name: La Haye Sainte, at: [111, 112], size: 10x7, angle: 90}
  - {kind: rough, name: Sandpit, at: [127, 116], size: 10x7}
  - {kind: building, name: Papelotte, at: [192, 110], size: 10x7, angle: 10}
  - {kind: stream, name: Smohain brook, path: [[200, 100], [220, 106], [240, 118]]}
  - {kind: trail, name: Lasne track, path: [[114, 22], [165, 20], [205, 27], [240, 45]]}
  - {kind: village, name: Plancenoit, upon: Lasne track, at: [178, 21], size: 38x26, angle: 8}
  - {kind: woods, name: Bois de Paris, outline: [[240, 54], [222, 58], [214, 74], [224, 90], [240, 92]]}
  - {kind: field, count: 3, in: south-west}
deployment:
  - {force: Napoleon, outline: [[30, 0], [195, 0], [195, 66], [30, 66]]}
  - {force: Wellington, depth: 55}
objectives:
  - {name: The crossroads, at: [117, 137], reach: 7}
  - {name: The inn, at: [122, 48], reach: 7}
