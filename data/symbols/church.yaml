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
