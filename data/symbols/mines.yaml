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
