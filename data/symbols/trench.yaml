- {stroke: fill 55%, width: 130%, aside: 8%, only: colour}
- {stroke: fill, width: 100%}
- {repeat: hachure, every: 13%, size: [18%, 30%], aside: 59%, only: map}
- {repeat: hachure, every: 6%, size: [16%, 32%], aside: 59%, only: close-up}
- {stroke: line 70%, aside: -50%, pen: 1.2, dash: [0, 4.5mm]}
- {stroke: line, aside: 46%, pen: 0.9, only: map}
- repeat: {outline: [[-9, 5], [0, 6], [9, 5], [10, 0], [9, -5], [0, -6], [-9, -5], [-10, 0]], curved: yes, fill: [fill + white, fill + dunes fill], line: line, pen: 0.6}
  every: 17%
  size: 19%
  aside: [46%, 38%]
  ragged: 1.2
  only: close-up
- chain:
    - {path: &traverse [[-10, -5], [-5.8, -5], [-5.8, 2.2], [5.8, 2.2], [5.8, -5], [10, -5]], width: 5.4, only: map}
    - {path: *traverse, width: 3.4, line: shade, only: [map, colour]}
    - {path: *traverse, width: 7.3, only: close-up}
    - {path: *traverse, width: 6.2, line: shade + fill + shade, only: close-up}
    - {path: *traverse, width: 3.8, line: shade + line + shade, only: close-up}
    - {outline: [[-4.6, 1.1], [-4.6, 3.3], [4.6, 3.3], [4.6, 1.1]], fill: fill + shade, line: line, pen: 0.5, ruled: 1, only: close-up}
  every: 170%
  ragged: 0.5
