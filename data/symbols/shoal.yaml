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
