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
