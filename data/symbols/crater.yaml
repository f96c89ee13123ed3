- {repeat: &spatter {star: [[10, 0], [5, 3]], copies: 6, curved: yes, fill: shade 28%}, every: 17%, size: [16%, 40%], turn: any, ragged: 4}
- {repeat: *spatter, every: 21%, size: [3%, 10%], aside: [11%, 19%], chance: 55%, turn: any, ragged: 4}
- {repeat: dot, every: 8%, aside: [3%, 8%], chance: 50%, ragged: 2}
- {fill: fill, inset: 3%}
- {repeat: {circle: 9, lobes: 5, fill: fill}, every: 13%, size: [10%, 22%], inset: 5%, turn: along, ragged: 3}
- {repeat: hachure, every: 5.5%, size: [7%, 13%], inset: 9%, chance: 90%, ragged: 1.5, only: map}
- {repeat: hachure, every: 2.4%, size: [5%, 14%], inset: 9%, chance: 85%, ragged: 1.5, only: close-up}
- {fill: fill + shade, inset: 15%}
- {fill: shade 55%, inset: 26%}
- place: {outline: [[-7, -7], [-11, 1], [-5, 10], [3, 10], [7, 7], [7, 7], [-3, 4], [-7, -7]], curved: yes, upright: yes, fill: line 26%}
  size: 66%
- {repeat: hachure, every: 5.5%, size: [9%, 17%], inset: 21%, angle: 180, ragged: 1.5, only: map}
- {repeat: hachure, every: 2.6%, size: [8%, 19%], inset: 21%, angle: 180, ragged: 1.5, only: close-up}
- {stroke: line, inset: 15%, lobes: 9%, pen: 1.2}
- place: {outline: [[-10, -3], [-4, 6], [3, 2], [10, 5], [8, -5], [0, -3], [-3, -8]], curved: yes, fill: water shade + shade, line: line, pen: 0.6}
  size: [20%, 30%]
  at: [0.6, -0.7]
  turn: any
  ragged: 2.5
  chance: 55%
- {scatter: boulder, every: 13%, size: 4%, inset: 2%, chance: 40%, only: close-up}
