- {fill: shade 65%}
- {stroke: line 80%, pen: 0.8, dash: [7mm, 5mm]}
- rows:
    - ridge-tent
    - ridge-tent
    - ridge-tent
    - bell-tent
    - bell-tent
    - - {circle: 4.6, fill: line 16%}
      - {dots: [[3, 0]], copies: 9, width: 1.5, line: line + shade}
      - {path: [[-2, 0], [2, 0]], copies: 3, width: 0.7}
      - {star: [[1.7, 0], [0.6, 0.4]], copies: 5, fill: mines shade + dunes shade, only: colour}
      - {path: [[-4, 6.4], [4, 7]], mirror: yes, width: 1.3, line: mill shade, only: colour}
  every: [52mm, 44mm]
  size: 47mm
  inset: 19mm
  figures: 15mm
