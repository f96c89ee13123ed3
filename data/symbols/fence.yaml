- chain:
    - {path: [[-10, 4.8], [10, -4.8]], mirror: yes, pen: 1.2}
    - {dots: [[-10, 0], [10, 0]], width: 12.4}
    - {dots: [[-10, 0], [10, 0]], width: 6.5, line: fill}
  every: 280%
