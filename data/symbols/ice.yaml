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
