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
