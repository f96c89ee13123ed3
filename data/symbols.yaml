# The art of the painters that are data. docs/symbols.md explains the format, and a club's `symbol` may copy any of it.

# Small drawings that any symbol may name. `tree`, `bush` and `boulder` are drawn by the program.
signs:
  dot: {dots: [[0, 0]], pen: 1.4}
  cross: {path: [[-8, -8], [8, 8]], mirror: yes, pen: 1.2}
  tick: {path: [[0, -10], [0, 10]]}
  hachure: {outline: [[-1.5, -10], [1.5, -10], [0, 10]], fill: line}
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
    - {circle: 8, at: [2, -2.4], upright: yes, fill: line 30%}
    - star: [[1.4, -0.7], [6.6, -3], [11, 1.2], [11, 1.2], [5.6, 1.7]]
      copies: 7
      curved: yes
      fill: [fill + fill + dunes fill, fill + dunes fill, fill]
      line: line
      pen: 0.65
    - {path: [[0.8, 0], [5.6, -0.9], [9.4, 0.7]], copies: 7, curved: yes, line: line 60%, pen: 0.5, only: close-up}
  fern:
    - {star: [[10, 0], [7, 1.7], [1.8, 0.7], [6.6, 3.4]], copies: 8, fill: [fill, fill + shade], line: line, pen: 0.55}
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
        - {hatch: water line 35%, every: 13mm, inset: 4mm, pen: 0.5, dash: [9mm, 7mm]}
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

  # Woods

  pines:
    - {fill: shade + shade + fill, lobes: 14mm, shadow: 8mm, only: [summer, autumn]}
    - {fill: fill + trees shade + fill, lobes: 14mm, shadow: 6mm, only: winter}
    - {stroke: line, lobes: 14mm, pen: 1.1}
    - {repeat: pine, every: 19mm, size: [20mm, 27mm], inset: 8mm, turn: any}
    - {scatter: pine, every: 17mm, size: [20mm, 31mm], inset: 19mm, turn: any}
  jungle:
    - {fill: shade + shade + line, lobes: 17mm, shadow: 11mm, only: colour}
    - {fill: fill, lobes: 17mm, only: ink}
    - {hatch: line, every: 3.4mm, angle: 45, pen: 0.6, inset: 2mm, only: ink}
    - {stroke: line, lobes: 17mm, pen: 1.2}
    - scatter:
        - {circle: 8.4, lobes: 9, fill: [shade, shade + fill, shade + shade + fill, shade + pines fill], line: line, pen: 0.7}
        - {circle: 4.6, lobes: 6, at: [-1.7, 1.9], upright: yes, fill: fill 45%}
        - {path: [[6.4, 0.5], [5, -5], [-0.5, -6.4]], curved: yes, upright: yes, line: line 55%, pen: 0.8}
      every: 27mm
      size: [32mm, 52mm]
      inset: 14mm
      turn: any
      ragged: 1
    - {repeat: [fern, fern, palm], every: 24mm, size: [19mm, 30mm], inset: 5mm, turn: any}
    - {scatter: [palm, palm, palm, fern], every: 29mm, size: [26mm, 38mm], inset: 20mm, turn: any, chance: 70%, clumps: 4in}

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
    - {scatter: tree, every: 15mm, size: 14mm, inset: 14mm, chance: 10%, clumps: 3in}
  shoal:
    - {fill: fill}
    - {fill: fill + shade, inset: 9%}
    - {fill: shade, inset: 19%}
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
    - {stroke: line, pen: 1.7, dash: [0, 5mm]}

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
    - {stroke: fill 50%, width: 125%, aside: 10%, only: colour}
    - {stroke: fill, width: 92%}
    - {repeat: hachure, every: 13%, size: [22%, 36%], aside: 58%}
    - {stroke: line 70%, aside: -46%, pen: 1.2, dash: [0, 4.5mm]}
    - chain: {path: [[-10, 7.6], [10, 7.6]], line: line, width: 3.4}
      every: 60%
    - chain: {path: [[-8, 7.6], [8, 7.6]], line: fill + white, width: 1.8}
      every: 30%
    - chain:
        - {path: [[-10, -4], [-5.5, -4], [-5.5, 2.4], [5.5, 2.4], [5.5, -4], [10, -4]], width: 5}
        - {path: [[-10, -4], [-5.5, -4], [-5.5, 2.4], [5.5, 2.4], [5.5, -4], [10, -4]], width: 3.2, line: shade, only: colour}
      every: 150%
      ragged: 0.5
    - chain: {box: [[-3.6, 1.5], [3.6, 3.3]], fill: fill + shade, ruled: 0.6, only: [close-up, colour]}
      every: 150%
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
      every: [36mm, 30mm]
      size: 21mm
      inset: 17mm
      staggered: yes
    - {stroke: line, pen: 0.8}
    - {repeat: cross, every: 26mm, size: 7mm}
    - repeat: {outline: [[-10, 8], [10, 8], [0, -10]], fill: shade, line: line, pen: 0.9}
      every: 150mm
      size: 15mm
      turn: upright
  crater:
    - {repeat: {outline: [[-3, -10], [3, -10], [0, 10]], fill: shade 35%}, every: 11%, size: [14%, 40%], aside: 3%}
    - {repeat: dot, every: 9%, aside: [5%, 10%], chance: 55%, ragged: 2}
    - {fill: fill, lobes: 17%, inset: 2%}
    - {repeat: hachure, every: 5%, size: [8%, 15%], inset: 8%}
    - {fill: fill + shade, inset: 15%}
    - {place: {outline: [[-7, -7], [-11, 1], [-5, 10], [3, 10], [7, 7], [7, 7], [-4, 5], [-7, -7]], curved: yes, upright: yes, fill: line 30%}, size: 66%}
    - {repeat: {outline: [[-1.3, 10], [1.3, 10], [0, -10]], fill: line}, every: 4.4%, size: [13%, 19%], inset: 23%}
    - {stroke: line, inset: 15%, pen: 1.4}
    - {place: {circle: 9, fill: [shade + line, shade + water shade], line: line, pen: 0.6}, size: [14%, 22%], ragged: 2}
  bunker:
    - {fill: trench fill}
    - {repeat: {outline: [[-1.5, -10], [1.5, -10], [0, 10]], fill: trench line}, every: 7%, size: [10%, 15%], inset: 3%}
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
    - {fill: line + shade + shade, only: colour}
    - {fill: white, only: ink}
    - {stroke: line, pen: 0.8}
    - {fill: shade, inset: 5%}
    - {repeat: hachure, every: 2.3%, size: [9%, 12%], inset: 8%}
    - {fill: fill + shade + white, inset: 13%}
    - {stroke: line, inset: 13%, pen: 0.8}
    - {fill: shade + line, inset: 20%, only: colour}
    - {stroke: line, inset: 20%, pen: 2.4}
    - {fill: fill, inset: 22%}
    - place:
        - {box: [[-1.7, -10.1], [1.7, -5.2]], fill: fill}
        - {path: [[-1.7, -10], [-1.7, -5.8]], pen: 1.6}
        - {path: [[1.7, -10], [1.7, -5.8]], pen: 1.6}
    - {place: gun, size: 27%, at: [-3.6, 1.1], angle: 28}
    - {place: gun, size: 27%, at: [3.6, 1.1], angle: -28}
    - {place: gun, size: 27%, at: [0, 3.2]}
  tents:
    - {fill: shade 65%}
    - {stroke: line 80%, pen: 0.8, dash: [7mm, 5mm]}
    - {rows: [ridge-tent, ridge-tent, bell-tent], every: [52mm, 46mm], size: 47mm, inset: 20mm, figures: 15mm, chance: 92%}

  # Buildings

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
    - {fill: line + shade, shadow: 10mm, only: colour}
    - {fill: white, shadow: 10mm, only: ink}
    - divide: 95mm
      figures: 15mm
      parts:
        - {fill: [shade, shade + fill, shade + roof shade, street shade + fill, fill + white]}
        - {fill: [fill, fill + shade, street shade + fill, street shade, fill + dunes fill + white], inset: 6%}
        - {fill: white 75%, inset: 6%, only: winter}
        - {stroke: line 75%, inset: 6%, pen: 0.6}
        - one-of:
            - {place: {box: [[-4, -3.4], [4, 3.4]], fill: line + shade + shade, line: line, ruled: 1}}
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
      size: 25%
      at: [3.2, 0]
      turn: upright
  tower:
    - {fill: fill + ground shade}
    - {stroke: line, inset: 4%, width: 9%}
    - {stroke: fill, inset: 4%, width: 5.5%, dash: [9%, 5%]}
    - place:
        - {circle: 10, fill: shade, line: line, pen: 1.6, shadow: 3.4}
        - {outline: [[7.7, -1.3], [9.85, -1.7], [9.85, 1.7], [7.7, 1.3]], copies: 12, fill: fill + white, line: line, pen: 0.8}
        - {circle: 7.7, fill: line + shade, line: line}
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
