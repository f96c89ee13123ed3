- {stroke: fill 45%, width: 90%, only: colour}
- chain: {path: [[-10, -7], [6, -7], [12, 3], [0, 11], [-12, 3], [-6, -7], [10, -7]], curved: yes, pen: 0.8}
  every: 48%
  ragged: 1.2
- {stroke: line, pen: 0.6}
- {repeat: {path: [[-6, -6], [6, 6]], mirror: yes, pen: 0.6}, every: 24%, size: 14%, only: close-up}
- repeat:
    - {path: [[-7, -10], [7, 10]], mirror: yes, width: 2.4, pen: 1.6}
    - {path: [[-6.6, -9.5], [6.6, 9.5]], mirror: yes, width: 1.2, line: shade, only: [colour, close-up]}
  every: 240%
