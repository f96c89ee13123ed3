- {stroke: line, aside: [-50%, 50%], pen: 1.3, only: [open, crossing, junction]}
- {stroke: fill, width: 100%, only: [open, crossing, junction]}
- {repeat: {path: [[0, -10], [0, 10]], line: line 45%, pen: 0.5}, every: 20%, size: 14%, aside: [-43%, 43%], only: open}
- {stroke: line, aside: [-36%, 36%], pen: 2}
- {stroke: shade, width: 72%}
- scatter: [{outline: [[-10, -4], [-8, 5], [9, 4], [10, -5]], fill: [line 9%, white 14%]}]
  every: 60%
  size: [18%, 38%]
  inset: 33%
  turn: along
  chance: 45%
  ragged: 2
  only: [close-up, open]
- {stroke: white, width: 2.6%, pen: 1.3, dash: [30%, 26%], only: [colour, open, bridge]}
- {stroke: line, pen: 1.1, dash: [30%, 26%], only: [ink, open, bridge]}
