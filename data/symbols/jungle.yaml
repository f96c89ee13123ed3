- {fill: shade + shade + line, lobes: 17mm, shadow: 11mm}
- {hatch: line, every: 3.4mm, angle: 45, pen: 0.6, inset: 2mm, only: ink}
- {stroke: line, lobes: 17mm, pen: 1.2}
- {scatter: fern, every: 15mm, size: [17mm, 24mm], inset: 6mm, turn: any, only: close-up}
- {repeat: fern, every: 19mm, size: [19mm, 27mm], inset: 4mm, turn: any}
- scatter:
    - {circle: 8.4, lobes: 9, fill: [shade, shade + fill, shade + shade + fill], line: line, pen: 0.7, only: map}
    - {star: [[5, 0]], copies: 8, at: [-1.7, 1.9], upright: yes, fill: fill 45%, only: map}
    - {path: [[6.4, 0.5], [5, -5], [-0.5, -6.4]], curved: yes, upright: yes, pen: 0.8, only: [map, ink]}
    - {circle: 9, lobes: 16, fill: [shade, shade + shade + fill], line: line, pen: 0.7, shadow: 1.2, only: close-up}
    - {star: [[7.6, 0], [6.8, 2.6], [4.4, 3]], copies: 7, at: [-0.7, 0.8], curved: yes, upright: yes, fill: fill 35%, only: close-up}
    - {circle: 3.4, lobes: 8, at: [-3, 2.6], upright: yes, fill: shade + fill + fill, line: line 45%, pen: 0.5, only: close-up}
    - {circle: 2.8, lobes: 7, at: [2.6, 3], upright: yes, fill: shade + fill, line: line 45%, pen: 0.5, only: close-up}
    - {circle: 3, lobes: 7, at: [-0.4, -2.8], upright: yes, fill: shade + fill, line: line 45%, pen: 0.5, only: close-up}
  every: 22mm
  size: [27mm, 46mm]
  inset: 13mm
  turn: any
  ragged: 1
- {scatter: palm, every: 27mm, size: [27mm, 40mm], inset: 9mm, turn: any, chance: 60%, clumps: 4in}
