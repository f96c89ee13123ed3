# A table laid from the pieces in the club's cupboard. A card for which no piece is left is drawn again.
title: Club Night
seed: 5
table: 6ft x 4ft
terrain: [forest, hills]
collection: collections/cupboard.yaml
shortage: redraw
