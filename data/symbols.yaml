# The art of the painters that are data. docs/symbols.md explains the format, and a club's `symbol` may copy any of it.

# Small drawings that any symbol may name. `tree`, `bush` and `boulder` are drawn by the program.
signs:
  dot: {dots: [[0, 0]], pen: 1.4}
  cross: {path: [[-8, -8], [8, 8]], mirror: yes, pen: 1.2}
  tick: {path: [[0, -10], [0, 10]]}
  hachure:
    - {outline: [[-1.5, -10], [1.5, -10], [0, 10]], fill: line, only: map}
    - {outline: [[-0.7, -10], [0.7, -10], [0, 10]], fill: line + line + shade, only: close-up}
  tuft:
    - {path: [[-7, 3], [-2, -7]], pen: 0.7}
    - {path: [[0, 9], [0, -7]], pen: 0.7}
    - {path: [[7, 3], [2, -7]], pen: 0.7}
  pine:
    - {circle: 9, at: [2, -2.4], upright: yes, fill: line 22%}
    - {star: [[10, 0], [6, 1.9]], copies: 10, fill: [shade, shade, shade + shade + fill], line: line, pen: 0.7}
    - {star: [[6.6, 0], [3.2, 1.4]], copies: 8, at: [-0.6, 0.7], upright: yes, fill: fill + fill + shade, only: colour}
    - {star: [[3.4, 0], [1.1, 0.8]], copies: 5, at: [-0.9, 1], upright: yes, fill: fill + fill + white, only: [colour, close-up]}
    - {star: [[6.4, 0], [1.5, 0.7]], copies: 7, fill: line, only: ink}
  palm:
    - {star: [[8, 0]], copies: 8, at: [2, -2.4], upright: yes, fill: line 35%}
    - star: [[1, -0.4], [6.4, -2.2], [11, 1.6], [11, 1.6], [6, 0.7]]
      copies: 9
      curved: yes
      fill: &fronds [fill + fill + dunes fill, fill + fill + fill + dunes shade, fill]
      line: line
      pen: 0.6
      only: close-up
    # On a map, a curve so short would look the same, and take three times the points.
    - {star: [[2.4, -0.4], [6.6, -1.4], [11, 1.6], [5.6, 0.9]], copies: 9, fill: *fronds, line: line, pen: 0.6, only: map}
    - star: [[0.6, -0.3], [3.6, -1], [6.6, 2.6], [6.6, 2.6], [3, 1.2]]
      copies: 5
      curved: yes
      fill: fill + dunes fill
      line: line
      pen: 0.5
      only: close-up
  fern:
    - {star: [[10, 0], [7, 1.7], [1.8, 0.7], [6.6, 3.4]], copies: 8, fill: [fill + shade, shade + shade + fill], line: line, pen: 0.55}
    - {path: [[1, 0], [8.4, 0]], copies: 8, line: line 70%, pen: 0.45, only: close-up}
  ridge-tent:
    - {path: [[-10, 0], [10, 0]], pen: 0.6}
    - {dots: [[-10, 0], [10, 0], [-6, 7.6], [0, 7.6], [6, 7.6]], mirror: yes, pen: 1.5}
    - {path: [[-6, 7.6], [-6, 4], [0, 4], [0, 7.6], [0, 4], [6, 4], [6, 7.6]], mirror: yes, pen: 0.5}
    - {outline: [[-8.6, 0], [-6.4, 5.2], [6.4, 5.2], [8.6, 0], [6.4, -5.2], [-6.4, -5.2]], fill: fill, shadow: 1.6}
    - {slope: [[-6.4, 5.2], [6.4, 5.2], [5.4, 0], [-5.4, 0]], mirror: yes, fill: fill, line: line, pen: 0.7}
    - {slope: [[6.4, 5.2], [8.6, 0], [5.4, 0]], mirror: yes, copies: 2, fill: fill, line: line, pen: 0.7}
  bell-tent:
    - {path: [[6, 0], [9.4, 0]], copies: 8, pen: 0.5}
    - {dots: [[9.4, 0]], copies: 8, pen: 1.5}
    - {star: [[7, 0]], copies: 8, fill: fill, shadow: 1.8}
    - {slope: [[7, 0], [4.95, 4.95], [0, 0]], copies: 8, fill: fill, line: line, pen: 0.6}
  gun:
    - {outline: [[-1.3, 0], [1.3, 0], [0.9, -10], [-0.9, -10]], fill: mill shade, line: line, pen: 0.6}
    - {path: [[-5, 0], [5, 0]], width: 1.2}
    - {box: [[4, -4], [5.8, 4]], copies: 2, fill: line}
    - {outline: [[-1.7, -3], [1.7, -3], [1.1, 10], [-1.1, 10]], fill: line}

