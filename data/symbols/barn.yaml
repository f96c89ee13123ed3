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
