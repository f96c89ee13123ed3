- {fill: shade}
- divide: [5in, 3.5in]
  gap: 8mm
  inset: 5mm
  parts:
    - {fill: [fill, fill, fill + water shade, fill + fill + shade]}
    - {stroke: line, pen: 0.7}
    - {hatch: water line 35%, every: 13mm, inset: 4mm, pen: 0.5, dash: [9mm, 7mm], only: colour}
    - {rows: {path: [[-12, -8], [12, -8]], pen: 0.6}, every: [14mm, 13mm], size: 8mm, inset: 5mm, staggered: yes, turn: upright, only: ink}
    - {rows: tuft, every: [14mm, 13mm], size: 8mm, inset: 5mm, staggered: yes, turn: upright, only: [summer, autumn]}
    - {rows: dot, every: [14mm, 13mm], inset: 5mm, staggered: yes, only: winter}
- {stroke: line, pen: 1.3}
