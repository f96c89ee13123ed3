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