symbols:
  # Fields and fences

  furrows:
    - divide: 6in
      parts:
        - {fill: [fill, fill + shade, fill + fill + orchard shade, fill + fill + dunes shade]}
        - {stroke: line 65%, pen: 0.6}
        - one-of:
            - {hatch: line 42%, every: 4.2mm, inset: 2.6mm, pen: 0.75}
            - {hatch: line 42%, every: 5mm, inset: 2.6mm, pen: 0.75}
            - {hatch: line 42%, every: 4.6mm, inset: 2.6mm, pen: 0.75, angle: 90}
            - {hatch: line 42%, every: 4.8mm, inset: 2.6mm, pen: 1.6, dash: [0, 3.6mm], only: [summer, winter]}
        - rows: {star: [[10, 0], [5, 2.2]], copies: 8, fill: dunes fill, line: line, pen: 0.6}
          every: 26mm
          size: 9mm
          inset: 8mm
          chance: 30%
          clumps: 5in
          only: autumn
    - {stroke: line, pen: 1.2}
  orchard:
    - {fill: fill}
    - {stroke: line}
    - {rows: bush, every: 24mm, size: 16.5mm, inset: 10mm}
  paddy:
    - {fill: shade}
    - divide: [5in, 3.5in]
      gap: 8mm
      inset: 5mm
      parts:
        - {fill: [fill, fill, fill + water shade, fill + fill + shade]}
        - {stroke: line, pen: 0.7}
        - {hatch: water line 35%, every: 13mm, inset: 4mm, pen: 0.5, dash: [9mm, 7mm], only: colour}
        - {rows: {path: [[-12, -8], [12, -8]], pen: 0.6}, every: [14mm, 13mm], size: 8mm, inset: 5mm, staggered: yes, turn: upright, only: ink}
        - {rows: tuft, every: [14mm, 13mm], size: 8mm, inset: 5mm, staggered: yes, turn: upright, only: [summer, autumn]}
        - {rows: dot, every: [14mm, 13mm], inset: 5mm, staggered: yes, only: winter}
    - {stroke: line, pen: 1.3}
  fence:
    - chain:
        - {path: [[-10, 4.8], [10, -4.8]], mirror: yes, pen: 1.2}
        - {dots: [[-10, 0], [10, 0]], width: 12.4}
        - {dots: [[-10, 0], [10, 0]], width: 6.5, line: fill}
      every: 280%
  masonry:
    - {stroke: line 24%, width: 100%, aside: -22%, only: colour}
    - {stroke: line, width: 112%}
    - {stroke: fill, width: 84%}
    - chain: {box: [[-10, -10], [10, 10]], fill: [fill, fill, fill + shade], line: line, pen: 0.8}
      every: 110%
      only: map
    - chain:
        - {outline: [[-10, -10], [1, -10], [0, 1], [-10, 0]], fill: [fill, fill + shade], line: line, pen: 0.7}
        - {outline: [[1, -10], [10, -10], [10, 0], [0, 1]], fill: [fill + white, fill, fill], line: line, pen: 0.7}
        - {outline: [[-10, 0], [-4, 0.6], [-3, 10], [-10, 10]], fill: [fill + shade, fill + white, fill], line: line, pen: 0.7}
        - {outline: [[-4, 0.6], [0, 1], [10, 0], [10, 10], [-3, 10]], fill: [fill, fill, fill + fill + shade, fill], line: line, pen: 0.7}
      every: 190%
      ragged: 2.4
      only: close-up

  # Woods

  pines:
    - {fill: shade + shade + fill, lobes: 14mm, shadow: 8mm, only: [summer, autumn]}
    - {fill: fill + trees shade + fill, lobes: 14mm, shadow: 6mm, only: winter}
    - {stroke: line, lobes: 14mm, pen: 1.1}
    - {repeat: pine, every: 19mm, size: [20mm, 27mm], inset: 7mm, turn: any}
    - {scatter: pine, every: 16mm, size: [20mm, 31mm], inset: 17mm, turn: any}
  jungle:
    - {fill: shade + shade + line, lobes: 17mm, shadow: 11mm}
    - {hatch: line, every: 3.4mm, angle: 45, pen: 0.6, inset: 2mm, only: ink}
    - {stroke: line, lobes: 17mm, pen: 1.2}
    - {scatter: fern, every: 15mm, size: [17mm, 24mm], inset: 6mm, turn: any, only: close-up}
    - {repeat: fern, every: 19mm, size: [19mm, 27mm], inset: 4mm, turn: any}
    - scatter:
        - {circle: 8.4, lobes: 9, fill: [shade, shade + fill, shade + shade + fill], line: line, pen: 0.7, only: map}
        - {star: [[5, 0]], copies: 8, at: [-1.7, 1.9], upright: yes, fill: fill 45%, only: map}
        - {path: [[6.4, 0.5], [5, -5], [-0.5, -6.4]], curved: yes, upright: yes, pen: 0.8, only: [map, ink]}
        - {circle: 9, lobes: 16, fill: [shade, shade + shade + fill], line: line, pen: 0.7, shadow: 1.2, only: close-up}
        - {star: [[7.6, 0], [6.8, 2.6], [4.4, 3]], copies: 7, at: [-0.7, 0.8], curved: yes, upright: yes, fill: fill 35%, only: close-up}
        - {circle: 3.4, lobes: 8, at: [-3, 2.6], upright: yes, fill: shade + fill + fill, line: line 45%, pen: 0.5, only: close-up}
        - {circle: 2.8, lobes: 7, at: [2.6, 3], upright: yes, fill: shade + fill, line: line 45%, pen: 0.5, only: close-up}
        - {circle: 3, lobes: 7, at: [-0.4, -2.8], upright: yes, fill: shade + fill, line: line 45%, pen: 0.5, only: close-up}
      every: 22mm
      size: [27mm, 46mm]
      inset: 13mm
      turn: any
      ragged: 1
    - {scatter: palm, every: 27mm, size: [27mm, 40mm], inset: 9mm, turn: any, chance: 60%, clumps: 4in}

  # Water

  ice:
    - {fill: shade + fill}
    - {fill: fill, inset: 7mm}
    - scatter: {outline: [[-10, 1], [-3, 7], [8, 5], [10, -3], [-2, -7]], fill: [shade 40%, white 70%]}
      every: 46mm
      size: [34mm, 60mm]
      inset: 30mm
      turn: any
      ragged: 3
    - scatter:
        - {path: [[0, 0], [3, 0.9], [5.4, -0.5], [10, 0.8]], copies: 3, pen: 0.9}
        - {path: [[5.4, -0.5], [6.4, -3], [8.6, -4.4]], copies: 3, pen: 0.6}
        - {path: [[3, 0.9], [3.4, 3.4]], copies: 2, pen: 0.5}
      every: 58mm
      size: [56mm, 84mm]
      inset: 32mm
      turn: any
      ragged: 2.2
    - scatter:
        - {path: [[-10, -7], [0, 7]], line: line 60%, pen: 0.55}
        - {path: [[-5, -9], [8, 9]], line: line 60%, pen: 0.55}
        - {path: [[3, -7], [9, 1]], line: line 60%, pen: 0.55}
      every: 33mm
      size: [10mm, 15mm]
      inset: 13mm
      chance: 65%
    - {stroke: line 60%, inset: 7mm, pen: 0.55, dash: [22mm, 5mm]}
    - {stroke: line, pen: 1.3}
  island:
    - {fill: shade, inset: -34mm}
    - {stroke: water line 55%, inset: -34mm, pen: 0.5, dash: [9mm, 8mm]}
    - {stroke: water line 80%, inset: -26mm, pen: 0.6, dash: [26mm, 5mm]}
    - {fill: fill, inset: -19mm}
    - {stroke: line, inset: -15mm, pen: 1.1, dash: [0, 4mm]}
    - {stroke: water line, inset: -19mm, pen: 1.25}
    - {paint: contours}
    - {scatter: tree, every: 15mm, size: 14mm, inset: 14mm, chance: 16%, clumps: 3in}
  shoal:
    - {fill: fill}
    - {fill: fill + fill + shade, inset: 7%}
    - {fill: fill + shade + shade, inset: 15%}
    - {fill: shade, inset: 24%}
    - {scatter: {dots: [[-6, -4], [6, -5], [0, 6]], line: dunes line 70%, pen: 1.1}, every: 9mm, size: 9mm, inset: 12%, turn: any}
    - {repeat: {path: [[-10, -2], [-5, 5], [0, -2], [0, -2], [5, 5], [10, -2]], curved: yes, pen: 0.7}, every: 26mm, size: 15mm, inset: 9mm, chance: 70%}
    - scatter:
        - {circle: 12, fill: fill}
        - {path: [[-9, 0], [9, 0]], copies: 4, pen: 1.2}
        - {dots: [[5.5, 5.5]], copies: 4, pen: 1.5}
      every: 48mm
      size: 11mm
      inset: 24mm
      chance: 70%
      only: map
    - scatter:
        - {outline: [[-10, -3], [-7, 8], [2, 9], [10, 2], [9, -8], [-3, -9]], curved: yes, fill: water shade 35%}
        - {path: [[-9, 2], [-6, 8], [1, 8.6]], copies: 2, curved: yes, line: white, pen: 1.6, only: colour}
        - {outline: [[-6.4, -2], [-4, 4.6], [1, 5.6], [4, 1], [1.6, -5], [-3, -5.4]], fill: crags shade, line: crags line, pen: 0.8}
        - {outline: [[-4, 4.6], [1, 5.6], [0, 0.6], [-6.4, -2]], fill: crags fill, line: crags line, pen: 0.5}
        - {outline: [[3.6, -3.4], [5.4, -0.6], [7.4, -2.4], [6, -5]], fill: crags shade, line: crags line, pen: 0.7}
      every: 30mm
      size: [11mm, 26mm]
      inset: 22mm
      turn: any
      ragged: 1.2
      chance: 40%
      clumps: 4in
      only: close-up
    - {stroke: line, pen: 2, width: 1.7mm, dash: [0, 5mm]}

  # Roads and rails

  railway:
    - {stroke: line 55%, aside: [-50%, 50%], pen: 1.2, dash: [0, 3.6mm], only: open}
    - {stroke: fill, width: 96%, only: [open, junction]}
    - {scatter: {dots: [[0, 0]], line: line 45%, pen: 1.1}, every: 3mm, inset: 1mm, only: [close-up, open, colour]}
    - {stroke: shade + fill, width: 78%, only: crossing}
    - {stroke: line 70%, aside: [-39%, 0, 39%], pen: 0.6, only: crossing}
    - {repeat: {path: [[0, -8.2], [0, 8.2]], line: shade, width: 1.9}, every: 21%, only: [colour, open, junction, bridge]}
    - {repeat: {path: [[0, -8.2], [0, 8.2]], pen: 1.3}, every: 21%, only: [ink, open, junction, bridge]}
    - {stroke: line, aside: [-23%, 23%], pen: 1.7, width: 5.5%}
    - {stroke: white + fill, aside: [-23%, 23%], width: 1.8%, only: close-up}
  street:
    - {stroke: line, aside: [-50%, 50%], pen: 1.3, only: [open, crossing, junction]}
    - {stroke: fill, width: 100%, only: [open, crossing, junction]}
    - {repeat: {path: [[0, -10], [0, 10]], line: line 45%, pen: 0.5}, every: 20%, size: 14%, aside: [-43%, 43%], only: open}
    - {stroke: line, aside: [-36%, 36%], pen: 2}
    - {stroke: shade, width: 72%}
    - scatter: [{outline: [[-10, -4], [-8, 5], [9, 4], [10, -5]], fill: [line 9%, white 14%]}]
      every: 60%
      size: [18%, 38%]
      inset: 33%
      turn: along
      chance: 45%
      ragged: 2
      only: [close-up, open]
    - {stroke: white, width: 2.6%, pen: 1.3, dash: [30%, 26%], only: [colour, open, bridge]}
    - {stroke: line, pen: 1.1, dash: [30%, 26%], only: [ink, open, bridge]}

  # Defences

  trench:
    - {stroke: fill 55%, width: 130%, aside: 8%, only: colour}
    - {stroke: fill, width: 100%}
    - {repeat: hachure, every: 13%, size: [18%, 30%], aside: 59%, only: map}
    - {repeat: hachure, every: 6%, size: [16%, 32%], aside: 59%, only: close-up}
    - {stroke: line 70%, aside: -50%, pen: 1.2, dash: [0, 4.5mm]}
    - {stroke: line, aside: 46%, pen: 0.9, only: map}
    - repeat: {outline: [[-9, 5], [0, 6], [9, 5], [10, 0], [9, -5], [0, -6], [-9, -5], [-10, 0]], curved: yes, fill: [fill + white, fill + dunes fill], line: line, pen: 0.6}
      every: 17%
      size: 19%
      aside: [46%, 38%]
      ragged: 1.2
      only: close-up
    - chain:
        - {path: &traverse [[-10, -5], [-5.8, -5], [-5.8, 2.2], [5.8, 2.2], [5.8, -5], [10, -5]], width: 5.4, only: map}
        - {path: *traverse, width: 3.4, line: shade, only: [map, colour]}
        - {path: *traverse, width: 7.3, only: close-up}
        - {path: *traverse, width: 6.2, line: shade + fill + shade, only: close-up}
        - {path: *traverse, width: 3.8, line: shade + line + shade, only: close-up}
        - {outline: [[-4.6, 1.1], [-4.6, 3.3], [4.6, 3.3], [4.6, 1.1]], fill: fill + shade, line: line, pen: 0.5, ruled: 1, only: close-up}
      every: 170%
      ragged: 0.5
  wire:
    - {stroke: fill 45%, width: 90%, only: colour}
    - chain: {path: [[-10, -7], [6, -7], [12, 3], [0, 11], [-12, 3], [-6, -7], [10, -7]], curved: yes, pen: 0.8}
      every: 48%
      ragged: 1.2
    - {stroke: line, pen: 0.6}
    - {repeat: {path: [[-6, -6], [6, 6]], mirror: yes, pen: 0.6}, every: 24%, size: 14%, only: close-up}
    - repeat:
        - {path: [[-7, -10], [7, 10]], mirror: yes, width: 2.4, pen: 1.6}
        - {path: [[-6.6, -9.5], [6.6, 9.5]], mirror: yes, width: 1.2, line: shade, only: [colour, close-up]}
      every: 240%
  mines:
    - {fill: fill 70%}
    - rows:
        - {circle: 9.5, fill: line 14%}
        - {path: [[0, 4], [0, 9.5]], copies: 3, pen: 1.2, width: 1.3}
        - {circle: 5.6, fill: line}
        - {dots: [[0, 0]], width: 3.2, line: fill}
      every: [31mm, 25mm]
      size: 17mm
      inset: 11mm
      staggered: yes
    - {stroke: line, pen: 0.8}
    - {repeat: cross, every: 26mm, size: 7mm}
    - repeat: {outline: [[-10, 8], [10, 8], [0, -10]], fill: shade, line: line, pen: 0.9}
      every: 150mm
      size: 15mm
      turn: upright
  crater:
    - {repeat: &spatter {star: [[10, 0], [5, 3]], copies: 6, curved: yes, fill: shade 28%}, every: 17%, size: [16%, 40%], turn: any, ragged: 4}
    - {repeat: *spatter, every: 21%, size: [3%, 10%], aside: [11%, 19%], chance: 55%, turn: any, ragged: 4}
    - {repeat: dot, every: 8%, aside: [3%, 8%], chance: 50%, ragged: 2}
    - {fill: fill, inset: 3%}
    - {repeat: {circle: 9, lobes: 5, fill: fill}, every: 13%, size: [10%, 22%], inset: 5%, turn: along, ragged: 3}
    - {repeat: hachure, every: 5.5%, size: [7%, 13%], inset: 9%, chance: 90%, ragged: 1.5, only: map}
    - {repeat: hachure, every: 2.4%, size: [5%, 14%], inset: 9%, chance: 85%, ragged: 1.5, only: close-up}
    - {fill: fill + shade, inset: 15%}
    - {fill: shade 55%, inset: 26%}
    - place: {outline: [[-7, -7], [-11, 1], [-5, 10], [3, 10], [7, 7], [7, 7], [-3, 4], [-7, -7]], curved: yes, upright: yes, fill: line 26%}
      size: 66%
    - {repeat: hachure, every: 5.5%, size: [9%, 17%], inset: 21%, angle: 180, ragged: 1.5, only: map}
    - {repeat: hachure, every: 2.6%, size: [8%, 19%], inset: 21%, angle: 180, ragged: 1.5, only: close-up}
    - {stroke: line, inset: 15%, lobes: 9%, pen: 1.2}
    - place: {outline: [[-10, -3], [-4, 6], [3, 2], [10, 5], [8, -5], [0, -3], [-3, -8]], curved: yes, fill: water shade + shade, line: line, pen: 0.6}
      size: [20%, 30%]
      at: [0.6, -0.7]
      turn: any
      ragged: 2.5
      chance: 55%
    - {scatter: boulder, every: 13%, size: 4%, inset: 2%, chance: 40%, only: close-up}
  bunker:
    - {fill: trench fill}
    - {repeat: hachure, every: 7%, size: [9%, 13%], inset: 4%, only: map}
    - {repeat: hachure, every: 3%, size: [7%, 13%], inset: 4%, only: close-up}
    - place:
        - {box: [[-2, -10], [2, -7]], fill: shade, line: line, ruled: 0.9}
        - {outline: [[-8.6, -8], [8.6, -8], [8.6, 3], [4.6, 8], [-4.6, 8], [-8.6, 3]], fill: shade, line: line, pen: 1.8, shadow: 1.3}
        - {slope: [[8.6, -8], [8.6, 3], [7, 2.2], [7, -6]], fill: fill + shade, line: line, pen: 0.6}
        - {slope: [[-8.6, -8], [-8.6, 3], [-7, 2.2], [-7, -6]], fill: fill + shade, line: line, pen: 0.6}
        - {slope: [[-8.6, -8], [8.6, -8], [7, -6], [-7, -6]], fill: fill + shade, line: line, pen: 0.6}
        - {slope: [[8.6, 3], [4.6, 8], [3.8, 5.6], [7, 2.2]], fill: fill + shade, line: line, pen: 0.6}
        - {slope: [[-8.6, 3], [-4.6, 8], [-3.8, 5.6], [-7, 2.2]], fill: fill + shade, line: line, pen: 0.6}
        - {slope: [[-4.6, 8], [4.6, 8], [3.8, 5.6], [-3.8, 5.6]], fill: fill + shade, line: line, pen: 0.6}
        - {outline: [[-7, -6], [7, -6], [7, 2.2], [3.8, 5.6], [-3.8, 5.6], [-7, 2.2]], fill: fill, line: line, pen: 0.8}
        - {outline: [[-6, -5], [-2, -5.6], [-3, -1], [1, 2], [-2, 5], [-6, 1]], curved: yes, fill: trees shade 30%, only: [summer, autumn]}
        - {outline: [[2, -5], [6.4, -5], [6, 1.6], [3.4, 0]], curved: yes, fill: trench shade 25%, only: [summer, autumn]}
        - {outline: [[-3.4, 8], [3.4, 8], [2.2, 6], [-2.2, 6]], fill: line}
        - {outline: [[8, 3.7], [5.4, 7], [5, 5.8], [7.2, 3.2]], fill: line}
        - {outline: [[-8, 3.7], [-5.4, 7], [-5, 5.8], [-7.2, 3.2]], fill: line}
        - {path: [[0, 7], [0, 12]], width: 1, pen: 1.8}
    - place:
        - {circle: 9, fill: shade, line: line, shadow: 2}
        - {circle: 4.5, fill: line}
      size: 18%
      at: [2.6, -1.4]
  redoubt:
    - {fill: shade + shade + line}
    - {stroke: line, pen: 0.8}
    - {fill: shade, inset: 4%}
    - {stroke: line 60%, inset: 4%, pen: 0.5}
    - {repeat: hachure, every: 2.5%, size: [7%, 9%], inset: 9%, only: map}
    - {repeat: hachure, every: 1.2%, size: [6%, 9%], inset: 9%, only: close-up}
    - {fill: fill + shade + white, inset: 13%}
    - {stroke: line, inset: 13%, pen: 0.8}
    - {fill: fill, inset: 19%}
    - {stroke: line, inset: 19%, pen: 2.4}
    - {repeat: {circle: 9, fill: mill shade + fill, line: line, pen: 0.6}, every: 4%, size: 4.4%, inset: 18%, only: close-up}
    - place:
        - {box: [[-6, -10], [6, 10]], fill: fill}
        - {path: [[6, -10], [6, 10]], copies: 2, pen: 1.5}
      size: 22%
      at: [0, -7.85]
    - {place: gun, size: 22%, at: [-3.9, 1.3], angle: 30}
    - {place: gun, size: 22%, at: [3.9, 1.3], angle: -30}
    - {place: gun, size: 22%, at: [0, 3.3]}
    - {place: {dots: [[5, 0]], copies: 3, width: 8}, size: 6%, at: [-3, -3.4], only: close-up}
    - {place: ridge-tent, size: 22%, at: [3, -3.2], only: close-up}
  tents:
    - {fill: shade 65%}
    - {stroke: line 80%, pen: 0.8, dash: [7mm, 5mm]}
    - rows:
        - ridge-tent
        - ridge-tent
        - ridge-tent
        - bell-tent
        - bell-tent
        - - {circle: 4.6, fill: line 16%}
          - {dots: [[3, 0]], copies: 9, width: 1.5, line: line + shade}
          - {path: [[-2, 0], [2, 0]], copies: 3, width: 0.7}
          - {star: [[1.7, 0], [0.6, 0.4]], copies: 5, fill: mines shade + dunes shade, only: colour}
          - {path: [[-4, 6.4], [4, 7]], mirror: yes, width: 1.3, line: mill shade, only: colour}
      every: [52mm, 44mm]
      size: 47mm
      inset: 19mm
      figures: 15mm

  # Buildings

  ruin:
    - {fill: fill + white}
    - divide: 4.5in
      parts:
        - {fill: [fill, fill + fill + white, fill + roof fill, fill + fill + fill + roof shade]}
        - {hatch: line 16%, every: 8mm, pen: 0.5, chance: 60%, only: colour}
        - scatter: {star: [[10, 0], [6, 3]], copies: 6, curved: yes, fill: [shade 45%, roof shade + shade 35%, line 18%]}
          every: 24mm
          size: [24mm, 46mm]
          inset: 12mm
          turn: any
          ragged: 4
          chance: 55%
        - scatter: {outline: [[-9, -5], [8, -6], [9, 4], [-7, 6]], fill: [fill + white, fill + white, roof shade + fill], line: line, pen: 0.55}
          every: 7.5mm
          size: [3.5mm, 8mm]
          inset: 4mm
          turn: any
          ragged: 3
          chance: 35%
          clumps: 40mm
        - {scatter: {path: [[-10, 0], [10, 0]], width: 1.4, line: mill line}, every: 36mm, size: [14mm, 26mm], inset: 13mm, turn: any, chance: 55%}
        # What is left of an upper floor.
        - place:
            - - {outline: [[-10, 10], [0, 10], [0, 7], [-2.6, 7], [-2.6, 3.6], [-5.4, 3.6], [-5.4, -1], [-8, -1], [-8, -4], [-10, -4]], fill: &boards barn shade + fill + roof fill, line: line, pen: 0.7, ruled: 1.4, shadow: 1.2}
            - - {outline: [[10, -10], [1, -10], [1, -7.4], [4, -7.4], [4, -3], [6, -3], [6, -4.6], [7.6, -4.6], [7.6, 2], [10, 2]], fill: *boards, line: line, pen: 0.7, ruled: 1.4, shadow: 1.2}
            - - {outline: [[10, 10], [-2, 10], [-2, 7.6], [3, 7.6], [3, 5], [6.4, 5], [6.4, 1], [10, 1]], fill: *boards, line: line, pen: 0.7, ruled: 1.4, shadow: 1.2}
          chance: 80%
        - {chain: {box: [[-10, -10], [10, 10]], fill: line + shade}, every: 26mm, size: 2.6mm, inset: 1mm, chance: 55%}
    - {stroke: line 70%, pen: 0.6}
    - chain:
        - - {box: [[-10.6, -10], [10.6, 10]], fill: line + line + shade, shadow: 14}
        - - {box: [[-10.6, -10], [10.6, 10]], fill: line + line + shade, shadow: 14}
          - {box: [[-3.4, -4], [3.4, 4]], fill: fill + white}
        - - {outline: [[-10.6, -10], [-10.6, 10], [-2, 10], [-4.4, 2], [-1, -3], [-3.6, -10]], fill: line + line + shade, shadow: 8}
          - {outline: [[10.6, -10], [10.6, 10], [6, 10], [7.6, 0], [5.4, -10]], fill: line + line + shade, shadow: 8}
          - {dots: [[0.4, -14], [3, 4], [1.4, 17], [-1.6, -26]], width: 8, line: shade}
      every: 30mm
      size: 4.8mm
      inset: 2.4mm
  container:
    - {fill: [fill, shade, fill + trees shade + line, dunes shade + shade + dunes shade], shadow: 13%}
    - {fill: white 45%, only: winter}
    - {hatch: line 55%, every: 9%, angle: 90, inset: 8%, pen: 0.8}
    - {stroke: line 80%, inset: 8%, pen: 0.6}
    - {stroke: line, pen: 1.5}
    - place:
        - {box: [[9.3, 8.2], [10, 10]], mirror: yes, copies: 2, fill: line}
        - {path: [[10.25, 2], [10.25, 7]], mirror: yes, pen: 1.3}
  flat-roofs:
    - {fill: street fill, inset: -7mm}
    - {stroke: line 50%, inset: -7mm, pen: 0.6}
    - {fill: shade + line, shadow: 10mm}
    - divide: 95mm
      figures: 15mm
      parts:
        - {fill: [shade, shade + fill, shade + roof shade, street shade + fill, fill + white]}
        - {fill: [fill, fill + shade, street shade + fill, street shade, fill + dunes fill + white], inset: 6%}
        - {fill: white 75%, inset: 6%, only: winter}
        - {stroke: line 75%, inset: 6%, pen: 0.6}
        - one-of:
            - {place: {box: [[-4, -3.4], [4, 3.4]], fill: shade + shade + line, line: line, ruled: 1}}
            - place:
                - {box: [[-7, -6], [-2.5, -0.5]], fill: fill + white, line: line, pen: 0.8, shadow: 1.1}
                - {box: [[0.5, 1.5], [6.5, 5]], fill: water fill, line: line, pen: 0.6}
                - {path: [[2.5, 1.5], [2.5, 5], [4.5, 5], [4.5, 1.5]], pen: 0.5}
            - - {place: [{circle: 9, fill: mill shade, line: line, pen: 0.8, shadow: 3}, {path: [[0, 0], [9, 0]], copies: 6, pen: 0.5}], size: 28%, at: [3.6, 2.4]}
              - {place: {box: [[-7, -6.4], [-2, -1.6]], fill: shade, line: line, pen: 0.8, shadow: 1.1}}
            - - {hatch: line 25%, every: 14%, inset: 6%, pen: 0.5}
              - {place: {box: [[3, -6], [7, 0]], fill: fill + white, line: line, pen: 0.8, shadow: 1.1}}
              - {place: {dots: [[-6, 4], [-3.6, 4], [-1.2, 4]], width: 1.7}}
        - {stroke: line, pen: 1.2}
    - {stroke: line, pen: 1.9}
  church:
    - {fill: fill}
    - {stroke: line 70%, pen: 0.7}
    - place:
        - outline: [[-6, 5], [0.8, 5], [0.8, 9.6], [5.6, 9.6], [5.6, 5], [7, 5], [9, 3], [9.9, 0], [6, 0], [-6, 0]]
          mirror: yes
          fill: shade
          line: line
          pen: 1.8
          shadow: 1.6
        - {slope: [[-6, 5], [7, 5], [7, 0], [-6, 0]], mirror: yes, fill: shade, line: line, pen: 0.7, ruled: 1}
        - {slope: [[0.8, 5], [0.8, 9.6], [3.2, 9.6], [3.2, 0]], mirror: yes, fill: shade, line: line, pen: 0.7, ruled: 1}
        - {slope: [[5.6, 5], [5.6, 9.6], [3.2, 9.6], [3.2, 0]], mirror: yes, fill: shade, line: line, pen: 0.7, ruled: 1}
        - {slope: [[7, 5], [9, 3], [7, 0]], mirror: yes, fill: shade, line: line, pen: 0.7}
        - {slope: [[9, 3], [9.9, 0], [7, 0]], mirror: yes, fill: shade, line: line, pen: 0.7}
        - {box: [[-4.4, 5], [-3.8, 7]], mirror: yes, fill: fill + white, line: line, pen: 0.7}
        - {box: [[-1.8, 5], [-1.2, 7]], mirror: yes, fill: fill + white, line: line, pen: 0.7}
    - place:
        - {box: [[-10, -10], [10, 10]], fill: fill + white, line: line, pen: 1.4, shadow: 4}
        - {slope: [[8, -3.3], [8, 3.3], [0, 0]], copies: 8, fill: shade, line: line, pen: 0.6}
      size: 44%
      at: [-7.2, 0]
    - place:
        - {circle: 10, fill: line}
        - {path: [[0, -7.6], [0, 7.6]], width: 3, line: white}
        - {path: [[-5.4, 2], [5.4, 2]], width: 3, line: white}
      size: 13mm
      at: [3.2, 0]
      turn: upright
      only: map
    - place:
        - {outline: [[-1.6, 10], [1.6, 10], [1.6, 5], [6.6, 5], [6.6, 1.8], [1.6, 1.8], [1.6, -10], [-1.6, -10], [-1.6, 1.8], [-6.6, 1.8], [-6.6, 5], [-1.6, 5]], fill: dunes fill, line: line, pen: 0.7, shadow: 2}
      size: 26%
      at: [3.2, 0]
      turn: upright
      only: close-up
  tower:
    - {fill: fill + ground shade}
    - {stroke: line, inset: 4%, width: 9%}
    - {stroke: shade, inset: 4%, width: 7%}
    - {stroke: fill + white, inset: 4%, width: 7%, dash: [9%, 5%], only: colour}
    - {stroke: line, inset: 4%, width: 7%, dash: [3%, 11%], only: ink}
    - place:
        - {circle: 10, fill: shade, line: line, pen: 1.6, shadow: 3.4}
        - {outline: [[7.7, -1.3], [9.85, -1.7], [9.85, 1.7], [7.7, 1.3]], copies: 12, fill: fill + white, line: line, pen: 0.8}
        - {circle: 7.7, fill: shade + line, line: line}
        - {circle: 7.1, at: [0.4, -0.5], upright: yes, fill: fill + mill shade + fill, ruled: 1.5}
        - {box: [[-4, -4.4], [-0.6, -1]], fill: line + shade, line: line, pen: 0.7}
        - {outline: [[1.5, 1], [9, 3.4], [1.5, 5.4]], upright: yes, fill: mines shade, line: line, pen: 0.7}
        - {path: [[1.5, -1], [1.5, 5.8]], upright: yes, pen: 1.3}
      size: 98%
  barn:
    - {fill: fill}
    - {stroke: line 70%, pen: 0.7}
    - place:
        - {outline: [[-10, 10], [10, 10], [10, -5], [2.6, -5], [2.6, -10], [-2.6, -10], [-2.6, -5], [-10, -5]], fill: shade, line: line, pen: 1.8, shadow: 1.5}
        - {slope: [[-10, 10], [10, 10], [10, 2.5], [-10, 2.5]], fill: shade, line: line, pen: 0.7}
        - {slope: [[-10, -5], [10, -5], [10, 2.5], [-10, 2.5]], fill: shade, line: line, pen: 0.7}
        - {outline: [[-10, -5], [-10, 10], [10, 10], [10, -5]], ruled: 0.9, line: line, only: [summer, autumn]}
        - {slope: [[-2.6, -10], [-2.6, -5], [0, 0], [0, -10]], fill: shade, line: line, pen: 0.7}
        - {slope: [[2.6, -10], [2.6, -5], [0, 0], [0, -10]], fill: shade, line: line, pen: 0.7}
        - {box: [[-10, 1.7], [10, 3.3]], fill: shade + line, line: line, pen: 0.7}
    - {place: &rick {star: [[10, 0], [7, 1.5]], copies: 14, fill: dunes fill, line: line, pen: 0.6, shadow: 3}, size: 20%, at: [-7.8, -7.6]}
    - {place: *rick, size: 17%, at: [-5, -7.7]}
    - place:
        - {box: [[-8, -4], [4, 4]], fill: mill shade, line: line, pen: 0.7, ruled: 2}
        - {path: [[-5, 5.4], [1, 5.4]], mirror: yes, width: 1.6}
        - {path: [[4, 2.4], [10, 2]], mirror: yes, pen: 0.9}
      size: 26%
      at: [6.4, -7.6]
  mill:
    - {fill: fill}
    - {stroke: line 70%, pen: 0.7}
    - place:
        - {box: [[5.2, -5], [9.6, 5]], fill: roof shade, line: line, pen: 1.4, shadow: 1.2}
        - {slope: [[5.2, 5], [9.6, 5], [9.6, 0], [5.2, 0]], mirror: yes, fill: roof shade, line: line, pen: 0.7, ruled: 1}
    - place:
        - {circle: 5.4, fill: fill + white, line: line, pen: 1.4, shadow: 1.6}
        - {slope: [[3.8, -1.2], [3.8, 1.2], [0, 0]], copies: 10, fill: shade, line: line, pen: 0.6}
        - {box: [[3, 0], [11, 2.7]], copies: 4, fill: white, line: line, pen: 0.9, shadow: 0.9, ruled: 0.9}
        - {outline: [[3, 0], [3, 2.7], [11, 2.7], [11, 0]], copies: 4, line: line, pen: 0.9, ruled: 1}
        - {path: [[0, 0], [11.2, 0]], copies: 4, width: 0.6, pen: 1.6}
        - {circle: 1, fill: line}
      size: 108%
      at: [-2, 0]
      angle: 38
