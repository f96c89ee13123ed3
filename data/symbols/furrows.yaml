- divide: 6in
  parts:
    - {fill: [fill, fill + shade, fill + fill + orchard shade, fill + fill + dunes shade]}
    - {stroke: line 65%, pen: 0.6}
    - one-of:
        - {hatch: line 42%, every: 4.2mm, inset: 2.6mm, pen: 0.75}
        - {hatch: line 42%, every: 5mm, inset: 2.6mm, pen: 0.75}
        - {hatch: line 42%, every: 4.6mm, inset: 2.6mm, pen: 0.75, angle: 90}
        - {hatch: line 42%, every: 4.8mm, inset: 2.6mm, pen: 1.6, dash: [0, 3.6mm], only: [summer, winter]}
    - rows: {star: [[10, 0], [5, 2.2]], copies: 8, fill: dunes fill, line: line, pen: 0.6}
      every: 26mm
      size: 9mm
      inset: 8mm
      chance: 30%
      clumps: 5in
      only: autumn
- {stroke: line, pen: 1.2}
