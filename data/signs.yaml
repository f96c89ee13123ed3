# Small drawings that any symbol may name. `tree`, `bush` and `boulder` are drawn by the program.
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
